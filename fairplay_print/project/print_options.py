"""The print options, and who gives which: the call, the owned box, content/printer.yaml or the defaults.

The command reads this table for its --help, so what is slow to import is imported late.
"""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, replace
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Any

from ..base.frozen import frozen
from ..base.phrases import phrase_of, tr
from ..base.problem import NOWHERE, Place, Problems, did_you_mean
from ..base.subjects import SettingName
from .files.nodes import Node, as_whole, as_word
from .print_choices import Cutter, Facing, Flip, Guides, Sides
from .sizes import PAPER_SIZES, TILE_SIDE_RANGE, parse_card_size, parse_length, parse_paper, unit_of

if TYPE_CHECKING:
    from .files.folder import Folder
    from .loading import Project
    from .model import Game

PRINTER_FILE = "content/printer.yaml"
MAX_MARGIN = 25
MAX_BLEED = 5
MAX_BACK_OFFSET = 10
MAX_SETS = 12
NO_SECOND_LANG = "none"
_TWO_SIDED = (Sides.DUPLEX, Sides.MANUAL)


class Owner(Enum):
    """New pieces must match the BOX. A printer's TEST holds for that printer alone."""

    BOX = auto()
    PRINTER = auto()
    TEST = auto()


@frozen()
class Option:
    """`parse` raises ValueError with a remedy, and a switch has none. `values` and `help` are for --help."""

    owner: Owner
    default: Any
    parse: Callable[[str], Any] | None
    values: str
    help: str


def _option(owner: Owner, default: Any, parse: Callable[[str], Any] | None, values: str, text: str) -> Any:
    return field(default=None, metadata={"option": Option(owner, default, parse, values, text)})


def _choice(owner: Owner, default: StrEnum | None, choices: type[StrEnum], text: str) -> Any:
    def parse(written: str) -> StrEnum:
        for choice in choices:
            if as_word(written) == as_word(choice):
                return choice
        raise ValueError(did_you_mean(written, list(map(str, choices))))

    return _option(owner, default, parse, "|".join(choices), text)


def _length(owner: Owner, default: float | None, limits: tuple[float, float], text: str) -> Any:
    return _option(owner, default, lambda written: parse_length(written, *limits), "MM", text)


def _switch(owner: Owner, default: bool | None, text: str) -> Any:
    return _option(owner, default, None, "", text)


def _paper(text: str) -> str:
    """By its name if it was given by name, or in the inches of a paper that has one."""
    size = parse_paper(text)
    name = next((name for name in PAPER_SIZES if PAPER_SIZES[name] == size), "")
    is_named = as_word(text) == name or unit_of(text) not in ("", "mm")
    return name if name and is_named else "{:g}x{:g}".format(*size)


def _card_size(text: str) -> str:
    return "{:g}x{:g}".format(*parse_card_size(text))


def _second_lang(text: str) -> str:
    """Whether the project has that language is found when the kit is prepared."""
    if as_word(text) == NO_SECOND_LANG:
        return NO_SECOND_LANG
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", text.strip()):
        raise ValueError(tr("Give a language's code, such as en or pt-BR, or none."))
    return text.strip()


def _copies(text: str) -> int:
    if not 1 <= (count := as_whole(text) or 0) <= MAX_SETS:
        raise ValueError(tr("Give a number of sets from 1 to {most}.", most=MAX_SETS))
    return count


def _back_offset(text: str) -> tuple[float, float]:
    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise ValueError(tr("Give two numbers as X,Y with decimal points, such as 1.5,-2."))
    unit = unit_of(text) or unit_of(parts[0])
    x, y = (parse_length(part, -MAX_BACK_OFFSET, MAX_BACK_OFFSET, unit) for part in parts)
    return x, y


@dataclass(frozen=True, kw_only=True)
class Options:
    """The print options of `build`, named as its flags. None leaves one unsaid. Lengths are in mm.

    `rounded` is for exported images alone.
    """

    paper: str | None = _option(
        Owner.PRINTER,
        "a4",
        _paper,
        "NAME|WxH",
        "a4, a5, a3, letter, legal, tabloid, mm as 148x210, or 12x18in.",
    )
    sides: str | None = _choice(Owner.PRINTER, Sides.DUPLEX, Sides, "How backs get behind fronts.")
    flip: str | None = _choice(Owner.TEST, Flip.LONG, Flip, "The edge that the printer flips on.")
    back_offset: tuple[float, float] | None = _option(
        Owner.TEST, (0, 0), _back_offset, "X,Y", "Move the backs right and down by so many mm; see calibrate."
    )
    low_ink: bool | None = _switch(Owner.BOX, False, "Line art on white.")
    large_print: bool | None = _switch(Owner.BOX, False, "Rules and aids in 16 pt, and cards in 14 pt.")
    copies: int | None = _option(Owner.BOX, 1, _copies, "N", "Print so many sets, each with its own mark.")
    second_lang: str | None = _option(
        Owner.BOX, None, _second_lang, "L|none", "Give this language too on cards and aids, and its rulebook."
    )
    bleed: float | None = _length(
        Owner.PRINTER, 0, (0, MAX_BLEED), "Extend the pieces' art this far past the cut."
    )
    card_size: str | None = _option(
        Owner.BOX, None, _card_size, "poker|bridge|mini|WxH", "Lay the cards out at another size."
    )
    tile_size: float | None = _length(Owner.BOX, None, TILE_SIDE_RANGE, "Lay the tiles out at another size.")
    thickness: float | None = _length(Owner.BOX, 0.3, (0.05, 3), "Of one card or tile, for the boxes.")
    tile_thickness: float | None = _length(
        Owner.BOX, None, (0.05, 3), "Of one tile, if it differs. From 1 mm, they are laid out for mounting."
    )
    margin: float | None = _length(
        Owner.PRINTER,
        None,
        (0, MAX_MARGIN),
        "How near the edge the printer can print, if not 6.35; inches as 0.5in.",
    )
    guides: str | None = _choice(Owner.PRINTER, Guides.MARKS, Guides, "Where to cut; lines suit scissors.")
    cutter: str | None = _choice(Owner.PRINTER, Cutter.NONE, Cutter, "Lay out for it, and write cuts/.")
    mark_inset: float | None = _length(
        Owner.PRINTER, 10, (10, 30), "Of a Silhouette's marks; its sheet feeder needs 0.625in."
    )
    stacks: str | None = _choice(
        Owner.TEST, None, Facing, "How sheets come out of a one-sided printer; see calibrate."
    )
    feeds: str | None = _choice(Owner.TEST, None, Facing, "How they go back in for the backs; see calibrate.")
    rounded: bool | None = _switch(
        Owner.PRINTER, None, "Give cards, tiles and aids round, transparent corners."
    )


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}
DEFAULTS = Options(**{name: option.default for name, option in OPTIONS.items()})


def explicit(options: Options) -> dict[str, Any]:
    return {name: value for name, value in asdict(options).items() if value is not None}


def merged(options: Options, base: Options) -> Options:
    return replace(base, **explicit(options))


def owned_by(options: Options, *owners: Owner) -> Options:
    """With the others unsaid."""
    return Options(**{name: getattr(options, name) for name in OPTIONS if OPTIONS[name].owner in owners})


def saved_options(folder: "Folder", problems: Problems) -> Options:
    """What printer.yaml says, and no more."""
    from .files.editing import says_nothing
    from .files.text_files import read_text
    from .files.yaml_files import read_yaml

    with problems.gather():
        if (path := folder.find(PRINTER_FILE)) and not says_nothing(read_text(path).text):
            return read_options(read_yaml(path, problems), problems)
    return Options()


def resolve_options(options: Options, folder: "Folder", problems: Problems) -> Options:
    """Checked, and with every option that has a default filled in."""
    from .files.json_files import as_node

    saved = merged(saved_options(folder, problems), DEFAULTS)
    stated = {
        name: list(value) if isinstance(value, tuple) else value for name, value in explicit(options).items()
    }
    result = merged(read_options(as_node(stated, NOWHERE), problems), saved)
    if result.cutter == Cutter.CRICUT and result.sides in _TWO_SIDED:  # Its program prints one side.
        result = replace(result, sides=Sides.SINGLE)
    if Facing.UNKNOWN in (result.stacks, result.feeds):
        return replace(result, stacks=None, feeds=None)
    if bool(result.stacks) != bool(result.feeds):
        known, missing = ("stacks", "feeds") if result.stacks else ("feeds", "stacks")
        problems.add(
            (NOWHERE if known in stated else Place(PRINTER_FILE)).warning(
                tr(
                    "'{known}' is given without '{missing}', so the backs stay in the order of the fronts.",
                    known=known,
                    missing=missing,
                ),
                tr("Under Print, test your printer again.").in_terminal(
                    "Give '{missing}' too. 'calibrate --sides manual' finds the two.", missing=missing
                ),
            )
        )
    return result


def for_box(box: Options, project: "Project", told: Options) -> Options:
    """How to print anything that goes into a box, which was itself printed with the options `box`.

    The box gives the options that it owns, and whether there are backs. Today's printer gives the rest,
    and the box's serve where none is set. What is `told` beats both.
    """
    saved = saved_options(project.folder, Problems())
    sides = told.sides or _sides_for(box.sides, saved.sides)
    # A printer that makes backs in another way is not the one that was tested.
    before = box if sides == box.sides else owned_by(box, Owner.BOX, Owner.PRINTER)
    # What stayed unsaid would be taken from printer.yaml.
    designed = Options(
        card_size=saved.card_size and "{:g}x{:g}".format(*project.game.card_size),
        tile_size=saved.tile_size and project.game.tile_size,
        tile_thickness=saved.tile_thickness and box.thickness,
        second_lang=saved.second_lang and NO_SECOND_LANG,
    )
    today = replace(owned_by(saved, Owner.PRINTER, Owner.TEST), sides=sides)
    if told.cutter == Cutter.CRICUT and sides in _TWO_SIDED:
        raise NOWHERE.refuse(
            tr("A Cricut cannot print the backs that your box has."), tr("Cut these by hand.")
        )
    if today.cutter == Cutter.CRICUT and sides in _TWO_SIDED:
        today = replace(today, cutter=Cutter.NONE)
    return merged(told, merged(today, merged(before, designed)))


def _sides_for(box: str | None, printer: str | None) -> str | None:
    """Any printer can leave the backs out, and any can make them on one side."""
    if box == Sides.SINGLE or not printer:
        return box
    if printer == Sides.SINGLE:
        return Sides.FOLD if box == Sides.FOLD else Sides.MANUAL
    return printer


def resized(game: "Game", options: Options) -> "Game":
    card_size = parse_card_size(options.card_size) if options.card_size else game.card_size
    return replace(game, card_size=card_size, tile_size=options.tile_size or game.tile_size)


def read_options(root: Node, problems: Problems) -> Options:
    values: dict[str, Any] = {}
    for name, node in root.fields(list(OPTIONS), problems).items():
        with problems.gather():
            written, parse = node.joined(","), OPTIONS[name].parse
            try:
                values[name] = parse(written) if parse else node.truth()
            except ValueError as fault:
                raise node.place.refuse(
                    tr("{option} cannot be '{value}'.", option=SettingName(name), value=written),
                    phrase_of(fault),
                ) from None
    return Options(**values)
