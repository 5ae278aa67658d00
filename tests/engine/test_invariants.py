import json
from collections import Counter
from dataclasses import replace
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from fairplay_print.cli.recorded_game import tell
from fairplay_print.engine.bots import BOTS
from fairplay_print.engine.bots.match import Match
from fairplay_print.engine.components import Components
from fairplay_print.engine.events import TilesLaid, displacements_in
from fairplay_print.engine.records.log_reader import read_game
from fairplay_print.engine.records.recording import record_game
from fairplay_print.project.model import Card, Tile, Trait, can
from fairplay_print.project.steps.effects import Effect, steps_of
from fairplay_print.project.steps.model import Action
from tests.decks import any_steps

ROAD_TRAITS = st.sets(st.sampled_from([Trait.NARROW, Trait.ROADWORKS, Trait.FUEL, Trait.GARAGE]))
BOT_NAMES = st.lists(st.sampled_from(["random", *BOTS]), min_size=2, max_size=6)
SEEDS = st.integers(0, 2**64)


@st.composite
def decks(draw):
    """Changes to a game that make it any deck at all, also one with too few cards to deal."""
    standard = st.builds(steps_of, st.sampled_from(Effect), st.integers(0, 6))
    cards = draw(st.lists(st.tuples(st.integers(0, 8), standard | any_steps()), max_size=10))
    road = draw(
        st.lists(st.tuples(st.integers(0, 10), ROAD_TRAITS, st.just(()) | any_steps(False)), max_size=6)
    )
    return {
        "cards": tuple(Card(f"card_{index}", *card) for index, card in enumerate(cards)),
        "tiles": (
            Tile("start", 1, (Trait.START, *sorted(draw(ROAD_TRAITS)))),
            Tile("finish", 1, (Trait.FINISH, *sorted(draw(ROAD_TRAITS)))),
            *(
                Tile(f"tile_{index}", count, tuple(sorted(traits)), steps=does)
                for index, (count, traits, does) in enumerate(road)
            ),
        ),
        "die": tuple(draw(st.lists(st.integers(0, 5), min_size=6, max_size=6))),
        "hand_size": draw(st.integers(0, 4)),
    }


@settings(max_examples=100)
@given(deck=decks(), bots=BOT_NAMES, seed=SEEDS)
def test_the_table_stays_in_order_with_any_deck(game, deck, bots, seed):
    match = Match.of_seed(Components.of(replace(game, **deck)), [BOTS[name] for name in bots], seed)
    table, race, furthest = match.table, match.table.race, 0
    followed, laid = race.positions[:], 1
    for events in islice(match.turns(), 120):
        for seat, origin, end in displacements_in(events):
            assert followed[seat] == origin
            followed[seat], furthest = end, max(furthest, end)
        assert followed == race.positions
        places = [table.draw_pile, table.discards, *table.hands, *map(race.cards_in_front, range(len(bots)))]
        cards = Counter(card.id for place in places for card in place)
        assert cards == Counter({card.id: card.count for card in deck["cards"]})
        if not any(can(card, Action.DRAW, Action.TAKE_CARD) for card in deck["cards"]):
            assert max(map(len, table.hands)) <= deck["hand_size"]

        for position, cars in Counter(race.positions).items():
            assert 0 <= position <= len(race.track)
            if 0 < position < len(race.track) and Trait.NARROW in race.track[position].traits:
                assert cars == 1
        laid += sum(each.count for each in events if isinstance(each, TilesLaid))
        assert min(furthest + 1, len(race.track)) <= race.laid <= furthest + laid
        assert (race.winner is not None) == (furthest == len(race.track))


@settings(max_examples=30)
@given(deck=decks(), players=st.integers(2, 6), seed=SEEDS)
def test_every_record_can_be_read_back_and_told(game, deck, players, seed):
    record = record_game(Components.of(replace(game, **deck)), ["random"] * players, seed)
    assert read_game(json.dumps(record).encode(), "log", 1) == (record, 1)
    assert sum(line.startswith("Turn ") for line in tell(record, {}, {})) == len(record["turns"])
