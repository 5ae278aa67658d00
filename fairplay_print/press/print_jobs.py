"""Leaves gathered into the files that a printer is sent."""

from collections.abc import Sequence

from ..base.frozen import frozen
from ..graphics.picture import Picture
from ..i18n.text import Text
from ..layout.context import DrawContext
from ..project.print_choices import Cutter, Sides
from ..render.pdf.document import Bookmark, Document
from .paper import Printing
from .sheets import Leaf, Page

BACKS_SUFFIX = "-backs"


@frozen()
class Part:
    title: Text
    leaves: Sequence[Leaf]


@frozen()
class PrintJob:
    """One PDF. `sheets` is the paper that it takes, and `cut_pages` are the fronts that a machine cuts."""

    file: str
    pages: tuple[Page, ...]
    document: Document
    sheets: int
    cut_pages: tuple[Page, ...] = ()


def jobs_for(
    context: DrawContext, name: str, title: Text, parts: Sequence[Part], printing: Printing
) -> list[PrintJob]:
    """Every part starts on a new sheet. With --sides manual the backs are a second file.

    They come in the order in which the printer will take the sheets, or else in that of the fronts.
    """
    blank = Page(Picture(printing.page.width, printing.page.height, ()))
    cut_pages = tuple(leaf.front for part in parts for leaf in part.leaves if leaf.front.cuts)
    others = [Part(part.title, [leaf for leaf in part.leaves if not leaf.front.cuts]) for part in parts]
    if printing.cutter == Cutter.CRICUT and any(part.leaves for part in others):
        parts = others  # Its own program prints the rest.
    leaves = [leaf for part in parts for leaf in part.leaves]
    has_backs = any(leaf.back for leaf in leaves)
    duplex = printing.sides == Sides.DUPLEX and has_backs

    def job(file: str, sides: Sequence[Sequence[Page]], parts: Sequence[Part] = parts) -> PrintJob:
        pages = [page for part_pages in sides for page in part_pages]
        if duplex and pages[-1] is blank:
            pages.pop()
        document = Document(
            [page.picture for page in pages],
            str(context.say("parts.document", part=title)),
            context.catalog.language.tag,
            printing.flip if duplex else None,
            _bookmarks(parts, sides),
            author=context.game.author,
            version=context.game.version,
        )
        return PrintJob(f"{file}.pdf", tuple(pages), document, len(leaves), cut_pages)

    if duplex:
        sides = [
            [page or blank for leaf in part.leaves for page in (leaf.front, leaf.back)] for part in parts
        ]
        return [job(name, sides)]
    jobs = [job(name, [[leaf.front for leaf in part.leaves] for part in parts])]
    if has_backs:
        step = -1 if printing.feed and printing.feed.takes_last_sheet_first else 1
        backs = [[leaf.back or blank for leaf in part.leaves[::step]] for part in parts[::step]]
        jobs.append(job(name + BACKS_SUFFIX, backs, parts[::step]))
    return jobs


def _bookmarks(parts: Sequence[Part], sides: Sequence[Sequence[Page]]) -> list[Bookmark]:
    bookmarks, first = [], 0
    for part, pages in zip(parts, sides, strict=True):
        headings = tuple(
            Bookmark(title, first + index) for index, page in enumerate(pages) for title in page.titles
        )
        bookmarks += [Bookmark(str(part.title), first, headings)] if pages else []
        first += len(pages)
    return bookmarks
