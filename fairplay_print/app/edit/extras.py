"""The extra cards and tiles that ship outside the standard deck, and copying them into a project."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE, Problem, Problems, did_you_mean
from ...base.subjects import PieceId
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import load_catalog
from ...i18n.messages.piece_words import name_of, text_of
from ...kit.games import playing_time
from ...project.files.folder import BUILT_IN, Folder
from ...project.files.nodes import as_word
from ...project.files.yaml_files import read_yaml
from ...project.loading import Project, content_file, require_valid
from ...project.model import Card, Tile, Trait
from ...project.piece_entries import read_card, read_pieces, read_tile
from ...project.steps.model import written
from ...project.steps.parsing import StepParser
from ..simulate.seats import seats
from .changing import Change, changing
from .counts import refuse_unless_playable
from .piece_fields import file_of


@frozen()
class Extra:
    """In English. `in_box` is the count of the project's piece of that id, if it has one."""

    piece: Card | Tile
    name: str
    text: str
    in_box: int | None


@frozen()
class AddedExtras:
    """`kept` were in the box already. The times are medians for `players`; `before` is None if none ended."""

    added: tuple[Extra, ...]
    kept: tuple[Extra, ...]
    players: int
    before: float | None
    after: float | None
    files: tuple[Path, ...]
    started: bool
    warnings: tuple[Problem, ...]


def extra_pieces() -> tuple[Card | Tile, ...]:
    problems, parser = Problems(), StepParser(Trait, ())
    sections = read_yaml(content_file(Folder(BUILT_IN), "extras"), problems).mapping()
    cards = read_pieces(sections["cards"], partial(read_card, parser), problems)
    tiles = read_pieces(sections["tiles"], partial(read_tile, parser), problems)
    problems.raise_errors()
    return (*cards, *tiles)


def list_extras(project: Project) -> list[Extra]:
    catalog, game = load_catalog(project, ENGLISH, Problems()), project.game
    counts = {name.lower(): count for name, count in game.counts.items()}
    return [
        Extra(piece, str(name_of(catalog, piece)), str(text_of(catalog, game, piece)), counts.get(piece.id))
        for piece in extra_pieces()
    ]


def add_extras(project: Project, names: Sequence[str] | None) -> AddedExtras:
    """Those named, or all. Checks the result first; a refusal changes nothing."""
    with changing(project.folder) as change:
        before = require_valid(change.project())
        added, kept = put_extras(change, names)
        after = change.project()
        warnings = refuse_unless_playable(after)
    players = seats(after.game)
    was, now = (playing_time(each, players) for each in (before, after))
    files = tuple(project.folder.root / name for name in change.edited)
    return AddedExtras(added, kept, players, was, now, files, change.started, warnings)


def put_extras(change: Change, names: Sequence[str] | None) -> tuple[tuple[Extra, ...], tuple[Extra, ...]]:
    """Returns those that were added, and those that were in the box already and are left as they are."""
    project = require_valid(change.project())
    offered = {extra.piece.id: extra for extra in list_extras(project)}
    present = {piece.id.lower(): piece for piece in project.game.pieces}
    wanted = list(offered) if names is None else list(dict.fromkeys(map(as_word, names)))
    problems = Problems()
    for name in wanted:
        own, extra = present.get(name), offered.get(name)
        if not extra:
            cause = tr("There is no extra '{name}'.", name=name[:60])
            problems.add(NOWHERE.error(cause, did_you_mean(name, offered)))
        elif own and not (isinstance(own, type(extra.piece)) and own.steps == extra.piece.steps):
            cause = tr(
                "This project has a {piece} of its own, which does something else.", piece=PieceId(own.id)
            )
            problems.add(own.place.error(cause, tr("Give it another id, and then add the extra.")))
    problems.raise_errors()
    extras = [offered[name] for name in wanted]
    for extra in extras:
        piece, file = extra.piece, file_of(extra.piece)
        if extra.in_box is None:
            change.set(file, (piece.id,), {"does": written(piece.steps), "count": piece.count})
        elif not extra.in_box:
            change.set(file, (present[piece.id].id, "count"), piece.count)
    return tuple(e for e in extras if not e.in_box), tuple(e for e in extras if e.in_box)
