"""The screen Words."""

import re
from urllib.parse import urlencode

import pytest
import yaml

from tests.commands import write
from tests.pdfs import text_of
from tests.studio.browsing import downloaded, drawn, expect, settled


@pytest.mark.disk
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
        assert ("has the symbol {icon_garage}" in html) == is_mentioned


def test_find_and_replace_turns_cars_into_snails(studio, open_tab, tmp_path):
    page = open_tab(studio, "/words/replace")
    page.fill("#find", "car")
    page.fill("#with", "snail")
    expect(page.locator("ins", has_text="nearest snail ahead").first).to_be_visible()
    page.click("#replace-all")
    expect(page.locator("#status")).to_contain_text("texts have changed")
    page.click("nav >> text=Print")
    words = text_of(downloaded(page, lambda: page.click("#make-cards"), tmp_path))
    assert "snail ahead" in words
    assert "snaild" not in words


@pytest.mark.disk
def test_a_names_other_form_is_added_used_and_removed(studio, open_tab):
    studio.post("/words/start", tag="pl")
    page = open_tab(studio, "/words?lang=pl&key=cards.puncture.name")
    page.click("#copy-english")
    expect(page.locator("#message")).to_have_attribute("data-was", "Puncture")
    page.click("#name-forms summary")
    page.get_by_label("Label").fill("gen")
    page.get_by_label("The name in that form").fill("Defektu")
    page.click("#add-form")
    expect(page.locator("#form-of-gen")).to_have_value("Defektu")
    assert "name_gen: Defektu" in studio.read("content/locales/pl.yaml")
    expect(page.get_by_label("The name in that form")).to_have_value("")
    page.focus("#form-of-gen")
    address = "?lang=pl&key=aid.puncture"
    assert "{puncture.gen}" in studio.get(f"/words{address}&in=aid").text
    studio.post(f"/words/text{address}", **{"form-": "Masz {puncture.acc}?"})
    assert "asks for a form that is missing" in studio.get(f"/words{address}&in=aid").text
    expect(page.locator("#form-of-acc")).to_be_visible()
    expect(page.locator("#form-of-gen")).to_be_focused()
    page.fill("#form-of-gen", "")
    expect(page.locator("#form-of-gen")).to_have_count(0)
    assert "Defektu" not in studio.read("content/locales/pl.yaml")


def test_a_text_that_is_too_long_leads_to_words_and_pieces_keeps_its_other_plural_forms(studio):
    studio.post("/words/start", tag="pl")
    forms = {f"form-{name}": f"{name} {{steps}} " + "długo " * 90 for name in ("one", "few", "many", "other")}
    studio.post("/words/text?lang=pl&key=cards.catch_up.text", **forms)
    assert "/words?lang=pl&amp;key=cards.catch_up.text" in studio.get("/print/sheets?lang=pl").text
    own = "cards.move_3.text: {one: one, few: 'few {steps}', many: 'many {steps}', other: 'other {steps}'}\n"
    write(studio.folder, "content/locales/pl.yaml", own)
    studio.post("/pieces/move_3/set/text?lang=pl", value="Jedź {steps} pola.")
    kept = yaml.safe_load(studio.read("content/locales/pl.yaml"))["cards.move_3.text"]
    assert [kept[name].split()[0] for name in ("one", "few", "many")] == ["one", "Jedź", "many"]


def test_a_list_of_texts_says_where_they_are_printed(studio):
    html = studio.get("/words/lists?list=all").text
    rulebook = html.split("<h3>In the rulebook <small>")[1].split("<h3>")[0]
    assert {key.partition(".")[0] for key in re.findall(r"key=([\w.]+)", rulebook)} == {"rules"}


def test_a_form_whose_label_is_in_use_is_replaced_only_when_asked(studio):
    address = "/words/form?lang=de&key=cards.puncture.name"
    studio.post(address, suffix="gen", value="der Panne")
    question = studio.post(address, suffix="Gen", value="des Plattens")
    assert "der Panne" in question["ask"] and "der Panne" in studio.read("content/locales/de.yaml")
    studio.post(address, suffix="Gen", value="des Plattens", **question["choices"][0][1])
    assert "name_gen: des Plattens" in studio.read("content/locales/de.yaml")


@pytest.mark.disk
def test_a_new_house_rule_holds_just_what_is_typed_even_after_its_box_was_emptied(studio, open_tab):
    page = open_tab(studio, studio.post("/words/rule")["go"])
    assert "still says" in studio.get("/figures/check").text
    for rule in ("No", "Go"):
        page.click("#message textarea")
        page.keyboard.type(rule)
        settled(page)
        assert list(yaml.safe_load(studio.read("content/locales/en.yaml"))["house_rules"].values()) == [rule]
        page.fill("#message textarea", "")
        settled(page)


def test_find_and_replace_shows_every_plural_form_that_changes(studio):
    html = studio.get("/words/replace?find=forward&with=on").text
    assert {"Drive **{steps} tile** on.", "Drive **{steps} tiles** on."} <= {*re.findall("<ins>(.*?)<", html)}


@pytest.mark.parametrize(
    ("old", "find", "replacement", "new"),
    [
        ("Take the big car.", "big", "", "Take the car."),
        ("big cars go **big**, **big car** and **car big**.", "big", "", "cars go, **car** and **car**."),
        ("Zip’s car", "zip's", "Zap's", "Zap’s car"),
        ("Voir zl’auto", "zl'", "une ", "Voir une auto"),
    ],
)
def test_find_and_replace_deletes_a_word_and_takes_a_typed_apostrophe(studio, old, find, replacement, new):
    studio.post("/words/text?key=game.tagline", **{"form-": old})
    assert 'id="replace-all"' in studio.get("/words/replace?" + urlencode({"find": find})).text
    studio.post("/words/replace", find=find, **{"with": replacement})
    assert yaml.safe_load(studio.read("content/locales/en.yaml"))["game"]["tagline"] == new


def test_deleting_the_only_word_of_a_text_is_refused(studio):
    assert (
        "Nothing would be left of the text “Shortcut”"
        in studio.post("/words/replace", find="shortcut")["refusal"]
    )
    assert not (studio.folder / "content").exists()


@pytest.mark.parametrize(
    ("few", "said"), [("", "Fill in the box for 2, 3, 4"), ("Jeď.", "the box for 2, 3, 4")]
)
def test_a_plurals_fault_says_which_box_has_it(studio, few, said):
    studio.post("/words/start", tag="cs")
    forms = {"form-one": "Jeď {steps}.", "form-few": few, "form-other": "Jeď {steps}."}
    assert said in studio.post("/words/text?lang=cs&key=cards.move.text", **forms)["refusal"]


def test_a_title_is_too_long_when_it_shrinks_much_or_the_booklet_has_no_room(studio):
    studio.post("/words/text?key=game.title", **{"form-": "Great Snail " * 30})
    html = studio.get("/words?key=game.title&in=rules").text
    assert "too long for its usual type" in html and "does not fit" not in html
    assert "does not fit" in studio.get(re.search(r'data-load="(/words/fit.*?)"', html)[1]).text


def test_the_title_says_which_language_it_changes(studio):
    assert "the French kit alone" in studio.get("/look?lang=fr").text
    studio.post("/words/text?lang=fr&key=game.title", **{"form-": "Escargots"})
    assert 'value="Fair Play"' in studio.get("/look").text
