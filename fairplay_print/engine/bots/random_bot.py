"""The `random` bot: the baseline that figures are compared on."""

from collections.abc import Sequence
from math import floor

from ..chance import Chance
from ..events import CardShown
from ..view import View


class RandomBot:
    """Picks everything with equal odds, and refuels at the first chance."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        self._chance = chance

    def refuels(self, tiles_left: int | None) -> bool:
        return True

    def offer(self, receivers: Sequence[int]) -> tuple[int, int]:
        chance = self._chance
        return floor(chance() * self._view.cards_held()), receivers[floor(chance() * len(receivers))]

    def accepts(self, giver: int) -> bool:
        return self._chance() < 0.5

    def blocks(self, shown: CardShown) -> bool:
        return self._chance() < 0.5

    def option(self, shown: CardShown) -> int:
        return int(self._chance() * 2)

    def car(self, shown: CardShown, option: int | None, others: Sequence[int]) -> int:
        return others[int(self._chance() * len(others))]

    def discard(self) -> int:
        return int(self._chance() * self._view.cards_held())
