"""Sheets for cutting machines, held against their files as other programs read them."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pypdf
import pytest
from PIL import Image

from tests.commands import read_json, run
from tests.pdfs import MM, difference, forms_on, page_count, picture_at, rendered, text_of

pytestmark = pytest.mark.usefixtures("no_test_games")
PARTS = "cards,tiles,cars,aids,box"
PER_MM = 10


def build(folder, flags, parts=PARTS):
    said = run("build", "--project", folder, "--only", parts, *flags.split())
    return folder / "output/en", " ".join(said.output.split())


def lines_in(cuts, name, size):
    """By layer, in mm from the page's top left. The DXF and the SVG must agree."""
    drawing = ezdxf.readfile(cuts / f"{name}.dxf")
    assert not drawing.audit().has_errors and drawing.header["$INSUNITS"] == ezdxf.units.MM
    layers = {"page": [], "fold": [], "cut": []}
    for line in drawing.modelspace():
        layers[line.dxf.layer].append(np.array([(x, size[1] - y) for x, y, _ in line.points()]))
    svg = ElementTree.parse(cuts / f"{name}.svg").getroot()
    assert [float(svg.get(side).removesuffix("mm")) for side in ("width", "height")] == pytest.approx(
        size, abs=0.01
    )
    for group in svg:
        for path, line in zip(group, layers[group.get("id")], strict=True):
            assert np.allclose(
                np.array(re.findall(r"([\d.]+),([\d.]+)", path.get("d")), float), line, atol=0.01
            )
    assert np.allclose(layers["page"][0].max(axis=0), size, atol=0.01)
    return layers


def sheets_in(out):
    """Each front's file, page, size, cut lines and placements."""
    placements = read_json(out / "manifest.json")["placements"]
    for file, page in sorted({(p["file"], p["page"]) for p in placements if p["side"] == "front"}):
        box = pypdf.PdfReader(out / file).pages[page - 1].mediabox
        size = float(box.width) / MM, float(box.height) / MM
        (name,) = re.findall(r"100% · ([a-z]+-\d+)", text_of(out / file, page))
        on_it = [p for p in placements if (p["file"], p["page"]) == (file, page)]
        yield out / file, page, size, lines_in(out / "cuts", name, size), on_it


def along(lines, step=0.5):
    edges = (edge for line in lines for edge in pairwise(line))
    return np.concatenate([np.linspace(a, b, int(np.hypot(*(b - a)) / step) + 2) for a, b in edges])


def off_rounded_edge(points, box):
    half = np.array([box.width, box.height]) / 2
    beyond = np.abs(points - (box.x, box.y) - half) - (half - 3)
    return np.abs(np.hypot(*np.maximum(beyond, 0).T) + np.minimum(beyond.max(axis=1), 0) - 3)


@pytest.mark.parametrize(
    ("flags", "inset", "corners"),
    [
        ("--cutter silhouette", 10, 3),
        ("--cutter silhouette-4-marks --paper letter --sides fold --low-ink", 10, 4),
        (
            "--cutter silhouette --paper letter --mark-inset 0.625in --sides single --copies 2 --bleed 2",
            15.875,
            3,
        ),
    ],
)
def test_cuts_lie_on_the_edges_and_the_marks_stand_clear(folder, flags, inset, corners):
    out, said = build(folder, flags)
    assert f"an inset of {inset:g} mm" in said and "warning" not in said
    seen = set()
    for file, page, size, layers, placements in sheets_in(out):
        if (layout := (file, len(placements), placements[0]["id"].endswith("box") and page)) in seen:
            continue
        seen.add(layout)
        ink = rendered(file, page, PER_MM, grey=True)
        _assert_marks(ink < 250, size, inset, corners)
        if file.stem in ("cards", "tiles", "aids"):
            faces, points = forms_on(file, page), along(layers["cut"] + layers["fold"])
            off = np.array([off_rounded_edge(points, face) for face in faces])
            assert len(faces) == len(placements) and off.min(axis=0).max() < 0.1
            # All the way round each.
            length = sum(
                np.hypot(*np.diff(line, axis=0).T).sum() for line in layers["cut"] + layers["fold"] * 2
            )
            assert length == pytest.approx(
                sum(2 * (f.width + f.height) - 24 + 6 * np.pi for f in faces), abs=1
            )
        elif "--low-ink" in flags:
            _assert_on_printed_lines(rendered(file, page, 20, grey=True), layers)
    assert {file.stem for file, *_ in seen} == set(PARTS.split(","))


def _assert_on_printed_lines(grey, layers):
    """In line art, the outlines of the cars, the die and the boxes are all the ink at their edges."""

    def inked(lines):
        x, y = (along(lines) * 20).astype(int).T
        return (
            np.min([grey[y + down, x + across] for across in (-1, 0, 1) for down in (-1, 0, 1)], axis=0) < 150
        )

    assert inked(layers["cut"]).all()
    assert inked(layers["fold"]).mean() > 0.55 > inked([line + 0.5 for line in layers["cut"]]).mean()


def _assert_marks(inked, size, inset, corners):
    """Each corner is turned to the top left. Its zone reaches 2.5 mm past the mark."""
    start, side = round((inset - 3) * PER_MM), 11 * PER_MM
    inked = inked[: round(size[1] * PER_MM), : round(size[0] * PER_MM)]
    at = (np.arange(side) + 0.5) / PER_MM - 3

    def mark(is_square, slack):
        def between(low, high):
            return (at > low - slack) & (at < high + slack)

        arm = np.outer(between(-0.5, 0.5), between(-0.5, 5))
        return np.outer(between(0, 5), between(0, 5)) if is_square else arm | arm.T

    for number, view in enumerate((inked, inked[:, ::-1], inked[::-1], inked[::-1, ::-1])):
        zone, is_square = (
            view[start : start + side - 1, start : start + side - 1],
            (number, corners) == (0, 3),
        )
        assert not zone[~mark(is_square, 0.2)[:-1, :-1]].any()
        assert zone[mark(is_square, -0.2)[:-1, :-1]].all() if number < corners else not zone.any()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_holds_eight_cards_and_like_sheets_share_a_file(folder, paper):
    out, _ = build(folder, f"--cutter silhouette --paper {paper}", "cards")
    assert sorted(path.name for path in (out / "cuts").glob("*.svg")) == ["cards-1.svg", "cards-2.svg"]
    assert [len(placements) for *_, placements in sheets_in(out)] == [8] * 6 + [6]
    assert rendered(out / "cards.pdf", 2, 2, grey=True)[20:30, 20:30].min() == 255


@pytest.mark.parametrize(
    ("flags", "parts"), [("", "kit,cars,box"), ("--paper letter --sides fold --low-ink", "tiles")]
)
def test_a_cricuts_pictures_are_opaque_just_on_the_pieces(folder, flags, parts):
    out, said = build(folder, f"--cutter cricut --set road=1 --set bend=1 {flags}", parts)
    if "kit" in parts:
        assert "Setting up" in text_of(out / "kit.pdf") and "sheet 1 of" not in text_of(out / "kit.pdf")
    assert "Print Then Cut" in said
    placements = read_json(out / "manifest.json")["placements"]
    for file, page in {(p["file"], p["page"]) for p in placements}:
        on_it = [p for p in placements if (p["file"], p["page"]) == (file, page)]
        (path,) = (out / "cuts").glob(f"{file.removesuffix('.pdf')}-{page}-*.png")
        pixels, per_mm = np.asarray(Image.open(path)), 300 / 25.4
        left, top = (min(p[key] for p in on_it) for key in "xy")
        width, unit = re.search(r"width-([\d.]+)(in|cm)", path.name).groups()
        wide = max(p["x"] + p["width"] for p in on_it) - left
        assert float(width) * (25.4 if unit == "in" else 10) == pytest.approx(wide, abs=0.1)
        assert pixels.shape[1] / per_mm == pytest.approx(wide, abs=0.1)
        assert pixels.shape[1] <= 6.75 * 300 and pixels.shape[0] <= 9.25 * 300
        alpha = pixels[..., 3]
        # No seam inside a piece, which the machine would cut along. The tips of notches look like one.
        inside = (alpha[:-2, 1:-1] > 200) & (alpha[2:, 1:-1] > 200) | (alpha[1:-1, :-2] > 200) & (
            alpha[1:-1, 2:] > 200
        )
        assert (inside & (alpha[1:-1, 1:-1] < 255)).sum() < 10
        if file == "tiles.pdf":
            area = len(on_it) * (63**2 - 36 + 9 * np.pi)
            assert alpha.sum() / 255 / per_mm**2 == pytest.approx(area, abs=len(on_it) * 4 * 63 * 0.05)
            box = on_it[0]
            x, y = (round(each * per_mm) for each in (box["x"] - left, box["y"] - top))
            shown = np.rot90(pixels[y : y + 744, x : x + 744, :3], box["rotation"] // 90)[8:-8, 8:-8]
            assert difference(shown.astype(np.int32), picture_at(out, box, per_mm)) < 8


def test_old_cut_files_go_with_their_sheets_and_ones_own_are_kept(folder):
    out, _ = build(folder, "--cutter silhouette", "cards,aids")
    (out / "cuts/cards-1.svg").write_text("mine")
    run("pieces", "puncture", "--project", folder, "--cutter", "silhouette")
    build(folder, "", "cards")
    assert {path.name for path in (out / "cuts").glob("[!.]*")} == {
        "aids-1.svg", "aids-1.dxf", "pieces-1.svg", "pieces-1.dxf", "cards-1.svg"
    }  # fmt: skip


def test_a_reprint_is_cut_as_its_box_was_or_else_warns_of_the_corners(user):
    user.build("--cutter silhouette")
    user("own")
    user("set shortcut=4")
    user.reprint()
    assert (user.folder / "output/en/cuts/reprint-1.dxf").exists() and "Silhouette Studio" in user.said
    assert "rounds the corners" in run("reprint", "--project", user.folder, "--cutter", "none").stderr
    assert not (user.folder / "output/en/cuts/reprint-1.dxf").exists()


def test_a_cricut_bought_later_does_not_replace_a_box_that_has_backs(user):
    user("own 7A06")
    user("set shortcut=4")
    (user.folder / "content/printer.yaml").write_text("cutter: cricut\n")
    assert user.reprint() == ({"shortcut": 1}, {}, {})
    assert [each["side"] for each in user.change["placements"]] == ["front", "back"]
    assert "cannot print the backs" in user("pieces puncture --cutter cricut", expect=1)


@pytest.mark.parametrize(
    ("flags", "stays"),
    [("--cutter silhouette --low-ink", True), ("--cutter silhouette --card-size mini", False), ("", False)],
)
def test_no_pdf_is_left_to_name_a_cut_file_that_has_changed(folder, flags, stays):
    out, _ = build(folder, "--cutter silhouette", "kit,box")
    build(folder, flags, "cards")
    assert (out / "kit.pdf").exists() == stays and (out / "box.pdf").exists()


@pytest.mark.parametrize(
    "flags", ["", "--paper letter --flip short --back-offset 2,2", "--sides fold --cutter silhouette"]
)
def test_tiles_for_board_have_backs_to_glue_on_and_both_boxes_fit(folder, flags):
    out, said = build(folder, f"--tile-thickness 2 {flags}", "tiles,box,rulebook")
    assert "Mount the tiles" in said and "under a weight" in text_of(out / "rulebook.pdf")
    assert "Print on one side. Turn two-sided printing off." in said
    placements = read_json(out / "manifest.json")["placements"]
    assert {"card_box", "tile_box", "tile_box_2"} <= {each["id"] for each in placements}
    tiles = [each for each in placements if each["kind"] == "tile"]
    assert page_count(out / "tiles.pdf") == 8 and not list(out.glob("cuts/tiles*"))
    width = float(pypdf.PdfReader(out / "tiles.pdf").pages[0].mediabox.width) / MM
    fronts, backs = ([each for each in tiles if each["side"] == side] for side in ("front", "back"))
    assert Counter((p["page"] + 1, int(width - p["x"] - 63 + 0.01), p["y"]) for p in fronts) == Counter(
        (p["page"], int(p["x"] + 0.01), p["y"]) for p in backs
    )


def test_cut_files_do_not_follow_a_link_out_of_the_project(folder, tmp_path):
    (folder / "output/en").mkdir(parents=True)
    (tmp_path / "elsewhere").mkdir()
    (folder / "output/en/cuts").symlink_to(tmp_path / "elsewhere")
    run("build", "--project", folder, "--only", "aids", "--cutter", "silhouette", expect=1)
    assert not list((tmp_path / "elsewhere").iterdir())
