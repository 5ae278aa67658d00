"""The printer's test sheet, printed askew, held against the light and read from its pixels."""

import re
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pypdf
import pypdfium2
import pytest

from fairplay_print.layout.context import DrawContext
from tests.commands import read_json, run, write
from tests.conftest import STANDARD
from tests.pdfs import MM, ink, page_count, rendered, text_of

PER_MM = 12


def calibrate(out, *arguments, project=STANDARD, expect=0):
    result = run("calibrate", "--project", project, "--out", out, *arguments, expect=expect)
    return out / "en/calibration.pdf", result


def numbers_on(path, heading):
    """The numbers that follow a scale's heading, each with its centre in pixels."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        page = pdf[0]
        text = page.get_textpage()
        characters = "".join(text.get_text_range(index, 1) or " " for index in range(text.count_chars()))
        scale = re.search(heading + r"([-.\d\s]+)", characters)
        for found in re.compile(r"\S+").finditer(characters, *scale.span(1)):
            first, last = (text.get_charbox(index, loose=True) for index in (found.start(), found.end() - 1))
            centre = (first[0] + last[2]) / 2, page.get_height() - (first[1] + first[3]) / 2
            yield float(found[0]), *(round(length / MM * PER_MM) for length in centre)


@lru_cache(maxsize=4)
def dark_sides(pdf):
    """Several tests read the same sheet."""
    return [rendered(pdf, page, PER_MM, grey=True) < 128 for page in (1, 2)]


class Sheet:
    """Knows only what a person sees: each scale has 33 numbers, and two pointers below or beside each."""

    def __init__(self, path):
        self.front, self.back = dark_sides(path.read_bytes())
        across, down = (list(numbers_on(path, heading))[:33] for heading in ("Left and right", "Up and down"))
        self.across = [self.sight(self.front, value, x, y) for value, x, y in across]
        self.down = [self.sight(self.front.T, value, y, x) for value, x, y in down]

    @staticmethod
    def sight(dark, value, x, y):
        """Where the first pointer after the number points, and the gap between it and the second."""
        line = dark[y:, x - 2 : x + 3].any(axis=1)
        edges = np.flatnonzero(np.diff(line)) + 1
        runs = list(pairwise(edges))
        pointer = next(
            i
            for i, (start, end) in enumerate(runs)
            if line[start] and start > 1.2 * PER_MM and end - start > 2 * PER_MM
        )
        start, end = runs[pointer + 1]
        tip = np.flatnonzero(dark[y + start - 3, x - 8 : x + 9]).mean() + x - 8
        return value, tip, slice(y + start, y + end)

    def against_the_light(self, drift, flip):
        """The back as it shows through the front, when the printer moved it by `drift` on its own page."""
        back = np.roll(self.back, [round(mm * PER_MM) for mm in drift[::-1]], axis=(0, 1))
        return back[:, ::-1] if flip == "long" else back[::-1]

    def read(self, drift, flip):
        through = self.against_the_light(drift, flip)
        return self.meeting(self.across, through), self.meeting(self.down, through.T)

    @staticmethod
    def meeting(sights, through):
        """The number of the only sight that a line crosses, to within half a step."""
        met = []
        for value, tip, gap in sights:
            near = np.arange(round(tip) - 8, round(tip) + 9)
            lines = near[through[gap, near].mean(axis=0) > 0.9]
            if len(lines) and abs(lines.mean() - tip) <= 0.125 * PER_MM:
                met.append(value)
        assert len(met) == 1, met
        return met[0]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "148x210"])
def test_the_reading_cancels_the_drift(tmp_path, paper, flip):
    sheet = Sheet(calibrate(tmp_path, "--paper", paper, "--flip", flip)[0])
    for x, y in [(0, 0), (-1.5, 2), (0.25, -0.75), (4, 4), (-4, 4), (4, -4), (-4, -4), (2.75, -3.25)]:
        assert sheet.read((x, y), flip) == (-x, -y)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_reading_puts_the_cards_backs_behind_their_fronts(tmp_path, flip):
    drift = (1.25, -2.5)
    x, y = Sheet(calibrate(tmp_path, "--flip", flip)[0]).read(drift, flip)
    run(
        "build",
        "--project",
        STANDARD,
        "--out",
        tmp_path,
        "--only",
        "cards",
        "--flip",
        flip,
        "--back-offset",
        f"{x},{y}",
    )
    placed = read_json(tmp_path / "en/manifest.json")["placements"]
    front, back = (next(each for each in placed if each["side"] == side) for side in ("front", "back"))
    left, top = back["x"] + drift[0], back["y"] + drift[1]
    seen = (210 - left - 63, top) if flip == "long" else (left, 297 - top - 88)
    assert seen == pytest.approx((front["x"], front["y"]), abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_correction_in_force_is_counted_in_the_reading(folder, tmp_path, flip):
    write(folder, "content/printer.yaml", f"back_offset: 3,-2.5\nflip: {flip}\n")
    path, result = calibrate(tmp_path, project=folder)
    sheet = Sheet(path)
    assert sheet.read((-3, 2.5), flip) == (3, -2.5)
    assert sheet.read((-6.25, -1), flip) == (6.25, 1)
    assert "already corrected" in text_of(path, 1) and "corrected by 3,-2.5" in result.stdout


def test_no_number_is_printed_that_would_be_refused(tmp_path):
    path, _ = calibrate(tmp_path, "--back-offset", "9,-9")
    assert max(numbers_on(path, "Left and right"))[0] == 10
    assert min(numbers_on(path, "Up and down"))[0] == -10


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_arrows_agree_only_with_the_right_flip(tmp_path, flip):
    sheet = Sheet(calibrate(tmp_path, "--flip", flip)[0])

    def points_up(dark):
        """The widest row of the arrow in the frame at the bottom left is nearer its tip than its tail."""
        widths = dark[272 * PER_MM : 289 * PER_MM, 9 * PER_MM : 32 * PER_MM].sum(axis=1)
        widths = widths[widths > 0]
        assert len(widths) > 10 * PER_MM
        return widths.argmax() < len(widths) / 2

    wrong = "short" if flip == "long" else "long"
    assert points_up(sheet.front) and points_up(sheet.against_the_light((0, 0), flip))
    assert not points_up(sheet.against_the_light((0, 0), wrong))


@pytest.mark.parametrize(("paper", "length"), [("a4", 100), ("148x210", 50)])
def test_the_bar_is_as_long_as_the_sheet_says(tmp_path, paper, length):
    path, _ = calibrate(tmp_path, "--paper", paper)
    assert f"must measure {length} mm" in text_of(path, 1)
    dark = rendered(path, 1, PER_MM, grey=True) < 160
    edges = np.flatnonzero(np.diff(dark[len(dark) * 3 // 4 :].ravel()))
    assert min(abs((edges[1::2] - edges[::2]) / PER_MM - length)) < 0.3


def test_it_is_one_light_sheet_that_says_what_to_type(tmp_path):
    path, result = calibrate(tmp_path, "--flip", "short")
    assert page_count(path) == 2
    assert pypdf.PdfReader(path).trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    for line in ("build --flip short --back-offset 1.5,-2", "content/printer.yaml", "back_offset: 1.5,-2"):
        assert line in text_of(path, 1)
    assert ink(path) < 210 * 297 * 0.08
    assert "flipping on the short edge" in result.stdout


def test_manual_gives_two_files_and_a_one_sided_project_one(folder, tmp_path):
    path, result = calibrate(tmp_path, "--sides", "manual")
    backs = path.with_name("calibration-backs.pdf")
    assert (page_count(path), page_count(backs)) == (1, 1) and backs.name in result.stdout
    write(folder, "content/printer.yaml", "sides: fold\n")
    calibrate(tmp_path, project=folder)
    assert page_count(path) == 2 and not backs.exists()


@pytest.mark.parametrize("paper", ["148x210", "letter", "a3"])
@pytest.mark.parametrize("offset", ["0,0", "1,1"])
def test_words_half_as_long_again_fit(tmp_path, monkeypatch, paper, offset):
    say = DrawContext.say

    def longer(context, key, /, **values):
        text = say(context, key, **values)
        more = text.spans[-1]._replace(text=f" {text}"[: len(str(text)) // 2 + 1])
        return replace(text, spans=(*text.spans, more)) if "calibration" in key else text

    monkeypatch.setattr(DrawContext, "say", longer)
    path, _ = calibrate(tmp_path, "--paper", paper, "--back-offset", offset)
    assert "towards you. Hold it" in text_of(path, 1)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (("--paper", "130x130"), 1, "does not fit on 130x130 paper"),
        (("--sides", "fold"), 2, "duplex"),
        (("--back-offset", "1"), 2, "two numbers"),
    ],
)
def test_what_cannot_be_printed_is_refused(tmp_path, arguments, code, message):
    path, result = calibrate(tmp_path, *arguments, expect=code)
    assert message in result.stderr and not path.exists()


def test_steps_that_are_far_too_long_are_reported_in_the_locale(folder, tmp_path):
    write(folder, "content/locales/en.yaml", f"calibration:\n  print: {'Print it again. ' * 120}\n")
    _, result = calibrate(tmp_path, project=folder, expect=1)
    assert "en.yaml:2" in result.stderr and "do not fit" in result.stderr


def test_the_printed_command_repeats_the_printers_options(folder):
    run("calibrate", "--project", folder, "--paper", "letter", "--sides", "manual")
    text = text_of(folder / "output/en/calibration.pdf")
    assert "fairplay-print build --paper letter --sides manual --back-offset 1.5,-2" in text


def test_a_one_sided_printer_is_not_told_to_print_on_both_sides(tmp_path):
    text = text_of(calibrate(tmp_path, "--sides", "manual")[0])
    assert "both sides" not in text and "second file" in text


@pytest.mark.parametrize("lang", ["ar", "de", "es", "fr", "it"])
def test_a_one_sided_printers_steps_fit_the_smallest_paper(tmp_path, lang):
    assert calibrate(tmp_path, "--sides", "manual", "--paper", "a5", "--lang", lang)[1].stderr == ""
