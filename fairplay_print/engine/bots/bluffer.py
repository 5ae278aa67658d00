"""The `bluffer` bot."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence

from ...project.model import Card
from ..chance import Chance
from ..view import View
from .outlook import MOST_CARDS_WEIGHED, Outlook
from .racer import Racer

# How many observations its first guess about an opponent counts for.
PREJUDICE = 6.0
# Up to this many tiles are added to each choice at random, so that close calls go either way.
WHIM = 0.5


class Bluffer(Racer):
    """A racer that learns who accepts and who gives what, and mixes its own play to be hard to read."""

    def __init__(self, view: View, chance: Chance) -> None:
        super().__init__(view, chance)
        self._offers_seen = 0
        self._asked: Counter[int] = Counter()
        self._accepted: Counter[int] = Counter()
        self._gifts: defaultdict[int, deque[Card]] = defaultdict(lambda: deque(maxlen=MOST_CARDS_WEIGHED))

    def offer(self, receivers: Sequence[int]) -> tuple[int, int]:
        self._learn()
        odds_of_yes = {
            seat: (self._accepted[seat] + PREJUDICE / 2) / (self._asked[seat] + PREJUDICE)
            for seat in receivers
        }
        worths = Outlook(self._view).worth_of_offers(odds_of_yes)
        return max(worths, key=lambda choice: worths[choice] + WHIM * self._chance())

    def accepts(self, giver: int) -> bool:
        self._learn()
        kinds = self._view.box.kinds[:MOST_CARDS_WEIGHED]
        copies = sum(card.count for card in kinds)
        suspects = [(card, PREJUDICE * card.count / copies) for card in kinds]
        suspects += [(card, 1.0) for card in self._gifts[giver]]
        return Outlook(self._view).worth_of_accepting(giver, suspects) > WHIM * (2 * self._chance() - 1)

    def _learn(self) -> None:
        for offer in self._view.offers(skip=self._offers_seen):
            self._offers_seen += 1
            self._asked[offer.receiver] += 1
            self._accepted[offer.receiver] += offer.accepted
            self._gifts[offer.giver].append(offer.card)
