"""What users stored in format 1 opens whole. The fixtures never change; a later format brings a migration."""

import json
import shutil
from pathlib import Path

import pytest

from tests.commands import build_cards, printed_counts, read_json, run
from tests.pdfs import text_of


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "fixtures" / "format_1", tmp_path / "stored"))


def test_the_project_builds_with_its_template_and_printer(stored):
    run("build", "--project", stored, "--strict")
    then, now = read_json(stored / "manifest.json"), read_json(stored / "output/en/manifest.json")
    assert then["options"].items() <= now["options"].items()
    assert printed_counts(stored, "card") == {
        p["id"]: p["count"] for p in then["pieces"] if p["kind"] == "card"
    }
    assert sum(printed_counts(stored, "tile").values()) == 22
    assert text_of(stored / "output/en/cards.pdf").count("Move +2 Drive 2 tiles forward. Drive fair") == 3


def test_the_translation_prints_and_its_records_are_read(stored):
    build_cards(stored, "--lang", "pl")
    assert text_of(stored / "output/pl/cards.pdf").count("Ruch +2 Jedź 2 pola") == 3
    with (stored / "content/locales/en.yaml").open("a", encoding="utf-8") as english:
        english.write("cards.move.name: Dash +{steps}\n")
    assert "1 stale" in run("locale", "status", "pl", "--project", stored).stdout


def test_the_manifest_serves_a_reprint_and_a_balance(stored):
    since = stored / "manifest.json"
    run("reprint", "--project", stored, "--since", since, "--set", "move_2=5")
    changes = read_json(stored / "output/en/reprint.json")
    # A release that draws a piece anew both removes and adds it.
    net = {name: count - changes["remove"].get(name, 0) for name, count in changes["add"].items()}
    assert {name: count for name, count in net.items() if count} == {"move_2": 2}
    assert changes["since"] == read_json(since)["edition"]
    result = run("balance", "--project", stored, "--against", since, "--games", "50", "--json")
    (pairing,) = json.loads(result.stdout)["pairings"]
    assert pairing["baseline"] == pairing["deck"]


def test_the_game_record_is_told_to_its_end(stored):
    told = run("replay", stored / "game.jsonl", "--project", stored).stdout
    assert f"wins after {len(read_json(stored / 'game.jsonl')['turns'])} turns" in told
