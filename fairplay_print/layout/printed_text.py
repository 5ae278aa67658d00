"""Where each message stands on a picture, and how it sits there."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ..graphics.geometry import IDENTITY, Matrix, Rect, around
from ..graphics.picture import Glyphs, Group, Item, Picture, walk
from ..typeset.setter import Room

# A text that is set smaller than this share of its intended size stands out from its neighbours.
NOTICEABLY_SHRUNK = 0.8


class PrintedRun(NamedTuple):
    """`keys` are the messages in it, the main one first."""

    keys: list[str]
    rect: Rect
    room: Room | None


def printed_runs(picture: Picture) -> list[PrintedRun]:
    return list(_runs(picture.items, IDENTITY))


def lines_of(runs: Iterable[PrintedRun]) -> list[Rect]:
    """Runs that follow each other on a baseline, such as bold words and plain ones, as one box."""
    by_line = groupby(runs, lambda run: round(run.rect.y, 1))
    return [around(corner for run in line for corner in run.rect.corners) for _, line in by_line]


def tightest_rooms(pictures: Iterable[Picture]) -> dict[str, Room]:
    """For each message that stands in a box, the place where it has least room."""
    rooms: dict[str, Room] = {}
    for picture in dict.fromkeys(pictures):
        for run in _runs(picture.items, IDENTITY):
            key = run.keys[-1]
            if run.room and (key not in rooms or run.room < rooms[key]):
                rooms[key] = run.room
    return rooms


def _runs(items: Iterable[Item], matrix: Matrix) -> Iterator[PrintedRun]:
    for item in items:
        if isinstance(item, Group) and item.has_words:
            yield from _runs(item.items, item.matrix.then(matrix))
        elif isinstance(item, Picture) and item.has_words:
            yield from _runs(item.items, matrix)
        elif isinstance(item, Glyphs) and item.key:
            line = Rect(
                item.x, item.baseline - 0.95 * item.em, item.shaped.width * item.em / 1000, 1.25 * item.em
            )
            yield PrintedRun(item.key.split(), around(matrix.apply(*at) for at in line.corners), item.room)


def printed_words(items: Iterable[Item]) -> Iterator[str]:
    """In the order in which they are drawn."""
    return (item.shaped.text for item, _ in walk(items) if isinstance(item, Glyphs))
