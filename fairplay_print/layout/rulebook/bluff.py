"""The rulebook's page on the bluff, and its variants."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...graphics.arranging import centred, panel, scaled, stack, thumbnail
from ...graphics.geometry import polygon, turned
from ...graphics.picture import WHITE, Group, Picture, Shape
from ...i18n.messages.catalog import Value
from ...i18n.text import Text
from ..pages.flow import GUTTER, Block, read_as
from ..pages.passages import Illustration, Passage
from ..pages.style import PageStyle
from ..pieces.drawing import draw_car
from .examples import described, diagram
from .facts import Facts

_PADDING = 2.5
_CARD, _STEP, _MOST_IN_A_HAND = 21.0, 6.3, 3


def exchange(style: PageStyle, facts: Facts) -> list[Block]:
    """What the giver sees and says, what the receiver does, and what comes of it."""
    context, example = style.context, facts.games.exchange
    if example is None or example.other is None or example.card is None:
        return []
    gift, held = facts.pieces[example.card], [facts.pieces[card] for card in example.hand[:_MOST_IN_A_HAND]]
    values: dict[str, Value] = {
        "car": context.car_name(example.mover),
        "other": context.car_name(example.other),
        "card": gift.name.bolded(),
        "name": held[0].name.bolded(),
        "count": example.after[example.mover] - example.before[example.mover],
    }
    faces = [thumbnail(piece.front, _CARD, style.faint) for piece in (*held, gift)]
    seen = {
        "giver": (example.mover, _hand(faces[-1:] if style.is_large else faces, style.frame.mirrored)),
        "receiver": (example.other, thumbnail(gift.back or gift.front, _CARD, style.faint)),
    }
    hand = context.catalog.listed([piece.name for piece in (*held, gift)])
    views, passages, width = [], [], style.column - 2 * _PADDING
    for who, (seat, picture) in seen.items():
        title, text, says = (context.say(f"bluff.{who}.{key}", **values) for key in ("title", "text", "says"))
        shown = Illustration(
            picture, partial(context.say, "web.holds" if who == "giver" else "web.gift", name=hand)
        )
        passages.append(Passage("entry", [text, says.bolded()], title, [shown]))
        beside = style.row([picture, style.text(text, width - picture.width - 3, small=True)], 3)
        views.append((stack([style.label(title, width), beside], 1.5), _speech(style, seat, says)))
    # Side by side, what they say stands in one line.
    top = max(view.height for view, _ in views) if style.frame.columns > 1 else 0
    cells = [stack([Picture(v.width, max(v.height, top), v.items), speech], 2) for v, speech in views]

    track = centred(diagram(context, facts, example, min(width, 85 * style.scale)), width)
    truth = context.say("bluff.outcome", **values)
    passages.append(Passage("panel", [truth], pictures=[described(context, facts, example, track)]))
    told = style.text(truth, width, small=True)
    outcome = style.row([track, told], GUTTER + 2 * _PADDING, valign=0.5) if top else stack([track, told], 2)
    return [
        *read_as(style.panels(cells, _PADDING), passages),
        Block(panel(outcome, _PADDING, style.colours["paper"]), True, 2.5, keep_with_previous=True),
    ]


def _hand(cards: Sequence[Picture], mirrored: bool) -> Picture:
    """A fan whose corners can all be read, with its last card held out."""
    kept, height = len(cards) - 1, cards[-1].height
    width, items = _CARD + kept * _STEP + 3 * bool(kept), []
    for index, card in enumerate(cards):
        x, lean = index * _STEP + 3 * bool(kept), 4 * min(index + 1 - kept, 0)
        leaning = Group(card.items, turned(-lean if mirrored else lean, (_CARD / 2, height)))
        items.append(
            Picture(_CARD, height, (leaning,)).at(width - _CARD - x if mirrored else x, 4 * (index < kept))
        )
    return Picture(width, height + 5 * bool(kept), tuple(items))


def _speech(style: PageStyle, seat: int, words: Text) -> Picture:
    """The car, and a bubble that points at it."""
    context, width = style.context, style.column - 2 * _PADDING - 26
    bubble = panel(style.text(words.bolded(), width - 4, small=True), 2, WHITE)
    edge, tip = (width - 0.1, width + 2.6) if style.frame.mirrored else (0.1, -2.6)
    middle = bubble.height / 2
    tail = Shape(polygon([(edge, middle - 1.6), (tip, middle), (edge, middle + 1.6)]), WHITE)
    car = scaled(draw_car(context, context.seated(seat), "side"), 22.5)
    return style.row([car, Picture(width, bubble.height, (*bubble.items, tail))], 3.5, valign=0.5)


def tips(style: PageStyle, facts: Facts) -> list[Block]:
    blocks = []
    for tip in facts.games.tips:
        name = facts.pieces[tip.card].name.bolded() if tip.card else ""
        blocks.append(style.bullet(style.context.say(f"bluff.tips.{tip.kind}", card=name, count=tip.tiles)))
    title = replace(style.subheading(style.context.say("bluff.tips.title")), wide=True)
    return [title, *blocks] if blocks else []


def variants(style: PageStyle, facts: Facts) -> list[Block]:
    context, cells, passages = style.context, [], []
    for kind, game, players, minutes in facts.games.variants:
        words = []
        if kind == "children":
            road = [tile for tile in game.tiles if not tile.is_an_end]
            cards, tiles = (
                context.catalog.listed([facts.pieces[piece.id].name.bolded() for piece in pieces])
                for pieces in (game.cards, road)
            )
            words.append(context.say("variants.children.cards", name=cards))
            words.append(context.say("variants.children.tiles", name=tiles, count=sum(t.count for t in road)))
        words.append(context.say(f"variants.{kind}.text", count=game.hand_size))
        time = context.say(
            "variants.time", count=minutes, name=context.say("game.players_even", count=players)
        )
        title, text = context.say(f"variants.{kind}.title"), context.catalog.sentences(words)
        lines = [style.text(text, style.column), style.bullet(time, "clock").picture]
        cells.append(stack([style.label(title, style.column), *lines], 1.2))
        passages.append(Passage("panel", [text, time], title))
    return read_as(style.grid(cells, 2), passages)
