from dataclasses import replace

import pytest

from fairplay_print.playtest.composition import check_deck
from fairplay_print.playtest.games.simulation import simulate
from fairplay_print.playtest.tuning.tuner import tune
from fairplay_print.project.problem import ProblemError


@pytest.fixture
def small(game):
    """Has no piece to spare and plays in few turns, so that a search must print, and is quick."""
    counts = {piece.id: 0 for piece in game.cards + game.tiles}
    counts |= {"start": 1, "finish": 1, "road": 1, "bend": 1, "move_1": 7}
    return replace(game.with_counts(counts), min_players=2, max_players=2)


def median_minutes(game, players):
    return game.minutes(simulate(game, games=1500, players=players, seed=99).turns.median)


@pytest.mark.parametrize("minutes", [25, 55])
def test_the_reference_targets_are_reached_without_printing(game, minutes):
    tuning = tune(game, minutes=minutes, players=4)
    tuned = game.with_counts(tuning.counts)
    assert tuning.reached
    assert median_minutes(tuned, 4) == pytest.approx(minutes, rel=0.05)
    assert (tuning.to_print, tuning.card_sheets, tuning.tile_sheets) == ({}, 0, 0)
    assert sum(tuning.to_remove.values()) <= 16
    assert min(tuned.counts.values()) == 1
    assert check_deck(tuned) == []


def test_a_deck_that_is_on_target_is_left_alone(small):
    tuning = tune(small, minutes=median_minutes(small.with_counts({"road": 21}), 2), players=2)
    again = tune(small.with_counts(tuning.counts), minutes=tuning.target, players=2)
    assert (again.reached, again.changes) == (True, {})


@pytest.mark.parametrize("tiles_per_sheet", [12, 8])
def test_what_must_be_printed_fills_whole_sheets(small, tiles_per_sheet):
    minutes = median_minutes(small.with_counts({"road": 25}), 2)
    tuning = tune(small, minutes=minutes, players=2, per_sheet=(9, tiles_per_sheet))
    assert tuning.reached
    assert tuning.to_print == {"road": 12, "bend": 12}
    assert (tuning.card_sheets, tuning.tile_sheets) == (0, 24 // tiles_per_sheet)


def test_a_track_too_long_to_finish_can_be_tuned(small):
    tuning = tune(small.with_counts({"road": 2501}), minutes=8, players=2)
    assert tuning.reached
    assert tuning.to_print == {}


def test_a_target_out_of_reach_is_reported(small):
    tuning = tune(small, minutes=0.1, players=2)
    assert not tuning.reached
    assert tuning.minutes.value > 0.1
    assert tuning.to_print == {}


@pytest.mark.parametrize("minutes", [0, -5, float("nan"), float("inf")])
def test_an_impossible_time_is_refused(game, minutes):
    with pytest.raises(ProblemError, match="cannot last"):
        tune(game, minutes=minutes)
