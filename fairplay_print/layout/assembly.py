"""The pictures beside the cars and the die that show how to put them together."""

from .arranging import centred, scaled, stack
from .pages import PageStyle
from .picture import Picture


def assembly_guide(style: PageStyle, subject: str, width: float) -> Picture:
    """`subject` is cars or die."""
    studio = style.studio
    art = studio.art.picture(f"art/assembly/{subject.removesuffix('s')}")
    drawing = centred(scaled(art, min(width, 165)), width)
    return studio.finished(stack([drawing, style.text(studio.say(f"sheet.{subject}"), width, "center")], 2))
