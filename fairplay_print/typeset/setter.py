"""Setting text in a box: as large as fits, and never clipped."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from ..base.cache import Cache, lazy
from ..base.frozen import frozen
from ..base.phrases import Phrase, tr, trn
from ..base.platform.jobs import give_way
from ..base.problem import Problem, Problems
from ..base.subjects import TextKey, quoted
from ..i18n.language import language
from ..i18n.text import Text
from .faces import Shaped
from .fonts import Fonts, missing_font
from .paragraph import ICON_WIDTH, Line, MissingGlyphError, Paragraph

POINT = 25.4 / 72
Align = Literal["start", "center", "end", "left", "right"]

_SIZE_STEP = 0.96
_ENDLESS = 1e6
_LATEST_TEXTS = 500
_LOST_AT_A_BREAK = 0.12
# Other scripts stack marks above and below their letters, or fill the whole em.
_COMPACT_SCRIPTS = {"Latn", "Cyrl", "Grek", "Hebr", "Geor", "Armn"}
_EXTRA_LEADING = 0.14
_BASELINE_BELOW_MIDDLE = 0.34
_ICON_SIZE = 1.17
# The share of a line's spare room, in text that runs from the left and from the right.
_SPARE_ON_THE_LEFT = {"left": (0, 0), "right": (1, 1), "center": (0.5, 0.5), "start": (0, 1), "end": (1, 0)}


@frozen()
class Style:
    """Sizes in points. Without `min_size` the text never shrinks.

    `full_size` is the size that was meant, where a caller has already made it smaller.
    """

    size: float
    font: str = "body"
    min_size: float | None = None
    leading: float = 1.28
    align: Align = "start"
    max_lines: int | None = None
    full_size: float | None = None


class PlacedRun(NamedTuple):
    shaped: Shaped
    x: float
    baseline: float


class PlacedIcon(NamedTuple):
    name: str
    x: float
    y: float
    size: float


class Room(NamedTuple):
    """How a text sits in its box: its `size` as a share of that intended, and how much more fits so."""

    size: float
    spare_characters: int


@frozen()
class TextBlock:
    """Set text, in millimetres from its box's top left. `em` is the size, and `width` the longest line."""

    runs: tuple[PlacedRun, ...]
    icons: tuple[PlacedIcon, ...]
    em: float
    width: float
    height: float
    room: Room | None = None

    @lazy
    def ink(self) -> tuple[float, float]:
        """The top and the bottom of its letters. Plain Latin ones keep to their line unmeasured."""
        measured = [run for run in self.runs if not run.shaped.text.isascii()]
        ys = [run.baseline - y * self.em / 1000 for run in measured for _, y in run.shaped.ink]
        return (min(ys), max(ys)) if ys else (self.height / 2, self.height / 2)


@frozen(eq=False, slots=True)
class _Attempt:
    em: float
    lines: list[tuple[Paragraph, Line]]
    too_wide: float
    lines_too_many: int

    @property
    def fits(self) -> bool:
        return self.too_wide <= 0.01 and self.lines_too_many <= 0


class Setter:
    """What cannot be set goes to `problems`, and to `misfits` under its key; setting goes on."""

    def __init__(self, fonts: Fonts, problems: Problems, cache: Cache) -> None:
        self.cache = cache
        self.fonts = fonts
        self.problems = problems
        self.misfits: dict[str, Problem] = {}
        self._latest: dict[object, list[Paragraph]] = {}

    def set(self, text: Text, style: Style, width: float, height: float | None = None) -> TextBlock:
        key = (text, style, width, height)
        block: TextBlock | None = self.cache.find("texts", key, self.fonts.signature)
        if block is None:
            give_way()
            reports = self.problems.reports
            block = self._set(text, style, width, height)
            if self.problems.reports == reports:
                self.cache.put("texts", key, self.fonts.signature, block)
        return block

    def _set(self, text: Text, style: Style, width: float, height: float | None) -> TextBlock:
        try:
            paragraphs = self._paragraphs(text, style.font)
        except MissingGlyphError as missing:
            self._report(text, missing_font(missing.character, subject_of(text), text.place))
            paragraphs = []
        if language(text.language).script not in _COMPACT_SCRIPTS:
            style = replace(style, leading=style.leading + _EXTRA_LEADING)
        if (spacing := self.fonts.line_spacing(text.language)) != 1:
            style = replace(style, leading=style.leading * spacing)
        attempt = _fit(paragraphs, style, width, height)
        if not attempt.fits:
            self._report(text, _misfit(text, attempt))
        block = _place(attempt, style, width, height)
        # Tails and stacked marks can reach far out of their line; shrink for those too, as far as allowed.
        while height and attempt.fits and block.ink[1] - block.ink[0] > height:
            size = max(attempt.em / POINT * _SIZE_STEP, style.min_size or style.size)
            if size * POINT >= attempt.em:
                break
            attempt = _fit(paragraphs, replace(style, size=size), width, height)
            block = _place(attempt, style, width, height)
        return block

    def measure(self, text: Text, size: float, font: str = "body") -> float:
        """Its width on one line, in millimetres."""
        return self.set(text, Style(size, font, align="left"), _ENDLESS).width

    def trial(self, text: Text, style: Style, width: float, height: float | None = None) -> TextBlock:
        """How it would be set. Nothing is reported."""
        return Setter(self.fonts, Problems(), self.cache).set(text, style, width, height)

    def widest_word(self, text: Text, style: Style) -> float:
        """The least width at which no word is split, in millimetres. Nothing is reported."""
        try:
            paragraphs = self._paragraphs(text, style.font)
        except MissingGlyphError:
            return 0
        widths = (line.width for paragraph in paragraphs for line in paragraph.lines(0, keep_phrases=True))
        return max(widths, default=0) * style.size * POINT / 1000

    def _paragraphs(self, text: Text, role: str) -> list[Paragraph]:
        """A text is often set at several widths: the latest are kept."""
        if len(self._latest) > _LATEST_TEXTS:
            self._latest.clear()
        if (key := (text.spans, text.language, role)) not in self._latest:
            self._latest[key] = [Paragraph(spans, text.language, role, self.fonts) for spans in text.lines()]
        return self._latest[key]

    def _report(self, text: Text, problem: Problem) -> None:
        """A message is reported for the first place where it does not fit."""
        if text.key not in self.misfits or not text.key:
            self.misfits[text.key] = problem
        self.problems.add(self.misfits[text.key])


def _fit(paragraphs: list[Paragraph], style: Style, width: float, height: float | None) -> _Attempt:
    """Text in a box shrinks before it is hyphenated; running text is hyphenated before it shrinks.

    Either way, a Japanese phrase or a Korean word is split only if nothing else fits.
    """
    centred = style.align == "center"
    boxed = height is not None or style.max_lines is not None or centred
    for hyphenate, phrases in ((not boxed, True), (True, False)):
        for size in _sizes(style):
            em = size * POINT
            room = width / em * 1000
            broken = {p: p.lines(room, hyphenate, phrases) for p in paragraphs}
            lines = [(p, line) for p in paragraphs for line in broken[p]]
            most = style.max_lines or len(lines)
            if height is not None:
                # The first line needs the room of its letters only, not of the space between lines.
                most = min(most, int((height + 0.01 - em) // (em * style.leading)) + 1)
            widest = max([line.width for _, line in lines], default=0)
            attempt = _Attempt(em, lines, widest * em / 1000 - width, len(lines) - most)
            if attempt.fits and phrases and centred and len(lines) > len(paragraphs):
                evened = [(p, line) for p in paragraphs for line in p.evened(broken[p])]
                return replace(attempt, lines=evened)
            if attempt.fits:
                return attempt
    return attempt


def _sizes(style: Style) -> Iterator[float]:
    yield (size := style.size)
    while style.min_size and size > style.min_size:
        yield (size := max(size * _SIZE_STEP, style.min_size))


def _room(attempt: _Attempt, style: Style, width: float, height: float | None) -> Room | None:
    """None for running text, which takes the room that it needs."""
    used = sum([line.width for _, line in attempt.lines]) / 1000
    if not used or (height is None and not style.max_lines):
        return None
    em = attempt.em
    lines = min(style.max_lines or _ENDLESS, ((height or _ENDLESS) + 0.01 - em) // (em * style.leading) + 1)
    capacity = width / em * (lines - (lines - 1) * _LOST_AT_A_BREAK)
    characters = sum([line.end - line.start for _, line in attempt.lines])
    spare = int(characters * (capacity / used - 1))
    return Room(
        attempt.em / POINT / (style.full_size or style.size),
        max(spare, 0) if attempt.fits else min(spare, -1),
    )


def _place(attempt: _Attempt, style: Style, width: float, height: float | None) -> TextBlock:
    em = attempt.em
    pitch = em * style.leading
    runs: list[PlacedRun] = []
    icons: list[PlacedIcon] = []
    longest = 0.0
    for row, (paragraph, line) in enumerate(attempt.lines):
        pieces = paragraph.pieces(line)
        widths = [(ICON_WIDTH if isinstance(piece, str) else piece.width) * em / 1000 for piece in pieces]
        longest = max(longest, length := sum(widths))
        x = (width - length) * _SPARE_ON_THE_LEFT[style.align][paragraph.right_to_left]
        middle = (row + 0.5) * pitch
        for piece, advance in zip(pieces, widths, strict=True):
            if isinstance(piece, str):
                size = _ICON_SIZE * em
                icons.append(PlacedIcon(piece, x + (advance - size) / 2, middle - size / 2, size))
            elif piece.ids:
                runs.append(PlacedRun(piece, x, middle + _BASELINE_BELOW_MIDDLE * em))
            x += advance
    room = _room(attempt, style, width, height)
    return TextBlock(tuple(runs), tuple(icons), em, longest, len(attempt.lines) * pitch, room)


def subject_of(text: Text) -> TextKey | Phrase:
    return TextKey(text.key) if text.key else quoted(str(text)[:60])


def _misfit(text: Text, attempt: _Attempt) -> Problem:
    if attempt.lines_too_many > 0:
        spare = sum(line.end - line.start for _, line in attempt.lines[-attempt.lines_too_many :])
        cause = trn(
            "{text} does not fit: even at {size:.3g} pt, it is {count} line too long.",
            "{text} does not fit: even at {size:.3g} pt, it is {count} lines too long.",
            attempt.lines_too_many,
        )
        remedy = trn(
            "Shorten it by about {count} character.", "Shorten it by about {count} characters.", spare
        )
    else:
        paragraph, line = max(attempt.lines, key=lambda pair: pair[1].width)
        cause = tr(
            "{text} does not fit: even at {size:.3g} pt, '{word}' is {excess:.1f} mm too wide.",
            word=paragraph.text[line.start : line.end][:60],
            excess=attempt.too_wide,
        )
        remedy = tr("Use a shorter word, or put a hyphen or a space in it.")
    return text.place.error(cause.filled(text=subject_of(text), size=attempt.em / POINT), remedy)
