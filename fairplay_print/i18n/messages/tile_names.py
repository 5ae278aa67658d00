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
# Each of those keys, with the kind of tile that it names.
SECOND_KEYS = {"sample.finish": "finish"} | {f"traits.{kind}.name": kind for kind in STANDARD_TILES}
_FIRST_KEYS = {key: f"tiles.{STANDARD_TILES[kind]}.name" for key, kind in SECOND_KEYS.items()}
# Where a language lacks the one, its other one stands in, sooner than an English word.
STAND_INS = _FIRST_KEYS | {first: second for second, first in _FIRST_KEYS.items()}
