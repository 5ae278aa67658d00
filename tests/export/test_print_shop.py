from collections import Counter

import numpy as np
import pypdf
import pytest

from fairplay_print import load
from tests.commands import run, write
from tests.export.exports import contents, export
from tests.pdfs import MM, page_count, rendered, text_of


def boxes(path):
    """Each different TrimBox and BleedBox, in mm."""
    pages = pypdf.PdfReader(path).pages
    assert all(page["/BleedBox"] == page["/MediaBox"] for page in pages)
    return {
        tuple(round(float(n) / MM, 2) for key in ("/TrimBox", "/BleedBox") for n in p[key]) for p in pages
    }


def test_each_copy_has_a_page_and_then_its_back(exported, project):
    folder, game = exported("pdf"), load(project).game
    assert contents(folder).keys() == {"cards.pdf", "tiles.pdf", "aids.pdf"}
    for name, pieces in (("cards.pdf", game.cards), ("tiles.pdf", game.tiles)):
        assert page_count(folder / name) == 2 * sum(piece.count for piece in pieces)
    cards = folder / "cards.pdf"
    texts = [text_of(cards, page) for page in range(1, page_count(cards) + 1)]
    assert sorted(Counter(texts[::2]).values()) == sorted(card.count for card in game.cards)
    assert set(texts[1::2]) == {""} and "" not in texts[::2]


def test_the_boxes_give_the_cut_and_the_bleed_is_inked(exported):
    folder = exported("pdf")
    assert boxes(folder / "cards.pdf") == boxes(folder / "aids.pdf") == {(3, 3, 66, 91, 0, 0, 69, 94)}
    assert boxes(folder / "tiles.pdf") == {(3, 3, 66, 66, 0, 0, 69, 69)}
    for name in contents(folder):
        for page in (1, 2):
            pixels = rendered(folder / name, page, grey=True)
            rim = np.concatenate([pixels[1], pixels[-2], pixels[:, 1], pixels[:, -2]])
            assert (rim < 250).mean() > 0.9, (name, page)


@pytest.mark.parametrize(
    ("saved", "flags", "bleed"),
    [("1", (), 3), ("4", (), 4), ("4", ("--bleed", "0.1in"), 2.54), ("1", ("--bleed", 0), 0)],
)
def test_a_home_printers_small_bleed_does_not_reach_the_shop(project, saved, flags, bleed):
    write(project, "content/printer.yaml", f"bleed: {saved}\n")
    ((left, bottom, right, top, *_),) = boxes(
        export(project, "pdf", "--card-size", "2.5x3.5in", *flags) / "cards.pdf"
    )
    assert (left, bottom, right - left, top - bottom) == pytest.approx((bleed, bleed, 63.5, 88.9), abs=0.01)


@pytest.mark.parametrize(
    ("layer", "warns"), [("", True), (", bleed: yes", False), (", x: 5, y: 5, width: 9, height: 9", False)]
)
def test_a_template_that_stops_at_the_cut_is_reported(project, layer, warns):
    write(project, "templates/tile.yaml", f"- {{shape: rectangle, fill: '#336699'{layer}}}\n")
    said = run("export", "pdf", "--project", project).stderr
    assert ("'bleed: yes'" in said) == warns
