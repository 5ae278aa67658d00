"""All that a player may see, and all that the engine asks of one."""

from collections.abc import Callable, Sequence
from typing import Protocol

from ..project.model import Card, Tile
from .chance import Chance
from .components import Components
from .race import Race
from .turn import Offer

FACE_DOWN = Tile(id="", count=0)


class View:
    """One seat's sight of the table: no other hand, no draw pile and no tile that is still face down."""

    __slots__ = ("_hand", "_offers", "_race", "components", "seat")

    def __init__(
        self, seat: int, components: Components, race: Race, hand: list[Card], offers: list[Offer]
    ) -> None:
        self.seat = seat
        self.components = components
        self._race = race
        self._hand = hand
        self._offers = offers

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(self._hand)

    def race(self) -> Race:
        """A copy to try moves on, in which the tiles still in the pile are plain road."""
        race = self._race.copy()
        race.track = race.track[: race.laid]
        if race.track[-1] is not self.components.finish:
            race.track += (FACE_DOWN,) * (len(self.components.road) + 2 - race.laid)
        return race

    def offers(self, skip: int = 0) -> list[Offer]:
        """The cards shown so far in this game, after the first `skip`."""
        return self._offers[skip:]


class Bot(Protocol):
    """One player's decisions in one game. A card is named by its index in the hand."""

    def refuels(self, tiles_left: int | None) -> bool:
        """Whether to stop here and give up the rest of the move; None before the die is rolled."""

    def offer(self, receivers: Sequence[int]) -> tuple[int, int]:
        """Which card to give, and to which of these seats."""

    def accepts(self, giver: int) -> bool: ...

    def discard(self) -> int: ...


BotMaker = Callable[[View, Chance], Bot]
