"""manifest.json: what was printed, and where."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from ...graphics.picture import digest_of
from ...press.jobs import Job
from ...project.files.json_files import read_json
from ...project.model import Card, Tile
from ...project.problem import Problems
from ...project.steps.model import written
from ..reprint.editions import Edition
from .prepared_kit import PreparedKit, stock_of

MANIFEST = "manifest.json"
_RULE_SECTIONS = ("goal.text", "setup", "turn", "driving", "refuelling", "cards", "rulings")


def edition_of(prepared: PreparedKit) -> Edition:
    return Edition(
        prepared.code,
        prepared.language,
        prepared.options,
        prepared.stock,
        prepared.context.game,
        _rules(prepared),
    )


def manifest(edition: Edition, jobs: Sequence[Job], replaced: Collection[str], path: Path) -> dict[str, Any]:
    """`jobs` hold each piece once. Entries of files that are not `replaced` are kept from `path`."""
    data = edition.as_json()
    boxes = {
        p.piece.id: p.piece
        for job in jobs
        for page in job.pages
        for p in page.placements
        if p.piece.kind == "box"
    }
    data["pieces"] += [vars(stock_of(rect)) for rect in boxes.values()]
    earlier = _earlier(path)
    kept = [entry for entry in earlier["placements"] if entry.get("file") not in tuple(replaced)]
    kept_boxes = [entry.get("id") for entry in kept if entry.get("kind") == "box"]
    data["pieces"] += [entry for entry in earlier["pieces"] if entry.get("id") in kept_boxes]
    data["placements"] = sorted([*kept, *placements(jobs)], key=lambda entry: str(entry.get("file")))
    return data


def placements(jobs: Sequence[Job]) -> list[dict[str, Any]]:
    return [
        {
            "file": job.file,
            "page": number,
            "side": placed.side,
            "kind": placed.piece.kind,
            "id": placed.piece.id,
            **{key: round(value, 3) for key, value in placed.rect._asdict().items()},
            "rotation": placed.rotation,
        }
        for job in jobs
        for number, page in enumerate(job.pages, 1)
        for placed in page.placements
    ]


def _earlier(path: Path) -> dict[str, list[dict[str, Any]]]:
    """A manifest that is missing or damaged has nothing to keep."""
    data: dict[str, Any] = {}
    with Problems().gather():
        data = read_json(path)
    lists: dict[str, list[Any]] = {
        key: data[key] if isinstance(data.get(key), list) else [] for key in ("pieces", "placements")
    }
    return {key: [entry for entry in entries if isinstance(entry, dict)] for key, entries in lists.items()}


def _rules(prepared: PreparedKit) -> str:
    """Changes with the wording of a rule, and not with counts, examples or layout."""
    game = prepared.context.game
    starts = tuple(f"rules.{section}" for section in _RULE_SECTIONS)
    wording = [
        f"{key} {sorted(message.forms.items())}"
        for key, message in sorted(prepared.context.catalog.in_force.items())
        if key.startswith(starts)
        or (key.startswith(("cards.", "tiles.", "traits.")) and key.endswith(".text"))
    ]
    catalog = prepared.context.catalog
    wording += [f"{key} {catalog.in_force[key].forms}" for key in catalog.free_rules]
    # A tile is wordless, and a card's own text hides its steps, so the pieces alone do not tell these.
    wording += [
        f"{piece.id} {written(piece.steps)} {piece.text and piece.text.text}"
        for piece in (*game.cards, *game.tiles)
        if isinstance(piece, Card | Tile) and (piece.is_invented or piece.text)
    ]
    return digest_of([f"{sorted(game.die)} {game.hand_size}", *wording])
