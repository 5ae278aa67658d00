"""What a card would be worth to one player, looking one move ahead."""

from collections.abc import Iterable, Mapping

from ...project.model import Card
from ..effects import race_after
from ..view import View

# All in tiles.
WIN = 20.0
SMALLER_HAND = 0.5
CLOSE_BEHIND = 3

# A deck may have thousands of different cards, and a hand hundreds; nobody weighs them all.
MOST_CARDS_WEIGHED = 16


class Evaluation:
    """Judges the table as it is now, from what the view shows."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._race = race = view.race()
        self._lost_turn = sum(view.components.die) / len(view.components.die)
        # A tile gained by a rival hurts in the measure that this rival is the one to beat.
        front = max(position for seat, position in enumerate(race.positions) if seat != view.seat)
        threats = [
            0.0 if seat == view.seat else 1 / (1 + (front - position) / CLOSE_BEHIND) ** 2
            for seat, position in enumerate(race.positions)
        ]
        total = sum(threats)
        self._stakes = [-threat / total for threat in threats]
        self._stakes[view.seat] = 1.0

    def worth(self, card: Card, victim: int) -> float:
        """The good that it does the viewer if the card falls on `victim`."""
        before, after = self._race, race_after(self._race, victim, card)
        gain: float = after.positions[victim] - before.positions[victim]
        if after.winner is not None:
            gain += WIN
        if after.punctures[victim] is not before.punctures[victim]:
            gain -= self._lost_turn
        if after.out_of_fuel[victim] is not before.out_of_fuel[victim]:
            gain -= SMALLER_HAND
        return gain * self._stakes[victim]

    def worth_of_hand(self) -> dict[int, float]:
        """What each card would do for the viewer's own car, by its index in the hand."""
        return {index: self.worth(card, self._view.seat) for index, card in self._cards_in_hand()}

    def worth_of_offers(self, odds_of_yes: Mapping[int, float]) -> dict[tuple[int, int], float]:
        """The expected worth of giving each card to each of these seats, which accept with these odds."""
        worths = {}
        for index, card in self._cards_in_hand():
            if_refused = self.worth(card, self._view.seat)
            for receiver, yes in odds_of_yes.items():
                worths[index, receiver] = yes * self.worth(card, receiver) + (1 - yes) * if_refused
        return worths

    def worth_of_accepting(self, giver: int, suspects: Iterable[tuple[Card, float]]) -> float:
        """How much better it is to accept than to refuse, given each card that it may be, and its weight."""
        total = weights = 0.0
        for card, weight in suspects:
            total += weight * (self.worth(card, self._view.seat) - self.worth(card, giver))
            weights += weight
        return total / weights

    def _cards_in_hand(self) -> Iterable[tuple[int, Card]]:
        return enumerate(self._view.hand[:MOST_CARDS_WEIGHED])
