"""The files for one-sided printers, as they lie in the repository."""

import re
from pathlib import Path

import pytest

from tests.pdfs import page_count, text_of

READY = Path(__file__).parents[2] / "output" / "ready"


@pytest.mark.parametrize("name", ["en-a4", "en-letter"])
def test_each_file_of_backs_matches_the_fronts_in_the_order_that_the_feed_test_names(name):
    folder = READY / f"one-sided-{name}"

    def sheets(file):
        texts = (text_of(folder / file, page) for page in range(1, page_count(folder / file) + 1))
        return [re.findall(r"(Cards|Track tiles|Player aids)(?:, backs)? · sheet (\d+)", t) for t in texts]

    fronts = sheets("fronts.pdf")
    assert sum(map(len, fronts)) > 10
    assert sheets("backs-sheet-1-first.pdf") == fronts == sheets("backs-last-sheet-first.pdf")[::-1]
    test = text_of(folder / "feed-test.pdf")
    assert "Backs: sheet 1 first" in test and "Backs: last sheet first" in test
    assert (folder / re.search(r"\S+\.pdf", test)[0]).exists()
    files = (folder / "fronts.pdf", READY / f"fair-play-{name}.pdf")
    assert len({re.search(r"edition (\w+)", text_of(file, 1))[1] for file in files}) == 1
