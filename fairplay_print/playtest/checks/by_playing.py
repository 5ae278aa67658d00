"""Whether a deck makes a game: by counting its pieces, and by playing it."""

from collections.abc import Iterator
from itertools import count, islice
from math import sqrt

from ...base.frozen import frozen
from ...base.phrases import tr, trn
from ...base.problem import Problem
from ...base.subjects import Command
from ...engine.table import TURN_LIMIT
from ...project.model import Game
from ..bluff.stakes import find_lost_bluff
from ..estimates import Estimate, quantile, share, to_five_minutes
from ..games.budget import matches_within
from ..games.outcomes import Outcomes
from ..games.series import Series
from ..games.workers import Progress
from .idle_cards import find_idle_cards
from .idle_steps import find_idle_steps

SHORTEST_MINUTES = 10
LONGEST_MINUTES = 90
HARDLY_EVER = 0.25
TOO_OFTEN_UNFINISHED = 0.1
# As multiples of a seat's fair share of the wins: what is reported, and what must be beyond doubt for that.
UNFAIR = 4 / 3
SURELY_ABOVE = 1.2
# In standard errors from a limit: what is reported, and what needs no second look.
SURE = 3
BEYOND_DOUBT = 4
FEWEST_GAMES = 4


@frozen()
class _SampleSize:
    """For one number of players: as many games as fit both limits."""

    games: int
    turns: int


FIRST_LOOK = _SampleSize(games=200, turns=10_000)
# A quick look goes on in such steps, and only for as long as there is doubt.
FURTHER_LOOK, MOST_FURTHER_LOOKS = _SampleSize(games=300, turns=3_000), 5
THOROUGH_LOOK = _SampleSize(games=1_000, turns=40_000)
THOROUGH_SECOND_LOOK = _SampleSize(games=5_000, turns=100_000)


@frozen()
class PlayCheck:
    """`minutes` is the median playing time with the fewest and with the most players, rounded to 5."""

    problems: tuple[Problem, ...]
    minutes: tuple[int, int]


def check_play(game: Game, *, thorough: bool, progress: Progress | None = None) -> PlayCheck:
    """Play seeded games between random bots. Raises ProblemError for a deck that cannot be dealt."""
    extremes = (game.min_players, game.max_players)
    player_counts = range(game.min_players, game.max_players + 1) if thorough else sorted(set(extremes))
    samples = {players: _Sample(game, players, progress) for players in player_counts}
    fewest, most = (to_five_minutes(samples[players].minutes.value) for players in extremes)

    if any(sample.outcomes.unfinished for sample in samples.values()):
        # A quick look must refuse what a thorough one would, so it tries the numbers between too.
        every = range(game.min_players, game.max_players + 1)
        samples = {players: samples.get(players) or _Sample(game, players, progress) for players in every}
    if endless := [sample for sample in samples.values() if sample.hardly_ever_ends()]:
        return PlayCheck((_endless(game, endless[0]),), (fewest, most))
    for sample in samples.values():
        if thorough:
            sample.play(THOROUGH_LOOK)
        looks = [THOROUGH_SECOND_LOOK] if thorough else [FURTHER_LOOK] * MOST_FURTHER_LOOKS
        for taken, look in enumerate(looks):
            if sample.is_in_doubt(taken / len(looks)):
                sample.play(look)
    problems = (
        *find_lost_bluff(game),
        *find_idle_cards(game),
        *find_idle_steps(game),
        *_length_warnings(game, list(samples.values())),
        *_seat_warnings(game, list(samples.values())),
    )
    return PlayCheck(problems, (fewest, most))


class _Sample:
    """The games played so far with one number of players."""

    def __init__(self, game: Game, players: int, progress: Progress | None) -> None:
        self._progress = progress
        self.players = players
        self.outcomes = Outcomes()
        self._game = game
        self._series = Series.of(game, players)
        self._seeds = map(self._series.seed_of, count())
        self.play(FIRST_LOOK)

    def play(self, size: _SampleSize) -> None:
        seeds = islice(self._seeds, size.games)
        for _, match in matches_within(self._series, seeds, size.turns, FEWEST_GAMES):
            self.outcomes.play(match)
            if self._progress:
                self._progress(1)

    @property
    def minutes(self) -> Estimate:
        return quantile(self.outcomes.lengths, 0.5).times(self._game.minutes(1))

    @property
    def finished(self) -> Estimate:
        return share(self.outcomes.games - self.outcomes.unfinished, self.outcomes.games)

    @property
    def best_seat(self) -> int:
        return max(range(self.players), key=self.outcomes.winners.__getitem__)

    @property
    def advantage(self) -> Estimate:
        """The best seat's wins, as a multiple of its fair share."""
        wins = self.outcomes.winners[self.best_seat]
        return share(wins, self.outcomes.games - self.outcomes.unfinished).times(self.players)

    def hardly_ever_ends(self) -> bool:
        return self.finished.value < HARDLY_EVER and self.finished.high < 2 * HARDLY_EVER

    def is_in_doubt(self, spent: float) -> bool:
        """Whether more games could confirm or dispel a warning, when this share of the looks is taken."""
        minutes = self.minutes
        distance = min(abs(minutes.value - limit) for limit in (SHORTEST_MINUTES, LONGEST_MINUTES))
        near_a_limit = distance < BEYOND_DOUBT * minutes.error
        # The best of several seats is often ahead by luck, which alone is no reason to play on.
        luck = sqrt((self.players - 1) / self.outcomes.games)
        # The fewer games are left, the less they can raise it.
        within_reach = SURELY_ABOVE + (UNFAIR - SURELY_ABOVE) * spent
        return near_a_limit or self.advantage.value > max(within_reach, 1 + 2.5 * luck)


def _endless(game: Game, sample: _Sample) -> Problem:
    outcomes = sample.outcomes
    return game.place.error(
        trn(
            "Games hardly ever end: with {count} player, {unfinished} of {games} had no winner after "
            "{most:,} turns.",
            "Games hardly ever end: with {count} players, {unfinished} of {games} had no winner after "
            "{most:,} turns.",
            sample.players,
            unfinished=outcomes.unfinished,
            games=outcomes.games,
            most=TURN_LIMIT,
        ),
        tr("Use fewer tiles, fewer cards that send a car back, or more that move it forward."),
    )


def _length_warnings(game: Game, samples: list[_Sample]) -> Iterator[Problem]:
    shortest = min(samples, key=lambda sample: sample.minutes.high)
    if shortest.minutes.value + SURE * shortest.minutes.error < SHORTEST_MINUTES:
        yield game.place.warning(
            trn(
                "Games are very short: with {count} player the median is {minutes:g} minutes, under {least}.",
                "Games are very short: with {count} players the median is {minutes:g} minutes, under "
                "{least}.",
                shortest.players,
                minutes=round(shortest.minutes.value, 1),
                least=SHORTEST_MINUTES,
            ),
            tr("Add tiles, or let Balance find counts for a longer game.").in_terminal(
                "Add tiles, or let '{command}' find counts for a longer game.",
                command=Command.of("tune", "--minutes", "30"),
            ),
        )
    longest = max(samples, key=lambda sample: sample.minutes.low)
    slowest = min(samples, key=lambda sample: sample.finished.high)
    hint = tr("Remove tiles, or let Balance find counts for a shorter game.").in_terminal(
        "Remove tiles, or let '{command}' find counts for a shorter game.",
        command=Command.of("tune", "--minutes", "45"),
    )
    if longest.minutes.value - SURE * longest.minutes.error > LONGEST_MINUTES:
        yield game.place.warning(
            trn(
                "Games are very long: with {count} player the median is {minutes:.0f} minutes, over {most}.",
                "Games are very long: with {count} players the median is {minutes:.0f} minutes, over {most}.",
                longest.players,
                minutes=longest.minutes.value,
                most=LONGEST_MINUTES,
            ),
            hint,
        )
    elif slowest.finished.high < 1 - TOO_OFTEN_UNFINISHED:
        yield game.place.warning(
            trn(
                "With {count} player, {share:.0%} of games have no winner after {most:,} turns.",
                "With {count} players, {share:.0%} of games have no winner after {most:,} turns.",
                slowest.players,
                share=1 - slowest.finished.value,
                most=TURN_LIMIT,
            ),
            hint,
        )


def _seat_warnings(game: Game, samples: list[_Sample]) -> Iterator[Problem]:
    unfair = [
        sample
        for sample in samples
        if sample.advantage.value >= UNFAIR and sample.advantage.low > SURELY_ABOVE
    ]
    if unfair:
        worst = max(unfair, key=lambda sample: sample.advantage.value)
        yield game.place.warning(
            trn(
                "The seats are unfair: with {count} player, seat {seat} wins {wins:.0%} of "
                "games, where its share is {share:.0%}.",
                "The seats are unfair: with {count} players, seat {seat} wins {wins:.0%} of "
                "games, where its share is {share:.0%}.",
                worst.players,
                seat=worst.best_seat + 1,
                wins=worst.advantage.value / worst.players,
                share=1 / worst.players,
            ),
            tr("A longer track evens the seats out. Balance shows the wins of each.").in_terminal(
                "A longer track evens the seats out. '{command}' shows the wins of each.",
                command=Command.of("balance"),
            ),
        )
