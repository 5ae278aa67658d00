"""How a kit is to be printed: from the call, else from content/printer.yaml, else the defaults."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from ..project.files.folder import Folder
from ..project.files.nodes import Node, as_word
from ..project.model import Game
from ..project.problem import NOWHERE, Place, Problems, did_you_mean
from ..project.sizes import PAPER_SIZES, TILE_SIDE_RANGE, parse_card_size, parse_length, parse_paper, unit_of

SIDES = ("duplex", "fold", "single", "manual")
FLIPS = ("long", "short")
GUIDES = ("marks", "lines", "none")
FACINGS = ("face-up", "face-down")
PRINTER_FILE = "content/printer.yaml"
MAX_MARGIN = 25
MAX_BLEED = 5
MAX_BACK_OFFSET = 10


@dataclass(frozen=True, kw_only=True)
class Options:
    """The print options of `build`, named as its flags. None leaves one unsaid. Lengths are in mm.

    `stacks` is how printed sheets come out of the printer, and `feeds` how they must go back in.
    `rounded` is for exported images alone.
    """

    paper: str | None = None
    sides: str | None = None
    flip: str | None = None
    back_offset: tuple[float, float] | None = None
    low_ink: bool | None = None
    bleed: float | None = None
    card_size: str | None = None
    tile_size: float | None = None
    thickness: float | None = None
    margin: float | None = None
    guides: str | None = None
    stacks: str | None = None
    feeds: str | None = None
    rounded: bool | None = None


DEFAULTS = Options(
    paper="a4",
    sides="duplex",
    flip="long",
    back_offset=(0, 0),
    low_ink=False,
    bleed=0,
    thickness=0.3,
    guides="marks",
)
_SWITCHES = ("low_ink", "rounded")
# These say nothing about the pieces, so a reprint need not match the box in them.
_OF_THE_WORKSHOP = ("margin", "guides", "stacks", "feeds")


def given(options: Options) -> dict[str, Any]:
    return {name: value for name, value in asdict(options).items() if value is not None}


def over(options: Options, base: Options) -> Options:
    return replace(base, **given(options))


def saved_options(folder: Folder, problems: Problems) -> Options:
    """What printer.yaml says, and no more."""
    from ..project.files.yaml_files import read_yaml

    with problems.gather():
        if path := folder.find(PRINTER_FILE):
            return read_options(read_yaml(path, problems), problems)
    return Options()


def settled(options: Options, folder: Folder, problems: Problems) -> Options:
    """Checked, and with every option that has a default filled in."""
    from ..project.files.json_files import as_node

    saved = over(saved_options(folder, problems), DEFAULTS)
    stated = {
        name: list(value) if isinstance(value, tuple) else value for name, value in given(options).items()
    }
    result = over(read_options(as_node(stated, NOWHERE), problems), saved)
    if bool(result.stacks) != bool(result.feeds):
        known, missing = ("stacks", "feeds") if result.stacks else ("feeds", "stacks")
        problems.add(
            (NOWHERE if known in stated else Place(PRINTER_FILE)).warning(
                f"'{known}' is given without '{missing}', so the backs stay in the order of the fronts.",
                f"Give '{missing}' too. 'calibrate --sides manual' finds the two.",
            )
        )
    return result


def in_todays_workshop(options: Options, folder: Folder) -> Options:
    """The options of an earlier printing, with what printer.yaml now says of the printer and the scissors."""
    saved = given(saved_options(folder, Problems()))
    return replace(options, **{name: saved[name] for name in _OF_THE_WORKSHOP if name in saved})


def resized(game: Game, options: Options) -> Game:
    card_size = parse_card_size(options.card_size) if options.card_size else game.card_size
    return replace(game, card_size=card_size, tile_size=options.tile_size or game.tile_size)


def read_options(root: Node, problems: Problems) -> Options:
    values: dict[str, Any] = {}
    for name, node in root.fields([field.name for field in fields(Options)], problems).items():
        with problems.gather():
            written = (
                ",".join(item.scalar() for item in node.value)
                if isinstance(node.value, list)
                else node.scalar()
            )
            try:
                values[name] = node.truth() if name in _SWITCHES else PARSERS[name](written)
            except ValueError as hint:
                raise node.place.refuse(f"'{name}' cannot be '{written}'.", str(hint)) from None
    return Options(**values)


def _choice(choices: tuple[str, ...]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        for choice in choices:
            if as_word(text) == as_word(choice):
                return choice
        raise ValueError(did_you_mean(text, choices))

    return parse


def _millimetres(least: float, most: float) -> Callable[[str], float]:
    return lambda text: parse_length(text, least, most)


def _paper(text: str) -> str:
    """By its name if it was given by name, or in the inches of a paper that has one."""
    size = parse_paper(text)
    name = next((name for name in PAPER_SIZES if PAPER_SIZES[name] == size), "")
    is_named = as_word(text) == name or unit_of(text) not in ("", "mm")
    return name if name and is_named else "{:g}x{:g}".format(*size)


def _card_size(text: str) -> str:
    return "{:g}x{:g}".format(*parse_card_size(text))


def _back_offset(text: str) -> tuple[float, float]:
    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise ValueError("Give two numbers as X,Y with decimal points, such as 1.5,-2.")
    unit = unit_of(text) or unit_of(parts[0])
    x, y = (parse_length(part, -MAX_BACK_OFFSET, MAX_BACK_OFFSET, unit) for part in parts)
    return x, y


# Each raises ValueError with a hint.
PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": _paper,
    "sides": _choice(SIDES),
    "flip": _choice(FLIPS),
    "back_offset": _back_offset,
    "bleed": _millimetres(0, MAX_BLEED),
    "card_size": _card_size,
    "margin": _millimetres(0, MAX_MARGIN),
    "guides": _choice(GUIDES),
    "stacks": _choice(FACINGS),
    "feeds": _choice(FACINGS),
    "tile_size": _millimetres(*TILE_SIDE_RANGE),
    "thickness": _millimetres(0.05, 3),
}
