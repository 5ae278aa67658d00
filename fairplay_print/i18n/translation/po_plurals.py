"""CLDR's named plural forms as gettext's numbered ones, and back."""

import re
from collections import Counter
from gettext import c2py

from babel.plural import to_gettext

from ..language import PLURAL_FORMS, Language

_HEADER = re.compile(r"\s*nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;]+);?\s*")
# gettext's rules are older than CLDR's, and differ on a few numbers: Hebrew 2, Portuguese 0, Macedonian 11.
_FEW_NUMBERS = 2
_LEAST_AGREEMENT = 0.8


def plural_header(spoken: Language) -> str:
    """Numbers the forms that 0 to 1,000 reach. The last takes all that the others leave."""
    rules = spoken.cldr.plural_form.rules
    return to_gettext({form: rules[form] for form in list(spoken.plural_forms)[:-1]})


def form_count(header: str) -> int:
    return int(match[1]) if (match := _HEADER.fullmatch(header)) else len(PLURAL_FORMS)


def form_indexes(spoken: Language, header: str) -> dict[str, int] | None:
    """Each form's number under a header that an editor may have rewritten. None if it counts otherwise."""
    if not (match := _HEADER.fullmatch(header)):
        return None
    forms = spoken.plural_forms
    try:
        index_of = c2py(match[2].strip())
        # Zero votes last, so that a form for 0 and 1 goes by the 1.
        votes = {
            form: Counter(int(index_of(n)) for n in sorted(forms[form], key=lambda n: n == 0))
            for form in forms
        }
    except (ValueError, SyntaxError, ArithmeticError):
        return None
    indexes = {form: found.most_common(1)[0][0] for form, found in votes.items()}
    broad = [form for form, numbers in forms.items() if len(numbers) > _FEW_NUMBERS]
    used, count = set(indexes.values()), min(int(match[1]), len(PLURAL_FORMS))
    agrees = (
        all(votes[form][indexes[form]] >= _LEAST_AGREEMENT * len(forms[form]) for form in broad)
        and len({indexes[form] for form in broad}) == len(broad)
        and used <= set(range(count))
        and len(used) == min(count, len(forms))
    )
    return indexes if agrees else None
