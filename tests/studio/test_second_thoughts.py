"""People who stop half-way, go back, or do things in another order, and what the studio tells them."""

import re

import pytest

from tests.commands import write
from tests.pdfs import page_count, text_of
from tests.studio.browsing import calm, downloaded, expect, settled


def test_a_half_done_text_survives_reload_and_back_until_it_is_finished(studio, open_tab):
    studio.post("/words/start", tag="cs")
    page = open_tab(studio, "/words?lang=cs&key=cards.move.text")
    first, words = page.locator("#form-one"), "Jeď o {steps} vpřed."
    expect(page.locator("#copy-form")).to_be_hidden()
    first.fill(words)
    for leave in (page.reload, lambda: (page.goto(f"{studio.origin}/look"), page.go_back())):
        expect(page.locator(".reason")).to_contain_text("other boxes")
        leave()
        expect(first).to_have_value(words)
    page.click("#copy-form")
    settled(page)
    assert studio.read("content/locales/cs.yaml").count(words) == 3

    page.click("#undo")
    expect(first).to_have_value("")
    page.reload()
    expect(first).to_have_value("")


def test_a_draft_never_replaces_what_was_saved_meanwhile(studio, open_tab):
    page = open_tab(studio, "/pieces/shortcut")
    page.fill("#text", "Drive {far}.")
    expect(page.locator(".reason")).to_contain_text("Write {steps}, untranslated.")
    page.goto(f"{studio.origin}/look")
    studio.post("/pieces/shortcut/set/text", value="Over the hedge.")
    page.goto(f"{studio.origin}/pieces/shortcut")
    settled(page)
    expect(page.locator("#text")).to_have_value("Over the hedge.")


def test_a_text_that_is_left_for_later_is_remembered_on_every_screen(studio, open_tab):
    page = open_tab(studio, "/words?key=cards.puncture.text")
    page.fill("#message textarea", "<b>Flat {tyre}")
    expect(page.locator(".reason")).to_be_visible()
    for _ in range(2):
        settled(page)
        page.click("#in-aid")
    expect(page.locator("#drafts")).to_contain_text("<b>Flat {tyre}")
    page.click(".brand")
    page.wait_for_url(f"{studio.origin}/")
    page.click("#drafts a")
    expect(page.locator("#message textarea")).to_have_value("<b>Flat {tyre}")
    expect(page.locator("#drafts")).to_be_hidden()

    page.goto(f"{studio.origin}/look")
    page.click("#drafts button")
    page.reload()
    expect(page.locator("#drafts p")).to_have_count(0)


def test_a_click_on_another_text_opens_it_at_once_and_keeps_the_half_done_one(studio, open_tab):
    studio.post("/words/start", tag="cs")
    page = open_tab(studio, "/words?lang=cs&key=cards.shortcut.text")
    expect(page.locator("#how")).to_contain_text("all 3")
    page.fill("#form-few", "Přeskoč o {steps} políčka.")
    expect(page.locator(".reason")).to_be_visible()
    page.locator("a[data-key='cards.move.text']").first.click()
    expect(page.locator("#message")).to_contain_text("forward")
    expect(page.locator("#form-few")).to_have_value("")
    expect(page.locator("#drafts")).to_contain_text("Přeskoč")


def test_of_a_text_that_is_too_long_the_form_on_the_card_gets_the_cursor(studio):
    forms = {f"form-{name}": "{steps} " + "dlouhý text " * 60 for name in ("one", "few", "other")}
    studio.post("/words/start", tag="cs")
    studio.post("/words/text?lang=cs&key=cards.catch_up.text", **forms)
    html = studio.get("/words?lang=cs&key=cards.catch_up.text&in=cards").text
    assert re.findall(r'<textarea id="([\w-]+)"[^>]* data-focus', html) == ["form-few"]


def test_next_text_follows_the_cards_as_they_are_shown(studio):
    studio.post("/words/start", tag="cs")
    found = studio.get("/words/next?lang=cs&key=cards.shortcut.text").headers["Location"]
    assert "key=cards.wrong_way.name" in found


def test_a_symbol_that_a_translation_drops_is_mentioned(studio):
    key = "cards.engine_trouble.text"
    studio.post("/words/start", tag="cs")
    for words, is_mentioned in (("Do servisu.", True), ("Do {icon_garage} servisu.", False)):
        studio.post(f"/words/text?lang=cs&key={key}", **{"form-": words})
        html = studio.get(f"/words?lang=cs&key={key}&in=cards").text
        assert ("has the garage symbol" in html) == is_mentioned


@pytest.mark.parametrize("kind", ["card", "tile"])
def test_pieces_asks_about_one_that_was_begun_and_left(studio, kind):
    studio.post(f"/invent/{kind}")
    studio.post(f"/invent/{kind}")
    studio.post(f"/pieces/my_{kind}/set/name", value="Mud")
    assert re.findall(r'id="drop-(\w+)"', studio.get("/pieces").text) == [f"my_{kind}_2"]


def test_a_text_that_gives_another_number_is_told_wherever_one_prints(studio):
    studio.post("/box/own", name="E8FR")
    for tiles, is_told in ((4, True), (3, False)):
        studio.post("/pieces/shortcut/set/text", value=f"If you lead, drive {tiles} tiles.")
        for part in ("/figures/check", "/print/sheets", "/box/changes"):
            assert ("The text of Shortcut gives another number" in studio.get(part).text) == is_told


def test_a_kits_steps_stay_while_its_boxes_and_another_language_are_fetched(studio, open_tab, tmp_path):
    studio.post("/print/settings/low_ink", value="yes")
    page = open_tab(studio)
    calm(page)
    kit = downloaded(page, lambda: page.click("#get-pdf"), tmp_path)
    assert kit.name.endswith("-low-ink-kit.pdf")
    first, last = map(int, re.search(r"Pages (\d+) to (\d+)", page.inner_text("#result")).groups())
    assert "50 mm" in text_of(kit, first) and "50 mm" not in text_of(kit, first - 1)
    assert last == page_count(kit)

    assert downloaded(page, lambda: page.click("#kit-box"), tmp_path).name.endswith("-box.pdf")
    page.select_option("#lang", "fr")
    expect(page.locator("#own")).to_have_count(0)
    downloaded(page, lambda: page.click("#get-pdf"), tmp_path)
    page.select_option("#lang", "en")
    expect(page.locator("#result")).to_contain_text(kit.name)
    page.click("#own")
    expect(page.locator("main")).to_contain_text("English, 54 cards, 48 tiles, A4, with backs, low ink")
    page.click(".brand")
    expect(page.locator("#owned")).to_contain_text("print only what differs")
    expect(page.locator(".earlier", has_text="the game in English")).to_contain_text(kit.name)


def test_the_button_says_when_it_cannot_print(studio, open_tab):
    page = open_tab(studio)
    calm(page)
    expect(page.locator("#blocked")).to_be_hidden()
    write(studio.folder, "content/cars.yaml", "red: {number: 1, colour: '#C00000', body: roadster}")
    expect(page.locator("#blocked")).to_be_visible()


@pytest.mark.parametrize(("path", "width"), [("/pieces", 1440), ("/pieces", 360), ("/", 1440)])
def test_every_one_of_many_warnings_is_counted_and_can_be_read(studio, open_tab, serious_faults, path, width):
    cards = ("move_1", "move_2", "move_3", "wrong_way_1", "wrong_way_2")
    for card in cards:
        studio.post(f"/pieces/{card}/set/text", value="Drive 9 tiles.")
    page = open_tab(studio, path)
    page.set_viewport_size({"width": width, "height": 800})
    calm(page)
    warnings = page.locator(".problems .warning:visible")
    expect(page.locator(".more summary")).to_have_text(f"{len(cards) - warnings.count()} more")
    page.click(".more summary")
    expect(warnings).to_have_count(len(cards))
    assert serious_faults(page) == []
