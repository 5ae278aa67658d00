"""Each script's lines, as pictures, beside those that Pango sets from the same text and fonts."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pymupdf_fonts
import pypdf
import pytest
import yaml
from PIL import Image, ImageFilter

from fairplay_print.typeset.font_files import system_fonts
from tests.commands import build_cards, read_json, replace_in, write
from tests.fonts import need_font_for
from tests.pdfs import cut_out, rendered, text_of

LOCALES = Path(__file__).parent.parent / "fixtures" / "locales"
ARABIC = "تقدّم +3 (إن أمكن) مع سيارة Alfa Romeo الحمراء، ثم **توقّف** عند أول محطة وقود ولا تسحب بطاقة."
TAGS = ("pl", "ru", "he", "hi", "th", "zh", "ar")
WIDTH, SIZE, DPI = 144, 11, 288


def translated(folder, tag):
    """Gives the project the test locale, and returns the words of its Puncture."""
    need_font_for(tag)
    text = f"cards: {{puncture: {{name: ثقب, text: '{ARABIC}'}}}}" if tag == "ar" else None
    path = write(folder, f"content/locales/{tag}.yaml", text or (LOCALES / f"{tag}.yaml").read_bytes())
    return yaml.safe_load(path.read_bytes())["cards"]["puncture"]


def our_picture(folder, tag):
    layer = f'text: "{{{{ text }}}}", x: 5, y: 2, width: {WIDTH * 25.4 / 72}, size: {SIZE}, leading: 2.2'
    write(
        folder,
        "templates/card.yaml",
        f"- {{{layer}, colour: '#000000', when: \"{{{{ id == 'puncture' }}}}\"}}",
    )
    build_cards(folder, "--lang", tag)
    out, per_mm = folder / "output" / tag, DPI / 25.4
    card = next(each for each in read_json(out / "manifest.json")["placements"] if each["id"] == "puncture")
    return cut_out(rendered(out / "cards.pdf", card["page"], per_mm, grey=True), card, per_mm)[20:-20, 20:-20]


def pango_picture(folder, tag, text, patch):
    if not shutil.which("pango-view"):
        pytest.skip("pango-view is not installed (on Debian: pango1.0-tools)")
    for name in ("figo", "figbo"):
        write(folder, f"pango/{name}.ttf", pymupdf_fonts.myfont(name))
    noto = {font.path.parent for font in system_fonts() if font.family == "Noto Sans CJK SC"}
    if tag == "zh" and not noto:
        pytest.skip("Noto Sans CJK is not installed")
    folders = "".join(f"<dir>{path}</dir>" for path in (folder / "pango", *noto))
    settings = f"<fontconfig>{folders}<cachedir>{folder / 'cache'}</cachedir></fontconfig>"
    patch.setenv("FONTCONFIG_FILE", str(write(folder, "fonts.conf", settings)))
    markup = re.sub(r"\*\*(.*?)\*\*", r"<b>\1</b>", text).replace("+3", "\u2066+3\u2069")
    options = "--no-display --markup --wrap=word --hinting=none --hint-metrics=off --subpixel-positions"
    sizes = [
        f"--dpi={DPI}",
        f"--spacing={SIZE}",
        f"--width={WIDTH}",
        f"--font=FiraGO,Noto Sans CJK SC {SIZE}",
        f"--language={tag}",
    ]
    source, picture = write(folder, "text.txt", markup), folder / "pango.png"
    subprocess.run(
        ["pango-view", *options.split(), *sizes, "--margin=20", "--output", picture, source], check=True
    )
    return np.asarray(Image.open(picture).convert("L"))


def lines_of(pixels):
    """Each line's ink, cropped."""
    rows = np.flatnonzero((pixels < 128).any(axis=1))
    for band in np.split(rows, np.flatnonzero(np.diff(rows) > SIZE * DPI / 72 / 3) + 1):
        line = pixels[band[0] : band[-1] + 1]
        columns = np.flatnonzero((line < 128).any(axis=0))
        yield Image.fromarray(line[:, columns[0] : columns[-1] + 1].astype("uint8"))


def likeness(one, other):
    """1 for the same picture. Another word in its place gives about 0.5."""
    blurred = (line.resize(one.size).filter(ImageFilter.GaussianBlur(2)) for line in (one, other))
    return np.corrcoef([np.asarray(line).ravel() for line in blurred])[0, 1]


@pytest.mark.quick
@pytest.mark.parametrize("tag", TAGS)
def test_lines_break_and_look_as_pangos_do(folder, tag, patch):
    text = translated(folder, tag)["text"]
    theirs = list(lines_of(pango_picture(folder, tag, text, patch)))
    ours = list(lines_of(our_picture(folder, tag)))
    assert len(ours) == len(theirs) >= 3
    for our_line, their_line in zip(ours, theirs, strict=True):
        assert our_line.size == pytest.approx(their_line.size, abs=3)
        assert likeness(our_line, their_line) > 0.95
    assert likeness(ours[0], theirs[1]) < 0.8


def poppler_text(path):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed (on Debian: poppler-utils)")
    return " ".join(subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8").split())


@pytest.mark.parametrize("tag", TAGS)
def test_copied_text_is_what_was_typed(folder, tag):
    words = translated(folder, tag)
    build_cards(folder, "--lang", tag, "--sides", "single")
    pdf = folder / "output" / tag / "cards.pdf"
    # Readers differ in how they order the runs of such a line, and poppler leaves it as it is on the page.
    if tag in ("he", "ar"):
        copied = text_of(pdf).replace("\u200b", "")
        assert set(re.findall(r"\w+", f"{words['name']} {words['text']}")) <= set(re.findall(r"\w+", copied))
        return
    typed = words["name"] + words["text"].replace("**", "")
    for copy in (text_of, poppler_text):
        assert re.sub("[ \u200b]", "", copy(pdf)).count(typed.replace(" ", "")) == 5, copy.__name__


@pytest.mark.quick
def test_polish_counts_one_two_and_five_tiles(folder):
    translated(folder, "pl")
    replace_in(folder, "content/cards.yaml", "steps: 3", "steps: 5")
    build_cards(folder, "--lang", "pl")
    text = text_of(folder / "output/pl/cards.pdf")
    assert [text.count(f"Jedź {tiles} do przodu.") for tiles in ("1 pole", "2 pola", "5 pól")] == [6, 7, 6]


@pytest.mark.parametrize(("tag", "region"), [("ja", "jp"), ("zh", "sc"), ("zh-TW", "tc"), ("zh-HK", "hk")])
def test_han_is_set_in_the_face_of_its_region(folder, tag, region):
    if not any(font.family == "Noto Sans CJK HK" for font in system_fonts()):
        pytest.skip("Noto Sans CJK is not installed")
    write(folder, f"content/locales/{tag}.yaml", "cards.puncture: {name: 直角, text: 骨}")
    build_cards(folder, "--lang", tag)
    page = pypdf.PdfReader(folder / "output" / tag / "cards.pdf").pages[0]
    fonts = page["/Resources"]["/Font"]
    names = {fonts[key]["/BaseFont"].partition("+")[2] for key in fonts}
    assert {name for name in names if "CJK" in name} == {
        f"NotoSansCJK{region}-{w}" for w in ("Regular", "Bold")
    }
