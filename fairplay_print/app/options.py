"""How a kit is to be printed: from the call, else from content/printer.yaml, else the defaults."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from ..project.files.folder import Folder
from ..project.files.nodes import Node, as_number, as_word
from ..project.model import Game
from ..project.problem import NOWHERE, Problems, did_you_mean
from ..project.sizes import PAPER_SIZES, TILE_SIDE_RANGE, parse_card_size, parse_paper

SIDES = ("duplex", "fold", "single", "manual")
FLIPS = ("long", "short")
MAX_BLEED = 5
MAX_BACK_OFFSET = 10


@dataclass(frozen=True, kw_only=True)
class Options:
    """The print options of `build`, named as its flags. None leaves one unsaid. Lengths are in mm."""

    paper: str | None = None
    sides: str | None = None
    flip: str | None = None
    back_offset: tuple[float, float] | None = None
    low_ink: bool | None = None
    bleed: float | None = None
    card_size: str | None = None
    tile_size: float | None = None
    thickness: float | None = None


DEFAULTS = Options(
    paper="a4", sides="duplex", flip="long", back_offset=(0, 0), low_ink=False, bleed=0, thickness=0.3
)


def given(options: Options) -> dict[str, Any]:
    return {name: value for name, value in asdict(options).items() if value is not None}


def over(options: Options, base: Options) -> Options:
    return replace(base, **given(options))


def settled(options: Options, folder: Folder, problems: Problems) -> Options:
    """Checked, and with every option that has a default filled in."""
    from ..project.files.json_files import as_node
    from ..project.files.yaml_files import read_yaml

    result = DEFAULTS
    with problems.gather():
        if path := folder.find("content/printer.yaml"):
            result = over(read_options(read_yaml(path, problems), problems), result)
    stated = {
        name: list(value) if isinstance(value, tuple) else value for name, value in given(options).items()
    }
    return over(read_options(as_node(stated, NOWHERE), problems), result)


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
                values[name] = node.truth() if name == "low_ink" else PARSERS[name](written)
            except ValueError as hint:
                raise node.place.refuse(f"'{name}' cannot be '{written}'.", str(hint)) from None
    return Options(**values)


def _choice(choices: tuple[str, ...]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if as_word(text) not in choices:
            raise ValueError(did_you_mean(text, choices))
        return as_word(text)

    return parse


def _millimetres(least: float, most: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        number = as_number(text.strip().removesuffix("mm"))
        if number is None or not least <= number <= most:
            raise ValueError(f"Give millimetres, from {least:g} to {most:g}.")
        return number

    return parse


def _paper(text: str) -> str:
    width, height = parse_paper(text)
    return as_word(text) if as_word(text) in PAPER_SIZES else f"{width:g}x{height:g}"


def _card_size(text: str) -> str:
    return "{:g}x{:g}".format(*parse_card_size(text))


def _back_offset(text: str) -> tuple[float, float]:
    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise ValueError("Give two numbers as X,Y with decimal points, such as 1.5,-2.")
    millimetres = _millimetres(-MAX_BACK_OFFSET, MAX_BACK_OFFSET)
    return millimetres(parts[0]), millimetres(parts[1])


# Each raises ValueError with a hint.
PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": _paper,
    "sides": _choice(SIDES),
    "flip": _choice(FLIPS),
    "back_offset": _back_offset,
    "bleed": _millimetres(0, MAX_BLEED),
    "card_size": _card_size,
    "tile_size": _millimetres(*TILE_SIDE_RANGE),
    "thickness": _millimetres(0.05, 3),
}
