"""A template's faults are told at their line, and words never become part of one."""

import pytest

from tests.commands import build_cards, refusal, write
from tests.pdfs import text_of


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ('text: "{{ nmae }}"', "Did you mean 'name'?"),
        ('{shape: ellipse, fill: "{{ colours.pape }}"}', "Did you mean 'paper'?"),
        ("{shape: elipse}", "Did you mean 'ellipse'?"),
        ("{text: Go, szie: 9}", "Did you mean 'size'?"),
        ("txet: Go", "Did you mean 'text'?"),
        ("include: chequer.yaml", "Did you mean 'chequers.yaml'?"),
        ("text: {{ name }}", "put it in quotes"),
        ('text: "{% for x in name %}"', "'for_each' for a loop"),
        ('{text: Go, x: "{{ 1 / 0 }}"}', "division by zero"),
        ("{text: Go, x: 3 cm}", "with no unit"),
    ],
)
def test_a_fault_is_told_once_at_its_line(folder, layer, words):
    write(folder, "templates/card.yaml", f"- shape: rectangle\n- {layer}\n")
    said = refusal(folder)
    assert said.count("error") == 1
    assert "card.yaml:2: error" in said
    assert words in said


def test_an_expression_in_a_locale_is_only_words(folder):
    write(folder, "templates/card.yaml", '- text: "{{ name }} and {{ 7 * 7 }}"\n')
    write(folder, "content/locales/en.yaml", 'cards.puncture.name: "{{ 6 * 6 }}"\n')
    build_cards(folder)
    assert text_of(folder / "output/en/cards.pdf").count("{{ 6 * 6 }} and 49") == 5
