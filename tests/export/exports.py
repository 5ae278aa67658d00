"""A game with few designs, which is quick to export, and readers for what comes out."""

import csv

import numpy as np
from PIL import Image

from tests.commands import run, write

GAME = "format: 1\ndie: [1, 1, 1, 2, 2, 3]\nhand_size: 2\nplayers: 2-2\n"
CARDS = """\
move_2: {effect: move, steps: 2, count: 5}
wrong_way_1: {effect: wrong_way, steps: 1, count: 2}
shortcut: {effect: shortcut, count: 1}
"""
TILES = """\
start: {traits: [start], count: 1}
road: {count: 6}
finish: {traits: [finish], count: 1}
"""
CARS = 'red: {colour: "#C8372D"}\nblue: {colour: "#1F6FA8"}\n'
# At a low dpi. The cut is 12 pixels inside the image, and the safe zone 24.
PRESETS = """\
tgc:
  card:
    dpi: 100
    upload: 274x374
    cut: 250x350
    safe: 226x326
  tile:
    dpi: 100
    upload: 274x274
    cut: 250x250
    safe: 226x226
"""


def small_project(folder):
    for name, text in {
        "game": GAME,
        "cards": CARDS,
        "tiles": TILES,
        "cars": CARS,
        "presets": PRESETS,
    }.items():
        write(folder, f"content/{name}.yaml", text)
    return folder


def export(project, name, *options):
    run("export", name, "--project", project, *options)
    return project / "output" / "en" / name


def pixels(path, size=None):
    with Image.open(path) as image:
        return np.asarray(image.resize(size, Image.Resampling.BOX) if size else image).astype(int)


def size_and_dpi(path):
    with Image.open(path) as image:
        assert image.mode == "RGB"
        return image.size, round(image.info["dpi"][0])


def quantities(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.startswith(".")}
