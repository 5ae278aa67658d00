"""A drawing as pixels, by resvg. It is given a copy that we write, which refers to no file."""

import io
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from functools import partial
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import uharfbuzz as hb

from ...base.frozen import frozen
from ...base.phrases import Phrase, tr
from ...base.platform.readers import rasterise_svg
from ...base.problem import Place, Problem, ProblemError, Problems
from ...base.risky_readers import run_isolated
from ...base.subjects import quoted
from ...typeset.faces import Face
from ..geometry import Rect
from ..picture import Picture, Pixels, Raster, Source, digest_of, picture_of, raster_in
from .rasters import MAX_MEGAPIXELS, is_translucent, saved_as
from .svg_features import NEVER_DRAWN, unknown_element, unknown_setting
from .svg_limits import IMAGES, TooMuchWork, checked_ids, require_few_copies
from .svg_links import Links, data_address, embedded, is_drawing
from .svg_tree import XML_SPACE, Element, declarations, parse_svg, without_comments
from .svg_values import colour, css_transform

if TYPE_CHECKING:
    from PIL.Image import Image

# 400 dpi across a page, and enough for a card.
_LONGEST_SIDE, _COPY_SIDE = 3300, 1100
_COARSE_SIDE = 330
# Of the time that a file may take. What needs more to be drawn coarsely is hopeless.
_COARSE_SHARE = 1 / 3
_LONGEST_IMAGE = 2000
_MAX_DRAWINGS_IN_DRAWINGS = 3
_ROOM_IN_A_PDF = 2_000_000
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_COLOUR_FUNCTION = re.compile(r"\b(?:rgb|hsl)a?\([^()]{1,100}\)", re.IGNORECASE)
_NAME = re.compile(r"[A-Za-z_][\w-]*", re.ASCII)
_EMBEDDED = re.compile(r'href="data:[^"]*"')
_EXPORT_IT = tr("Remove it, or export the drawing as a PNG.")
# In resvg's log: another type face is no fault.
_ABOUT_FONTS = re.compile(r"font|fallback from", re.IGNORECASE)


@frozen(eq=False)
class _Rendering(Source):
    markup: bytes = field(repr=False)
    faces: Sequence[Face]
    place: Place
    small_copy: bytes = field(default=b"", repr=False)
    style_sheet: str | None = None
    # The long sides at which it was too much work.
    failures: list[int] = field(default_factory=list)

    def image(self, size: Pixels) -> "Image":
        from PIL import Image

        png = self.small_copy
        if (self.style_sheet or max(size) > _COPY_SIDE) and not any(
            max(size) >= side for side in self.failures
        ):
            with suppress(TooMuchWork):  # The copy must do.
                png = self.rendered(max(size))[0]
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        return image.convert("RGB") if image.getchannel("A").getextrema() == (255, 255) else image

    def undecorated(self) -> Source:
        if b"decor" not in self.markup:
            return self
        return replace(self, style_sheet=".decor{display:none}")

    def rendered(self, long_side: int, share: float = 1) -> tuple[bytes, str]:
        """A PNG, and the renderer's log."""
        with TemporaryDirectory() as fonts:
            for number, face in enumerate(self.faces):
                Path(fonts, f"{number:03}.ttf").write_bytes(face.source.blob.data)
            options = {
                "zoom": long_side / max(self.size),
                "dpi": 96,
                "skip_system_fonts": True,
                "log_information": True,
                "style_sheet": self.style_sheet,
                "font_files": sorted(map(str, Path(fonts).iterdir())),
                **{f"{kind}_family": _family(face) for kind in _GENERIC_FAMILIES for face in self.faces[:1]},
            }
            job = partial(rasterise_svg, self.markup, options)
            try:
                return run_isolated(job, self.place, tr("Simplify it, or export it as a PNG."), share)
            except ProblemError as refusal:
                self.failures.append(long_side)
                raise TooMuchWork(refusal.problems) from None


def draw_in_full(
    root: Element,
    view: Rect,
    file: str,
    tint: str,
    links: Links,
    problems: Problems,
    originals: Mapping[str, str],
) -> Picture:
    """`originals` is what the file's stamp says."""
    share = _LONGEST_SIDE / max(view.width, view.height)
    size = max(round(view.width * share), 1), max(round(view.height * share), 1)
    frame = {"width": str(size[0]), "height": str(size[1]), "preserveAspectRatio": "none"}
    frame["viewBox"] = " ".join(map(repr, view))
    values = (value for each in root.everything() for value in (*each.written.values(), *each.text))
    if "currentcolor" in "".join(values).lower() and "color" not in root.attributes:
        frame["color"] = tint
    writer = _Writer(file, links.picture)
    markup = writer.drawing(root, frame)
    place, text = Place(file, root.line), "".join(writer.text).strip()
    faces = links.faces(text, place) if text else ()
    source = _Rendering(size, False, _ROOM_IN_A_PDF, False, markup.encode(), faces, Place(file))
    png, log = source.rendered(_COARSE_SIDE, _COARSE_SHARE)
    try:
        png, log = source.rendered(_COPY_SIDE)
    except TooMuchWork:
        problems.add(
            place.warning(
                tr("The drawing is too much work to draw sharply, and will look blurred."),
                tr("Export it as a PNG."),
            )
        )
    remarks = [line for line in log.splitlines() if line.strip() and not _ABOUT_FONTS.search(line)]
    if remarks and not writer.warnings:
        said = "".join(filter(str.isprintable, remarks[0].split("): ", 1)[-1][:120])).rstrip(".")
        problems.add(
            place.warning(tr("A part of the drawing cannot be drawn: {said}.", said=said), _EXPORT_IT)
        )
    problems.add(*writer.warnings.values())
    source = replace(source, small_copy=png)
    source = replace(source, is_translucent=is_translucent(source.image((1, 1))))
    # An image counts by its file, since another Pillow may compress it otherwise.
    plain = _EMBEDDED.sub("", markup)
    digest = digest_of((plain, *writer.inner_digests, *(face.name for face in faces)))
    return picture_of(Raster(originals.get(digest, digest), source), view.width, view.height)


def is_rendering(raster: Raster) -> bool:
    return isinstance(raster.source, _Rendering)


class _Writer:
    def __init__(self, file: str, linked: Callable[[str, Place], Picture]) -> None:
        self.file, self.linked = file, linked
        self.text: list[str] = []
        self.inner_digests: list[str] = []
        self.warnings: dict[Phrase, Problem] = {}
        self.pixels = self.depth = 0

    def drawing(self, root: Element, frame: dict[str, str]) -> str:
        require_few_copies(root, checked_ids(root, self.file), self.file)
        return self._element(root, frame | {"xmlns": "http://www.w3.org/2000/svg"})

    def _cannot_draw(self, feature: Phrase | None, element: Element) -> None:
        if feature and feature not in self.warnings:
            self.warnings[feature] = Place(self.file, element.line).warning(
                tr("The drawing uses {feature}, which cannot be drawn.", feature=feature), _EXPORT_IT
            )

    def _element(self, element: Element, frame: dict[str, str] | None = None) -> str:
        feature = unknown_element(element)
        if feature and not (element.parent and element.parent.tag == "switch") and element.has_content:
            self._cannot_draw(feature, element)
        if feature or not _NAME.fullmatch(element.tag) or element.tag in NEVER_DRAWN:
            return ""
        own = {
            name: self._value(name, value, element, False)
            for name, value in element.written.items()
            if _NAME.fullmatch(name)
        }
        if XML_SPACE in element.written:
            own["xml:space"] = element.written[XML_SPACE]
        if "style" in own:
            own["style"] = self._style(own["style"], element)
        if "href" in own and not own["href"].startswith("#"):
            own["href"] = self._image(own["href"], element) if element.tag in IMAGES else "#"
        if element.tag == "image" and own.get("href", "#").startswith("#"):
            return ""
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in (own | (frame or {})).items())
        return f"<{element.tag}{attributes}>{self._inside(element)}</{element.tag}>"

    def _inside(self, element: Element) -> str:
        if element.tag == "style":
            return escape(self._sheet(element))
        if element.tag in ("text", "tspan", "textPath", "a"):
            self.text += element.text
        return "".join(
            escape(part) if isinstance(part, str) else self._element(part) for part in element.content
        )

    def _sheet(self, element: Element) -> str:
        sheet = without_comments("".join(element.text))
        for rule in re.findall(r"@(media|supports|import|layer|container)\b", sheet):
            self._cannot_draw(quoted(f"@{rule}"), element)
        rules = []
        for rule in sheet.split("}"):
            selectors, opens, body = rule.rpartition("{")
            if opens:
                body = body if "@" in selectors else self._style(body, element)
            rules.append(selectors + opens + body)
        return "}".join(rules)

    def _style(self, text: str, element: Element) -> str:
        pairs = declarations(text, keep_priority=True).items()
        return ";".join(f"{name}:{self._value(name, value, element, True)}" for name, value in pairs)

    def _value(self, name: str, value: str, element: Element, in_style: bool) -> str:
        """In the older syntax, which resvg reads."""
        self._cannot_draw(unknown_setting(name, value, in_style), element)
        with suppress(ValueError):
            if name == "transform":
                return f"matrix({' '.join(map(repr, css_transform(value)))})"
            if name not in ("href", "style"):
                return _COLOUR_FUNCTION.sub(_as_hex, value)
        return value

    def _image(self, target: str, element: Element) -> str:
        place = Place(self.file, element.line)
        if is_drawing(target):
            self.depth += 1
            if self.depth > _MAX_DRAWINGS_IN_DRAWINGS:
                raise place.refuse(tr("The drawing holds drawings that hold drawings, too deep."), _EXPORT_IT)
            markup = self.drawing(parse_svg(embedded(target, place), self.file)[0], {})
            self.depth -= 1
            self.inner_digests.append(_EMBEDDED.sub("", markup))
            return data_address("svg+xml", markup.encode())
        raster = raster_in(self.linked(target, place))
        assert raster
        size = raster.at_most(_LONGEST_IMAGE)
        self.pixels += size[0] * size[1]
        if self.pixels > MAX_MEGAPIXELS * 1e6:
            raise place.refuse(
                tr("The drawing's images have over {most} megapixels.", most=MAX_MEGAPIXELS), _EXPORT_IT
            )
        self.inner_digests.append(raster.digest)
        image = raster.image(size)
        kind = "jpeg" if raster.source.is_lossy and image.mode == "RGB" else "png"
        return data_address(kind, saved_as(image, kind, quality=92, compress_level=1))


def _as_hex(match: re.Match[str]) -> str:
    paint, opacity = colour(match[0])
    return f"{paint}{round(min(max(opacity, 0), 1) * 255):02X}"


def _family(face: Face) -> str:
    names = hb.OTNameIdPredefined
    return str(face.source.get_name(names.TYPOGRAPHIC_FAMILY) or face.source.get_name(names.FONT_FAMILY))
