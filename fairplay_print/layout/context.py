"""What every part of the layout draws with: the game, its words, the theme, art, type and templates."""

from functools import cached_property
from typing import Any

from ..graphics.art.library import Art
from ..graphics.colours import contrast, mixed
from ..graphics.geometry import Matrix, Rect, moved
from ..graphics.line_art import LineArt
from ..graphics.picture import Glyphs, Group, Item, Picture, Shape
from ..i18n.messages.catalog import Catalog, Value
from ..i18n.messages.piece_words import name_of
from ..i18n.text import Text, titled
from ..project.files.nodes import Node
from ..project.loading import Project
from ..project.model import Car, Effect, Trait
from ..project.problem import NOWHERE, ProblemError, Problems
from ..typeset.fonts import Fonts
from ..typeset.setter import Setter, Style, TextBlock
from .templates.expressions import FUNCTIONS, Function
from .templates.layers import Templates
from .templates.step_limit import STEP_LIMIT
from .theme import read_theme

_CAR_ICON = "car "
_SHADOW_OFFSET = 0.045


class DrawContext:
    """Faults go to `problems` and drawing goes on, so check them before printing anything."""

    def __init__(self, project: Project, catalog: Catalog, problems: Problems, low_ink: bool = False) -> None:
        self.folder = project.folder
        self.game = project.game.without_absent_pieces()
        self.catalog = catalog
        self.problems = problems
        self.low_ink = low_ink
        self.right_to_left = catalog.language.right_to_left
        self.theme = read_theme(project.folder)
        self.art = Art(project.folder, problems)
        self.setter = Setter(Fonts(project.folder, self.theme.fonts, problems), problems)
        self.templates = Templates(self)
        self.line_art = LineArt(self.theme.ink)
        self._car_icons: dict[str, Picture] = {}
        for car in self.game.cars:
            self._car_icons[_CAR_ICON + car.id] = self.templates.draw(
                "car_badge.yaml", 10, 10, **self.car(car)
            )

    def finished(self, picture: Picture) -> Picture:
        """As it is printed."""
        return self.line_art(picture) if self.low_ink else picture

    def say(self, key: str, /, **values: Value) -> Text:
        """A message, with the game's title and the name of each effect's card at hand."""
        return self.catalog.say(key, **(self._names | values))

    def seated(self, seat: int) -> Car:
        """The car that a seat drives in the examples."""
        return self.game.cars[seat % len(self.game.cars)]

    def car_name(self, seat: int) -> Text:
        """After its numbered badge, since colour never stands alone."""
        return name_of(self.catalog, self.seated(seat)).after_icon(_CAR_ICON + self.seated(seat).id)

    def car_badge(self, seat: int) -> Picture:
        return self._car_icons[_CAR_ICON + self.seated(seat).id]

    def car(self, car: Car) -> dict[str, Any]:
        """A car's variables for templates."""
        return {
            "id": car.id,
            "number": str(car.number),
            "colour": car.colour,
            "side_art": car.art or f"art/cars/{car.body}_side",
            "top_art": f"art/cars/{car.body}_top",
        }

    def icon(self, name: str) -> Picture:
        return self._car_icons.get(name) or self.art.picture(f"art/icons/{name}")

    def text(self, text: Text, style: Style, width: float, colour: str | None = None) -> Picture:
        """As high as it needs to be."""
        block = self.setter.set(text, style, width)
        return Picture(width, block.height, self._inked(block, text.key, colour))

    def text_in(
        self,
        rect: Rect,
        text: Text,
        style: Style,
        colour: str | None = None,
        valign: float = 0.5,
        shadow: str | None = None,
    ) -> Group:
        """Shrunk to fit. `valign` is 0 for the top of the box and 1 for the bottom."""
        block = self.setter.set(text, style, rect.width, rect.height)
        items = self._inked(block, text.key, colour)
        if shadow:
            offset = block.em * _SHADOW_OFFSET
            items = (Group(_outlines(block, shadow), moved(offset, offset), low_ink="omit"), *items)
        spare = rect.height - block.height
        top, bottom = block.ink
        drop = max(min(spare * (valign if spare > 0 else 0.5), rect.height - bottom), -top)
        return Group(items, moved(rect.x, rect.y + drop))

    def readable_on(self, colour: str) -> str:
        return max(self.theme.paper, self.theme.ink, key=lambda candidate: contrast(candidate, colour))

    @cached_property
    def variables(self) -> dict[str, Any]:
        """What every template can read."""
        game = self.game
        present = {card.effect for card in game.cards} | {
            trait for tile in game.tiles for trait in tile.traits
        }
        return FUNCTIONS | {
            STEP_LIMIT: self.templates.step_limit,
            "colours": self.theme.colours,
            "has": {str(name): name in present for name in (*Effect, *Trait)},
            "game": {
                "die": game.die,
                "hand_size": game.hand_size,
                "min_players": game.min_players,
                "max_players": game.max_players,
                "min_age": game.min_age,
            },
            "right_to_left": self.right_to_left,
            "low_ink": self.low_ink,
            "say": Function(lambda key, /, **values: self.say(str(key), **values)),
            "sentences": Function(lambda *texts: self.catalog.sentences(map(self.as_text, texts))),
            "titled": Function(lambda title, text: titled(self.as_text(title), self.as_text(text))),
            "listed": Function(lambda items: self.catalog.listed(list(map(self.as_text, items)))),
            "numeral": Function(lambda value: self.catalog.number(float(value))),
            "mix": Function(lambda one, other, share: mixed(_colour(one), _colour(other), float(share))),
            "readable_on": Function(lambda colour: self.readable_on(_colour(colour))),
        }

    @cached_property
    def _names(self) -> dict[str, Value]:
        first_cards = {card.effect: card for card in reversed(self.game.cards)}
        names: dict[str, Value] = {
            str(effect): name_of(self.catalog, card) for effect, card in first_cards.items()
        }
        return names | {"title": self.catalog.say("game.title")}

    def as_text(self, value: Any) -> Text:
        if isinstance(value, Text):
            return value
        return (
            self.catalog.number(value)
            if isinstance(value, int | float)
            else self.catalog.literal(str(value or ""))
        )

    def _inked(self, block: TextBlock, key: str, colour: str | None) -> tuple[Item, ...]:
        ink = colour or self.theme.ink
        icons = (self.icon(i.name).fitted(Rect(i.x, i.y, i.size, i.size), overrun=True) for i in block.icons)
        return (*(Glyphs(run.shaped, run.x, run.baseline, block.em, ink, key) for run in block.runs), *icons)


def _colour(value: Any) -> str:
    try:
        return Node(str(value), NOWHERE).colour()
    except ProblemError:
        raise ValueError(f"'{value}' is not a colour") from None


def _outlines(block: TextBlock, colour: str) -> tuple[Item, ...]:
    """Letters as shapes, so that a shadow is not copied or found as a second text."""
    return tuple(
        Group((Shape(outline, colour),), Matrix(block.em / 1000, 0, 0, -block.em / 1000, run.x, run.baseline))
        for run in block.runs
        if (outline := run.shaped.outline())
    )
