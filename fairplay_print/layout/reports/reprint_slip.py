"""The slip that comes with a reprint: what to add to the box, put back in it and take out."""

from collections.abc import Sequence

from ...base.frozen import frozen
from ...graphics.arranging import centred, scaled, spacer, thumbnail
from ...graphics.picture import Picture
from ...i18n.text import Text
from ..context import DrawContext
from ..pages.flow import Block
from ..pages.style import Book, PageStyle

_PICTURE_WIDTHS = (22.0, 17.0, 13.0, 10.0)
_HEIGHT_PER_WIDTH = 31 / 22


@frozen()
class PlannedCopies:
    """So many copies of a piece. `picture` is missing where the project can no longer draw its look."""

    kind: str
    id: str
    count: int
    name: Text
    picture: Picture | None


@frozen()
class Slip:
    old_edition: str
    new_edition: str
    add: Sequence[PlannedCopies]
    put_back: Sequence[PlannedCopies]
    remove: Sequence[PlannedCopies]
    some_replaced: bool
    rules_changed: bool
    new_backs_must_match: bool
    for_sets: bool = False


def draw_slip(context: DrawContext, slip: Slip, width: float, height: float) -> Book:
    """With smaller pictures where that saves a page, since a second one is easily overlooked."""
    books = []
    for size in _PICTURE_WIDTHS:
        books.append(_book(PageStyle(context, width, height), slip, size))
        if len(books[-1].pages) == 1:
            break
    return min(books, key=lambda book: len(book.pages))


def _book(style: PageStyle, slip: Slip, size: float) -> Book:
    context, intro = style.context, []
    if slip.old_edition != slip.new_edition:
        intro.append(context.say("slip.intro", old=slip.old_edition, new=slip.new_edition))
    intro += [] if slip.add or slip.put_back or slip.remove else [context.say("slip.rules_only")]
    intro += [context.say("slip.replaced")] if slip.some_replaced else []
    intro += [context.say("slip.each_set")] if slip.for_sets else []
    rules = context.say("slip.rules_changed" if slip.rules_changed else "slip.rules_same")
    blocks = [
        style.heading(context.say("parts.slip")),
        style.paragraph(context.catalog.sentences(intro), wide=True),
        style.bullet(
            rules.bolded() if slip.rules_changed else rules, "draw" if slip.rules_changed else "accept"
        ),
    ]
    if slip.new_backs_must_match:
        blocks.append(style.bullet(context.say("slip.paper"), "printer"))
    if slip.remove:
        blocks.append(style.bullet(context.say("slip.keep_spares"), "remove"))
    for action, lines in (("add", slip.add), ("put_back", slip.put_back), ("remove", slip.remove)):
        blocks += list_of_copies(style, action, lines, size)
    return style.book(blocks, context.say("rules.footer", edition=slip.new_edition))


def list_of_copies(style: PageStyle, action: str, lines: Sequence[PlannedCopies], size: float) -> list[Block]:
    """With its heading. `size` is the width of a picture."""
    cells = style.grid([_cell(style, action, line, size) for line in lines], 2.5)
    return [style.heading(style.context.say(f"slip.{action}")), *cells] if lines else []


def _cell(style: PageStyle, action: str, line: PlannedCopies, size: float) -> Picture:
    picture = spacer(size)
    if line.picture:
        width = size * min(1, _HEIGHT_PER_WIDTH * line.picture.width / line.picture.height)
        picture = centred(thumbnail(line.picture, width, style.faint), size)
    text = style.context.say(f"slip.{action}_piece", count=line.count, name=line.name)
    parts = [
        picture,
        scaled(style.context.icon("remove" if action == "remove" else "add"), 7),
        style.text(text, style.column - size - 13),
    ]
    return style.row(parts, 3, valign=0.5)
