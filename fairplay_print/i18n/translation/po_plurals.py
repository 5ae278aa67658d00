"""CLDR's named plural forms as gettext's numbered ones, and back."""

import re
from collections.abc import Collection, Iterable
from gettext import c2py

from babel.plural import to_gettext

from ...base.frozen import frozen
from ..language import NUMBERS, Language, numbered_forms

MOST_FORMS = 30
_HEADER = re.compile(r"\s*nplurals\s*=\s*(\d\d?)\s*;\s*plural\s*=([^;\\]+)(?:[;\s]|\\n)*")


@frozen()
class Plurals:
    """A file's Plural-Forms: how many forms it declares, and the one that each of NUMBERS gets."""

    header: str
    count: int
    indexes: tuple[int, ...]

    def numbers(self, index: int) -> list[int]:
        return [number for number in NUMBERS if self.indexes[number] == index]


def plurals_for(spoken: Language, texts: Iterable[Collection[str]] = ()) -> Plurals:
    """CLDR's forms that 0 to 1,000 reach, and then any others that texts with these forms tell apart."""
    kinds = {(), *(tuple(forms) for forms in texts if numbered_forms(forms))}
    chosen = [tuple(spoken.plural_form(number, forms) for forms in kinds) for number in NUMBERS]
    forms = spoken.as_forms(chosen)
    order = list(dict.fromkeys(forms.values()))
    rules = spoken.cldr.plural_form.rules
    named = to_gettext({form: rules[form] for form in list(spoken.plural_forms)[:-1]}).partition("plural=")[2]
    numbered = "".join(
        f"{_condition(name)} ? {order.index(forms[form])} : " for name, form in numbered_forms(forms).items()
    )
    return Plurals(
        f"nplurals={len(order)}; plural={numbered}{named}", len(order), tuple(map(order.index, chosen))
    )


def _condition(name: str) -> str:
    return f"n % {10 ** len(name[1:])} == {int(name[1:])}" if name[0] == "x" else f"n == {name}"


def read_plurals(header: str) -> Plurals | None:
    """None if it is no rule, or one that asks for a form which it does not declare."""
    if not (match := _HEADER.fullmatch(header)):
        return None
    try:
        indexes = tuple(map(c2py(match[2].strip()), NUMBERS))
    except (ValueError, SyntaxError, ArithmeticError):
        return None
    count = min(int(match[1]), MOST_FORMS)
    return Plurals(header, count, indexes) if set(indexes) <= set(range(count)) else None
