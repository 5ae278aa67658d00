"""The track, the cars on it and the cards that lie face up."""

from dataclasses import dataclass, field

from ..project.model import Card, Tile
from ..project.steps.model import Action
from .events import Cause, Event, Moved, TileTurned, Won


@dataclass(slots=True)
class Race:
    """Lists go by seat. Only the first `laid` tiles of the track are turned over.

    What happens is added to `events`, unless that is None, which is quicker.
    """

    track: tuple[Tile, ...]
    positions: list[int]
    out_of_fuel: list[tuple[Card, ...]]
    punctures: list[Card | None]
    tipped: list[bool]
    laid: int = 1
    winner: int | None = None
    events: list[Event] | None = field(default=None, compare=False)

    @classmethod
    def on_the_grid(cls, track: tuple[Tile, ...], players: int) -> "Race":
        return cls(track, [0] * players, [()] * players, [None] * players, [False] * players)

    def copy(self) -> "Race":
        """Without its events."""
        lists = self.positions[:], self.out_of_fuel[:], self.punctures[:], self.tipped[:]
        return Race(self.track, *lists, self.laid, self.winner)

    def place(self, seat: int, position: int, action: Action = Action.DRIVE, cause: Cause = None) -> None:
        """Put a car down, on a tile that is turned over for it if need be, or beyond Finish."""
        events, length = self.events, len(self.track)
        if position >= self.laid:
            laid = position + 1 if position < length else length
            if events is not None:
                events += [TileTurned(at, self.track[at]) for at in range(self.laid, laid)]
            self.laid = laid
        if events is not None:
            events.append(Moved(seat, self.positions[seat], position, action, cause))
        self.positions[seat] = position
        if position == length:
            self.winner = seat
            self.report(Won(seat, cause))

    def report(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def receivers(self, giver: int) -> list[int]:
        """The seats that may be given a card."""
        return [seat for seat, puncture in enumerate(self.punctures) if puncture is None and seat != giver]
