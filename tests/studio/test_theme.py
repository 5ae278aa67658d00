"""A new theme, made with the studio alone."""

import re

import pypdf
import pytest
import yaml

from fairplay_print.graphics.art.library import plain_art
from fairplay_print.graphics.picture import digest_of
from fairplay_print.project.files.folder import BUILT_IN, Folder
from tests.commands import files_in
from tests.pdfs import text_of
from tests.pictures import quarters, saved
from tests.studio.browsing import calm, downloaded, drawn, drop, expect, settled

MOON_RACE = sorted((BUILT_IN / "docs/moon-race").glob("*.svg"))
WORDS = {"car": "ship", "cars": "ships", "tile": "sector", "tiles": "sectors", "road": "orbit"}
PHOTO = saved(quarters(1600), "PNG")


def drop_many(page, files, field="#many-pictures"):
    given = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files]
    page.set_input_files(field, given)
    expect(page.locator("h1")).to_have_text("Where these pictures go")


def road_drawings(game):
    """The digests of our cars and scenes, by which a PDF names their forms."""
    art, root = plain_art(Folder(BUILT_IN)), BUILT_IN / "content"
    wanted = r"art/(cars/(?!outline_plain)|scenes/|tiles/|backs/|cover|frieze|assembly/(car|box|cut|mount)\.)"
    names = [path.relative_to(root).as_posix() for path in root.rglob("*.svg")]
    return {
        digest_of([art.picture(name, tint=tint).digest]): name
        for name in filter(re.compile(wanted).match, names)
        for tint in {car.colour for car in game.cars if "cars/" in name} | {"#000000", "#1D2B3A"}
    }


def drawings_in(path, known):
    objects = pypdf.PdfReader(path)
    forms = (objects.get_object(number) for number in objects.xref[0])
    used = (each.get("/Resources", {}).get("/XObject", {}) for each in forms if hasattr(each, "get"))
    return {known[name[2:]] for names in used for name in names if name[2:] in known}


def test_a_theme_is_finished_with_no_standard_car_scene_or_word_left(
    studio, open_tab, serious_faults, tmp_path, kit, game
):
    page = open_tab(studio, "/look")
    page.fill("#title", "Moon Race")
    page.click("#imprint summary")
    page.fill("#author", "The Example Club")
    page.fill("#version", "1.10")
    settled(page)
    page.click("#all-pictures")
    expect(page.locator("#still-standard")).to_have_text("Still standard: 41 of 41.")
    drop_many(page, [(path.name, path.read_bytes()) for path in MOON_RACE])
    expect(page.locator(".unmatched")).to_have_count(0)
    assert serious_faults(page) == []
    page.click("#apply")
    expect(page.locator("#still-standard")).to_have_text("Still standard: 5 of 41.")
    expect(page.locator(".slots:not(.of-icon) .mark")).to_have_count(0)

    page.click("nav a[href$='/look']")
    page.click("#rename")
    for old, new in WORDS.items():
        page.fill(f"[name='for-{old}']", new)
    expect(page.locator(".changes")).to_contain_text("The orbit race")
    page.click("#rename-all")
    sentence = page.locator("[id='text-game.tagline'] textarea")
    expect(sentence).to_have_value("The orbit race where every gift may be a trap")
    assert serious_faults(page) == []
    sentence.fill("The space race where every gift may be a trap")
    settled(page)

    page.click("nav a:first-child")
    calm(page)
    pdfs = [
        downloaded(page, lambda each=each: page.click(each), tmp_path)
        for each in ("#get-pdf", "#make-box", "#make-booklet", "#make-summary")
    ]
    known = road_drawings(game)
    assert {"art/cars/torpedo_top.svg", "art/tiles/bend_1.svg", "art/assembly/car.svg"} <= drawings_in(
        kit / "kit.pdf", known
    )
    for pdf in pdfs:
        assert drawings_in(pdf, known) == set()
        assert re.findall(r"(?i)\b(?:car|tile|road)s?\b", text_of(pdf)) == []
        assert pypdf.PdfReader(pdf).metadata.author == "The Example Club"
    said = text_of(pdfs[0])
    assert "A variant by The Example Club · Version 1.10" in said and "The space race" in said
    assert "Spartaco Albertarelli" in said and "Its new pictures are by The Example Club." in said


@pytest.mark.disk
def test_many_files_are_matched_shown_and_undone_as_one(studio, open_tab, no_games):
    page = open_tab(studio, "/look/pictures?lang=fr")
    names = [
        "Raccourci.PNG",
        "Card Back.png",
        "move.png",
        "move +2.png",
        "road (2).png",
        "road_01.png",
        "redTop.png",
        "IMG_1.png",
    ]
    drop_many(page, [*((name, PHOTO) for name in names), ("notes.txt", b"words")])
    places = {name: page.get_by_label(name, exact=True).input_value() for name in names}
    assert list(places.values()) == [
        "card:shortcut",
        "shared:card_back",
        "effect:move",
        "card:move_2",
        "tile:road",
        "tile:road",
        "top:red",
        "",
    ]
    expect(page.locator(".unmatched", has_text="notes.txt")).to_contain_text("cannot be used as a picture")
    assert files_in(studio.folder) == {}

    page.get_by_label("IMG_1.png").select_option("card:shortcut")
    page.click("#apply")
    expect(page.locator("#status")).to_contain_text("takes one picture")
    page.get_by_label("IMG_1.png").select_option("car:blue")
    page.click("#apply")
    expect(page.locator("#slot-car-blue .mark")).to_have_count(0)
    expect(page.locator("#slot-car-red .mark")).to_have_count(1)
    assert len(yaml.safe_load(studio.read("content/tiles.yaml"))["road"]["landscape"]) == 2
    page.click("#undo")
    expect(page.locator("#still-standard")).to_contain_text("41 of 41")
    assert files_in(studio.folder) == {}


@pytest.mark.disk
def test_a_picture_goes_under_the_road_unless_it_has_its_own(studio, open_tab, no_games):
    def bend():
        settled(page)
        return yaml.safe_load(studio.read("content/tiles.yaml"))["bend"]

    page = open_tab(studio, "/pieces/bend")
    drop(page, "#picture", "a.png", PHOTO)
    expect(page.locator("#own-road")).not_to_be_checked()
    first = bend()["landscape"]
    assert first["crop"] == [0.25, 0, 0.5, 1] and "#59626B" in drawn(page)
    page.check("#own-road")
    assert "#59626B" not in drawn(page) and bend() == {"shape": "bend", "count": 10, **first}
    page.uncheck("#own-road")
    assert bend()["landscape"] == first

    drop(page, "#picture", "b.png", saved(quarters(900), "PNG"))
    page.get_by_role("button", name="Let them take turns").click()
    expect(page.locator(".cropper")).to_have_count(2)
    page.locator("#crop-1").get_by_label("Zoom").fill("200")
    assert [each["crop"][2] for each in bend()["landscape"]] == [0.5, 0.25]
    page.click("#remove-1")
    expect(page.locator(".cropper")).to_have_count(1)
    assert bend()["landscape"] == first and len(list(studio.folder.rglob("*.png"))) == 1

    page.check("#own-road")
    settled(page)
    drop_many(page, [(f"IMG_{number}.png", PHOTO) for number in range(41)], "#picture")
    page.click("#apply")
    expect(page.locator("#status")).to_contain_text("up to 40 landscapes")
    page.get_by_label("IMG_0.png").select_option("")
    page.click("#apply")
    expect(page.locator("#still-standard")).to_be_visible()
    assert "art" not in bend() and len(bend()["landscape"]) == 40


@pytest.mark.disk
def test_a_cars_frame_starts_as_the_whole_picture_which_is_what_prints(studio, open_tab, no_games):
    page = open_tab(studio, "/pieces/red")
    drop(page, "#picture", "ship.png", PHOTO)
    frame = page.locator("#crop rect")
    assert [float(frame.get_attribute(side)) for side in ("width", "height")] == [1, 1]
    assert "crop" not in yaml.safe_load(studio.read("content/cars.yaml"))["red"]
    page.locator("#crop").get_by_label("Zoom").fill("200")
    one = drawn(page)
    crop = yaml.safe_load(studio.read("content/cars.yaml"))["red"]["crop"]
    assert [float(frame.get_attribute(side)) for side in ("x", "y", "width", "height")] == crop
    page.click("#from-above summary")
    drop(page, "#top-picture", "top.png", saved(quarters(500), "PNG"))
    expect(page.locator("#crop-top")).to_be_visible()
    assert drawn(page) != one


@pytest.mark.disk
def test_a_card_takes_a_colour_a_symbol_and_a_scene_of_ours(studio, open_tab, no_games, serious_faults):
    page = open_tab(studio, "/pieces/shortcut")
    standard = drawn(page)
    page.click("#card-look summary")
    for choice in ("#ink-forest", "#icons-dare", "#scenes-red_flag"):
        page.click(choice)
        expect(page.locator(choice)).to_have_attribute("aria-pressed", "true")
    entry = yaml.safe_load(studio.read("content/cards.yaml"))["shortcut"]
    assert (entry["colour"], entry["icon"], entry["art"]) == ("forest", "dare", "art/scenes/red_flag")
    page.wait_for_function(
        "[...document.querySelectorAll('.ours img')].every(i => !i.complete || i.naturalWidth)"
    )
    calm(page)
    assert serious_faults(page) == []
    drop(page, "#own-icon", "mine.png", PHOTO)
    expect(page.locator("#icons-dare")).to_have_attribute("aria-pressed", "false")
    page.click("#restore")
    expect(page.locator("#restore")).to_have_count(0)
    assert drawn(page) == standard and not list(studio.folder.rglob("*.png"))


@pytest.mark.disk
def test_the_cover_and_backs_are_framed_and_the_frieze_left_out(studio, open_tab, no_games):
    page = open_tab(studio, "/look")
    for which, picture in (("cover", "#cover"), ("card_back", "[alt='The back of a card']")):
        drop(page, f"#picture-{which}", "photo.png", PHOTO)
        expect(page.locator(f"#crop-{which}")).to_be_visible()
        before = drawn(page, picture)
        page.locator(f"#crop-{which}").get_by_label("Zoom").fill("200")
        assert drawn(page, picture) != before
    page.click("#frieze-choices summary")
    page.uncheck("#frieze")
    page.click("#standard-cover")
    expect(page.locator("#crop-cover")).to_have_count(0)
    theme = yaml.safe_load(studio.read("templates/theme.yaml"))
    assert theme == {"crops": {"card_back": [0.4105, 0.25, 0.179, 0.5]}, "rulebook": {"frieze": False}}
