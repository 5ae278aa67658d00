"""Where a line may end."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

from ..base.platform.text import line_ends
from ..i18n.language import language
from ..i18n.text import ICON_CHARACTER

_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
# An icon stays with the word after it, "+3" with the word before it, and a unit such as g/m² stays whole.
_NO_BREAK_AFTER = re.compile(rf"{ICON_CHARACTER}[ \u202f]?| (?=[+−]\d)|\b\w{{1,2}}/")
# These break after each space and nowhere else.
_PLAIN_WORDS = re.compile(r"(?:[A-Za-z0-9]++[.,:;]?(?: (?!\Z)|\Z))++")
_MAY_BIND = re.compile(f"[{ICON_CHARACTER}+−/]")
# In these languages, no word of one letter may end a line.
_BIND_SINGLE_LETTERS = ("pl", "cs", "sk")
_SINGLE_LETTER = re.compile(r"(?<![\w/'’-])[^\W\d_] +")
# Korean has spaces, and breaks at those alone.
_INSIDE_A_KOREAN_WORD = r"\S(?=[가-힣])|[가-힣](?=\S)"
# ICU's phrases end too early: before an ending or a particle, and inside a compound or a number's counter.
_INSIDE_A_JAPANESE_PHRASE = (
    r"(?![をはがもにでと])[\w」』）](?=[ぁ-ゖ])"
    r"|\w(?=[ぁ-ゖ]{1,3}[。！？])|で(?=す|しょう|した)"
    r"|[一-鿿\d](?=[一-鿿\d])|[ァ-ー](?=[ァ-ー])"
    r"|(?<=[一-鿿])[いきぎしちびみりけげめれ](?=[一-鿿])"
)
# Slow to compile, so that is left to the languages that need them.
_INSIDE_A_PHRASE = {"Kore": _INSIDE_A_KOREAN_WORD, "Jpan": _INSIDE_A_JAPANESE_PHRASE}
_STRANDED = re.compile(r"\w(?=\w{1,2}\W*$)")


def has_phrases(tag: str) -> bool:
    """Whether it can break between any two letters, but should only when nothing else fits."""
    return language(tag).script in _INSIDE_A_PHRASE


def line_breaks(text: str, tag: str, keep_phrases: bool = False) -> list[int]:
    """The indices at which a line may start, and the text's length."""
    script, binding = language(tag).script, [_NO_BREAK_AFTER]
    if tag.split("-")[0] in _BIND_SINGLE_LETTERS:
        binding.append(_SINGLE_LETTER)
    if has_phrases(tag):
        binding += [_STRANDED, re.compile(_INSIDE_A_PHRASE[script])] if keep_phrases else [_STRANDED]
    elif len(binding) == 1 and _PLAIN_WORDS.fullmatch(text):
        return [*accumulate([len(word) + 1 for word in text.split(" ")[:-1]]), len(text)]
    elif len(binding) == 1 and not _MAY_BIND.search(text):
        return line_ends(text, tag)
    ends = line_ends(text, tag, keep_phrases and script == "Jpan")
    bound = {match.end() for pattern in binding for match in pattern.finditer(text)} - {len(text)}
    return [end for end in ends if end not in bound]


def hyphenation_points(text: str, start: int, end: int, tag: str) -> list[int]:
    words = list(_LONG_WORD.finditer(text, start, end))
    dictionary = _dictionary(tag) if words else None
    if dictionary is None:
        return []
    # A point with `data` changes the spelling around it, as Hungarian does; those are passed over.
    return [word.start() + at for word in words for at in dictionary.positions(word[0]) if not at.data]


@cache
def _dictionary(tag: str) -> Any:
    """Loaded only when a word needs it: German takes about a second."""
    import pyphen

    name = pyphen.language_fallback(tag)
    return pyphen.Pyphen(lang=name, left=3, right=3) if name else None
