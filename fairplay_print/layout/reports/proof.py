"""A translation beside its source, to be read with a pen."""

from collections.abc import Sequence
from dataclasses import replace

from ...base.frozen import frozen
from ...graphics.arranging import row, scaled, spacer, stack
from ...graphics.geometry import Rect, rectangle
from ...graphics.picture import Picture, Shape
from ...i18n.language import language
from ...i18n.messages.catalog import format_message
from ...i18n.messages.locale_files import EVERY_NUMBER, PLACEHOLDER, Message
from ...i18n.text import Text, literal
from ...typeset.setter import Style
from ..context import DrawContext
from ..pages.flow import Block
from ..pages.style import Book, PageStyle

_BOX, _GAP, _NUMBERS = 4.0, 5.0, 13.0
_SMALL = 7.0


@frozen()
class ProofLine:
    """`text` is missing where nothing is translated."""

    key: str
    source: Message | None
    text: Message | None
    is_checked: bool


@frozen()
class Proof:
    """`columns` names the source and the translation, and each section has a heading."""

    title: Text
    summary: Text
    columns: tuple[Text, Text]
    sections: Sequence[tuple[Text, Sequence[ProofLine]]]


def draw_proof(context: DrawContext, proof: Proof, width: float, height: float) -> Book:
    style = PageStyle(context, width, height)
    column = (style.width - _BOX - 2 * _GAP) / 2
    heads = style.row([_words(style, each.bolded(), column) for each in proof.columns], _GAP, style.width)
    blocks = [
        style.heading(proof.title),
        style.paragraph(proof.summary, wide=True),
        Block(heads, True, 3, True),
    ]
    for heading, lines in proof.sections:
        blocks.append(Block(style.label(heading, style.width), True, 3.5, True, title=str(heading)))
        blocks += [Block(_line(style, line, column), True, 1.2) for line in lines]
    return style.book(blocks, proof.title)


def _line(style: PageStyle, line: ProofLine, column: float) -> Picture:
    box = Shape(rectangle(Rect(0, 0, _BOX, _BOX), 0.6), stroke=style.colours["slate"], width=0.25)
    tick = scaled(style.context.icon("accept"), _BOX) if line.is_checked else Picture(_BOX, _BOX, (box,))
    cells = [_cell(style, message, column) for message in (line.source, line.text)]
    rule = Picture(style.width, 0.5, (Shape(rectangle(Rect(0, 0, style.width, 0.15)), style.faint),))
    return stack(
        [rule, _small(style, line.key, style.width), style.row([*cells, tick], _GAP, style.width)], 0.2
    )


def _cell(style: PageStyle, message: Message | None, width: float) -> Picture:
    """An empty one has room to write in."""
    if message is None:
        return spacer(width, 8)
    spoken, parts = language(message.language), []
    for form, text in message.forms.items():
        words = _as_written(replace(message, forms={EVERY_NUMBER: text}))
        if numbers := spoken.numbers_by_form(message.forms).get(form, ()) if form else ():
            label = ", ".join(map(str, numbers[:2])) + "…" * (len(numbers) > 2)
            beside = [_small(style, label, _NUMBERS, spoken.tag), _words(style, words, width - _NUMBERS)]
            parts.append(row(beside, 0, spoken.right_to_left, width, valign=0.5))
        else:
            parts.append(_words(style, words, width))
    cell, most = stack(parts, 0.8), style.frame.height - 20
    return cell if cell.height <= most else scaled(cell, width, most)


def _as_written(message: Message) -> Text:
    """With its bold words and icons, and its placeholders in their braces."""
    values: dict[str, Text] = {}
    for written in PLACEHOLDER.findall(message.forms[EVERY_NUMBER]):
        name, _, suffix = written.partition(".")
        value = values.get(name) or literal(f"{{{name}}}", "en")
        values[name] = replace(value, forms=(*value.forms, (suffix.lower(), literal(f"{{{written}}}", "en"))))
    return format_message(message, values)


def _words(style: PageStyle, text: Text, width: float) -> Picture:
    side = Style(9.5, leading=1.2, align="right" if language(text.language).right_to_left else "left")
    return style.context.text(text, side, width)


def _small(style: PageStyle, words: str, width: float, beside: str = "") -> Picture:
    is_right = language(beside).right_to_left if beside else style.frame.mirrored
    small = Style(_SMALL, leading=1.1, align="right" if is_right else "left")
    return style.context.text(literal(words, "en"), small, width, style.colours["slate"])
