import json
import re
import shutil

import pytest
from click.testing import CliRunner

from fairplay_print.cli import program
from fairplay_print.playtest.games.simulation import simulate
from fairplay_print.project.files.folder import BUILT_IN
from fairplay_print.project.loading import load
from tests.pdfs import text_of

QUICK_BALANCE = "balance --games 40 --players 4"


@pytest.fixture
def run(in_folder):
    """Runs a command line in the project, and checks its exit code."""

    def invoke(line, code=0, stdin=None):
        result = CliRunner().invoke(program, line, input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["simulate", "replay", "balance", "tune"])
def test_help_has_examples(run, name):
    assert f"  fairplay-print {name} " in run(f"{name} --help").stdout.split("Examples:")[1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate --games 0", "--games"),
        ("simulate --players 1", "from 2 to 6"),
        ("simulate --players 7", "from 2 to 6"),
        ("simulate --seed -1", "--seed"),
        ("simulate --jobs 0", "--jobs"),
        ("simulate --bots racr", "Did you mean 'racer'"),
        ("simulate --players 2 --bots racer,racer,racer", "3 bots for 2 players"),
        ("simulate --log content", "is a directory"),
        ("simulate --log - --json", "cannot share"),
        ("replay missing.jsonl", "does not exist"),
        ("balance --players 3 --players 9", "from 2 to 6"),
        ("balance --players 1 --players 3", "from 2 to 6"),
        ("tune", "--minutes"),
        ("tune --minutes 0", "above 0"),
        ("tune --minutes nan", "above 0"),
    ],
)
def test_a_wrong_call_exits_with_2(run, line, words):
    assert words in run(line, code=2).stderr


@pytest.mark.parametrize("command", ["simulate", "balance", "tune --minutes 30"])
def test_a_deck_that_cannot_be_played_exits_with_1(run, command):
    assert re.search(
        r"tiles.yaml:\d+: error: There is no Start", run(f"{command} --set start=0", code=1).stderr
    )


def test_simulate_passes_its_options_on(run, game):
    result = run("simulate --games 20 --players 3 --seed 5 --bots racer,random --set shortcut=9 --json")
    deck = game.with_counts({"shortcut": 9})
    expected = simulate(deck, games=20, players=3, seed=5, bots=("racer", "random"))
    assert json.loads(result.stdout) == expected.as_json()
    assert result.stderr == ""


@pytest.mark.quick
def test_simulate_tells_turns_minutes_and_wins(run, game):
    output, expected = run("simulate --games 30").stdout, simulate(game, games=30)
    median = expected.turns.median
    assert re.search(rf"Median +{median:.1f} turns +{game.minutes(median):.0f} minutes", output)
    assert re.search(rf"Seat 4 \(random\) .* {expected.wins[3]} games", output)


def test_a_refused_simulation_leaves_an_earlier_log_whole(run, folder):
    run("simulate --games 2 --log games.jsonl")
    before = contents(folder)
    run("simulate --set finish=0 --log games.jsonl", code=1)
    assert contents(folder) == before


def test_replay_tells_the_chosen_game_with_the_names_of_its_pieces(run, folder):
    run("simulate --games 3 --log games.jsonl")
    record = json.loads((folder / "games.jsonl").read_text().splitlines()[1])
    story = run("replay games.jsonl --game 2").stdout
    assert f"Player {record['winner'] + 1} wins after {len(record['turns'])} turns." in story
    assert "Move +2" in story and "move_2" not in story
    assert "game 1 of 3" in run("replay games.jsonl").stderr
    assert "only 3 games" in run("replay games.jsonl --game 4", code=2).stderr


def test_a_log_can_be_piped_to_replay(run):
    log = run("simulate --games 1 --seed 8 --log -").stdout_bytes
    assert "with seed 8." in run("replay -", stdin=log).stdout


def test_replay_refuses_a_damaged_log_with_its_line(run, folder):
    (folder / "bad.jsonl").write_text('\n{"format": 1,')
    assert run("replay bad.jsonl", code=1).stderr.startswith("bad.jsonl:2: error:")


def test_balance_gives_sentences_then_a_table(run):
    output = run("balance --set shortcut=12 --games 400 --players 3 --players 4").stdout
    assert "the project without --set: shortcut 3 → 12" in output and "random bots" in output
    sentence = re.search(
        r"Games get shorter: .* from (\d+) to (\d+) with 3 players and from .* with 4\.", output
    )
    assert int(sentence[1]) > int(sentence[2])
    assert re.search(r"Minutes, median .*\(.* to .*\) +\*", output[sentence.end() :])
    assert "Shortcut, in tiles" in output


def test_balance_pdf_charts_the_figures_of_the_json(run, folder):
    result = json.loads(run("balance --set shortcut=12 --games 400 --players 4 --json").stdout)
    before, after = (
        round(result["pairings"][0][deck]["minutes"]["median"]["value"]) for deck in ("baseline", "deck")
    )
    text = text_of(folder / "output/en/balance.pdf")
    assert "Shortcut: from 3 to 12" in text
    assert f"Median playing time, in minutes 4 players: from {before} to {after}" in text
    assert f"Median playing time, in minutes 4 players {before} {after}" in text


def test_balance_pdf_heads_each_figure_once_for_all_numbers_of_players(run, folder):
    run("balance --set garage=0 --set roadworks=30 --games 400 --players 3 --players 4")
    text = text_of(folder / "output/en/balance.pdf")
    for card in ("Move +3", "Engine Trouble"):
        assert text.count(f"What {card} is worth") == 1
        assert re.search(
            rf"What {re.escape(card)} is worth, in tiles 3 players: from \S+ to \S+ 4 players", text
        )


@pytest.mark.quick
def test_balance_finds_nothing_against_an_equal_project(run, folder):
    shutil.copytree(folder, folder.parent / "twin")
    output = run(f"{QUICK_BALANCE} --against ../twin").stdout
    assert "the project in ../twin: the counts are the same" in output
    assert "No difference" in output


def test_balance_falls_back_on_the_built_in_deck(run):
    run("set road=30")
    data = json.loads(run(f"{QUICK_BALANCE} --json").stdout)
    assert data["against"] == "the built-in deck"
    assert data["changes"]["road"] == {"before": load(BUILT_IN).game.counts["road"], "after": 30}


def test_balance_starts_from_the_edition_that_reprint_would(run, folder, quick_builds):
    def build():
        run("build")
        return json.loads((folder / "output/en/manifest.json").read_text(encoding="utf-8"))["edition"]

    def baseline(options=""):
        data = json.loads(run(f"{QUICK_BALANCE} --json {options}").stdout)
        [pairing] = data["pairings"]
        assert (pairing["deck"] == pairing["baseline"]) == (not data["changes"])
        return data["against"], {piece: change["before"] for piece, change in data["changes"].items()}

    first = build()
    assert baseline() == (f"edition {first}", {})
    run("set shortcut=5")
    second = build()
    assert baseline() == (f"edition {first}", {"shortcut": 3})
    run("set shortcut=7")
    asked = run(QUICK_BALANCE, code=2).stderr
    assert "--against" in asked and first in asked and second in asked
    assert baseline(f"--against {second}") == (f"edition {second}", {"shortcut": 5})
    assert baseline("--against output/en/manifest.json") == (f"edition {second}", {"shortcut": 5})
    assert baseline("--set shortcut=9") == ("the project without --set", {"shortcut": 7})


def test_balance_refuses_an_unknown_baseline(run):
    assert "no edition 'ZZZZ'" in run("balance --against ZZZZ", code=1).stderr
