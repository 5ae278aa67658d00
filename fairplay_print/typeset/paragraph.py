"""One paragraph: split into runs, measured once, and broken into lines at any width.

Lengths here are thousandths of an em, so they hold for every size.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby

from ..base.cache import lazy
from ..base.frozen import frozen
from ..base.platform.text import grapheme_ends
from ..i18n.language import language
from ..i18n.text import Span
from .bidi import embedding_levels, visual_order
from .breaks import has_phrases, hyphenation_points, line_breaks
from .emoji import is_sequence
from .faces import Face, Shaped, shape
from .fonts import Fonts, needs_glyph

ICON_WIDTH = 1250
# A line that would be emptier than this takes the first part of the next word, where hyphens are allowed.
_RAGGED = 0.6
_AS_SPACE = re.compile("[\t\u2028\u2029\x85\r]")


class MissingGlyphError(Exception):
    def __init__(self, character: str) -> None:
        self.character = character


@frozen(eq=False, slots=True)
class Run:
    """Characters in one face, script and direction, or one icon."""

    start: int
    end: int
    level: int
    ink: Face | str


@frozen(slots=True)
class Line:
    start: int
    end: int
    hyphen: bool
    width: int


class Paragraph:
    def __init__(self, spans: Sequence[Span], tag: str, role: str, fonts: Fonts) -> None:
        self.text = _AS_SPACE.sub(" ", "".join([span.text for span in spans]))
        self.tag = tag
        self.right_to_left = language(tag).right_to_left
        levels = embedding_levels(self.text, self.right_to_left)
        self.runs = _itemize(self.text, spans, levels, tag, role, fonts)
        advances = [0] * len(self.text)
        for run in self.runs:
            if isinstance(run.ink, str):
                advances[run.start] = ICON_WIDTH
            elif (shaped := self._shape(run.ink, run.level, self.text[run.start : run.end])).places:
                for cluster, advance in zip(shaped.places[0], shaped.advances, strict=True):
                    advances[run.start + cluster] += advance
            else:
                advances[run.start : run.end] = shaped.advances
        self._offsets = [0, *accumulate(advances)]
        self._whole = self._line(0, len(self.text))

    @lazy
    def _breaks(self) -> list[int]:
        return line_breaks(self.text, self.tag)

    @lazy
    def _phrase_breaks(self) -> list[int]:
        return line_breaks(self.text, self.tag, keep_phrases=True) if has_phrases(self.tag) else self._breaks

    def lines(self, width: float, hyphenate: bool = False, keep_phrases: bool = False) -> list[Line]:
        """As much as fits on each line. A word that cannot be broken makes its line too wide."""
        if self._whole.width <= width:
            return [self._whole]
        breaks = self._phrase_breaks if keep_phrases else self._breaks
        offsets, has_soft_hyphens = self._offsets, "\xad" in self.text
        lines: list[Line] = []
        start = index = 0
        while start < len(self.text):
            end, reach = start, offsets[start] + width
            # Most ends are plainly within reach, even with their spaces.
            while index < len(breaks) and (
                (not has_soft_hyphens and offsets[breaks[index]] < reach - 1)
                or self._line(start, breaks[index]).width <= width
            ):
                end = breaks[index]
                index += 1
            line = self._line(start, end) if end > start else None
            if hyphenate and index < len(breaks) and (line is None or line.width < _RAGGED * width):
                word_start = breaks[index - 1] if index else 0
                for point in hyphenation_points(self.text, word_start, breaks[index], self.tag):
                    if point > start and (split := self._line(start, point, hyphen=True)).width <= width:
                        line, end = split, point
            if line is None:
                line, end = self._line(start, breaks[index]), breaks[index]
                index += 1
            lines.append(line)
            start = end
        return lines

    def evened(self, lines: list[Line]) -> list[Line]:
        """The same number of lines, as equal as they can be: centred text looks best so."""
        while len(lines) > 1:
            width = max([line.width for line in lines]) - 1
            narrower = self.lines(width, keep_phrases=True)
            if len(narrower) > len(lines) or max([line.width for line in narrower]) > width:
                break
            lines = narrower
        return lines

    def pieces(self, line: Line) -> list[Shaped | str]:
        """A line's glyphs and icons from left to right, shaped anew since its ends have no neighbours."""
        runs = [run for run in self.runs if run.start < line.end and run.end > line.start]
        pieces: list[Shaped | str] = []
        for run in runs:
            text = self.text[max(run.start, line.start) : min(run.end, line.end)]
            hyphen = "-" if line.hyphen and run is runs[-1] else ""
            pieces.append(
                run.ink if isinstance(run.ink, str) else self._shape(run.ink, run.level, text + hyphen)
            )
        return visual_order(pieces, [run.level for run in runs]) if len(runs) > 1 else pieces

    def _shape(self, face: Face, level: int, text: str) -> Shaped:
        return shape(face, text, level % 2 == 1, self.tag)

    def _line(self, start: int, end: int, hyphen: bool = False) -> Line:
        """Without the spaces at its end."""
        hyphen = hyphen or (end < len(self.text) and self.text[end - 1] == "\xad")
        while end > start and self.text[end - 1] in " \u3000":
            end -= 1
        width = self._offsets[end] - self._offsets[start]
        if hyphen:
            ink = next(run.ink for run in self.runs if run.end >= end)
            width += 0 if isinstance(ink, str) else self._shape(ink, 0, "-").width
        return Line(start, end, hyphen, width)


def _itemize(
    text: str, spans: Sequence[Span], levels: list[int], tag: str, role: str, fonts: Fonts
) -> list[Run]:
    runs: list[Run] = []
    script, start = "", 0
    for span in spans:
        if span.icon:
            runs.append(Run(start, start + 1, levels[start], span.icon))
            start += 1
            continue
        span_role = "bold" if span.bold and role == "body" else role
        words = text[start : start + len(span.text)]
        own_levels, first = levels[start : start + len(words)], fonts.first_with_all(words, span_role, tag)
        whole = first if words.isascii() and not any(own_levels) else None
        if whole:
            clusters = [(words, whole)]
        elif first and (stretches := _stretches(words, own_levels)):
            clusters = [(part, first) for part in stretches]
        else:
            clusters = _faces(words, span_role, tag, fonts)
        for cluster, ink in clusters:
            end = start + len(cluster)
            own_script = "LATIN" if whole and len(cluster) > 1 else _script(cluster[0])
            same_script = not own_script or not script or own_script == script
            if runs and runs[-1].ink is ink and runs[-1].level == levels[start] and same_script:
                runs[-1] = Run(runs[-1].start, end, levels[start], ink)
                script = own_script or script
            else:
                runs.append(Run(start, end, levels[start], ink))
                script = own_script
            start = end
    return runs


def _stretches(text: str, levels: list[int]) -> list[str]:
    """Of one level each, for a text in one script; else none. It spares looking at each character.

    Signs before a first letter stand apart, as they may go with the run before.
    """
    if len({*map(_script, set(text))} - {""}) > 1 or is_sequence(text):
        return []
    parts: list[str] = []
    start = 0
    for _, alike in groupby(levels):
        end = start + len(list(alike))
        letter = next((at for at in range(start, end) if _script(text[at])), end)
        parts += filter(None, (text[start:letter], text[letter:end]))
        start = end
    return [] if any(unicodedata.category(part[0])[0] == "M" for part in parts) else parts


def _faces(text: str, role: str, tag: str, fonts: Fonts) -> list[tuple[str, Face]]:
    """Each character, with its marks, and its face."""
    found: list[tuple[str, Face]] = []
    start = 0
    for end in grapheme_ends(text):
        cluster, start = text[start:end], end
        if found and not any(map(needs_glyph, cluster)) and found[-1][1].has(" "):
            found.append((cluster, found[-1][1]))
        elif face := fonts.face_for(cluster, role, tag):
            found.append((cluster, face))
        elif is_sequence(cluster):
            raise MissingGlyphError(cluster)
        else:
            for character in cluster:
                if not (face := fonts.face_for(character, role, tag)):
                    raise MissingGlyphError(character)
                found.append((character, face))
    return found


@cache
def _script(character: str) -> str:
    """Enough to tell scripts apart; HarfBuzz finds out which is which. Punctuation and digits have none."""
    if unicodedata.category(character) not in ("Lu", "Ll", "Lt", "Lo"):
        return ""
    return unicodedata.name(character, "").partition(" ")[0]
