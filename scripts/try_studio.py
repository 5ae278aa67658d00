"""Starts a studio with the given command, and opens each of its screens in Chromium. For installed copies."""

import os
import shutil
import signal
import subprocess
import sys

from playwright.sync_api import sync_playwright


def faults_at(address: str) -> list[str]:
    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(address)
        page.wait_for_selector(".sheets img")
        # Balance would play thousands of games.
        for link in page.locator(".bar nav a:not([href='/balance'])").all():
            page.goto(link.evaluate("link => link.href"))
            faults += page.locator(".trouble").all_inner_texts()
    return faults


def main() -> int:
    command = [*sys.argv[1:], "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as studio:
        try:
            faults = faults_at(next(line for line in studio.stdout if line.startswith("http")).strip())
        finally:
            os.killpg(studio.pid, signal.SIGTERM)
    print("\n".join(faults) or "The studio's screens open.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
