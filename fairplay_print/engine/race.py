"""The track, the cars on it and the cards that lie face up."""
# ruff: noqa: SIM110 (loops are twice as fast as any(), and these run in every turn)

from dataclasses import dataclass, field

from ..base.frozen import frozen
from ..project.model import Card, Tile
from ..project.steps.model import Action
from .events import Cause, Event, Moved, TileTurned, Won

# Looking up a member of an enum is slow.
_PUNCTURE, _MISS_TURN = Action.PUNCTURE, Action.MISS_TURN


@frozen(slots=True)
class Lasting:
    """What an action has left in front of a player: its card, or none for a car that is tipped over."""

    action: Action
    card: Card | None = None


@dataclass(slots=True)
class Race:
    """Lists go by seat. Only the first `laid` tiles of the track are turned over.

    `plays_again` is the seat that has been granted the next turn. It stays set throughout that extra turn.
    What happens is added to `events`, unless that is None, which is quicker.
    """

    track: tuple[Tile, ...]
    positions: list[int]
    in_front: list[tuple[Lasting, ...]]
    laid: int = 1
    winner: int | None = None
    plays_again: int | None = None
    events: list[Event] | None = field(default=None, compare=False)

    @classmethod
    def on_the_grid(cls, track: tuple[Tile, ...], players: int) -> "Race":
        return cls(track, [0] * players, [()] * players)

    def copy(self) -> "Race":
        """Without its events."""
        return Race(self.track, self.positions[:], self.in_front[:], self.laid, self.winner, self.plays_again)

    def place(self, seat: int, position: int, action: Action = Action.DRIVE, cause: Cause = None) -> None:
        """Put a car down, on a tile that is turned over for it if need be, or beyond Finish."""
        events, length = self.events, len(self.track)
        if position >= self.laid:
            self.lay(position + 1 if position < length else length)
        if events is not None:
            events.append(Moved(seat, self.positions[seat], position, action, cause))
        self.positions[seat] = position
        if position == length:
            self.winner = seat
            self.report(Won(seat, cause))

    def lay(self, tiles: int) -> None:
        """Until so many are turned over."""
        if self.events is not None:
            self.events += [TileTurned(at, self.track[at]) for at in range(self.laid, tiles)]
        self.laid = tiles

    def report(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def has(self, seat: int, action: Action) -> bool:
        """Whether this action has left something in front of the player."""
        for lasting in self.in_front[seat]:
            if lasting.action is action:
                return True
        return False

    def cards_in_front(self, seat: int, *actions: Action) -> tuple[Card, ...]:
        """Those of these actions, or all."""
        return tuple(
            it.card for it in self.in_front[seat] if it.card and (it.action in actions or not actions)
        )

    def remove(self, seat: int, card: Card) -> None:
        """One copy, which is the caller's to discard."""
        in_front = self.in_front[seat]
        at = [lasting.card for lasting in in_front].index(card)
        self.in_front[seat] = in_front[:at] + in_front[at + 1 :]

    def clear(self, seat: int, action: Action) -> tuple[Card, ...]:
        """Takes away what this action has left. Its cards are the caller's to discard."""
        cards: tuple[Card, ...] = ()
        in_front, self.in_front[seat] = self.in_front[seat], ()
        for lasting in in_front:
            if lasting.action is not action:
                self.in_front[seat] += (lasting,)
            elif lasting.card:
                cards += (lasting.card,)
        return cards

    def misses_turn(self, seat: int) -> bool:
        for lasting in self.in_front[seat]:
            if lasting.action is _PUNCTURE or lasting.action is _MISS_TURN:
                return True
        return False

    def receivers(self, giver: int) -> list[int]:
        """The seats that may be given a card."""
        seats, seat = [], 0
        for in_front in self.in_front:
            if seat != giver:
                for lasting in in_front:
                    if lasting.action is _PUNCTURE:
                        break
                else:
                    seats.append(seat)
            seat += 1  # noqa: SIM113 (quicker than enumerate)
        return seats
