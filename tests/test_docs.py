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

pytestmark = pytest.mark.usefixtures("in_folder", "rough_figures")

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "fairplay_print"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def quoted(name):
    return set(re.findall(r"`(\w+)`", doc(name)))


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
        ("printing", ["output/en/calibration.pdf", "output/en/kit-backs.pdf", "output/en/putting-back.pdf"]),
        ("printing-more", ["output/en/pieces.pdf", "output/en/summary.pdf", "output/fr/kit.pdf"]),
        ("your-edition", ["output/en/expansion/leaflet.pdf", "output/en/html/index.html"]),
        ("translating", ["output/pl/kit.pdf", "pl.po"]),
        ("exporting", [f"output/en/{name}/quantities.csv" for name in ("png", "tgc", "mpc")]),
    ],
)
def test_a_guides_commands_work_in_order(name, files, patch, no_test_games):
    patch.setattr("fairplay_print.export.tabletop.decks.BEST_DPI", 30)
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
    from fairplay_print.base import risky_readers as isolation
    from fairplay_print.graphics.art import opening, rasters, svg_limits, svg_tree
    from fairplay_print.i18n.messages import locale_files as messages
    from fairplay_print.layout.rulebook import outline
    from fairplay_print.layout.templates import entries, layers, sandbox, step_limit
    from fairplay_print.project import model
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


def test_the_studios_stated_limits_are_those_of_the_code():
    from fairplay_print.app import project_file
    from fairplay_print.app.edit.history import MOST_REMEMBERED

    text = doc("studio")
    assert f"the last {MOST_REMEMBERED} changes" in text
    most = f"{project_file.MAX_PROJECT_BYTES // 10**9} GB in {project_file.MAX_PROJECT_FILES:,} files"
    assert f"{most}, {project_file.MAX_DEPTH} folders deep" in text
    assert (
        f"over {project_file._ALWAYS_HARMLESS // 10**6} MB and over {project_file._MOST_SHRUNK} times" in text
    )


def test_the_playing_time_guide_saves_an_answer_and_keeps_what_is_locked(rough_figures):
    before = fairplay_print.load().game
    saving = re.search(r"(?m)^fairplay-print (.+ --write)$", doc("playing-time"))[1]
    run(*saving.split())
    after = fairplay_print.load().game
    changed = {new.id for old, new in zip(before.pieces, after.pieces, strict=True) if old.count != new.count}
    assert changed and not changed & {"shortcut", "roadworks"}


def test_every_command_and_every_template_feature_is_listed():
    from fairplay_print.layout.deck_features import features_of
    from fairplay_print.layout.rulebook.outline import _FIGURES

    commands = re.findall(r"(?m)^  (\w+)  ", run("--help").stdout.partition("Commands:")[2])
    assert "studio" in commands
    assert set(commands) <= quoted("command")
    assert {*features_of(fairplay_print.load().game), *_FIGURES} <= quoted("templates") | quoted("content")


@pytest.mark.parametrize(
    "name",
    [
        "studio",
        "tinkering",
        "playing-time",
        "house-rules",
        "spreadsheets",
        "templates",
        "translating",
        "printing",
    ],
)
def test_the_studio_has_the_buttons_that_a_guide_names(name):
    steps = re.search(r"(?s)## (In the studio|The screens)\n.*?(?=\n## (With|Ready|Safety)|\Z)", doc(name))[0]
    labels = re.findall(r"\*\*([A-Z][^*]+)\*\*", " ".join(steps.split()))
    screens = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "studio/html").rglob("*.html"))
    assert labels
    put_together = {"Undo", "Redo", "Invent a card", "Invent a tile"}
    assert [label for label in set(labels) - put_together if label not in screens] == []


def test_the_architecture_names_every_package_and_only_files_that_exist():
    rows = re.findall(r"(?m)^\| (`.+?`) \|", doc("architecture").partition("## ")[0])
    packages = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert set(re.findall(r"\w+", " ".join(rows))) == packages
    paths = re.findall(r"`(\w[\w/]*(?:/|\.py|\.js|\.yaml))`", doc("architecture"))
    assert [each for each in paths if not (ROOT / each).exists() and not any(PACKAGE.rglob(each))] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    readme, *_ = texts = [page.read_text(encoding="utf-8") for page in PAGES]
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in readme] == []
    shown = re.findall(r"pictures/([\w.-]+)\)", "".join(texts))
    assert {path.name for path in (ROOT / "docs/pictures").iterdir()} == set(shown)


def test_every_dependency_has_its_licence_listed():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert {each.partition(">=")[0] for each in needed} <= set(re.findall(r"[\w-]+", doc("licences")))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8")):
        headings = re.findall(
            r"(?m)^#+ (.+)", (page.parent / file if file else page).read_text(encoding="utf-8")
        )
        assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
