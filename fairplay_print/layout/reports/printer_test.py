"""The printer's test sheet: its front, and what must lie behind it."""

from dataclasses import replace

from ...base.frozen import frozen
from ...base.phrases import tr
from ...graphics.arranging import panel, row, stack
from ...graphics.geometry import Rect, polygon, polyline, rectangle
from ...graphics.picture import Item, Picture, Shape
from ...i18n.language import ENGLISH
from ...i18n.text import Text, command_line, literal
from ...project.sizes import MM_PER_INCH
from ...typeset.setter import Style
from ..context import DrawContext
from ..pages.style import PageStyle
from .vernier import FAINT, Direction, ScaleLine, draw_legend, draw_scale

# The sheet is designed at this size, which A5 can print, and is enlarged to suit the paper.
LEAST_SIZE = (133.0, 195.0)
_MOST_ENLARGED = 1.6
_HEADER, _CAPTION, _GAP = 19.0, 8.0, 3.0
_TEXT_SIZES = (8.5, 8.0, 7.5, 7.0, 6.5, 6.0)
_ARROW = (5.5, 9.0)
_EXAMPLE = "1.5,-2"


@frozen()
class Calibration:
    """The boxes are places on the front. The back's `arrow` shows in `window`, and its `note` in `header`."""

    front: Picture
    lines: tuple[ScaleLine, ...]
    arrow: Picture
    window: Rect
    note: Picture
    header: Rect


def draw_calibration(
    context: DrawContext,
    page: Rect,
    printable: Rect,
    offset: tuple[float, float],
    flags: str | None,
    inches: bool,
    twice: bool,
) -> Calibration:
    """`offset` is the correction in force.

    `flags` are the other options that a build for this printer needs; with None it shows no command.
    With `inches` the bar shows both units. With `twice` the back is printed from a second file.
    """
    k = min(printable.width / LEAST_SIZE[0], printable.height / LEAST_SIZE[1], _MOST_ENLARGED)
    return _Sheet(context, page, k, flags, inches, twice).draw(offset)


class _Sheet:
    """Lengths are given as on the smallest paper, and multiplied by `k`."""

    def __init__(
        self, context: DrawContext, page: Rect, k: float, flags: str | None, inches: bool, twice: bool
    ) -> None:
        self.context, self.page, self.k, self.flags, self.inches = context, page, k, flags, inches
        self.first_step = "print_twice" if twice else "print"
        self.colours = context.theme.colours
        self.style = PageStyle(context, page.width, page.height)
        width, height = (side * k for side in LEAST_SIZE)
        self.area = Rect((page.width - width) / 2, (page.height - height) / 2, width, height)
        self.items: list[Item] = []
        self.lines: list[ScaleLine] = []

    def draw(self, offset: tuple[float, float]) -> Calibration:
        area, k, context = self.area, self.k, self.context
        header = area._replace(height=_HEADER * k)
        self._header(header, any(offset))
        across = Rect(area.x, header.bottom + 1.5 * k, area.width, 51 * k)
        lower = Rect(area.x, across.bottom + _GAP * k, area.width, area.bottom - across.bottom - _GAP * k)
        self._scale(across, "X", "calibration.across", offset[0])
        self._scale(self._part(lower, 76.5 * k, 56.5 * k), "Y", "calibration.down", offset[1])
        column = self._part(lower, 0, 72 * k)
        flip = Rect(column.x, column.bottom - 15 * k, column.width, 15 * k)
        ruler = flip._replace(y=flip.y - 17.5 * k, height=16.5 * k)
        self._steps(column._replace(height=ruler.y - column.y - 2 * k))
        self._ruler(ruler)
        window = self._flip_check(flip)
        words = context.text_in(
            Rect(0, 0, 90 * k, 9 * k),
            context.say("calibration.back"),
            Style(9 * k, "body", 6, align="center"),
            FAINT,
        )
        return Calibration(
            Picture(self.page.width, self.page.height, tuple(self.items)),
            tuple(self.lines),
            self._arrow(),
            window,
            Picture(90 * k, 9 * k, (words,)),
            header._replace(height=9 * k),
        )

    def _part(self, rect: Rect, start: float, width: float) -> Rect:
        """A strip of `rect`, measured from the side where reading starts."""
        x = rect.right - start - width if self.context.right_to_left else rect.x + start
        return rect._replace(x=x, width=width)

    def _write(
        self, rect: Rect, text: Text, size: float, font: str = "body", colour: str | None = None
    ) -> None:
        style = Style(size * self.k, font, 5.5, 1.18, "right" if self.context.right_to_left else "left")
        self.items.append(self.context.text_in(rect, text, style, colour))

    def _header(self, rect: Rect, corrected: bool) -> None:
        context, k = self.context, self.k
        title = context.say("parts.calibration")
        width = min(context.setter.measure(title, 22 * k, "title") + 1, 85 * k)
        top = rect._replace(height=10.5 * k)
        self._write(self._part(top, 0, width), title, 22, "title", self.colours["red"])
        ribbon = self._part(top, width + 3 * k, rect.width - width - 29 * k)
        chequers = context.templates.draw("chequers.yaml", ribbon.width, 2.2 * k, colour=context.theme.ink)
        self.items.append(context.finished(chequers).at(ribbon.x, top.y + 4.8 * k))
        car = context.templates.draw("car_side.yaml", 26, 12, **context.car(context.seated(0)))
        self.items.append(context.finished(car).fitted(self._part(top, rect.width - 24 * k, 24 * k)))
        below = Rect(rect.x, top.bottom, rect.width, rect.height - top.height)
        if corrected:
            self._write(below, context.say("calibration.corrected"), 8, "bold")
        else:
            self._write(below, context.say("calibration.intro"), 8)

    def _scale(self, rect: Rect, direction: Direction, key: str, middle: float) -> None:
        context, k, blue = self.context, self.k, self.colours["blue"]
        caption = Rect(rect.x, rect.y + 1.2 * k, rect.width, (_CAPTION - 2) * k)
        answer = self._part(caption, rect.width - 17 * k, 15 * k)._replace(height=5 * k)
        self.items += [
            Shape(rectangle(rect, 2 * k), stroke=blue, width=0.35),
            # For the reading to be written in.
            Shape(rectangle(answer.shifted(0, 0.4 * k), k), stroke=FAINT, dash=(0.8, 0.8)),
        ]
        self._write(self._part(caption, 2.5 * k, 5 * k), literal(direction, ENGLISH), 16, "title", blue)
        self._write(self._part(caption, 8 * k, rect.width - 26 * k), context.say(key), 9.5, "heading", blue)
        scale, lines = draw_scale(context, direction, middle, k)
        x = rect.x + (rect.width - scale.width) / 2
        y = rect.y + (rect.height + (_CAPTION - 1.5) * k - scale.height) / 2
        self.items.append(scale.at(x, y))
        self.lines += [line._replace(rect=line.rect.shifted(x, y)) for line in lines]

    def _steps(self, rect: Rect) -> None:
        """As large as they fit, and spread over the box."""
        for size in _TEXT_SIZES:
            steps = self._instructions(rect.width, size * self.k)
            spare = rect.height - sum(step.height for step in steps)
            if spare >= self.k * len(steps):
                break
        if spare < 0:
            self.context.problems.add(
                self.context.say(f"calibration.{self.first_step}").place.error(
                    tr("The steps on the printer's test sheet do not fit."),
                    tr("Shorten them, under Words.").in_terminal(
                        "Shorten calibration.{first}, light, read, use or keep.", first=self.first_step
                    ),
                )
            )
        self.items.append(stack(steps, min(spare / len(steps), 5 * self.k)).at(rect.x, rect.y + 0.5 * self.k))

    def _instructions(self, width: float, size: float) -> list[Picture]:
        context, k = self.context, self.k
        marker, gap = 4.4 * k, 1.8 * k
        inner = width - marker - gap

        def words(key: str) -> Picture:
            return context.text(context.say(f"calibration.{key}"), Style(size, leading=1.2), inner)

        def typed(line: str, font: str = "bold") -> Picture:
            return context.text(
                command_line(line), Style(size * 0.95, font, 5, 1.2, "left", 3), inner - 2.4 * k
            )

        def code(*lines: Picture) -> Picture:
            return context.finished(panel(stack(lines), 1.2 * k, self.colours["paper"]))

        steps = [[words(self.first_step)], [words("light")], [words("read"), draw_legend(context, inner, k)]]
        if self.flags is not None:
            command = code(typed(f"fairplay-print build {self.flags}--back-offset {_EXAMPLE}"))
            setting = code(typed("content/printer.yaml", "body"), typed(f"back_offset: {_EXAMPLE}"))
            steps.append([words("use"), command, words("keep"), setting])
        pictures = []
        for number, parts in enumerate(steps, 1):
            disc = context.finished(self.style.numbered(number, marker))
            hung = replace(disc, items=(disc.at(0, -0.5 * k),))
            pictures.append(row([hung, stack(parts, 1.2 * k)], gap, context.right_to_left))
        return pictures

    def _ruler(self, rect: Rect) -> None:
        k, ink = self.k, self.context.theme.ink
        length = 100 if rect.width >= 100 + 2 * self.inches else 50
        bar = self._part(rect, 0, length + 2 * self.inches)._replace(
            y=rect.y + 2.6 * k, width=length, height=1.2 * k
        )
        ticks = [
            polyline(
                [(bar.x + mm, bar.y), (bar.x + mm, bar.y - k * (1 if mm % 5 else 1.6 if mm % 10 else 2.4))]
            )
            for mm in range(length + 1)
        ]
        blocks = [rectangle(bar._replace(x=bar.x + mm, width=10)) for mm in range(0, length, 20)]
        self.items += [
            Shape(" ".join(blocks), ink),
            Shape(" ".join([rectangle(bar), *ticks]), stroke=ink, width=0.15),
        ]
        foot = self._inch_scale(bar) if self.inches else bar.bottom
        below = Rect(rect.x, foot + 0.6 * k, rect.width, rect.bottom - foot - 2 * k)
        self._write(below, self.context.say("calibration.scale", length=length), 7.5)

    def _inch_scale(self, bar: Rect) -> float:
        """It hangs from the bar, and runs on to a whole inch. Returns its foot."""
        k, inches = self.k, round(bar.width / MM_PER_INCH)
        ticks = [polyline([(bar.x, bar.bottom), (bar.x + inches * MM_PER_INCH, bar.bottom)])]
        for eighth in range(8 * inches + 1):
            x, length = bar.x + eighth * MM_PER_INCH / 8, 0.8 if eighth % 4 else 1.4 if eighth % 8 else 3
            ticks.append(polyline([(x, bar.bottom), (x, bar.bottom + length * k)]))
            if eighth and eighth % 8 == 0:
                label, rect = literal(f"{eighth // 8} in", ENGLISH), Rect(x - 9.6, bar.bottom + k, 9, 2.4 * k)
                self.items.append(self.context.text_in(rect, label, Style(5.5 * k, "body", 5, 1, "right")))
        self.items.append(Shape(" ".join(ticks), stroke=self.context.theme.ink, width=0.15))
        return bar.bottom + 3 * k

    def _flip_check(self, rect: Rect) -> Rect:
        """Returns the empty window beside the front's arrow."""
        k = self.k
        frame = self._part(rect, 0, 17 * k)._replace(y=rect.y + 1.5 * k, height=rect.height - 1.5 * k)
        own, window = self._part(frame, k, 7.5 * k), self._part(frame, 8.5 * k, 7.5 * k)
        self.items += [
            Shape(rectangle(frame, 2 * k), stroke=self.colours["blue"], width=0.35),
            self._arrow().turned_into(own, 0),
        ]
        self._write(
            self._part(rect, 19.5 * k, rect.width - 19.5 * k), self.context.say("calibration.flip"), 7.5
        )
        return window

    def _arrow(self) -> Picture:
        width, height = (side * self.k for side in _ARROW)
        half = [(0.5, 0), (1, 0.42), (0.66, 0.42), (0.66, 1)]
        points = [*half, *((1 - x, y) for x, y in reversed(half[1:]))]
        outline = polygon((x * width, y * height) for x, y in points)
        return Picture(width, height, (Shape(outline, self.context.theme.ink),))
