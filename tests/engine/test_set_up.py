import json
import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from fairplay_print.engine.components import Components
from fairplay_print.engine.records.recording import record_game

PLAYTHROUGH = Path(__file__).with_name("playthrough.jsonl")
BOTS = ["random", "racer", "bluffer", "random"]


@pytest.mark.parametrize(("roads", "before_finish"), [(6, {3, 4, 5, 6}), (5, {2, 3, 4, 5}), (0, {0})])
def test_finish_is_anywhere_in_the_lower_pile(game, roads, before_finish):
    others = {tile.id: 0 for tile in game.tiles if tile.id not in ("start", "finish")}
    components, chance = Components.of(game.with_counts(others | {"road": roads})), Random(1).random
    tracks = Counter(tuple(tile.id for tile in components.shuffle_track(chance)) for _ in range(2000))
    assert set(tracks) == {("start", *["road"] * length, "finish") for length in before_finish}
    assert max(tracks.values()) < 1.25 * min(tracks.values())


def test_the_order_of_entries_does_not_change_the_game(game):
    turned = replace(game, cards=game.cards[::-1], tiles=game.tiles[::-1], die=game.die[::-1])
    assert record_game(Components.of(turned), BOTS, 5) == record_game(Components.of(game), BOTS, 5)


def test_a_count_of_0_is_the_same_as_no_entry(game):
    fewer = game.with_counts({"puncture": 0, "bend": 0})
    record = record_game(Components.of(fewer), BOTS, 5)
    assert record == record_game(Components.of(fewer.without_absent_pieces()), BOTS, 5)
    assert '"puncture"' not in json.dumps(record)
    assert "bend" not in record["track"]


def test_the_stored_game_plays_as_it_did(game):
    """After a deliberate change of rules, run with UPDATE_PLAYTHROUGH=1 and read the diff."""
    record = record_game(Components.of(game), BOTS, 7)
    lines = [json.dumps(part) for part in ({**record, "turns": None}, *record["turns"])]
    if os.environ.get("UPDATE_PLAYTHROUGH"):
        PLAYTHROUGH.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == PLAYTHROUGH.read_text(encoding="utf-8").splitlines()
