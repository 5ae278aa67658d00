"""A road over a landscape. The two have one name, so that every template shows both wherever it shows art."""

from ..base.problem import Place
from ..graphics.geometry import Rect, circle, rectangle
from ..graphics.picture import OVERRUN, Group, Item, Picture, Shape
from ..graphics.recolouring import recoloured
from .theme import ART_COLOURS
from .tools import DrawingTools

ROAD, _SIGN = "#road=", "#sign="
# What the roads in art/roads are painted with, besides the standard colours.
_SURFACE, _LINES = "#59626B", "#FFFFFF"
# As shares of a tile's side: the sign's size, and the middle of a bend.
_SIGN_SIZE, _BEND = 0.36, (0.354, 0.646)


def name_with_road(landscape: str, road: str, sign: str) -> str:
    return f"{landscape}{ROAD}{road}{_SIGN}{sign}"


def on_landscape(tools: DrawingTools, name: str, side: float, place: Place, tint: str) -> Picture:
    under, _, over = name.rpartition(ROAD)
    kind, _, sign_name = over.partition(_SIGN)
    art, colours, rect = tools.art, tools.theme.colours, Rect(0, 0, side, side)
    landscape, road = art.picture(under, place, tint), art.picture(f"art/roads/{kind}", place, tint)
    sign = art.picture(sign_name, place, tint) if sign_name else None
    placed = art.placed(landscape, rect, "cover", bleed=True)
    palette = {ART_COLOURS[each]: colours[each] for each in ("paper", "ink", "amber", "red")}
    palette |= {_SURFACE: colours["road"], _LINES: tools.readable_on(colours["road"])}

    def draw() -> Picture:
        # It shows through a landscape that is transparent, and tells a template that the bleed is drawn.
        verge = Shape(rectangle(rect.grown(max(OVERRUN, side / 10))), colours["sage"])
        items: list[Item] = [Group((verge,), low_ink="omit"), placed]
        items.append(recoloured(road, palette).fitted(rect, overrun=True))
        if sign:
            x, y = (side * share for share in (_BEND if kind == "bend" else (0.5, 0.5)))
            reach = side * _SIGN_SIZE / 2
            items.append(Shape(circle(x, y, reach * 1.42), colours["road"]))
            items.append(sign.fitted(Rect(x, y, 0, 0).grown(reach)))
        return Picture(side, side, tuple(items))

    inputs = (landscape, road, sign, palette, colours["sage"])
    return tools.folder.cache.get("pictures", (on_landscape, name, side), inputs, draw)
