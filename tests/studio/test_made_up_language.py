"""With every message in brackets, and a kit in Arabic, any plain Latin word is unmarked English."""

import re
from random import Random

import pytest

from fairplay_print.studio import choices
from fairplay_print.studio.screens import play
from tests.commands import read_json, run, write
from tests.made_up_language import OPEN, bracketing
from tests.pictures import quarters, saved
from tests.playing import seed_games, short_road
from tests.studio.browsing import calm, expect, retype
from tests.studio.words_on_screen import all_words, latin_words

SCREENS = [
    "/",
    "/print/sheets/4",
    "/print/test",
    "/pieces",
    "/pieces/move_2",
    "/pieces/garage",
    "/pieces/red",
    "/pieces/gone",
    "/look",
    "/look/pictures",
    "/look/words",
    "/words",
    "/words/new",
    "/words/replace?find=بطاقة&with=ورقة",
    "/words?key=cards.move.text&list=all",
    "/import/deck",
    "/box",
    "/balance",
    "/play",
]


pytestmark = pytest.mark.usefixtures("rough_figures")


@pytest.fixture
def foreign(studio, monkeypatch):
    catalogue = bracketing()
    for module in (choices, play):
        monkeypatch.setattr(module, "catalogue_of", lambda _: catalogue)
    return studio


def examine(page, found):
    calm(page)
    text = all_words(page)
    assert OPEN in text
    if words := latin_words(re.sub(r"\S+/pytest-\S+", "", text)):
        found[page.url] = words


@pytest.mark.desktop
def test_no_screen_has_bare_english(foreign, open_tab):
    run("build", "--project", foreign.folder, "--lang", "ar", "--only", "cars")
    foreign.post("/box/own", name=read_json(foreign.folder / "output/ar/manifest.json")["edition"])
    short_road(foreign.folder)
    foreign.post("/game/max_players", value="3")
    foreign.post("/print/settings/sides", value="manual")
    foreign.post("/print/feed", came="up", star="same")
    foreign.post("/pieces/move_2/picture?file=a.png", saved(quarters(), "PNG"))
    foreign.post("/pieces/oil_slick/add")
    foreign.post("/import/deck?file=deck.csv", "piece,count,ملاحظة\nroad,12,لا\n".encode())
    page, found = open_tab(foreign), {}
    for screen in SCREENS:
        page.goto(f"{foreign.origin}{screen}{'&' if '?' in screen else '?'}lang=ar")
        examine(page, found)
    for screen, button, result in [
        ("/", "#make-cards", ".ready"),
        ("/print/test", "#get-feed-test", ".numbered"),
        ("/balance", "#tune", ".offer"),
    ]:
        page.goto(f"{foreign.origin}{screen}?lang=ar")
        page.click(button)
        expect(page.locator(result).first).to_be_visible()
        examine(page, found)
    page.goto(f"{foreign.origin}/pieces/road?lang=ar")
    retype(page, "#count", "2.5")
    expect(page.locator("[role=alert]:visible")).to_be_visible()
    examine(page, found)
    write(foreign.folder, "content/game.yaml", "بطاقة: [")
    expect(page.locator(".trouble")).to_be_visible()
    examine(page, found)
    assert not found, str(found)


@pytest.mark.parametrize(
    "changes",
    [
        {"start": 0, "finish": 2, "red": 0},
        {"garage": 0, "fuel_station": 0, "road": 1},
        {"road": 0, "bend": 0, "narrow_road": 0, "roadworks": 0},
    ],
)
def test_no_warning_has_bare_english_and_each_has_a_remedy(foreign, changes):
    for piece, count in changes.items():
        assert "refusal" not in foreign.post(f"/pieces/{piece}/set/count", value=str(count))
    html = foreign.get("/figures/check?lang=ar").text
    remedies = re.findall(r'<span class="hint">(.*?)</span>', html)
    assert remedies and all(remedy.startswith(OPEN) for remedy in remedies)
    assert latin_words(re.sub(r"<[^>]*>", " ", html)) == set()
    assert not any(piece in html for piece in changes if "_" in piece and f"/pieces/{piece}" not in html)


@pytest.mark.desktop
def test_a_race_has_no_bare_english(foreign, open_tab, monkeypatch):
    seed_games(monkeypatch, 4)
    short_road(foreign.folder)
    for extra in ("oil_slick", "swap_places", "red_flag"):
        foreign.post(f"/pieces/{extra}/add")
    foreign.post("/play/start?lang=ar", **{"players": "3", "driver-1": "person"})
    game, chance, told = foreign.server.session.game, Random(1), ""
    while (view := game.view()).pending:
        choice = "take-screen" if view.pending.awaits_holder else chance.choice(list(view.pending.choices))
        told += foreign.post("/play/look", stamp=view.stamp)["now"]
        told += foreign.post("/play/choose", stamp=view.stamp, choice=choice)["now"]
    page, found = open_tab(foreign, "/play"), {}
    page.click("[data-rule='']")
    expect(page.locator(".rule-list")).to_be_visible()
    examine(page, found)
    assert found == {}
    assert latin_words(re.sub(r"<[^>]*>", " ", told)) == set()
