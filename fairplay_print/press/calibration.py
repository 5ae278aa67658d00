"""The printer's test sheet on both sides of the paper."""

from ..graphics.geometry import Rect, rectangle
from ..graphics.picture import Item, Picture, Shape
from ..layout.reports.printer_test import Calibration
from .marks import BLACK
from .paper import Printing
from .sheets import Leaf, Page, behind, flip_axis


def print_calibration(sheet: Calibration, printing: Printing) -> Leaf:
    """Each line is moved just as --back-offset would move it, so the one that meets its sight is right."""
    page, axis, (x, y) = printing.page, flip_axis(printing), printing.back_offset

    def reverse(picture: Picture, rect: Rect) -> Item:
        place, rotation = behind(rect, 0, page, axis)
        return picture.turned_into(place.shifted(x, y), rotation)

    lines = []
    for line in sheet.lines:
        shift = (line.value, y) if line.direction == "X" else (x, line.value)
        lines.append(rectangle(behind(line.rect, 0, page, axis)[0].shifted(*shift)))
    # A wrong flip turns the back by half a turn, which brings this second arrow to the window, upside down.
    opposite = sheet.window._replace(x=page.width - sheet.window.right, y=page.height - sheet.window.bottom)
    back = (
        Shape(" ".join(lines), BLACK),
        reverse(sheet.arrow, sheet.window),
        reverse(sheet.arrow, opposite),
        reverse(sheet.note, sheet.header),
    )
    return Leaf(Page(sheet.front), Page(Picture(page.width, page.height, back)))
