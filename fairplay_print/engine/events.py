"""What happens in a game, in the order in which it happens.

A `cause` is the card or tile whose step did it, or None for a player's own roll or choice.
"""

from collections.abc import Iterable
from typing import assert_never

from ..base.frozen import frozen
from ..project.model import Card, Tile, Trait
from ..project.steps.model import Action

Cause = Card | Tile | None


@frozen()
class TurnMissed:
    """The player discards `puncture`, or stands their car up, or both."""

    seat: int
    puncture: Card | None
    was_tipped: bool


@frozen()
class Rolled:
    seat: int
    face: int
    cause: Cause


@frozen()
class RollChanged:
    """These `cards` make the roll just told count as `tiles`. `bonuses` are what they add or take off."""

    seat: int
    face: int
    tiles: int
    bonuses: tuple[int, ...]
    cards: tuple[Card, ...]


@frozen()
class TileTurned:
    position: int
    tile: Tile


@frozen()
class Moved:
    """Also for a car that was to move and stayed. A roll that a player pauses at a station gives several."""

    seat: int
    origin: int
    end: int
    action: Action
    cause: Cause


@frozen()
class Blocked:
    """The move just told was changed by the obstacle at `position`. `by` is the car on a narrow road."""

    seat: int
    obstacle: Trait
    position: int
    by: int | None
    cause: Cause


@frozen()
class Swapped:
    """`seat` goes from `origin` to `end`, and `other` the other way."""

    seat: int
    other: int
    origin: int
    end: int
    cause: Cause


@frozen()
class TileActed:
    """Its steps follow."""

    seat: int
    tile: Tile


@frozen()
class Refuelled:
    """`cards` are the ones that lay in front of the player. Those that they draw follow."""

    seat: int
    cards: tuple[Card, ...]
    cause: Cause


@frozen()
class Reshuffled:
    """The discards become the draw pile."""


@frozen()
class Drew:
    """Only this seat may know the card. `refill` is false for the card of the turn alone."""

    seat: int
    card: Card
    refill: bool


@frozen()
class GaveNothing:
    """Every opponent has a Puncture, or else the player has no card."""

    seat: int
    nobody_can_receive: bool


@frozen()
class Offered:
    """A card lies face down between two players."""

    giver: int
    receiver: int


@frozen()
class CardShown:
    """Its steps follow. `positions` are the cars' as it was given, where they are known."""

    giver: int
    receiver: int
    card: Card
    accepted: bool
    positions: tuple[int, ...] = ()

    @property
    def victim(self) -> int:
        return self.receiver if self.accepted else self.giver

    @property
    def rival(self) -> int:
        return self.giver if self.accepted else self.receiver


@frozen()
class Shielded:
    """The player discards `shield` with the card that was shown. With None, they let that act."""

    seat: int
    shield: Card | None
    cause: Card


@frozen()
class OptionTaken:
    seat: int
    option: int
    cause: Card


@frozen()
class CarChosen:
    seat: int
    other: int
    cause: Card


@frozen()
class CardsDrawn:
    """By a step. It names none, since everyone is told."""

    seat: int
    count: int
    cause: Cause


@frozen()
class CardTaken:
    """From the hand of `other`. Only those two know which."""

    seat: int
    other: int
    cause: Cause


@frozen()
class TilesLaid:
    """By a step. They have just been turned over."""

    seat: int
    count: int
    cause: Cause


@frozen()
class TurnGranted:
    seat: int
    cause: Cause


@frozen()
class Spent:
    """A card that has changed its player's rolls is discarded."""

    seat: int
    card: Card


@frozen()
class Tipped:
    seat: int
    cause: Cause


@frozen()
class Kept:
    """The card stays in front of the player, for this one of its actions."""

    seat: int
    action: Action
    cause: Card


@frozen()
class Discarded:
    """From the hand, face up."""

    seat: int
    card: Card


@frozen()
class Won:
    seat: int
    cause: Cause


# Every reader of events ends in `assert_never`, so mypy names each one that a new event has not reached.
# An event that joins one of these families is read as its kin are, by readers that go by the family.
Displacement = Moved | Swapped
"""A car changes its place."""
Change = Tipped | Kept | Refuelled | Spent
"""What lies in front of a player changes."""
Gain = CardsDrawn | CardTaken | TilesLaid | TurnGranted
"""A step gives a player something that moves no car."""
Decided = Shielded | OptionTaken | CarChosen
"""The player that a card falls on answers what it asks."""
Handling = Reshuffled | Drew | Offered | GaveNothing | Discarded
"""Cards pass between piles and hands, which changes nothing in the race."""
Event = (
    Displacement
    | Change
    | Gain
    | Decided
    | Handling
    | TurnMissed
    | Rolled
    | RollChanged
    | TileTurned
    | Blocked
    | TileActed
    | CardShown
    | Won
)


def displacements(event: Displacement) -> tuple[tuple[int, int, int], ...]:
    """Each car that the event moves: its seat, where from, and where to."""
    if isinstance(event, Moved):
        return ((event.seat, event.origin, event.end),)
    if isinstance(event, Swapped):
        return (event.seat, event.origin, event.end), (event.other, event.end, event.origin)
    assert_never(event)


def displacements_in(events: Iterable[Event]) -> list[tuple[int, int, int]]:
    return [each for event in events if isinstance(event, Displacement) for each in displacements(event)]
