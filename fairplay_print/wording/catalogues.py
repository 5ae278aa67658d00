"""The program's own words in each language: a PO file in locales/ for each but English."""

from collections.abc import Iterable
from dataclasses import field
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from ..base.frozen import frozen
from ..base.phrases import Joint, Phrase, Subject, Voice, verbatim
from ..base.platform.bytecode import find_compiled, keep_compiled
from ..base.subjects import LanguageName
from ..i18n.language import ENGLISH, fallback_chain, language, normal_tag

LOCALES = Path(__file__).with_name("locales")

# Between the items of a plain list, and between sentences, where that is not ", " and " ".
_JOINTS = {"ar": ("، ", " "), "fa": ("، ", " "), "ja": ("、", ""), "zh": ("、", "")}


@frozen()
class Catalogue:
    tag: str = ENGLISH
    translations: NullTranslations = field(default_factory=NullTranslations)

    @property
    def direction(self) -> str:
        return language(self.tag).direction


@cache
def catalogue_tags() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in LOCALES.glob("*.[pm]o"))


def nearest_catalogue(wanted: Iterable[str]) -> str | None:
    """The tag that serves the first of these languages that any serves."""
    tags = (
        parent
        for each in wanted
        if (tag := normal_tag(each))
        for parent in fallback_chain(tag)
        if tag.startswith(parent)
    )
    return next((tag for tag in tags if tag in catalogue_tags()), None)


@cache
def catalogue_of(tag: str) -> Catalogue:
    """A message that is missing, or marked as needing work, stays English."""
    if tag == ENGLISH:
        return Catalogue()
    return Catalogue(tag, GNUTranslations(BytesIO(compiled_catalogue(tag))))


def compiled_catalogue(tag: str) -> bytes:
    """The site holds them so, in place of the PO files, which would slow its start."""
    if (ready := LOCALES / f"{tag}.mo").exists():
        return ready.read_bytes()
    source = (LOCALES / f"{tag}.po").read_bytes()
    if kept := find_compiled(f"{tag}.mo", source):
        return kept
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    write_mo(compiled := BytesIO(), read_po(BytesIO(source)))
    keep_compiled(f"{tag}.mo", source, compiled.getvalue())
    return compiled.getvalue()


class TranslatedVoice(Voice):
    """It has no use for a terminal's words. Lists, numbers and the names of languages follow CLDR."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._translations = catalogue.translations
        self._cldr: Locale | None = None if catalogue.tag == ENGLISH else language(catalogue.tag).cldr

    def chosen(self, phrase: Phrase) -> Phrase:
        return phrase

    def text_of(self, phrase: Phrase, count: object) -> str:
        if phrase.plural:
            assert isinstance(count, int | float)
            return self._translations.ngettext(phrase.text, phrase.plural, round(count))
        if phrase.context:
            return self._translations.pgettext(phrase.context, phrase.text)
        return phrase.text and self._translations.gettext(phrase.text)

    def argument(self, value: object, style: str) -> str:
        words = super().argument(value, style)
        if self._cldr and isinstance(value, int | float):
            signs = {".": get_decimal_symbol(self._cldr), ",": get_group_symbol(self._cldr)}
            signs["%"] = "\xa0%" if "\xa0%" in self._cldr.percent_formats[None].pattern else "%"
            return words.translate(str.maketrans(signs))
        return words

    def name(self, subject: Subject) -> Phrase:
        if self._cldr and isinstance(subject, LanguageName):
            base, *rest = subject.tag.split("-")
            name = self._cldr.languages.get(base, subject.in_english)
            parts = [self._cldr.territories.get(part) or self._cldr.scripts.get(part, part) for part in rest]
            return verbatim(
                f"{name} ({', '.join(parts)})" if parts and base in self._cldr.languages else name
            )
        return subject.named()

    def joined(self, items: list[str], joint: Joint) -> str:
        if self._cldr and joint in ("and", "or"):
            return format_list(items, "or" if joint == "or" else "standard", self._cldr)
        if self._cldr and self._cldr.language in _JOINTS:
            return _JOINTS[self._cldr.language][joint == "space"].join(items)
        return super().joined(items, joint)
