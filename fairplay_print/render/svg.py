"""Pictures as SVG, for an <img> or inline under a strict content security policy.

Text is outlines. A run that spells a message is a <g data-key="…">, which holds a rectangle to click on.
"""

import re
import threading
from base64 import b64encode
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ..graphics.geometry import IDENTITY, Rect, decimal, decimals, rectangle
from ..graphics.picture import Glyphs, Gradient, Group, Item, Picture, Pixels, Raster, Shape, digest_of
from ..typeset.faces import Face, Glyph, Shaped
from .bitmaps import bitmap_of, pixels_needed
from .reach import reach_of

# Stands for the id prefix, so that what is remembered serves any prefix. XML forbids it, so no key holds one.
_PREFIX = "\0"
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in "&<>\"'\t\n\r"}
_STEP = re.compile(r"([-\d. ]*)([mlch])")
_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
# In thousandths of an em: where a click finds a run.
_HIT_BELOW, _HIT_ABOVE = 280, 920
# Text can be clicked through what it can be seen through.
_NO_CLICKS = ' pointer-events="none"'

# Sharp on a dense screen at twice the printed size, and quick to send.
_PREVIEW_DPI, _PREVIEW_SIDE, _PREVIEW_BYTES = 300, 1000, 220_000

_Source = TypeVar("_Source", Picture, Group, Shaped)


class _Fragment(NamedTuple):
    """`definitions` are the elements that the markup refers to, by id."""

    markup: str
    definitions: dict[str, str]
    has_keys: bool = False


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
        self._glyphs: WeakKeyDictionary[Face, dict[int, _Fragment]] = WeakKeyDictionary()

    def _spend(self, fragment: _Fragment) -> None:
        with self._lock:
            self._spent += len(fragment.markup) + sum(map(len, fragment.definitions.values()))
            if self._spent > self._budget:
                self._forget()

    def _once(self, source: _Source, paint: Callable[[_Source], _Fragment]) -> _Fragment:
        fragment = self._fragments.get(source)
        if fragment is None:
            fragment = self._fragments[source] = paint(source)
            self._spend(fragment)
        return fragment

    def paint(self, items: Iterable[Item]) -> _Fragment:
        fragments = [self._item(item) for item in items]
        definitions: dict[str, str] = {}
        for fragment in fragments:
            definitions.update(fragment.definitions)
        markup = "".join([fragment.markup for fragment in fragments])
        return _Fragment(markup, definitions, any(fragment.has_keys for fragment in fragments))

    def with_images(self, picture: Picture) -> _Fragment:
        markup, definitions, has_keys = self.paint(picture.items)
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
            # An id that leads to an image means something else where that image has another size.
            own = f"{_PREFIX}v{digest_of(definitions)}"
            markup = markup.replace(_PREFIX, own)
            definitions = {own + name: text.replace(_PREFIX, own) for name, text in definitions.items()}
        return _Fragment(markup, definitions, has_keys)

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
        markup, definitions, has_keys = self.paint(group.items)
        attributes = f' transform="matrix({group.matrix})"' if group.matrix != IDENTITY else ""
        attributes += _clip(group.clip, definitions) if group.clip else ""
        return _Fragment(f"<g{attributes}>{markup}</g>" if attributes else markup, definitions, has_keys)

    def _picture(self, picture: Picture) -> _Fragment:
        markup, definitions, has_keys = self.paint(picture.items)
        clip = _clip(rectangle(reach_of(picture)), definitions)
        # What is inside a <use> is never the target of a click.
        if has_keys:
            return _Fragment(f"<g{clip}>{markup}</g>", definitions, True)
        return _Fragment(f'<use href="#{_define("g", clip, markup, definitions)}"/>', definitions)

    def _run(self, run: Glyphs) -> _Fragment:
        markup, definitions, _ = self._once(run.shaped, self._letters)
        scale = decimal(run.em / 1000, 8)
        matrix = f"{scale} 0 0 -{scale} {decimals(run.x, run.baseline)}"
        attributes = f'fill="{_colour(run.colour)}" transform="matrix({matrix})"'
        if run.key:
            attributes += f' data-key="{_escaped(run.key)}"'
            size = f'width="{max(run.shaped.width, 0)}" height="{_HIT_BELOW + _HIT_ABOVE}"'
            markup += f'<rect y="-{_HIT_BELOW}" {size} fill="none" pointer-events="all"/>'
        return _Fragment(f"<g {attributes}>{markup}</g>", definitions, bool(run.key))

    def _letters(self, shaped: Shaped) -> _Fragment:
        known = self._glyphs.setdefault(shaped.face, {})
        uses, definitions, pen = [], {}, 0
        for glyph, _, advance, dx, dy in shaped.glyphs:
            if glyph not in known:
                known[glyph] = _glyph(shaped.face, glyph)
                self._spend(known[glyph])
            name, outline, _ = known[glyph]
            if name:
                definitions.update(outline)
                rise = f' y="{dy}"' if dy else ""
                uses.append(f'<use href="#{name}" x="{pen + dx}"{rise}/>')
            pen += advance
        return _Fragment("".join(uses), definitions)


def render_svg(
    picture: Picture, *, rect: Rect | None = None, id_prefix: str = "", painter: SvgPainter | None = None
) -> str:
    """What lies in `rect`, or else in the picture's own, at its size in millimetres.

    An id is a hash of what it names, so several results can share a page. Give one an `id_prefix` of its own
    if another may be `display: none`, as browsers then drop that one's gradients and clips.
    """
    if not re.fullmatch(r"([A-Za-z_][\w-]*)?", id_prefix, re.ASCII):
        raise ValueError(
            f"An id cannot start with {id_prefix!r}: use a letter, then letters, digits, - or _."
        )
    rect = rect or picture.rect
    markup, definitions, _ = (painter or SvgPainter()).with_images(picture)
    clip = _clip(rectangle(rect), definitions)
    size = f'width="{decimal(rect.width)}mm" height="{decimal(rect.height)}mm" viewBox="{decimals(*rect)}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-miterlimit="10">'
        f"<defs>{''.join(definitions.values())}</defs><g{clip}>{markup}</g></svg>"
    ).replace(_PREFIX, id_prefix)


def _define(tag: str, attributes: str, inside: str, definitions: dict[str, str]) -> str:
    """Adds an element to `definitions`, and gives its id."""
    name = f"{_PREFIX}{tag[0]}{digest_of((attributes, inside))}"
    definitions[name] = f'<{tag} id="{name}"{attributes}>{inside}</{tag}>'
    return name


def _clip(outline: str, definitions: dict[str, str]) -> str:
    name = _define("clipPath", "", f'<path d="{_path(outline)}"/>', definitions)
    return f' clip-path="url(#{name})"'


def _path(outline: str) -> str:
    return "".join([_COMMANDS[operator] + numbers.strip() for numbers, operator in _STEP.findall(outline)])


def _colour(colour: str) -> str:
    return f"#{int(colour[1:7], 16):06X}"


def _escaped(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text).translate(_ESCAPES)


def _glyph(face: Face, glyph: int) -> _Fragment:
    """Its markup is only its id, and empty for a glyph with no ink."""
    outline = Shaped(face, "", False, (Glyph(glyph, 0, 0, 0, 0),), 0).outline().replace(".0 ", " ")
    definitions: dict[str, str] = {}
    return _Fragment(outline and _define("path", f' d="{_path(outline)}"', "", definitions), definitions)


def _shape(shape: Shape) -> _Fragment:
    definitions: dict[str, str] = {}
    if isinstance(shape.fill, Gradient):
        fill = f"url(#{_gradient(shape.fill, definitions)})"
    else:
        fill = _colour(shape.fill) if shape.fill else "none"
    paint = f'fill="{fill}"' + (' fill-rule="evenodd"' if shape.even_odd else "")
    if shape.fill_opacity != 1:
        paint += f' fill-opacity="{decimal(shape.fill_opacity, 2)}"{_NO_CLICKS}'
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
    return f"{_PREFIX}i{digest_of([raster.digest])}"


def _image(raster: Raster, size: Pixels) -> _Fragment:
    """Its markup is only its id."""

    def element(data: bytes, kind: str, more: str = "") -> str:
        link = f"data:image/{kind};base64,{b64encode(data).decode()}"
        return f'<image width="1" height="1" preserveAspectRatio="none"{more} href="{link}"/>'

    bitmap, more = bitmap_of(raster, size, _PREVIEW_BYTES), ""
    definitions: dict[str, str] = {}
    if bitmap.alpha:
        more = f' mask="url(#{_define("mask", "", element(bitmap.alpha, "png"), definitions)})"{_NO_CLICKS}'
    image = element(bitmap.colours, "jpeg" if bitmap.is_jpeg else "png", more)
    return _Fragment(_define("g", "", image, definitions), definitions)
