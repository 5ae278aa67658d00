"""Telling a player what to print, and how."""

from collections.abc import Mapping
from pathlib import Path

from ...project.files.text_files import shown
from ...project.phrases import plural
from ..options import Options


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
    if backs in sheets:
        text += (
            f" Turn the sheets over on their {options.flip} edge, put them back so that\n"
            f"sheet 1 is fed first, and print {shown(folder / backs)}."
        )
    return text
