"""Editions: what each build put in the box, kept so that a reprint knows where to start."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from ...i18n.language import ENGLISH, normal_tag
from ...project.files.json_files import as_node, read_json
from ...project.files.nodes import Node
from ...project.files.text_files import shown
from ...project.loading import CONTENT_FILES, read_game
from ...project.model import FORMAT, MAX_PIECES, Game, Trait
from ...project.piece_entries import entry_of
from ...project.problem import Place, Problems
from ..options import Options, given, over, read_options

EDITIONS = "editions"
# No I, L, O or U: a code is read off a margin and typed.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_CODE_LENGTH = 4


@dataclass(frozen=True)
class Stock:
    """So many copies of one design."""

    kind: str
    id: str
    count: int
    fingerprint: str
    name: str


@dataclass(frozen=True)
class Edition:
    """`rules` is a digest of the rules' wording. A manifest from elsewhere may lack it, and `game`."""

    code: str
    language: str
    options: Options
    stock: tuple[Stock, ...]
    game: Game | None
    rules: str

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "edition": self.code,
            "language": self.language,
            "paper": self.options.paper,
            "sides": self.options.sides,
            "options": given(self.options),
            "rules": self.rules,
            "content": _content(self.game) if self.game else None,
            "pieces": [asdict(stock) for stock in self.stock],
        }

    def __str__(self) -> str:
        cards, tiles = (sum(s.count for s in self.stock if s.kind == kind) for kind in ("card", "tile"))
        return f"{self.code} ({self.language}, {self.options.paper}, {cards} cards, {tiles} tiles)"


def edition_code(stock: Iterable[Stock]) -> str:
    lines = sorted(f"{s.kind} {s.id} {s.count} {s.fingerprint}" for s in stock if s.kind != "box")
    digest = blake2b("\n".join(lines).encode(), digest_size=_CODE_LENGTH).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest)


def edition_path(output: Path, edition: Edition) -> Path:
    """Two languages share a code where their pieces are alike; then the later one adds its language."""
    path = output / EDITIONS / f"{edition.code}.json"
    with Problems().gather():
        if read_edition(path).language != edition.language:
            return path.with_suffix(f".{edition.language}.json")
    return path


def kept_editions(output: Path, problems: Problems) -> list[Edition]:
    """Oldest first. One that cannot be read is a warning."""
    editions = []
    for path in sorted((output / EDITIONS).glob("*.json"), key=lambda path: (path.lstat().st_mtime_ns, path)):
        faults = Problems()
        with faults.gather():
            editions.append(read_edition(path))
        problems.add(
            *(
                Place(p.file, p.line).warning(f"This edition is passed over. {p.message}", p.hint)
                for p in faults
            )
        )
    return editions


def find_edition(output: Path, code_or_manifest: str, language: str | None = None) -> Edition:
    path = Path(code_or_manifest)
    if not re.fullmatch(rf"[0-9A-Za-z]{{{_CODE_LENGTH}}}", code_or_manifest):
        return read_edition(path / "manifest.json" if path.is_dir() else path)
    code = code_or_manifest.upper().translate(_MISREAD)
    for name in (f"{code}.{language}.json", f"{code}.json"):
        if (output / EDITIONS / name).is_file():
            return read_edition(output / EDITIONS / name)
    codes = [edition.code for edition in kept_editions(output, Problems())]
    hint = (
        f"The editions here are: {', '.join(codes)}."
        if codes
        else "Give the path of that kit's manifest.json."
    )
    raise Place(shown(output / EDITIONS)).refuse(f"There is no edition '{code_or_manifest}'.", hint)


def read_edition(path: Path) -> Edition:
    data, place = read_json(path), Place(shown(path))
    data.pop("placements", None)
    root = as_node(data, place)
    fields = root.mapping()
    problems = Problems()
    language = normal_tag(_field(root, "language").scalar())
    if language is None:
        raise _field(root, "language").refuse("a language", f"Restore the file, or write '{ENGLISH}'.")
    options = read_options(Node({key: _field(root, key) for key in ("paper", "sides")}, place), problems)
    if "options" in fields:
        known = {key: node for key, node in fields["options"].mapping().items() if key in asdict(options)}
        options = over(options, read_options(Node(known, place), problems))
    game = None
    if "content" in fields and fields["content"].value:
        game = read_game({name: _field(fields["content"], name) for name in CONTENT_FILES}, problems)
    stock = tuple(map(_stock, _field(root, "pieces").items()))
    problems.raise_errors()
    rules = fields["rules"].scalar() if "rules" in fields else ""
    return Edition(_field(root, "edition").scalar()[:20], language, options, stock, game, rules)


def _field(parent: Node, key: str) -> Node:
    if key not in parent.mapping():
        raise parent.place.refuse(f"'{key}' is missing.", "Give a manifest.json that fairplay-print wrote.")
    return parent.mapping()[key]


def _stock(node: Node) -> Stock:
    kind, name, fingerprint = (_field(node, key).scalar() for key in ("kind", "id", "fingerprint"))
    label = node.mapping().get("name", _field(node, "id")).scalar()
    return Stock(kind, name, _field(node, "count").whole(0, MAX_PIECES), fingerprint, label)


def _content(game: Game) -> dict[str, Any]:
    """In the keys of the content files, so that one reader serves both."""
    tiles = {tile.id: entry_of(tile) for tile in game.tiles}
    named = (name for piece in game.acting_pieces for step in piece.steps for name in step.tiles_named)
    return {
        "game": {
            "die": game.die,
            "hand_size": game.hand_size,
            "players": [game.min_players, game.max_players],
            "min_age": game.min_age,
            "seconds_per_turn": game.seconds_per_turn,
            "card_size": game.card_size,
            "tile_size": game.tile_size,
        },
        "cards": {card.id: entry_of(card) for card in game.cards},
        # A step may name a tile that is not in the box.
        "tiles": tiles | {name: {"count": 0} for name in named if name not in (*tiles, *Trait)},
        "cars": {car.id: entry_of(car) for car in game.cars},
    }
