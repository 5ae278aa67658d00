"""The game as the content files describe it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, TypeVar

from ..base.cache import lazy
from ..base.phrases import tr, trc, trn
from ..base.problem import NOWHERE, Place, ProblemError, Problems, did_you_mean
from ..base.subjects import PieceId
from .crop import Crop, name_with_crop, split_crop
from .files.nodes import Node
from .steps.effects import Effect, effect_of
from .steps.model import STAYING, Action, Step, Steps, helps, is_choice

MAX_PIECES = 20_000
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
USUAL_PLAYERS = 4
# The keys of game.yaml that tell whose edition it is, each with its longest length.
IMPRINT = {"author": 120, "version": 24, "artist": 240}


# As --set gives them: counts by id, and the SETTINGS.
Changes = Mapping[str, int | tuple[int, ...]]


def written_change(value: int | tuple[int, ...]) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def read_die(node: Node) -> tuple[int, ...]:
    faces = tuple(face.whole(1, 99) for face in node.items())
    if not 1 <= len(faces) <= 20:
        raise node.place.refuse(
            trn("The die has {count} face.", "The die has {count} faces.", len(faces)),
            tr("List from 1 to 20, as in [1, 2, 3, 4, 5, 6]."),
        )
    return faces


def read_hand_size(node: Node) -> int:
    return node.whole(1, 20)


# The keys of game.yaml that --set takes, each with its reader.
SETTINGS: dict[str, Callable[[Node], Any]] = {"hand_size": read_hand_size, "die": read_die}


class Trait(StrEnum):
    """In the order in which a trait decides a tile's art."""

    START = "start"
    FINISH = "finish"
    NARROW = "narrow"
    ROADWORKS = "roadworks"
    FUEL = "fuel"
    GARAGE = "garage"


TRAIT_NAMES = {
    Trait.START: trc("tile", "Start"),
    Trait.FINISH: trc("tile", "Finish"),
    Trait.FUEL: tr("Fuel station"),
    Trait.GARAGE: tr("Garage"),
    Trait.NARROW: tr("Narrow road"),
    Trait.ROADWORKS: tr("Roadworks"),
}
KIND_NAMES = {
    "card": trc("kind", "card"),
    "tile": trc("kind", "tile"),
    "car": trc("kind", "car"),
    "aid": trc("kind", "player aid"),
}


OBSTACLES = (Trait.NARROW, Trait.ROADWORKS)


@dataclass(frozen=True)
class OwnWords:
    """A name or text that stands beside its piece, and serves in every language."""

    text: str
    place: Place = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True)
class Card:
    id: str
    count: int
    steps: Steps
    art: str | None = None
    name: OwnWords | None = None
    text: OwnWords | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    crop: Crop | None = None
    icon: str | None = None
    colour: str | None = None

    @lazy
    def effect(self) -> Effect | None:
        """The one that its steps amount to. An invented card has none."""
        return effect_of(self.steps)

    @lazy
    def distance(self) -> int:
        """The number that its words call {steps}: the first among its steps, or 0."""
        return next((step.distance for step in self.steps if step.distance), 0)

    @lazy
    def rolls(self) -> bool:
        return any(step.rolls for step in self.steps)

    @lazy
    def helps(self) -> bool:
        return helps(self.steps)

    @lazy
    def staying_step(self) -> Step | None:
        return next((step for step in self.steps if step.action in STAYING), None)

    @lazy
    def plain_move(self) -> int:
        """The tiles that it drives or, below 0, goes back, if that is all that it does. Else 0."""
        return self.distance * ((self.effect is Effect.MOVE) - (self.effect is Effect.WRONG_WAY))

    @lazy
    def asks(self) -> bool:
        """Whether its player must choose a step or a car."""
        return is_choice(self.steps) or any(step.concerns_chosen for step in self.steps)

    @property
    def is_invented(self) -> bool:
        return self.effect is None


@dataclass(frozen=True)
class Tile:
    """Each of its `landscapes` is a picture's name with its crop."""

    id: str
    count: int
    traits: tuple[Trait, ...] = ()
    shape: str = "straight"
    steps: Steps = ()
    art: str | None = None
    name: OwnWords | None = None
    text: OwnWords | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    crop: Crop | None = None
    icon: str | None = None
    landscapes: tuple[str, ...] = ()

    @property
    def is_invented(self) -> bool:
        return bool(self.steps)

    @property
    def is_plain(self) -> bool:
        return self.shape == "straight" and not self.traits and not self.steps

    @property
    def is_an_end(self) -> bool:
        return Trait.START in self.traits or Trait.FINISH in self.traits


@dataclass(frozen=True)
class Car:
    """`top` is the name of its picture from above, with its crop."""

    id: str
    number: int
    colour: str
    body: str
    count: int = 1
    art: str | None = None
    name: OwnWords | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    crop: Crop | None = None
    top: str | None = None


P = TypeVar("P", bound=Card | Tile | Car)


def own_art(piece: Card | Tile | Car) -> str | None:
    """The name that gives the piece's own picture, cropped."""
    return piece.art and name_with_crop(piece.art, piece.crop)


def icon_path(icon: str) -> str:
    """A bare word names one of art/icons."""
    return icon if {*icon} & {*"./\\"} else f"art/icons/{icon}"


def top_or_icon(piece: Card | Tile | Car) -> str | None:
    return piece.top if isinstance(piece, Car) else piece.icon and icon_path(piece.icon)


def own_pictures(piece: Card | Tile | Car) -> list[str]:
    """All that its entry names, each with its crop."""
    return [name for name in (own_art(piece), *getattr(piece, "landscapes", ()), top_or_icon(piece)) if name]


def with_pictures(piece: P, renamed: Callable[[str], str | None]) -> P:
    """Each picture's name, without its crop, is given a new one. None takes the picture away."""

    def one(name: str | None) -> str | None:
        whole, crop = split_crop(name or "")
        return (new := renamed(whole) if name else None) and name_with_crop(new, crop)

    values: dict[str, Any] = {"art": (art := one(piece.art)), "crop": piece.crop if art else None}
    if isinstance(piece, Car):
        values["top"] = one(piece.top)
    elif piece.icon and (icon := one(icon_path(piece.icon))) != icon_path(piece.icon):
        values["icon"] = icon
    if isinstance(piece, Tile):
        values["landscapes"] = tuple(filter(None, map(one, piece.landscapes)))
    return replace(piece, **values)


def can(piece: Card | Tile, *actions: Action) -> bool:
    """Whether one of its steps is one of these actions."""
    return any(step.action in actions for step in piece.steps)


@dataclass(frozen=True)
class Game:
    """Everything that play depends on, and the pieces' sizes in millimetres.

    Pieces with a count of 0 stay listed, so that a count can be raised again.
    """

    cards: tuple[Card, ...]
    tiles: tuple[Tile, ...]
    cars: tuple[Car, ...]
    die: tuple[int, ...]
    hand_size: int
    min_players: int
    max_players: int
    seconds_per_turn: float
    min_age: int
    card_size: tuple[float, float]
    tile_size: float
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    author: str = ""
    version: str = ""
    artist: str = ""

    @property
    def pieces(self) -> tuple[Card | Tile | Car, ...]:
        return (*self.cards, *self.tiles, *self.cars)

    @lazy
    def by_id(self) -> Mapping[str, Card | Tile | Car]:
        return {piece.id: piece for piece in self.pieces}

    @property
    def acting_pieces(self) -> list[Card | Tile]:
        """The cards and tiles in the box that have steps."""
        pieces: tuple[Card | Tile, ...] = (*self.cards, *self.tiles)
        return [piece for piece in pieces if piece.count and piece.steps]

    @property
    def tiles_named(self) -> list[str]:
        """The ids and traits that the steps of its acting pieces name."""
        return [name for piece in self.acting_pieces for step in piece.steps for name in step.tiles_named]

    @property
    def picture_names(self) -> list[str]:
        """Of the pictures that its pieces name, without their crops."""
        return [split_crop(name)[0] for piece in self.pieces for name in own_pictures(piece)]

    @property
    def counts(self) -> dict[str, int]:
        return {piece.id: piece.count for piece in self.pieces}

    @property
    def usual_players(self) -> int:
        return min(max(USUAL_PLAYERS, self.min_players), self.max_players)

    def minutes(self, turns: float) -> float:
        return turns * self.seconds_per_turn / 60

    def with_counts(self, counts: Mapping[str, int], other_names: Iterable[str] = ()) -> "Game":
        """The same game with other counts; refuses unknown ids and impossible counts."""
        known = self.counts
        problems = [
            NOWHERE.error(
                tr("There is no card, tile or car '{name}'.", name=name),
                did_you_mean(name, [*known, *other_names]),
            )
            for name in counts
            if name not in known
        ] + [
            NOWHERE.error(
                tr("'{name}' cannot have a count of {number}.", name=name, number=count),
                tr("Give a whole number, 0 or more."),
            )
            for name, count in counts.items()
            if not isinstance(count, int) or count < 0
        ]
        if problems:
            raise ProblemError(problems)
        game = self.with_pieces(
            [replace(each, count=counts.get(each.id, each.count)) for each in self.pieces]
        )
        game.refuse_if_too_large()
        return game

    def with_changes(self, changes: Changes) -> "Game":
        """As `with_counts`, and also for the SETTINGS. A piece's id wins over those."""
        settings = {name: changes[name] for name in SETTINGS if name in changes and name not in self.counts}
        counts: dict[str, Any] = {name: value for name, value in changes.items() if name not in settings}
        problems = Problems()
        game = self
        with problems.gather():
            game = self.with_counts(counts, SETTINGS)
        for name, value in settings.items():
            with problems.gather():
                game = replace(game, **{name: SETTINGS[name](Node(written_change(value), NOWHERE, name))})
        problems.raise_errors()
        return game

    def with_pieces(self, pieces: Sequence[Card | Tile | Car]) -> "Game":
        return replace(
            self,
            cards=tuple(piece for piece in pieces if isinstance(piece, Card)),
            tiles=tuple(piece for piece in pieces if isinstance(piece, Tile)),
            cars=tuple(piece for piece in pieces if isinstance(piece, Car)),
        )

    def without_absent_pieces(self) -> "Game":
        return self.with_pieces([piece for piece in self.pieces if piece.count])

    def refuse_if_too_large(self) -> None:
        total = sum(piece.count for piece in self.pieces)
        if total > MAX_PIECES:
            largest = max(self.pieces, key=lambda piece: piece.count)
            raise largest.place.refuse(
                trn(
                    "The game has {count:,} piece, and the limit is {most:,}.",
                    "The game has {count:,} pieces, and the limit is {most:,}.",
                    total,
                    most=MAX_PIECES,
                ),
                tr("Lower some counts, starting with that of {piece}.", piece=PieceId(largest.id)),
            )
