import json
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest

from fairplay_print.base.problem import ProblemError
from fairplay_print.playtest.balance.comparison import affordable_games, compare
from fairplay_print.playtest.balance.findings import find_differences
from fairplay_print.playtest.games.simulation import simulate
from tests.commands import replace_in, run
from tests.conftest import STANDARD


def figures(game, **options):
    return compare(game, game, **{"games": 200, "players": 4, **options}).pairings[0].deck


def test_an_unchanged_deck_has_no_findings_with_any_number_of_players(game):
    comparison = compare(game, game, games=40)
    assert [pairing.players for pairing in comparison.pairings] == [3, 4, 5, 6]
    assert (comparison.findings, comparison.changes) == ((), {})


def test_luck_alone_makes_no_findings(game):
    samples = [figures(game, games=100, seed=seed) for seed in range(6)]
    assert samples[0] != samples[1]
    assert [finding for one, other in pairwise(samples) for finding in find_differences(4, one, other)] == []


@pytest.mark.parametrize(("piece", "count", "minutes"), [("shortcut", 9, 32), ("wrong_way_3", 12, 45)])
def test_the_reference_changes_are_found(game, piece, count, minutes):
    comparison = compare(game.with_counts({piece: count}), game, games=1000, players=4, jobs=1)
    length = comparison.findings[0]
    assert (length.kind, length.players) == ("length", 4)
    assert (length.before, length.after) == pytest.approx((39, minutes), abs=1.5)
    assert comparison.changes == {piece: (game.counts[piece], count)}


def test_a_difference_too_small_to_feel_is_not_a_finding(game):
    before = figures(game)
    exact = replace(before.minutes.median, low=before.minutes.median.value, high=before.minutes.median.value)

    def kinds(factor):
        old, new = (
            replace(before, minutes=replace(before.minutes, median=m)) for m in (exact, exact.times(factor))
        )
        return [finding.kind for finding in find_differences(4, old, new)]

    assert (kinds(1.03), kinds(1.07)) == ([], ["length"])


def test_findings_name_their_card_or_seat(game):
    deck = game.with_counts({"garage": 1, "puncture": 0})
    found = {(one.kind, one.card): one for one in compare(deck, game, games=300, players=4).findings}
    assert found["card_worth", "engine_trouble"].after < found["card_worth", "engine_trouble"].before < 0
    assert found["lost_turns", None].after == 0
    sprint = replace(game, die=(60,) * 6)
    seats = {one.seat for one in compare(sprint, game, games=300, players=4).findings if one.kind == "seat"}
    assert 0 in seats


def test_the_figures_are_those_of_the_logged_games(game):
    log = BytesIO()
    simulate(game, games=200, log=log)
    records = [json.loads(line) for line in log.getvalue().splitlines()]
    turns = lost = blocked = changes = 0
    halfway_wins, shortcuts = [], []
    for record in records:
        leaders, before = [None], record["start"]
        for turn in record["turns"]:
            player, offer, after = turn["player"], turn["offer"], turn["after"]["positions"]
            turns += 1
            lost += before["punctured"][player]
            if turn["roll"] and not turn["refuelled"] and turn["drove_to"] < len(record["track"]):
                blocked += turn["drove_to"] - before["positions"][player] < turn["roll"]
            if offer and offer["card"] == "shortcut":
                to = offer["to"]
                shortcuts.append(
                    after[to] - before["positions"][to]
                    if offer["accepted"]
                    else after[player] - turn["drove_to"]
                )
            leaders.append(after.index(max(after)) if after.count(max(after)) == 1 else leaders[-1])
            before = turn["after"]
        changes += sum(old is not None and old != new for old, new in pairwise(leaders))
        halfway_wins.append(leaders[len(leaders) // 2] == record["winner"])

    seen = figures(game)
    assert sum(length * games for length, games in seen.histogram.items()) == turns
    assert seen.minutes.mean.value == pytest.approx(game.minutes(turns / 200))
    assert (seen.lost_turns.value, seen.blocked_turns.value) == pytest.approx((lost / turns, blocked / turns))
    assert seen.lead_changes.value == pytest.approx(changes / 200)
    assert seen.halfway_leader_wins.value == pytest.approx(sum(halfway_wins) / 200)
    assert seen.card_worth["shortcut"].value == pytest.approx(sum(shortcuts) / len(shortcuts))


def test_on_an_open_road_cards_are_worth_what_they_say(game):
    worth = figures(game.with_counts({"narrow_road": 0, "roadworks": 0, "road": 60})).card_worth
    assert worth["move_2"].value == pytest.approx(2, abs=0.05)
    assert worth["wrong_way_1"].value == pytest.approx(-1, abs=0.05)
    assert worth["puncture"].value == pytest.approx(-10 / 6, abs=0.1)
    assert -1 < worth["out_of_fuel"].value < 0


def test_every_figure_in_the_json_has_an_interval(game):
    data = json.loads(json.dumps(compare(game, game, games=60, players=3).as_json(), allow_nan=False))
    deck = data["pairings"][0]["deck"]
    assert sum(bar["games"] for bar in deck.pop("histogram")) == 60
    groups = [deck.pop(name).values() for name in ("turns", "minutes", "card_worth")]
    estimates = [*deck.pop("wins"), *deck.values(), *(figure for group in groups for figure in group)]
    assert len(estimates) == 29
    assert all(one["low"] <= one["value"] <= one["high"] and one["low"] < one["high"] for one in estimates)


def test_a_single_game_is_no_evidence(game):
    assert compare(game.with_counts({"road": 3000}), game, games=1, players=3).findings == ()


def test_a_smaller_table_takes_the_first_bots(game):
    comparison = compare(game, game, games=1, bots=("racer", "random", "random", "bluffer"), players=[3, 5])
    assert [pairing.bots[-2:] for pairing in comparison.pairings] == [("random",) * 2, ("bluffer",) * 2]


def test_slow_games_get_a_smaller_default(game):
    endless = game.with_counts({"road": 3000})
    assert affordable_games(endless, game, [3, 6], ["random"]) < affordable_games(
        game, game, [3, 6], ["random"]
    )


def test_decks_for_different_tables_cannot_be_compared(game):
    with pytest.raises(ProblemError, match="no number of players"):
        compare(replace(game, min_players=2, max_players=2), game)


def test_blanks_are_said_to_be_blanks_and_give_no_finding_on_the_length(folder):
    with (folder / "content/cards.yaml").open("a", encoding="utf-8") as cards:
        cards.write("song: {does: nothing, text: Sing a song., count: 150}\n")
    call = (
        "balance",
        "--project",
        folder,
        "--against",
        STANDARD,
        "--games",
        120,
        "--players",
        4,
        "--jobs",
        1,
    )
    said = run(*call).stdout
    assert "played as blanks: Song. The length of a game is then no guide." in said
    assert "Games get" not in said
    replace_in(folder, "content/cards.yaml", "does: nothing", "does: refuel")
    assert "Games get" in run(*call).stdout
