"""Steps as rows of menus, and back."""

from collections.abc import Mapping

from ..base.frozen import frozen
from ..base.phrases import Phrase, tr, trc
from ..project.model import TRAIT_NAMES, Card, Game, Tile, Trait, can
from ..project.steps.model import (
    CHANGING_ROLLS,
    GAINS,
    MAX_STEPS,
    NUMBERED,
    STAYING,
    Action,
    Condition,
    Step,
    Who,
)
from ..project.steps.reading import ONLY_YOU

_WHO = {
    "you": trc("who acts in a step", "You"),
    "rival": tr("Your rival must"),
    "leader": tr("The leader must"),
    "last": tr("The last car must"),
    "others": tr("Everyone else must"),
    "everyone": tr("Everyone must"),
    "chosen": tr("A car of your choice must"),
}
_ACTIONS = {
    tr("Moving"): {
        "drive": tr("drive forward"),
        "back": tr("go back"),
        "jump": tr("jump forward"),
        "drive roll": tr("roll, and drive forward"),
        "back roll": tr("roll, and go back"),
        "jump roll": tr("roll, and jump forward"),
        "drive past next": tr("pass the next car"),
        "jump past leader": tr("jump past the leader"),
        "back to": tr("go back to…"),
    },
    tr("Swapping places"): {
        "swap with rival": tr("swap with your rival"),
        "swap with next": tr("swap with the next car"),
        "swap with leader": tr("swap with the leader"),
        "swap with last": tr("swap with the last car"),
        "swap with chosen": tr("swap with a car of your choice"),
    },
    tr("Cards that stay"): {
        "shield": tr("keep it as a shield"),
        "roll +": tr("add to the roll…"),
        "roll -": tr("take off the roll…"),
        "roll at most": tr("roll at most…"),
        "puncture": tr("get a puncture"),
        "run out of fuel": tr("run out of fuel"),
    },
    tr("Turns and hands"): {
        "miss a turn": tr("miss a turn"),
        "play again": tr("take an extra turn"),
        "refuel": tr("refuel"),
        "draw": tr("draw cards"),
        "take a card from rival": tr("take a card from your rival"),
        "take a card from chosen": tr("take a card from a player of your choice"),
    },
    tr("Anything else"): {"turn over": tr("turn over tiles"), "nothing": tr("follow the text (bots cannot)")},
}
_CONDITIONS = {
    "": tr("always"),
    "if leading": tr("if leading"),
    "unless leading": tr("unless leading"),
    "if last": tr("if last"),
    "unless last": tr("unless last"),
    "if on": tr("if on…"),
    "unless on": tr("unless on…"),
    "if alone": tr("if alone on the tile"),
    "unless alone": tr("unless alone on the tile"),
    "if right behind a car": tr("if right behind a car"),
    "unless right behind a car": tr("unless right behind a car"),
    "if accepted": tr("if accepted"),
    "if refused": tr("if refused"),
}
_CARDS_ONLY = ("rival", "chosen", *STAYING, *GAINS, "accepted", "refused")
TRAITS = {trait: name for trait, name in TRAIT_NAMES.items() if trait not in (Trait.START, Trait.FINISH)}
_FIRST_STEP = "drive 1"


@frozen()
class StepRow:
    """The value of each menu. One that the action does not take is None."""

    who: str | None
    action: str
    actions: Mapping[Phrase, Mapping[str, Phrase]]
    distance: int | None
    target: str | None
    until: str | None
    condition: str | None
    tile: str | None


def menus_for(piece: Card | Tile, game: Game, names: Mapping[str, str]) -> dict[str, Mapping[str, object]]:
    tiles = {tile.id: names[tile.id] for tile in game.tiles if not tile.traits}
    named: dict[str, object] = {
        name: names.get(name, name) for step in piece.steps for name in step.tiles_named
    }
    places = (
        named
        | {str(trait): TRAIT_NAMES[trait] for trait in (*TRAITS, Trait.START, Trait.FINISH)}
        | {k: v for k, v in tiles.items() if k not in tuple(Trait)}
    )
    unfit = _CARDS_ONLY if isinstance(piece, Tile) else ()
    # People take "you" for the giver, and so aim their mishaps at the wrong car.
    who = _without(unfit, _WHO) if unfit else _WHO | {"you": tr("Whoever gets it must")}
    ends = {name: tr("until: {tile}", tile=place) for name, place in places.items() if name != Trait.START}
    until = {"": tr("for the next roll"), **ends}
    return {"who": who, "condition": _without(unfit, _CONDITIONS), "place": places, "until": until}


def _without(unfit: tuple[str, ...], menu: Mapping[str, Phrase]) -> dict[str, Phrase]:
    return {key: label for key, label in menu.items() if not any(word in key for word in unfit)}


def row_of(step: Step, piece: Card | Tile, game: Game) -> StepRow:
    """Its menu has only the actions that fit the piece, its other steps and the deck."""
    action = " ".join(filter(None, (step.action, "roll" if step.rolls else step.partner)))
    unfit: tuple[str, ...] = _CARDS_ONLY if isinstance(piece, Tile) else ()
    if step.action not in STAYING and can(piece, *STAYING):
        unfit += STAYING
    if step.action is not Action.REFUEL and not any(
        can(each, Action.RUN_OUT_OF_FUEL) for each in game.acting_pieces
    ):
        unfit += (Action.REFUEL,)
    condition = f"{'unless' if step.unless else 'if'} {step.condition}" if step.condition else ""
    opposite = {"unless accepted": "if refused", "unless refused": "if accepted"}
    return StepRow(
        None if step.action in ONLY_YOU else step.who,
        action,
        {group: fitting for group, menu in _ACTIONS.items() if (fitting := _without(unfit, menu))},
        step.distance,
        step.target if step.action is Action.BACK_TO else None,
        step.target if step.action in CHANGING_ROLLS else None,
        None if step.action is Action.NOTHING else opposite.get(condition, condition),
        step.tile if step.condition is Condition.ON else None,
    )


def written_from(form: Mapping[str, str]) -> str:
    """As `does` takes it, after the form's button: "add", or "remove" or "raise" with a row's number."""
    steps = [_written(form, row) for row in range(MAX_STEPS) if f"action-{row}" in form]
    for row in range(len(steps)):
        if form.get("raise") == str(row) and row:
            steps[row - 1 : row + 1] = steps[row], steps[row - 1]
    kept = [step for row, step in enumerate(steps) if form.get("remove") != str(row)]
    kept += [_FIRST_STEP] * ("add" in form)
    return (" or " if form.get("joint") == "or" and len(kept) == 2 else "; ").join(kept)


def _written(form: Mapping[str, str], row: int) -> str:
    def value(name: str, default: str) -> str:
        return form.get(f"{name}-{row}", default).replace(";", " ")

    action, condition = value("action", ""), value("condition", "")
    words = (
        Who.YOU if action.startswith(ONLY_YOU) else value("who", Who.YOU),
        action,
        (value("cards" if action == Action.DRAW else "distance", "1").strip() or "0")
        if action in NUMBERED
        else "",
        (f"until {until}" if (until := value("until", "")) else "once") if action in CHANGING_ROLLS else "",
        value("target", Trait.GARAGE) if action == Action.BACK_TO else "",
        "" if action == Action.NOTHING else condition,
        value("tile", Trait.FUEL) if condition.endswith(" on") and action != Action.NOTHING else "",
    )
    return " ".join(filter(None, words)).removeprefix("you ")
