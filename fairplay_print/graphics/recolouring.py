"""A drawing in another palette."""

from collections.abc import Mapping
from dataclasses import replace
from math import dist

from .colours import channels, luminance, mixed
from .picture import Group, Item, Picture, Shape


def recoloured(picture: Picture, palette: Mapping[str, str]) -> Picture:
    """`palette` gives old colours their new ones. A lighter or darker shade of one follows it."""
    done: dict[Item, Item] = {}

    def colour(old: str) -> str:
        base = min(palette, key=lambda each: dist(channels(each), channels(old)))
        if palette[base] == base:
            return old
        towards = "#FFFFFF" if luminance(old) > luminance(base) else "#000000"
        return mixed(
            palette[base],
            towards,
            dist(channels(old), channels(base)) / (dist(channels(towards), channels(base)) or 1),
        )

    def convert(item: Item) -> Item:
        if isinstance(item, Shape):
            fill = colour(item.fill) if isinstance(item.fill, str) else item.fill
            return item._replace(fill=fill, stroke=item.stroke and colour(item.stroke))
        if isinstance(item, Group | Picture):
            if item not in done:
                done[item] = replace(item, items=tuple(map(convert, item.items)))
            return done[item]
        return item

    return replace(picture, items=tuple(map(convert, picture.items)))
