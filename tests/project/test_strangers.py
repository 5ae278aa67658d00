"""A project from a stranger runs nothing, reaches nothing outside itself, and cannot exhaust the machine."""

import io
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from tests.commands import COMMAND, files_in, refusal, replace_in, run, write

CARDS = "content/cards.yaml"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


@pytest.fixture
def outside(folder):
    """A folder beside the project, with files that would be taken if they lay inside."""
    path = folder.parent / "outside"
    write(path, "art.svg", SVG.format('<rect id="a" width="9" height="9"/>'))
    write(path, "layers.yaml", "- text: private\n")
    Image.new("RGB", (9, 9)).save(path / "photo.png")
    before = files_in(path)
    yield path
    assert files_in(path) == before


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("This system does not let us make links")


def with_art(folder, name):
    replace_in(folder, CARDS, "count: 7", f"count: 7\n  art: '{name}'")


def test_a_python_tag_is_refused_and_not_run(folder, outside):
    replace_in(folder, CARDS, "count: 7", f"count: !!python/object/apply:open ['{outside / 'ran'}', w]")
    assert "cards.yaml:8: error: YAML tags" in refusal(folder)


@pytest.mark.quick
@pytest.mark.parametrize(
    "expression",
    [
        "name.__class__",
        "''.__class__.__mro__",
        "name['__class__']",
        "name | attr('spans')",
        "say.call",
        "self",
        "lipsum.__globals__",
        "'{0.__class__}'.format(name)",
        "'%s' % name",
        "colours.items()",
    ],
)
def test_a_template_cannot_reach_python(folder, expression):
    write(folder, "templates/card.yaml", f'- text: "{{{{ {expression} }}}}"\n')
    assert "card.yaml:1: error" in refusal(folder)


@pytest.mark.parametrize("name", ["../../outside/art.svg", "..\\..\\outside\\art.svg", "{outside}/art.svg"])
def test_art_outside_the_project_is_refused(folder, outside, name):
    with_art(folder, name.format(outside=outside))
    said = refusal(folder)
    assert "cards.yaml:5: error" in said
    assert "outside the project" in said


@pytest.mark.parametrize("name", ["../../outside/layers.yaml", "{outside}/layers.yaml"])
def test_an_include_outside_the_project_is_refused(folder, outside, name):
    write(folder, "templates/card.yaml", f"- include: '{name.format(outside=outside)}'\n")
    assert "outside the project" in refusal(folder)


@pytest.mark.parametrize(
    ("name", "target"), [("content/mine.svg", "art.svg"), ("templates/card.yaml", "layers.yaml")]
)
def test_a_link_out_of_the_project_is_refused(folder, outside, name, target):
    write(folder, "content/mine.svg", (outside / "art.svg").read_bytes())
    with_art(folder, "mine.svg")
    write(folder, name, "").unlink()
    link(folder / name, outside / target)
    assert "outside the project" in refusal(folder)


def test_output_that_links_elsewhere_is_refused(folder, outside):
    link(folder / "output", outside)
    assert "outside the project" in run("build", "--project", folder, "--only", "cards", expect=1).stderr


@pytest.mark.parametrize(
    "drawing",
    [
        SVG.format('<image href="../../outside/photo.png"/>'),
        SVG.format('<image href="%2e%2e/%2e%2e/outside/photo.png"/>'),
        SVG.format('<image href="{url}/photo.png"/>'),
        SVG.format('<use href="../../outside/art.svg#a"/>'),
        SVG.format('<rect width="9" height="9" fill="url({url}/art.svg#a)"/>'),
        '<!DOCTYPE svg [<!ENTITY x SYSTEM "{url}/layers.yaml">]>' + SVG.format("<desc>&x;</desc>"),
    ],
)
def test_a_drawing_cannot_refer_outside_the_project(folder, outside, drawing):
    write(folder, "content/mine.svg", drawing.format(url=outside.as_uri()))
    with_art(folder, "mine.svg")
    said = refusal(folder)
    assert "mine.svg:1: error" in said
    assert "outside" in said.split("error:")[1]


@pytest.mark.parametrize("name", ["../x", "a/b", "a\\b", ".hidden"])
def test_an_id_cannot_be_a_path(folder, name):
    replace_in(folder, CARDS, "move_2:", f"{name}:")
    assert "cannot be an id" in refusal(folder)


def huge_png():
    """A header that claims 100 megapixels."""
    file = io.BytesIO()
    Image.new("L", (1, 1)).save(file, "PNG")
    header = b"IHDR" + struct.pack(">II", 10_000, 10_000) + file.getvalue()[24:29]
    return file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]


def doubling(first, step, last=""):
    return first + "".join(step.format(this=level + 1, last=level) for level in range(30)) + last


PAST_A_LIMIT = {
    "pieces": (CARDS, "a: {effect: puncture, count: 20000}", "the limit is 20,000"),
    "size": (CARDS, "# filler\n" * 230_000, "the limit is 2 MB"),
    "nesting": (CARDS, "a: " + "[" * 51 + "]" * 51, "50 levels"),
    "aliases": (CARDS, doubling("a0: &a0 [x]\n", "a{this}: &a{this} [*a{last}, *a{last}]\n"), "aliases"),
    "image": ("content/art/scenes/move.png", huge_png(), "megapixels"),
    "copies in a drawing": (
        "content/art/scenes/move.svg",
        SVG.format(
            doubling('<g id="a0"/>', '<g id="a{this}"><use href="#a{last}"/><use href="#a{last}"/></g>')
        ),
        "200,000 shapes",
    ),
    "a long range": ("templates/card.yaml", '- {text: x, for_each: "{{ range(10**8) }}"}', "up to 1,000"),
    "a power": ("templates/card.yaml", '- text: "{{ 9 ** 9 ** 9 }}"', "fails"),
    "a product": ("templates/card.yaml", "- text: \"{{ 'x' * 10**9 }}\"", "numbers only"),
    "a text that doubles": (
        "templates/card.yaml",
        doubling("- let:\n    a0: xx\n", '    a{this}: "{{{{ a{last} ~ a{last} }}}}"\n'),
        "too long",
    ),
    "loops in loops": (
        "templates/card.yaml",
        '- {as: a, for_each: "{{ range(999) }}", group: [{as: b, for_each: "{{ range(999) }}", group: ['
        '{for_each: "{{ range(999) }}", when: "{{ a < 0 < b }}", text: x}]}]}',
        "loops",
    ),
    "an include of itself": ("templates/card.yaml", "- include: card.yaml\n" * 2, "include itself"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_what_is_past_a_limit_is_refused(folder, case):
    name, content, words = PAST_A_LIMIT[case]
    write(folder, name, content)
    said = refusal(folder)
    assert name in said
    assert words in said


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux gives a child's peak memory in kilobytes")
@pytest.mark.parametrize("case", ["nesting", "aliases", "image", "loops in loops"])
def test_such_a_refusal_takes_under_300_mb(folder, case):
    write(folder, *PAST_A_LIMIT[case][:2])
    # Through a small go-between, since a child's peak starts from that of its parent.
    measure = (
        "import resource, subprocess, sys; code = subprocess.call(sys.argv[1:]);"
        "print(code, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    result = subprocess.run(
        [sys.executable, "-c", measure, *COMMAND, "build"], cwd=folder, capture_output=True
    )
    code, kilobytes = map(int, result.stdout.split())
    assert code == 1
    assert kilobytes < 300_000
