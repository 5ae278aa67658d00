import gc
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pypdfium2.raw
import pytest
from PIL import Image

from fairplay_print.graphics.geometry import Rect, rectangle
from fairplay_print.graphics.picture import Picture, Shape
from fairplay_print.render.png import PDFIUM_LOCK, rasterise

PAIRS = {
    "FPDF_LoadMemDocument64": "FPDF_CloseDocument",
    "FPDF_LoadPage": "FPDF_ClosePage",
    "FPDFBitmap_CreateEx": "FPDFBitmap_Destroy",
}


@pytest.fixture
def calls(monkeypatch):
    """Counts calls of pdfium. Each dawdles, so that threads meet there unless something keeps them apart."""
    counts, inside = Counter(), threading.Lock()

    def watched(name, function):
        def call(*arguments):
            counts["met another"] += inside.locked()
            counts["unlocked"] += not PDFIUM_LOCK.locked()
            with inside:
                counts[name] += 1
                time.sleep(0.001)
                return function(*arguments)

        return call

    gc.collect()
    for name in (*PAIRS, *PAIRS.values(), "FPDF_RenderPageBitmap", "FPDFBitmap_FillRect"):
        monkeypatch.setattr(pypdfium2.raw, name, watched(name, getattr(pypdfium2.raw, name)))
    return counts


def grey_square(level):
    picture = Picture(10, 10, (Shape(rectangle(Rect(0, 0, 10, 10)), "#" + f"{level:02X}" * 3),))
    return rasterise(picture, (10, 10), 25.4).getpixel((5, 5))


def test_threads_take_turns_in_pdfium_and_close_what_they_open(calls):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(grey_square, range(16))) == [(level,) * 3 for level in range(16)]
    assert {calls[name] for pair in PAIRS.items() for name in pair} == {16}, calls
    assert calls["met another"] == calls["unlocked"] == 0


def test_a_failure_closes_everything_and_lets_the_next_caller_in(calls, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Image.Image, "paste", lambda *_: 1 / 0)
        grey_square(0)
    assert [calls[name] for name in PAIRS.values()] == [1, 1, 1]
    assert calls["unlocked"] == 0
    assert grey_square(7) == (7, 7, 7)
