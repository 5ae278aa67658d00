"""The house style of the rulebook, the slip and the reports: headings, text and page furniture."""

from collections.abc import Sequence
from dataclasses import replace

from ...base.frozen import frozen
from ...graphics.arranging import centred, panel, row, scaled, spacer
from ...graphics.colours import mixed
from ...graphics.geometry import Rect, circle, polygon
from ...graphics.picture import Item, Picture, Shape
from ...i18n.text import Text
from ...project.model import own_art
from ...typeset.setter import POINT, Align, Style
from ..context import LARGE_SIZE, DrawContext
from ..pieces.looks import scene_of
from .flow import GUTTER, Block, Flowed, Frame, flow
from .passages import Passage

LEAST_SIZE = 9.0
FRIEZE = "art/frieze"
_TWO_COLUMNS_FROM = 165
_FOOTER = 7.0
_MARKER = 7.0
_ANY_LINES = 10_000


@frozen()
class Book:
    """`titles` gives each page the headings that start on it."""

    pages: tuple[Picture, ...]
    titles: tuple[tuple[str, ...], ...]


def _saying(block: Block, passage: Passage) -> Block:
    return replace(block, place=passage.texts[0].place, passages=(passage,))


def _margin(width: float) -> float:
    return 13.0 if width >= _TWO_COLUMNS_FROM + 26 else 9.5


def clear_edge(width: float) -> float:
    """How much stays white round a page this wide. The footer hangs into the margin."""
    return _margin(width) - 3


class PageStyle:
    """A `large` one is for large print, and a `dense` one fits all that it can on a page."""

    def __init__(
        self, context: DrawContext, width: float, height: float, large: bool = False, dense: bool = False
    ) -> None:
        self.context, self.is_large, self.is_dense = context, large, dense
        # What goes with the text grows by `scale`.
        self.least, self.scale = (LARGE_SIZE, 1.7) if large else (LEAST_SIZE, 1.0)
        tight = 1.02 if context.catalog.language.is_ideographic else 1.14  # The setter adds to it there.
        self._leading = tight if dense and not large else 1.28
        self.page = Rect(0, 0, width, height)
        self.margin = _margin(width)
        inner = self.page.grown(-self.margin)
        columns = 2 if inner.width >= _TWO_COLUMNS_FROM and not large else 1
        self.frame = Frame(
            inner.width, inner.height - _FOOTER * self.scale + 3, columns, context.right_to_left
        )
        size = LEAST_SIZE if dense or context.catalog.language.is_ideographic else 9.8
        self.size = self.least if columns == 1 else min(size * max(width / 216, 1), 13)
        self.colours = context.theme.colours
        self.faint = mixed(self.colours["slate"], self.colours["paper"], 0.55)

    @property
    def width(self) -> float:
        return self.frame.width

    @property
    def column(self) -> float:
        return self.frame.column_width

    def text(self, text: Text, width: float, align: Align = "start", small: bool = False) -> Picture:
        size = max(self.least, self.size - 0.8) if small else self.size
        leading = 1.2 if small and not self.is_large else self._leading
        # With a limit on its lines, a word is split only where it must be.
        style = Style(size, leading=leading, align=align, max_lines=_ANY_LINES if self.is_large else None)
        return self.context.text(text, style, width)

    def label(self, text: Text, width: float, colour: str | None = None, align: Align = "start") -> Picture:
        style = Style(self.size * 1.25, "bold" if self.is_large else "title", self.least, 1.15, align)
        return self.context.text(text, style, width, colour or self.colours["blue"])

    def row(
        self, pictures: Sequence[Picture], gap: float, width: float | None = None, valign: float = 0
    ) -> Picture:
        return row(pictures, gap, self.frame.mirrored, width, valign)

    def heading(self, text: Text) -> Block:
        """The words, then a chequered ribbon to the end of the line."""
        style = Style(self.size * 1.95, "title", max(12, self.least), 1.15)
        used = self.context.setter.set(text, style, self.width).width + 3
        words = self.context.text(
            text, replace(style, align="center"), min(used, self.width), self.colours["red"]
        )
        parts = [words]
        if (rest := self.width - used - 2) > 8:
            parts.append(
                self.context.templates.draw("chequers.yaml", rest, 2.6, colour=self.context.theme.ink)
            )
        picture = self.row(parts, 2, self.width, 0.55)
        shifted = Picture(self.width, picture.height, (picture.at(1.5 if self.frame.mirrored else -1.5, 0),))
        return _saying(
            Block(shifted, True, 4.5, keep_with_next=True, title=str(text)), Passage("heading", [text])
        )

    def subheading(self, text: Text) -> Block:
        block = Block(self.label(text, self.column), space_above=3, keep_with_next=True)
        return _saying(block, Passage("subheading", [text]))

    def paragraph(self, text: Text, wide: bool = False) -> Block:
        picture = self.text(text, self.width if wide else self.column)
        return _saying(Block(picture, wide, keep_with_next=wide), Passage("paragraph", [text]))

    def callout(self, text: Text, icon: str) -> Block:
        parts = [scaled(self.context.icon(icon), 11), self.text(text, self.column - 19)]
        block = Block(panel(self.row(parts, 3, valign=0.5), 2.5, self.colours["paper"]))
        return _saying(block, Passage("callout", [text], icon=icon))

    def step(self, number: int, text: Text) -> Block:
        return _saying(
            Block(self._marked(self.numbered(number), text, 0)), Passage("step", [text], number=number)
        )

    def bullet(self, text: Text, icon: str = "", indented: bool = False) -> Block:
        if icon:
            marker = scaled(self.context.icon(icon), 5.2 * self.scale)
        else:
            diamond = Shape(polygon([(1, 0), (2, 1), (1, 2), (0, 1)]), self.colours["red"])
            marker = Picture(2, 2, (diamond,))
        picture = self._marked(marker, text, (_MARKER if icon else 2) if indented else 0)
        block = Block(picture, keep_with_previous=indented, space_above=1.3 if not icon or indented else 1.8)
        return _saying(block, Passage("option" if indented else "bullet", [text], icon=icon))

    def numbered(self, number: int, size: float = 5.2) -> Picture:
        size *= self.scale
        style = Style(size * 2.2, "heading", 6, align="center")
        digits = self.context.text_in(
            Rect(0, 0, size, size), self.context.catalog.number(number), style, self.colours["paper"]
        )
        return Picture(
            size, size, (Shape(circle(size / 2, size / 2, size / 2), self.colours["blue"]), digits)
        )

    def grid(self, cells: Sequence[Picture], space: float) -> list[Block]:
        """Column-wide cells, in rows."""
        count = self.frame.columns
        rows = [cells[start : start + count] for start in range(0, len(cells), count)]
        return [Block(self.row(cells, GUTTER, self.width), True, space) for cells in rows]

    def panels(self, cells: Sequence[Picture], padding: float) -> list[Block]:
        """As `grid`, each on a panel as high as the highest of its row."""
        panels, across = [], self.frame.columns
        for index, cell in enumerate(cells):
            tallest = max(each.height for each in cells[index - index % across :][:across])
            panels.append(panel(cell, padding, self.colours["paper"], tallest + 2 * padding))
        return self.grid(panels, 2.5)

    def book(self, blocks: Sequence[Block], footer: Text, multiple_of: int = 1) -> Book:
        flowed: list[Flowed] = []
        blocks = [replace(block, space_above=block.space_above * self.scale) for block in blocks]
        with self.context.problems.gather():
            flowed = flow(blocks, self.frame, multiple_of)
        flowed = flowed or [Flowed(spacer(self.width), ())]
        flowed += [Flowed(self._plate(index), ()) for index in range(-len(flowed) % multiple_of)]
        pages = (self._page(page.picture, number, footer) for number, page in enumerate(flowed, 1))
        return Book(tuple(map(self.context.finished, pages)), tuple(page.titles for page in flowed))

    def _plate(self, index: int) -> Picture:
        """A card's scene, for a page that is there only to fill its sheet."""
        art, cards = self.context.art, self.context.game.cards
        scenes = list(dict.fromkeys(own_art(card) or scene_of(art, card) for card in cards))
        scene = spacer(1, 1)
        with self.context.problems.gather():
            scene = art.picture(scenes[index % len(scenes)], tint=self.context.theme.ink)
        rect = Rect(0, self.frame.height * 0.08, self.width, self.frame.height * 0.62)
        return Picture(rect.width, rect.bottom, (scene.fitted(rect, "cover", 3),))

    def _marked(self, marker: Picture, text: Text, indent: float) -> Picture:
        """The marker is centred on the first line."""
        words = self.text(text, self.column - indent - marker.width - 1.8)
        drop = (self.size * POINT * 1.3 - marker.height) / 2
        hung = Picture(marker.width, 0, (marker.at(0, drop),))
        picture = self.row([spacer(indent), self.row([hung, words], 1.8)], 0)
        return replace(picture, height=max(words.height, marker.height + drop))

    def _page(self, content: Picture, number: int, footer: Text) -> Picture:
        items: list[Item] = [content.at(self.margin, self.margin)]
        frieze = self.context.art.picture(self.context.illustration(FRIEZE))
        room = self.frame.height - content.height - 4
        width = min(self.width, room * frieze.width / frieze.height)
        if self.context.theme.has_frieze and width > self.width * 0.6:
            picture = centred(scaled(frieze, width), self.width)
            items.append(picture.at(self.margin, self.margin + self.frame.height - picture.height))
        note = self.context.text(
            footer,
            Style(self.least, align="right" if self.frame.mirrored else "left"),
            self.width - 8 * self.scale,
            self.colours["slate"],
        )
        line = self.row([note, self.numbered(number, 4.8)], 3.2, valign=0.5)
        items.append(line.at(self.margin, self.margin + self.frame.height + 2))
        return Picture(self.page.width, self.page.height, tuple(items))
