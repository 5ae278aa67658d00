"""What Balance, Look, Words and My box do besides the three uses."""

import io
import re
import zipfile
from dataclasses import fields

import yaml
from PIL import Image

from fairplay_print.app.options import Options
from fairplay_print.typeset.fonts import standard_font
from tests.commands import files_in, read_json, run
from tests.pdfs import page_count, text_of
from tests.pictures import saved
from tests.studio.browsing import calm, downloaded, drawn, drop, expect, settled


def test_balance_tells_a_change_and_tunes_with_a_piece_locked(studio, open_tab, serious_faults):
    studio.post("/game/max_players", value="3")
    studio.post("/pieces/shortcut/set/count", value="12")
    page = open_tab(studio, "/balance")
    expect(page.locator(".findings")).to_contain_text("Games get shorter: with 3 players, a typical")
    expect(page.locator(".charts img").first).to_have_attribute("alt", re.compile("playing time"))

    page.fill("#minutes-wanted", "soon")
    page.click("#tune")
    expect(page.locator("#status, .reason").first).to_contain_text("number")
    page.fill("#minutes-wanted", "15")
    page.click("#locks summary")
    page.get_by_label("Shortcut").check()
    page.click("#tune")
    expect(page.locator(".offer").first).to_contain_text("15 min")
    assert serious_faults(page) == []
    tiles = studio.read("content/tiles.yaml")
    page.click("#apply-1")
    expect(page.locator(".offer")).to_have_count(0)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#compare")).to_be_visible()
    assert studio.read("content/tiles.yaml") != tiles
    assert yaml.safe_load(studio.read("content/cards.yaml"))["shortcut"]["count"] == 12
    studio.post("/undo")
    assert studio.read("content/tiles.yaml") == tiles


def test_look_changes_the_backs_only_if_asked_and_warns_of_pale_text(studio, open_tab):
    page, back = open_tab(studio, "/look"), "[alt='The back of a card']"
    standard_back, cover = drawn(page, back), drawn(page, "#cover")
    page.fill("#colour-red", "#f0d8e8")
    expect(page.locator(".settings .warning").first).to_contain_text("Hard to read")
    assert drawn(page, back) == standard_back
    page.check("#backs")
    assert "#f0d8e8" in drawn(page, back).lower()
    page.get_by_role("button", name="put the standard colour back").click()
    expect(page.locator(".settings .warning")).to_have_count(0)
    assert drawn(page, back) == standard_back

    page.fill("#title", "Snail Race")
    drop(page, "#picture-cover", "snow.png", saved(Image.new("RGB", (2000, 1200), "white"), "PNG"))
    expect(page.locator("#standard-cover")).to_be_visible()
    drop(page, "#font-file", "My Type.ttf", standard_font("body"))
    expect(page.locator("#font-title")).to_have_value("My-Type.ttf")
    assert drawn(page, "#cover") != cover
    assert "Snail Race" in studio.read("content/locales/en.yaml")
    while page.get_attribute("#undo", "aria-disabled") == "false":
        page.click("#undo")
        settled(page)
    assert drawn(page, "#cover") == cover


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


def test_a_dropped_spreadsheet_is_shown_first_and_a_newer_text_is_asked_about(studio, open_tab, tmp_path):
    page = open_tab(studio, "/pieces")
    drop(page, "#deck-file", "counts.csv", b"piece;count\nShortcut;7\n")
    expect(page.locator(".changes")).to_contain_text(re.compile(r"Shortcut.*count\s*3\s*7", re.DOTALL))
    assert files_in(studio.folder) == {}
    page.click("#apply")
    expect(page.locator("#count-shortcut")).to_have_value("7")

    page.goto(studio.origin + "/words?lang=fr")
    page.click("#files summary")
    table = downloaded(page, lambda: page.click("text=a CSV file"), tmp_path).read_bytes()
    studio.post("/words/text?lang=fr&key=cards.shortcut.name", **{"form-": "Chemin creux"})
    drop(
        page,
        "#words-file",
        "fr.csv",
        table.replace(b'"Raccourci"', b"Traverse").replace(b'"Crevaison"', b"Pneu"),
    )
    expect(page.locator(".changes > li").first.get_by_label("Keep mine")).to_be_checked()
    assert "Pneu" not in studio.read("content/locales/fr.yaml")
    page.click("#apply")
    page.wait_for_url(studio.origin + "/words?lang=fr")
    french = studio.read("content/locales/fr.yaml")
    assert ("Pneu" in french, "Chemin creux" in french, "Traverse" in french) == (True, True, False)


def test_the_printer_test_saves_its_two_numbers(studio, open_tab, tmp_path):
    page = open_tab(studio, "/print/test")
    sheet = downloaded(page, lambda: page.click("#get-test"), tmp_path)
    assert page_count(sheet) == 2
    assert "--back-offset" not in text_of(sheet)
    page.get_by_label("X, left").fill("15")
    expect(page.locator(".reason")).to_contain_text("X must be a number from")
    page.get_by_label("X, left").fill("1,5")
    page.get_by_label("Y, up").fill("-2")
    page.click("text=Back to printing")
    page.wait_for_url(studio.origin + "/")
    calm(page)
    assert yaml.safe_load(studio.read("content/printer.yaml")) == {"back_offset": [1.5, -2]}
    expect(page.locator("#test-note")).to_contain_text("are saved")


def test_a_project_file_reaches_a_friend_without_the_senders_box_or_printer(studio, start_studio, tmp_path):
    studio.post("/box/own", name="E8FR")
    studio.post("/print/settings/paper", value="letter")
    studio.post("/pieces/swap_places/add")
    friend = start_studio(tmp_path / "friend")
    friend.post("/print/settings/sides", value="fold")
    friend.post("/words/start", tag="pl")
    before = files_in(friend.folder)

    assert "go" in friend.post("/box/project?file=a.zip", studio.get("/box/project?for=friend").data)
    assert friend.read("content/cards.yaml") == studio.read("content/cards.yaml")
    assert yaml.safe_load(friend.read("content/printer.yaml")) == {"sides": "fold"}
    assert not any((friend.folder / name).exists() for name in ("my-box.json", "content/locales/pl.yaml"))
    (replaced,) = (friend.folder / "output/replaced").iterdir()
    assert "content/locales/pl.yaml" in zipfile.ZipFile(io.BytesIO(replaced.read_bytes())).namelist()
    friend.post("/undo")
    assert files_in(friend.folder) == before

    backup = studio.get("/box/project").data
    friend.post("/box/project?file=a.zip", backup)
    for name in zipfile.ZipFile(io.BytesIO(backup)).namelist():
        assert friend.read(name) == studio.read(name)
    assert "You own edition" in friend.get("/box").text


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
    address = "?lang=pl&key=aid.puncture"
    assert "{puncture.gen}" in studio.get(f"/words{address}&in=aid").text
    studio.post(f"/words/text{address}", **{"form-": "Masz {puncture.acc}?"})
    assert "asks for a form that is missing" in studio.get(f"/words{address}&in=aid").text
    page.fill("#form-of-gen", "")
    expect(page.locator("#form-of-gen")).to_have_count(0)
    assert "Defektu" not in studio.read("content/locales/pl.yaml")


def test_the_code_of_a_standard_kit_is_known_without_its_record(studio, folder):
    run("build", "--project", folder, "--low-ink", "--only", "cars")
    code = read_json(folder / "output/en/manifest.json")["edition"]
    assert code in studio.post("/box/own", name=code.lower())["say"]
    assert "low ink" in studio.get("/box").text
    assert "up to date" in studio.get("/box/changes").text


def test_a_one_sided_printer_is_asked_how_it_feeds_and_gets_its_own_steps(studio, open_tab, tmp_path):
    studio.post("/print/settings/sides", value="manual")
    page = open_tab(studio, "/print/test")
    sheet = text_of(downloaded(page, lambda: page.click("#get-feed-test"), tmp_path))
    assert page.locator("#feeding a[download]").last.inner_text() in sheet
    assert "--stacks" not in sheet
    page.get_by_label("down", exact=True).check()
    page.get_by_label("on the other side").check()
    page.click("#save-feed")
    expect(page.locator("#feeding")).to_contain_text("go back in printed side up")

    page.click("text=Back to printing")
    page.click("#sizes summary")
    page.select_option("#guides", "lines")
    page.fill("#margin", "0.5in")
    page.click("#make-cards")
    expect(page.locator("#result")).to_contain_text("Turn the whole stack over")
    expect(page.locator("#result")).to_contain_text("fair-play-en-E8FR-a4-one-side-twice-cards-backs.pdf")
    assert "Putting the sheets back" in text_of(
        downloaded(page, lambda: page.click("text=This picture"), tmp_path)
    )
    assert yaml.safe_load(studio.read("content/printer.yaml")) == {
        "sides": "manual",
        "stacks": "face-down",
        "feeds": "face-up",
        "guides": "lines",
        "margin": 12.7,
    }


def test_every_print_option_and_export_is_offered(studio, open_tab, tmp_path):
    studio.post("/print/settings/sides", value="manual")
    html = studio.get("/").text + studio.get("/print/test").text
    missing = {field.name for field in fields(Options)} - set(re.findall(r"/print/settings/(\w+)", html))
    assert missing == {"stacks", "feeds"}  # The feed test sets these.
    page = open_tab(studio)
    archive = zipfile.ZipFile(downloaded(page, lambda: page.click("#make-pdf"), tmp_path))
    assert any(archive.read(name).startswith(b"%PDF") for name in archive.namelist())


def test_a_text_that_is_too_long_leads_to_words_and_pieces_keeps_its_other_plural_forms(studio):
    studio.post("/words/start", tag="pl")
    forms = {f"form-{name}": f"{name} {{steps}} " + "długo " * 90 for name in ("one", "few", "many", "other")}
    studio.post("/words/text?lang=pl&key=cards.catch_up.text", **forms)
    assert "/words?lang=pl&amp;key=cards.catch_up.text" in studio.get("/print/sheets?lang=pl").text
    studio.post("/pieces/catch_up/set/text?lang=pl", value="Jedź {steps} pola.")
    kept = yaml.safe_load(studio.read("content/locales/pl.yaml"))["cards"]["catch_up"]["text"]
    assert [kept[name].split()[0] for name in ("one", "few", "many")] == ["one", "Jedź", "many"]


def test_a_change_that_needs_no_printing_is_done_in_one_click(studio, open_tab):
    studio.post("/box/own", name="E8FR")
    page = open_tab(studio, "/box")
    expect(page.locator("#changes")).to_contain_text("up to date")
    expect(page.locator("#get-reprint")).to_have_count(0)
    studio.post("/pieces/road/set/count", value="12")
    assert "changed meanwhile" in studio.post("/box/done?seen=earlier")["refusal"]
    expect(page.locator("#changes")).to_contain_text("Print the rulebook too: 3 sheets")
    page.click("#done")
    expect(page.locator("main")).to_contain_text("44 tiles, A4, with backs, 4 pieces taken out and kept")
    expect(page.locator("#changes")).to_contain_text("up to date")


def test_a_reprint_can_still_be_owned_after_a_later_change(studio, open_tab, tmp_path):
    studio.post("/box/own", name="E8FR")
    studio.post("/pieces/shortcut/set/count", value="5")
    page = open_tab(studio, "/box")
    downloaded(page, lambda: page.click("#get-reprint"), tmp_path)
    studio.post("/pieces/shortcut/set/count", value="6")
    expect(page.locator("#changes")).to_contain_text("3 × Shortcut")
    page.click("#own-newer")
    expect(page.locator("#changes")).to_contain_text("1 × Shortcut")
    expect(page.locator("#newer")).to_have_count(0)


def test_own_words_with_another_number_than_the_steps_get_a_warning(studio):
    for text, is_warned in (("Slide 3 tiles.", True), ("Slide 2 tiles.", False), ("Slide on.", False)):
        studio.post("/pieces/move_2/set/text", value=text)
        assert ("another number" in studio.get("/pieces/move_2").text) == is_warned


def test_a_list_of_texts_says_where_they_are_printed(studio):
    html = studio.get("/words/lists?list=all").text
    rulebook = html.split("<h3>In the rulebook <small>")[1].split("<h3>")[0]
    assert {key.partition(".")[0] for key in re.findall(r"key=([\w.]+)", rulebook)} == {"rules"}
