"""An expansion, from one project into another."""

import json
import shutil
import zipfile
from collections import Counter

import numpy as np
import pytest
import yaml

from fairplay_print import load
from fairplay_print.app.expansions.adding import plan_expansion
from fairplay_print.app.project_file import packed
from fairplay_print.editions.records import standard_game
from tests.commands import files_in, replace_in, run, write
from tests.conftest import STANDARD
from tests.pdfs import page_count, rendered, text_of
from tests.pictures import quarters, saved
from tests.tinkerer import Tinkerer

pytestmark = pytest.mark.usefixtures("no_test_games", "quick_builds")
OUT = "output/en/expansion"


def add(folder, name, text):
    path = folder / f"content/{name}.yaml"
    write(folder, f"content/{name}.yaml", path.read_text() + text)


@pytest.fixture
def author(tmp_path):
    folder = shutil.copytree(STANDARD, tmp_path / "author")
    write(folder, "content/art/storm.png", saved(quarters(1600), "PNG"))
    write(folder, "content/art/private.png", saved(quarters(100), "PNG"))
    add(folder, "cards", "my_card: {name: Storm, does: back to my_tile, count: 3, art: art/storm.png}\n")
    add(folder, "tiles", "my_tile: {name: Harbour, count: 2, landscape: art/storm.png}\n")
    add(folder, "game", "author: The Club\nversion: 2\n")
    write(folder, "content/locales/en.yaml", "house_rules: [No sulking.]")
    write(folder, "content/locales/fr.yaml", "cards: {my_card: {name: Orage}}")
    Tinkerer(folder)("set shortcut=1")
    return Tinkerer(folder)


def exported(author, flags=""):
    author(f"export expansion {flags}")
    return author.folder / OUT / "expansion.fairplay"


def test_the_standard_game_is_the_one_that_ships(game):
    assert standard_game() == game


def test_it_has_just_the_new_pieces_with_a_mark_and_a_leaflet(author):
    write(author.folder, "content/printer.yaml", "back_offset: 3,3\ncopies: 4\ncard_size: mini\nlow_ink: yes")
    file, out = exported(author), author.folder / OUT
    assert page_count(out / "expansion.pdf") == 2
    words = Counter(text_of(out / "expansion.pdf", 1).split())
    assert (words["Storm"], words["+"], words["Shortcut"]) == (3, 5, 0)
    assert "+" not in text_of(out / "expansion.pdf", 2)
    leaflet = text_of(out / "leaflet.pdf")
    for said in (
        "Add 3 Storm",
        "Add 2 Harbour",
        "Take out 2 Shortcut",
        "nearest Harbour tile",
        "No sulking.",
        "The Club",
    ):
        assert said in leaflet
    assert "Puncture" not in leaflet
    sent = sorted(name.removeprefix("content/") for name in zipfile.ZipFile(file).namelist())
    assert sent == ["art/storm.png", "expansion.json", "locales/en.yaml", "locales/fr.yaml"]

    # The author's printer has no part in it.
    first = rendered(out / "expansion.pdf", 2)
    (author.folder / "content/printer.yaml").unlink()
    exported(author)
    assert np.array_equal(first, rendered(out / "expansion.pdf", 2))


def test_it_is_added_to_a_changed_game_whose_reprint_is_just_its_pieces(author, user, folder):
    add(folder, "cards", "my_card: {name: Gust, does: drive 4, count: 2}\n")
    add(folder, "tiles", "my_tile: {name: Meadow, count: 1}\n")
    write(folder, "content/locales/en.yaml", "house_rules: [Winner tidies up.]")
    user("set road=12")
    user.build()
    user("own")
    file, before = exported(author), files_in(folder)
    assert "another piece with this id" in user(f"add {file}", expect=1)
    assert "Storm" in user(f"add {file} --dry-run") and files_in(folder) == before

    user(f"add {file} --prefer project")
    assert user.reprint() == ({"my_card_2": 3, "my_tile_2": 2}, {}, {"shortcut": 2})
    game = load(folder).game
    assert (game.counts["road"], game.counts["my_card"], game.artist, game.author) == (12, 2, "The Club", "")
    assert str(game.cards[-1].steps[0]) == "back to my_tile_2"
    assert "my_card_2" in (folder / "content/locales/fr.yaml").read_text()
    rules = (folder / "content/locales/en.yaml").read_text()
    assert "Winner tidies up." in rules and "No sulking." in rules
    assert "not used" not in run("check", "--project", folder).stderr

    assert "Nothing changed" in user(f"add {file}")
    replace_in(author.folder, "content/cards.yaml", "back to my_tile", "back 5")
    user(f"add {exported(author)} --prefer file")
    assert [str(card.steps[0]) for card in load(folder).game.cards[-2:]] == ["drive 4", "back 5"]


@pytest.mark.parametrize(
    ("prefer", "name", "count", "hand"), [("file", "Storm", 1, 4), ("project", "Gust", 7, 5)]
)
def test_what_both_have_changed_is_asked(author, user, folder, prefer, name, count, hand):
    add(folder, "cards", "my_card: {name: Gust, does: drive 4, count: 2}\n")
    author("set hand_size=4")
    user("set shortcut=7 hand_size=5")
    user(f"add {exported(author)} --prefer {prefer}")
    game = load(folder).game
    mine = next(card for card in game.cards if card.id == "my_card")
    assert (mine.name.text, game.counts["shortcut"], game.hand_size) == (name, count, hand)


def test_a_changed_standard_piece_is_replaced_and_a_picture_found_by_id_goes_along(author, user, folder):
    replace_in(author.folder, "content/cards.yaml", "\npuncture:\n", "\npuncture:\n  name: Flat Tyre\n")
    add(author.folder, "cards", "comet: {does: jump 2, count: 1}\n")
    write(author.folder, "content/art/scenes/comet.png", saved(quarters(900), "PNG"))
    add(author.folder, "cars", "pink: {colour: pink}\n")
    add(folder, "cars", "teal: {colour: teal}\n")
    user(f"add {exported(author)}")
    leaflet = text_of(author.folder / OUT / "leaflet.pdf")
    assert "Add 5 Flat Tyre" in leaflet and "Take out 5 Puncture" in leaflet
    cards = yaml.safe_load((folder / "content/cards.yaml").read_text())
    assert cards["puncture"]["name"] == "Flat Tyre" and (folder / "content" / cards["comet"]["art"]).is_file()
    assert [car.number for car in load(folder).game.cars[-2:]] == [7, 8]
    assert "Nothing changed" in user(f"add {exported(author)}")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("content/art/backs/card.png", saved(quarters(1600), "PNG"), "cards have other backs"),
        ("templates/theme.yaml", "colours: {forest: navy}", "tiles have other backs"),
        (
            "content/game.yaml",
            "{die: 1, hand_size: 3, players: 3-6, card_size: bridge}",
            "cards have another size",
        ),
    ],
    ids=["card backs", "tile backs", "size"],
)
def test_a_variant_that_cannot_mix_says_so(author, name, text, cause):
    write(author.folder, name, text)
    assert cause in author("export expansion", expect=1)
    assert not (author.folder / OUT).exists()


def test_the_standard_game_has_no_expansion_and_a_new_colour_is_told_of(user, author):
    assert "no piece or rule that the standard one lacks" in user("export expansion", expect=1)
    assert "warning" not in run("export", "expansion", "--project", author.folder).stderr.replace(
        "warning: This picture is not", ""
    )
    write(author.folder, "templates/theme.yaml", "colours: {blue: purple}")
    assert "only its pieces' own" in run("export", "expansion", "--project", author.folder).stderr


def tampered(file, change, **more):
    files = {name: zipfile.ZipFile(file).read(name) for name in zipfile.ZipFile(file).namelist()}
    content = json.loads(files["content/expansion.json"])
    change(content)
    return packed(files | {"content/expansion.json": json.dumps(content).encode()} | more)


def test_a_strangers_file_has_a_project_files_limits_and_replaces_nothing(author, user, folder, tmp_path):
    file, before = exported(author), files_in(folder)

    def card(**values):
        return lambda content: content["cards"]["my_card"].update(values)

    with zipfile.ZipFile(
        bomb := shutil.copy(file, tmp_path / "bomb.zip"), "a", zipfile.ZIP_DEFLATED
    ) as archive:
        archive.writestr("content/art/zeros.png", bytes(30_000_000))
    for data, cause in [
        (bomb.read_bytes(), "far more than any project holds"),
        (tampered(file, card(), **{"content/../../x.png": b""}), "leads outside"),
        (tampered(file, card(art="../../private.png")), "leads outside"),
        (tampered(file, card(art="art/missing.png")), "no picture"),
        (tampered(file, card(count=10**9)), "whole number"),
        (tampered(file, card(text="{nonsense}")), "nonsense"),
        (tampered(file, card(), **{"content/art/storm.png": b"no image"}), "error"),
        (tampered(file, lambda content: content.update(cards=[1])), "mapping"),
        (tampered(file, lambda content: content.update(format=99)), "upgrade"),
        (file.read_bytes()[:900], "damaged"),
        (packed({"content/cards.yaml": b"{}"}), "not an expansion"),
    ]:
        assert cause in user(f"add {write(tmp_path, 'strange.fairplay', data)} --prefer file", expect=1)
        assert files_in(folder) == before

    extras = {"templates/card.yaml": b"[]", "content/art/cover.png": saved(quarters(), "PNG")}
    extras |= {"content/printer.yaml": b"paper: a3", "content/locales/de.yaml": b"game: {title: Meins}"}
    user(f"add {write(tmp_path, 'strange.fairplay', tampered(file, card(), **extras))}")
    new = files_in(folder).keys() - before.keys()
    assert {
        name for name in new if not name.startswith(("content/art/own/storm-", "content/locales/fr"))
    } == {"content/locales/en.yaml"}


def test_pieces_of_one_name_stay_apart(author, user, folder):
    add(
        author.folder,
        "cards",
        "a: {name: Turbo, does: drive 4, count: 1}\na_2: {name: Turbo, does: drive 5, count: 1}\n",
    )
    add(folder, "cards", "mine: {name: Turbo, does: jump 2, count: 1}\n")
    user(f"add {exported(author)}")
    assert "Nothing changed" in user(f"add {exported(author)}")
    turbos = [
        str(card.steps[0]) for card in load(folder).game.cards if card.name and card.name.text == "Turbo"
    ]
    assert turbos == ["jump 2", "drive 4", "drive 5"]


def test_each_side_keeps_what_only_it_has_changed(author, user, folder):
    write(author.folder, "templates/theme.yaml", "colours: {nebula: '#7A4A9E'}")
    replace_in(author.folder, "content/cards.yaml", "\npuncture:\n", "\npuncture:\n  colour: nebula\n")
    add(author.folder, "cards", "skid: {does: back to bend, count: 1}\n")
    write(folder, "content/art/me.png", saved(quarters(1500), "PNG"))
    replace_in(folder, "content/cards.yaml", "\npuncture:\n", "\npuncture:\n  art: art/me.png\n")
    replace_in(folder, "content/tiles.yaml", "bend:\n  shape: bend\n  count: 10\n", "")
    user(f"add {exported(author)}")
    game = load(folder).game
    puncture = next(card for card in game.cards if card.id == "puncture")
    assert (puncture.art, puncture.colour, game.counts["bend"]) == ("art/me.png", "#7A4A9E", 0)
    assert game.artist == "The Club et al."
    user.build()


def test_the_number_of_players_is_shown_and_taken_as_one(author, user, folder):
    replace_in(author.folder, "content/game.yaml", "min: 3", "min: 5")
    replace_in(folder, "content/game.yaml", "max: 6", "max: 4")
    said = user(f"add {exported(author)} --dry-run")
    assert "min_players: 3 → 5 (needs" in said and "max_players: 4 → 6 (needs" in said


def test_a_corrected_house_rule_is_asked_about_and_not_doubled(author, user, folder):
    write(
        folder, "content/locales/en.yaml", "house_rules: ['With two players, and only at night: No sulking.']"
    )
    write(author.folder, "content/locales/de.yaml", "house_rules: [Nicht schmollen.]")
    user(f"add {exported(author)}")
    write(author.folder, "content/locales/en.yaml", "house_rules: [No sulking at all.]")
    assert "need an answer" in user(f"add {exported(author)}", expect=1)
    user(f"add {exported(author)} --prefer file")
    rules = (folder / "content/locales/en.yaml").read_text()
    assert rules.count("No sulking") == 2 and "at all" in rules


def test_the_studios_download_must_be_unzipped(author, user, tmp_path):
    wrapped = write(tmp_path, "download.zip", packed({"expansion.fairplay": exported(author).read_bytes()}))
    assert "Unzip it" in user(f"add {wrapped}", expect=1)


def test_its_pieces_are_described_in_the_kits_language(author, folder):
    plan = plan_expansion(load(folder), exported(author).read_bytes(), "x.fairplay", "fr")
    said = {each.field: each.new for each in plan.differences if each.subject == "my_card"}
    assert said["name"] == "Orage" and "Harbour" in said["does"] and "Go back" not in said["does"]
