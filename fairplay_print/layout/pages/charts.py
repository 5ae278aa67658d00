"""Charts that set a figure of two decks side by side."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...graphics.arranging import kept
from ...graphics.colours import mixed
from ...graphics.geometry import Rect, polygon, polyline, rectangle
from ...graphics.picture import Item, Picture, Shape
from ...i18n.text import Text
from ...playtest.estimates import Estimate
from ...typeset.setter import Style
from .style import LEAST_SIZE, PageStyle

_BAR = 3.3
_NUMBER_WIDTH = 13.0


class Pair(NamedTuple):
    """A deck that lacks the figure has None."""

    label: Text
    before: Estimate | None
    after: Estimate | None


def axis_step(length: float, most_ticks: int) -> int:
    """The smallest round number that divides an axis into at most this many parts."""
    power = 10 ** max(math.floor(math.log10(max(length, 1) / most_ticks)), 0)
    return int(next(step * power for step in (1, 2, 5, 10) if length / (step * power) <= most_ticks))


def deck_colours(style: PageStyle) -> tuple[str, str]:
    """Light for before and dark for after, so that they differ in grey too."""
    return mixed(style.colours["amber"], style.colours["paper"], 0.2), style.colours["blue"]


def paired_bars(
    style: PageStyle, pairs: Sequence[Pair], width: float, written: Callable[[float], Text]
) -> list[Picture]:
    """A picture for each pair, all on one scale. A thin line marks a bar's interval."""
    figures = [figure for pair in pairs for figure in pair[1:] if figure]
    low, high = min([0, *(f.low for f in figures)]), max([1e-9, *(f.high for f in figures)])
    longest = max((style.context.setter.measure(pair.label, LEAST_SIZE) for pair in pairs), default=0)
    label_width = min(longest + 1, width * 0.4)
    chart_width = width - label_width - 2

    def x(value: float) -> float:
        return (value - low) / (high - low) * (chart_width - _NUMBER_WIDTH)

    rows = []
    for pair in pairs:
        items: list[Item] = []
        for index, (figure, colour) in enumerate(zip(pair[1:], deck_colours(style), strict=True)):
            if figure is None:
                continue
            top = index * (_BAR + 0.3)
            left, right = sorted((x(0), x(figure.value)))
            interval = polyline([(x(figure.low), top + _BAR / 2), (x(figure.high), top + _BAR / 2)])
            number = Rect(x(max(figure.high, 0)) + 1, top, _NUMBER_WIDTH - 1, _BAR)
            items += [
                Shape(rectangle(Rect(left, top, right - left, _BAR)), colour),
                kept(Shape(interval, stroke=style.context.theme.ink, width=0.35)),
                style.context.text_in(
                    number, written(figure.value), Style(LEAST_SIZE, min_size=6, align="left")
                ),
            ]
        label = style.context.text(pair.label, Style(LEAST_SIZE, min_size=6, leading=1.1), label_width)
        rows.append(style.row([label, Picture(chart_width, 2 * _BAR + 0.3, tuple(items))], 2, valign=0.5))
    return rows


def histograms(style: PageStyle, decks: Sequence[Mapping[float, int]], width: float) -> Picture:
    """Each deck's games by their length, as a filled outline for before and a line for after."""
    longest = max([1, *(_percentile(deck, 0.995) for deck in decks)])
    step = axis_step(longest, 22)
    bins = int(longest // step) + 1
    shares = [[0.0] * bins for _ in decks]
    for deck, row in zip(decks, shares, strict=True):
        games = sum(deck.values())
        for length, count in deck.items():
            row[min(int(length // step), bins - 1)] += count / games
    plot, tallest = Rect(3, 1, width - 8, 30), max([1e-9, *map(max, shares)])
    steps = [
        [
            (plot.x, plot.bottom),
            *(
                (plot.x + plot.width * (index + edge) / bins, plot.bottom - plot.height * share / tallest)
                for index, share in enumerate(row)
                for edge in (0, 1)
            ),
            (plot.right, plot.bottom),
        ]
        for row in shares
    ]
    before, after = deck_colours(style)
    items: list[Item] = [
        Shape(polygon(steps[0]), before),
        kept(Shape(polyline(steps[1]), stroke=after, width=0.7)),
    ]
    for minutes in range(0, bins * step + 1, axis_step(bins * step, 7)):
        rect = Rect(plot.x + plot.width * minutes / (bins * step) - 6, 0, 12, 4).shifted(0, plot.bottom + 1)
        items.append(
            style.context.text_in(
                rect, style.context.catalog.number(minutes), Style(LEAST_SIZE, align="center")
            )
        )
    return Picture(width, plot.bottom + 5, tuple(items))


def _percentile(counts: Mapping[float, int], part: float) -> float:
    left = sum(counts.values()) * part
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            return value
    return 0
