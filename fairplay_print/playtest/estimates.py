"""Figures from a sample, each with the range in which the truth probably lies."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, fields
from itertools import accumulate
from math import ceil, floor, hypot, sqrt

from ..base.frozen import frozen

Z_95 = 1.96


@frozen()
class Estimate:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, error: float) -> "Estimate":
        return cls(value, value - Z_95 * error, value + Z_95 * error)

    @property
    def error(self) -> float:
        """The standard error."""
        return (self.high - self.low) / (2 * Z_95)

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    def minus(self, other: "Estimate") -> "Estimate":
        return Estimate.around(self.value - other.value, hypot(self.error, other.error))

    def within(self, least: float, most: float) -> "Estimate":
        return Estimate(self.value, max(self.low, least), min(self.high, most))

    def as_json(self) -> dict[str, float]:
        return {"value": round(self.value, 4), "low": round(self.low, 4), "high": round(self.high, 4)}


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not tries:
        return Estimate(0, 0, 1)
    value, widening = hits / tries, Z_95**2 / tries
    centre = (value + widening / 2) / (1 + widening)
    reach = Z_95 * sqrt(value * (1 - value) / tries + widening / (4 * tries)) / (1 + widening)
    return Estimate(value, max(0, min(value, centre - reach)), min(1, max(value, centre + reach)))


def mean(tally: Counter[int]) -> Estimate:
    """Of a tally that counts how often each value came up."""
    size = tally.total()
    value = sum(number * times for number, times in tally.items()) / size
    scatter = sum((number - value) ** 2 * times for number, times in sorted(tally.items()))
    return Estimate.around(value, sqrt(scatter / max(size - 1, 1) / size))


def quantile(tally: Counter[int], fraction: float) -> Estimate:
    """Interpolated between neighbours. The interval is read from ranks, so it assumes no bell curve."""
    numbers = sorted(tally)
    ends = list(accumulate(tally[number] for number in numbers))
    last = ends[-1] - 1

    def at(rank: int) -> int:
        return numbers[bisect_right(ends, min(max(rank, 0), last))]

    rank = fraction * last
    below, above = at(floor(rank)), at(ceil(rank))
    reach = Z_95 * sqrt(ends[-1] * fraction * (1 - fraction))
    value = round(below + (above - below) * (rank - floor(rank)), 6)
    return Estimate(value, at(floor(rank - reach)), at(ceil(rank + reach)))


@dataclass(slots=True)
class Ratio:
    """An amount per occasion, such as tiles per card played, summed game by game.

    The interval comes from the differences between games, since the events of one game are not independent.
    Whole numbers keep the sums the same in any order.
    """

    games: int = 0
    amount: int = 0
    occasions: int = 0
    amount_squared: int = 0
    occasions_squared: int = 0
    product: int = 0

    def add_game(self, amount: int, occasions: int) -> None:
        self.games += 1
        self.amount += amount
        self.occasions += occasions
        self.amount_squared += amount * amount
        self.occasions_squared += occasions * occasions
        self.product += amount * occasions

    def merge(self, other: "Ratio") -> None:
        for total in fields(self):
            setattr(self, total.name, getattr(self, total.name) + getattr(other, total.name))

    def estimate(self) -> Estimate:
        value = self.amount / self.occasions
        scatter = self.amount_squared - 2 * value * self.product + value**2 * self.occasions_squared
        correction = self.games / max(self.games - 1, 1)
        return Estimate.around(value, sqrt(max(scatter, 0) * correction) / self.occasions)


def to_five_minutes(minutes: float) -> int:
    """As a playing time is printed."""
    return max(5, 5 * round(minutes / 5))
