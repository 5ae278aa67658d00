"""Changes of mind, second tabs, other editors, bad files and a studio that stops."""

import re

import pytest
import yaml

from tests.commands import files_in, replace_in, write
from tests.pictures import quarters, saved
from tests.studio.browsing import calm, drawn, drop, expect, settled


def count_of(studio, piece):
    return yaml.safe_load(studio.read("content/cards.yaml"))[piece]["count"]


def test_typing_keeps_its_letters_and_is_undone_and_redone_whole(studio, open_tab):
    page = open_tab(studio, "/pieces/shortcut")
    standard = drawn(page)
    page.fill("#text", "")
    page.keyboard.type("Over the hedge and far away", delay=15)
    typed = drawn(page)
    expect(page.locator("#text")).to_be_focused()
    expect(page.locator("#text")).to_have_value("Over the hedge and far away")
    assert typed != standard

    page.reload()
    expect(page.locator("#text")).to_have_value("Over the hedge and far away")
    page.click("#undo")
    expect(page.locator("#text")).to_have_value(re.compile("^Jump over all"))
    assert drawn(page) == standard
    assert "hedge" not in str(files_in(studio.folder).values())
    page.click("#redo")
    expect(page.locator("#text")).to_have_value("Over the hedge and far away")
    assert drawn(page) == typed

    page.click("#restore")
    expect(page.locator("#restore")).to_have_count(0)
    assert drawn(page) == standard


def test_a_refused_value_stays_with_its_reason_and_an_unplayable_deck_is_saved(studio, open_tab):
    page = open_tab(studio, "/pieces")
    page.fill("#count-shortcut", "lots")
    expect(page.locator("#piece-shortcut .reason")).to_contain_text("Not saved")
    expect(page.locator("#count-shortcut")).to_have_value("lots")
    assert not (studio.folder / "content").exists()

    page.fill("#count-shortcut", "4")
    page.fill("#count-finish", "0")
    expect(page.locator("#check")).to_contain_text("Cannot print")
    expect(page.locator(".reason")).to_have_count(0)
    assert yaml.safe_load(studio.read("content/tiles.yaml"))["finish"]["count"] == 0
    page.click("nav >> text=Print")
    page.click("#get-pdf")
    expect(page.locator("#result")).to_contain_text("Must be mended")
    assert not list(studio.folder.rglob("*.pdf"))
    page.go_back()
    expect(page.locator("#count-shortcut")).to_have_value("4")


def test_a_second_tab_and_an_editor_show_and_comments_survive(studio, open_tab):
    one, other = open_tab(studio, "/pieces/shortcut"), open_tab(studio, "/pieces/shortcut")
    for _ in range(3):
        one.click("#count-more")
    expect(other.locator("#count")).to_have_value("6")
    settled(one)

    by_hand = studio.read("content/cards.yaml").replace("shortcut:\n", "shortcut:  # Mine\n", 1)
    by_hand = re.sub(r"(# Mine.*?count: )6", r"\g<1>11", by_hand, count=1, flags=re.DOTALL)
    (studio.folder / "content/cards.yaml").write_bytes(by_hand.replace("\n", "\r\n").encode())
    expect(one.locator("#count")).to_have_value("11")
    one.click("#count-more")
    expect(other.locator("#count")).to_have_value("12")
    expected = by_hand.replace("count: 11", "count: 12").replace("\n", "\r\n")
    assert (studio.folder / "content/cards.yaml").read_bytes() == expected.encode()


@pytest.mark.parametrize(("choice", "result"), [("Keep mine", 4), ("Take that", 8)])
def test_an_edit_on_an_older_view_asks(studio, open_tab, choice, result):
    page = open_tab(studio, "/pieces/shortcut")
    page.route("**/news*", lambda route: None)
    page.reload()
    studio.post("/pieces/shortcut/set/count", value="8")
    page.click("#count-more")
    expect(page.locator(".reason")).to_contain_text("changed elsewhere meanwhile, to “8”")
    assert count_of(studio, "shortcut") == 8
    page.get_by_role("button", name=choice).click()
    expect(page.locator("#count")).to_have_attribute("data-was", str(result))
    expect(page.locator("#count")).to_have_value(str(result))
    assert count_of(studio, "shortcut") == result


def test_undo_never_overwrites_what_an_editor_has_changed_since(studio):
    studio.post("/pieces/shortcut/set/count", value="7")
    studio.post("/pieces/shortcut/set/count", value="77", add="")
    replace_in(studio.folder, "content/cards.yaml", "count: 77", "count: 12")
    assert "refusal" in studio.post("/undo")
    assert count_of(studio, "shortcut") == 12


def test_a_broken_project_opens_says_where_and_comes_back(studio, open_tab):
    broken = "format: 1\nshortcut:\n  count: [3\n"
    write(studio.folder, "content/cards.yaml", broken)
    page = open_tab(studio, "/pieces")
    expect(page.locator(".trouble h2")).to_contain_text(re.compile(r"cards.yaml, line \d"))
    expect(page.locator(".trouble pre")).to_contain_text("count: [3")
    for screen in ("/", "/balance", "/look", "/words", "/box"):
        assert "Something needs mending" in studio.get(screen).text

    page.get_by_role("button", name="Set this file aside").click()
    expect(page.locator("#count-shortcut")).to_have_value("3")
    assert broken.encode() in files_in(studio.folder).values()


def test_bad_uploads_are_refused_beside_their_field_and_change_nothing(studio, open_tab):
    photo = saved(quarters(), "JPEG")
    page = open_tab(studio)
    for screen, field, name, data in [
        ("/pieces/shortcut", "#picture", "empty.png", b""),
        ("/pieces/shortcut", "#picture", "half.jpg", photo[:300]),
        ("/pieces/shortcut", "#picture", "notes.txt", b"words"),
        ("/look", "#picture-cover", "open.svg", b"<svg"),
        ("/look", "#font-file", "font.ttf", photo),
        ("/box", "#project-file", "game.zip", photo),
    ]:
        page.goto(studio.origin + screen)
        drop(page, field, name, data)
        expect(page.locator(f".field:has(> label > {field}) .reason")).not_to_be_empty()
        assert "went wrong" not in page.locator(".reason").inner_text()
    page.goto(studio.origin + "/pieces")
    drop(page, "#deck-file", "deck.xlsx", photo)
    expect(page.locator("h1")).to_have_text("This file cannot be imported")
    assert files_in(studio.folder) == {}


def test_a_photo_is_framed_and_taken_away_again(studio, open_tab):
    page = open_tab(studio, "/pieces/shortcut")
    standard = drawn(page)
    drop(page, "#picture", "Holiday 1.JPG", saved(quarters(1600), "JPEG"))
    page.get_by_label("Zoom").fill("200")
    centred = drawn(page)
    frame = page.locator(".photo")
    frame.drag_to(frame, target_position={"x": 2, "y": 2})
    expect(page.locator("#crop")).to_have_attribute("data-was", "200 0 0")
    assert len({standard, centred, drawn(page)}) == 3
    assert yaml.safe_load(studio.read("content/cards.yaml"))["shortcut"]["crop"][:2] == [0, 0]

    page.click("#standard-picture")
    expect(page.locator("#crop")).to_have_count(0)
    assert drawn(page) == standard
    assert not list(studio.folder.rglob("*.jpg"))


def test_a_stopped_studio_says_so_and_keeps_what_was_saved(studio, open_tab):
    page = open_tab(studio, "/pieces/shortcut")
    page.click("#count-more")
    calm(page)
    expect(page.locator("[data-next]")).to_have_count(0)
    studio.stop()
    expect(page.locator("#stopped")).to_be_visible()
    page.click("#count-more")
    expect(page.locator(".reason")).to_contain_text("the studio has stopped")
    assert count_of(studio, "shortcut") == 4


def test_right_to_left_text_is_edited_where_it_is_printed(studio, open_tab):
    page = open_tab(studio, "/words?lang=ar")
    page.click("[data-key='cards.shortcut.name'] path")
    field = page.locator("#message textarea")
    expect(field).to_be_focused()
    expect(field).to_have_css("direction", "rtl")
    expect(page.locator("#message .english")).to_have_text("Shortcut")
    before = drawn(page, ".surface:has(.chosen) img")
    field.fill("")
    page.keyboard.type("طريق سري")
    assert drawn(page, ".surface:has(.chosen) img") != before
    assert "طريق سري" in studio.read("content/locales/ar.yaml")


def test_what_is_typed_before_the_next_text_comes_goes_to_that_text(studio, open_tab):
    studio.post("/words/start", tag="pl")
    page, waiting = open_tab(studio, "/words?lang=pl&key=cards.shortcut.name"), []
    page.fill("#message textarea", "Skrot")
    settled(page)
    page.route("**/words?*key=cards.puncture.name*", lambda route: waiting.append(route), times=1)
    for key, words in (("puncture", "Guma"), ("out_of_fuel", "Brak paliwa")):
        page.click(f"[data-key='cards.{key}.name'] path")
        page.keyboard.type(words)
    waiting[0].continue_()
    expect(page.locator("#message")).to_have_attribute("data-was", "Brak paliwa")
    cards = yaml.safe_load(studio.read("content/locales/pl.yaml"))["cards"]
    names = [cards[key]["name"].strip() for key in ("shortcut", "puncture", "out_of_fuel")]
    assert names == ["Skrot", "Guma", "Brak paliwa"]


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("/words/text?lang=fr&key=cards.shortcut.name", "form-"),
        ("/pieces/shortcut/set/name?lang=fr", "value"),
    ],
)
def test_each_answer_is_the_view_that_the_next_letter_is_typed_on(studio, path, field):
    studio.post("/words/text?lang=fr&key=cards.shortcut.name", **{"form-": "Sentier"})
    was = "Sentier"
    for typed, now in (("S", "S"), ("", "Raccourci"), ("V", "V"), ("Vo", "Vo")):
        assert studio.post(path, was=was, **{field: typed}) == {"now": now}
        was = now


def test_a_click_waits_for_scripts_that_are_slow_to_come(studio, open_tab):
    page, held = open_tab(studio, "/words/new"), []
    page.route("**/static/main.js", lambda route: held.append(route))
    page.goto(studio.origin + "/pieces", wait_until="commit")
    with pytest.raises(Exception, match="Timeout"):
        page.click("#invent-card", timeout=1500)
    held[0].continue_()
    page.click("#invent-card")
    expect(page.locator("#name")).to_have_value("My Card")
