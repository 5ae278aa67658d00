"""How soon the Play screen answers a choice, in a real browser: python benchmarks/play.py"""

import argparse
import shutil
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Page, sync_playwright

from fairplay_print.app.workspace import Workspace
from fairplay_print.studio.listener import Listener
from fairplay_print.studio.server import StudioServer

# From the click until the frame after the one that shows what followed. Picking a card asks nothing of the
# server, so it is not counted.
TIME_A_CHOICE = """async (chance) => {
  const anyOf = (selector) => {
    const buttons = document.querySelectorAll(selector);
    return buttons[Math.floor(chance * buttons.length)];
  };
  const pause = () => new Promise((resume) => setTimeout(resume, 150));
  anyOf("#hand [data-choice]")?.click();
  await pause();
  const answered = new Promise((resume) => document.addEventListener("frame", resume, {once: true}));
  const began = performance.now();
  anyOf("#asked [data-choice]").click();
  await answered;
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const took = performance.now() - began;
  document.querySelector("[data-choice=skip]")?.click();
  await pause();
  return took;
}"""


def time_a_game(page: Page, origin: str, players: int) -> list[float]:
    page.goto(f"{origin}/play/new?players={players}")
    page.click("[data-choice=start]")
    page.wait_for_selector("[data-choice=roll]")
    random, times = Random(1), []
    while not page.locator("[data-choice=again]").count():
        times.append(page.evaluate(TIME_A_CHOICE, random.random()))
    return times


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = StudioServer(Workspace(Path(folder)), Listener())
        serving = Thread(target=server.serve_until_stopped, daemon=True)
        serving.start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(server.listener.address.replace("/?", "/play?"))
        for players in (3, 6):
            for moving in (True, False):
                page.emulate_media(reduced_motion="no-preference" if moving else "reduce")
                times = time_a_game(page, server.listener.address.partition("/?")[0], players)
                print(
                    f"{players} players, {'moving' if moving else 'at once':8}",
                    f"median {median(times):4.0f} ms,",
                    f"9 in 10 within {quantiles(times, n=10)[-1]:4.0f} ms, of {len(times)} choices",
                )
        browser.close()
        server.stop()
        serving.join()


if __name__ == "__main__":
    main()
