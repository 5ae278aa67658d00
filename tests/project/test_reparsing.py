import json
import random

import pytest

from fairplay_print.project.cache import Cache
from fairplay_print.project.files.reparsing import parse_again
from fairplay_print.project.files.yaml_files import _LINE_END, parse_yaml, yaml_lines
from fairplay_print.project.problem import ProblemError, Problems

BLOCK = """# Cards
one:
  name: Plain words  # why
    # indented
  text: >-
    Folded over
    two lines

  count: 3
two:
  name: "Quoted"
  traits: [a, b]
  text: plain and
    continued
  empty:
three: {name: Flow, text: "in braces"}
four: last
"""
BRACES = json.dumps({"a": {"name": "One", "count": 1, "text": "Two"}, "b": {"name": "Three"}}, indent=1)
MIXED = '{\n "a": "One",\n b: {c: {d: Two words}},\n e: {f: "x"}\n}\n'
KEYS = [*"abc  ,:#\"'{}[]&*!|>-?\\\t\n\xa0é", ": ", " #", "---", "<<", ">-"]


def outcome(parse):
    problems = Problems()
    try:
        return repr(parse(problems)), list(problems)
    except ProblemError as refusal:
        return refusal.problems


@pytest.mark.parametrize("start", [BLOCK, BLOCK.replace("\n", "\r\n"), BRACES, MIXED], ids=range(4))
def test_whatever_is_typed_reads_as_a_fresh_parse_does(start):
    chance = random.Random(1)
    for _ in range(150):
        cache, text = Cache(), start
        for _ in range(4):
            again = outcome(lambda found, c=cache, t=text: parse_again(c, t, "f.yaml", found).root)
            assert again == outcome(lambda found, t=text: parse_yaml(t, "f.yaml", found)), repr(text)
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(["", "x", *KEYS]) + text[at + chance.choice([0, 0, 1, 3]) :]


@pytest.mark.parametrize(
    ("text", "word", "other"),
    [(BLOCK, "Plain", "two"), (BLOCK, "Folded", "two"), (BRACES, "One", "b"), (MIXED, "Two", "e")],
    ids=range(4),
)
def test_other_entries_are_not_parsed_again(text, word, other):
    cache = Cache()
    before = parse_again(cache, text, "f.yaml", Problems()).root
    after = parse_again(cache, text.replace(word, f"{word}r"), "f.yaml", Problems()).root
    assert after != before
    assert after.mapping()[other] is before.mapping()[other]


def test_lines_end_where_the_parser_ends_them():
    chance = random.Random(2)
    for _ in range(500):
        text = "".join(chance.choices("aa\r\n\x85\u2028\u2029\x0c\x1e", k=chance.randrange(6)))
        assert yaml_lines(text) == _LINE_END.split(text)
