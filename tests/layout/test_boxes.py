"""The tuck boxes: folded in three dimensions from their nets, and read back from box.pdf."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairplay_print.graphics.picture import Glyphs, walk
from fairplay_print.kit.prepared_kit import PreparedKit
from fairplay_print.kit.tuck_boxes import print_boxes
from fairplay_print.layout.boxes.net import nets_for, size_for
from fairplay_print.project.loading import load
from fairplay_print.project.print_options import Options
from tests.commands import read_json, run, write
from tests.conftest import STANDARD
from tests.pdfs import cut_out, ink, page_count, rendered, text_of

# Space has x to the right, y down and z away from someone who looks at the front.
_, DOWN, AWAY = np.identity(3)
OUTSIDE = ("front", "back", "side", "top", "bottom")
DECKS = [
    ((63, 88), 60, 0.3),
    ((63, 88), 3, 0.05),
    ((63, 63), 48, 2),
    ((30, 30), 48, 0.3),
    ((44, 67), 300, 0.3),
]


class Folded:
    """A panel, and the rigid motion that has taken it from the flat sheet."""

    def __init__(self, panel, motion):
        self.panel, self.face, self.motion = panel, panel.face, motion
        self.points = self.at(panel.corners)
        self.low, self.high = self.points.min(axis=0), self.points.max(axis=0)
        self.printed_side = motion[:3, :3] @ -AWAY
        angle = np.radians(panel.rotation)
        self.up = motion[:3, :3] @ [np.sin(angle), -np.cos(angle), 0]

    def at(self, points):
        return np.array([self.motion @ [x, y, 0, 1] for x, y in points])[:, :3].round(3)


def quarter_turn(panel):
    """About its hinge, away from the printed side."""
    start, end = (np.array([x, y, 0]) for x, y in panel.hinge)
    along = (end - start) / np.linalg.norm(end - start)
    outwards = np.array([*panel.rect.centre, 0]) - start
    outwards -= along * (outwards @ along)
    outwards /= np.linalg.norm(outwards)
    motion = np.identity(4)
    motion[:3, :3] = np.outer(along, along) + np.outer(AWAY, outwards) - np.outer(outwards, AWAY)
    motion[:3, 3] = start - motion[:3, :3] @ start
    return motion


def fold(nets):
    """A second part is laid on the glue flap of the first. The box is then turned to show its front."""
    folded, base = [], np.identity(4)
    for net in nets:
        first = net.panels[0]
        if folded:
            flap = next(each for each in folded if each.face == "glue")
            base = np.identity(4)
            base[:2, 3] = np.subtract(min(flap.panel.hinge), min(first.corners))
            base = flap.motion @ base
        part = [Folded(first, base)]
        for panel in net.panels[1:]:
            (parent,) = (each for each in part if set(panel.hinge) <= set(each.panel.corners))
            part.append(Folded(panel, parent.motion @ quarter_turn(panel)))
        folded += part
    facing = np.linalg.inv(next(each for each in folded if each.face == "front").motion)
    return [Folded(each.panel, facing @ each.motion) for each in folded]


def bounds(panels):
    points = np.vstack([each.points for each in panels])
    return points.min(axis=0), points.max(axis=0)


@pytest.fixture(params=[(deck, parts) for deck in DECKS for parts in (1, 2)], ids=str)
def box(request):
    deck, parts = request.param
    nets = nets_for(size_for(deck[0], deck[1] * deck[2]), parts)
    assert len(nets) == parts
    return deck, nets, fold(nets)


def test_six_faces_close_the_box_with_their_print_outwards(box):
    faces = [each for each in box[2] if each.face in OUTSIDE]
    low, high = bounds(faces)
    assert len({tuple(face.printed_side.round()) for face in faces}) == len(faces) == 6
    for face in faces:
        # It spans the whole wall that it looks out of, so each of its edges meets a neighbour's.
        assert face.low == pytest.approx(np.where(face.printed_side > 0.5, high, low), abs=0.01)
        assert face.high == pytest.approx(np.where(face.printed_side < -0.5, low, high), abs=0.01)


def test_every_flap_lies_inside_the_face_that_it_is_meant_for(box):
    _, nets, folded = box
    meant = {"glue": ["side"] * len(nets), "tuck": ["back", "front"], "dust": ["bottom"] * 2 + ["top"] * 2}
    for kind, expected in meant.items():
        covering = [
            face.face
            for flap in folded
            for face in folded
            if flap.face == kind and face.face in OUTSIDE
            if all(flap.low >= face.low - 0.01) and all(flap.high <= face.high + 0.01)
        ]
        assert sorted(covering) == expected


def test_every_face_is_upright(box):
    # The top is read by tipping the box towards you, and the bottom by tipping it away.
    ups = {"top": AWAY, "bottom": -AWAY}
    for face in box[2]:
        if face.face in OUTSIDE:
            assert face.up == pytest.approx(ups.get(face.face, -DOWN), abs=1e-6), face.face


def test_the_deck_fits_and_does_not_rattle(box):
    ((width, height), count, thickness), _, folded = box
    low, high = bounds(folded)
    play = high - low - (width, height, count * thickness)
    assert all(play >= 1) and all(play <= (3, 3, 6))


def test_the_notch_is_where_the_lid_tucks_in_and_the_tuck_covers_it(box):
    folded = box[2]
    back = next(each for each in folded if each.face == "back")
    notch = back.points[(back.points[:, 1] > back.low[1]) & (back.points[:, 1] < back.high[1])]
    tuck = next(each for each in folded if each.face == "tuck" and each.low[2] == back.low[2])
    assert notch[:, 1].max() - back.low[1] > 3
    assert all(notch.min(axis=0) >= tuck.low) and all(notch.max(axis=0) <= tuck.high)


def test_the_net_lies_flat_and_its_cuts_leave_no_loose_end(box):
    for net in box[1]:
        for a, b in combinations([panel.rect for panel in net.panels], 2):
            assert min(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)) < 0.001
        following = {}
        for start, end in net.cuts:
            following.setdefault(start, []).append(end)
            following.setdefault(end, []).append(start)
        assert all(len(ends) % 2 == 0 for ends in following.values())


@given(st.floats(30, 180), st.integers(1, 600), st.integers(500, 9999), st.sampled_from([1, 2]))
def test_no_fold_is_cut_whatever_the_size(side, count, thickness, parts):
    for net in nets_for(size_for((side, side), count * thickness / 10_000), parts):
        assert len(net.cuts) == sum(len(panel.corners) for panel in net.panels) - 2 * len(net.folds)


def build(tmp_path, *arguments, project=STANDARD):
    result = run("build", "--project", project, "--only", "box", "--out", tmp_path, *arguments)
    manifest = read_json(tmp_path / "en/manifest.json")
    return tmp_path / "en/box.pdf", {placed["id"]: placed for placed in manifest["placements"]}, result


def test_the_pdf_has_both_boxes_with_their_words(tmp_path):
    path, placed, _ = build(tmp_path)
    assert {name: (box["kind"], box["page"]) for name, box in placed.items()} == {
        "card_box": ("box", 1),
        "tile_box": ("box", 2),
    }
    pieces = read_json(tmp_path / "en/manifest.json")["pieces"]
    assert [piece["id"] for piece in pieces if piece["kind"] == "box"] == ["card_box", "tile_box"]
    for page, counts in ((1, ["54 cards", "6 player aids"]), (2, ["48 track tiles"])):
        for words in (*counts, "Fair Play", "3–6 players", "Ages 10", "minutes", "Glue", "Cut on", "at 100%"):
            assert words in text_of(path, page)


def test_the_net_is_printed_at_its_true_size_where_the_manifest_says(tmp_path):
    path, placed, _ = build(tmp_path)
    (net,) = nets_for(size_for((63, 88), (54 + 6) * 0.3), 1)
    pixels = cut_out(rendered(path, 1), placed["card_box"])
    assert pixels.shape[:2] == pytest.approx((net.rect.height * 4, net.rect.width * 4), abs=1)
    inked = pixels.min(axis=2) < 250
    for panel in net.panels:
        x, y, width, height = (round(4 * side) for side in panel.rect)
        assert inked[y : y + height, x : x + width].mean() > 0.7, panel.face
        if panel.face == "glue":
            red, green, blue = pixels[y + 40, x + 8]
            assert red > green > blue + 40
        if panel.face == "back":
            assert not inked[y + 8, x + width // 2], "the thumb notch"


def test_in_line_art_cuts_are_solid_and_folds_dashed(tmp_path):
    full, _, _ = build(tmp_path / "full")
    path, placed, _ = build(tmp_path / "low", "--low-ink")
    assert ink(path) < ink(full) / 3
    (net,) = nets_for(size_for((63, 88), (54 + 6) * 0.3), 1)
    pixels, origin = rendered(path, 1, 10, grey=True), (placed["card_box"]["x"], placed["card_box"]["y"])

    def inked_share(edge):
        spots = ((np.linspace(*edge, 200) + origin) * 10).astype(int)
        return np.mean([pixels[y - 1 : y + 2, x - 1 : x + 2].min() < 160 for x, y in spots])

    assert all(inked_share(edge) > 0.98 for edge in net.cuts)
    assert all(0.45 < inked_share(edge) < 0.85 for edge in net.folds)


@pytest.mark.parametrize("sides", ["duplex", "manual", "fold"])
def test_boxes_are_one_sided(tmp_path, sides):
    path, _, _ = build(tmp_path, "--sides", sides, "--back-offset", "2,2")
    assert [file.name for file in path.parent.glob("*.pdf")] == ["box.pdf"]
    assert page_count(path) == 2
    assert pypdf.PdfReader(path).trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/Simplex"


def test_a_large_box_comes_in_two_parts_within_the_margins(tmp_path):
    path, placed, _ = build(tmp_path, "--thickness", "1.2", "--paper", "letter")
    assert list(placed) == ["card_box", "card_box_2", "tile_box", "tile_box_2"]
    for box in placed.values():
        assert (
            min(box["x"], box["y"], 215.9 - box["x"] - box["width"], 279.4 - box["y"] - box["height"]) > 6.3
        )
    assert "Part 2 of 2" in text_of(path, placed["card_box_2"]["page"])
    assert "comes in two parts" in text_of(path, 1)


def test_a_box_that_cannot_fit_is_left_out_with_a_warning(tmp_path):
    _, placed, result = build(tmp_path, "--set", "move_1=552")
    assert list(placed) == ["tile_box"]
    assert "warning: The card box is left out" in result.stderr


def test_a_project_restyles_the_faces_and_is_told_of_its_mistakes(folder, tmp_path):
    write(folder, "templates/box.yaml", '- {text: "{{ kind }}-{{ face }}", size: 5}')
    path, _, _ = build(tmp_path, project=folder)
    assert "tile-bottom" in text_of(path)
    write(folder, "templates/box.yaml", '- {text: "{{ fase }}"}')
    result = run("build", "--project", folder, "--only", "box", expect=1)
    assert "box.yaml:1" in result.stderr and "Did you mean 'face'?" in result.stderr


@pytest.mark.parametrize(
    "options",
    [
        Options(paper="148x210"),
        Options(thickness=0.05),
        Options(thickness=0.17, tile_size=30),
        Options(thickness=0.7, tile_size=30, card_size="57x89"),
        Options(thickness=3, tile_size=120, paper="a3"),
    ],
)
def test_words_half_as_long_again_fit_any_box(options):
    prepared = PreparedKit(load(STANDARD), "en", options)
    say = prepared.context.say

    def longer(key, **values):
        text = say(key, **values)
        more = f" {text}"[: round(len(str(text)) / 2) + 1]
        is_ours = key.startswith(("box.", "game.", "rules."))
        return replace(text, spans=(*text.spans, text.spans[-1]._replace(text=more))) if is_ours else text

    prepared.context.say = longer
    leaves = print_boxes(prepared)
    assert not prepared.problems.has_errors, list(prepared.problems)
    runs = [item.shaped.text for item, _ in walk(leaves[0].front.picture.items) if isinstance(item, Glyphs)]
    assert "FairPlayFair" in "".join(runs).replace(" ", "")


def test_the_tiles_box_has_a_layer_as_deep_as_the_die_for_it_and_the_cars(tmp_path):
    path, placed, _ = build(tmp_path, "--tile-thickness", "0.5")
    (card_box,) = nets_for(size_for((63, 88), (54 + 6) * 0.3), 1)
    assert placed["card_box"]["width"] == pytest.approx(card_box.rect.width, abs=0.01)
    # Round its four walls: twice the width and twice the depth, and a flap.
    depth = (max(placed["tile_box"]["width"], placed["tile_box"]["height"]) - 10) / 2 - 65
    assert 48 * 0.5 + 18 < depth < 48 * 0.5 + 24
    assert "6 cars and 1 die" in text_of(path)
