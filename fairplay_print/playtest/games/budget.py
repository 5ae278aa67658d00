"""Bounding a search by work done, not by the clock, so that every machine finds the same."""

from collections.abc import Iterable, Iterator
from statistics import fmean

from ...engine.components import Components
from ...engine.table import Table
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
    longest_move = min(
        max(*components.die, *(card.steps for card in components.kinds), 0), len(components.road)
    )
    return setting_up + turns * max(1, longest_move / 12)


def tables_within(
    series: Series, seeds: Iterable[int], budget: float, at_least: int = 1
) -> Iterator[tuple[int, Table]]:
    """Each seed with its table, for the caller to play, until the budget is spent."""
    per_game = cost_of_game(series.components, series.players, 0)
    per_turn = cost_of_game(series.components, series.players, 1) - per_game
    for games, seed in enumerate(seeds, 1):
        table = series.table_of_seed(seed)
        yield seed, table
        budget -= per_game + per_turn * table.turns_played
        if budget <= 0 and games >= at_least:
            return


def typical_cost(series: Series) -> float:
    """The work in one game of the series, judged from its first few."""
    turns = []
    for _, table in tables_within(series, map(series.seed_of, range(TRIAL_GAMES)), TRIAL_BUDGET):
        table.play_to_the_end()
        turns.append(table.turns_played)
    thinking = 1 + COST_OF_THOUGHT * fmean(name != "random" for name in series.bots)
    return cost_of_game(series.components, series.players, fmean(turns) * thinking)
