"""The tuck boxes for the cards and the tiles: what they hold, and their pictures."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from ...base.frozen import frozen
from ...graphics.arranging import centred, kept, scaled, stack
from ...graphics.geometry import polygon, polyline
from ...graphics.nets import Edge, Net
from ...graphics.picture import WHITE, Group, Item, Picture, Shape
from ...i18n.text import Text, concatenate
from ...project.model import Trait, own_art, own_pictures
from ..context import DrawContext
from ..pages.style import PageStyle
from ..pieces.drawing import Piece
from ..pieces.looks import faces_of, scene_of
from ..rulebook.outline import cover_facts
from .net import Size, notch_depth, size_for

_LINE = 0.2
_FOLD_DASH = (1.6, 1.2)
_SAMPLES = 3
# A layer as deep as the die, and the floor that a folded car or the die takes there, in mm².
_LAYER, _FLOOR = 19, 420


@frozen()
class TuckBox:
    """What one box holds. `samples` names the art of a few of its pieces."""

    kind: Literal["card", "tile"]
    name: Text
    size: Size
    counts: tuple[Text, ...]
    samples: tuple[str, ...]


def tuck_boxes_for(
    context: DrawContext, pieces: Sequence[Piece], card_thickness: float, tile_thickness: float
) -> list[TuckBox]:
    """The player aids go in with the cards, unless they are larger; the cars and the die, with the tiles."""
    game = context.game
    kinds = {"card": "cards", "aid": "aids", "tile": "tiles", "car": "cars", "die": "dice"}
    cards, aids, tiles, cars, dice = counts = [sum(p.count for p in pieces if p.kind == k) for k in kinds]
    said = {
        kind: context.say(f"rules.components.{key}", count=count)
        for (kind, key), count in zip(kinds.items(), counts, strict=True)
        if count
    }
    aids = 0 if context.large_print else aids
    layers = math.ceil((cars + dice) * _FLOOR / game.tile_size**2)
    scenes = {card.effect or card.id: own_art(card) or scene_of(context.art, card) for card in game.cards}
    places = [
        faces_of(context.art, tile)[0]
        for tile in game.tiles
        if tile.shape != "bend" and Trait.START not in tile.traits and (tile.traits or own_pictures(tile))
    ]
    return [
        TuckBox(
            "card",
            context.say("box.cards"),
            size_for(game.card_size, (cards + aids) * card_thickness),
            (said["card"], said["aid"]) if aids else (said["card"],),
            _spread(scenes.values()),
        ),
        TuckBox(
            "tile",
            context.say("box.tiles"),
            size_for((game.tile_size, game.tile_size), tiles * tile_thickness + layers * _LAYER),
            (said["tile"], context.catalog.listed([said[kind] for kind in ("car", "die") if kind in said])),
            _spread(places),
        ),
    ]


def draw_box(
    context: DrawContext, tuck_box: TuckBox, nets: Sequence[Net], minutes: tuple[int, int]
) -> list[Piece]:
    """One piece for each part of the box."""
    variables = {
        "kind": tuck_box.kind,
        "counts": tuck_box.counts,
        "samples": tuck_box.samples,
        "facts": cover_facts(context, minutes),
        "cars": [context.car(context.seated(seat)) for seat in range(2)],
        "notch": notch_depth(tuck_box.size),
    }
    pieces = []
    for number, net in enumerate(nets, 1):
        name = tuck_box.name
        if len(nets) > 1:
            part = context.say("box.part", part=number, parts=len(nets))
            name = concatenate((name, " · ", part), name.language)
        picture = _draw_net(context, net, variables | {"name": name})
        suffix = f"_{number}" if number > 1 else ""
        pieces.append(Piece("box", f"{tuck_box.kind}_box{suffix}", 1, name, (picture,), net=net))
    return pieces


def box_guide(style: PageStyle, width: float, art_width: float, in_two_parts: bool) -> Picture:
    """How to put a box together; in words alone if `art_width` is 0."""
    context = style.context
    keys = ("box.how", "box.join") if in_two_parts else ("box.how",)
    rows = [style.text(context.say(key), width, "center") for key in keys]
    if art_width:
        rows.insert(0, centred(scaled(context.assembly_picture("art/assembly/box"), art_width), width))
    return context.finished(stack(rows, 1))


def _draw_net(context: DrawContext, net: Net, variables: dict[str, Any]) -> Picture:
    faces: dict[str, Picture] = {}
    items: list[Item] = []
    for panel in net.panels:
        rect = panel.rect
        if panel.face not in faces:
            size = (rect.height, rect.width) if panel.rotation % 180 else (rect.width, rect.height)
            faces[panel.face] = context.finished(
                context.templates.draw("box.yaml", *size, face=panel.face, **variables)
            )
        items.append(
            Group((faces[panel.face].turned_into(rect, panel.rotation),), clip=polygon(panel.corners))
        )
    ink, folds, cuts = context.theme.ink, _outline(net.folds), _outline(net.cuts)
    # White under each line shows it on a dark face. In line art it also rubs out what would join the dashes.
    under_folds = Shape(folds, stroke=WHITE, width=2 * _LINE, dash=() if context.low_ink else _FOLD_DASH)
    lines = kept(
        under_folds,
        Shape(folds, stroke=ink, width=_LINE * 0.75, dash=_FOLD_DASH),
        Shape(cuts, stroke=WHITE, width=2.5 * _LINE, cap=1),
        Shape(cuts, stroke=ink, width=_LINE, cap=1),
    )
    return Picture(net.rect.width, net.rect.height, (*items, lines))


def _outline(edges: Iterable[Edge]) -> str:
    return " ".join(map(polyline, edges))


def _spread(art: Iterable[str]) -> tuple[str, ...]:
    """A few from first to last, since neighbours in a deck look alike."""
    names = list(dict.fromkeys(filter(None, art)))
    if len(names) <= _SAMPLES:
        return tuple(names)
    return tuple(names[index * (len(names) - 1) // (_SAMPLES - 1)] for index in range(_SAMPLES))
