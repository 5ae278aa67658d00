"""Placeholders, plurals and fallbacks, through the command."""

import pypdf
import pytest

from tests.commands import build_cards, read_json, refusal, run, write
from tests.pdfs import text_of

ARABIC_FORMS = (
    "zero: صفر, one: واحدة, two: بلاطتان, few: '{steps} قليل', many: '{steps} كثير', other: '{steps} أخرى'"
)


def as_drawn(path):
    """pdfium copies the words of every line from the right, if the file says that it is read so."""
    return " ".join(pypdf.PdfReader(path).pages[0].extract_text().split())


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("cards.move.name: Ruch", "'cards.move.name' lacks the placeholder {steps}"),
        ("cards.puncture.name: Opona {steps}", "'cards.puncture.name' has an unknown placeholder, {steps}"),
        ("cards.move.name: Ruch {stpes}", "Did you mean 'steps'?"),
        ("cards.puncture.text: Stop {icon_feul}", "Did you mean 'icon_fuel'?"),
        (
            "cards.move.text: {one: pole, few: '{steps} pola'}",
            "'cards.move.text' lacks the plural form 'many'",
        ),
        (
            "cards.move.text: {one: pole, few: pola, many: '{steps} pól'}",
            "(few) lacks the placeholder {steps}",
        ),
        ("rules.turn.titel: Tura", "Did you mean 'rules.turn.title'?"),
    ],
)
def test_a_faulty_message_is_refused_by_its_key(folder, message, words):
    write(folder, "content/locales/pl.yaml", f"game.title: Gra\n{message}\n")
    said = refusal(folder, "--lang", "pl")
    assert "pl.yaml:2: error" in said
    assert words in said


@pytest.mark.parametrize(
    ("tag", "forms", "for_two"),
    [
        ("fr", "one: '{steps} case', other: '{steps} cases'", "2 cases"),
        ("pl", "one: pole, few: '{steps} pola', many: '{steps} pól'", "2 pola"),
        ("ar", ARABIC_FORMS, "بلاطتان"),
    ],
)
def test_only_the_forms_that_are_reached_are_needed(folder, tag, forms, for_two):
    write(folder, f"content/locales/{tag}.yaml", f"cards.move.text: {{{forms}}}\n")
    build_cards(folder, "--lang", tag)
    assert text_of(folder / "output" / tag / "cards.pdf").count(for_two) == 7


@pytest.mark.parametrize(("file", "asked"), [("pt_BR", "PT-BR"), ("pt-br", "pt_BR"), ("PT-BR", "pt-br")])
def test_a_region_falls_back_to_its_language_and_then_to_english(folder, file, asked):
    write(folder, f"content/locales/{file}.yaml", "cards.puncture.name: Pneu furado\n")
    write(folder, "content/locales/pt.yaml", "cards.puncture.name: Furo\ncards.shortcut.name: Atalho\n")
    said = build_cards(folder, "--lang", asked).stderr
    assert said.count("warning") == 1
    missing, _, total = said.split("warning: ")[1].split()[:3]
    assert int(total) - int(missing) == 2
    text = text_of(folder / "output/pt-BR/cards.pdf")
    assert [text.count(name) for name in ("Pneu furado", "Furo", "Atalho", "Catch Up")] == [5, 0, 3, 5]
    assert read_json(folder / "output/pt-BR/manifest.json")["language"] == "pt-BR"
    assert "not translated" in refusal(folder, "--lang", asked, "--strict")


@pytest.mark.quick
def test_english_in_a_hebrew_kit_keeps_its_own_direction(folder):
    write(folder, "content/locales/he.yaml", "cards.puncture.name: נקר\n")
    build_cards(folder, "--lang", "he")
    assert "Drive 2 tiles forward." in as_drawn(folder / "output/he/cards.pdf")


@pytest.mark.quick
def test_an_english_sentence_keeps_its_english_list(folder):
    write(folder, "content/locales/th.yaml", "cards.puncture.name: ยางรั่ว\n")
    run("build", "--project", folder, "--lang", "th", "--only", "rulebook")
    text = text_of(folder / "output/th/rulebook.pdf")
    assert "shows 1, 1, 1, 2, 2, and 3." in text
    assert "6 cars, 1 die, and 6 player aids" in text


def test_direction_marks_inside_a_placeholder_are_forgiven(folder):
    write(folder, "content/locales/he.yaml", "cards.move.name: Go {\u200esteps\u200f}\n")
    build_cards(folder, "--lang", "he")
    assert "Go 2" in as_drawn(folder / "output/he/cards.pdf")
