"""Pages of text on paper: one to a side, or imposed as a booklet."""

from dataclasses import replace

from ..graphics.picture import Group, Picture
from ..layout.pages.style import Book
from .paper import Printing
from .sheets import Leaf, Page, behind, flip_axis

BOOKLET_PAGES_PER_SHEET = 4


def print_book(book: Book, printing: Printing) -> list[Leaf]:
    pages = [Page(picture, titles=titles) for picture, titles in zip(book.pages, book.titles, strict=True)]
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
    return printing.page.height / 2, printing.page.width


def booklet_order(pages: int, right_to_left: bool) -> list[tuple[int, int]]:
    """The left and right page of each side, from 1, padded to whole sheets: 8,1 / 2,7 / 6,3 / 4,5."""
    last = pages + -pages % BOOKLET_PAGES_PER_SHEET
    spreads = [(last + 1 - low, low) if low % 2 else (low, last + 1 - low) for low in range(1, last // 2 + 1)]
    return [(right, left) for left, right in spreads] if right_to_left else spreads


def print_booklet(book: Book, printing: Printing, right_to_left: bool) -> list[Leaf]:
    """Each spread is turned onto an upright page, so that the printer's flip is the same as for the kit."""
    width, height = booklet_page_size(printing)
    paper = printing.page
    sides = []
    for index, numbers in enumerate(booklet_order(len(book.pages), right_to_left)):
        present = [(half, number - 1) for half, number in enumerate(numbers) if number <= len(book.pages)]
        spread = Picture(
            2 * width, height, tuple(book.pages[page].at(half * width, 0) for half, page in present)
        )
        rotation = behind(paper, 90, paper, flip_axis(printing))[1] if index % 2 else 90
        picture = Picture(paper.width, paper.height, (spread.turned_into(paper, rotation),))
        sides.append(Page(picture, titles=tuple(title for _, page in present for title in book.titles[page])))
    return [Leaf(front, back) for front, back in zip(sides[::2], sides[1::2], strict=True)]
