"""Pages as a PDF file. The same pages give the same bytes."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from itertools import pairwise
from typing import Any

from ...base.frozen import frozen
from ...base.platform.jobs import give_way
from ...graphics.geometry import Matrix, decimal, decimals
from ...graphics.picture import Gradient, Picture, Pixels, Raster
from ...i18n.language import language
from ...typeset.setter import POINT
from ..bitmaps import PRINT_DPI, deflated_rows, parts_needed, pixels_needed
from .content import Needs, Painter, Resource, rgb
from .fonts import embed_font

# 400 dpi along an A3 sheet.
_LONGEST_IMAGE = 6600
_ENDING = re.compile(rb"/ID \[\s*<(\w+)>[^%]*startxref\s+(\d+)\s+%%EOF\s*\Z")
_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@frozen()
class Bookmark:
    """`page` counts from 0."""

    title: str
    page: int
    children: tuple["Bookmark", ...] = ()


@frozen()
class Document:
    """`flip` is the edge that a duplex printer is asked to flip on, or None for one side.

    With a `bleed`, each page is to be trimmed by that much all round.
    """

    pages: Sequence[Picture]
    title: str
    language: str
    flip: str | None = None
    bookmarks: Sequence[Bookmark] = ()
    dpi: float = PRINT_DPI
    bleed: float | None = None
    author: str = ""
    version: str = ""


def render(document: Document, painter: Painter | None = None) -> bytes:
    """Files that hold the same pictures are quicker with one `painter`, which serves one thread."""
    return _Writer(painter or Painter()).write(document)


def is_as_written(pdf: bytes) -> bool:
    """Whether no other program has changed it: the identifier of our files is a digest of their objects."""
    ending = _ENDING.search(pdf[-300:])
    objects = pdf[pdf.find(b"1 0 obj") : int(ending[2])] if ending else b""
    return bool(ending and blake2b(objects, digest_size=16).hexdigest().encode() == ending[1])


class _Writer:
    def __init__(self, painter: Painter) -> None:
        # Here, since reportlab takes as long to import as a file does to write.
        from .file import File

        self.painter = painter
        self.file = File()
        self.add = self.file.add
        self.stored: dict[str, object] = {}
        self.images: dict[str, object] = {}
        self.all_needs = Needs()
        self.fonts: dict[str, object] = {}
        self.fonts_reference = self.add(self.fonts)
        self.pages: list[object] = []

    def write(self, document: Document) -> bytes:
        tree = self.add({"Type": "/Pages", "Kids": self.pages, "Count": len(document.pages)})
        self.pages += [self._page(page, tree, document.bleed) for page in document.pages]
        if self.images:
            self._fill_images(document)
        for encoding, codes in self.all_needs.codes.items():
            self.fonts[encoding.name] = embed_font(encoding, codes, self.add)
        preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[document.flip], "DisplayDocTitle": "true"}
        if language(document.language).right_to_left:
            preferences["Direction"] = "/R2L"
        outlines: dict[str, Any] = {"Type": "/Outlines"}
        catalog = {
            "Type": "/Catalog",
            "Pages": tree,
            "Lang": f"<{document.language.encode().hex()}>",
            "ViewerPreferences": preferences,
            "Outlines": self.add(outlines),
        }
        outlines |= self._bookmarks(catalog["Outlines"], document.bookmarks or [Bookmark(document.title, 0)])
        info = {"Title": _string(document.title), "Producer": _string("fairplay-print")}
        imprint = {"Author": document.author, "Version": document.version}
        imprint["Subject"] = document.version and f"{document.title} ({document.version})"
        info |= {key: _string(value) for key, value in imprint.items() if value}
        return self.file.finish(self.add(catalog), self.add(info))

    def _fill_images(self, document: Document) -> None:
        parts = parts_needed(document.pages)
        for digest, needed in pixels_needed(document.pages, document.dpi, _LONGEST_IMAGE).items():
            give_way()
            bitmap = self.painter.bitmap(*needed, parts.get(digest, ()))
            entries, data = _image(bitmap.size, bitmap.colours, bitmap.is_jpeg, 3)
            if bitmap.alpha:
                entries["SMask"] = self.add(*_image(bitmap.size, bitmap.alpha, False, 1))
            self.file.fill(self.images[digest], entries, data)

    def _page(self, page: Picture, tree: object, bleed: float | None) -> object:
        give_way()
        width, height = page.width / POINT, page.height / POINT
        data, needs = self.painter.stream(page, f"{Matrix(1 / POINT, 0, 0, -1 / POINT, 0, height)} cm")
        entries = {
            "Type": "/Page",
            "Parent": tree,
            "MediaBox": f"[0 0 {decimals(width, height)}]",
            "Resources": self._resources(needs),
            "Contents": self.add({"Filter": "/FlateDecode"}, data),
        }
        if bleed is not None:
            cut = bleed / POINT
            entries["BleedBox"] = entries["MediaBox"]
            entries["TrimBox"] = f"[{decimals(cut, cut, width - cut, height - cut)}]"
        return self.add(entries)

    def _resources(self, needs: Needs) -> dict[str, Any]:
        sections: dict[str, Any] = {"Font": self.fonts_reference} if needs.codes else {}
        for encoding, codes in needs.codes.items():
            self.all_needs.add_codes(encoding, codes)
        for name, resource in needs.resources.items():
            if name not in self.stored:
                self.stored[name] = self._resource(resource)
            section = {"X": "XObject", "S": "Shading", "A": "ExtGState"}[name[0]]
            sections.setdefault(section, {})[name] = self.stored[name]
        return sections

    def _resource(self, resource: Resource) -> object:
        give_way()
        if isinstance(resource, Picture):
            data, needs = self.painter.stream(resource)
            room = resource.reach
            form = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[{decimals(room.x, room.y, room.right, room.bottom)}]",
                "Resources": self._resources(needs),
                "Filter": "/FlateDecode",
            }
            return self.add(form, data)
        if isinstance(resource, Raster):
            # Its size is known only when every page is.
            return self.images.setdefault(resource.digest, self.add({}))
        if isinstance(resource, Gradient):
            return self.add(_shading(resource))
        return self.add({"ca": decimal(resource[0]), "CA": decimal(resource[1])})

    def _bookmarks(self, parent: object, bookmarks: Sequence[Bookmark]) -> dict[str, Any]:
        """Gives the entries that their parent needs."""
        entries: list[dict[str, Any]] = [
            {"Title": _string(mark.title), "Parent": parent, "Dest": [self.pages[mark.page], "/Fit"]}
            for mark in bookmarks
        ]
        references = [self.add(entry) for entry in entries]
        for entry, reference, mark in zip(entries, references, bookmarks, strict=True):
            if mark.children:
                entry.update(self._bookmarks(reference, mark.children))
        for earlier, later in pairwise(range(len(entries))):
            entries[earlier]["Next"], entries[later]["Prev"] = references[later], references[earlier]
        count = sum(1 + entry.get("Count", 0) for entry in entries)
        return {"First": references[0], "Last": references[-1], "Count": count}


def _string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def _image(size: Pixels, data: bytes, is_jpeg: bool, channels: int) -> tuple[dict[str, Any], bytes]:
    entries: dict[str, Any] = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": size[0],
        "Height": size[1],
        "ColorSpace": "/DeviceRGB" if channels == 3 else "/DeviceGray",
        "BitsPerComponent": 8,
        "Filter": "/DCTDecode" if is_jpeg else "/FlateDecode",
    }
    if is_jpeg:
        return entries, data
    entries["DecodeParms"] = {"Predictor": 15, "Colors": channels, "Columns": size[0]}
    return entries, deflated_rows(data)


def _shading(gradient: Gradient) -> dict[str, Any]:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    spans = [(first, second) for first, second in pairwise(stops) if second[0] - first[0] > 0.001]
    blends = "".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{rgb(a[1])}]/C1[{rgb(b[1])}]>>" for a, b in spans)
    bounds = decimals(*(first[0] for first, _ in spans[1:]))
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(spans)}]>>"
    )
    return {
        "ShadingType": 2 if len(gradient.coordinates) == 4 else 3,
        "ColorSpace": "/DeviceRGB",
        "Coords": f"[{decimals(*gradient.coordinates)}]",
        "Function": function,
        "Extend": "[true true]",
    }
