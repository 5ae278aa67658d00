"""Sizes as people write them, in millimetres."""

import re
from collections.abc import Mapping

from .files.nodes import as_number, as_word
from .problem import did_you_mean

CARD_SIZES = {"poker": (63.0, 88.0), "bridge": (57.0, 89.0), "mini": (44.0, 67.0)}
CARD_SIDE_RANGE = (40, 180)
TILE_SIDE_RANGE = (30, 180)
PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0), "legal": (215.9, 355.6)}
PAPER_SIDE_RANGE = (130, 1200)


def parse_size(
    text: str, named: Mapping[str, tuple[float, float]], side_range: tuple[int, int]
) -> tuple[float, float]:
    """A name or WIDTHxHEIGHT, always upright. Raises ValueError with a hint."""
    word = text.strip().lower()
    if as_word(word) in named:
        return named[as_word(word)]
    sides = [as_number(part) for part in re.split(r"[x×*]", word.replace("mm", ""))]
    least, most = side_range
    if len(sides) != 2 or sides[0] is None or sides[1] is None:
        raise ValueError(f"{did_you_mean(word, named)} Or give millimetres as WIDTHxHEIGHT.")
    short, long = sorted((sides[0], sides[1]))
    if short < least or long > most:
        raise ValueError(f"Each side must be from {least} to {most} mm.")
    return short, long


def parse_card_size(text: str) -> tuple[float, float]:
    return parse_size(text, CARD_SIZES, CARD_SIDE_RANGE)


def parse_paper(text: str) -> tuple[float, float]:
    return parse_size(text, PAPER_SIZES, PAPER_SIDE_RANGE)
