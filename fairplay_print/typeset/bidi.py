"""The order of characters in text that mixes directions."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from ..base.platform.text import bidi_levels

T = TypeVar("T")

_SIGNED_NUMBER = re.compile(r"(?:(?<!\d)[+−±]|(?<![\w\u2069])[-–])\d+(?:[.,]\d+)?")
_RIGHT_TO_LEFT_CLASSES = {"R", "AL", "AN", "RLI", "RLE", "RLO"}
_RUNS_FROM_THE_RIGHT = {"R", "AL", "NSM", "WS", "ON", "CS"}


def embedding_levels(text: str, right_to_left: bool) -> list[int]:
    """One level for each character: odd ones run from right to left."""
    if not right_to_left and (
        text.isascii() or _RIGHT_TO_LEFT_CLASSES.isdisjoint(map(unicodedata.bidirectional, set(text)))
    ):
        return [0] * len(text)
    if right_to_left and _RUNS_FROM_THE_RIGHT.issuperset(map(unicodedata.bidirectional, set(text))):
        return [1] * len(text)
    # Left alone, "+3" would turn into "3+" after right-to-left letters.
    isolated, added = "", set()
    done = 0
    for number in _SIGNED_NUMBER.finditer(text):
        isolated += text[done : number.start()]
        added |= {len(isolated), len(isolated) + len(number[0]) + 1}
        isolated += f"\u2066{number[0]}\u2069"
        done = number.end()
    isolated += text[done:]
    return [level for index, level in enumerate(bidi_levels(isolated, right_to_left)) if index not in added]


def visual_order(runs: Sequence[T], levels: Sequence[int]) -> list[T]:
    """One line's runs from left to right (rule L2 of the Unicode bidirectional algorithm)."""
    order = list(range(len(runs)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return [runs[index] for index in order]
