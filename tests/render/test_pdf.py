import io
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pypdf
import pytest
from reportlab import rl_config

from fairplay_print.graphics.geometry import circle
from fairplay_print.graphics.picture import Picture, Shape
from fairplay_print.render.pdf import fonts
from fairplay_print.render.pdf.document import Bookmark, Document, render
from fairplay_print.typeset.faces import shape
from tests.commands import build_cards, run_process

TITLE = "Règles (1) \\ 規則"
MARKS = [Bookmark("One", 0, (Bookmark("قواعد", 1), Bookmark(")>>", 2))), Bookmark("Two", 2)]
PAGES = [Picture(50, 40, (Shape(circle(20, 20, size), "#102030", fill_opacity=0.5),)) for size in (3, 6, 9)]
DOCUMENT = Document(PAGES, TITLE, "fr-CA", "short", MARKS)


@pytest.mark.quick
def test_a_reader_finds_the_title_language_preferences_and_bookmarks():
    pdf = pypdf.PdfReader(io.BytesIO(render(DOCUMENT)), strict=True)
    assert (pdf.pdf_header, len(pdf.pages), pdf.root_object["/Lang"]) == ("%PDF-1.7", 3, "fr-CA")
    assert pdf.metadata == {"/Title": TITLE, "/Producer": "fairplay-print"}
    wishes = pdf.viewer_preferences
    assert (wishes.print_scaling, wishes.duplex) == ("/None", "/DuplexFlipShortEdge")
    one, children, two = pdf.outline
    found = [(mark.title, pdf.get_destination_page_number(mark)) for mark in (one, *children, two)]
    assert found == [("One", 0), ("قواعد", 1), (")>>", 2), ("Two", 2)]
    assert pdf.root_object["/Outlines"]["/Count"] == 4


def test_files_that_differ_have_different_identifiers():
    one, other = (pypdf.PdfReader(io.BytesIO(render(Document([page], "", "en")))) for page in PAGES[:2])
    assert one.trailer["/ID"] != other.trailer["/ID"]


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not installed")
def test_qpdf_finds_nothing_wrong_with_the_kit(kit):
    result = subprocess.run(["qpdf", "--check", kit / "kit.pdf"], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.quick
@pytest.mark.parametrize("on", [0, 1])
def test_reportlabs_settings_neither_matter_nor_change_on_any_thread(monkeypatch, on):
    expected = render(DOCUMENT)
    for name in ("pdfComments", "pdfMultiLine", "useA85", "pageCompression"):
        monkeypatch.setattr(rl_config, name, on)
    monkeypatch.setattr(rl_config, "invariant", 1 - on)
    before = dict(vars(rl_config))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(render, [DOCUMENT] * 8)) == {expected}
    assert vars(rl_config) == before


def test_another_process_with_another_environment_writes_the_same_bytes(folder, tmp_path):
    build_cards(folder)
    env = {
        "RL_pdfComments": "1",
        "RL_pdfMultiLine": "1",
        "RL_documentLang": "xx",
        "SOURCE_DATE_EPOCH": "soon",
    }
    run_process("build", "--project", folder, "--only", "cards", "--out", tmp_path / "other", env=env)
    assert (tmp_path / "other/en/cards.pdf").read_bytes() == (folder / "output/en/cards.pdf").read_bytes()


def test_a_setting_that_reportlab_cannot_read_is_refused_with_a_remedy(folder):
    env = {"RL_invariant": "please"}
    said = run_process("build", "--project", folder, "--only", "cards", env=env, expect=1).stderr
    assert "please" in said and "RL_" in said


def test_reportlab_is_not_imported_until_a_file_is_written():
    code = "import sys, fairplay_print.render.pdf.document; print('reportlab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize(
    "text", ["AVATAR To We", "déjà vu", "a\u0301\u0302b", "soft\xadly", "Ёлка", "ﬁn é fi"]
)
def test_the_quick_way_to_show_text_gives_what_the_general_way_does(face, text):
    shaped = shape(face, text, False, "en")
    quick = fonts.Encoding(face, "F1").show(shaped, 3)
    _, clusters, _, dxs, dys = zip(*shaped.glyphs, strict=True)
    spelt_out = replace(shaped, places=(clusters, dxs, dys))
    assert fonts.Encoding(face, "F1").show(spelt_out, 3) == quick
