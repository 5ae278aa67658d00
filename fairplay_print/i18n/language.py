"""What CLDR knows about a language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from ..project.problem import did_you_mean

ENGLISH = "en"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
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


def fallback_chain(tag: str) -> list[str]:
    parts = tag.split("-")
    return list(dict.fromkeys([*("-".join(parts[:end]) for end in range(len(parts), 0, -1)), ENGLISH]))


@dataclass(frozen=True)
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
    def is_ideographic(self) -> bool:
        """Its letters fill the whole em, and it has no spaces."""
        return self.script in _IDEOGRAPHIC

    @property
    def sentence_gap(self) -> str:
        return "" if self.is_ideographic else " "

    @property
    def english_name(self) -> str:
        return (self.cldr.english_name if self.in_cldr else None) or self.tag

    @property
    def plural_forms(self) -> dict[str, tuple[int, ...]]:
        """The forms that 0 to 1,000 reach, in CLDR's order, each with its numbers."""
        return _plural_forms(self.tag)

    def plural_form(self, count: float) -> str:
        return self.cldr.plural_form(count)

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
    chain = fallback_chain(tag)
    likely = get_global("likely_subtags")
    full: str = next(likely[key] for parent in chain if (key := parent.replace("-", "_")) in likely)
    subtags = [*tag.split("-")[1:], *full.split("_")[1:]]
    script = next(part for part in subtags if len(part) == 4)
    region = next(part for part in subtags if len(part) < 4)
    for parent in chain:
        try:
            cldr = Locale.parse(parent, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
        return Language(tag, cldr, script, region, parent != ENGLISH or tag.split("-")[0] == ENGLISH)
    raise AssertionError("CLDR knows English")


def suggest_language(written: str, tags: Sequence[str]) -> str:
    """Knows a language by its name and its three-letter codes too: 'ger' and 'Deutsch' suggest 'de'."""
    word = written.strip().lower()
    for tag in tags:
        names = (language(tag).english_name, language(tag).cldr.display_name or "")
        if len(word) > 2 and any(name.lower().startswith(word) for name in names):
            return f"Did you mean '{tag}'?"
    alias = get_global("language_aliases").get(word) or {"jp": "ja", "cn": "zh", "sp": "es"}.get(word)
    return f"Did you mean '{alias}'?" if alias in tags else did_you_mean(word, tags)


@cache
def _plural_forms(tag: str) -> dict[str, tuple[int, ...]]:
    rule = language(tag).cldr.plural_form
    reached = [rule(count) for count in range(1001)]
    return {
        form: tuple(count for count, found in enumerate(reached) if found == form)
        for form in PLURAL_FORMS
        if form in reached
    }


@lru_cache(maxsize=4096)
def _number(tag: str, value: float, style: str) -> str:
    # Babel knows a locale's separators, but only ICU writes its digits.
    from icu4py.messageformat import MessageFormat

    pattern = f"{{n,number,{style}}}" if style else "{n,number}"
    known = tag if language(tag).in_cldr else ENGLISH
    return MessageFormat(pattern, known.replace("-", "_")).format({"n": value})
