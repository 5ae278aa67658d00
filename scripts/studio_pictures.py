"""Screenshots of the studio, taken while a real Chromium follows the guides on one new project."""

import io
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PIL import Image
from playwright.sync_api import Error, Page, expect, sync_playwright

PATIENCE_MS = 120_000
MOON_RACE = Path(__file__).resolve().parent.parent / "docs" / "moon-race"
MOON_WORDS = {"car": "ship", "cars": "ships", "tile": "sector", "tiles": "sectors", "road": "lane"}
MOON_WORDS |= {
    "roadworks": "debris",
    "garage": "dock",
    "drive": "fly",
    "drives": "flies",
    "driving": "flying",
}
MOON_WORDS |= {"driver": "pilot", "tyre": "hull", "nail": "meteor"}
# No change is on its way, no figure is out of date, no job runs, and every picture in sight has come.
AT_REST = """() => !document.querySelector(".changing, [aria-busy], [data-next], [data-job], [data-at-once]")
    && [...document.images].every((img) => img.complete || img.getBoundingClientRect().top > innerHeight)"""


def settle(page: Page) -> None:
    for _ in range(PATIENCE_MS // 500):
        page.wait_for_timeout(500)
        with suppress(Error):  # The page is just being replaced by another.
            if page.evaluate(AT_REST):
                return
    raise TimeoutError(f"The studio did not come to rest on {page.url}.")


def press(page: Page, name: str, role: str = "button") -> None:
    page.get_by_role(role, name=name).first.click()
    settle(page)


def open_screen(page: Page, name: str) -> None:
    page.get_by_role("navigation", name="Screens").get_by_role("link", name=name).click()
    settle(page)


def fill(page: Page, selector: str, text: str) -> None:
    page.locator(selector).fill(text)
    settle(page)


def choose(page: Page, selector: str, value: str) -> None:
    page.locator(selector).select_option(value)
    settle(page)


def race_a_while(page: Page) -> None:
    """Until some road is laid, and a card has been picked to give."""
    press(page, "Start the race")
    while page.locator("#tiles > *").count() < 14 or not page.locator("[data-choice^=give]").count():
        page.locator("[data-choice]").last.click()
        settle(page)


def tour(page: Page) -> Iterator[str]:
    """Stops at each screen that the docs show, and names it."""
    settle(page)
    yield "print"

    open_screen(page, "Play")
    race_a_while(page)
    yield "play"

    open_screen(page, "Print")
    press(page, "Get the PDF")
    press(page, "I have printed this")
    open_screen(page, "Balance")
    fill(page, "#minutes-wanted", "55")
    press(page, "Show me how")
    yield "tune"

    open_screen(page, "Pieces")
    yield "pieces"

    press(page, "Invent a card")
    fill(page, "#name", "Head Wind")
    choose(page, "#who-0", "leader")
    choose(page, "#action-0", "back")
    fill(page, "#distance-0", "2")
    expect(page.locator("#text")).to_have_value("**Whoever leads:** Go back **2 tiles**.")
    yield "piece"

    press(page, "Delete")
    open_screen(page, "Pieces")
    fill(page, "#count-shortcut", "9")
    fill(page, "#count-wrong_way_3", "2")
    open_screen(page, "My box")
    yield "box"

    open_screen(page, "Balance")
    yield "balance"

    open_screen(page, "Words")
    press(page, "Start a new language", "link")
    choose(page, "#tag", "pl")
    press(page, "Start translating")
    press(page, "Cards", "link")
    page.locator('[data-key="cards.shortcut.name"]').first.dispatch_event("click")
    settle(page)
    fill(page, "#message textarea", "Skrót")
    yield "words"

    choose(page, "#lang", "en")
    open_screen(page, "Look")
    fill(page, "#title", "Moon Race")
    fill(page, "#colour-blue", "#5b3a8c")
    yield "look"

    page.click("#imprint summary")
    fill(page, "#author", "the fairplay-print project")
    fill(page, "#version", "1.0")
    press(page, "All pictures", "link")
    page.set_input_files("#many-pictures", sorted(MOON_RACE.glob("*.svg")))
    settle(page)
    yield "pictures"

    press(page, "Use these pictures")
    open_screen(page, "Look")
    fill(page, "#colour-road", "#4a4478")
    press(page, "Rename cars and tiles", "link")
    for old, new in MOON_WORDS.items():
        page.fill(f"[name='for-{old}']", new)
    settle(page)
    press(page, "Replace in")
    fill(page, "[id='text-game.tagline'] textarea", "The space race where every gift may be a trap")


def screenshots(folder: Path) -> Iterator[tuple[str, Image.Image]]:
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    command = [sys.executable, "-m", "fairplay_print", "studio", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=next(filter(None, found), None))
                page = browser.new_page(
                    viewport={"width": 1280, "height": 800}, reduced_motion="reduce", locale="en-GB"
                )
                page.set_default_timeout(PATIENCE_MS)
                page.goto(studio.stdout.readline().strip())
                for name in tour(page):
                    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
                    page.mouse.move(0, 0)
                    expect(page.locator("#status")).to_be_empty(timeout=PATIENCE_MS)
                    settle(page)
                    yield name, Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        finally:
            studio.terminate()
