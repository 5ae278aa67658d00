"""From an empty folder to a PDF, by keyboard alone, in Chromium, Firefox and WebKit."""

import json
import re

import yaml
from pypdf import PdfReader

from tests.commands import read_json
from tests.pdfs import page_count, text_of
from tests.studio.browsing import calm, downloaded, follow, press, retype, settled, shown, tab_to


def wait_for_sheets(page, number):
    page.wait_for_function("n => document.querySelectorAll('.sheets img').length === n", arg=number)


def test_a_player_prints_a_kit_for_their_printer(studio, any_page, tmp_path):
    page = any_page
    wait_for_sheets(page, 15)
    assert list(studio.folder.iterdir()) == []

    tab_to(page, "#lang")
    page.keyboard.type("Fr")
    shown(page, "#lang [value=fr][selected]")
    tab_to(page, "#paper")
    page.keyboard.type("US Let")
    settled(page)
    for sides in ("manual", "fold"):
        press(page, "#sides input", "ArrowRight")
        shown(page, f"#sides[data-was={sides}]")
    pdf = downloaded(page, lambda: press(page, "#get-pdf"), tmp_path)

    assert yaml.safe_load(studio.read("content/printer.yaml")) == {"paper": "letter", "sides": "fold"}
    assert "Raccourci" in text_of(pdf)
    assert sorted(map(round, PdfReader(pdf).pages[0].mediabox[2:])) == [612, 792]
    wait_for_sheets(page, page_count(pdf))
    steps = shown(page, "#result", "100%.*ruler.*Fold each sheet")

    to_try = int(re.search(r"page (\d+)", steps)[1])
    assert ["50 mm" in text_of(pdf, number) for number in (to_try - 1, to_try)] == [False, True]

    press(page, "#own")
    shown(page, "#changes", "Your box is up to date")
    assert read_json(studio.folder / "my-box.json")["edition"] in text_of(pdf)


def test_a_translator_starts_a_language_and_prints_it(studio, any_page, tmp_path):
    page = any_page
    follow(page, "nav a[href$='/words']")
    follow(page, "a[href$='/words/new']")
    tab_to(page, "#tag")
    page.keyboard.type("Pol")
    shown(page, "#tag [value=pl]:checked")
    follow(page, "form button")
    shown(page, "#message-title", "^In Polish$")

    typed = {}
    for word in ("Żółw", "Źrebię", "Ślimak"):
        shown(page, "#message textarea:first-of-type:focus")
        english = shown(page, "#message .english")
        typed[word] = f"{word} {' '.join(re.findall('{.*?}', english))}".strip()
        for field in page.evaluate(
            "() => [...document.querySelectorAll('#message textarea')].map(box => box.id)"
        ):
            tab_to(page, f"#{field}")
            page.keyboard.type(typed[word])
        follow(page, "#message textarea", "ControlOrMeta+Enter")
    shown(page, "#lists h2", r"^3 of \d+ texts")

    follow(page, "nav a[href$='/?lang=pl']")
    pdf = downloaded(page, lambda: press(page, "#get-pdf"), tmp_path)
    saved = json.dumps(yaml.safe_load(studio.read("content/locales/pl.yaml")), ensure_ascii=False)
    for word, text in typed.items():
        assert text in saved
        assert word in text_of(pdf)


def test_a_tinkerer_invents_a_card_and_reprints_only_what_changed(studio, any_page, tmp_path):
    page = any_page
    follow(page, "nav a[href$='/box']")
    press(page, "#own-7A06")
    shown(page, "#status", "7A06")  # That is said once the page has loaded anew.
    shown(page, "#owned", "7A06")

    follow(page, "nav a[href$='/pieces']")
    calm(page)
    before = int(shown(page, "#minutes"))
    retype(page, "#count-shortcut", "9")
    calm(page)
    assert int(shown(page, "#minutes")) < before - 3
    press(page, "#count-puncture-less")
    settled(page)

    follow(page, "#invent-card")
    shown(page, "#name:focus")
    page.keyboard.type("Tail Wind")
    for menu in ("#who-0", "#action-0"):
        press(page, menu, "Home")
        settled(page)
    retype(page, "#distance-0", "4")
    press(page, "#add-step")
    tab_to(page, "#action-1")
    page.keyboard.type("miss")
    retype(page, "#count", "2")

    follow(page, "nav a[href$='/box']")
    shown(page, "#changes", "6 × Shortcut.*2 × Tail Wind.*1 × Puncture")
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
    shown(page, "#changes", "Your box is up to date")
