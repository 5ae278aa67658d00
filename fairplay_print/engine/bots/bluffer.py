"""The `bluffer` bot."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ...project.steps.model import helps
from ..chance import Chance
from ..view import View
from .evaluation import MOST_CARDS_WEIGHED, Evaluation
from .racer import Racer

# How many observations its first guess at an opponent's habit counts for.
PREJUDICE_OF_ANSWERS = 1
PREJUDICE_OF_GIFTS = 4
# Up to this many tiles are added to each choice at random, so that close calls go either way.
WHIM = 0.5


@dataclass(slots=True)
class _Habit:
    """How often an opponent did something when they had the choice."""

    times: int = 0
    choices: int = 0

    def note(self, did_it: bool) -> None:
        self.times += did_it
        self.choices += 1

    def odds(self, first_guess: float, prejudice: float) -> float:
        return (self.times + prejudice * first_guess) / (self.choices + prejudice)


class Bluffer(Racer):
    """A racer that learns who accepts and who gives helpful cards, and mixes its play to be hard to read."""

    def __init__(self, view: View, chance: Chance) -> None:
        super().__init__(view, chance)
        self._offers_seen = 0
        self._accepting: defaultdict[int, _Habit] = defaultdict(_Habit)
        self._helping: defaultdict[int, _Habit] = defaultdict(_Habit)

    def offer(self, receivers: Sequence[int]) -> tuple[int, int]:
        self._learn()
        odds_of_yes = {seat: self._accepting[seat].odds(0.5, PREJUDICE_OF_ANSWERS) for seat in receivers}
        worths = Evaluation(self._view).worth_of_offers(odds_of_yes)
        return max(worths, key=lambda choice: worths[choice] + WHIM * self._chance())

    def accepts(self, giver: int) -> bool:
        self._learn()
        kinds = self._view.components.kinds[:MOST_CARDS_WEIGHED]
        in_deck = sum(card.count for card in kinds if helps(card.steps)) / sum(c.count for c in kinds)
        from_giver = self._helping[giver].odds(in_deck, PREJUDICE_OF_GIFTS)
        suspects = [
            (card, card.count * from_giver / in_deck)
            if helps(card.steps)
            else (card, card.count * (1 - from_giver) / (1 - in_deck))
            for card in kinds
        ]
        return Evaluation(self._view).worth_of_accepting(giver, suspects) > WHIM * (self._chance() - 0.5)

    def _learn(self) -> None:
        for offer in self._view.cards_shown(skip=self._offers_seen):
            self._offers_seen += 1
            self._accepting[offer.receiver].note(offer.accepted)
            self._helping[offer.giver].note(helps(offer.card.steps))
