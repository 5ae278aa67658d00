import random
import warnings

import pytest
from jinja2 import Environment, StrictUndefined

from fairplay_print.layout.templates.sandbox import FUNCTIONS, checked, compiled
from fairplay_print.layout.templates.step_limit import STEP_LIMIT, StepLimit

VARIABLES = {"k": 1.5, "n": 3, "zero": 0, "word": "road", "die": (1, 2, 6), "game": {"hand": 5}}
ATOMS = [*VARIABLES, "missing", "2", "0.5", "'a'", "''", "true", "none", "game.hand", "game.foot", "die.0"]
NUMBERS = ["k", "n", "zero", "2", "game.hand", "missing"]
FORMS = [
    *(f"(@ {sign} @)" for sign in ("-", "/", "//", "and", "or", "~", "==", "!=", "<", ">=", "in", "not in")),
    *(f"(# {sign} #)" for sign in ("+", "*", "%", "**")),
    *(f"(@ | {name})" for name in ("abs", "first", "last", "length", "int", "default(@)")),
    *("(-@)", "(+@)", "(not @)", "(@ <= @ > @)", "(@ if @ else @)", "[@, @]", "(@, @)", "{'a': @}"),
    *("(@ is defined)", "(@ is not none)", "die[n - 2]", "die[@:]", "word[:@:2]", "min(@, @)", "max(*die)"),
    *("(@ | default(@, boolean=true))", "(@ | int(**{'default': 7}))", "('a' ~ ('b' if @))"),
]


def expression(chance, depth):
    if not depth:
        return chance.choice(ATOMS)
    fill = {"@": lambda: expression(chance, chance.randrange(depth)), "#": lambda: chance.choice(NUMBERS)}
    return "".join(fill[letter]() if letter in fill else letter for letter in chance.choice(FORMS))


def ours(source):
    return compiled(source)(VARIABLES | FUNCTIONS | {STEP_LIMIT: StepLimit()})


def jinjas(source):
    jinja = Environment(undefined=StrictUndefined, optimized=False)
    with warnings.catch_warnings(action="ignore"):
        return jinja.compile_expression(source, undefined_to_none=False)(VARIABLES, min=min, max=max)


def outcome(compute, source):
    try:
        return checked(compute(source), StepLimit())
    except Exception:
        return "fails"


def test_an_expression_gives_what_jinja_gives():
    chance = random.Random(1)
    sources = [expression(chance, 3) for _ in range(400)]
    expected = {source: outcome(jinjas, source) for source in sources}
    assert {source: outcome(ours, source) for source in sources} == expected
    assert sum(value != "fails" for value in expected.values()) > 120


@pytest.mark.parametrize(("source", "value"), [(r"'a\d'", r"a\d"), ("1[1:] if zero else 2", 2)])
def test_what_python_would_warn_of_is_no_warning(source, value, recwarn):
    compiled.cache_clear()
    assert ours(source) == value
    assert not recwarn


@pytest.mark.parametrize(
    "source", ["n n", "die[1:2, 3]", "n | attr('real')", "n is callable", "min(a=1, a=2)"]
)
def test_anything_else_fails(source):
    assert outcome(ours, source) == "fails"
