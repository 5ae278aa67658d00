"""What every part of the layout draws with: the game, its words, the theme, art, type and templates."""

from collections.abc import Callable
from typing import Any

from ..base.cache import lazy
from ..base.phrases import tr
from ..base.problem import NOWHERE, Place, ProblemError, Problems
from ..graphics.art.library import has_own_art
from ..graphics.colours import mixed
from ..graphics.line_art import LineArt
from ..graphics.picture import Picture
from ..graphics.recolouring import recoloured
from ..i18n.messages.catalog import Catalog, Value
from ..i18n.messages.credits import ABOUT_THE_KIT, byline, kit_credit
from ..i18n.messages.piece_words import has_own_name, name_of, name_of_kind
from ..i18n.messages.tile_names import SECOND_KEYS
from ..i18n.text import Text, titled
from ..i18n.translation.checks import MADE_BY, translation_credit
from ..project.files.extensions import PICTURE_ENDINGS
from ..project.files.folder import BUILT_IN
from ..project.files.nodes import Node
from ..project.files.text_files import digest_of_file
from ..project.loading import Project
from ..project.model import Car, Card, Tile, own_art
from ..project.steps.effects import Effect
from .deck_features import cards_by_effect, features_of
from .memo import Memo
from .roads import ROAD, on_landscape
from .templates.layers import Templates
from .templates.sandbox import FUNCTIONS, Function
from .tools import DrawingTools

# In points: the least for the rules and the aids in large print.
LARGE_SIZE = 16.0
_CAR_ICON = "car "
_IN_THE_RULEBOOK = ("rules.", "house.", "sample.", "bluff.", "variants.")
_WITH_OUR_CARS = ("art/cars/outline", *(f"art/assembly/{name}" for name in ("car", "box", "cut", "mount")))
_CARD_NAMES = ("card", *Effect)


class DrawContext(DrawingTools):
    """For one thread and one state of the project; what outlasts it is in the folder's cache.

    Faults go to `problems` and drawing goes on, so check them before printing anything.
    """

    second: "DrawContext | None" = None
    large_print = False

    def __init__(self, project: Project, catalog: Catalog, problems: Problems, low_ink: bool = False) -> None:
        super().__init__(project.folder, catalog, problems)
        self.project, self.whole_game = project, project.game
        self.game = project.game.without_absent_pieces()
        self.has = features_of(self.game)
        self.low_ink = low_ink
        self.line_art = LineArt(self.theme.ink)
        sources: dict[str, Callable[..., Any]] = {
            "message": self._say,
            "art": self._art,
            "has_art": self.art.has,
            "icon": self._icon,
            "byline": lambda: byline(self.catalog, self.game),
        }
        self.memo = Memo(self.folder.cache, sources, problems)
        self.templates = Templates(self, self.memo, self._template_variables())
        self._badges: dict[str, Picture] = {}
        for car in self.game.cars:
            self._badges[_CAR_ICON + car.id] = self.templates.draw("car_badge.yaml", 10, 10, **self.car(car))

    def for_project(self, project: Project, problems: Problems) -> "DrawContext":
        """The same languages and ink, for another game or other problems."""
        other = DrawContext(project, self.catalog, problems, self.low_ink)
        other.large_print = self.large_print
        other.second = self.second and self.second.for_project(project, problems)
        return other

    def finished(self, picture: Picture) -> Picture:
        """As it is printed."""
        return self.line_art(picture) if self.low_ink else picture

    def finished_face(self, key: object, picture: Picture) -> Picture:
        """As `finished`, and remembered: for the faces of pieces, which seldom change."""
        if not self.low_ink:
            return picture
        slot = (self.catalog.language.tag, picture.width, key)
        return self.folder.cache.get("pictures", slot, picture, lambda: self.line_art(picture))

    def say(self, key: str, /, **values: Value) -> Text:
        """A message, with the game's title and the name of each effect's card at hand."""
        text: Text = self.memo.look_up("message", key, values)
        return text

    def _say(self, key: str, values: dict[str, Value]) -> Text:
        if key in SECOND_KEYS:
            return name_of_kind(self.catalog, self.game, SECOND_KEYS[key], key)
        if key == ABOUT_THE_KIT:
            return kit_credit(self.catalog, self.game, has_own_art(self.project))
        if key == MADE_BY:
            return translation_credit(self.project, self.catalog, self.catalog.say(key, **values))
        if key.startswith(_IN_THE_RULEBOOK):
            return self.catalog.say(key, **self._bold_names | _with_cards_in_bold(values))
        return self.catalog.say(key, **self._names | values)

    def _art(self, name: str, place: Place, tint: str) -> Picture:
        if ROAD in name:
            return on_landscape(self, name, self.game.tile_size, place, tint)
        picture, palette = self.art.picture(self.illustration(name), place, tint), self.theme.back_palette
        if not (palette and name.startswith("art/backs/")):
            return picture
        return self.folder.cache.get(
            "files", (recoloured, name, tint), (picture, palette), lambda: recoloured(picture, palette)
        )

    def illustration(self, name: str) -> str:
        """Ours that show a standard car or road give way to plain ones, in a game that has other cars."""
        if name in _WITH_OUR_CARS and self._has_own_cars and self.art.is_standard(name):
            return f"{name}_plain"
        return super().illustration(name)

    @lazy
    def _has_own_cars(self) -> bool:
        return not all(self.art.is_standard(self.car(car)["side_art"]) for car in self.game.cars)

    def colour_of(self, piece: Card | Tile) -> str:
        with self.problems.gather():
            return self.theme.colour_of(piece)
        return self.theme.ink

    def _has_own_cover(self) -> bool:
        """Only the standard picture is known to be dark behind the title."""
        standard = BUILT_IN / "content/art/cover.svg"
        found = next(iter(self.folder.find_all("content/art/cover", NOWHERE, PICTURE_ENDINGS)), standard)
        return (
            found != standard and len({digest_of_file(p, self.folder.cache) for p in (found, standard)}) > 1
        )

    def seated(self, seat: int) -> Car:
        """The car that a seat drives in the examples."""
        return self.game.cars[seat % len(self.game.cars)]

    def car_name(self, seat: int) -> Text:
        """After its numbered badge, since colour never stands alone."""
        return name_of(self.catalog, self.seated(seat)).after_icon(_CAR_ICON + self.seated(seat).id)

    def car_badge(self, seat: int) -> Picture:
        return self._badges[_CAR_ICON + self.seated(seat).id]

    def car(self, car: Car) -> dict[str, Any]:
        """A car's variables for templates."""
        top = f"art/cars/{car.body}_top"
        return {
            "id": car.id,
            "number": str(car.number),
            "colour": car.colour,
            "name": name_of(self.catalog, car) if has_own_name(self.catalog, car) else "",
            "own_art": bool(car.art),
            "side_art": own_art(car) or f"art/cars/{car.body}_side",
            "own_top": bool(car.top),
            "top_art": car.top or top,
            "side_as_top": bool(car.art) and not car.top and self.art.is_standard(top),
        }

    def icon(self, name: str) -> Picture:
        picture: Picture = self.memo.look_up("icon", name)
        return picture

    def _icon(self, name: str) -> Picture:
        """An effect's symbol is that of the card which the rules name for it."""
        return self._badges.get(name) or super().icon(self._chosen_icons.get(name, name))

    @lazy
    def _chosen_icons(self) -> dict[str, str]:
        cards = cards_by_effect(self.game).items()
        return {str(effect): card.icon for effect, card in cards if card.icon}

    def _template_variables(self) -> dict[str, Any]:
        """What every template can read."""
        game = self.game
        return FUNCTIONS | {
            "colours": self.theme.colours,
            "has": self.has,
            "game": {
                "die": game.die,
                "hand_size": game.hand_size,
                "min_players": game.min_players,
                "max_players": game.max_players,
                "min_age": game.min_age,
            },
            "right_to_left": self.right_to_left,
            "low_ink": self.low_ink,
            "two_languages": False,
            "own_cover": self._has_own_cover() or "art/cover" in self.theme.crops,
            "say": Function(lambda key, /, **values: self.say(str(key), **values)),
            "byline": Function(lambda: self.memo.look_up("byline")),
            "has_art": Function(lambda name: self.memo.look_up("has_art", str(name))),
            "sentences": Function(lambda *texts: self.catalog.sentences(map(self.as_text, texts))),
            "titled": Function(lambda title, text: titled(self.as_text(title), self.as_text(text))),
            "listed": Function(lambda items: self.catalog.listed(list(map(self.as_text, items)))),
            "joined": Function(lambda *lists: tuple(item for items in lists for item in items)),
            "numeral": Function(lambda value: self.catalog.number(float(value))),
            "mix": Function(lambda one, other, share: mixed(_colour(one), _colour(other), float(share))),
            "readable_on": Function(lambda colour: self.readable_on(_colour(colour))),
        }

    @lazy
    def _names(self) -> dict[str, Value]:
        names: dict[str, Value] = {
            str(effect): name_of(self.catalog, card) for effect, card in cards_by_effect(self.game).items()
        }
        return names | {"title": self.catalog.say("game.title")}

    @lazy
    def _bold_names(self) -> dict[str, Value]:
        return _with_cards_in_bold(self._names)


def _with_cards_in_bold(values: dict[str, Value]) -> dict[str, Value]:
    """Or "Catch Up falls on Red" would not read as a card's name."""
    return {n: v.bolded() if n in _CARD_NAMES and isinstance(v, Text) else v for n, v in values.items()}


def _colour(value: Any) -> str:
    try:
        return Node(str(value), NOWHERE).colour()
    except ProblemError:
        raise ValueError(tr("'{value}' is not a colour", value=value)) from None
