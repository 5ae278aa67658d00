"""The engine's examples, drawn with the kit's own tiles, cars and cards."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from ...engine.events import (
    CarChosen,
    CardsDrawn,
    CardTaken,
    Change,
    Decided,
    Displacement,
    Gain,
    Kept,
    Moved,
    OptionTaken,
    Refuelled,
    RollChanged,
    Rolled,
    Shielded,
    Spent,
    Swapped,
    TilesLaid,
    TileTurned,
    Tipped,
    TurnGranted,
    displacements,
    displacements_in,
)
from ...graphics.arranging import centred, kept, panel, scaled, stack, thumbnail
from ...graphics.geometry import Matrix, Point, Rect, decimals, polygon, rectangle, turned
from ...graphics.picture import Group, Item, Picture, Shape
from ...i18n.messages.catalog import Value
from ...i18n.text import Text
from ...playtest.examples.rule_examples import WINDOW, Example
from ...project.steps.model import JUMPING
from ..context import DrawContext
from ..pages.flow import Block
from ..pages.passages import Illustration, Passage
from ..pages.style import PageStyle
from ..pieces.drawing import draw_car, draw_die_face, draw_tile
from ..pieces.looks import straightened
from .facts import Facts

_PADDING = 2.0
_HEADROOM = 6.0
_CAUSE_WIDTH = 13.0
# Of a wide page, and the room for the section's heading and first line.
_TRACK_SHARES = (0.51, 0.48, 0.45, 0.42)
_HEADING = 19.0
_CUT_SHORT = ("narrow", "roadworks", "refuel")
_Shown = Displacement | Change | Gain | Decided | Rolled
_SENTENCES: dict[type, str] = {Swapped: "swaps", Tipped: "tipped", Refuelled: "refuels", Kept: "keeps"}
_SENTENCES |= {Spent: "spent", Shielded: "shields", CarChosen: "chooses", CardsDrawn: "draws"}
_SENTENCES |= {CardTaken: "takes", TilesLaid: "turns_over", TurnGranted: "again"}


def panels(style: PageStyle, facts: Facts) -> list[Block]:
    return _on_one_page(
        style, facts, [example for example in facts.games.examples if example.kind != "piece"]
    )


def house_panels(style: PageStyle, facts: Facts) -> list[Block]:
    """With their heading, if there are any."""
    blocks = _on_one_page(
        style, facts, [example for example in facts.games.examples if example.kind == "piece"]
    )
    return [style.heading(style.context.say("house.examples.title")), *blocks] if blocks else []


def _on_one_page(style: PageStyle, facts: Facts, examples: Sequence[Example]) -> list[Block]:
    """The tracks are drawn smaller, if that keeps all examples on the page of their heading."""
    for share in _TRACK_SHARES if style.frame.columns > 1 else ():
        blocks = _panels(style, facts, examples, share)
        if sum(each.picture.height + each.space_above for each in blocks) <= style.frame.height - _HEADING:
            return [replace(block, keep_with_previous=True) for block in blocks]
    return _panels(style, facts, examples, _TRACK_SHARES[0])


def _panels(style: PageStyle, facts: Facts, examples: Sequence[Example], share: float) -> list[Block]:
    """The words stand beside the track on a wide page, and below it on a narrow one."""
    context, width = style.context, style.width - 2 * _PADDING
    beside = style.frame.columns > 1
    track_width = width * share if beside else min(width, 90 * style.scale)
    text_width = (width - track_width - 4 if beside else width) - _CAUSE_WIDTH - 3
    blocks = []
    for example in examples:
        if example.kind == "piece" and example.card:
            title = facts.pieces[example.card].name
        else:
            title = context.say(f"examples.{example.kind}.title")
        text = caption(context, facts, example)
        words = stack([style.label(title, text_width), style.text(text, text_width, small=True)], 0.3)
        told = style.row([_cause(style, facts, example), words], 3, valign=0.5)
        track = diagram(context, facts, example, track_width)
        content = (
            style.row([track, told], 4, valign=0.5) if beside else stack([centred(track, width), told], 2)
        )
        passage = Passage("panel", [text], title, [described(context, facts, example, track)])
        blocks.append(Block(panel(content, _PADDING, style.colours["paper"]), True, 2.2, passages=(passage,)))
    return blocks


def described(context: DrawContext, facts: Facts, example: Example, picture: Picture) -> Illustration:
    """`picture` is the example's diagram."""

    def description() -> Text:
        tiles = [facts.pieces[example.track[at]].name for at in example.window if at < len(example.track)]
        sentences, first = (
            [context.say("web.track", name=context.catalog.listed(tiles))],
            example.window[0] - 1,
        )
        for seat, (before, after) in enumerate(zip(example.before, example.after, strict=True)):
            if after in example.window:
                key = "web.moves" if before != after and before in example.window else "web.stands"
                places = {"before": before - first, "after": after - first}
                sentences.append(context.say(key, car=context.car_name(seat), **places))
        return context.catalog.sentences(sentences)

    return Illustration(picture, description)


def caption(context: DrawContext, facts: Facts, example: Example) -> Text:
    distance = example.after[example.mover] - example.before[example.mover]
    values: dict[str, Value] = {
        "car": context.car_name(example.mover),
        "count": example.discarded if example.kind == "refuel" else abs(distance),
    }
    if example.other is not None:
        values["other"] = context.car_name(example.other)
    if example.roll is not None:
        values["roll"] = example.roll
    if example.card is not None:
        values["card"] = facts.pieces[example.card].name.bolded()
    if example.kind == "piece":
        answer = "accepted" if example.accepted else "refused"
        key = "house.examples.stops" if example.accepted is None else f"examples.{answer}.text"
        name, shown = values["card"], [event for event in example.events if isinstance(event, _Shown)]
        for event in example.events:
            if isinstance(event, RollChanged):
                key, values["count"] = "house.examples.changed_roll", event.tiles
            elif isinstance(event, Shielded) and event.shield:
                values["card"] = facts.pieces[event.cause.id].name.bolded()
            elif isinstance(event, Shielded):
                shown.remove(event)
        opening = context.say(key, name=name, **values)
        return context.catalog.sentences([opening, *(_told(context, event, name) for event in shown)])
    sentences = [context.say(f"examples.{example.kind}.text", **values)]
    if example.kind in ("accepted", "refused"):
        sentences.append(context.say("examples.forward" if distance > 0 else "examples.back", **values))
    return context.catalog.sentences(sentences)


def _told(context: DrawContext, event: _Shown, card: Value) -> Text:
    values: dict[str, Value] = {"card": card, "count": getattr(event, "count", 0)}
    if isinstance(event, Swapped | CarChosen | CardTaken):
        values["other"] = context.car_name(event.other)
    match event:
        case Moved() if event.origin == event.end:
            key = "stays"
        case Moved():
            key = "back" if event.end < event.origin else "jumps" if event.action in JUMPING else "drives"
            values["count"] = abs(event.end - event.origin)
        case OptionTaken():
            key = ("first", "second")[event.option]
        case Rolled():
            key, values["roll"] = "rolls", event.face
        case Swapped() | Tipped() | Refuelled() | Kept() | Spent() | Shielded() | CarChosen():
            key = _SENTENCES[type(event)]
        case CardsDrawn() | CardTaken() | TilesLaid() | TurnGranted():
            key = _SENTENCES[type(event)]
        case _:
            assert_never(event)
    return context.say(f"house.examples.{key}", car=context.car_name(event.seat), **values)


def diagram(context: DrawContext, facts: Facts, example: Example, width: float) -> Picture:
    """The track runs from left to right in every language. An outline shows where the car came from."""
    side = width / max(len(example.window), WINDOW)
    left = (width - side * len(example.window)) / 2
    rects = {at: Rect(left + index * side, _HEADROOM, side, side) for index, at in enumerate(example.window)}
    items: list[Item] = [
        _tile(context, facts, example.track[at], at).fitted(rect)
        for at, rect in rects.items()
        if at < len(example.track)
    ]
    laid = [rect for at, rect in rects.items() if at < len(example.track)]
    items += [Shape(rectangle(rect), stroke=context.theme.paper, width=0.4) for rect in laid]
    if any(isinstance(event, TilesLaid) for event in example.events):
        new = {event.position for event in example.events if isinstance(event, TileTurned)} & rects.keys()
        items += [
            context.icon("add").fitted(Rect(rects[at].centre[0] - 2.3, 0.6, 4.6, 4.6)) for at in sorted(new)
        ]
    tipped = {event.seat for event in example.events if isinstance(event, Tipped)}
    for at, rect in rects.items():
        cars = [_car(context, seat, seat in tipped) for seat, end in enumerate(example.after) if end == at]
        cars += [
            draw_car(context, context.seated(seat), "outline")
            for seat, (origin, end) in enumerate(zip(example.before, example.after, strict=True))
            if at == origin != end
        ]
        length = side * min(0.78, 1.45 / max(len(cars), 1))
        for lane, car in enumerate(cars):
            y = rect.centre[1] + (lane - len(cars) / 2) * length * 12 / 26
            items.append(car.fitted(Rect(rect.centre[0] - length / 2, y, length, length * 12 / 26)))
    items += (_arcs if example.kind == "piece" else _hops)(context, example, rects)
    return Picture(width, _HEADROOM * (1 + _goes_both_ways(example)) + side, tuple(items))


def _car(context: DrawContext, seat: int, tipped: bool) -> Picture:
    """In colour even with --low-ink, or it could not be told from its outline."""
    car = draw_car(context, context.seated(seat), "top")
    if tipped:
        sign = context.icon("miss_turn").fitted(Rect(0, -1, 14, 14))
        car = replace(car, items=(Group(car.items, turned(-20, car.rect.centre)), sign))
    return replace(car, items=(Group(car.items, low_ink="keep"),))


def _tile(context: DrawContext, facts: Facts, name: str, position: int) -> Picture:
    """A bend could not lie in a row, so it is drawn as the straight that plays alike."""
    tile = next(tile for tile in context.game.tiles if tile.id == name)
    if tile.shape == "bend":
        return context.finished(draw_tile(context, straightened(context.game, tile))[0])
    fronts = facts.pieces[name].fronts
    return fronts[position % len(fronts)]


def _hops(context: DrawContext, example: Example, rects: dict[int, Rect]) -> list[Item]:
    """An arrow for each tile driven, and a crossed-out one where the roll is cut short."""
    origin, end = example.before[example.mover], example.after[example.mover]
    step = 1 if end >= origin else -1
    colour = context.theme.colours["blue" if step > 0 else "red"]
    items: list[Item] = [_arrow(rects[at], step, colour) for at in range(origin, end, step)]
    if example.kind in _CUT_SHORT and end + 1 in rects:
        items.append(_arrow(rects[end], 1, context.theme.colours["slate"], dash=(0.9, 0.7)))
        items.append(context.icon("refuse").fitted(Rect(rects[end].right - 2.3, -0.6, 4.6, 4.6)))
    return items


def _arcs(context: DrawContext, example: Example, rects: dict[int, Rect]) -> list[Item]:
    """An arrow for each tile that a car drives or goes back, and one long one for a jump or a swap.

    Where cars pass each other, those that go back have theirs below the track.
    """
    hops: dict[tuple[int, int], None] = {}
    for event in (each for each in example.events if isinstance(each, Displacement)):
        leaps = isinstance(event, Swapped) or event.action in JUMPING
        for _, origin, end in displacements(event):
            step = 1 if end > origin else -1
            pairs = [(origin, end)] if leaps else [(at, at + step) for at in range(origin, end, step)]
            hops |= dict.fromkeys(pair for pair in pairs if pair[0] != pair[1])
    items: list[Item] = []
    for origin, end in hops:
        colour = context.theme.colours["blue" if end > origin else "red"]
        arrow = _arrow(rects[origin], end - origin, colour)
        if end < origin and _goes_both_ways(example):
            arrow = Group((arrow,), Matrix(d=-1, f=2 * rects[origin].centre[1]))
        items.append(arrow)
    return items


def _goes_both_ways(example: Example) -> bool:
    moves = displacements_in(example.events)
    return len({end > origin for _, origin, end in moves if end != origin}) > 1


def _arrow(tile: Rect, tiles: int, colour: str, dash: tuple[float, ...] = ()) -> Group:
    step = 1 if tiles > 0 else -1
    start, stop = tile.centre[0] + step, tile.centre[0] + step * (abs(tiles) * tile.width - 1)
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
    """The roll, or else the card or tile, that moves the car."""
    if example.card and (example.roll is None or example.kind == "piece"):
        return thumbnail(facts.pieces[example.card].front, _CAUSE_WIDTH, style.faint)
    return scaled(draw_die_face(style.context, example.roll), _CAUSE_WIDTH, 11)
