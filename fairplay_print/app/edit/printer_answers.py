"""Turning what someone saw on the printer's test sheets into options in printer.yaml."""

from dataclasses import dataclass

from ...layout.reports.feeding import Feed
from ...project.problem import NOWHERE
from .changing import Change
from .settings import set_printer_setting


@dataclass(frozen=True, kw_only=True)
class PrinterAnswers:
    """None is a question that was not answered, and changes nothing.

    The first two are from feed-test.pdf, and the others from calibration.pdf, which was made for the `flip`
    given here. Its `reading` is X and Y.
    """

    came_out_face_up: bool | None = None
    star_on_printed_side: bool | None = None
    flip: str = "long"
    arrows_agree: bool | None = None
    reading: tuple[float, float] | None = None


def save_printer_answers(change: Change, answers: PrinterAnswers) -> dict[str, str]:
    """Gives the options that it set, as they are typed.

    If the arrows disagree, the flip is changed and the reading is not kept: the sheet must be printed again.
    """
    found = {}
    if answers.came_out_face_up is not None and answers.star_on_printed_side is not None:
        feed = Feed.found(answers.came_out_face_up, answers.star_on_printed_side)
        found = {"sides": "manual", "stacks": feed.stacks, "feeds": feed.feeds}
    elif answers.came_out_face_up is not None or answers.star_on_printed_side is not None:
        raise NOWHERE.refuse(
            "The order of the backs depends on both answers of the feed test.",
            "Say how the sheet came out, and on which side the star is.",
        )
    if answers.arrows_agree is not None:
        other = "long" if answers.flip == "short" else "short"
        found["flip"] = answers.flip if answers.arrows_agree else other
    if answers.reading and answers.arrows_agree is not False:
        found["back_offset"] = "{:g},{:g}".format(*answers.reading)
    return {name: set_printer_setting(change, name, value, None) for name, value in found.items()}
