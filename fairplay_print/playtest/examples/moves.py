"""A game seen as what each roll, tile and card did."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import assert_never

from ...engine import events as happened
from ...engine.events import CardShown, Event, displacements
from ...project.model import Card, Tile

_ONLY_LISTED = (
    happened.Change
    | happened.Gain
    | happened.Decided
    | happened.Rolled
    | happened.Blocked
    | happened.TurnMissed
    | happened.Won
)


@dataclass(slots=True)
class Move:
    """`piece` is None for a roll, and `seat` the player that it acts for. `number` counts turns from 0.

    `before` and `after` go by seat. `roll` is that of the turn, and `refuelled` what a roll's stop discarded.
    `kept` are the cards in front of the player that changed the roll, or that blocked the card.
    """

    number: int
    seat: int
    roll: int
    before: tuple[int, ...]
    after: tuple[int, ...]
    laid: int
    piece: Card | Tile | None = None
    offer: CardShown | None = None
    refuelled: tuple[Card, ...] = ()
    kept: tuple[Card, ...] = ()
    events: list[Event] = field(default_factory=list)

    @property
    def tiles(self) -> int:
        """Negative for a move backwards."""
        return self.after[self.seat] - self.before[self.seat]


def moves_in(turns: Iterable[list[Event]], players: int) -> Iterator[Move]:
    """Every roll, tile and card of a game from its start, also those that moved nobody."""
    places, positions, laid = [0] * players, (0,) * players, 1
    for number, events in enumerate(turns):
        move = None
        for event in events:
            begun = None
            if isinstance(event, happened.Rolled) and event.cause is None:
                begun = Move(number, event.seat, event.face, positions, positions, laid)
            elif move is None:
                continue
            elif isinstance(event, happened.Handling):
                pass
            elif isinstance(event, happened.Displacement):
                for seat, _, end in displacements(event):
                    places[seat] = end
                move.after = positions = tuple(places)
            elif isinstance(event, CardShown):
                begun = Move(number, event.victim, move.roll, positions, positions, laid, event.card, event)
            elif isinstance(event, happened.TileTurned):
                move.laid = laid = event.position + 1
            elif isinstance(event, happened.TileActed):
                begun = Move(number, event.seat, move.roll, positions, positions, laid, event.tile)
            elif isinstance(event, happened.Refuelled) and event.cause is None:
                move.refuelled = event.cards
            elif isinstance(event, happened.RollChanged):
                move.kept = event.cards
            elif isinstance(event, happened.Shielded) and event.shield:
                move.kept = (event.shield,)
            elif not isinstance(event, _ONLY_LISTED):
                assert_never(event)
            if begun:
                if move:
                    yield move
                move = begun
            elif move:
                move.events.append(event)
        if move:
            yield move
