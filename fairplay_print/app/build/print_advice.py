"""Telling a player what to print, and how."""

from collections.abc import Mapping
from pathlib import Path

from ...project.files.text_files import shown
from ...project.phrases import plural
from ..options import PRINTER_FILE, Options
from .prepared_kit import printing_of
from .printer_test import CALIBRATION, FEED_TEST
from .putting_back import PUTTING_BACK

_NO_SORTING = "\nTo spare yourself the sorting, run 'fairplay-print calibrate --sides manual' first."
_SHORT_FLIP = (
    "\nPut back like that, most printers need --flip long. Keep 'short' only if 'calibrate' showed it."
)


def how_to_print(folder: Path, name: str, sheets: Mapping[str, int], options: Options) -> str:
    paper = str(options.paper).capitalize()
    backs = name.replace(".pdf", "-backs.pdf")
    how = {
        "duplex": f"on both sides, flipping on the {options.flip} edge",
        "fold": "on one side; fold and glue each sheet with backs on it before you cut",
        "single": "on one side",
        "manual": "on one side",
    }[str(options.sides)]
    amount = f"{plural(sheets[name], 'sheet')} of {paper}"
    text = f'Print {shown(folder / name)} ({amount}) at 100% or "actual size",\n{how}.'
    if backs not in sheets:
        return text
    if not (feed := printing_of(options).feed):
        return (
            f"{text} Turn the sheets over on their {options.flip} edge, put them back so that\n"
            f"sheet 1 is fed first, and print {shown(folder / backs)}."
        ) + _NO_SORTING * (sheets[name] > 1)
    turn = "Do not turn the stack over" if feed.takes_last_sheet_first else "Turn the whole stack over"
    return (
        f"{text} {turn}, and keep its order. Put it back {feed.feeds.replace('-', ' ')},\n"
        f"with the edge that came out first going in first, and print {shown(folder / backs)}.\n"
        f"{shown(folder / f'{PUTTING_BACK}.pdf')} shows how."
    ) + _SHORT_FLIP * (options.flip == "short")


def how_to_test(folder: Path, sheets: Mapping[str, int], options: Options) -> str:
    """For what `calibrate` wrote."""
    if options.sides == "manual" and not printing_of(options).feed:
        feed_test, front, back = (
            shown(folder / f"{name}.pdf") for name in (FEED_TEST, CALIBRATION, f"{CALIBRATION}-backs")
        )
        lines = [
            f"Print {feed_test} and follow its steps. It gives you --stacks and --feeds,",
            f"which put the backs in order, and which you can keep in {PRINTER_FILE}.",
            f'Next print {front} at 100% or "actual size". Put it back as the first test showed,',
            f"and print {back}.",
        ]
    else:
        lines = [how_to_print(folder, f"{CALIBRATION}.pdf", sheets, options)]
    lines += ["Then hold the sheet against a light, and follow the steps on it."]
    if (offset := options.back_offset) and any(offset):
        lines += [f"It is corrected by {offset[0]:g},{offset[1]:g}. The numbers that you read replace these."]
    return "\n".join(lines)
