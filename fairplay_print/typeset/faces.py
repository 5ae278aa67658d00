"""One font face, and the shaping of text with it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import compress, count, repeat
from typing import NamedTuple

import uharfbuzz as hb

from ..base.cache import lazy
from ..base.frozen import frozen

REGULAR, BOLD = 400, 700
# These steer the setter, and mean nothing to someone who copies the text.
_NOT_COPIED = dict.fromkeys(map(ord, "\u2066\u2067\u2068\u2069\u200e\u200f\u061c\xad\u200b\u2060\ufeff"))


class Face:
    """`weight` picks an instance of a variable font; other fonts have the weight that they have."""

    def __init__(self, blob: hb.Blob, index: int = 0, weight: int = REGULAR) -> None:
        self.source = hb.Face(blob, index)
        self.font = hb.Font(self.source)
        self.font.scale = (1000, 1000)
        self.variations: dict[str, float] = {
            axis.tag: min(max(weight, axis.min_value), axis.max_value)
            for axis in self.source.axis_infos
            if axis.tag == "wght"
        }
        if self.variations:
            self.font.set_variations(self.variations)
        self.extents = cache(lambda glyph: self.font.get_glyph_extents(glyph) or (0, 0, 0, 0))
        name = self.source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.name: str = "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-")) + "".join(
            f"-{value:.0f}" for value in self.variations.values()
        )

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def advance(self, glyph: int) -> int:
        return int(self.font.get_glyph_h_advance(glyph))

    def steps(self, glyph: int, quadratic: bool = False) -> list[tuple[str, tuple[float, ...]]]:
        """Its outline: the operator and the numbers of each step, with y running up.

        PDF has no `quadratic` curves, but they take less room.
        """
        steps: list[tuple[str, tuple[float, ...]]] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda x, y, _: steps.append(("m", (x, y))))
        pen.set_line_to_func(lambda x, y, _: steps.append(("l", (x, y))))
        pen.set_cubic_to_func(lambda *numbers: steps.append(("c", numbers[:-1])))
        if quadratic:
            pen.set_quadratic_to_func(lambda *numbers: steps.append(("q", numbers[:-1])))
        pen.set_close_path_func(lambda _: steps.append(("h", ())))
        self.font.draw_glyph(glyph, pen, steps)
        return steps

    @lazy
    def is_cff(self) -> bool:
        return "glyf" not in self.source.table_tags


class Glyph(NamedTuple):
    """In thousandths of an em. `cluster` is the index of the first character that the glyph stands for."""

    id: int
    cluster: int
    advance: int
    dx: int
    dy: int


@frozen(eq=False)
class Shaped:
    """Text in one face, script and direction. Glyphs run from left to right.

    They are kept in columns, as a large deck has 200,000. `places` holds their clusters, dx and dy,
    unless each stands for its own character, just where the pen is.
    """

    face: Face
    text: str
    right_to_left: bool
    ids: list[int]
    advances: list[int]
    width: int
    places: tuple[list[int], list[int], list[int]] | None = None

    @property
    def glyphs(self) -> list[Glyph]:
        return list(map(Glyph._make, self.rows()))

    def rows(self) -> Iterator[tuple[int, int, int, int, int]]:
        """Its glyphs as plain tuples."""
        starts, dxs, dys = self.places or (count(), repeat(0), repeat(0))
        return zip(self.ids, starts, self.advances, dxs, dys, strict=False)

    @lazy
    def ink(self) -> list[tuple[int, int]]:
        """Two opposite corners of each glyph's ink, with y running up from the baseline."""
        corners, pen = [], 0
        for glyph, _, advance, dx, dy in self.rows():
            left, top, width, height = self.face.extents(glyph)
            if width:
                x, y = pen + dx + left, dy + top
                corners += [(x, y), (x + width, y + height)]
            pen += advance
        return corners

    def clusters(self) -> list[tuple[str, list[Glyph]]]:
        """Each group of glyphs, from left to right, with the characters that it shows."""
        groups: dict[int, list[Glyph]] = {}
        for glyph in self.glyphs:
            groups.setdefault(glyph.cluster, []).append(glyph)
        starts = sorted(groups)
        ends = dict(zip(starts, [*starts[1:], len(self.text)], strict=False))
        return [
            (self.text[start : ends[start]].translate(_NOT_COPIED), group) for start, group in groups.items()
        ]

    def outline(self) -> str:
        """The glyphs as postfix path steps, with y running up from the baseline."""
        words, pen = [], 0
        for glyph, _, advance, dx, dy in self.rows():
            for operator, numbers in self.face.steps(glyph):
                words += [f"{n + (dy if at % 2 else pen + dx):.1f}" for at, n in enumerate(numbers)]
                words.append(operator)
            pen += advance
        return " ".join(words)


@lru_cache(maxsize=2048)
def shape(face: Face, text: str, right_to_left: bool, language: str) -> Shaped:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(text.encode()) if text.isascii() else list(map(ord, text)))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = language
    if not text.isascii():
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # Some readers copy a Latin ligature as one strange character.
    hb.shape(face.font, buffer, {"liga": False} if text.isascii() else {})
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    if not all(ids := [info.codepoint for info in infos]):
        infos, positions, ids = (list(compress(each, ids)) for each in (infos, positions, ids))
    starts, advances = [info.cluster for info in infos], [each.x_advance for each in positions]
    if starts == list(range(len(text))) and not [1 for each in positions if each.x_offset or each.y_offset]:
        return Shaped(face, text, right_to_left, ids, advances, sum(advances))
    offsets = [each.x_offset for each in positions], [each.y_offset for each in positions]
    return Shaped(face, text, right_to_left, ids, advances, sum(advances), (starts, *offsets))
