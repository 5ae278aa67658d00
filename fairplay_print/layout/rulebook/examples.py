"""The engine's examples, drawn with the kit's own tiles, cars and cards."""

import math
from dataclasses import replace

from ...i18n.text import Text
from ...i18n.words import Value
from ...playtest.examples import WINDOW, Example
from ..arranging import centred, kept, panel, scaled, stack, thumbnail
from ..flow import Block
from ..geometry import Box, Point, decimals, polygon, rectangle
from ..pages import PageStyle
from ..picture import Group, Item, Picture, Shape
from ..pieces import draw_car, draw_die_face, draw_tile
from ..studio import Studio
from .facts import Facts

_PADDING = 2.0
_HEADROOM = 6.0
_CAUSE_WIDTH = 13.0
_CUT_SHORT = ("narrow", "roadworks", "refuel")


def panels(style: PageStyle, facts: Facts) -> list[Block]:
    """The words stand beside the track on a wide page, and below it on a narrow one."""
    studio, width = style.studio, style.width - 2 * _PADDING
    beside = style.frame.columns > 1
    track_width = width * 0.51 if beside else min(width, 90)
    text_width = (width - track_width - 4 if beside else width) - _CAUSE_WIDTH - 3
    blocks = []
    for example in facts.examples:
        title = style.label(studio.say(f"examples.{example.kind}.title"), text_width)
        words = stack([title, style.text(caption(studio, facts, example), text_width, small=True)], 0.3)
        told = style.row([_cause(style, facts, example), words], 3, valign=0.5)
        track = diagram(studio, facts, example, track_width)
        content = (
            style.row([track, told], 4, valign=0.5) if beside else stack([centred(track, width), told], 2)
        )
        blocks.append(Block(panel(content, _PADDING, style.colours["paper"]), True, 2.2))
    return blocks


def caption(studio: Studio, facts: Facts, example: Example) -> Text:
    distance = example.after[example.mover] - example.before[example.mover]
    values: dict[str, Value] = {
        "car": studio.car_name(example.mover),
        "count": example.discarded if example.kind == "refuel" else abs(distance),
    }
    if example.other is not None:
        values["other"] = studio.car_name(example.other)
    if example.roll is not None:
        values["roll"] = example.roll
    if example.card is not None:
        values["card"] = facts.pieces[example.card].name.bolded()
    sentences = [studio.say(f"examples.{example.kind}.text", **values)]
    if example.kind in ("accepted", "refused"):
        sentences.append(studio.say("examples.forward" if distance > 0 else "examples.back", **values))
    return studio.words.sentences(sentences)


def diagram(studio: Studio, facts: Facts, example: Example, width: float) -> Picture:
    """The track runs from left to right in every language. An outline shows where the car came from."""
    side = width / max(len(example.window), WINDOW)
    left = (width - side * len(example.window)) / 2
    boxes = {at: Box(left + index * side, _HEADROOM, side, side) for index, at in enumerate(example.window)}
    items: list[Item] = [
        _tile(studio, facts, example.track[at], at).fitted(box)
        for at, box in boxes.items()
        if at < len(example.track)
    ]
    laid = [box for at, box in boxes.items() if at < len(example.track)]
    items += [Shape(rectangle(box), stroke=studio.theme.paper, width=0.4) for box in laid]
    origin, end = example.before[example.mover], example.after[example.mover]
    for at, box in boxes.items():
        cars = [_car(studio, seat) for seat, position in enumerate(example.after) if position == at]
        if at == origin != end:
            cars.append(draw_car(studio, studio.seated(example.mover), "outline"))
        length = side * min(0.78, 1.45 / max(len(cars), 1))
        for lane, car in enumerate(cars):
            y = box.centre[1] + (lane - len(cars) / 2) * length * 12 / 26
            items.append(car.fitted(Box(box.centre[0] - length / 2, y, length, length * 12 / 26)))
    items += _hops(studio, example, boxes)
    return Picture(width, _HEADROOM + side, tuple(items))


def _car(studio: Studio, seat: int) -> Picture:
    """In colour even with --low-ink, or it could not be told from its outline."""
    car = draw_car(studio, studio.seated(seat), "top")
    return replace(car, items=(Group(car.items, low_ink="keep"),))


def _tile(studio: Studio, facts: Facts, name: str, position: int) -> Picture:
    """A bend could not lie in a row, so it is drawn as the straight that plays alike."""
    tile = next(tile for tile in studio.game.tiles if tile.id == name)
    if tile.shape == "bend":
        return studio.finished(draw_tile(studio, replace(tile, shape="straight", art=None))[0])
    fronts = facts.pieces[name].fronts
    return fronts[position % len(fronts)]


def _hops(studio: Studio, example: Example, boxes: dict[int, Box]) -> list[Item]:
    """An arrow for each tile driven, and a crossed-out one where the roll is cut short."""
    origin, end = example.before[example.mover], example.after[example.mover]
    step = 1 if end >= origin else -1
    colour = studio.theme.colours["blue" if step > 0 else "red"]
    items: list[Item] = [_arrow(boxes[at], step, colour) for at in range(origin, end, step)]
    if example.kind in _CUT_SHORT and end + 1 in boxes:
        items.append(_arrow(boxes[end], 1, studio.theme.colours["slate"], dash=(0.9, 0.7)))
        items.append(studio.icon("refuse").fitted(Box(boxes[end].right - 2.3, -0.6, 4.6, 4.6)))
    return items


def _arrow(tile: Box, step: int, colour: str, dash: tuple[float, ...] = ()) -> Group:
    start, stop = tile.centre[0] + step, tile.centre[0] + step * (tile.width - 1)
    foot, top, lean = _HEADROOM - 0.4, 0.2, step * tile.width * 0.2
    angle = math.atan2(foot - top, lean * 1.5)

    def behind_tip(distance: float, turn: float = 0) -> Point:
        return stop - distance * math.cos(angle + turn), foot - distance * math.sin(angle + turn)

    curve = (
        f"{decimals(start, foot)} m {decimals(start + lean, top, stop - lean * 1.5, top, *behind_tip(1.6))} c"
    )
    head = polygon([(stop, foot), behind_tip(2.6, 0.45), behind_tip(2.6, -0.45)])
    return kept(Shape(curve, stroke=colour, width=0.35 if dash else 0.65, dash=dash), Shape(head, colour))


def _cause(style: PageStyle, facts: Facts, example: Example) -> Picture:
    """The roll, or else the card, that moves the car."""
    if example.roll is None and example.card:
        return thumbnail(facts.pieces[example.card].front, _CAUSE_WIDTH, style.faint)
    return scaled(draw_die_face(style.studio, example.roll), _CAUSE_WIDTH, 11)
