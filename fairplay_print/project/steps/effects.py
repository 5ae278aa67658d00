"""The seven effects. Each is shorthand for some steps, and a key to the words and art that go with those."""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from .model import STAYING, Action, Condition, Step, Steps, helps, is_choice

LEADERS_DISTANCE = 3


class Effect(StrEnum):
    MOVE = "move"
    WRONG_WAY = "wrong_way"
    CATCH_UP = "catch_up"
    SHORTCUT = "shortcut"
    OUT_OF_FUEL = "out_of_fuel"
    PUNCTURE = "puncture"
    ENGINE_TROUBLE = "engine_trouble"


def _unless_leading(action: Action) -> Steps:
    leading = Condition.LEADING
    return Step(Action.DRIVE, LEADERS_DISTANCE, condition=leading), Step(
        action, condition=leading, unless=True
    )


# A card's `steps` key replaces the distance. Where that is 0 here, the card must give one.
_STEPS: dict[Effect, Steps] = {
    Effect.MOVE: (Step(Action.DRIVE, 0),),
    Effect.WRONG_WAY: (Step(Action.BACK, 0),),
    Effect.CATCH_UP: _unless_leading(Action.DRIVE_PAST_NEXT),
    Effect.SHORTCUT: _unless_leading(Action.JUMP_PAST_LEADER),
    Effect.OUT_OF_FUEL: (Step(Action.RUN_OUT_OF_FUEL),),
    Effect.PUNCTURE: (Step(Action.PUNCTURE),),
    Effect.ENGINE_TROUBLE: (Step(Action.BACK_TO, target="garage"),),
}


def usual_distance(effect: Effect) -> int | None:
    """None for an effect that has no distance, and 0 for one that has no usual distance."""
    return _STEPS[effect][0].distance


def steps_of(effect: Effect, distance: int | None = None) -> Steps:
    first, *rest = _STEPS[effect]
    if distance is None or first.distance is None:
        return _STEPS[effect]
    return replace(first, distance=distance), *rest


@lru_cache(maxsize=1024)
def effect_of(steps: Steps) -> Effect | None:
    """The effect that is shorthand for just these steps, so that writing one out changes nothing."""
    # Only one of an effect's two steps ever acts, so their order does not matter.
    for order in (steps, steps[::-1]):
        for effect, usual in _STEPS.items():
            if order and order[0].action is usual[0].action and order == steps_of(effect, order[0].distance):
                return effect
    return None


@lru_cache(maxsize=1024)
def colour_effect(steps: Steps) -> Effect:
    """The effect whose colour these steps take: helping, sending back, or lasting."""
    if effect := effect_of(steps):
        return effect
    lasting = (*STAYING, Action.MISS_TURN, Action.NOTHING)
    if (steps[0].action in lasting and not is_choice(steps)) or any(step.action in STAYING for step in steps):
        return Effect.PUNCTURE
    return Effect.MOVE if helps(steps) else Effect.WRONG_WAY
