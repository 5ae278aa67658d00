"""Awkward text, through the command and read back from the PDF."""

import random
import re
from contextlib import closing
from itertools import pairwise

import pypdfium2
import pytest

from fairplay_print.base.platform.text import line_ends
from fairplay_print.typeset import breaks
from fairplay_print.typeset.font_files import system_fonts
from tests.commands import build_cards, read_json, refusal, run, write
from tests.fonts import need_font_for
from tests.pdfs import MM, cut_out, rendered, text_of

ONLY_PUNCTURE = "when: \"{{ id == 'puncture' }}\""
LONG_WORD = "Geschwindigkeitsbegrenzungsaufhebung"
PUNCTURE = "Miss your next turn. Until then, keep this in front of you, and nobody may give you a card. "


def reword(folder, tag="en", **fields):
    lines = "".join(f"    {field}: |-\n      {text}\n" for field, text in fields.items())
    write(folder, f"content/locales/{tag}.yaml", f"cards:\n  puncture:\n{lines}")


def puncture(folder, tag="en"):
    """The PDF, and the first Puncture's place in it."""
    out = folder / "output" / tag
    placements = read_json(out / "manifest.json")["placements"]
    return out / "cards.pdf", next(each for each in placements if each["id"] == "puncture")


def letters(folder, tag="en"):
    """Each letter on the first Puncture, with the box of its ink in mm from the card's top left."""
    path, card = puncture(folder, tag)
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        page = pdf[card["page"] - 1].get_textpage()
        for index in range(page.count_chars()):
            left, bottom, right, top = (value / MM for value in page.get_charbox(index))
            box = (left - card["x"], 297 - top - card["y"], right - card["x"], 297 - bottom - card["y"])
            if (letter := page.get_text_range(index, 1)).strip() and -3 < box[0] < 66 and 0 < box[1] < 90:
                yield letter, box


def test_what_looks_like_markup_is_printed_as_typed(folder):
    typed = 'R&D a<b <img src="x"> {{ 7*7 }} 100%'
    reword(folder, name=typed, text=typed)
    run("build", "--project", folder, "--only", "cards,rulebook", "--strict")
    assert text_of(folder / "output/en/cards.pdf").count(typed) == 2 * 5
    assert typed in text_of(folder / "output/en/rulebook.pdf")


@pytest.mark.quick
@pytest.mark.parametrize("word", ["Zażółć", "Příliš", "Đường", "Привет", "Ελλάδα"])
def test_accents_and_alphabets_get_their_glyphs_in_every_style(folder, no_system_fonts, word):
    styles = [(font, size) for font in ("body", "bold", "heading", "title") for size in (7, 20)]
    layers = (
        f'- {{text: "{{{{ text }}}}", font: {font}, size: {size}, x: 4, y: {4 + 10 * row}, height: 10, '
        f"{ONLY_PUNCTURE}}}\n"
        for row, (font, size) in enumerate(styles)
    )
    write(folder, "templates/card.yaml", "".join(layers))
    reword(folder, text=word)
    build_cards(folder, "--strict")
    found = list(letters(folder))
    assert "".join(letter for letter, _ in found) == word * len(styles)
    assert all(right > left and bottom > top for _, (left, top, right, bottom) in found)


def test_a_character_that_no_font_has_is_refused(folder, no_system_fonts):
    reword(folder, name="Flat \U00013000")
    said = refusal(folder)
    assert "en.yaml:3: error: No font has" in said
    assert "U+13000" in said
    assert "'cards.puncture.name'" in said


def test_a_missing_script_is_one_error_that_says_what_to_install(folder, no_system_fonts):
    said = refusal(folder, "--lang", "ja")
    assert said.count("error") == 1
    assert "fonts-noto-cjk" in said


def test_a_font_in_the_project_serves_where_the_system_has_none(folder, no_system_fonts):
    need_font_for("ja")
    font = next(font for font in system_fonts() if font.open(400).has("あ"))
    write(folder, f"content/fonts/{font.path.name}", font.path.read_bytes())
    build_cards(folder, "--lang", "ja", "--strict")
    assert "パンク" in text_of(folder / "output/ja/cards.pdf")


def test_a_language_without_its_font_stops_no_other(folder, no_system_fonts, patch):
    patch.setattr("fairplay_print.app.build.languages.available_cores", lambda: 1)
    assert "Not built: ja." in build_cards(folder, "--lang", "all", expect=1).stderr
    built = {path.parent.name for path in folder.glob("output/*/cards.pdf")}
    assert built >= {"ar", "de", "en", "es", "fr", "it"}
    assert "ja" not in built


@pytest.mark.parametrize(
    ("character", "is_space"),
    [
        *((space, True) for space in "\u202f\xa0\u2009\u2007"),
        *((c, False) for c in "\u200b\u2060\ufeff\xad\u200e\ufe0f"),
    ],
)
def test_rare_spaces_are_spaces_and_controls_are_nothing(folder, no_system_fonts, character, is_space):
    reword(folder, name=f"H{character}H", text=f"H{character}H")
    build_cards(folder, "--strict")
    boxes = [box for letter, box in letters(folder) if letter == "H"]
    path, card = puncture(folder)
    pixels = cut_out(rendered(path, card["page"], 10, grey=True), card, 10)
    (_, top, right, bottom), (left, *_) = boxes[2:]
    assert (left - right > 0.32 * (bottom - top)) == is_space
    assert pixels[round(top * 10) : round(bottom * 10), round((left + right) * 5)].min() > 170


@pytest.mark.quick
def test_a_long_name_shrinks_and_a_longer_one_is_hyphenated(folder):
    for name, lines in ((LONG_WORD, 1), (f"{LONG_WORD}sverordnung", 2)):
        reword(folder, "de", name=name, text="x")
        build_cards(folder, "--lang", "de", "--strict")
        found = list(letters(folder, "de"))[:-1]
        assert "".join(letter for letter, _ in found if letter.isalpha()) == name
        assert all(
            left > 3 and right < 60 and top > 50 and bottom < 61 for _, (left, top, right, bottom) in found
        )
        lefts = [box[0] for _, box in found]
        assert 1 + sum(b < a - 5 for a, b in pairwise(lefts)) == lines


def test_three_times_the_text_shrinks_to_fit_under_the_name(folder):
    reword(folder, name="X", text=PUNCTURE * 3)
    build_cards(folder, "--strict")
    _, *found = letters(folder)
    assert "".join(letter for letter, _ in found) == (PUNCTURE * 3).replace(" ", "")
    assert all(
        left > 3 and right < 60 and top > 61 and bottom < 82 for _, (left, top, right, bottom) in found
    )


@pytest.mark.parametrize(
    ("field", "text", "excess"),
    [
        ("text", PUNCTURE * 5, r"even at 7 pt, it is \d lines too long"),
        ("name", "W" * 40, r"is \d+\.\d mm too wide"),
    ],
)
def test_what_cannot_fit_is_refused_with_its_key_and_the_excess(folder, field, text, excess):
    reword(folder, **{field: text})
    assert re.search(rf"en.yaml:3: error: 'cards.puncture.{field}' does not fit: .*{excess}", refusal(folder))


@pytest.mark.parametrize(("tag", "word"), [("ar", "بلاي"), ("th", "ที่ปู่"), ("vi", "Ẩợg")])
def test_tails_and_stacked_marks_stay_in_their_box(folder, tag, word):
    layer = 'text: "{{ name }}", x: 5, y: 20, height: 15, size: 42, min_size: 7, leading: 1, font: title'
    write(folder, "templates/card.yaml", f"- {{{layer}, {ONLY_PUNCTURE}}}")
    reword(folder, tag, name=word)
    build_cards(folder, "--lang", tag)
    path, card = puncture(folder, tag)
    (rows,) = (cut_out(rendered(path, card["page"], grey=True), card)[:, 12:-12] < 128).any(axis=1).nonzero()
    assert 20 - 0.3 < rows[0] / 4 < rows[-1] / 4 < 35 + 0.3
    assert rows[-1] / 4 - rows[0] / 4 > 13


def test_plain_words_break_just_where_icu_breaks_them():
    chance = random.Random(1)
    parts = ["a", "Go", "12", "3", " b", " 4", " ", ".", ",", ":", ";", "-"]
    texts = ["".join(chance.choices(parts, k=chance.randint(1, 9))) for _ in range(3000)]
    assert sum(bool(breaks._PLAIN_WORDS.fullmatch(text)) and " " in text for text in texts) > 50
    assert [text for text in texts if breaks.line_breaks(text, "en") != line_ends(text, "en")] == []
