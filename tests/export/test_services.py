import numpy as np
import pytest
import yaml

from fairplay_print.project.files.folder import BUILT_IN
from fairplay_print.render.pdf.content import Painter
from tests.commands import replace_in, run, write
from tests.export.exports import contents, export, pixels, quantities, size_and_dpi

GREEN, RED = (0, 255, 0), (255, 0, 0)
GROUND = '- {shape: rectangle, fill: "#00FF00", bleed: yes}\n'
IN_THE_CORNERS = """\
- {text: Wj, height: 6, size: 14, valign: top, colour: "#FF0000", font: title}
- {text: fy, y: "{{ height - 6 }}", size: 14, valign: bottom, align: end, colour: "#FF0000", font: title}
"""
UP_THE_SIDE = (
    '- {text: Turned, x: -17, y: 30, width: 40, height: 6, size: 14, rotate: 90, colour: "#FF0000"}\n'
)


def margin_of(marked):
    """The pixels between the marked ones and the nearest edge."""
    rows, columns = np.nonzero(marked)
    return min(
        rows.min(), columns.min(), marked.shape[0] - 1 - rows.max(), marked.shape[1] - 1 - columns.max()
    )


def extent(image, colour):
    rows, columns = np.nonzero(np.abs(image - colour).max(axis=2) < 128)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@pytest.mark.parametrize("service", ["tgc", "mpc"])
def test_images_have_the_presets_exact_sizes(exported, service):
    preset = yaml.safe_load((BUILT_IN / "content" / "presets.yaml").read_bytes())[service]
    folder, rows = exported(service), quantities(exported(service))
    for row in rows:
        product = preset["tile" if row["kind"] == "tile" else "card"]
        wanted = tuple(map(int, product["upload"].split("x"))), product["dpi"]
        assert size_and_dpi(folder / row["front"]) == size_and_dpi(folder / row["back"]) == wanted
    totals = {
        kind: sum(int(row["quantity"]) for row in rows if row["kind"] == kind)
        for kind in ("card", "tile", "aid")
    }
    assert totals == {"card": 8, "tile": 8, "aid": 2}
    assert contents(folder).keys() == {
        "quantities.csv",
        *(row[side] for row in rows for side in ("front", "back")),
    }


@pytest.mark.quick
def test_a_piece_is_laid_out_at_the_cut_size_and_its_own_art_is_the_bleed(project):
    layers = """\
- {shape: rectangle, fill: "#FF0000"}
- {shape: ellipse, x: 10, y: 10, width: 25.4, height: 25.4, fill: "#0000FF"}
"""
    write(project, "templates/card.yaml", GROUND + layers)
    replace_in(project, "content/game.yaml", "format: 1", "format: 1\ncard_size: 50x120")
    replace_in(project, "content/presets.yaml", "226x226", "226x226\n    unconfirmed: yes")
    result = run("export", "tgc", "--project", project)
    image = pixels(project / "output" / "en" / "tgc" / "card-move_2.png")
    assert extent(image, RED) == pytest.approx((12, 12, 262, 362), abs=1)
    assert extent(image, (0, 0, 255)) == pytest.approx((51, 51, 151, 151), abs=1)
    assert (image[:11] == GREEN).all()
    assert "presets.yaml:7: warning: The size of 'tile', 274 × 274 pixels, is unconfirmed" in result.stderr


@pytest.mark.parametrize(
    "layers",
    [GROUND + IN_THE_CORNERS, GROUND.replace(", bleed: yes", "") + UP_THE_SIDE],
    ids=["in the corners", "turned, on a ground without bleed"],
)
def test_text_at_the_edge_of_any_template_moves_into_the_safe_zone(project, layers):
    for name in ("card", "tile_back"):
        write(project, f"templates/{name}.yaml", layers)
    folder = export(project, "tgc")
    for name in ("card-move_2.png", "back-tile.png"):
        # Anything that is not the ground counts, so a gap in the bleed would fail too.
        assert 24 <= margin_of((pixels(folder / name) != GREEN).any(axis=2)) <= 30


@pytest.mark.parametrize(("safe", "margin"), [("226x326", 24), ("206x306", 34)])
def test_the_built_in_text_is_in_the_safe_zone(project, monkeypatch, safe, margin):
    replace_in(project, "content/presets.yaml", "226x326", safe)
    names = ("card-move_2.png", "card-shortcut.png", "aid.png", "back-aid.png")
    folder = export(project, "tgc")
    with_text = [pixels(folder / name) for name in names]
    monkeypatch.setattr(Painter, "_glyphs", lambda *_: "")
    export(project, "tgc")
    for name, image in zip(names, with_text, strict=True):
        assert margin_of((image != pixels(folder / name)).any(axis=2)) >= margin
        assert (image[0, 0] == image[10, 10]).all()
        assert image[0, 0].min() < 250
    borders = [margin_of((image != image[0, 0]).any(axis=2)) for image in with_text[:2]]
    assert borders[0] == borders[1]


def test_words_that_are_meant_to_run_off_give_a_warning(project):
    write(project, "templates/card_back.yaml", GROUND + "- {text: Pattern, x: -9, width: 60, size: 30}\n")
    assert "'Pattern' runs over the edge of a card" in run("export", "tgc", "--project", project).stderr


def test_text_that_no_longer_fits_is_refused(project):
    name = "- {text: '{{ name }}', height: '{{ height - 82 }}', size: 12, valign: top}\n"
    write(project, "templates/card.yaml", name)
    export(project, "png", "--dpi", 30)
    assert "cards.move.name" in run("export", "tgc", "--project", project, expect=1).stderr
    assert not (project / "output" / "en" / "tgc").exists()
