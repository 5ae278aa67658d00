"""A game seen as the single moves of its cars: by the die, or by a card."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.table import Table
from ...engine.turn import Offer, Turn


@dataclass(slots=True)
class Move:
    """`offer` is None for a die move. `number` counts turns from 0; `before` and `after` go by seat."""

    number: int
    turn: Turn
    offer: Offer | None
    seat: int
    before: tuple[int, ...]
    after: tuple[int, ...]
    laid: int

    @property
    def tiles(self) -> int:
        """Negative for a move backwards."""
        return self.after[self.seat] - self.before[self.seat]


def play_moves(table: Table) -> Iterator[Move]:
    """Every roll and every card of the game, also those that moved nobody."""
    race = table.race
    before, laid = tuple(race.positions), race.laid
    for number, turn in enumerate(table.turns()):
        seat = turn.player
        if turn.roll is not None:
            after = (*before[:seat], turn.drove_to, *before[seat + 1 :])
            laid = min(max(laid, turn.drove_to + 1), race.laid)
            yield Move(number, turn, None, seat, before, after, laid)
            before = after
        if offer := turn.offer:
            after, laid = tuple(race.positions), race.laid
            yield Move(number, turn, offer, offer.victim, before, after, laid)
            before = after
