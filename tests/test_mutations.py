"""Damage to any file that we read ends in a result or a Problem, and never in a traceback."""

import random
import re
import shutil

import pytest

from fairplay_print.project.files.folder import BUILT_IN
from tests.commands import run, write
from tests.conftest import STANDARD

ODD_VALUES = (
    *(
        b"",
        b"0",
        b"-1",
        b"99",
        b"1e999",
        b"nan",
        b"0.0001",
        b"null",
        b"true",
        b"[]",
        b"{}",
        b"[[1]]",
        b"{a: b}",
    ),
    *(
        b'"',
        b"'",
        b"#",
        b": ",
        b"- ",
        b"*a",
        b"&a",
        b"!x",
        b"%",
        b"\t",
        b"\r",
        b"\0",
        b"\xff",
        b"\\ud800",
        b"../x",
    ),
    *(
        b"{{",
        b"{{ 1 / 0 }}",
        b'"{{ none }}"',
        b"{count}",
        b"**",
        b"{icon_x}",
        "٣é\u202e字".encode(),
        b"x" * 300,
    ),
)
TOKEN = re.compile(rb'[\w.#]+|"[^"\n]*"|\S')
CARDS = "build --only cards"
# Each file, and a command that reads it.
READERS = {
    "content/game.yaml": "build --only aids,cars",
    "content/cards.yaml": CARDS,
    "content/tiles.yaml": "build --only tiles",
    "content/cars.yaml": "build --only cars",
    "content/printer.yaml": "build --only aids",
    "content/presets.yaml": "export tgc --set road=0 --set bend=0",
    "content/locales/en.yaml": "build --only rulebook",
    "content/locales/ar.yaml": "build --only rulebook --lang ar",
    "content/locales/fr.sources.json": "locale export fr",
    "content/art/scenes/puncture.svg": f"{CARDS} --low-ink",
    "templates/theme.yaml": CARDS,
    "templates/card.yaml": CARDS,
    "templates/aid.yaml": CARDS,
    "templates/pattern.yaml": CARDS,
    "templates/box_front.yaml": "build --only box",
    "templates/rulebook.yaml": "build --only rulebook",
    "fr.po": "locale import fr fr.po",
    "manifest.json": "reprint --since manifest.json --set shortcut=5",
    "game.jsonl": "replay game.jsonl",
}


def mutated(data, chance):
    lines = data.splitlines(keepends=True) or [b""]
    at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
    token = chance.choice(list(TOKEN.finditer(data)) or [re.match(b"", data)])
    match chance.randrange(8):
        case 0:
            return data[: token.start()]
        case 1:
            del lines[at]
        case 2:
            lines.insert(at, lines[other])
        case 3:
            lines[at] = chance.choice((b"  " + lines[at], lines[at].lstrip()))
        case _:
            return data[: token.start()] + chance.choice(ODD_VALUES) + data[token.end() :]
    return b"".join(lines)


def sound_file(name, folder, kit):
    if name == "content/printer.yaml":
        return b"paper: letter\nsides: manual\nflip: short\nback_offset: [1.5, -2]\nbleed: 1\nlow_ink: no\n"
    if name == "manifest.json":
        return (kit / name).read_bytes().partition(b',\n "placements"')[0] + b"}"
    if name == "fr.po":
        run("locale", "export", "fr", "--project", folder, "--out", folder / name)
    elif name == "game.jsonl":
        run("simulate", "--project", folder, "--games", "1", "--log", folder / name)
    return next(root / name for root in (folder, BUILT_IN) if (root / name).exists()).read_bytes()


def try_damage(name, seeds, folder, kit):
    """The exit codes, with `folder` as the current one."""
    original, codes = sound_file(name, folder, kit), []
    for seed in seeds:
        shutil.rmtree(folder / "content")
        shutil.copytree(STANDARD / "content", folder / "content")
        chance, data = random.Random(f"{name} {seed}"), original
        for _ in range(chance.choice((1, 1, 2, 3))):
            data = mutated(data, chance)
        write(folder, name, data)
        result = run(*READERS[name].split(), expect=None)
        assert result.exit_code == 0 or (result.exit_code == 1 and re.search(r"error: .+", result.stderr)), (
            seed
        )
        codes.append(result.exit_code)
    return codes


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_gives_a_result_or_a_problem(name, folder, kit, in_folder):
    assert 1 in try_damage(name, range(8), folder, kit)
