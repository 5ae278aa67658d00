"""Arithmetic on #RRGGBB colours."""

from functools import cache

LEAST_CONTRAST = 4.5


@cache
def channels(colour: str) -> tuple[float, float, float]:
    return int(colour[1:3], 16) / 255, int(colour[3:5], 16) / 255, int(colour[5:7], 16) / 255


def mixed(colour: str, other: str, share: float) -> str:
    """`share` of `other` in `colour`."""
    share = min(max(share, 0), 1)
    values = (a + (b - a) * share for a, b in zip(channels(colour), channels(other), strict=True))
    return "#" + "".join(f"{round(value * 255):02X}" for value in values)


@cache
def luminance(colour: str) -> float:
    """As WCAG defines it, from 0 for black to 1 for white."""
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
