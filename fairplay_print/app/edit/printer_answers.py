"""Turning what someone saw on the printer's tests into options in printer.yaml."""

from ...layout.reports.feeding import Feed
from ...project.problem import NOWHERE
from .changing import Change
from .settings import set_printer_setting


def save_feed(change: Change, came_out_face_up: bool | None, star_on_printed_side: bool | None) -> None:
    """None is a question that was not answered."""
    if came_out_face_up is None or star_on_printed_side is None:
        raise NOWHERE.refuse(
            "The order of the backs depends on both answers of the feed test.",
            "Say how the sheet came out, and on which side the star is.",
        )
    feed = Feed.found(came_out_face_up, star_on_printed_side)
    for name, value in {"sides": "manual", "stacks": feed.stacks, "feeds": feed.feeds}.items():
        set_printer_setting(change, name, value, None)


def forget_test(change: Change) -> None:
    """What one printer needs would spoil the backs from another."""
    for name in ("back_offset", "stacks", "feeds"):
        set_printer_setting(change, name, "", None)
