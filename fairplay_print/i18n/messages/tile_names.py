"""A tile's name is typed once. The keys under which it used to be typed again still count."""

# Each kind of tile, as `traits` in a locale calls it, and the standard tile that is nothing else.
STANDARD_TILES = {
    "plain": "road",
    "bend": "bend",
    "start": "start",
    "finish": "finish",
    "narrow": "narrow_road",
    "roadworks": "roadworks",
    "fuel": "fuel_station",
    "garage": "garage",
}
_OF_KINDS = {f"traits.{kind}.name": f"tiles.{tile}.name" for kind, tile in STANDARD_TILES.items()}
SECOND_KEYS = _OF_KINDS | {"sample.finish": "tiles.finish.name"}
# Where a language lacks the one, its other one stands in, sooner than an English word.
STAND_INS = SECOND_KEYS | {tile: kind for kind, tile in _OF_KINDS.items()}
