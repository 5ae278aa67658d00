"""CLDR's named plural forms as gettext's numbered ones, and back."""

import re
from gettext import c2py

from babel.plural import to_gettext

from ..language import PLURAL_FORMS, Language

_HEADER = re.compile(r"\s*nplurals\s*=\s*\d+\s*;\s*plural\s*=([^;]+);?\s*")


def plural_header(spoken: Language) -> str:
    """Numbers the forms that 0 to 1,000 reach. The last takes all that the others leave."""
    rules = spoken.cldr.plural_form.rules
    return to_gettext({form: rules[form] for form in list(spoken.plural_forms)[:-1]})


def form_indexes(spoken: Language, header: str) -> dict[str, int] | None:
    """Each form's number under a header that an editor may have rewritten. None if it counts otherwise."""
    if not (match := _HEADER.fullmatch(header)):
        return None
    try:
        index_of = c2py(match[1].strip())
        reached = {form: set(map(index_of, numbers)) for form, numbers in spoken.plural_forms.items()}
    except (ValueError, SyntaxError, ArithmeticError):
        return None
    indexes = {form: int(min(found)) for form, found in reached.items() if len(found) == 1}
    usable = set(indexes.values()) & set(range(len(PLURAL_FORMS)))
    return indexes if len(usable) == len(reached) else None
