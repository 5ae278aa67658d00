"""How games ended, in a form that takes the same room for any number of them."""

from collections import Counter
from dataclasses import dataclass, field

from ...engine.bots.match import Match


@dataclass
class Outcomes:
    """Games by their number of turns, and by their winner: None for those that reached the limit."""

    lengths: Counter[int] = field(default_factory=Counter)
    winners: Counter[int | None] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def unfinished(self) -> int:
        return self.winners[None]

    def add(self, turns: int, winner: int | None) -> None:
        self.lengths[turns] += 1
        self.winners[winner] += 1

    def play(self, match: Match) -> None:
        match.play_to_the_end()
        self.add(match.table.turns_played, match.table.race.winner)

    def merge(self, other: "Outcomes") -> None:
        self.lengths += other.lengths
        self.winners += other.winners
