from collections import Counter
from random import Random

import pytest

from fairplay_print.playtest.estimates import Ratio, mean, quantile, share


def of_mean(chance):
    return mean(Counter(chance.randint(0, 100) for _ in range(100))), 50


def of_quantile(chance):
    return quantile(Counter(chance.randint(0, 10_000) for _ in range(200)), 0.9), 9_000


def of_share(chance):
    return share(sum(chance.random() < 0.2 for _ in range(100)), 100), 0.2


def of_ratio_with_streaks(chance):
    """All the occasions of a game go the same way, which an interval over single events would overlook."""
    ratio = Ratio()
    for _ in range(100):
        occasions = chance.randint(1, 20)
        ratio.add_game(occasions * (chance.random() < 0.5), occasions)
    return ratio.estimate(), 0.5


@pytest.mark.parametrize("draw", [of_mean, of_quantile, of_share, of_ratio_with_streaks])
def test_an_interval_holds_the_truth_95_times_in_100(draw):
    chance = Random(1)
    samples = [draw(chance) for _ in range(1000)]
    assert 925 <= sum(estimate.low <= truth <= estimate.high for estimate, truth in samples) <= 980


def test_a_share_of_nothing_is_not_certain():
    assert (share(0, 20).low, round(share(0, 20).high, 2)) == (0, 0.16)
