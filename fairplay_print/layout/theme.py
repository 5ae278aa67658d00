"""templates/theme.yaml: the colours and fonts that every template shares."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import field, replace

from ..base.frozen import frozen
from ..base.phrases import listed, tr
from ..base.problem import Place, ProblemError, Problems
from ..project.crop import Crop, name_with_crop, read_crop
from ..project.files.folder import Folder
from ..project.files.nodes import Node, as_word
from ..project.files.text_files import read_text, shown
from ..project.files.yaml_files import remembered_yaml
from ..project.model import Card, Tile
from ..project.steps.effects import Effect, colour_effect
from ..typeset.fonts import ROLES

THEME = "templates/theme.yaml"
_SECTIONS = ("colours", "effects", "fonts", "backs", "crops", "rulebook")
# The pictures that belong to no piece, by their keys under `crops`, and where each lies without its ending.
SHARED_PICTURES = {
    "cover": "art/cover",
    "card_back": "art/backs/card",
    "tile_back": "art/backs/tile",
    "frieze": "art/frieze",
}

# What the built-in art is painted with, whatever a theme says.
ART_COLOURS = {
    "paper": "#F6EEDC",
    "ink": "#1D2B3A",
    "blue": "#17628F",
    "red": "#B8352B",
    "amber": "#E3A12D",
    "sage": "#9DB77E",
    "forest": "#2F5D46",
}


@frozen()
class Theme:
    """`effects` gives each effect's colour; `fonts` a file in content/fonts for some roles.

    `back_palette` gives the standard colours of the backs' art their new ones, if the theme asks for that.
    """

    colours: dict[str, str]
    effects: dict[str, str]
    fonts: dict[str, tuple[str, Place]]
    back_palette: dict[str, str] = field(default_factory=dict)
    crops: dict[str, Crop] = field(default_factory=dict)
    has_frieze: bool = True

    def framed(self, name: str) -> str:
        """One of the SHARED_PICTURES with its crop, and any other name as it is."""
        return name_with_crop(name, self.crops.get(name))

    def colour_of(self, piece: Card | Tile) -> str:
        """A card's own, or that of the effect which its steps are most like."""
        if isinstance(piece, Card) and piece.colour:
            return _named_colour(Node(piece.colour, piece.place, "colour"), self.colours)
        return self.effects[colour_effect(piece.steps)]

    @property
    def ink(self) -> str:
        return self.colours["ink"]

    @property
    def paper(self) -> str:
        return self.colours["paper"]


def read_theme(folder: Folder) -> Theme:
    """The project's theme. What it leaves out comes from the built-in one, so it may be three lines long."""
    problems = Problems()
    sections: dict[str, dict[str, Node]] = {name: {} for name in _SECTIONS}
    known: dict[str, list[str]] = {"effects": list(Effect), "fonts": list(ROLES), "backs": ["follow_colours"]}
    known |= {"crops": list(SHARED_PICTURES), "rulebook": ["frieze"]}
    for path in reversed(folder.find_all(THEME)):
        with problems.gather():
            root = remembered_yaml(folder.cache, read_text(path).text, shown(path), problems)
            for name, node in root.fields(_SECTIONS, problems).items():
                if node.value and not node.is_blank:
                    keys = known.get(name) or set(map(as_word, node.mapping()))
                    sections[name] |= node.fields(keys, problems)
    theme = Theme({}, {}, {})
    for name, node in sections["colours"].items():
        with problems.gather():
            theme.colours[name] = node.colour()
    problems.raise_errors()
    for name, node in sections["effects"].items():
        with problems.gather():
            theme.effects[name] = _named_colour(node, theme.colours)
    for name, node in sections["fonts"].items():
        with problems.gather():
            theme.fonts[name] = (node.setting(), node.place)
    with problems.gather():
        if "follow_colours" in sections["backs"] and sections["backs"]["follow_colours"].truth():
            theme.back_palette.update(
                {old: theme.colours.get(name, old) for name, old in ART_COLOURS.items()}
            )
    for name, node in sections["crops"].items():
        with problems.gather():
            if crop := read_crop(node):
                theme.crops[SHARED_PICTURES[name]] = crop
    with problems.gather():
        theme = replace(theme, has_frieze=all(node.truth() for node in sections["rulebook"].values()))
    needed = {"ink", "paper", "blue", "red", "amber", "slate", "sage"} - theme.colours.keys()
    if missing := sorted(needed | ({*Effect} - sections["effects"].keys())):
        problems.add(
            Place(THEME).error(
                tr("The theme lacks {colours}.", colours=listed(missing)), tr("Put that back.")
            )
        )
    problems.raise_errors()
    theme.colours.setdefault("road", theme.colours["slate"])
    return theme


def _named_colour(node: Node, colours: Mapping[str, str]) -> str:
    written = node.scalar()
    if not written or written.startswith("#"):
        return node.colour()
    if as_word(written) not in colours and written.isalpha():
        with suppress(ProblemError):
            return node.colour()
    return colours[node.choice(colours)]
