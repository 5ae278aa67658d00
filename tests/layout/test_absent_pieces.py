"""No text speaks of a piece that the deck lacks, and a tile goes by one name everywhere."""

import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from fairplay_print import Options, load
from fairplay_print.i18n.messages.piece_words import name_of
from fairplay_print.kit.prepared_kit import PreparedKit
from fairplay_print.layout.rulebook.outline import draw_rulebook
from fairplay_print.typeset.setter import Setter, TextBlock
from tests.commands import replace_in, run, write
from tests.conftest import STANDARD
from tests.pdfs import text_of

GAME = load(STANDARD).game
OPTIONAL = [piece for piece in (*GAME.cards, *GAME.tiles) if piece.id not in ("start", "finish")]
# What running text says of a piece, besides its name. A bend and a road go by their names alone.
SPOKEN_OF = {
    "engine_trouble": "engine trouble|ennui mécanique",
    "out_of_fuel": "out of fuel|refuel|panne|plein",
    "puncture": "puncture|crevaison",
    "shortcut": "shortcut|raccourci",
    "catch_up": "catch|remontée",
    "fuel_station": "station",
    "narrow_road": "narrow|rétréci",
    "roadworks": "roadworks|travaux",
    "bend": "bend|virage",
    # Start has one too, so the word stays where Engine Trouble needs it.
    "garage": "(on|sur) (a|un) garage (stays|y reste)|garage too|autre garage",
}


@pytest.fixture
def words_of(shared_results):
    """Every text that a kit's pieces and rulebook hand to the setter, which is spared setting them."""
    texts = []

    def note(self, text, *arguments):
        texts.append(str(text))
        return TextBlock((), (), 3, 1, 3)

    def words(project, tag):
        prepared = PreparedKit(project, tag, Options(), draft=True)
        prepared.minutes = (30, 45)
        draw_rulebook(prepared.context, replace(prepared.facts, overrides={}), 210, 297)
        return prepared.context.catalog, "\n".join(texts)

    with shared_results.only("games", "files"), patch.object(Setter, "set", note):
        yield words


@pytest.mark.parametrize("piece", OPTIONAL, ids=lambda piece: piece.id)
def test_a_kit_without_a_piece_does_not_name_it(words_of, piece):
    project = load(STANDARD).with_counts({piece.id: 0})
    for tag in ("en", "fr") if piece.id in SPOKEN_OF else ("en",):
        catalog, words = words_of(project, tag)
        named = {str(name_of(catalog, each)) for each in OPTIONAL if each is not piece}
        assert all(name in words for name in named)
        name = str(name_of(catalog, piece))
        assert words.count(name) == sum(words.count(other) for other in named if name in other)
        if piece.id in SPOKEN_OF:
            assert not re.findall(f".*(?:{SPOKEN_OF[piece.id]}).*", words, re.IGNORECASE)


def test_the_house_rules_leave_them_out_too(words_of, folder):
    run("add", "swap_places", "underdog", "slipstream", "oil_slick", "--project", folder)
    project = load(folder).with_counts({"narrow_road": 0, "out_of_fuel": 0})
    for tag, rule in (("en", "A car that jumps"), ("fr", "Une voiture qui saute")):
        words = words_of(project, tag)[1]
        assert rule in words
        assert not re.findall(f"{SPOKEN_OF['narrow_road']}|{SPOKEN_OF['out_of_fuel']}", words, re.IGNORECASE)


def test_the_printed_kit_has_no_engine_trouble(folder, kit):
    replace_in(folder, "content/cards.yaml", "engine_trouble\n  count: 3", "engine_trouble\n  count: 0")
    run("build", "--project", folder, "--only", "rulebook", "--only", "aids")
    for file in ("rulebook.pdf", "aids.pdf"):
        assert "engine trouble" in text_of(kit / file).lower()
        assert "engine trouble" not in text_of(folder / "output/en" / file).lower()


def test_nobodys_own_words_give_way(folder):
    write(folder, "content/locales/en.yaml", "traits.garage.text: Draw a card here.\n")
    write(folder, "content/locales/pl.yaml", "rules.refuelling: {when: '{out_of_fuel}:', stop: Stań.}\n")
    project = load(folder).with_counts({"engine_trouble": 0, "fuel_station": 0})
    english, polish = (PreparedKit(project, tag, Options()).context for tag in ("en", "pl"))
    assert str(english.say("traits.garage.text")) == "Draw a card here."
    assert not english.say("rules.refuelling.stop")
    assert str(polish.say("rules.refuelling.stop")) == "Stań."


@pytest.mark.parametrize(
    ("tag", "file", "text", "on_the_aid"),
    [
        ("en", "locales/en.yaml", "tiles.garage.name: Pits", "Pits"),
        ("fr", "locales/fr.yaml", "tiles.garage.name: Stand", "Stand"),
        ("fr", "locales/en.yaml", "tiles.garage.name: Pits", "Garage"),
        ("en", "tiles.yaml", None, "Pits"),
        # As a translation from the first release may have them.
        ("pl", "locales/pl.yaml", "tiles.garage.name: Warsztat\ntraits.garage.name: Garaż", "Garaż"),
        ("pl", "locales/pl.yaml", "traits.garage.name: Garaż", "Garaż"),
    ],
)
def test_a_renamed_tile_is_renamed_on_the_aid(folder, tag, file, text, on_the_aid):
    if text:
        write(folder, f"content/{file}", text)
    else:
        replace_in(folder, f"content/{file}", "\ngarage:", "\ngarage:\n  name: Pits")
    run("build", "--project", folder, "--lang", tag, "--only", "aids")
    assert re.search(f"{on_the_aid} (Engine|Ennui)", text_of(folder / "output" / tag / "aids.pdf"))
