"""Where a line may end."""

import re
from functools import cache
from typing import Any

from icu4py.breakers import BaseBreaker, CharacterBreaker, LineBreaker

from ..i18n.text import ICON_CHARACTER

_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
# An icon stays with the word after it, "+3" with the word before it, and a unit such as g/m² stays whole.
_NO_BREAK_AFTER = re.compile(rf"{ICON_CHARACTER}[ \u202f]?| (?=[+−]\d)|\b\w{{1,2}}/")


def line_breaks(text: str, tag: str, keep_phrases: bool = False) -> list[int]:
    """The indices at which a line may start, and the text's length."""
    rules = "@lb=strict;lw=phrase" if keep_phrases else "@lb=strict"
    ends = _ends(LineBreaker(text, tag.replace("-", "_") + rules))
    bound = {match.end() for match in _NO_BREAK_AFTER.finditer(text)} - {len(text)}
    return [end for end in ends if end not in bound]


def grapheme_ends(text: str) -> list[int]:
    return _ends(CharacterBreaker(text, "en"))


def hyphenation_points(text: str, start: int, end: int, tag: str) -> list[int]:
    words = list(_LONG_WORD.finditer(text, start, end))
    dictionary = _dictionary(tag) if words else None
    if dictionary is None:
        return []
    # A point with `data` changes the spelling around it, as Hungarian does; those are passed over.
    return [word.start() + at for word in words for at in dictionary.positions(word[0]) if not at.data]


def _ends(breaker: BaseBreaker) -> list[int]:
    # Its own offsets count UTF-16 units, so the segments are measured instead.
    ends, length = [], 0
    for segment in breaker:
        length += len(segment)
        ends.append(length)
    return ends


@cache
def _dictionary(tag: str) -> Any:
    """Loaded only when a word needs it: German takes about a second."""
    import pyphen

    name = pyphen.language_fallback(tag)
    return pyphen.Pyphen(lang=name, left=3, right=3) if name else None
