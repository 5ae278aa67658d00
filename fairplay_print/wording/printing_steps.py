"""How to print a file, for the command and the studio. What a printed page says too is in its words."""

from collections.abc import Iterator
from enum import StrEnum, auto

from ..app.build.printer_test import CALIBRATION, FEED_TEST
from ..app.build.putting_back import PUTTING_BACK
from ..base.frozen import frozen
from ..base.phrases import SILENCE, Phrase, tr, trn, verbatim
from ..base.problem import Problems
from ..editions.edition import FACE_DOWN
from ..i18n.known_languages import usable_language
from ..i18n.language import ENGLISH
from ..i18n.messages.catalog import load_catalog
from ..kit.printouts import Printout
from ..press.cut_files import CUTS
from ..press.print_jobs import BACKS_SUFFIX
from ..project.loading import Project
from ..project.print_choices import Cutter, Flip, Guides, Sides
from .cutter_steps import cutter_steps


class Tip(StrEnum):
    """Where each front end has something of its own to add."""

    SCALE = auto()
    SORTING = auto()
    MOUNTING = auto()


@frozen()
class PrintingStep:
    """`lead` is to stand out. `file` is the one that the step speaks of, by its name in the output folder."""

    lead: Phrase
    sentences: tuple[Phrase, ...] = ()
    file: str = ""
    tip: Tip | None = None


_ONE_SIDE = PrintingStep(tr("Print on one side."), (tr("Turn two-sided printing off."),))


class PrintingSteps:
    def __init__(self, project: Project, lang: str = ENGLISH) -> None:
        self._catalog = load_catalog(project, usable_language(project.folder, lang), Problems())

    def of(self, printout: Printout, among_others: bool = False) -> list[PrintingStep]:
        """With `among_others`, its pieces join those of a box that is already printed."""
        paper = printout.printing.paper.capitalize()
        size = trn(
            "It takes {count:,} sheet of {paper}.",
            "It takes {count:,} sheets of {paper}.",
            printout.sheets,
            paper=paper,
        )
        steps = [
            PrintingStep(tr("Open this file."), (size, *_paper(printout, among_others)), printout.file),
            PrintingStep(tr("Set the size to 100%."), tuple(_scale(printout)), tip=Tip.SCALE),
            *(self._twice(printout) if printout.backs else [self._once(printout)]),
        ]
        is_cricut = printout.printing.cutter == Cutter.CRICUT and printout.cut_sheets
        if is_cricut:  # Its program prints the pieces, and the PDF is left with the rules, if any.
            steps = [] if printout.is_all_cut else [*steps[:2], _ONE_SIDE]
        for at, (lead, *others) in enumerate(cutter_steps(printout) if printout.cut_sheets else ()):
            steps.append(PrintingStep(lead, tuple(others), "" if at else CUTS))
        if is_cricut and printout.kinds & {*FACE_DOWN}:
            steps.insert(-1, self._once(printout))
        return [*steps, *self._finishing(printout)]

    def of_feed_test(self) -> list[PrintingStep]:
        return [
            PrintingStep(
                tr("Print this file on scrap paper."), (self._say("feed.stacks"),), f"{FEED_TEST}.pdf"
            ),
            PrintingStep(SILENCE, (self._say("feed.again"),), f"{FEED_TEST}{BACKS_SUFFIX}.pdf"),
            PrintingStep(SILENCE, (self._say("feed.look"),)),
        ]

    def _once(self, printout: Printout) -> PrintingStep:
        face_down = ("card",) if printout.printing.on_board else FACE_DOWN
        if printout.printing.sides == Sides.SINGLE and printout.kinds.isdisjoint(face_down):
            return _ONE_SIDE
        return PrintingStep(self._say(f"rules.making.{printout.printing.method}"))

    def _twice(self, printout: Printout) -> Iterator[PrintingStep]:
        feed, flip = printout.printing.feed, printout.printing.flip
        yield PrintingStep(tr("Print on one side."), (tr("The backs come from a second file."),))
        if feed:
            turn, facing = (self._say(f"feed.{key}") for key in (feed.turning, feed.facing))
            how = [facing, self._say("feed.edge")]
            if flip == Flip.SHORT:
                how += [
                    tr("Most printers then need the long edge. Keep the short one only if a test showed it.")
                ]
            if printout.sheets > 1:
                how = [tr("Keep its order."), *how, tr("This picture shows how.")]
                yield PrintingStep(turn, tuple(how), f"{PUTTING_BACK}.pdf")
            else:
                yield PrintingStep(tr("Put the sheet back."), tuple(how))
        elif printout.sheets > 1:
            order = tr("Put them back so that sheet 1 is fed first.")
            yield PrintingStep(
                tr("Turn the sheets over on their long edge.")
                if flip == Flip.LONG
                else tr("Turn the sheets over on their short edge."),
                (order,),
                tip=Tip.SORTING,
            )
        else:
            side = tr("Put it back so that the blank side is printed.")
            yield PrintingStep(
                tr("Turn the sheet over on its long edge.")
                if flip == Flip.LONG
                else tr("Turn the sheet over on its short edge."),
                (side,),
            )
        yield PrintingStep(
            tr("Print the backs."), (tr("Use the same settings, and print blank pages too."),), printout.backs
        )

    def _finishing(self, printout: Printout) -> Iterator[PrintingStep]:
        part, kinds, guides = printout.part, printout.kinds, printout.printing.guides
        if "tile" in kinds and printout.printing.on_board:
            yield PrintingStep(SILENCE, (self._say("rules.making.mount"),), tip=Tip.MOUNTING)
            kinds -= {"tile"}
        if kinds & {*FACE_DOWN, "aid"} and not printout.cut_sheets:
            key = "rules.making.cut_lines" if guides == Guides.LINES else "rules.making.cut"
            cut = tr("Cut from the front.") if guides == Guides.NONE else self._say(key)
            frame = [tr("A card's rounded frame is part of its picture.")] if "card" in kinds else []
            yield PrintingStep(SILENCE, (cut, *frame))
        if "aid" in kinds and printout.printing.sides == Sides.SINGLE:
            yield PrintingStep(
                SILENCE, (tr("Fold only the player aids, on their dashed line, and glue them."),)
            )
        if kinds & {"car", "die"}:
            without = tr("Without glue, use the flat tokens and an ordinary die.")
            yield PrintingStep(SILENCE, (self._say("rules.making.fold_up"), without))
        elif part == "box" and printout.cut_sheets:
            yield PrintingStep(SILENCE, (tr("Fold on the dashed lines, and glue the flaps inside."),))
        elif part == "box":
            yield PrintingStep(
                SILENCE, (tr("Cut on the solid lines, fold on the dashed ones, and glue the flaps inside."),)
            )
        elif part == "booklet":
            order = tr("Stack the sheets so that the pages run in order, with the cover outside.")
            yield PrintingStep(
                tr("Fold and staple."), (order, tr("Fold the stack in half, and staple it on the fold."))
            )
        elif part == CALIBRATION:
            yield PrintingStep(SILENCE, (tr("Hold the sheet against a light, and follow the steps on it."),))

    def _say(self, key: str) -> Phrase:
        return verbatim(str(self._catalog.say(key)))


def _paper(printout: Printout, among_others: bool) -> Iterator[Phrase]:
    if not (pieces := printout.pages_of_pieces):
        return
    first, last, is_all = pieces[0], pieces[-1], len(pieces) == printout.pages
    if not is_all and first == last:
        yield tr("Page {first} has the pieces, and the others are the rules.", first=first)
    elif not is_all:
        yield tr(
            "Pages {first} to {last} are the pieces, and the others are the rules.", first=first, last=last
        )
    if among_others:
        yield tr("Print the pieces on the same paper as your others.")
    elif is_all:
        yield tr("Thick card is best.")
    elif printout.backs:
        yield tr("Thick card is best. Use it for the rules too, so that all stays one stack.")
    else:
        yield tr("The pieces are best on thick card. You can print the rules apart, on plain paper.")


def _scale(printout: Printout) -> Iterator[Phrase]:
    yield tr("Choose “actual size” in the print dialog, and never “fit to page”.")
    if not printout.pages_of_pieces:
        return
    if printout.sheets > 1:
        page = printout.pages_of_pieces[0]
        yield tr("Try page {page} alone on scrap paper, and measure the ruler in its margin.", page=page)
    else:
        yield tr("Before you cut, measure the ruler in the margin.")
    yield tr("If it is shorter than it says, the size is not 100%.")
