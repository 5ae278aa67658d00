"""Pages as a PDF file. The same pages give the same bytes."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pydyf

from ...graphics.geometry import Matrix, decimal, decimals
from ...graphics.picture import Gradient, Picture, Raster
from ...typeset.setter import POINT
from .content import Needs, Painter, Resource, rgb
from .fonts import embed_font

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass(frozen=True)
class Bookmark:
    """`page` counts from 0."""

    title: str
    page: int
    children: tuple["Bookmark", ...] = ()


@dataclass(frozen=True)
class Document:
    """`flip` is the edge that a duplex printer is asked to flip on, or None for one side."""

    pages: Sequence[Picture]
    title: str
    language: str
    flip: str | None = None
    bookmarks: Sequence[Bookmark] = ()


def render(document: Document, painter: Painter | None = None) -> bytes:
    """Files that hold the same pictures are quicker with one `painter`."""
    return _Writer(painter or Painter()).write(document)


class _Writer:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.pdf = pydyf.PDF()
        self.stored: dict[str, bytes] = {}
        self.all_needs = Needs()
        self.fonts = pydyf.Dictionary()
        self.add(self.fonts)

    def add(self, item: Any) -> bytes:
        self.pdf.add_object(item)
        return bytes(item.reference)

    def write(self, document: Document) -> bytes:
        for page in document.pages:
            self._page(page)
        for encoding, codes in self.all_needs.codes.items():
            self.fonts[encoding.name] = embed_font(encoding, codes, self.add)
        self.pdf.info.update(Title=_string(document.title), Producer=_string("fairplay-print"))
        preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[document.flip], "DisplayDocTitle": "true"}
        self.pdf.catalog.update(
            Lang=pydyf.String(document.language), ViewerPreferences=pydyf.Dictionary(preferences)
        )
        outlines = pydyf.Dictionary({"Type": "/Outlines"})
        self.pdf.catalog["Outlines"] = self.add(outlines)
        self._bookmarks(outlines, document.bookmarks or [Bookmark(document.title, 0)])
        file = io.BytesIO()
        self.pdf.write(file, version=b"1.7", identifier=True)
        return file.getvalue()

    def _page(self, page: Picture) -> None:
        width, height = page.width / POINT, page.height / POINT
        data, needs = self.painter.stream(page, f"{Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height)} cm")
        entries = {
            "Type": "/Page",
            "Parent": self.pdf.pages.reference,
            "MediaBox": f"[0 0 {decimals(width, height)}]",
            "Resources": self._resources(needs),
            "Contents": self.add(pydyf.Stream([data], {"Filter": "/FlateDecode"})),
        }
        self.pdf.add_page(pydyf.Dictionary(entries))

    def _resources(self, needs: Needs) -> Any:
        sections: dict[str, Any] = {"Font": self.fonts.reference} if needs.codes else {}
        for encoding, codes in needs.codes.items():
            self.all_needs.add_codes(encoding, codes)
        for name, resource in needs.resources.items():
            if name not in self.stored:
                self.stored[name] = self.add(self._object(resource))
            section = {"X": "XObject", "S": "Shading", "A": "ExtGState"}[name[0]]
            sections.setdefault(section, pydyf.Dictionary())[name] = self.stored[name]
        return pydyf.Dictionary(sections)

    def _object(self, resource: Resource) -> Any:
        if isinstance(resource, Picture):
            data, needs = self.painter.stream(resource)
            room = resource.rect.grown(max(resource.width, resource.height) / 2)
            form = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[{decimals(room.x, room.y, room.right, room.bottom)}]",
                "Resources": self._resources(needs),
                "Filter": "/FlateDecode",
            }
            return pydyf.Stream([data], form)
        if isinstance(resource, Raster):
            image = _image(resource, resource.data, "/DeviceRGB", resource.is_jpeg)
            if resource.alpha:
                image.extra["SMask"] = self.add(_image(resource, resource.alpha, "/DeviceGray", False))
            return image
        if isinstance(resource, Gradient):
            return _shading(resource)
        return pydyf.Dictionary({"ca": decimal(resource[0]), "CA": decimal(resource[1])})

    def _bookmarks(self, parent: Any, bookmarks: Sequence[Bookmark]) -> int:
        pages = self.pdf.page_references
        entries = [
            pydyf.Dictionary({"Title": _string(mark.title), "Parent": parent.reference}) for mark in bookmarks
        ]
        count = len(entries)
        for entry, mark in zip(entries, bookmarks, strict=True):
            self.add(entry)
            entry["Dest"] = pydyf.Array([pages[mark.page], "/Fit"])
            count += self._bookmarks(entry, mark.children) if mark.children else 0
        for earlier, later in pairwise(entries):
            earlier["Next"], later["Prev"] = later.reference, earlier.reference
        parent.update(First=entries[0].reference, Last=entries[-1].reference, Count=count)
        return count


def _string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def _image(raster: Raster, data: bytes, colour_space: str, is_jpeg: bool) -> Any:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": raster.columns,
        "Height": raster.rows,
        "ColorSpace": colour_space,
        "BitsPerComponent": 8,
        "Filter": "/DCTDecode" if is_jpeg else "/FlateDecode",
    }
    return pydyf.Stream([data], entries)


def _shading(gradient: Gradient) -> Any:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    spans = [(first, second) for first, second in pairwise(stops) if second[0] - first[0] > 0.001]
    blends = "".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{rgb(a[1])}]/C1[{rgb(b[1])}]>>" for a, b in spans)
    bounds = decimals(*(first[0] for first, _ in spans[1:]))
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(spans)}]>>"
    )
    return pydyf.Dictionary(
        {
            "ShadingType": 2 if len(gradient.coordinates) == 4 else 3,
            "ColorSpace": "/DeviceRGB",
            "Coords": f"[{decimals(*gradient.coordinates)}]",
            "Function": function,
            "Extend": "[true true]",
        }
    )
