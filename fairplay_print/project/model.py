"""The game as the content files describe it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from .problem import NOWHERE, Place, ProblemError, did_you_mean

FORMAT = 1
MAX_PIECES = 20_000
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12


class Effect(StrEnum):
    MOVE = "move"
    WRONG_WAY = "wrong_way"
    CATCH_UP = "catch_up"
    SHORTCUT = "shortcut"
    OUT_OF_FUEL = "out_of_fuel"
    PUNCTURE = "puncture"
    ENGINE_TROUBLE = "engine_trouble"


class Trait(StrEnum):
    """In the order in which a trait decides a tile's art."""

    START = "start"
    FINISH = "finish"
    NARROW = "narrow"
    ROADWORKS = "roadworks"
    FUEL = "fuel"
    GARAGE = "garage"


@dataclass(frozen=True)
class Card:
    """`steps` is how far a Move or Wrong Way goes, and how far a leader drives on Catch Up or Shortcut."""

    id: str
    effect: Effect
    count: int
    steps: int = 0
    art: str | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True)
class Tile:
    id: str
    count: int
    traits: tuple[Trait, ...] = ()
    shape: str = "straight"
    art: str | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True)
class Car:
    id: str
    number: int
    colour: str
    body: str
    count: int = 1
    art: str | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)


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

    @property
    def pieces(self) -> tuple[Card | Tile | Car, ...]:
        return (*self.cards, *self.tiles, *self.cars)

    @property
    def counts(self) -> dict[str, int]:
        return {piece.id: piece.count for piece in self.pieces}

    def minutes(self, turns: float) -> float:
        return turns * self.seconds_per_turn / 60

    def with_counts(self, counts: Mapping[str, int]) -> "Game":
        """The same game with other counts; refuses unknown ids and impossible counts."""
        known = self.counts
        problems = [
            NOWHERE.error(f"There is no card, tile or car '{name}'.", did_you_mean(name, known))
            for name in counts
            if name not in known
        ] + [
            NOWHERE.error(f"'{name}' cannot have a count of {count}.", "Give a whole number, 0 or more.")
            for name, count in counts.items()
            if not isinstance(count, int) or count < 0
        ]
        if problems:
            raise ProblemError(problems)
        game = replace(
            self,
            cards=tuple(replace(card, count=counts.get(card.id, card.count)) for card in self.cards),
            tiles=tuple(replace(tile, count=counts.get(tile.id, tile.count)) for tile in self.tiles),
            cars=tuple(replace(car, count=counts.get(car.id, car.count)) for car in self.cars),
        )
        game.refuse_if_too_large()
        return game

    def without_absent_pieces(self) -> "Game":
        return replace(
            self,
            cards=tuple(card for card in self.cards if card.count),
            tiles=tuple(tile for tile in self.tiles if tile.count),
            cars=tuple(car for car in self.cars if car.count),
        )

    def refuse_if_too_large(self) -> None:
        total = sum(piece.count for piece in self.pieces)
        if total > MAX_PIECES:
            largest = max(self.pieces, key=lambda piece: piece.count)
            raise largest.place.refuse(
                f"The game has {total:,} pieces, and the limit is {MAX_PIECES:,}.",
                f"Lower some counts, starting with that of '{largest.id}'.",
            )
