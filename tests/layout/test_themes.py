"""Landscapes, cars and cards of one's own, and what the credits say of them."""

import re
import shutil

import numpy as np
import pypdf
import pytest
from PIL import Image

from fairplay_print import load
from fairplay_print.app.edit.changing import changing
from fairplay_print.app.project_file import pack
from fairplay_print.app.translate.replacing import Renaming, replace_all, terms_of
from fairplay_print.base.problem import Problems
from fairplay_print.graphics.colours import contrast
from fairplay_print.i18n.messages.catalog import load_catalog
from fairplay_print.i18n.messages.locale_files import PLACEHOLDER
from fairplay_print.project.files.folder import Folder
from tests.commands import read_json, refusal, replace_in, run, write
from tests.pdfs import cut_out, rendered, text_of
from tests.pictures import noise, quarters, saved

pytestmark = pytest.mark.usefixtures("no_test_games")
PER_MM = 8
TRACK = """
start: {traits: [start, fuel, garage], count: 1, %(look)s}
road: {count: 2, %(look)s}
bend: {shape: bend, count: 1, %(look)s}
narrow_road: {traits: [narrow], count: 1, %(look)s}
fuel_station: {traits: [fuel], count: 1, %(look)s}
oil_slick: {does: back 2, count: 1, %(look)s}
finish: {traits: [finish], count: 1, %(look)s}
"""
GROUNDS = {
    "white": Image.new("RGB", (400, 400), "white"),
    "black": Image.new("RGB", (400, 400)),
    "busy": noise((400, 400)),
}


def faces(folder, part, *flags):
    """Each printed front, by its id, the last copy winning."""
    run("build", "--project", folder, "--only", part, "--sides", "single", *flags)
    out = folder / "output/en"
    placed = [each for each in read_json(out / "manifest.json")["placements"] if each["side"] == "front"]
    pages = {page: rendered(out / f"{part}.pdf", page, PER_MM) for page in {each["page"] for each in placed}}
    return [(each["id"], cut_out(pages[each["page"]], each, PER_MM)) for each in placed]


def hexed(pixel):
    return "#" + "".join(f"{int(part):02X}" for part in pixel)


def road_along(edge, colour=(0x59, 0x62, 0x6B)):
    """Where the road's surface begins and ends, in mm."""
    runs = np.convolve(np.abs(edge - colour).max(axis=1) < 4, np.ones(3), "same") == 3
    return [round(at / PER_MM * 2) / 2 for at in np.flatnonzero(runs)[[0, -1]]]


@pytest.mark.parametrize("ground", GROUNDS)
def test_tiles_join_and_can_be_read_on_any_landscape(folder, ground):
    write(folder, "content/tiles.yaml", TRACK % {"look": ""})
    standard = dict(faces(folder, "tiles"))
    write(folder, "content/art/ground.png", saved(GROUNDS[ground], "PNG"))
    write(folder, "content/tiles.yaml", TRACK % {"look": "landscape: art/ground.png"})
    for name, face in faces(folder, "tiles"):
        for edge in (face[:, 3], face[-4] if name == "bend" else face[:, -4]):
            assert road_along(edge) == pytest.approx([11.5, 51.5], abs=0.5), name
        # The road's rim has a light line and a dark one, so that one of them shows on anything.
        assert contrast(hexed(face[round(11.1 * PER_MM), 6]), hexed(face[round(12.6 * PER_MM), 6])) > 7
        # The middle of a badge, and of the number, is as on a standard tile.
        for top in {"road": (), "bend": (), "oil_slick": (8, 52)}.get(name, (6,)):
            window = np.s_[top * PER_MM : (top + 5) * PER_MM, 7 * PER_MM : 11 * PER_MM]
            assert np.abs(face[window] - standard[name][window]).mean() < 3, name
    assert road_along(dict(faces(folder, "tiles"))["narrow_road"][:, 31 * PER_MM]) == pytest.approx(
        [24, 39], abs=0.5
    )


def test_landscapes_take_turns_under_a_road_in_the_themes_colour_also_in_an_earlier_template(folder):
    for name in ("white", "black"):
        write(folder, f"content/art/{name}.png", saved(GROUNDS[name], "PNG"))
    replace_in(
        folder, "content/tiles.yaml", "road:\n", "road:\n  landscape: [art/white.png, art/black.png]\n"
    )
    write(folder, "templates/theme.yaml", "colours: {slate: '#402060'}")
    write(folder, "templates/tile.yaml", '- {art: "{{ art }}", fit: cover, bleed: yes}')
    roads = [face for name, face in faces(folder, "tiles", "--bleed", "2") if name == "road"]
    assert sorted(hexed(face[30, 250]) for face in roads) == ["#000000"] * 8 + ["#FFFFFF"] * 8
    assert {hexed(face[170, 250]) for face in roads} == {"#402060"}


def test_a_symbol_of_ones_own_gets_a_plate_on_a_landscape(folder):
    write(
        folder,
        "content/art/icons/fuel.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M4 0h1v9H4z"/></svg>',
    )
    write(folder, "content/art/black.png", saved(GROUNDS["black"], "PNG"))
    write(folder, "content/tiles.yaml", TRACK % {"look": "landscape: art/black.png"})
    across = dict(faces(folder, "tiles"))["fuel_station"][6 * PER_MM]
    assert contrast(hexed(across[5 * PER_MM]), hexed(across[round(8.8 * PER_MM)])) > 7


def test_a_cars_picture_is_on_its_token_until_it_has_one_from_above(folder):
    for name, colour in (("side", "#FF00FF"), ("top", "#00FFFF")):
        write(folder, f"content/art/{name}.png", saved(Image.new("RGB", (400, 240), colour), "PNG"))
    for line, token in (("art: art/side.png", "#FF00FF"), ("top: art/top.png", "#00FFFF")):
        replace_in(folder, "content/cars.yaml", "red:\n", f"red:\n  {line}\n")
        car = dict(faces(folder, "cars"))["red"]
        assert [hexed(car[y * PER_MM, 16 * PER_MM]) for y in (38, 68)] == ["#FF00FF", token]


@pytest.mark.parametrize(
    ("file", "line", "cause"),
    [
        ("cards", "colour: bleu", "Did you mean 'blue'"),
        ("cards", "icon: fule", "no picture 'art/icons/fule'"),
        ("tiles", "landscape: [art/none.png]", "no picture 'art/none.png'"),
        ("tiles", "landscape: {crop: [0, 0, 1, 1]}", "has no 'art'"),
        ("tiles", "landscape: ../../outside.png", "leads outside"),
    ],
)
def test_a_faulty_look_is_refused_at_its_piece(folder, file, line, cause):
    entry = "puncture:\n" if file == "cards" else "road:\n"
    replace_in(folder, f"content/{file}.yaml", f"\n{entry}", f"\n{entry}  {line}\n")
    said = refusal(folder, only=file)
    assert cause in said and f"{file}.yaml:" in said


def test_a_theme_is_sent_whole_and_prints_the_same(user, folder, tmp_path):
    for name in ("one", "two", "top", "symbol", "cover"):
        write(folder, f"content/art/{name}.png", saved(quarters(1600 + len(name)), "PNG"))
    replace_in(
        folder,
        "content/tiles.yaml",
        "road:\n",
        "road:\n  landscape: [art/one, {art: art/two.png, crop: [0, 0, 0.5, 1]}]\n",
    )
    replace_in(folder, "content/cars.yaml", "red:\n", "red:\n  top: art/top.png\n")
    replace_in(
        folder,
        "content/cards.yaml",
        "\npuncture:\n",
        "\npuncture:\n  icon: art/symbol.png\n  colour: forest\n",
    )
    write(folder, "templates/theme.yaml", "crops: {cover: [0, 0, 1, 0.5]}")
    code = user.build("--strict")
    with (tmp_path / "sent.zip").open("wb") as file:
        pack(Folder.at(folder), file, to_keep=False)
    shutil.unpack_archive(tmp_path / "sent.zip", friend := tmp_path / "friend")
    assert f"Edition {code}" in run("build", "--project", friend, "--strict").stdout
    assert Image.open(friend / "content/art/cover.png").convert("RGB").getpixel((10, 790)) == (128, 128, 128)


def test_a_cards_colour_comes_back_from_a_workbook(user, folder):
    replace_in(folder, "content/cards.yaml", "\npuncture:\n", "\npuncture:\n  colour: forest\n  icon: dare\n")
    user(f"spreadsheet export {folder}/deck.csv")
    assert "Nothing changed" in user(f"spreadsheet import {folder}/deck.csv")
    replace_in(folder, "deck.csv", "forest", "")
    user(f"spreadsheet import {folder}/deck.csv")
    cards = (folder / "content/cards.yaml").read_text()
    assert "forest" not in cards and "icon: dare" in cards


def credits(folder, *flags, lang="en"):
    run("build", "--project", folder, "--only", "rulebook", "--lang", lang, *flags)
    return text_of(folder / "output" / lang / "rulebook.pdf")


def test_the_credits_stay_true(folder):
    ours = "its art and its mix of cards and tiles are its own"
    write(folder, "content/art/cover.png", saved(quarters(1600), "PNG"))
    said = credits(folder)
    assert ours not in said and "chosen by its maker" in said and "Spartaco Albertarelli" in said

    replace_in(
        folder, "content/game.yaml", "min_age", "author: Club <b>&\nversion: 1.10\nartist: Class 4\nmin_age"
    )
    said = credits(folder)
    assert "unofficial variant by Club <b>&, made" in said and "new pictures are by Class 4." in said
    info = pypdf.PdfReader(folder / "output/en/rulebook.pdf").metadata
    assert (info.author, info["/Version"]) == ("Club <b>&", "1.10")

    (folder / "content/art/cover.png").unlink()
    write(folder, "content/art/unused.png", saved(quarters(), "PNG"))
    assert "Class 4" not in credits(folder)
    write(folder, "content/locales/en.yaml", "rules: {credits: {kit: Thanks to our testers.}}")
    assert "Thanks to our testers. This is an unofficial variant by" in credits(folder)


@pytest.mark.parametrize("flag", ["--no-large-print", "--large-print"])
def test_a_cover_with_no_place_for_the_author_gets_a_line_below(folder, flag):
    write(folder, "templates/cover.yaml", "- art: art/cover")
    replace_in(folder, "content/game.yaml", "min_age", "author: The Club\nmin_age")
    credits(folder, flag)
    assert "A variant by The Club" in text_of(folder / "output/en/rulebook.pdf", 1)


def test_a_letter_that_no_font_has_is_laid_at_the_authors_door(folder):
    replace_in(folder, "content/game.yaml", "min_age", "author: Club 🚀\nmin_age")
    said = refusal(folder, only="rulebook")
    assert "game.yaml" in said and "en.yaml" not in said


def test_words_are_renamed_at_once_with_their_articles(folder):
    renamings = [Renaming("car", "airship"), Renaming("cars", "airships"), Renaming("tile", "unit")]
    with changing(Folder.at(folder)) as change:
        replace_all(change, "en", renamings)
    said = credits(folder)
    assert "An airship drives forward one unit at a time" in said and "Airships may share a unit" in said
    assert "54 cards" in said


@pytest.mark.parametrize("tag", ["fr", "de", "es", "it", "ar", "ja"])
def test_each_language_lists_every_form_of_its_word_for_car(folder, tag):
    forms = terms_of(load(folder), tag)[0]
    with changing(Folder.at(folder)) as change:
        replace_all(change, tag, [form._replace(replacement="Zeppelin") for form in forms])
    problems = Problems()
    texts = load_catalog(load(folder), tag, problems).chain[0].values()
    words = PLACEHOLDER.sub("", " ".join(text for each in texts for text in each.forms.values())).casefold()
    assert list(problems) == [] and words.count("zeppelin") > 40
    # "Automatic" and the like are no cars.
    assert re.findall(rf"{forms[0].find.casefold()}(?!mat|r)", words) == []
    assert terms_of(load(folder), tag)[0][0].find == "Zeppelin"
