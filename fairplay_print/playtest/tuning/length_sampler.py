"""Playing variations of one deck, each only as much as a search needs."""

from collections import Counter
from collections.abc import Sequence
from math import log

from ...project.model import Game
from ..balance.observations import Observations, observe_games
from ..estimates import mean
from ..games.budget import typical_cost
from ..games.outcomes import Outcomes
from ..games.series import Series
from ..games.simulation import play_games
from ..games.workers import Workers
from .piece_groups import Counts

# Games for each purpose. Long games and thoughtful bots get fewer, down to the least part of these.
GLANCE = 40
LOOKS = (GLANCE, 160, 480, 1_200)
SURVEY = 1_280
CONFIRMATION = 1_500
ORDINARY_COST = 100
LEAST_PART = 1 / 4
# The search plays games with lower numbers than this, and the confirmation the rest.
FIRST_FRESH_GAME = 100_000
# A median this many standard errors from the target is on that side of it for certain.
BEYOND_DOUBT = 3.5
TOO_OFTEN_UNFINISHED = 0.02
# The miss of a deck whose games do not end: too long, and worse than any other.
ENDLESS = 100.0


class LengthSampler:
    """Every variation is timed on the same seeds, and confirmed on others."""

    def __init__(self, game: Game, players: int, bots: Sequence[str], seed: int, workers: Workers) -> None:
        self._game = game
        self._players = players
        self._bots = bots
        self._seed = seed
        self._workers = workers
        self._played: dict[frozenset[tuple[str, int]], tuple[Series, float, Outcomes]] = {}

    def miss(self, counts: Counts, target: float) -> float:
        """The logarithm of the median over `target` turns: near the target, the part that it is over by."""
        for games in LOOKS:
            lengths = self._sample(counts, games).lengths
            if not self.games_end(counts):
                return ENDLESS
            median = _fine_median(lengths)
            # A median's standard error is about a quarter more than the mean's.
            if abs(median - target) > BEYOND_DOUBT * 1.25 * mean(lengths).error:
                break
        return log(median / target)

    def log_median(self, counts: Counts) -> float:
        return log(_fine_median(self._sample(counts, LOOKS[-1]).lengths))

    def games_end(self, counts: Counts) -> bool:
        outcomes = self._sample(counts, GLANCE)
        return outcomes.unfinished <= TOO_OFTEN_UNFINISHED * outcomes.games

    def survey(self, centre: Counts, variations: Sequence[Counts]) -> list[Observations]:
        """A few games of each. No two share a seed, or their luck would not average out."""
        games = max(2, round(SURVEY * self._variation(centre)[1] / len(variations)))
        return [
            self._observe(self._series(counts), range(index * games, (index + 1) * games))
            for index, counts in enumerate(variations)
        ]

    def confirm(self, counts: Counts) -> Observations:
        """Games that no search has seen, and so cannot have fitted itself to. A later one counts them."""
        series, affordable, outcomes = self._variation(counts)
        games = round(CONFIRMATION * affordable) if self.games_end(counts) else GLANCE
        first = FIRST_FRESH_GAME + outcomes.games
        seen = self._observe(series, range(first, first + games))
        outcomes.merge(seen.outcomes)
        return seen

    def _observe(self, series: Series, numbers: range) -> Observations:
        seen = Observations()
        for batch in self._workers.play(observe_games, series, numbers):
            seen.merge(batch)
        return seen

    def _sample(self, counts: Counts, games: int) -> Outcomes:
        series, affordable, outcomes = self._variation(counts)
        if numbers := range(outcomes.games, max(GLANCE, round(games * affordable))):
            for batch in self._workers.play(play_games, series, numbers):
                outcomes.merge(batch)
        return outcomes

    def _variation(self, counts: Counts) -> tuple[Series, float, Outcomes]:
        key = frozenset((self._game.counts | dict(counts)).items())
        if key not in self._played:
            series = self._series(counts)
            affordable = min(1, max(LEAST_PART, ORDINARY_COST / typical_cost(series)))
            self._played[key] = series, affordable, Outcomes()
        return self._played[key]

    def _series(self, counts: Counts) -> Series:
        return Series.of(self._game.with_counts(counts), self._players, self._bots, self._seed)


def _fine_median(lengths: Counter[int]) -> float:
    """As if each whole number of turns were spread over its interval, so that small changes show."""
    remaining = lengths.total() / 2
    for turns in sorted(lengths):
        if remaining <= lengths[turns]:
            break
        remaining -= lengths[turns]
    return turns - 0.5 + remaining / lengths[turns]
