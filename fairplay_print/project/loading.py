"""Loading a project's four content files into a game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..base.phrases import phrase_of, tr
from ..base.problem import Place, Problem, ProblemError, Problems
from .files.folder import Folder
from .files.format import FORMAT
from .files.nodes import Node, as_whole, as_word, piece_id
from .files.text_files import read_text, shown
from .files.yaml_files import remembered_yaml
from .model import FEWEST_PLAYERS, IMPRINT, MOST_PLAYERS, Changes, Game, Trait, read_die, read_hand_size
from .piece_entries import Fields, read_card, read_cars, read_pieces, read_tile
from .sizes import CARD_SIZES, TILE_SIDE_RANGE, parse_card_size, parse_length
from .steps.parsing import StepParser
from .stray_files import stray_files

CONTENT_FILES = ("game", "cards", "tiles", "cars")
_GAME_KEYS = (
    "format",
    "die",
    "hand_size",
    "players",
    "min_age",
    "seconds_per_turn",
    "card_size",
    "tile_size",
    *IMPRINT,
)


@dataclass(frozen=True)
class Project:
    """A folder, the game that its files describe, and the problems met in reading them."""

    folder: Folder
    game: Game
    problems: tuple[Problem, ...] = ()
    overrides: tuple[tuple[str, int | tuple[int, ...]], ...] = ()

    def with_counts(self, counts: Mapping[str, int]) -> "Project":
        """The same project with other counts, as --set gives them. No file changes."""
        return self.with_changes(counts)

    def with_changes(self, changes: Changes) -> "Project":
        overrides = tuple({**dict(self.overrides), **changes}.items())
        return replace(self, game=self.game.with_changes(changes), overrides=overrides)


def load(folder: Path | str | None = None) -> Project:
    """Read the project in `folder`, or in the current one. Raises ProblemError with all that is wrong."""
    return require_valid(read_project(Folder.at(folder), {}))


def require_valid(project: Project) -> Project:
    if any(problem.severity == "error" for problem in project.problems):
        raise ProblemError(project.problems)
    return project


def read_project(folder: Folder, edits: Mapping[str, str]) -> Project:
    """With errors among its problems, if it has any. Content files named in `edits` hold those texts."""
    problems = Problems()
    roots: dict[str, Node] = {}
    for name in CONTENT_FILES:
        with problems.gather():
            path = content_file(folder, name)
            text = edits[name] if name in edits else read_text(path).text
            root = remembered_yaml(folder.cache, text, shown(path), problems)
            root.mapping()
            roots[name] = root
    if "game" in roots:
        _refuse_newer_format(roots["game"])
    game, found = folder.cache.get("files", read_game, roots, lambda: _game_and_problems(roots))
    problems.add(*found)
    with problems.gather():
        problems.add(*stray_files(folder, game, not problems.has_errors))
    return Project(folder, game, tuple(problems))


def _game_and_problems(roots: Mapping[str, Node]) -> tuple[Game, Problems]:
    problems = Problems()
    return read_game(roots, problems), problems


def content_file(folder: Folder, name: str) -> Path:
    path = folder.find(f"content/{name}.yaml")
    if path is None:
        raise Place(f"content/{name}.yaml").refuse(
            tr("This file is missing."), tr("Restore it from a fresh copy.")
        )
    return path


def read_game(roots: Mapping[str, Node], problems: Problems) -> Game:
    """The result is of use only if `problems` gets no error."""
    nothing = Node({}, Place())
    settings = roots.get("game", nothing)
    fields = Fields(settings, _GAME_KEYS, problems)
    if "game" in roots:
        for key, example in (("die", "[1, 2, 3, 4, 5, 6]"), ("hand_size", "3"), ("players", "3-6")):
            if key not in fields.nodes and len(fields.nodes) == len(settings.mapping()):
                problems.add(
                    settings.place.error(
                        tr("'{key}' is missing.", key=key),
                        tr("Add a line such as '{key}: {example}'.", key=key, example=example),
                    )
                )
    fields.optional("format", lambda node: node.whole(1, FORMAT), FORMAT)
    fewest, most = fields.optional("players", lambda node: _players(node, problems), (0, 0))
    parser = StepParser(Trait, map(piece_id, roots.get("tiles", nothing).mapping()))

    game = Game(
        cards=read_pieces(roots.get("cards", nothing), partial(read_card, parser), problems),
        tiles=read_pieces(roots.get("tiles", nothing), partial(read_tile, parser), problems),
        cars=read_cars(roots.get("cars", nothing), problems),
        die=fields.optional("die", read_die, ()),
        hand_size=fields.optional("hand_size", read_hand_size, 0),
        min_players=fewest,
        max_players=most,
        seconds_per_turn=fields.optional("seconds_per_turn", lambda node: node.number(1, 3600), 40.0),
        min_age=fields.optional("min_age", lambda node: node.whole(1, 99), 10),
        card_size=fields.optional("card_size", _card_size, CARD_SIZES["poker"]),
        tile_size=fields.optional("tile_size", _tile_size, 63.0),
        place=settings.place,
        **{key: fields.optional(key, partial(read_imprint, key), "") for key in IMPRINT},
    )
    problems.add(*_shared_ids(game))
    with problems.gather():
        game.refuse_if_too_large()
    return game


def read_imprint(key: str, node: Node) -> str:
    words = " ".join((node.joined(", ") if isinstance(node.value, list) else node.words()).split())
    if len(words) > IMPRINT[key]:
        raise node.place.refuse(
            tr("'{key}' is over {most:,} characters long.", key=key, most=IMPRINT[key]), tr("Shorten it.")
        )
    return "" if node.is_blank else Node(words, node.place, key).words()


def _refuse_newer_format(settings: Node) -> None:
    """Before anything else: a newer file's other keys would only be noise."""
    for key, node in settings.mapping().items():
        if as_word(key) == "format" and (version := as_whole(str(node.value)) or 0) > FORMAT:
            raise node.place.refuse(
                tr(
                    "This project has format {version}, and this program reads up to format {format}.",
                    version=version,
                    format=FORMAT,
                ),
                tr("Please upgrade fairplay-print."),
            )


def _players(node: Node, problems: Problems) -> tuple[int, int]:
    if isinstance(node.value, dict):
        given = node.fields(("min", "max"), problems)
        ends = [given[key] for key in ("min", "max") if key in given]
    elif isinstance(node.value, str):
        ends = [Node(part, node.place, node.name) for part in re.split(r"[-–,]|\bto\b|\.\.", node.value)]
    else:
        ends = node.value
    numbers = [end.whole(FEWEST_PLAYERS, MOST_PLAYERS) for end in ends]
    if not numbers or numbers != sorted(numbers) or (isinstance(node.value, dict) and len(numbers) < 2):
        raise node.place.refuse(
            tr("'players' must give the fewest players, then the most."),
            tr("Write 'players: {{min: 3, max: 6}}'."),
        )
    return numbers[0], numbers[-1]


def _card_size(node: Node) -> tuple[float, float]:
    try:
        return parse_card_size(node.joined("x"))
    except ValueError as fault:
        raise node.refuse(tr("a card size"), phrase_of(fault)) from None


def _tile_size(node: Node) -> float:
    try:
        return parse_length(node.scalar(), *TILE_SIDE_RANGE)
    except ValueError as fault:
        raise node.refuse(
            tr("a number from {least:g} to {most:g}", least=TILE_SIDE_RANGE[0], most=TILE_SIDE_RANGE[1]),
            phrase_of(fault),
        ) from None


def _shared_ids(game: Game) -> list[Problem]:
    """Ids name exported files too, and some systems do not tell capitals apart."""
    first: dict[str, Place] = {}
    problems = []
    for piece in game.pieces:
        if other := first.get(piece.id.lower()):
            problems.append(
                piece.place.error(
                    tr(
                        "The id '{id}' is already used in {file}, on line {line}.",
                        id=piece.id,
                        file=other.file,
                        line=other.line,
                    ),
                    tr("Ids are unique across cards, tiles and cars. Rename one of them."),
                )
            )
        first.setdefault(piece.id.lower(), piece.place)
    return problems
