"""From an empty folder to a PDF, by keyboard alone."""

import json
import re

import yaml
from pypdf import PdfReader

from tests.commands import read_json
from tests.pdfs import page_count, text_of
from tests.studio.browsing import calm, downloaded, expect, press, retype, settled, tab_to


def test_a_player_prints_a_kit_for_their_printer(studio, open_tab, tmp_path):
    page = open_tab(studio)
    expect(page.locator(".sheets img")).to_have_count(15)
    assert list(studio.folder.iterdir()) == []

    tab_to(page, "#lang")
    page.keyboard.type("Fr")
    page.wait_for_url("**/?lang=fr")
    tab_to(page, "#paper")
    page.keyboard.type("US Let")
    settled(page)
    for sides in ("manual", "fold"):
        press(page, "#sides input", "ArrowRight")
        expect(page.locator("#sides")).to_have_attribute("data-was", sides)
    pdf = downloaded(page, lambda: press(page, "#get-pdf"), tmp_path)

    assert yaml.safe_load(studio.read("content/printer.yaml")) == {"paper": "letter", "sides": "fold"}
    assert "Raccourci" in text_of(pdf)
    assert sorted(map(round, PdfReader(pdf).pages[0].mediabox[2:])) == [612, 792]
    expect(page.locator(".sheets img")).to_have_count(page_count(pdf))
    expect(page.locator("#result")).to_contain_text(re.compile("100%.*ruler.*Fold each sheet", re.DOTALL))

    to_try = int(re.search(r"page (\d+)", page.locator("#result").inner_text())[1])
    assert ["50 mm" in text_of(pdf, number) for number in (to_try - 1, to_try)] == [False, True]

    press(page, "#own")
    expect(page.locator("#changes")).to_contain_text("Your box is up to date")
    assert read_json(studio.folder / "my-box.json")["edition"] in text_of(pdf)


def test_a_translator_starts_a_language_and_prints_it(studio, open_tab, tmp_path):
    page = open_tab(studio)
    press(page, "nav a[href='/words']")
    press(page, "a[href='/words/new']")
    tab_to(page, "#tag")
    page.keyboard.type("Pol")
    expect(page.locator("#tag")).to_have_value("pl")
    press(page, "form button")
    expect(page.locator("#message-title")).to_have_text("In Polish")

    typed = {}
    for word in ("Żółw", "Źrebię", "Ślimak"):
        expect(page.locator("#message textarea").first).to_be_focused()
        address = page.url
        english = page.locator("#message .english").first.inner_text()
        typed[word] = f"{word} {' '.join(re.findall('{.*?}', english))}".strip()
        for field in page.locator("#message textarea").all():
            tab_to(page, f"#{field.get_attribute('id')}")
            page.keyboard.type(typed[word])
        page.keyboard.press("ControlOrMeta+Enter")
        expect(page).not_to_have_url(address)
    expect(page.locator("#lists h2")).to_contain_text(re.compile(r"^3 of \d+ texts"))

    press(page, "nav a[href='/?lang=pl']")
    pdf = downloaded(page, lambda: press(page, "#get-pdf"), tmp_path)
    saved = json.dumps(yaml.safe_load(studio.read("content/locales/pl.yaml")), ensure_ascii=False)
    for word, text in typed.items():
        assert text in saved
        assert word in text_of(pdf)


def test_a_tinkerer_invents_a_card_and_reprints_only_what_changed(studio, open_tab, tmp_path):
    page = open_tab(studio, "/box")
    press(page, "#own-E8FR")
    expect(page.locator("#owned")).to_contain_text("E8FR")

    press(page, "nav a[href='/pieces']")
    expect(page.locator("#minutes")).to_be_visible()
    before = int(page.locator("#minutes").inner_text())
    retype(page, "#count-shortcut", "9")
    calm(page)
    assert int(page.locator("#minutes").inner_text()) < before - 3
    press(page, "#count-puncture-less")
    settled(page)

    press(page, "#invent-card")
    expect(page.locator("#name")).to_be_focused()
    page.keyboard.type("Tail Wind")
    for menu in ("#who-0", "#action-0"):
        press(page, menu, "Home")
        settled(page)
    retype(page, "#distance-0", "4")
    press(page, "#add-step")
    tab_to(page, "#action-1")
    page.keyboard.type("miss")
    retype(page, "#count", "2")

    press(page, "nav a[href='/box']")
    expect(page.locator("#changes")).to_contain_text(
        re.compile("6 × Shortcut.*2 × Tail Wind.*1 × Puncture", re.DOTALL)
    )
    press(page, "#with-rules", "Space")
    pdf = downloaded(page, lambda: press(page, "#get-reprint"), tmp_path)

    cards = yaml.safe_load(studio.read("content/cards.yaml"))
    invented = [card for card in cards.values() if isinstance(card, dict) and card.get("name") == "Tail Wind"]
    assert [(card["does"], card["count"]) for card in invented] == [("drive 4; miss a turn", 2)]
    assert (cards["shortcut"]["count"], cards["puncture"]["count"]) == (9, 4)
    front = text_of(pdf, 1)
    # Missing a turn is new to the player aids, so they follow on a second sheet.
    assert page_count(pdf) == 4
    assert (front.count("Shortcut"), front.count("Tail Wind"), front.count("Puncture")) == (6, 2, 0)

    press(page, "#own")
    expect(page.locator("#changes")).to_contain_text("Your box is up to date")
