"""A text with its second language under it: smaller, quieter, and in its own direction and fonts."""

from dataclasses import replace
from math import inf

from ...base.phrases import Phrase, tr
from ...base.problem import Place, Problem
from ...graphics.colours import LEAST_CONTRAST, contrast
from ...graphics.geometry import Rect, polyline
from ...graphics.picture import Group, Item, Shape
from ...i18n.text import Text
from ...typeset.setter import POINT, Style, subject_of
from ..tools import DrawingTools

_LEAST_SIZE = 7
_SIZE_STEP = 0.25
_TALL = 1000
_SECOND_TITLE, _SECOND_TEXT = 0.56, 0.82
# In ems of the first text.
_RULE_GAP, _RULE_LENGTH = 0.8, 3.5


def height_of(tools: DrawingTools, text: Text, style: Style, width: float) -> float:
    """With its second language, if it has one. A trial: nothing is reported."""
    if not text.second:
        return tools.setter.trial(text, style, width).height
    return sum(_trial(*each, width)[0] for each in _both(tools, text, style))


def both_in(
    tools: DrawingTools,
    rect: Rect,
    text: Text,
    style: Style,
    colour: str | None = None,
    valign: float = 0.5,
    rule: str | None = None,
) -> Group:
    """The two shrink together. A short `rule` stands between them."""
    size, least = style.size, style.min_size or style.size
    while True:
        both = _both(tools, text, replace(style, size=size, min_size=None, full_size=style.size))
        heights, widths_fit = zip(*(_trial(*each, rect.width) for each in both), strict=True)
        gap = _RULE_GAP * size * POINT if rule else 0
        spare = rect.height - sum(heights) - gap if all(widths_fit) else -inf
        if spare >= -0.01 or size <= least:
            break
        size = max(size - _SIZE_STEP, least)
    if spare < -0.01:
        cause = tr("{text} does not fit in two languages, even at {size:.3g} pt.")
        tools.problems.add(no_room(text.place, cause.filled(text=subject_of(text), size=size)))
    items: list[Item] = []
    y = rect.y + max(spare, 0) * valign
    if rule:
        middle, half = y + heights[0] + gap / 2, _RULE_LENGTH * size * POINT / 2
        line = polyline([(rect.centre[0] - half, middle), (rect.centre[0] + half, middle)])
        items.append(Shape(line, stroke=rule))
    inks = colour, colour or _quiet_ink(tools)
    for (its_tools, words, its_style), height, ink, fits in zip(both, heights, inks, widths_fit, strict=True):
        if fits:
            items.append(its_tools.text_in(Rect(rect.x, y, rect.width, height), words, its_style, ink))
        y += height + gap
    return Group(tuple(items))


def no_room(place: Place, cause: Phrase) -> Problem:
    return place.error(
        cause,
        tr("Shorten the words, or under Print choose larger cards or no second language.").in_terminal(
            "Shorten the words, give them more room with --card-size or in the template, or give "
            "'--second-lang none'."
        ),
    )


def _both(tools: DrawingTools, text: Text, style: Style) -> list[tuple[DrawingTools, Text, Style]]:
    assert tools.second and text.second
    share = _SECOND_TITLE if style.font == "title" else _SECOND_TEXT
    quiet = replace(style, size=max(style.size * share, min(style.size, _LEAST_SIZE)))
    # A click on a text edits the kit's own language, so the second names no message.
    keyless = replace(text.second.with_spans(span._replace(key="") for span in text.second.spans), key="")
    return [(tools, text, style), (tools.second, keyless, quiet)]


def _quiet_ink(tools: DrawingTools) -> str:
    theme = tools.theme
    slate = theme.colours["slate"]
    return slate if contrast(slate, theme.paper) >= LEAST_CONTRAST else theme.ink


def _trial(tools: DrawingTools, text: Text, style: Style, width: float) -> tuple[float, bool]:
    """Its height in a box, and whether it keeps to the width."""
    block = tools.setter.trial(text, style, width, _TALL)
    return block.height, not block.room or block.room.spare_characters >= 0
