"""The guides' commands and examples, run as a reader would run them."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
from PIL import Image

import fairplay_print
from tests.commands import read_json, run, write
from tests.pdfs import cut_out, page_count, rendered, text_of

pytestmark = pytest.mark.usefixtures("in_folder")

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def follow(text):
    """Saves each block that starts with a file's name, and runs each `sh` block. Returns what they said."""
    said = []
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        if named := re.match(r"(?:#|<!--) ((?:content|templates)/\S+)", block):
            write(Path.cwd(), named[1], block)
        elif kind == "sh":
            for program, *arguments in map(shlex.split, block.splitlines()):
                assert program == "fairplay-print"
                said.append(run(*arguments).stdout)
    return "".join(said)


def colour_on(card, x, y):
    """At so many millimetres from its top left."""
    placed = next(
        each for each in read_json(Path("output/en/manifest.json"))["placements"] if each["id"] == card
    )
    return cut_out(rendered("output/en/cards.pdf", placed["page"]), placed)[y * 4, x * 4].tolist()


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("printing", ["output/en/calibration.pdf", "output/en/kit-backs.pdf"]),
        ("translating", ["output/pl/kit.pdf", "pl.po"]),
        ("exporting", [f"output/en/{name}/quantities.csv" for name in ("png", "tgc", "mpc")]),
    ],
)
def test_a_guides_commands_work_in_order(name, files):
    follow(doc(name))
    assert [file for file in files if not Path(file).exists()] == []


def test_the_tinkerers_guide_gives_what_it_promises():
    said = follow(doc("tinkering"))
    assert "add 2 Shortcut\n  take out 2 Wrong Way −3" in said
    assert page_count("output/en/reprint.pdf") == 2
    assert "Shortcut: from 3 to 5" in text_of("output/en/balance.pdf")


def test_the_content_examples_pass_the_strict_check():
    assert follow(doc("content")) == "No problems found.\n"


def test_the_new_card_layout():
    follow(doc("templates").split("## Example")[1])
    assert text_of("output/en/cards.pdf").count("Move +2 Drive 2 tiles forward.") == 7
    assert colour_on("move_2", 57, 5) == [0x17, 0x62, 0x8F]
    assert colour_on("move_2", 10, 21) == [0xF6, 0xEE, 0xDC]
    assert colour_on("move_2", 31, 21) != [0xF6, 0xEE, 0xDC]


def test_the_re_theme():
    example = doc("templates").split("## Example")[2]
    photo = write(Path.cwd(), re.search(r"`(\S+\.jpg)`", example)[1], b"")
    Image.new("RGB", (800, 600), (0, 200, 0)).save(photo)
    follow(example)
    assert "Moon Race" in text_of("output/en/rulebook.pdf", 1)
    assert text_of("output/en/cards.pdf").count("Boost +2") == 7
    assert colour_on("move_2", 5, 55) == [0x5B, 0x3A, 0x8C]
    assert colour_on("move_2", 55, 45) == [0x14, 0x14, 0x2B]
    assert colour_on("puncture", 30, 30) == pytest.approx([0, 200, 0], abs=3)


def test_the_python_example_runs_and_the_page_lists_every_export(capsys):
    exec(re.search(r"```python\n(.*?)```", doc("python"), re.DOTALL)[1], {})
    assert re.fullmatch(
        r"The median game takes 4\d turns.\nPrint .*cards.pdf on 7 sheets.\n", capsys.readouterr().out
    )
    assert "Raccourci" in text_of("output/fr/cards.pdf")
    assert sorted(re.findall(r"^\| `(\w+)", doc("python"), re.MULTILINE)) == sorted(fairplay_print.__all__)


def test_the_stated_limits_are_those_of_the_code():
    from fairplay_print.graphics.art import opening, rasters, svg_limits, svg_tree
    from fairplay_print.i18n.messages import locale_files as messages
    from fairplay_print.layout.rulebook import outline
    from fairplay_print.layout.templates import entries, layers, sandbox, step_limit
    from fairplay_print.project import isolation, model
    from fairplay_print.project.files import json_files, text_files, yaml_files

    found = re.findall(r"(\d[\d,]*\d|\d)( MB)?", doc("command").partition("## Limits")[2])
    assert [int(number.replace(",", "")) * (10**6 if unit else 1) for number, unit in found] == [
        model.MAX_PIECES,
        text_files.MAX_TEXT_BYTES,
        *(yaml_files.MAX_DEPTH, yaml_files.MAX_VALUES),
        messages.MAX_MESSAGE_LENGTH,
        json_files.MAX_JSON_BYTES,
        *(rasters.MAX_MEGAPIXELS, opening.MAX_IMAGE_BYTES),
        *(opening.MAX_SVG_BYTES, svg_tree.MAX_ELEMENTS, svg_limits.MAX_SHAPES),
        *(isolation.MAX_SECONDS, isolation.MAX_BYTES),
        *(entries.MAX_TEMPLATE_BYTES, entries.MAX_ENTRIES, entries.MAX_LEVELS),
        *(sandbox.MAX_EXPRESSION_LENGTH, sandbox.MAX_ITEMS, sandbox.MAX_TEXT_LENGTH),
        *(layers.MAX_LAYERS, step_limit.MAX_STEPS),
        *(outline.MAX_ENTRIES_DRAWN, outline.MAX_CHARACTERS),
    ]


def test_every_dependency_has_its_licence_listed():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert {each.partition(">=")[0] for each in needed} <= set(re.findall(r"[\w-]+", doc("licences")))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
