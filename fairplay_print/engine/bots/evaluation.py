"""What a card would be worth to one player, looking one move ahead."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import mul

from ...project.model import Card
from ...project.steps.model import Action
from ..view import View
from .foresight import SHIELD, Foresight, Outcome

CLOSE_BEHIND = 3
# A deck may have thousands of different cards, and a hand hundreds; nobody weighs them all.
MOST_CARDS_WEIGHED = 16


class Evaluation(Foresight):
    """Judges the table as it is now, from what the view shows."""

    def __init__(self, view: View) -> None:
        super().__init__(view.components, view.race())
        self._view = view
        self._stakes = stakes_of(self.race.positions, view.seat)

    def worth(self, card: Card, victim: int, rival: int, accepted: bool) -> float:
        """The good that it does the viewer, through every car that it touches, if it falls on `victim`."""
        return self.worth_to(self._view.seat, self.outcome(card, victim, rival, accepted))

    def worth_to(self, seat: int, outcome: Outcome) -> float:
        stakes = self._stakes if seat == self._view.seat else stakes_of(self.race.positions, seat)
        return sum(map(mul, outcome.gains, stakes), 0.0)

    def outcome(self, card: Card, victim: int, rival: int, accepted: bool) -> Outcome:
        """If its player decides all that it asks as suits them best."""
        ways = self.ways(card, victim, rival, accepted)
        if self.race.in_front[victim] and self.race.has(victim, Action.SHIELD):
            ways.append(
                Outcome([-SHIELD * (seat == victim) for seat in range(len(self._stakes))], blocked=True)
            )
        return ways[0] if len(ways) == 1 else max(ways, key=lambda way: self.worth_to(victim, way))

    def worth_of_hand(self) -> dict[int, float]:
        """What each card would do if it fell on the viewer, by its index in the hand."""
        seat, strongest = self._view.seat, self._stakes.index(min(self._stakes))
        return {index: self.worth(card, seat, strongest, False) for index, card in self._cards_in_hand()}

    def worth_of_offers(
        self, odds_of_yes: Mapping[int, float], cards: Iterable[tuple[int, Card]] = ()
    ) -> dict[tuple[int, int], float]:
        """The expected worth of giving each card to each of these seats, which accept with these odds.

        `cards` are those to weigh, with their places in the hand, if not all.
        """
        seat, worths = self._view.seat, {}
        for index, card in cards or self._cards_in_hand():
            if_refused = None
            for receiver, yes in odds_of_yes.items():
                if if_refused is None or any(step.concerns_rival for step in card.steps):
                    if_refused = self.worth(card, seat, receiver, False)
                worths[index, receiver] = (
                    yes * self.worth(card, receiver, seat, True) + (1 - yes) * if_refused
                )
        return worths

    def worth_of_accepting(self, giver: int, suspects: Iterable[tuple[Card, float]]) -> float:
        """How much better it is to accept than to refuse, given each card that it may be, and its weight."""
        seat = self._view.seat
        total = weights = 0.0
        for card, weight in suspects:
            total += weight * (self.worth(card, seat, giver, True) - self.worth(card, giver, seat, False))
            weights += weight
        return total / weights

    def _cards_in_hand(self) -> Iterable[tuple[int, Card]]:
        return enumerate(self._view.hand[:MOST_CARDS_WEIGHED])


def stakes_of(positions: list[int], player: int) -> Sequence[float]:
    """What a tile gained by each seat is worth to this one. A rival hurts as far as it is the one to beat."""
    return _stakes(tuple(positions), player)


@lru_cache(maxsize=16)  # Giver and receiver ask the same.
def _stakes(positions: tuple[int, ...], player: int) -> Sequence[float]:
    front = max(positions[:player] + positions[player + 1 :])
    threats = [
        1 / (1 + (front - position) / CLOSE_BEHIND) ** 2 if position <= front else 0.0
        for position in positions
    ]
    threats[player] = 0.0
    total = sum(threats)
    stakes = [-threat / total for threat in threats]
    stakes[player] = 1.0
    return stakes
