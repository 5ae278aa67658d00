"""The tuck boxes on paper: each in as few parts as fit, with a guide where there is room."""

from dataclasses import replace

from ..layout.box_net import Net, nets_for
from ..layout.boxes import Contents, box_contents, box_guide, draw_box
from ..layout.pages import PageStyle
from ..layout.picture import Picture
from ..press.imposition import Copy, Sheet, on_shelves
from ..press.paper import Printing
from ..press.sheets import Leaf, print_sheets
from ..project.problem import NOWHERE, Problem, ProblemError
from .proof import Proof

# The guide's picture is tried at these shares of its width; at 0 only the words are left.
_GUIDE_SHARES = (0.9, 0.7, 0.5, 0)
_WIDEST_GUIDE = 186


def print_boxes(proof: Proof) -> list[Leaf]:
    """A box that does not fit is only a warning, since nobody had to ask for it."""
    studio, printing = proof.studio, replace(proof.printing, sides="single", bleed=0)
    assert proof.options.thickness
    copies: list[Copy] = []
    halves: list[Copy] = []
    for contents in box_contents(studio, proof.pieces, proof.options.thickness):
        if nets := _fitting_nets(contents, printing):
            parts = [Copy(piece.front, piece) for piece in draw_box(studio, contents, nets, proof.minutes)]
            copies += parts
            halves += parts if len(parts) > 1 else []
        else:
            proof.problems.add(_left_out(contents, printing))
    style = PageStyle(studio, printing.page.width, printing.page.height)
    sheets = [
        _with_guide(sheet, style, printing, any(slot.copy in halves for slot in sheet.slots))
        for sheet in on_shelves(copies, printing)
    ]
    return print_sheets(studio, sheets, printing, studio.say("parts.box"), proof.printed_code)


def _fitting_nets(contents: Contents, printing: Printing) -> list[Net]:
    for parts in (1, 2):
        nets = nets_for(contents.size, parts)
        if all(_on_one_sheet([Copy(Picture(net.box.width, net.box.height, ()))], printing) for net in nets):
            return nets
    return []


def _with_guide(sheet: Sheet, style: PageStyle, printing: Printing, in_two_parts: bool) -> Sheet:
    width = min(max(sheet.frame.width, printing.printable.width * 0.6), _WIDEST_GUIDE)
    for share in _GUIDE_SHARES:
        guide = Copy(box_guide(style, width, width * share, in_two_parts))
        if guided := _on_one_sheet([*(slot.copy for slot in sheet.slots), guide], printing):
            return guided
    return sheet


def _on_one_sheet(copies: list[Copy], printing: Printing) -> Sheet | None:
    try:
        sheets = on_shelves(copies, printing)
    except ProblemError:
        return None
    return sheets[0] if len(sheets) == 1 else None


def _left_out(contents: Contents, printing: Printing) -> Problem:
    size = " × ".join(f"{side:.0f}" for side in contents.size)
    return NOWHERE.warning(
        f"The {contents.kind} box is left out: at {size} mm it does not fit on {printing.paper} paper, "
        "even in two parts.",
        "Check --thickness, or print it on larger paper: build --only box --paper a3.",
    )
