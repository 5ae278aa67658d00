"""Pages of text on paper: one to a side, or imposed as a booklet."""

from dataclasses import replace

from ..graphics.geometry import Rect
from ..graphics.picture import Group, Picture
from ..layout.pages.style import Book, clear_edge
from .paper import Printing
from .sheets import Leaf, Page, behind, flip_axis

BOOKLET_PAGES_PER_SHEET = 4


def book_page_size(printing: Printing) -> tuple[float, float]:
    """The size to lay a book out at."""
    return _within_margin(printing.page, printing)


def _within_margin(leaf: Rect, printing: Printing) -> tuple[float, float]:
    """Smaller than `leaf` only where the printer's margin is wider than the page's own."""
    inset = 0.0
    for _ in range(2):  # A page that is made narrower may get a narrower margin.
        inset = max((printing.margin or 0) - clear_edge(leaf.width - 2 * inset), 0)
    return leaf.width - 2 * inset, leaf.height - 2 * inset


def _centred(page: Picture, width: float, height: float) -> Picture:
    if (page.width, page.height) == (width, height):
        return page
    return Picture(width, height, (page.at((width - page.width) / 2, (height - page.height) / 2),))


def print_book(book: Book, printing: Printing) -> list[Leaf]:
    pages = [
        Page(_centred(picture, printing.page.width, printing.page.height), titles=titles)
        for picture, titles in zip(book.pages, book.titles, strict=True)
    ]
    if not printing.two_sided:
        return [Leaf(page) for page in pages]
    backs: list[Page | None] = [
        replace(
            page, picture=replace(page.picture, items=(Group(page.picture.items, printing.reverse_side),))
        )
        for page in pages[1::2]
    ]
    return [Leaf(front, back) for front, back in zip(pages[::2], [*backs, None], strict=False)]


def booklet_page_size(printing: Printing) -> tuple[float, float]:
    return _within_margin(Rect(0, 0, printing.page.height / 2, printing.page.width), printing)


def booklet_order(pages: int, right_to_left: bool) -> list[tuple[int, int]]:
    """The left and right page of each side, from 1, padded to whole sheets: 8,1 / 2,7 / 6,3 / 4,5."""
    last = pages + -pages % BOOKLET_PAGES_PER_SHEET
    spreads = [(last + 1 - low, low) if low % 2 else (low, last + 1 - low) for low in range(1, last // 2 + 1)]
    return [(right, left) for left, right in spreads] if right_to_left else spreads


def print_booklet(book: Book, printing: Printing, right_to_left: bool) -> list[Leaf]:
    """Each spread is turned onto an upright page, so that the printer's flip is the same as for the kit."""
    paper = printing.page
    width, height = paper.height / 2, paper.width
    pages = [_centred(page, width, height) for page in book.pages]
    sides = []
    for index, numbers in enumerate(booklet_order(len(book.pages), right_to_left)):
        present = [(half, number - 1) for half, number in enumerate(numbers) if number <= len(book.pages)]
        spread = Picture(2 * width, height, tuple(pages[page].at(half * width, 0) for half, page in present))
        rotation = behind(paper, 90, paper, flip_axis(printing))[1] if index % 2 else 90
        picture = Picture(paper.width, paper.height, (spread.turned_into(paper, rotation),))
        sides.append(Page(picture, titles=tuple(title for _, page in present for title in book.titles[page])))
    return [Leaf(front, back) for front, back in zip(sides[::2], sides[1::2], strict=True)]
