from collections import Counter
from random import Random

import pytest

from fairplay_print.engine.bots import BOTS
from fairplay_print.engine.events import CardShown
from fairplay_print.engine.view import FACE_DOWN, View
from fairplay_print.playtest.balance.study import contest
from fairplay_print.playtest.games.series import Series
from fairplay_print.playtest.games.simulation import simulate
from tests.decks import with_extras


def seat_bot(name, table, history=()):
    table.shown.extend(history)
    return BOTS[name](View(table.table, 0), Random(1).random)


def test_a_view_hides_the_tiles_in_the_pile_and_where_finish_is(scenario):
    table = scenario("S.WN.GX", "A1 B2")
    view = table.players[0].view
    table.race.track = (*table.race.track[:4], table.race.track[-1])
    assert view.race().track == (*table.race.track[:3], *[FACE_DOWN] * 4)


def test_a_view_shows_finish_once_it_is_laid(scenario):
    table = scenario("S..X", "A1 B3")
    assert table.players[0].view.race().track == table.race.track


def test_moves_tried_on_a_view_leave_the_game_alone(scenario):
    table = scenario("S......X", "A1 B2", hands=["move_1", "shortcut"])
    view = table.players[0].view
    view.race().place(0, 5)
    assert (table.race.positions, table.race.laid) == ([1, 2], 3)
    assert [card.id for card in view.hand] == ["move_1"]


def test_random_picks_evenly_and_refuels_at_the_first_chance(scenario):
    bot = seat_bot("random", scenario("S......X", "A0 B0 C0", hands=["move_1 move_2 move_3"]))
    offers = Counter(bot.offer([1, 2]) for _ in range(6000))
    assert len(offers) == 6
    assert all(900 < times < 1100 for times in offers.values())
    assert 2850 < sum(bot.accepts(1) for _ in range(6000)) < 3150
    assert bot.refuels(None) and bot.refuels(2)


def test_racer_gives_the_card_that_cannot_hurt_itself(scenario):
    table = scenario("S.G.....X", "A2 B1 C7", hands=["move_2 engine_trouble wrong_way_1"])
    assert seat_bot("racer", table).offer([1, 2]) == (1, 2)


def test_racer_favours_no_seat(scenario):
    bot = seat_bot("racer", scenario("S.......X", "A2 B2 C2", hands=["move_2"]))
    assert {bot.offer([1, 2]) for _ in range(30)} == {(0, 1), (0, 2)}


def test_racer_discards_the_card_that_is_worst_for_it(scenario):
    table = scenario("S.......X", "A5 B1", hands=["move_2 engine_trouble wrong_way_1"])
    assert seat_bot("racer", table).discard() == 1


@pytest.mark.parametrize(("habit", "accepts"), [("move_3", True), ("wrong_way_3", False)])
def test_bluffer_learns_what_an_opponent_gives(scenario, habit, accepts):
    table = scenario("SGGGGGGGGGGGGGX", "A5 B5")
    history = [CardShown(1, 0, table.cards[habit], accepted=True)] * 10
    bot = seat_bot("bluffer", table, history)
    assert 90 <= sum(bot.accepts(1) is accepts for _ in range(100)) < 100


@pytest.mark.parametrize(("always_accepts", "card"), [(True, 1), (False, 0)])
def test_bluffer_learns_how_an_opponent_answers(scenario, always_accepts, card):
    table = scenario("S.............X", "A5 B5", hands=["move_3 wrong_way_3"])
    history = [CardShown(0, 1, table.cards["move_1"], always_accepts)] * 10
    assert seat_bot("bluffer", table, history).offer([1]) == (card, 1)


@pytest.mark.parametrize(("name", "different_answers"), [("racer", 1), ("bluffer", 2)])
def test_only_bluffer_mixes_its_answers(scenario, name, different_answers):
    bot = seat_bot(name, scenario("S.............X", "A5 B5 C5", hands=["move_1 move_2"]))
    assert len({bot.accepts(1) for _ in range(30)}) == different_answers


@pytest.mark.parametrize(("name", "least"), [("racer", 0.40), ("bluffer", 0.42)])
def test_a_thinking_bot_beats_three_random_ones(game, name, least):
    result = simulate(game, games=600, bots=(name, "random"))
    assert result.wins[0] / result.games >= least


@pytest.mark.parametrize(("name", "yes"), [("accepter", {60}), ("refuser", {0}), ("coin", range(20, 41))])
def test_the_habits_give_as_bluffer_does_and_answer_as_they_are_named(scenario, name, yes):
    table = scenario("S.............X", "A5 B8 C2", hands=["move_1 move_2 wrong_way_2"])
    habit, bluffer = seat_bot(name, table), seat_bot("bluffer", table)
    assert [habit.offer([1, 2]) for _ in range(30)] == [bluffer.offer([1, 2]) for _ in range(30)]
    assert sum(habit.accepts(1) for _ in range(60)) in yes


@pytest.mark.parametrize(
    ("bot", "others", "least", "most"), [("coin", "bluffer", 0.18, 0.31), ("bluffer", "racer", 0.26, 0.42)]
)
def test_bluffer_is_hard_to_read_and_reads_a_racer(game, bot, others, least, most):
    series = Series.of(game, 4)
    assert least <= sum(contest(series, bot, others, number) for number in range(300)) / 300 <= most


def test_bluffer_decides_the_same_whatever_is_hidden_from_it(scenario):
    def decisions(track, their_hand):
        bot = seat_bot("bluffer", scenario(track, "A2 B3 C1", hands=["move_2 wrong_way_2", their_hand]))
        return [(bot.offer([1, 2]), bot.accepts(1)) for _ in range(40)]

    assert decisions("S...WNW..X", "move_3 shortcut") == decisions("S....G..WX", "puncture wrong_way_3")


@pytest.mark.parametrize(
    ("does", "cars", "choice"),
    [
        ("others back 3", "A5 B5 C5", 1),
        ("leader miss a turn", "A2 B7 C1", 1),
        ("leader miss a turn", "A7 B2 C1", 0),
        ("swap with leader", "A1 B9 C8", 1),
        ("everyone drive 3 if leading", "A1 B10 C2", 0),
    ],
)
def test_racer_keeps_the_card_that_does_it_most_good_through_all_cars(scenario, does, cars, choice):
    """`choice` is the card that it keeps: 0 for Move +1, and 1 for the invented one."""
    table = scenario("S..............X", cars, die=2, hands=["move_1 house"], does=does)
    assert seat_bot("racer", table).discard() == 1 - choice


def test_racer_gives_a_swap_to_the_car_far_ahead(scenario):
    table = scenario("S..............X", "A4 B1 C12", hands=["move_1 house"], does="swap with rival")
    assert seat_bot("racer", table).offer([1, 2]) == (1, 2)


def test_with_all_the_extras_racer_still_beats_three_random_bots(game):
    result = simulate(with_extras(game), games=200, bots=("racer", "random"), jobs=1)
    assert result.wins[0] / result.games >= 0.38
