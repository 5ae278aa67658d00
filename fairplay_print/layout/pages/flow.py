"""Flowing blocks onto pages, in balanced columns, with no page left half empty."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE, Place
from ...graphics.picture import Item, Picture
from .passages import Passage

GUTTER = 7.0
# In the units of a page's cost, which is the square of its empty share.
_BREAK_INSIDE_A_SECTION = 0.07
_BREAK_INSIDE_COLUMNS = 0.1
_BREAK_BEFORE_A_SECTIONS_LAST_BLOCK = 0.2
_BREAK_AGAINST_ITS_WISH = 5.0
_PAGE_OF_PADDING = 0.1
# A large first page is the book's face, so its empty share costs so many times as much.
_FIRST_PAGE = 4
# How much of its own length the space above a full-width block may gain, to fill a page.
_MOST_STRETCH = 1.3


@frozen()
class Block:
    """A picture that is never split. It is as wide as a column, or with `wide` as the page."""

    picture: Picture
    wide: bool = False
    space_above: float = 1.8
    keep_with_next: bool = False
    keep_with_previous: bool = False
    title: str | None = None
    place: Place = NOWHERE
    passages: tuple[Passage, ...] = ()


def read_as(blocks: Sequence[Block], passages: Iterable[Passage]) -> list[Block]:
    """The same blocks, with what they say and show."""
    return [replace(block, passages=tuple(passages)) for block in blocks[:1]] + list(blocks[1:])


@frozen()
class Frame:
    """The part of a page that blocks fill."""

    width: float
    height: float
    columns: int
    mirrored: bool

    @property
    def column_width(self) -> float:
        return (self.width - GUTTER * (self.columns - 1)) / self.columns


@frozen()
class Flowed:
    """One page's blocks; the picture is as high as they are."""

    picture: Picture
    titles: tuple[str, ...]


def flow(blocks: Sequence[Block], frame: Frame, multiple_of: int = 1) -> list[Flowed]:
    """Shares what is empty among all pages, and prefers a number of them that needs little padding."""
    for block in blocks:
        if block.picture.height > frame.height:
            raise block.place.refuse(
                tr(
                    "This is {height:.0f} mm too tall for a page.", height=block.picture.height - frame.height
                ),
                tr("Shorten it, or use larger paper."),
            )
    # For each break, and each remainder of the pages before it: the least cost, and the break before.
    best = [[(math.inf, 0)] * multiple_of for _ in range(len(blocks) + 1)]
    best[0][0] = (0, 0)
    bands: dict[tuple[int, int], float] = {}
    stacks = _Stacks(blocks, frame.columns)
    break_costs = [_break_cost(blocks, at) for at in range(len(blocks) + 1)]
    for start in range(len(blocks)):
        closed, band_start = 0.0, start
        for end in range(start + 1, len(blocks) + 1):
            if end - 1 > band_start and (blocks[end - 1].wide or blocks[end - 2].wide):
                closed += bands[band_start, end - 1] + blocks[end - 1].space_above
                band_start = end - 1
            if (band_start, end) not in bands:
                bands[band_start, end] = stacks.columns(band_start, end)[0]
            if (height := closed + bands[band_start, end]) > frame.height:
                break
            weight = _FIRST_PAGE if start == 0 and frame.columns > 1 else 1
            cost = weight * (1 - height / frame.height) ** 2 + break_costs[end]
            for rest in range(multiple_of):
                best[end][rest] = min(best[end][rest], (best[start][rest - 1][0] + cost, start))
    pages, end = [], len(blocks)
    rest = min(range(multiple_of), key=lambda r: best[end][r][0] + _PAGE_OF_PADDING * (-r % multiple_of) ** 2)
    while end:
        start = best[end][rest][1]
        pages.append(_page(blocks[start:end], frame))
        end, rest = start, (rest - 1) % multiple_of
    return pages[::-1]


def _joined(blocks: Sequence[Block], index: int) -> bool:
    return 0 < index < len(blocks) and (blocks[index - 1].keep_with_next or blocks[index].keep_with_previous)


def _break_cost(blocks: Sequence[Block], index: int) -> float:
    if _joined(blocks, index):
        return _BREAK_AGAINST_ITS_WISH
    if index == len(blocks) or blocks[index].title:
        return 0
    if index + 1 == len(blocks) or blocks[index + 1].title:
        return _BREAK_BEFORE_A_SECTIONS_LAST_BLOCK
    return _BREAK_INSIDE_A_SECTION if blocks[index].wide or blocks[index - 1].wide else _BREAK_INSIDE_COLUMNS


class _Stacks:
    """Stretches of these blocks, each from a `start` up to an `end`, as one column or two."""

    def __init__(self, blocks: Sequence[Block], columns: int) -> None:
        self._heights = [block.picture.height for block in blocks]
        self._spaces = [block.space_above for block in blocks]
        self._splits = [at for at in range(len(blocks)) if columns > 1 and not _joined(blocks, at)]

    def height(self, start: int, end: int) -> float:
        return sum(self._heights[start:end]) + sum(self._spaces[start + 1 : end])

    def columns(self, start: int, end: int) -> tuple[float, int]:
        """The height, and where the first column ends. They are as even as can be, the first the longer."""
        splits = self._splits[bisect_right(self._splits, start) : bisect_left(self._splits, end)]
        if not splits:
            return self.height(start, end), end
        even = bisect_left(splits, True, key=lambda at: self.height(start, at) > self.height(at, end))
        near = reversed(splits[max(even - 1, 0) : even + 1])
        return min(
            ((max(self.height(start, at), self.height(at, end)), at) for at in near), key=itemgetter(0)
        )


def _page(blocks: Sequence[Block], frame: Frame) -> Flowed:
    runs = [list(run) for _, run in groupby(blocks, lambda block: block.wide)]
    bands = [band for run in runs for band in ([[block] for block in run] if run[0].wide else [run])]
    stacked = [_Stacks(band, frame.columns).columns(0, len(band)) for band in bands]
    heights = [height for height, _ in stacked]
    columns = [
        filter(None, (band[:split], band[split:])) for band, (_, split) in zip(bands, stacked, strict=True)
    ]
    gaps = [0.0, *(band[0].space_above for band in bands[1:])]
    stretch = 1 + min((frame.height - sum(heights) - sum(gaps)) / (sum(gaps) or 1), _MOST_STRETCH)
    items: list[Item] = []
    top = 0.0
    for band, height, gap in zip(columns, heights, gaps, strict=True):
        top += gap * stretch
        for index, column in enumerate(band):
            x, y = index * (frame.column_width + GUTTER), top - column[0].space_above
            for block in column:
                y += block.space_above
                items.append(
                    block.picture.at(frame.width - x - block.picture.width if frame.mirrored else x, y)
                )
                y += block.picture.height
        top += height
    return Flowed(
        Picture(frame.width, top, tuple(items)), tuple(block.title for block in blocks if block.title)
    )
