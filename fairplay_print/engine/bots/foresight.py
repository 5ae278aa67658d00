"""What a card would bring each seat, in tiles."""

from operator import sub
from statistics import fmean
from typing import NamedTuple, cast

from ...project.model import Card
from ...project.steps.model import CHANGING_ROLLS, Action, options_of
from ..components import Components
from ..driving import changed_roll, is_called
from ..race import Race
from ..steps import Play, TrialDealer, race_after

WIN = 20.0
SHIELD = 1.5
CARD_IN_HAND = 0.25
# Of each card that such an action leaves in front of a player, besides a turn that it costs.
KEPT = {Action.RUN_OUT_OF_FUEL: -0.5, Action.SHIELD: SHIELD}
# Further ahead than this, too much else will have happened.
MOST_ROLLS_FORESEEN = 8


class Outcome(NamedTuple):
    """`gains` go by seat. The rest is what the card's player has decided."""

    gains: list[float]
    option: int | None = None
    chosen: int | None = None
    blocked: bool = False


class Foresight:
    def __init__(self, components: Components, race: Race, win: float = WIN) -> None:
        self.race, self._components, self._win = race, components, win
        self._turn = sum(components.die) / len(components.die)

    def ways(self, card: Card, victim: int, rival: int, accepted: bool) -> list[Outcome]:
        """One for each answer to what the card asks."""
        if not card.asks:
            return [self._tried(card, victim, rival, accepted)]
        options = options_of(card.steps)
        others: list[int | None] = [seat for seat in range(len(self.race.positions)) if seat != victim]
        return [
            self._tried(card, victim, rival, accepted, option if len(options) > 1 else None, chosen)
            for option, steps in enumerate(options)
            for chosen in (others if any(step.concerns_chosen for step in steps) else [None])
        ]

    def _tried(
        self,
        card: Card,
        you: int,
        rival: int,
        accepted: bool,
        option: int | None = None,
        chosen: int | None = None,
    ) -> Outcome:
        """On average over the die, if a step rolls it."""
        if not card.rolls:
            play = Play(card, you, rival, accepted, TrialDealer(1, []), option, chosen)
            return Outcome(self._gains(play), option, chosen)
        die = self._components.die
        rows = {
            face: self._gains(Play(card, you, rival, accepted, TrialDealer(face), option, chosen))
            for face in set(die)
        }
        return Outcome(
            [fmean(each) for each in zip(*map(rows.__getitem__, die), strict=True)], option, chosen
        )

    def _gains(self, play: Play) -> list[float]:
        before, after = self.race, race_after(self.race, play)
        gains: list[float] = list(map(sub, after.positions, before.positions))
        if after.winner is not None:
            gains[after.winner] += self._win
        for seat, in_front in enumerate(after.in_front):
            if in_front is not before.in_front[seat]:
                gains[seat] += self._worth_in_front(after, seat) - self._worth_in_front(before, seat)
        for seat, count in cast(TrialDealer, play.dealer).dealt:
            gains[seat] += count * CARD_IN_HAND
        if after.plays_again != before.plays_again:
            gains[play.you] += self._turn
        return gains

    def _worth_in_front(self, race: Race, seat: int) -> float:
        worth = sum(KEPT.get(lasting.action, 0.0) for lasting in race.in_front[seat])
        if self._components.changes_rolls:
            worth += sum(
                self._worth_of_rolls(race, seat, card) for card in race.cards_in_front(seat, *CHANGING_ROLLS)
            )
        return worth - self._turn * race.misses_turn(seat)

    def _worth_of_rolls(self, race: Race, seat: int, card: Card) -> float:
        """What it does to one roll, times the rolls that it will last."""
        roll = fmean(changed_roll(seat, face, (card,)).tiles for face in self._components.die)
        if not (until := card.staying_step and card.staying_step.target):
            return roll - self._turn
        ahead, road = race.track[race.positions[seat] + 1 : race.laid], self._components.road
        unseen = len(road) / (1 + sum(is_called(tile, until) for tile in road))
        tiles = next((at for at, tile in enumerate(ahead, 1) if is_called(tile, until)), len(ahead) + unseen)
        return (roll - self._turn) * min(max(1, tiles / roll), MOST_ROLLS_FORESEEN)
