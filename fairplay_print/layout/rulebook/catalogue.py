"""The component list, each card's and tile's entry, and the table for an ordinary die."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from ...graphics.arranging import centred, panel, scaled, spacer, stack, thumbnail
from ...graphics.colours import LEAST_CONTRAST, contrast
from ...graphics.picture import WHITE, Picture
from ...i18n.messages.piece_words import chosen_words, name_of, standard_text, text_of
from ...i18n.text import Text, concatenate
from ...project.model import Card, Tile, Trait, can
from ...project.steps.effects import steps_of
from ...project.steps.model import STAYING, Action
from ...typeset.setter import Style
from ..context import DrawContext
from ..deck_features import cards_by_effect
from ..pages.flow import Block, read_as
from ..pages.passages import Passage, named
from ..pages.style import LEAST_SIZE, PageStyle
from ..pieces.both_languages import run_in
from ..pieces.drawing import Piece, cube_faces, draw_car, draw_die_face
from ..pieces.looks import badges_of, icon_of
from .facts import Facts

_LEAST_CELL = 14.0
# A row takes so many cards more, a little smaller, rather than leave two rows half empty.
_SQUEEZED_IN = 2
_GAP = 1.5
_PICTURE = 17.5
_CARDS_IN_AN_ENTRY = 3
# Enough of a card shows above the next one to read its index.
_CASCADE = 5.0
_NAME = Style(LEAST_SIZE, leading=1.1, align="center")


def components(style: PageStyle, facts: Facts) -> list[Block]:
    """Pictures and counts. A card shows its name; a tile has no words, so its name stands below it."""
    context = style.context
    kinds: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in facts.pieces.values():
        kinds[piece.kind].append(piece)

    def total(kind: str, key: str) -> Text:
        return context.say(f"rules.components.{key}", count=sum(piece.count for piece in kinds[kind]))

    def label(text: Text) -> list[Block]:
        block = Block(style.label(text, style.width), True, 2, keep_with_next=True)
        return read_as([block], [Passage("subheading", [text])])

    blocks = []
    for kind, key in (("card", "cards"), ("tile", "tiles")):
        blocks += label(total(kind, key))
        draw = partial(_counted, style, kinds[kind])
        blocks += facts.card_list(("counted", style.frame), draw) if kind == "card" else draw()
    small = [
        total(kind, key) for kind, key in (("car", "cars"), ("die", "dice"), ("aid", "aids")) if kinds[kind]
    ]
    blocks += label(context.catalog.listed(small))
    pictures = [scaled(context.finished(draw_car(context, car, "side")), 23) for car in context.game.cars]
    pictures += [scaled(draw_die_face(context, max(context.game.die)), 9.5) for _ in kinds["die"]]
    pictures += [thumbnail(aid.front, 11.5, style.faint) for aid in kinds["aid"] if not style.is_large]
    names = [facts.pieces[car.id].name for car in context.game.cars]
    names += [piece.name for piece in (*kinds["die"], *kinds["aid"])]
    shown = (Passage("counted", pictures=[named(*each)]) for each in zip(pictures, names, strict=False))
    return blocks + read_as(_lines(style, pictures), shown)


def _counted(style: PageStyle, pieces: Sequence[Piece]) -> list[Block]:
    context, is_named = style.context, pieces[0].kind == "tile"
    if style.is_large:
        return [_in_a_list(style, piece) for piece in pieces]
    widest = max(context.setter.widest_word(piece.name, _NAME) for piece in pieces) if is_named else 0
    # Names may stand closer to each other than pictures do.
    gap = _GAP / 3 if is_named else _GAP
    most = max(int((style.width + gap) // max(_LEAST_CELL + _GAP, widest + gap)), 1)
    if not is_named and most < len(pieces) <= most + _SQUEEZED_IN:
        most = len(pieces)
    per_row = math.ceil(len(pieces) / math.ceil(len(pieces) / most))
    room = (style.width + gap) / per_row - gap
    side = min(room + gap - _GAP, 21 if per_row == len(pieces) else _LEAST_CELL)
    width = room if is_named or (per_row < len(pieces) and style.frame.columns > 1) else side
    cells, passages = [], []
    for piece in pieces:
        copies = context.say("pieces.copies", count=piece.count).bolded()
        words = [style.text(copies, width, "center", True)]
        words += [context.text(piece.name, _NAME, width)] if is_named else []
        passages.append(Passage("counted", [copies, piece.name], pictures=[named(piece.front, piece.name)]))
        cells.append(stack([centred(thumbnail(piece.front, side, style.faint), width), stack(words)], 0.5))
    rows = (cells[start : start + per_row] for start in range(0, len(cells), per_row))
    return read_as([Block(style.row(cells, gap, style.width), True, 1.2) for cells in rows], passages)


def _in_a_list(style: PageStyle, piece: Piece) -> Block:
    words: list[Text | str] = [
        style.context.say("pieces.copies", count=piece.count).bolded(),
        " ",
        piece.name,
    ]
    text = style.text(concatenate(words, style.context.catalog.language.tag), style.width - 15)
    return Block(style.row([thumbnail(piece.front, 11, style.faint), text], 4, valign=0.5), True, 0.6)


def card_notes(style: PageStyle, _facts: Facts) -> list[Block]:
    """Only the cards that have more to them than their text. Those that share a note share a line."""
    context, catalog = style.context, style.context.catalog
    sharing: dict[Text, list[Card]] = {}
    for card in context.game.cards:
        if note := catalog.sentences(_notes(context, card)):
            sharing.setdefault(note, []).append(card)
    blocks = []
    for note, cards in sharing.items():
        names = catalog.listed([name_of(catalog, card) for card in cards[:_CARDS_IN_AN_ENTRY]])
        text = catalog.sentences([_rule_of(context, cards[0]), note]) if len(cards) == 1 else note
        blocks.append(style.bullet(run_in(names, text), icon_of(context.art, cards[0])))
    return blocks


def tile_notes(style: PageStyle, facts: Facts) -> list[Block]:
    """Each tile that does something, after its badge. The rules tell of Start in their course."""
    context = style.context
    return [
        style.bullet(run_in(facts.pieces[tile.id].name, _rule_of(context, tile)), badges[-1])
        for tile in context.game.tiles
        if (badges := badges_of(context.art, tile)) and Trait.START not in tile.traits
    ]


def card_entries(style: PageStyle, facts: Facts) -> list[Block]:
    return facts.card_list(("entries", style.frame), partial(_card_entries, style, facts))


def _card_entries(style: PageStyle, facts: Facts) -> list[Block]:
    """Cards of one effect share an entry, a few at a time; an invented one has its own.

    Entries of a size stand together.
    """
    by_effect: dict[tuple[str, bool], list[Card]] = {}
    for card in (card for card in style.context.game.cards if card.id in facts.pieces):
        by_effect.setdefault((card.effect or card.id, card.is_invented), []).append(card)
    groups = [
        cards[start : start + _CARDS_IN_AN_ENTRY]
        for cards in by_effect.values()
        for start in range(0, len(cards), _CARDS_IN_AN_ENTRY)
    ]
    entries = [_card_entry(style, facts, cards) for cards in sorted(groups, key=len, reverse=True)]
    passages = (passage for _, each in entries for passage in each)
    return read_as(style.grid([picture for picture, _ in entries], 2.2), passages)


def tile_entries(style: PageStyle, facts: Facts) -> list[Block]:
    context = style.context
    cells, passages = [], []
    for tile in (tile for tile in context.game.tiles if tile.id in facts.pieces):
        piece, rule = facts.pieces[tile.id], _rule_of(context, tile)
        passages.append(_entry(piece, rule))
        words = _described(style, piece, rule, context.theme.ink)
        cells.append(style.row([thumbnail(piece.front, _PICTURE, style.faint), words], 3))
    return read_as(style.grid(cells, 2.2), passages)


def _entry(piece: Piece, *texts: Text) -> Passage:
    return Passage("entry", texts, piece.name, [named(piece.front, piece.name)])


def die_table(style: PageStyle, facts: Facts) -> list[Block]:
    """Which numbers of an ordinary die stand for which of the game's."""
    context, words = style.context, style.context.catalog
    faces = enumerate(cube_faces(context.game.die), 1)
    groups = [(face, [number for number, _ in group]) for face, group in groupby(faces, lambda pair: pair[1])]
    if not groups:
        return []
    width = (style.column - 4) / len(groups)
    cells, passages = [], []
    for face, numbers in groups:
        ends = [words.number(number) for number in dict.fromkeys((numbers[0], numbers[-1]))]
        reading = concatenate(ends if len(ends) == 1 else [ends[0], "–", ends[1]], words.language.tag)
        meaning = scaled(draw_die_face(context, face), 7.5 * style.scale)
        said = words.number(face) if face else context.say("rules.die.again")
        passages.append(Passage("counted", title=reading, pictures=[named(meaning, said)]))
        if style.is_large and face is None:
            meaning = style.text(context.say("rules.die.again"), width, "center")
        parts = [style.text(reading.bolded(), width, "center"), centred(meaning, width)]
        cells.append(stack(parts, 0.6))
    table = Block(panel(style.row(cells, 0), 2, style.colours["paper"]), keep_with_previous=True)
    return read_as([table], passages)


def _card_entry(style: PageStyle, facts: Facts, cards: Sequence[Card]) -> tuple[Picture, list[Passage]]:
    context = style.context
    colour = context.colour_of(cards[0])
    legible = colour if contrast(colour, WHITE) >= LEAST_CONTRAST else context.theme.ink
    texts = [_rule_of(context, card) for card in cards]
    note = context.catalog.sentences(_notes(context, cards[0]))
    passages = [_entry(facts.pieces[card.id], text, note) for card, text in zip(cards, texts, strict=True)]
    if len(cards) == 1:
        texts = [context.catalog.sentences([*texts, note])]
    parts = [
        _described(style, facts.pieces[card.id], text, legible)
        for card, text in zip(cards, texts, strict=True)
    ]
    if len(cards) > 1:
        parts += [spacer(0), style.text(note, parts[0].width, small=True)]
    spread = 0.75 * (len(cards) - 1)
    fronts = [thumbnail(facts.pieces[card.id].front, _PICTURE - spread, style.faint) for card in cards]
    fronts = fronts[:1] if style.is_large else fronts
    cascade = tuple(front.at(0.75 * index, _CASCADE * index) for index, front in enumerate(fronts))
    height = fronts[0].height + _CASCADE * (len(fronts) - 1)
    return style.row([Picture(_PICTURE, height, cascade), stack(parts, 0.7)], 3), passages


def _rule_of(context: DrawContext, piece: Card | Tile) -> Text:
    """A text of its own is followed by what the piece does, so that this is never hidden."""
    catalog, game = context.catalog, context.whole_game
    text = text_of(catalog, game, piece)
    if not (piece.steps or piece.text) or not chosen_words(catalog, piece, "text"):
        return text
    played = standard_text(catalog, game, piece)
    if not played or str(played) == str(text):
        return text
    return concatenate((text, "\n", context.say("house.as_played", sentence=played)), text.language)


def _notes(context: DrawContext, card: Card) -> Iterator[Text]:
    if card.effect:
        yield context.say(f"rules.cards.{card.effect}")
        if can(card, Action.BACK) and context.has["narrow"]:
            yield context.say("rules.cards.wrong_way_narrow")
        return
    for effect, usual in cards_by_effect(context.game).items():
        if (action := steps_of(effect)[0].action) in STAYING and can(card, action):
            if card.steps[-1].action is action:
                yield context.say(f"rules.cards.{effect}")
            if usual is not card:
                yield context.say("house.counts_as", card=name_of(context.catalog, usual))


def _described(style: PageStyle, piece: Piece, text: Text, colour: str) -> Picture:
    width = style.column - _PICTURE - 3
    return stack([style.label(piece.name, width, colour), style.text(text, width, small=True)], 0.1)


def _lines(style: PageStyle, pictures: Sequence[Picture]) -> list[Block]:
    """As many as fit on each line."""
    lines: list[list[Picture]] = [[]]
    for picture in pictures:
        if lines[-1] and sum(other.width + 3 for other in lines[-1]) + picture.width > style.width:
            lines.append([])
        lines[-1].append(picture)
    blocks = [Block(style.row(line, 3, style.width, 0.5), True, 0.5) for line in lines]
    return [replace(block, keep_with_previous=True) for block in blocks[:2]] + blocks[2:]
