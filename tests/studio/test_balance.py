"""The screen Balance."""

import re
import time
from threading import Event

import pytest
import yaml

from fairplay_print.app.balance.overview import overviews
from tests.studio.browsing import expect

pytestmark = pytest.mark.usefixtures("rough_figures", "no_games")


def until_cancelled(_project, task, *_):
    while True:
        task.advance()
        time.sleep(0.02)


@pytest.mark.disk
def test_balance_tells_a_change_and_tunes_with_a_piece_locked(studio, open_tab, serious_faults, patch):
    studio.post("/game/max_players", value="3")
    studio.post("/pieces/shortcut/set/count", value="12")
    page = open_tab(studio, "/balance")
    expect(page.locator(".findings")).to_contain_text("Games get shorter: with 3 players, a typical")
    expect(page.locator(".charts img").first).to_be_hidden()
    page.click("#all-figures summary")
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
    # So few games could end before the click.
    patch.setattr("fairplay_print.studio.screens.balance.overviews", until_cancelled)
    page.click("#apply-1")
    expect(page.locator(".offer")).to_have_count(0)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#compare")).to_be_visible()
    assert studio.read("content/tiles.yaml") != tiles
    assert yaml.safe_load(studio.read("content/cards.yaml"))["shortcut"]["count"] == 12
    studio.post("/undo")
    assert studio.read("content/tiles.yaml") == tiles


@pytest.mark.desktop
def test_the_players_and_the_kits_language_outlast_a_restart(start_studio, open_tab, tmp_path):
    first = start_studio(tmp_path / "game")
    page = open_tab(first, "/balance?lang=fr")
    page.select_option("#players", "6")
    expect(page.locator("#time")).to_contain_text("6 players")
    page.close()

    page = open_tab(again := start_studio(tmp_path / "game"))
    expect(page.locator("#lang")).to_have_value("fr")
    page.select_option("#lang", "en")
    page.wait_for_url(lambda url: "fr" not in url)
    page.click("nav a[href$='/balance']")
    expect(page.locator("#players")).to_have_value("6")
    expect(open_tab(again).locator("#lang")).to_have_value("en")
    expect(open_tab(start_studio(tmp_path / "another"), "/balance").locator("#players")).to_have_value("4")


@pytest.mark.desktop
def test_first_findings_say_so_and_are_then_sharpened(studio, open_tab, patch):
    go_on = Event()

    def held_back(*arguments):
        first, sharp = overviews(*arguments)
        yield first
        go_on.wait(60)
        yield sharp

    patch.setattr("fairplay_print.studio.screens.balance.overviews", held_back)
    studio.post("/game/max_players", value="3")
    page = open_tab(studio, "/balance")
    expect(page.locator("#questions .first")).to_have_text("First findings, from few games.")
    expect(page.locator("#questions h3")).to_have_count(4)
    expect(page.locator("#questions progress")).to_be_visible()
    go_on.set()
    expect(page.locator("#questions .first")).to_have_count(0)
    expect(page.locator("[data-question=dilemma]")).to_contain_text("Yes: a habit loses.")


def test_versions_are_kept_compared_and_gone_back_to(studio, open_tab, serious_faults):
    studio.post("/game/max_players", value="3")
    page = open_tab(studio, "/balance")
    page.click("#versions summary")

    def keep(name):
        page.fill("#version-name", name)
        page.press("#version-name", "Enter")
        expect(page.locator(".versions")).to_contain_text(name)
        expect(page.locator("#version-name")).to_have_value("")

    keep("<b>Plain</b>")
    studio.post("/pieces/road/set/count", value="40")
    keep("Long")
    studio.post("/pieces/road/set/count", value="2")
    for box in page.locator(".versions input").all():
        box.check()
    page.click("#compare-versions")
    expect(page.locator("#compared .legend bdi")).to_have_text(["<b>Plain</b>", "Long", "Your game now"])
    expect(page.locator("#compared progress")).to_have_count(0)
    times = page.locator("#compared [data-question=length] dd").all_text_contents()[:3]
    plain, long, now = (int(re.search(r"(\d+) min", each)[1]) for each in times)
    assert now < plain < long
    assert serious_faults(page) == []

    page.locator(".versions li", has_text="Long").get_by_role("button", name="Go back to it").click()
    expect(page.locator(".versions")).to_contain_text("Before going back to Long")
    assert yaml.safe_load(studio.read("content/tiles.yaml"))["road"]["count"] == 40
    page.click("#undo")
    expect(page.locator(".versions li")).to_have_count(3)
    assert yaml.safe_load(studio.read("content/tiles.yaml"))["road"]["count"] == 2

    expect(page.locator("#versions .warning")).to_have_count(0)
    studio.write("versions/0123.json", '{"format": 1, "na')
    page.reload()
    expect(page.locator("#versions .warning")).to_contain_text("The version in versions/0123.json is damaged")
