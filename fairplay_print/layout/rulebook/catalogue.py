"""The component list, each card's and tile's entry, and the table for an ordinary die."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...i18n.names import text_of
from ...i18n.text import Text, concatenate
from ..arranging import centred, panel, scaled, stack, thumbnail
from ..colours import contrast
from ..flow import Block
from ..pages import PageStyle
from ..picture import WHITE, Picture
from ..pieces import Piece, cube_faces, draw_car, draw_die_face
from .facts import Facts

_LEAST_CELL = 15.0
_GAP = 1.5


def components(style: PageStyle, facts: Facts) -> list[Block]:
    """Pictures and counts. Names wait for the entries, where there is room for them."""
    studio = style.studio
    kinds = {
        kind: [piece for piece in facts.pieces.values() if piece.kind == kind]
        for kind in ("card", "tile", "car", "die", "aid")
    }

    def total(kind: str, key: str) -> Text:
        return studio.say(f"rules.components.{key}", count=sum(piece.count for piece in kinds[kind]))

    blocks = []
    for kind, key in (("card", "cards"), ("tile", "tiles")):
        blocks.append(Block(style.label(total(kind, key), style.width), True, 2, keep_with_next=True))
        blocks += counted_pictures(style, kinds[kind])
    small = [
        total(kind, key) for kind, key in (("car", "cars"), ("die", "dice"), ("aid", "aids")) if kinds[kind]
    ]
    blocks.append(Block(style.label(studio.words.listed(small), style.width), True, 2, keep_with_next=True))
    pictures = [scaled(studio.finished(draw_car(studio, car, "side")), 23) for car in studio.game.cars]
    pictures += [scaled(draw_die_face(studio, max(studio.game.die)), 9.5) for _ in kinds["die"]]
    pictures += [thumbnail(aid.front, 11.5, style.faint) for aid in kinds["aid"]]
    return blocks + _lines(style, pictures)


def counted_pictures(style: PageStyle, pieces: Sequence[Piece], cell: float = _LEAST_CELL) -> list[Block]:
    most = max(int((style.width + _GAP) // (cell + _GAP)), 1)
    per_row = math.ceil(len(pieces) / math.ceil(len(pieces) / most))
    width = min((style.width + _GAP) / per_row - _GAP, 22)
    cells = [
        stack(
            [
                thumbnail(piece.front, width, style.faint),
                style.text(
                    style.studio.say("pieces.copies", count=piece.count).bolded(), width, "center", True
                ),
            ],
            0.5,
        )
        for piece in pieces
    ]
    rows = (cells[start : start + per_row] for start in range(0, len(cells), per_row))
    return [Block(style.row(cells, _GAP, style.width), True, 1.2) for cells in rows]


def card_entries(style: PageStyle, facts: Facts) -> list[Block]:
    studio = style.studio
    cells = []
    for card in studio.game.cards:
        text = studio.words.sentences([text_of(studio.words, card), studio.say(f"rules.cards.{card.effect}")])
        colour = studio.theme.effects[card.effect]
        legible = colour if contrast(colour, WHITE) >= 4.5 else studio.theme.ink
        cells.append(_entry(style, facts.pieces[card.id], text, 18, legible))
    return style.grid(cells, 2.2)


def tile_entries(style: PageStyle, facts: Facts) -> list[Block]:
    studio = style.studio
    cells = [
        _entry(style, facts.pieces[tile.id], text_of(studio.words, tile), 18, studio.theme.ink)
        for tile in studio.game.tiles
    ]
    return style.grid(cells, 2.2)


def die_table(style: PageStyle, facts: Facts) -> list[Block]:
    """Which numbers of an ordinary die stand for which of the game's."""
    studio, words = style.studio, style.studio.words
    faces = enumerate(cube_faces(studio.game.die), 1)
    groups = [(face, [number for number, _ in group]) for face, group in groupby(faces, lambda pair: pair[1])]
    if not groups:
        return []
    width = (style.column - 4) / len(groups)
    cells = []
    for face, numbers in groups:
        ends = [words.number(number) for number in dict.fromkeys((numbers[0], numbers[-1]))]
        reading = concatenate(ends if len(ends) == 1 else [ends[0], "–", ends[1]], words.language.tag)
        meaning = scaled(draw_die_face(studio, face), 7.5)
        parts = [style.text(reading.bolded(), width, "center"), centred(meaning, width)]
        cells.append(stack(parts, 0.6))
    return [Block(panel(style.row(cells, 0), 2, style.colours["paper"]), keep_with_previous=True)]


def _entry(style: PageStyle, piece: Piece, text: Text, width: float, colour: str) -> Picture:
    rest = style.column - width - 3
    words = stack([style.label(piece.name, rest, colour), style.text(text, rest, small=True)], 0.3)
    return style.row([thumbnail(piece.front, width, style.faint), words], 3)


def _lines(style: PageStyle, pictures: Sequence[Picture]) -> list[Block]:
    """As many as fit on each line."""
    lines: list[list[Picture]] = [[]]
    for picture in pictures:
        if lines[-1] and sum(other.width + 3 for other in lines[-1]) + picture.width > style.width:
            lines.append([])
        lines[-1].append(picture)
    blocks = [Block(style.row(line, 3, style.width, 0.5), True, 0.5) for line in lines]
    return [replace(block, keep_with_previous=True) for block in blocks[:2]] + blocks[2:]
