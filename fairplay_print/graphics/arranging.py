"""Putting pictures beside and below one another."""

from collections.abc import Sequence

from .geometry import Rect, rectangle
from .picture import WHITE, Group, Picture, Shape


def stack(pictures: Sequence[Picture], gap: float = 0) -> Picture:
    items, y = [], 0.0
    for picture in pictures:
        items.append(picture.at(0, y))
        y += picture.height + gap
    return Picture(max((picture.width for picture in pictures), default=0), max(y - gap, 0), tuple(items))


def row(
    pictures: Sequence[Picture], gap: float, mirrored: bool, width: float | None = None, valign: float = 0
) -> Picture:
    """From the left, or from the right if `mirrored`. `valign` is 0 for tops in line and 1 for bottoms."""
    width = width or sum(picture.width + gap for picture in pictures) - gap
    height = max(picture.height for picture in pictures)
    items, x = [], 0.0
    for picture in pictures:
        items.append(
            picture.at(width - x - picture.width if mirrored else x, (height - picture.height) * valign)
        )
        x += picture.width + gap
    return Picture(width, height, tuple(items))


def centred(picture: Picture, width: float) -> Picture:
    return Picture(width, picture.height, (picture.at((width - picture.width) / 2, 0),))


def spacer(width: float, height: float = 0) -> Picture:
    return Picture(width, height, ())


def scaled(picture: Picture, width: float, height: float | None = None) -> Picture:
    """In proportion: `width` wide, or centred in a box if `height` is given."""
    rect = Rect(0, 0, width, height or width * picture.height / picture.width)
    return Picture(rect.width, rect.height, (picture.fitted(rect),))


def thumbnail(picture: Picture, width: float, edge: str, radius: float = 0.8) -> Picture:
    """A piece as it looks once it is cut out."""
    rect = Rect(0, 0, width, width * picture.height / picture.width)
    outline = Shape(rectangle(rect, radius), stroke=edge, width=0.15)
    paper = kept(Shape(outline.outline, WHITE))  # Line art has no ground, and a pile would show through.
    return Picture(rect.width, rect.height, (paper, picture.fitted(rect, radius=radius), outline))


def panel(picture: Picture, padding: float, colour: str, height: float = 0) -> Picture:
    rect = Rect(0, 0, picture.width + 2 * padding, max(picture.height + 2 * padding, height))
    return Picture(rect.width, rect.height, (Shape(rectangle(rect, 2), colour), picture.at(padding, padding)))


def kept(*shapes: Shape) -> Group:
    """Lines that carry meaning, which --low-ink must leave as they are."""
    return Group(shapes, low_ink="keep")
