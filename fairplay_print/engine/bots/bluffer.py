"""The `bluffer` bot, and those that give as it does but answer by habit."""

from collections.abc import Sequence
from math import tanh
from operator import mul

from ..chance import Chance
from ..race import Race
from ..view import View
from .evaluation import MOST_CARDS_WEIGHED, Evaluation, stakes_of
from .habits import SLIP, USUALLY_ADVISED, Habits
from .outlook import gains_of, gist_of
from .racer import Racer

# Up to this many tiles are added to each offer at random, so that close calls go either way.
WHIM = 0.2
# As log odds: its first guess that a giver is aimless, and what the rest of the table adds to the evidence.
DOUBT, LIKE_THE_OTHERS = -1.2, 0.7
# Of the good and the bad cards, the rarer kind's share at which there is no bluff left, and a whole one.
NO_BLUFF, WHOLE_BLUFF = 0.15, 0.35
# Against a giver who thinks, its odds of accepting stay this near to even.
LEEWAY = 0.25
# They rise by these for each tile that an average card would bring it, and the less the giver fears it.
PER_TILE, PER_FEAR = 0.1, 0.4


class Bluffer(Racer):
    """Answers by lot, unless the giver or the deck is plainly not bluffing, and plays on habits."""

    def __init__(self, view: View, chance: Chance) -> None:
        super().__init__(view, chance)
        components = view.components
        kinds = [card for card in components.kinds[:MOST_CARDS_WEIGHED] if card.effect]
        self._kinds = list(map(gist_of, kinds))
        self._shares = [card.count / len(components.cards) for card in kinds]
        # What an average card brings each seat, as the race stands.
        self._averages: dict[int, float] = {}
        self._turn = sum(components.die) / len(components.die)
        # What the invented cards add to an average card, taking each for a turn won or lost.
        invented = (card for card in components.kinds[:MOST_CARDS_WEIGHED] if card.is_invented)
        turns = sum(card.count if card.helps else -card.count for card in invented)
        self._invented = self._turn * turns / max(len(components.cards), 1)
        good = sum(card.count for card in components.kinds if card.helps) / max(len(components.cards), 1)
        self._bluffing = min((min(good, 1 - good) - NO_BLUFF) / (WHOLE_BLUFF - NO_BLUFF), 1)
        self._habits = [Habits() for _ in range(view.players)]
        self._offers_seen = 0
        # What the table advised the receiver of its own last card.
        self._advised = USUALLY_ADVISED

    def offer(self, receivers: Sequence[int]) -> tuple[int, int]:
        self._learn()
        view, chance = self._view, self._chance
        race, seat, hand = view.race(), view.seat, view.hand[:MOST_CARDS_WEIGHED]
        stakes = stakes_of(race.positions, seat)
        advice = {receiver: self._advice(race, receiver) for receiver in receivers}
        odds = {each: self._habits[each].odds_of_yes(advised) for each, advised in advice.items()}
        invented = [(index, card) for index, card in enumerate(hand) if not card.effect]
        worths = Evaluation(view).worth_of_offers(odds, invented) if invented else {}
        gists = list(map(gist_of, hand))
        if_refused = gains_of(gists, race, seat, self._turn)
        for receiver, yes in odds.items():
            for index, gain in enumerate(gains_of(gists, race, receiver, self._turn)):
                worths.setdefault(
                    (index, receiver), yes * stakes[receiver] * gain + (1 - yes) * if_refused[index]
                )
        best = max(worths, key=lambda choice: worths[choice] + WHIM * chance())
        self._advised = advice[best[1]]
        return best

    def accepts(self, giver: int) -> bool:
        self._learn()
        habits, race, seat = self._habits[giver], self._view.race(), self._view.seat
        if habits.gives_one_kind:
            return (habits.kindness > 0) == (self._chance() > SLIP)
        others = sum(each.aimless for each in self._habits) - habits.aimless
        worth = self._worth_of_accepting(race, seat, giver)
        thinks = (1 - tanh((DOUBT + habits.aimless + LIKE_THE_OTHERS * others) / 2)) / 2
        if self._chance() >= thinks * self._bluffing:
            return worth > 0 if sum(self._shares) > 0.5 else super().accepts(giver)
        fear = -stakes_of(race.positions, giver)[seat] - 1 / (self._view.players - 1)
        return self._chance() < 0.5 + min(max(PER_TILE * worth - PER_FEAR * fear, -LEEWAY), LEEWAY)

    def _advice(self, race: Race, receiver: int) -> float:
        """How likely they are to accept, if they go by the table as a racer does."""
        if not self._habits[receiver].may_go_by_the_table:
            return USUALLY_ADVISED
        return 1 - SLIP if self._worth_of_accepting(race, receiver, self._view.seat) > 0 else SLIP

    def _worth_of_accepting(self, race: Race, receiver: int, giver: int) -> float:
        """Of a card that is picked by lot, over refusing it."""
        averages = self._averages
        for seat in (receiver, giver):
            if seat not in averages:
                gains = gains_of(self._kinds, race, seat, self._turn)
                averages[seat] = sum(map(mul, self._shares, gains), self._invented)
        return averages[receiver] - stakes_of(race.positions, receiver)[giver] * averages[giver]

    def _learn(self) -> None:
        self._averages.clear()
        for offer in self._view.cards_shown(skip=self._offers_seen):
            self._offers_seen += 1
            is_own = offer.giver == self._view.seat
            self._habits[offer.receiver].note_answer(
                offer.accepted, self._advised if is_own else USUALLY_ADVISED
            )
            if not is_own:
                self._habits[offer.giver].note_gift(offer)


class Accepter(Bluffer):
    def accepts(self, giver: int) -> bool:
        return True


class Refuser(Bluffer):
    def accepts(self, giver: int) -> bool:
        return False


class Coin(Bluffer):
    def accepts(self, giver: int) -> bool:
        return self._chance() < 0.5
