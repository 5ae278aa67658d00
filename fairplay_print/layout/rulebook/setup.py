"""The table as it looks before the first turn."""

from functools import partial

from ...graphics.arranging import centred, panel, stack, thumbnail
from ...graphics.geometry import Rect, turned
from ...graphics.picture import Group, Item, Picture
from ...project.model import Trait
from ..pages.flow import Block, read_as
from ..pages.passages import Illustration, Passage
from ..pages.style import PageStyle
from ..pieces.drawing import draw_car
from .facts import Facts

_PADDING = 3.0


def diagram(style: PageStyle, facts: Facts) -> list[Block]:
    context, game = style.context, style.context.game
    start, finish = (
        facts.pieces[next(tile.id for tile in game.tiles if trait in tile.traits)]
        for trait in (Trait.START, Trait.FINISH)
    )
    card = facts.pieces[game.cards[0].id]
    cell = (style.width - 2 * _PADDING) / 4
    side = min(cell * 0.72, 31)
    assert start.back and card.back
    card_width = side * 0.8 * card.back.width / card.back.height
    tile_back, card_back = (
        thumbnail(start.back, side * 0.7, style.faint),
        thumbnail(card.back, card_width, style.faint),
    )
    parts = [
        (_grid(style, thumbnail(start.front, side, style.faint)), start.name),
        (
            _tile_pile(tile_back, thumbnail(finish.front, side * 0.7, style.faint)),
            context.say("rules.setup.tile_pile"),
        ),
        (_pile(card_back, 6), context.say("rules.setup.draw_pile")),
        (_fan(card_back, game.hand_size), context.say("rules.setup.hand")),
    ]
    cells = [
        stack(
            [
                Picture(cell, side, (picture.at((cell - picture.width) / 2, (side - picture.height) / 2),)),
                centred(style.text(label.bolded(), cell - 2, "center", True), cell),
            ],
            1.2,
        )
        for picture, label in parts
    ]
    picture = panel(style.row(cells, 0), _PADDING, style.colours["paper"])
    passages = (
        Passage(
            "counted", [label], pictures=[Illustration(_with_room(part), partial(context.say, f"web.{key}"))]
        )
        for (part, label), key in zip(parts, ("start", "tile_pile", "draw_pile", "hand"), strict=True)
    )
    return read_as([Block(picture, True, 2.5, keep_with_previous=True)], passages)


def _with_room(picture: Picture) -> Picture:
    """A fan leans out of its bounds."""
    side = max(picture.width, picture.height) * 1.3
    return Picture(side, side, (picture.at((side - picture.width) / 2, (side - picture.height) / 2),))


def _grid(style: PageStyle, start: Picture) -> Picture:
    """The cars on Start, three abreast."""
    context, unit = style.context, start.width / 63
    cars = [
        context.finished(draw_car(context, car, "top")).fitted(
            Rect(
                (30.4 - 27.6 * (index // 3)) * unit, (13.4 + 12.1 * (index % 3)) * unit, 26 * unit, 12 * unit
            )
        )
        for index, car in enumerate(context.game.cars[:6])
    ]
    return Picture(start.width, start.height, (*start.items, *cars))


def _pile(back: Picture, layers: int, step: float = 0.45) -> Picture:
    depth = step * (layers - 1)
    items = tuple(back.at(depth - step * layer, depth - step * layer) for layer in range(layers))
    return Picture(back.width + depth, back.height + depth, items)


def _tile_pile(back: Picture, finish: Picture) -> Picture:
    """Finish, shown face up, slides into the lower half."""
    half, lift = _pile(back, 4), back.width * 0.17
    reach = back.width * 0.55
    items = (half.at(0, lift + 1.5), finish.at(reach, lift + 0.5), back.at(0, lift), half.at(-1, 0))
    return Picture(reach + finish.width, half.height + lift + 1.5, items)


def _fan(back: Picture, count: int) -> Picture:
    step = min(16, 40 / count)
    pivot = (back.width / 2, back.height * 1.25)
    items: list[Item] = [
        Group(back.items, turned((index - (count - 1) / 2) * step, pivot)) for index in range(count)
    ]
    return Picture(back.width, back.height, tuple(items))
