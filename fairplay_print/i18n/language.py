"""What CLDR knows about a language."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import TypeVar

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from ..base.frozen import frozen
from ..base.phrases import Phrase, listed, tr
from ..base.platform.text import format_number
from ..base.problem import did_you_mean, was_meant
from ..base.subjects import LanguageName

T = TypeVar("T", bound=Hashable)

ENGLISH = "en"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
NUMBERS = range(1001)
# A text may have forms for numbers that CLDR does not tell apart: "0_or_1", or "x1" for all that end in 1.
_NUMBER = r"(?:0|[1-9][0-9]{0,3}|x[0-9][0-9]?)"
_BY_NUMBER = re.compile(f"{_NUMBER}(?:_or_{_NUMBER})*")
_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?((?:-[a-z0-9]{5,8})?)")
_RIGHT_TO_LEFT = {"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg", "Mand", "Samr"}
_IDEOGRAPHIC = {"Jpan", "Hans", "Hant"}


def normal_tag(written: str) -> str | None:
    """pt_BR, pt-br and PT-BR are all pt-BR. None for what is no language tag."""
    match = _TAG.fullmatch(written.strip().lower().replace("_", "-"))
    if not match:
        return None
    base, script, region, variant = (part or "" for part in match.groups())
    return "-".join(filter(None, (base, script.title(), region.upper()))) + variant


def is_english(tag: str) -> bool:
    """Of any region."""
    return tag.split("-")[0] == ENGLISH


def fallback_chain(tag: str) -> list[str]:
    parts = tag.split("-")
    return list(dict.fromkeys([*("-".join(parts[:end]) for end in range(len(parts), 0, -1)), ENGLISH]))


def is_plural_form(name: str) -> bool:
    return name in PLURAL_FORMS or bool(_BY_NUMBER.fullmatch(name))


def numbered_forms(forms: Iterable[str]) -> dict[str, str]:
    """The form for each number or ending that these forms name: whole numbers first, then longer endings."""
    found = {each: form for form in forms if _BY_NUMBER.fullmatch(form) for each in form.split("_or_")}
    return dict(sorted(found.items(), key=lambda item: (item[0][0] == "x", -len(item[0]))))


@frozen()
class Language:
    tag: str
    cldr: Locale
    script: str
    region: str
    in_cldr: bool

    @property
    def right_to_left(self) -> bool:
        return self.script in _RIGHT_TO_LEFT

    @property
    def direction(self) -> str:
        """As HTML writes it."""
        return "rtl" if self.right_to_left else "ltr"

    @property
    def is_ideographic(self) -> bool:
        """Its letters fill the whole em, and it has no spaces."""
        return self.script in _IDEOGRAPHIC

    @property
    def sentence_gap(self) -> str:
        return "" if self.is_ideographic else " "

    @property
    def name(self) -> LanguageName:
        return LanguageName(self.tag, self.english_name)

    @property
    def english_name(self) -> str:
        return (self.cldr.english_name if self.in_cldr else None) or self.tag

    @property
    def plural_forms(self) -> dict[str, tuple[int, ...]]:
        """The forms that 0 to 1,000 reach, in CLDR's order, each with its numbers."""
        return _plural_forms(self.tag)

    def plural_form(self, count: float, forms: Iterable[str] = ()) -> str:
        """In a text with these forms."""
        return _numbered_form(count, numbered_forms(forms)) or self.cldr.plural_form(count)

    def numbers_by_form(self, forms: Iterable[str]) -> dict[str, tuple[int, ...]]:
        """`plural_forms` for a text with these forms."""
        if not (numbered := numbered_forms(forms)):
            return self.plural_forms
        found: dict[str, list[int]] = {form: [] for form in self.plural_forms}
        for form, numbers in self.plural_forms.items():
            for number in numbers:
                found.setdefault(_numbered_form(number, numbered) or form, []).append(number)
        return {form: tuple(sorted(numbers)) for form, numbers in found.items() if numbers}

    def as_forms(self, values: Sequence[T]) -> dict[str, T]:
        """Forms that give each of NUMBERS its value: CLDR's, and numbered ones where those do not suffice."""

        def commonest(numbers: Iterable[int]) -> T:
            # Zero votes last, so that a form for 0 and 1 goes by the 1.
            return Counter(values[n] for n in sorted(numbers, key=lambda n: n == 0)).most_common(1)[0][0]

        named = {form: commonest(numbers) for form, numbers in self.plural_forms.items()}
        given = {n: named[form] for form, numbers in self.plural_forms.items() for n in numbers}
        numbered: dict[T, list[str]] = {}
        endings = [
            (f"x{n:0{digits}}", NUMBERS[n :: 10**digits]) for digits in (1, 2) for n in range(10**digits)
        ]
        singles = ((str(n), range(n, n + 1)) for n in NUMBERS if given[n] != values[n])
        for name, numbers in chain(endings, singles):
            if [given[n] for n in numbers] == [values[n] for n in numbers]:
                continue
            value = commonest(numbers)
            if sum((value == values[n]) - (given[n] == values[n]) for n in numbers) > len(numbers) / 3:
                numbered.setdefault(value, []).append(name)
                given |= dict.fromkeys(numbers, value)
        return named | {"_or_".join(names): value for value, names in numbered.items()}

    def number(self, value: float, style: str = "") -> str:
        """`style` is an ICU number style, such as percent."""
        return _number(self.tag, value, style)

    def list_pattern(self, length: int) -> str:
        """Such as '{0}, {1}, and {2}'."""
        from babel.lists import format_list

        return format_list([f"{{{index}}}" for index in range(length)], locale=self.cldr)


@cache
def language(tag: str) -> Language:
    """A language that CLDR lacks counts and writes numbers as English does."""
    parents = fallback_chain(tag)
    likely = get_global("likely_subtags")
    full: str = next(likely[key] for parent in parents if (key := parent.replace("-", "_")) in likely)
    subtags = [*tag.split("-")[1:], *full.split("_")[1:]]
    script = next(part for part in subtags if len(part) == 4)
    region = next(part for part in subtags if len(part) < 4)
    for parent in parents:
        try:
            cldr = Locale.parse(parent, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
        return Language(tag, cldr, script, region, parent != ENGLISH or is_english(tag))
    raise AssertionError("CLDR knows English")


def suggest_language(written: str, tags: Sequence[str]) -> Phrase:
    """Knows a language by its name and its three-letter codes too: 'ger' and 'Deutsch' suggest 'de'."""
    word = written.strip().lower()
    for tag in tags:
        names = (language(tag).english_name, language(tag).cldr.display_name or "")
        if len(word) > 2 and any(name.lower().startswith(word) for name in names):
            return was_meant(tag)
    alias = get_global("language_aliases").get(word) or {"jp": "ja", "cn": "zh", "sp": "es"}.get(word)
    return was_meant(alias) if alias in tags else did_you_mean(word, tags)


def _numbered_form(count: float, numbered: dict[str, str]) -> str | None:
    if not numbered or count % 1:
        return None
    whole = abs(int(count))
    return numbered.get(str(whole)) or numbered.get(f"x{whole % 100:02}") or numbered.get(f"x{whole % 10}")


@cache
def _plural_forms(tag: str) -> dict[str, tuple[int, ...]]:
    rule = language(tag).cldr.plural_form
    reached = [rule(count) for count in NUMBERS]
    return {
        form: tuple(count for count, found in enumerate(reached) if found == form)
        for form in PLURAL_FORMS
        if form in reached
    }


@lru_cache(maxsize=4096)
def _number(tag: str, value: float, style: str) -> str:
    return format_number(value, tag if language(tag).in_cldr else ENGLISH, style)


def listed_numbers(numbers: Sequence[int], most: int = 6) -> Phrase:
    """Those that take one plural form, such as '2, 3, 4, 22, 23, 24 and so on'."""
    if not numbers:
        return tr("no whole number up to 1,000")
    if len(numbers) == len(NUMBERS):
        return tr("every number")
    return (
        tr("{numbers} and so on", numbers=listed(numbers[:most])) if len(numbers) > most else listed(numbers)
    )
