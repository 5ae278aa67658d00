"""Finding font files on a computer, and ranking their faces for a language."""

import math
import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import uharfbuzz as hb

from ..base.frozen import frozen
from ..base.phrases import Phrase, tr
from ..base.platform.fonts import installed_files, listed_fonts
from ..i18n.language import Language
from ..project.files.extensions import FONT_ENDINGS
from .faces import BOLD, REGULAR, Face

_MAX_FACES_IN_A_FILE = 100
# The bits of OpenType's fsType.
_EMBEDDING, _RESTRICTED, _NO_SUBSETTING, _BITMAPS_ONLY = 0xE, 0x2, 0x100, 0x200
# In an empty plane of Unicode, which only fonts such as Last Resort and Adobe Blank claim.
_UNASSIGNED = 0x50000
# The same Han character is drawn differently in each region.
_REGIONAL_FAMILIES = {
    "Jpan": r"\bJP\b|Hiragino (Sans|Kaku)(?! GB)|Yu Gothic|Meiryo|MS P?Gothic|IPA|Takao|^Source Han Sans$",
    "Kore": r"\bKR?\b|Apple SD Gothic|Malgun|Nanum",
    "Hans": r"\b(SC|CN|GB)\b|YaHei|DengXian|SimHei|SimSun|WenQuanYi",
    "Hant": r"\b(TC|TW)\b|JhengHei|MingLiU",
    "HK": r"\bHK\b",
}


@frozen(eq=False)
class FontFile:
    """One face in a file, known by its names until it is needed. Without `data` the file is mapped.

    `kin` is the name that all weights of a family share, where `family` may be "Yu Gothic Light".
    `ranges` tell of a listed font what it has, so that it need not be fetched to find out: each first code
    point, and the one after the last.
    """

    path: Path
    index: int
    family: str
    kin: str
    weight: float | None
    slanted: bool
    data: bytes | None = field(default=None, repr=False)
    ranges: Sequence[int] = field(default=(), repr=False)
    _faces: dict[int, Face] = field(default_factory=dict, repr=False)

    def distance(self, weight: int) -> tuple[bool, float]:
        """Least for an upright face of this weight."""
        return self.slanted, abs((self.weight or weight) - weight)

    def may_have(self, characters: Iterable[str]) -> bool:
        return not self.ranges or all(bisect(self.ranges, ord(each)) % 2 for each in characters)

    def open(self, weight: int) -> Face:
        weight = weight if self.weight is None else 0
        if weight not in self._faces:
            data = self.path.read_bytes() if self.ranges else self.data
            self._faces.setdefault(weight, Face(_blob(self.path, data), self.index, weight))
        return self._faces[weight]


def system_fonts() -> tuple[FontFile, ...]:
    """Looks again each time, since a user may install the font that a message asked for."""
    return _listed() or _fonts_among(installed_files(FONT_ENDINGS))


@cache
def _listed() -> tuple[FontFile, ...]:
    return tuple(FontFile(Path(font.pop("path")), **font) for font in listed_fonts() or ())


@lru_cache(maxsize=1)
def _fonts_among(paths: frozenset[str]) -> tuple[FontFile, ...]:
    return tuple(font for path in sorted(map(Path, paths)) for font in fonts_in(path))


def fonts_in(path: Path, data: bytes | None = None) -> Iterator[FontFile]:
    """The faces that can go into a PDF."""
    try:
        blob = _blob(path, data)
    except (hb.HarfBuzzError, OSError):
        return
    for index in range(min(hb.Face(blob).count, _MAX_FACES_IN_A_FILE)):
        face = hb.Face(blob, index)
        if why_unusable(face):
            continue
        family = face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or path.stem
        font = hb.Font(face)
        variable = any(axis.tag == "wght" for axis in face.axis_infos)
        weight = None if variable else font.get_style_value(hb.StyleTag.WEIGHT)
        if weight == REGULAR and face.reference_table("head").data[45:46] == b"\x01":
            weight = BOLD  # Some bold files, such as Noto Nastaliq Urdu's, say so only in their style.
        kin = face.get_name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY) or family
        yield FontFile(path, index, family, kin, weight, bool(font.get_style_value(hb.StyleTag.ITALIC)), data)


def why_unusable(face: hb.Face) -> Phrase | None:
    """The reason why it cannot go into a PDF, if there is one."""
    tables = set(face.table_tags)
    permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if tables & {"COLR", "CBDT", "sbix"}:
        return tr("This is a colour font, and only plain outlines can be printed.")
    if not tables & {"glyf", "CFF ", "CFF2"}:
        return tr("This font is damaged, or has no outlines.")
    if permissions & _EMBEDDING == _RESTRICTED:
        return tr("This font's licence does not let it be embedded in a PDF.")
    if permissions & _BITMAPS_ONLY:
        return tr("This font's licence does not let its outlines be embedded in a PDF.")
    if permissions & _NO_SUBSETTING:
        return tr("This font's licence does not let a PDF embed just the letters that it uses.")
    if hb.Font(face).get_nominal_glyph(_UNASSIGNED):
        return tr("This font has no letters, only a stand-in for every character.")
    return None


def best_first(fonts: Sequence[FontFile], language: Language, weight: int) -> list[FontFile]:
    """The language's own regional face, then upright sans-serif ones, then the nearest weight.

    Families come in one order for every weight, so that body and bold match. Those with both come first.
    """
    gaps: dict[tuple[str, int], float] = {}
    for font, wanted in product(fonts, (REGULAR, BOLD)):
        gaps[font.kin, wanted] = min(font.distance(wanted)[1], gaps.get((font.kin, wanted), math.inf))
    regions = [_REGIONAL_FAMILIES.get(key) for key in (language.region, language.script)]

    def distance(font: FontFile) -> tuple[object, ...]:
        return (
            [not re.search(pattern, font.family) for pattern in regions if pattern],
            bool(re.search(r"Serif|Mono|Mincho|Song|Ming|Unifont|\bUI\b|Condensed", font.family)),
            font.slanted,
            gaps[font.kin, REGULAR] + gaps[font.kin, BOLD],
            not font.family.startswith("Noto"),
            font.kin,
            font.distance(weight),
        )

    return sorted(fonts, key=distance)


def _blob(path: Path, data: bytes | None) -> hb.Blob:
    return hb.Blob.from_file_path(str(path)) if data is None else hb.Blob(data)
