"""What each card does to the player it falls on."""

from collections.abc import Callable
from dataclasses import dataclass

from ..project.model import Card, Effect
from .driving import drive, go_back_to
from .race import Race
from .traits import has_garage


def move(race: Race, seat: int, card: Card) -> None:
    drive(race, seat, card.steps)


def wrong_way(race: Race, seat: int, card: Card) -> None:
    go_back_to(race, seat, race.positions[seat] - card.steps)


def catch_up(race: Race, seat: int, card: Card) -> None:
    here = race.positions[seat]
    ahead = [position for position in race.positions if position > here]
    drive(race, seat, min(ahead) + 1 - here if ahead else card.steps)


def shortcut(race: Race, seat: int, card: Card) -> None:
    front = max(race.positions)
    if race.positions[seat] == front:
        drive(race, seat, card.steps)
    else:
        race.place(seat, front + 1)


def out_of_fuel(race: Race, seat: int, card: Card) -> None:
    race.out_of_fuel[seat] += (card,)


def puncture(race: Race, seat: int, card: Card) -> None:
    race.punctures[seat] = card


def engine_trouble(race: Race, seat: int, card: Card) -> None:
    position = race.positions[seat]
    while position > 0 and not has_garage(race, position):
        position -= 1
    go_back_to(race, seat, position)


@dataclass(frozen=True, slots=True)
class Rule:
    """A card that `stays` lies in front of its victim, not among the discards. `helps` is a hint for bots."""

    apply: Callable[[Race, int, Card], None]
    helps: bool = False
    stays: bool = False
    costs_a_card: bool = False


RULES = {
    Effect.MOVE: Rule(move, helps=True),
    Effect.WRONG_WAY: Rule(wrong_way),
    Effect.CATCH_UP: Rule(catch_up, helps=True),
    Effect.SHORTCUT: Rule(shortcut, helps=True),
    Effect.OUT_OF_FUEL: Rule(out_of_fuel, stays=True, costs_a_card=True),
    Effect.PUNCTURE: Rule(puncture, stays=True),
    Effect.ENGINE_TROUBLE: Rule(engine_trouble),
}


def race_after(race: Race, seat: int, card: Card) -> Race:
    """What the card would do if it fell on this seat. The race itself is left as it is."""
    trial = race.copy()
    RULES[card.effect].apply(trial, seat, card)
    return trial
