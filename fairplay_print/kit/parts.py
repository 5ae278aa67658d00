"""The parts of a kit, each as leaves of paper."""

from collections.abc import Callable, Sequence
from functools import partial

from ..layout.assembly import assembly_guide
from ..layout.pages import PageStyle
from ..layout.rulebook.outline import draw_rulebook
from ..press.books import BOOKLET_PAGES_PER_SHEET, booklet_page_size, print_book, print_booklet
from ..press.imposition import GAP, Copy, copies_of, on_grid, on_shelves
from ..press.jobs import Job, Part, jobs_for
from ..press.sheets import Leaf, print_sheets
from .boxing import print_boxes
from .proof import Proof

KIT = "kit"
IN_THE_KIT = ("rulebook", "cards", "tiles", "cars", "aids")
_LEAST_GUIDE_WIDTH = 70


class Parts:
    """Lays a part out when it is first asked for. One that is refused is empty, and noted in the proof."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self._parts: dict[str, Part] = {}

    def part(self, name: str) -> Part:
        if name not in self._parts:
            leaves: list[Leaf] = []
            with self.proof.problems.gather():
                leaves = _MAKERS[name](self.proof)
            self._parts[name] = Part(self.proof.studio.say(f"parts.{name}"), leaves)
        return self._parts[name]

    def jobs(self, name: str) -> list[Job]:
        studio, printing = self.proof.studio, self.proof.printing
        parts = [self.part(each) for each in (IN_THE_KIT if name == KIT else (name,))]
        if not any(part.leaves for part in parts):
            return []
        return jobs_for(studio, name, studio.say(f"parts.{name}"), parts, printing)


def lay_out_everything(proof: Proof) -> None:
    """For the problems that this leaves in the proof."""
    parts = Parts(proof)
    for name in FILES:
        with proof.problems.gather():
            parts.jobs(name)


def _copies(proof: Proof, kind: str) -> list[Copy]:
    return [copy for piece in proof.pieces if piece.kind == kind for copy in copies_of(piece, proof.printing)]


def _grid_part(kind: str, proof: Proof) -> list[Leaf]:
    sheets = on_grid(_copies(proof, kind), proof.printing)
    return print_sheets(
        proof.studio, sheets, proof.printing, proof.studio.say(f"parts.{kind}s"), proof.printed_code
    )


def _cars(proof: Proof) -> list[Leaf]:
    studio, printing = proof.studio, proof.printing
    style = PageStyle(studio, printing.page.width, printing.page.height)
    width = min(printing.printable.width - 2 * printing.bleed - 12, 186)
    copies = [*_copies(proof, "car"), Copy(assembly_guide(style, "cars", width))]
    for die in _copies(proof, "die"):
        beside = width - die.size[0] - max(GAP, 2 * printing.bleed)
        copies += [die, Copy(assembly_guide(style, "die", beside if beside > _LEAST_GUIDE_WIDTH else width))]
    return print_sheets(
        studio, on_shelves(copies, printing), printing, studio.say("parts.cars"), proof.printed_code
    )


def _rulebook(proof: Proof) -> list[Leaf]:
    page = proof.printing.page
    return print_book(draw_rulebook(proof.studio, proof.facts, page.width, page.height), proof.printing)


def _booklet(proof: Proof) -> list[Leaf]:
    book = draw_rulebook(
        proof.studio, proof.facts, *booklet_page_size(proof.printing), BOOKLET_PAGES_PER_SHEET
    )
    return print_booklet(book, proof.printing, proof.studio.right_to_left)


_MAKERS: dict[str, Callable[[Proof], list[Leaf]]] = {
    "cards": partial(_grid_part, "card"),
    "tiles": partial(_grid_part, "tile"),
    "cars": _cars,
    "aids": partial(_grid_part, "aid"),
    "rulebook": _rulebook,
    "booklet": _booklet,
    "box": print_boxes,
}
FILES: Sequence[str] = (*_MAKERS, KIT)
