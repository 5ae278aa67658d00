"""Pictures as SVG, for an <img>. Text is outlines, and a run that spells a message has it as `data-key`.

A browser copies all that a <use> names, which made a rulebook page take a second. So a run is one path,
and a picture that may be repeated is a <marker>, which is painted without a copy.
"""

import re
import threading
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import sub
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ..base.platform.jobs import give_way
from ..graphics.art.svg_links import data_address
from ..graphics.geometry import IDENTITY, Rect, decimal, decimals, rectangle
from ..graphics.picture import Glyphs, Gradient, Group, Item, Picture, Pixels, Raster, Shape, digest_of
from ..typeset.faces import Face, Shaped
from .bitmaps import bitmap_of, pixels_needed

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in "&<>\"'\t\n\r"}
_OPERATOR = re.compile("([mlch])")
_COMMANDS = str.maketrans("mlch", "MLCZ")
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")

# Sharp on a dense screen at twice the printed size, and quick to send.
_PREVIEW_DPI, _PREVIEW_SIDE, _PREVIEW_BYTES = 300, 1000, 220_000

_Source = TypeVar("_Source", Picture, Group, Shaped)


class _Fragment(NamedTuple):
    """`definitions` are the elements that the markup refers to, by id."""

    markup: str
    definitions: dict[str, str]


class SvgPainter:
    """Remembers what it drew while that is in use, up to about `budget` characters. Threads may share it.

    It goes by identity, since a picture's digest covers neither its keys nor its fonts' outlines.
    """

    def __init__(self, budget: int = 24_000_000) -> None:
        self._budget = budget
        self._lock = threading.Lock()
        self._forget()

    def _forget(self) -> None:
        self._spent = 0
        self._fragments: WeakKeyDictionary[Any, _Fragment] = WeakKeyDictionary()
        self._images: WeakKeyDictionary[Raster, dict[Pixels, _Fragment]] = WeakKeyDictionary()
        self._glyphs: WeakKeyDictionary[Face, dict[int, str]] = WeakKeyDictionary()

    def _spend(self, fragment: _Fragment) -> None:
        with self._lock:
            self._spent += len(fragment.markup) + sum(map(len, fragment.definitions.values()))
            if self._spent > self._budget:
                self._forget()

    def _once(self, source: _Source, paint: Callable[[_Source], _Fragment]) -> _Fragment:
        fragment = self._fragments.get(source)
        if fragment is None:
            give_way()
            fragment = self._fragments[source] = paint(source)
            self._spend(fragment)
        return fragment

    def paint(self, items: Iterable[Item]) -> _Fragment:
        fragments = [self._item(item) for item in items]
        definitions: dict[str, str] = {}
        for fragment in fragments:
            definitions.update(fragment.definitions)
        markup = "".join([fragment.markup for fragment in fragments])
        return _Fragment(markup, definitions)

    def with_images(self, picture: Picture) -> _Fragment:
        markup, definitions = self.paint(picture.items)
        if not all(definitions.values()):
            for raster, size in pixels_needed([picture], _PREVIEW_DPI, _PREVIEW_SIDE).values():
                known = self._images.setdefault(raster, {})
                if size not in known:
                    known[size] = _image(raster, size)
                    self._spend(known[size])
                definitions.update(known[size].definitions)
                definitions[_image_name(raster)] = (
                    f'<use id="{_image_name(raster)}" href="#{known[size].markup}"/>'
                )
        return _Fragment(markup, definitions)

    def _item(self, item: Item) -> _Fragment:
        if isinstance(item, Shape):
            return _shape(item)
        if isinstance(item, Glyphs):
            return self._run(item)
        if isinstance(item, Group):
            return self._once(item, self._group)
        if isinstance(item, Picture):
            return self._once(item, self._picture)
        # Left blank, since its size depends on the whole picture.
        return _Fragment(f'<use href="#{_image_name(item)}"/>', {_image_name(item): ""})

    def _group(self, group: Group) -> _Fragment:
        markup, definitions = self.paint(group.items)
        attributes = f' transform="matrix({group.matrix})"' if group.matrix != IDENTITY else ""
        attributes += _clip(group.clip, definitions) if group.clip else ""
        is_one_path = markup.startswith("<path d=") and markup.find("<", 1) < 0
        if is_one_path and not group.clip and " transform=" not in markup:  # One element less for a browser.
            return _Fragment(f"{markup[:-2]}{attributes}/>", definitions)
        return _Fragment(f"<g{attributes}>{markup}</g>" if attributes else markup, definitions)

    def _picture(self, picture: Picture) -> _Fragment:
        markup, definitions = self.paint(picture.items)
        clip = _clip(rectangle(picture.reach), definitions)
        placing = ' overflow="visible" markerUnits="userSpaceOnUse"'
        name = _define("marker", placing, f"<g{clip}>{markup}</g>", definitions)
        return _Fragment(f'<path d="M0 0h1" fill="none" marker-start="url(#{name})"/>', definitions)

    def _run(self, run: Glyphs) -> _Fragment:
        scale = decimal(run.em / 1000, 8)
        matrix = f"{scale} 0 0 -{scale} {decimals(run.x, run.baseline)}"
        attributes = f'fill="{_colour(run.colour)}" transform="matrix({matrix})"'
        attributes += f' data-key="{_escaped(run.key)}"' if run.key else ""
        return _Fragment(f'<path {attributes} d="{self._once(run.shaped, self._letters).markup}"/>', {})

    def _letters(self, shaped: Shaped) -> _Fragment:
        """Its markup is only path data."""
        known = self._glyphs.setdefault(shaped.face, {})
        outlines, pen = [], 0
        for glyph, _, advance, dx, dy in shaped.rows():
            if glyph not in known:
                known[glyph] = _glyph(shaped.face, glyph)
                self._spend(_Fragment(known[glyph], {}))
            if known[glyph]:
                outlines.append(f"M{pen + dx} {dy}{known[glyph]}")
            pen += advance
        return _Fragment("".join(outlines), {})


def render_svg(picture: Picture, *, rect: Rect | None = None, painter: SvgPainter | None = None) -> str:
    """What lies in `rect`, or else in the picture's own, at its size in millimetres."""
    rect = rect or picture.rect
    markup, definitions = (painter or SvgPainter()).with_images(picture)
    clip = _clip(rectangle(rect), definitions)
    size = f'width="{decimal(rect.width)}mm" height="{decimal(rect.height)}mm" viewBox="{decimals(*rect)}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-miterlimit="10">'
        f"<defs>{''.join(definitions.values())}</defs><g{clip}>{markup}</g></svg>"
    )


def _define(tag: str, attributes: str, inside: str, definitions: dict[str, str]) -> str:
    """Adds an element to `definitions`, and gives its id."""
    name = f"{tag[0]}{digest_of((attributes, inside))}"
    definitions[name] = f'<{tag} id="{name}"{attributes}>{inside}</{tag}>'
    return name


def _clip(outline: str, definitions: dict[str, str]) -> str:
    name = _define("clipPath", "", f'<path d="{_path(outline)}"/>', definitions)
    return f' clip-path="url(#{name})"'


def _path(outline: str) -> str:
    parts = _OPERATOR.split(outline)
    return "".join(map(str.__add__, "".join(parts[1::2]).translate(_COMMANDS), map(str.strip, parts[::2])))


@lru_cache(maxsize=256)
def _colour(colour: str) -> str:
    return f"#{int(colour[1:7], 16):06X}"


def _escaped(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text).translate(_ESCAPES)


def _glyph(face: Face, glyph: int) -> str:
    """Relative path data, in thousandths of an em, so that it serves wherever the pen is."""
    written, pen, start, handle = [], [0, 0], [0, 0], None
    for operator, exact in face.steps(glyph, quadratic=True):
        points = list(map(round, exact))
        offsets = list(map(sub, points, pen * 3))
        is_smooth = operator == "q" and offsets[:2] == handle
        handle = list(map(sub, points[2:], points)) if operator == "q" else None
        letter = "t" if is_smooth else "z" if operator == "h" else operator
        written.append(letter + " ".join(map(str, offsets[2 * is_smooth :])))
        pen = points[-2:] or start
        if operator == "m":
            start = pen
    return "".join(written).replace(" -", "-")


def _shape(shape: Shape) -> _Fragment:
    definitions: dict[str, str] = {}
    if isinstance(shape.fill, Gradient):
        fill = f"url(#{_gradient(shape.fill, definitions)})"
    else:
        fill = _colour(shape.fill) if shape.fill else "none"
    paint = f'fill="{fill}"' + (' fill-rule="evenodd"' if shape.even_odd else "")
    if shape.fill_opacity != 1:
        paint += f' fill-opacity="{decimal(shape.fill_opacity, 2)}"'
    if shape.stroke:
        paint += f' stroke="{_colour(shape.stroke)}" stroke-width="{decimal(shape.width, 4)}"'
        paint += f' stroke-linecap="{_CAPS[shape.cap]}"' if shape.cap else ""
        paint += f' stroke-linejoin="{_JOINS[shape.join]}"' if shape.join else ""
        paint += f' stroke-dasharray="{decimals(*shape.dash)}"' if shape.dash else ""
        paint += f' stroke-opacity="{decimal(shape.stroke_opacity, 2)}"' if shape.stroke_opacity != 1 else ""
    return _Fragment(f'<path d="{_path(shape.outline)}" {paint}/>', definitions)


def _gradient(gradient: Gradient, definitions: dict[str, str]) -> str:
    if len(gradient.coordinates) == 4:
        tag, names = "linearGradient", ["x1", "y1", "x2", "y2"]
    else:
        tag, names = "radialGradient", ["fx", "fy", "fr", "cx", "cy", "r"]
    place = "".join(f' {name}="{decimal(at)}"' for name, at in zip(names, gradient.coordinates, strict=True))
    place += f' gradientUnits="userSpaceOnUse" gradientTransform="matrix({gradient.matrix})"'
    stops = (
        f'<stop offset="{decimal(at)}" stop-color="{_colour(colour)}"/>' for at, colour in gradient.stops
    )
    return _define(tag, place, "".join(stops), definitions)


def _image_name(raster: Raster) -> str:
    return f"i{digest_of([raster.digest])}"


def _image(raster: Raster, size: Pixels) -> _Fragment:
    """Its markup is only its id."""

    def element(data: bytes, kind: str, more: str = "") -> str:
        link = data_address(kind, data)
        return f'<image width="1" height="1" preserveAspectRatio="none"{more} href="{link}"/>'

    bitmap, more = bitmap_of(raster, size, _PREVIEW_BYTES), ""
    definitions: dict[str, str] = {}
    if bitmap.alpha:
        more = f' mask="url(#{_define("mask", "", element(bitmap.alpha, "png"), definitions)})"'
    image = element(bitmap.colours, "jpeg" if bitmap.is_jpeg else "png", more)
    return _Fragment(_define("g", "", image, definitions), definitions)
