"""Bounding a search by work done, not by the clock, so that every machine finds the same."""

from collections.abc import Iterable, Iterator
from statistics import fmean

from ...base.platform.jobs import give_way
from ...engine.bots.match import Match
from ...engine.components import Components
from ...project.steps.model import Steps, Who
from .series import Series

TRIAL_GAMES = 20
TRIAL_BUDGET = 2_000
# A bot that weighs its cards takes as long over a turn as this many random ones.
COST_OF_THOUGHT = 12


def cost_of_game(components: Components, players: int, turns: float) -> float:
    """The work in a game, counted in the turns of an ordinary one. Large decks and long moves cost more."""
    setting_up = (
        4 + len(components.road) / 25 + len(components.cards) / 500 + players * components.hand_size / 8
    )
    longest_move = min(max(*components.die, _work_of_steps(components, players)), len(components.road))
    return setting_up + turns * max(1, longest_move / 12)


def matches_within(
    series: Series, seeds: Iterable[int], budget: float, at_least: int = 1
) -> Iterator[tuple[int, Match]]:
    """Each seed with its match, for the caller to play, until the budget is spent."""
    per_game = cost_of_game(series.components, series.players, 0)
    per_turn = cost_of_game(series.components, series.players, 1) - per_game
    for games, seed in enumerate(seeds, 1):
        give_way()
        match = series.match_of_seed(seed)
        yield seed, match
        budget -= per_game + per_turn * match.table.turns_played
        if budget <= 0 and games >= at_least:
            return


def typical_cost(series: Series) -> float:
    """The work in one game of the series, judged from its first few."""
    turns = []
    for _, match in matches_within(series, map(series.seed_of, range(TRIAL_GAMES)), TRIAL_BUDGET):
        match.play_to_the_end()
        turns.append(match.table.turns_played)
    thinking = 1 + COST_OF_THOUGHT * fmean(name != "random" for name in series.bots)
    return cost_of_game(series.components, series.players, fmean(turns) * thinking)


def _work_of_steps(components: Components, players: int) -> int:
    """In tiles driven, for the card or tile that takes the most."""

    def work(steps: Steps) -> int:
        cars = (1 if step.who in (Who.YOU, Who.RIVAL, Who.CHOSEN) else players for step in steps)
        return sum((step.distance or 0) * count for step, count in zip(steps, cars, strict=True))

    return max(map(work, components.designs), default=0)
