"""What is said instead, or not at all, when a deck lacks a piece that a message speaks of."""

from collections.abc import Callable, Collection

from ...project.model import Game, Trait, can
from ...project.steps.effects import Effect
from ...project.steps.model import Action
from .locale_files import Message

NOTHING = ""
# For each lack, groups of changes. Each group is made whole or not at all.
_CHANGES: dict[str, list[dict[str, str]]] = {
    "fuel_station": [
        {
            "rules.refuelling.when": "without.fuel_station.rule",
            "rules.refuelling.stop": NOTHING,
            "rules.refuelling.stay": NOTHING,
        },
        {"rules.turn.refuel": "without.fuel_station.turn"},
        {"aid.refuel": "without.fuel_station.turn"},
        {"traits.fuel.text": "without.fuel_station.start"},
        {"traits.fuel.aid": NOTHING},
        {"rules.rulings.refuel": NOTHING},
    ],
    "garage": [
        {"rules.cards.engine_trouble": "without.garage.note"},
        {"traits.garage.aid": NOTHING},
        {"rules.rulings.garage": NOTHING},
    ],
    "narrow_road": [{"house.jump": "without.narrow_road.jump"}, {"house.swap": "without.narrow_road.swap"}],
    "obstacles": [{"rules.cards.move": NOTHING}, {"rules.rulings.shortcut": NOTHING}],
    "out_of_fuel": [
        {"traits.fuel.text": NOTHING},
        {"house.tile": "without.out_of_fuel.tile"},
        {"house.roll": "without.out_of_fuel.roll"},
    ],
    "engine_trouble": [{"traits.garage.text": NOTHING}],
}


def changes_for(
    game: Game, find: Callable[[str], Message | None], built_in: Collection[str]
) -> dict[str, str]:
    """Each key with the one that is said in its place. `built_in` are the languages that we ship."""

    def is_possible(key: str, other: str) -> bool:
        """Nobody's own words give way to ours, or to English."""
        usual = find(key)
        if usual is None or other == NOTHING:
            return not (usual and usual.is_reworded and usual.language in built_in)
        instead = find(other)
        return bool(
            instead and instead.language == usual.language and instead.is_reworded >= usual.is_reworded
        )

    groups = (group for lack, is_lacking in _lacks(game).items() if is_lacking for group in _CHANGES[lack])
    return {
        key: other
        for group in groups
        if all(is_possible(*change) for change in group.items())
        for key, other in group.items()
    }


def _lacks(game: Game) -> dict[str, bool]:
    """Start has fuel and a garage whatever else the deck has. A later lack overrides an earlier one."""
    cards = [card for card in game.cards if card.count]
    traits = {t for tile in game.tiles if tile.count and Trait.START not in tile.traits for t in tile.traits}
    return {
        "fuel_station": Trait.FUEL not in traits,
        "garage": Trait.GARAGE not in traits,
        "narrow_road": Trait.NARROW not in traits,
        "obstacles": not traits & {Trait.NARROW, Trait.ROADWORKS},
        "out_of_fuel": not any(can(card, Action.RUN_OUT_OF_FUEL) for card in cards),
        "engine_trouble": not any(card.effect is Effect.ENGINE_TROUBLE for card in cards),
    }
