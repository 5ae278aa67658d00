import pytest

from tests.pictures import quarters, saved
from tests.studio.browsing import calm, expect

SCREENS = [
    "/",
    "/print/sheets/4",
    "/print/test",
    "/pieces",
    "/pieces/shortcut",
    "/pieces/garage",
    "/pieces/red",
    "/pieces/gone",
    "/look",
    "/look/pictures",
    "/look/words",
    "/words",
    "/words/new",
    "/words/replace?find=car&with=snail",
    "/words?lang=ar&key=cards.shortcut.name",
    "/import/deck",
    "/box",
]
_TOO_SMALL = """() => [
  ...document.querySelectorAll("button, select, summary, nav a, .tabs a, a.beside, main p a")]
  .filter((each) => each.checkVisibility() && each.getBoundingClientRect().height < 40)
  .map((each) => each.outerHTML.slice(0, 100))"""


def overflow(page):
    page.set_viewport_size({"width": 360, "height": 700})
    pixels = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    page.set_viewport_size({"width": 1440, "height": 900})
    return [f"{pixels} px too wide"] * (pixels > 0)


@pytest.mark.disk
def test_no_screen_has_a_serious_fault_or_overflows_a_phone(studio, open_tab, serious_faults):
    studio.post("/box/own", name="7A06")
    studio.post("/pieces/shortcut/picture?file=a.png", saved(quarters(), "PNG"))
    studio.post("/pieces/shortcut/set/count", value="9")
    studio.post("/import/deck?file=deck.csv", b"piece,count\nroad,12\n")
    page, faults = open_tab(studio, "/words/new"), {}

    def examine():
        calm(page)
        if found := serious_faults(page) + overflow(page):
            faults[page.url] = found

    for screen in SCREENS:
        page.goto(studio.origin + screen)
        examine()
    page.click("#get-reprint")
    expect(page.locator("#own")).to_be_visible()
    examine()
    studio.write("content/game.yaml", "die: [")
    expect(page.locator(".trouble")).to_be_visible()
    examine()
    assert faults == {}


def test_on_a_phone_every_control_is_large_enough_for_a_finger(studio, open_tab):
    page = open_tab(studio, "/words/new")
    page.context.new_cdp_session(page).send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.set_viewport_size({"width": 360, "height": 740})
    for screen in (
        "/",
        "/pieces",
        "/pieces/shortcut",
        "/words?lang=fr&key=cards.shortcut.text",
        "/box",
        "/play",
    ):
        page.goto(studio.origin + screen)
        assert page.evaluate(_TOO_SMALL) == [], screen
        assert page.evaluate("document.documentElement.scrollWidth") == 360, screen
