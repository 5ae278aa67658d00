"""The scene, icon and corner index that fit what a piece does."""

from dataclasses import replace
from typing import NamedTuple

from ...graphics.art.library import Art
from ...i18n.language import Language
from ...project.files.nodes import as_word
from ...project.model import Card, Game, Tile, Trait, icon_path, own_art
from ...project.steps.model import BACKWARD, BY_DISTANCE, STAYING, Action, Steps, Who, is_choice
from ..roads import name_with_road


class _Look(NamedTuple):
    """Names in art/scenes, art/icons and art/tiles."""

    scene: str
    icon: str
    tile: str = ""


_LOOKS = {
    Action.DRIVE: _Look("move", "move", "downhill"),
    Action.BACK: _Look("wrong_way", "wrong_way", "oil_slick"),
    Action.JUMP: _Look("shortcut", "shortcut", "downhill"),
    Action.DRIVE_PAST_NEXT: _Look("catch_up", "catch_up", "downhill"),
    Action.JUMP_PAST_LEADER: _Look("shortcut", "shortcut", "downhill"),
    Action.BACK_TO: _Look("engine_trouble", "engine_trouble", "oil_slick"),
    Action.SWAP: _Look("swap_places", "swap_places"),
    Action.MISS_TURN: _Look("red_flag", "miss_turn", "level_crossing"),
    Action.REFUEL: _Look("pit_crew", "pit_crew"),
    Action.PUNCTURE: _Look("puncture", "puncture"),
    Action.RUN_OUT_OF_FUEL: _Look("out_of_fuel", "out_of_fuel"),
    Action.NOTHING: _Look("house_rule", "house_rule"),
    Action.SHIELD: _Look("spare_wheel", "spare_wheel"),
    Action.ROLL_MORE: _Look("supercharger", "supercharger"),
    Action.ROLL_LESS: _Look("speed_limit", "speed_limit"),
    Action.ROLL_AT_MOST: _Look("speed_limit", "speed_limit"),
    Action.PLAY_AGAIN: _Look("second_wind", "second_wind"),
    Action.DRAW: _Look("pit_crew", "draw"),
    Action.TAKE_CARD: _Look("pickpocket", "pickpocket"),
    Action.TURN_OVER: _Look("road_map", "road_map"),
}
_CHOICE, _AIMED = _Look("crossroads", "crossroads"), _Look("false_signpost", "false_signpost")
_RULE_ICON = "house_rule"
_WITH_A_ROAD_OF_ITS_OWN = (Trait.START, Trait.FINISH, Trait.NARROW)


def scene_of(art: Art, card: Card) -> str:
    """Unless the card names art of its own. Ours for a distance give way to a user's for the whole effect."""
    general = general_scene_of(art, card)
    if card.effect and art.has(exact := f"{general}_{card.distance}"):
        return exact if art.is_standard(general) or not art.is_standard(exact) else general
    return general


def general_scene_of(art: Art, card: Card) -> str:
    return _picture_of(art, card, "scenes", _look(card.steps).scene)


def icon_of(art: Art, piece: Card | Tile) -> str:
    return icon_path(piece.icon) if piece.icon else _picture_of(art, piece, "icons", _look(piece.steps).icon)


def faces_of(art: Art, tile: Tile) -> list[str]:
    """The pictures that its copies take in turn."""
    if own := own_art(tile):
        return [own]
    if not tile.landscapes:
        return sceneries_of(art, tile)
    shaped = [str(trait) for trait in tile.traits if trait in _WITH_A_ROAD_OF_ITS_OWN]
    road = shaped[0] if shaped and tile.shape == "straight" else tile.shape
    signs = badges_of(art, tile) if road not in ("start", "narrow") else ()
    return [name_with_road(each, road, "".join(signs[:1])) for each in tile.landscapes]


def straightened(game: Game, bend: Tile) -> Tile:
    """A straight that plays alike. Without a landscape of its own, it looks like the game's plain road."""
    plain = next((tile for tile in game.tiles if tile.is_plain and not (bend.traits or bend.steps)), None)
    if plain and (bend.art or not bend.landscapes):
        return replace(plain, id=bend.id)
    return replace(bend, shape="straight", art=None)


def sceneries_of(art: Art, tile: Tile) -> list[str]:
    if tile.shape != "bend":
        if tile.traits:
            return [f"art/tiles/{tile.traits[0]}"]
        if tile.steps and (own := _picture_of(art, tile, "tiles", _look(tile.steps).tile)):
            return [own]
    return art.series("art/tiles/bend" if tile.shape == "bend" else "art/tiles/road")


def badges_of(art: Art, tile: Tile) -> tuple[str, ...]:
    """A badge for each trait, and one for its steps or its own symbol."""
    badges = [f"art/icons/{trait}" for trait in tile.traits if trait is not Trait.START]
    return tuple(dict.fromkeys([*badges, *([icon_of(art, tile)] if tile.steps or tile.icon else [])]))


def sign_of(art: Art, tile: Tile) -> str:
    """What a tile shows beside its badge where no index can: its action, or that the rules must be read."""
    if not tile.steps:
        return ""
    step = tile.steps[0]
    plain = len(tile.steps) == 1 and step.who is Who.YOU and not step.condition and not step.rolls
    sign = f"art/icons/{_LOOKS[step.action].icon if plain else _RULE_ICON}"
    return "" if sign in badges_of(art, tile) else sign


def index_of(steps: Steps, spoken: Language) -> str:
    """Such as +2, where that is all that happens to the player; a number would otherwise mislead."""
    if len(steps) != 1 or steps[0].who is not Who.YOU or steps[0].condition:
        return ""
    step = steps[0]
    if step.action not in BY_DISTANCE:
        return ""
    sign = "−" if step.action is Action.BACK else "+"
    # Isolated, or a right-to-left card would turn it round.
    return sign + spoken.number(step.distance) if step.distance else f"\u2066{sign}?\u2069"


def _look(steps: Steps) -> _Look:
    step = next((step for step in steps if step.action in STAYING), steps[0])
    is_aimed = step.who is Who.CHOSEN and step.action in BACKWARD
    return _CHOICE if is_choice(steps) else _AIMED if is_aimed else _LOOKS[step.action]


def _picture_of(art: Art, piece: Card | Tile, folder: str, fitting: str) -> str:
    """By a card's effect; else by the piece's id, as the extras have; else what fits its steps."""
    if isinstance(piece, Card) and piece.effect:
        return f"art/{folder}/{piece.effect}"
    # The standard tiles' pictures promise their traits.
    if as_word(piece.id) not in tuple(Trait) and art.has(own := f"art/{folder}/{as_word(piece.id)}"):
        return own
    return f"art/{folder}/{fitting}" if fitting else ""
