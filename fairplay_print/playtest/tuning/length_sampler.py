"""Timing variations of one deck, each only as exactly as a search needs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log

from ...project.model import Game
from ..estimates import mean
from ..games.budget import typical_cost
from ..games.outcomes import Outcomes
from ..games.series import Series
from ..games.simulation import play_games
from ..games.workers import Workers

Counts = Mapping[str, int]

# Games for each purpose. Long games and thoughtful bots get fewer, but at least a sixth of these.
GLANCE = 60
SURVEY = 600
CLOSE_LOOK = 2_400
CONFIRMATION = 4_000
ORDINARY_COST = 100
# A median this many standard errors from the target is on that side of it for certain.
BEYOND_DOUBT = 4
TOO_OFTEN_UNFINISHED = 0.02
# The miss of a deck whose games do not end: too long, and worse than any other.
ENDLESS = 1e6


class LengthSampler:
    """Every variation is played on the same seeds, and the confirmation on others."""

    def __init__(self, game: Game, players: int, bots: Sequence[str], seed: int, workers: Workers) -> None:
        self._game = game
        self._players = players
        self._bots = bots
        self._seed = seed
        self._workers = workers
        self._played: dict[frozenset[tuple[str, int]], tuple[Series, float, Outcomes]] = {}

    def log_length(self, counts: Counts, *, closely: bool = False) -> float:
        """The logarithm of the mean length, which is steadier than the median and moves with it."""
        return log(mean(self._sample(counts, CLOSE_LOOK if closely else SURVEY).lengths).value)

    def miss(self, counts: Counts, target: float) -> float:
        """By what part the median is over `target` turns; negative if it is under."""
        for games in (GLANCE, SURVEY, CLOSE_LOOK):
            lengths = self._sample(counts, games).lengths
            if not self.games_end(counts):
                return ENDLESS
            median = _fine_median(lengths)
            # A median's standard error is about a quarter more than the mean's.
            if abs(median - target) > BEYOND_DOUBT * 1.25 * mean(lengths).error:
                break
        return median / target - 1

    def games_end(self, counts: Counts) -> bool:
        outcomes = self._sample(counts, GLANCE)
        return outcomes.unfinished <= TOO_OFTEN_UNFINISHED * outcomes.games

    def confirm(self, counts: Counts) -> Outcomes:
        """Games that the search has not seen, and so cannot have fitted itself to."""
        series, affordable, _ = self._variation(counts)
        outcomes = Outcomes()
        self._play(series, range(CLOSE_LOOK, CLOSE_LOOK + round(CONFIRMATION * affordable)), outcomes)
        return outcomes

    def _sample(self, counts: Counts, games: int) -> Outcomes:
        series, affordable, outcomes = self._variation(counts)
        self._play(series, range(outcomes.games, max(GLANCE, round(games * affordable))), outcomes)
        return outcomes

    def _variation(self, counts: Counts) -> tuple[Series, float, Outcomes]:
        key = frozenset((self._game.counts | dict(counts)).items())
        if key not in self._played:
            series = Series.of(self._game.with_counts(counts), self._players, self._bots, self._seed)
            self._played[key] = series, min(1, max(1 / 6, ORDINARY_COST / typical_cost(series))), Outcomes()
        return self._played[key]

    def _play(self, series: Series, numbers: range, outcomes: Outcomes) -> None:
        for batch in self._workers.play(play_games, series, numbers):
            outcomes.merge(batch)


def _fine_median(lengths: Counter[int]) -> float:
    """As if each whole number of turns were spread over its interval, so that small changes show."""
    remaining = lengths.total() / 2
    for turns in sorted(lengths):
        if remaining <= lengths[turns]:
            break
        remaining -= lengths[turns]
    return turns - 0.5 + remaining / lengths[turns]
