"""The track, the cars on it and the cards that lie face up."""

from dataclasses import dataclass

from ..project.model import Card, Tile


@dataclass(slots=True)
class Race:
    """Lists go by seat. Only the first `laid` tiles of the track are turned over."""

    track: tuple[Tile, ...]
    positions: list[int]
    out_of_fuel: list[tuple[Card, ...]]
    punctures: list[Card | None]
    laid: int = 1
    winner: int | None = None

    @classmethod
    def on_the_grid(cls, track: tuple[Tile, ...], players: int) -> "Race":
        return cls(track, [0] * players, [()] * players, [None] * players)

    def copy(self) -> "Race":
        return Race(
            self.track, self.positions[:], self.out_of_fuel[:], self.punctures[:], self.laid, self.winner
        )

    def place(self, seat: int, position: int) -> None:
        """Put a car down, on a tile that is turned over for it if need be, or beyond Finish."""
        self.positions[seat] = position
        if position == len(self.track):
            self.winner = seat
        elif position >= self.laid:
            self.laid = position + 1

    def receivers(self, giver: int) -> list[int]:
        """The seats that may be given a card."""
        return [seat for seat, puncture in enumerate(self.punctures) if puncture is None and seat != giver]
