"""Cards that stay, and cards that ask. A is you and B the rival."""

from dataclasses import replace
from random import Random

import pytest

from fairplay_print.engine.bots import BOTS
from fairplay_print.engine.bots.match import decide
from fairplay_print.engine.components import Components
from fairplay_print.engine.decisions import ACCEPT, ALLOW, BLOCK, MISS, REFUEL, REFUSE, ROLL, Choice
from fairplay_print.engine.events import CardShown, Rolled
from fairplay_print.engine.race import Lasting
from fairplay_print.engine.records.recording import record_game
from fairplay_print.engine.view import View
from fairplay_print.playtest.games.simulation import simulate
from fairplay_print.project.model import Card
from tests.decks import MORE_EXTRAS, steps, with_extras
from tests.engine.test_steps import outcome

LIMIT = "roll at most 1 until garage"


def card(does):
    return Card(does, 1, steps(does))


def keeping(table, *kept, seat=0):
    table.table.components = replace(table.components, changes_rolls=True, has_shields=True)
    table.race.in_front[seat] += tuple(Lasting(card(does).staying_step.action, card(does)) for does in kept)
    return table


def kept(table, seat=0):
    return [each.id for each in table.race.cards_in_front(seat)]


def shown(table, does, giver=1, to=0, answer=ACCEPT):
    """The giver, whose car has already moved, gives this card."""
    table = table.table
    table.hands[giver].append(card(does))
    table.decision, table.seat, table.player, table.receivers = "give", giver, giver, [to]
    table.choose(Choice("give", len(table.hands[giver]) - 1, to))
    table.choose(answer)
    return table


@pytest.mark.parametrize(
    ("track", "cars", "in_front", "die", "result", "stays"),
    [
        ("S..G...X", "A0 B0", [LIMIT], 3, "A1 B0", True),
        ("S..G...X", "A2 B0", [LIMIT], 3, "A3 B0", False),
        ("S..G...X", "A3 B0", [LIMIT], 3, "A4 B0", True),
        ("S.G....X", "A0 B0", ["roll +1 until garage"], 3, "A4 B0", False),
        ("S......X", "A0 B0", ["roll -2 once"], 1, "A1 B0", False),
        ("S.N....X", "A1 B2", ["roll +2 once"], 1, "A1 B2", False),
        ("S.W....X", "A0 B0", ["roll +2 once"], 3, "A2 B0", False),
        ("S......X", "A0 B0", ["roll +2 once", "roll at most 2 once"], 1, "A2 B0", False),
        (
            "S......X",
            "A0 B0",
            ["roll at most 3 once", "roll at most 2 once", "roll +3 once"],
            3,
            "A2 B0",
            False,
        ),
        ("S......X", "A0 B0", ["roll -3 once", "roll +4 once"], 1, "A2 B0", False),
        ("S.WG...X", "A0 B0", ["roll +1 until garage"], 3, "A2 B0", True),
        ("S......X", "A5 B0", ["roll +2 once"], 1, "A wins", False),
    ],
)
def test_cards_in_front_change_the_roll(scenario, track, cars, in_front, die, result, stays):
    table = keeping(scenario(track, cars, die=die), *in_front)
    table.choose(ROLL)
    assert (outcome(table.race), kept(table)) == (result, in_front * stays)
    # What is discarded may have been drawn again at once.
    assert sorted(each.id for each in (*table.discards, *table.draw_pile, *table.hands[0])) == sorted(
        in_front * (not stays)
    )


@pytest.mark.parametrize("does", ["drive 3", "drive roll"])
def test_they_change_no_move_or_roll_of_a_step(scenario, does):
    table = shown(keeping(scenario("S.G....X", "A0 B0", die=3), LIMIT), does)
    assert (outcome(table.race), kept(table)) == ("A3 B0", [LIMIT])


def test_a_stop_for_fuel_ends_only_the_cards_that_the_roll_has_used_up(scenario):
    table = keeping(scenario("SF.G...X", "A0 B0", die=3, dry=1), "roll +1 once", "roll +1 until garage")
    table.choose(ROLL)
    assert table.tiles_left == 4
    table.choose(REFUEL)
    assert kept(table) == ["roll +1 until garage"]


@pytest.mark.parametrize(
    ("does", "answer", "result", "stays"),
    [("everyone back 1", BLOCK, "A4 B2", False), ("back 1", ALLOW, "A3 B2", True)],
)
def test_a_shield_may_stop_a_card(scenario, does, answer, result, stays):
    table = shown(keeping(scenario("S......X", "A4 B2"), "shield"), does)
    assert (table.decision, table.seat, outcome(table.race)) == ("shield", 0, "A4 B2")
    table.choose(answer)
    assert (outcome(table.race), kept(table)) == (result, ["shield"] * stays)
    assert len(table.discards) == 2 - stays


def test_a_shield_stops_ones_own_refused_card_and_one_that_would_stay(scenario):
    table = shown(keeping(scenario("S......X", "A4 B2"), "shield", "shield"), "puncture", 0, 1, REFUSE)
    table.choose(BLOCK)
    assert (kept(table), [each.id for each in table.discards]) == (["shield"], ["shield", "puncture"])


def test_a_shield_does_nothing_against_a_tile_or_someone_elses_card(scenario):
    table = keeping(scenario("S..T...X", "A1 B2", die=2, tile="back 1"), "shield")
    table.choose(ROLL)
    shown(table, "everyone back 1", 0, 1)
    assert (outcome(table.race), kept(table)) == ("A1 B1", ["shield"])


def test_one_pick_serves_the_whole_card(scenario):
    table = shown(scenario("S......X", "A4 B2 C6"), "chosen back 1; swap with chosen")
    assert table.choices() == [Choice("car", to=1), Choice("car", to=2)]
    table.choose(Choice("car", to=2))
    assert outcome(table.race) == "A5 B2 C4"


def test_with_two_players_nobody_is_asked_which_car(scenario):
    assert outcome(shown(scenario("S......X", "A4 B2"), "chosen back 1").race) == "A4 B1"


@pytest.mark.parametrize(("option", "asked", "result"), [(0, [], "A6 B2 C6"), (1, ["car"], "A4 B2 C4")])
def test_the_shield_comes_first_then_the_choice_and_then_the_car(scenario, option, asked, result):
    table = shown(keeping(scenario("S......X", "A4 B2 C6"), "shield"), "drive 2 or chosen back 2")
    answers, decisions = {"shield": ALLOW, "option": Choice("option", option), "car": Choice("car", to=2)}, []
    while table.decision in answers:
        decisions.append(table.decision)
        assert table.seat == 0
        table.choose(answers[table.decision])
    assert (decisions, outcome(table.race)) == (["shield", "option", *asked], result)


@pytest.mark.parametrize(
    ("cars", "does", "result"),
    [
        ("A1 B2 C3", "everyone drive 2 if right behind a car", "A3 B4 C3"),
        ("A1 B1 C3", "everyone back 1 unless alone", "A0 B0 C3"),
    ],
)
def test_the_conditions_on_neighbours(scenario, cars, does, result):
    assert outcome(shown(scenario("S......X", cars), does).race) == result


def players_of_the_next_turns(table, turns):
    return [table.play_turn()[0].seat for _ in range(turns)]


def test_after_an_extra_turn_play_goes_on_where_it_left_off(scenario):
    table = scenario("S" + "." * 20 + "X", "A0 B0 C0")
    shown(table, "play again", 0, 2)
    table.discards.clear()
    assert players_of_the_next_turns(table, 4) == [2, 1, 2, 0]


def test_an_extra_turn_grants_no_other(scenario):
    table = scenario("S" + "." * 20 + "X", "A0 B0 C0")
    shown(table, "play again; play again", 0, 2)
    shown(table, "play again", 2, 0)
    assert (table.player, table.is_extra_turn) == (1, False)


def test_an_extra_turn_is_the_one_that_is_missed(scenario):
    table = scenario("S......X", "A0 B0 C0")
    shown(table, "miss a turn; play again", 0, 2)
    table.discards.clear()
    table.choose(MISS)
    assert [isinstance(table.play_turn()[0], Rolled) for _ in range(2)] == [True, True]


def test_a_hand_may_grow_and_then_refuelling_draws_nothing(scenario):
    table = scenario("S......X", "A0 B0", hands=["move_1 move_1"], pile=["move_2"] * 9, dry=1)
    shown(table, "everyone draw 3; refuel")
    assert (list(map(len, table.hands)), kept(table)) == ([5, 3], [])


@pytest.mark.parametrize(("hand", "held"), [("move_1 move_2", [1, 1]), ("", [0, 0])])
def test_a_card_is_taken_if_there_is_one(scenario, hand, held):
    table = shown(scenario("S......X", "A0 B0", hands=["", hand]), "take a card from rival")
    assert list(map(len, table.hands)) == held
    assert sorted(each.id for cards in table.hands for each in cards) == hand.split()


def test_any_card_of_the_hand_may_be_the_one_taken(scenario):
    taken = set()
    for seed in range(12):
        table = scenario("S......X", "A0 B0", hands=["", "move_1 move_2 move_3"])
        table.table._random = Random(seed)
        taken.add(shown(table, "take a card from rival").hands[0][0].id)
    assert len(taken) == 3


@pytest.mark.parametrize(("cars", "laid"), [("A1 B0", 5), ("A5 B0", 8), ("A7 B0", 8)])
def test_turning_tiles_over_stops_at_finish(scenario, cars, laid):
    assert shown(scenario("S......X", cars), "turn over 3 tiles").race.laid == laid


@pytest.mark.parametrize("bot", ["racer", "bluffer"])
@pytest.mark.parametrize(
    ("cars", "in_front", "does", "choice"),
    [
        ("A4 B2 C6", ["shield"], "back 3", BLOCK),
        ("A4 B2 C6", ["shield"], "drive 1", ALLOW),
        ("A4 B2 C6", ["shield"], "back 1", ALLOW),
        ("A4 B2 C6", ["shield"], LIMIT, BLOCK),
        ("A4 B2 C6", ["shield"], "roll +2 once", ALLOW),
        ("A4 B2 C6", ["shield"], "back 3 or drive 1", ALLOW),
        ("A4 B2 C6", [], "chosen back 2", Choice("car", to=2)),
        ("A4 B6 C2", [], "chosen drive 1", Choice("car", to=2)),
        ("A6 B2 C4", [], "drive 2 or leader back 2", Choice("option", 0)),
        ("A1 B2 C6", [], "drive 1 or swap with chosen", Choice("option", 1)),
        ("A1 B2 C6", [], "draw 1 or play again", Choice("option", 1)),
    ],
)
def test_the_bots_decide_sensibly(scenario, bot, cars, in_front, does, choice):
    table = shown(keeping(scenario("S" + "." * 20 + "X", cars), *in_front), does)
    table.components = replace(table.components, die=(1, 1, 1, 2, 2, 3))
    assert decide(BOTS[bot](View(table, 0), Random(1).random), table) == choice


def test_the_random_bot_decides_by_lot():
    bot, offer = BOTS["random"](None, Random(1).random), CardShown(1, 0, card("shield"), True)
    answers = [(bot.blocks(offer), bot.option(offer), bot.car(offer, None, [1, 3])) for _ in range(2000)]
    assert [sum(each) / 2000 for each in zip(*answers, strict=True)] == pytest.approx([0.5, 0.5, 2], abs=0.07)


def test_a_record_has_what_is_kept_the_extra_turns_and_each_decision(game):
    components, seen = Components.of(with_extras(game, MORE_EXTRAS)), set()
    for seed in range(12):
        record = record_game(components, ["random"] * 4, seed)
        before, granted = record["start"], None
        for turn in record["turns"]:
            offer, after = turn["offer"] or {}, turn["after"]
            victim = offer.get("to") if offer.get("accepted") else turn["player"]
            acts = offer and not offer.get("blocked")
            assert turn.get("extra", False) == (granted is not None)
            assert granted in (None, turn["player"])
            assert turn["roll"] in (None, *game.die)
            assert ("blocked" in offer) == bool(offer and "spare_wheel" in before["kept"][victim])
            assert ("option" in offer) == bool(acts and offer["card"] == "crossroads")
            assert ("chosen" in offer) == bool(acts and offer["card"] == "false_signpost")
            assert offer.get("chosen") != victim
            if acts and offer["card"] in MORE_EXTRAS[:3]:
                assert after["kept"][victim][-1] == offer["card"]
            granted = victim if acts and offer["card"] == "second_wind" and "extra" not in turn else None
            before, seen = after, seen | {*offer, *turn}
    assert {"blocked", "option", "chosen", "extra"} <= seen


def test_with_the_eight_four_random_bots_take_62_turns(game):
    mean = simulate(with_extras(game, MORE_EXTRAS), games=3000, jobs=1).turns.mean
    assert mean == pytest.approx(62.5, abs=1)
