"""Invented cards and tiles in play. A is you and B the rival."""

import pytest

from fairplay_print.engine.events import Rolled
from fairplay_print.playtest.games.simulation import simulate
from tests.decks import FIRST_EXTRAS, with_extras


def in_front(table):
    return [[lasting.action for lasting in each] for each in table.race.in_front]


def outcome(race):
    if race.winner is not None:
        return f"{'ABCD'[race.winner]} wins"
    return " ".join(f"{car}{position}" for car, position in zip("ABCD", race.positions, strict=False))


@pytest.mark.parametrize(
    ("track", "cars", "does", "result"),
    [
        ("S......X", "A2 B5 C0", "everyone back 1 unless last", "A1 B4 C0"),
        ("S......X", "A1 B0 C0", "everyone back 1 unless last; drive 2 if last", "A0 B0 C0"),
        ("S..N...X", "A2 B3", "everyone drive 1", "A3 B4"),
        ("S..N...X", "A2 B2", "everyone drive 1", "A3 B2"),
        ("S..N...X", "A4 B3", "everyone back 1", "A3 B2"),
        ("S......X", "A6 B7 C7", "everyone drive 2", "B wins"),
        ("S.WN...X", "A0 B3", "jump 3", "A2 B3"),
        ("S.WN...X", "A0 B3", "jump 4", "A4 B3"),
        ("S..N...X", "A1 B3", "swap with rival", "A3 B1"),
        ("S......X", "A1 B6 C4 D4", "swap with next", "A4 B6 C1 D4"),
        ("S......X", "A5 B5 C1", "swap with leader", "A5 B5 C1"),
        ("S......X", "A2 B3", "drive past next unless leading; drive 3 if leading", "A4 B3"),
        ("S.F..G.X", "A1 B6 C6", "leader back to fuel", "A1 B2 C2"),
        ("S......X", "A2 B4", "drive 3 if accepted; rival back 2 if refused", "A5 B4"),
        ("S......X", "A5 B1 C1", "swap with last", "A1 B5 C1"),
        ("S......X", "A5 B1", "swap with next; drive past next; jump past leader", "A5 B1"),
        ("S......X", "A3 B1 C2", "others drive past next", "A3 B4 C4"),
        ("S......X", "A1 B2", "jump 99; rival drive 99", "A wins"),
        ("S.G....X", "A2 B3 C0", "everyone drive 1 if on garage", "A3 B3 C1"),
        ("S.G....X", "A2 B3 C0", "everyone drive 1 unless on start", "A3 B4 C0"),
        ("S......X", "A4 B3", "back to narrow", "A0 B3"),
    ],
)
def test_a_card_moves_the_cars(scenario, track, cars, does, result):
    assert outcome(scenario(track, cars, does=does).after("house")) == result


def test_a_refused_card_falls_on_its_giver_and_the_rival_is_who_refused_it(scenario):
    does = "drive 3 if accepted; rival back 2 if refused"
    table = scenario("S......X", "A1 B4", does=does, hands=["house"], accept=False)
    table.turn()
    assert outcome(table.race) == "A2 B2"


def test_the_first_car_beyond_finish_ends_it_all(scenario):
    assert scenario("S......X", "A6 B7 C7", does="everyone drive 2").after("house").positions == [6, 8, 7]


@pytest.mark.parametrize(
    ("track", "cars", "die", "does", "result"),
    [
        ("S..T...X", "A1 B0", 2, "back 2", "A1 B0"),
        ("S..T...X", "A1 B0", 3, "back 2", "A4 B0"),
        ("S.T.T..X", "A0 B0", 2, "drive 2", "A4 B0"),
        ("S.TN...X", "A0 B3", 3, "back 2", "A0 B3"),
        ("S.TN...X", "A2 B3", 1, "back 2", "A2 B3"),
        ("S.....TX", "A4 B0", 2, "drive 2", "A wins"),
    ],
)
def test_a_tile_acts_where_a_roll_ends(scenario, track, cars, die, does, result):
    table = scenario(track, cars, die=die, tile=does)
    table.turn()
    assert outcome(table.race) == result


def test_a_card_wakes_no_tile(scenario):
    table = scenario("S..T...X", "A0 B1", tile="back 2", hands=["move_2"])
    table.turn()
    assert outcome(table.race) == "A1 B3"


@pytest.mark.parametrize(("stop_with", "result"), [([0], "A2 B0"), ([], "A0 B0")])
def test_a_tile_does_not_act_on_a_player_who_refuels_there(scenario, stop_with, result):
    table = scenario("S.t....X", "A1 B0", tile="back 2", dry=1, stop_with=stop_with)
    table.turn()
    assert outcome(table.race) == result


def test_a_tipped_car_finishes_its_turn_takes_cards_and_misses_one_turn(scenario):
    table = scenario("ST.....X", "A0 B0", tile="miss a turn; miss a turn", hands=["move_3", "move_2"])
    assert table.turn().offer
    assert table.turn().offer["to"] == 0
    assert (outcome(table.race), in_front(table)) == ("A3 B4", [["miss a turn"], []])
    assert (table.turn().roll, in_front(table)) == (None, [[], []])
    table.turn()
    assert table.turn().roll == 1


def test_one_lost_turn_ends_both_a_puncture_and_a_tipped_car(scenario):
    table = scenario("S......X", "A0 B0", does="puncture; miss a turn", hands=["house"])
    table.turn()
    assert (sorted(in_front(table)[1]), table.discards) == (["miss a turn", "puncture"], [])
    assert table.turn().roll is None
    assert (in_front(table)[1], len(table.discards)) == ([], 1)


def test_a_card_whose_puncture_does_not_act_is_discarded(scenario):
    table = scenario("S......X", "A3 B0", does="puncture if leading", hands=["house"])
    table.turn()
    assert (in_front(table)[1], [card.id for card in table.discards]) == ([], ["house"])


def test_refuelling_by_a_tile_works_anywhere_and_ends_no_turn(scenario):
    table = scenario("S.T....X", "A1 B0", tile="refuel", dry=2, hands=["move_1"], pile=["move_2"] * 5)
    turn = table.turn()
    assert (table.race.in_front[0], len(table.hands[0]), turn.refuelled) == ((), 3, False)
    assert turn.offer


def test_the_steps_go_on_after_the_discard_that_running_out_of_fuel_costs(scenario):
    table = scenario("S......X", "A0 B0", does="run out of fuel; drive 3", hands=["house", "move_1 move_2"])
    table.turn()
    assert (outcome(table.race), len(table.hands[1]), table.race.cards_in_front(1)[0].id) == (
        "A1 B3",
        1,
        "house",
    )


def test_each_car_rolls_for_itself(scenario):
    table = scenario("S......X", "A0 B2 C4", does="everyone drive roll", hands=["house"])
    rolls = [event.seat for event in table.play_turn() if isinstance(event, Rolled) and event.cause]
    assert rolls == [2, 1, 0]


def test_with_the_first_ten_extras_four_random_bots_take_81_turns(game):
    assert simulate(with_extras(game, FIRST_EXTRAS), games=3000, jobs=1).turns.mean == pytest.approx(
        81.2, abs=1
    )
