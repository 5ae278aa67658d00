"""How a car moves: what cards make of a roll, and what each trait of a tile means to it."""

from collections.abc import Iterable

from ..project.model import Card, Tile, Trait
from ..project.steps.model import Action
from .events import Blocked, Cause, RollChanged
from .race import Race

# Looking up a member of an enum is slow, and these are asked of every tile that a car enters.
_NARROW, _ROADWORKS, _FUEL = Trait.NARROW, Trait.ROADWORKS, Trait.FUEL
_DRIVE, _RUN_OUT_OF_FUEL = Action.DRIVE, Action.RUN_OUT_OF_FUEL
_TRAITS = frozenset(Trait)
_SIGNS = {Action.ROLL_MORE: 1, Action.ROLL_LESS: -1}


def changed_roll(seat: int, face: int, cards: tuple[Card, ...]) -> RollChanged:
    """All that these cards add and take off, then their lowest limit, and never under 1."""
    steps = [(step.action, step.distance or 0) for card in cards if (step := card.staying_step)]
    bonuses = tuple(_SIGNS[action] * number for action, number in steps if action in _SIGNS)
    limits = (number for action, number in steps if action is Action.ROLL_AT_MOST)
    return RollChanged(seat, face, max(1, min([face + sum(bonuses), *limits])), bonuses, cards)


def is_spent(card: Card, entered: Iterable[Tile]) -> bool:
    """Whether a roll that it has changed, and that entered these tiles, was its last."""
    until = card.staying_step and card.staying_step.target
    return not until or any(is_called(tile, until) for tile in entered)


def is_called(tile: Tile, name: str) -> bool:
    """A trait wins over a tile of its name."""
    return name in tile.traits if name in _TRAITS else name == tile.id


def drive(
    race: Race, seat: int, tiles: int, action: Action = _DRIVE, cause: Cause = None, pausing: bool = False
) -> int:
    """One tile at a time. With `pausing` it halts on a fuel station, and returns the tiles that are left."""
    track, positions = race.track, race.positions
    position, length = positions[seat], len(track)
    obstacle = None
    while tiles > 0:
        position += 1
        tiles -= 1
        if position == length:
            tiles = 0
        elif traits := track[position].traits:
            if _NARROW in traits and position in positions:
                position -= 1
                obstacle = _NARROW
                break
            if tiles and _ROADWORKS in traits:
                obstacle = _ROADWORKS
                break
            if pausing and _FUEL in traits:
                break
    if position < length and race.events is None:  # Nearly always, in games between bots.
        positions[seat] = position
        if position >= race.laid:
            race.laid = position + 1
    else:
        race.place(seat, position, action, cause)
    if obstacle is None:
        return tiles
    if race.events is not None:
        at = position + (obstacle is _NARROW)
        race.report(Blocked(seat, obstacle, at, positions.index(at) if at > position else None, cause))
    return 0


def land(race: Race, seat: int, wanted: int, action: Action, cause: Cause) -> None:
    """Over all obstacles, forward or back. A car needs room where it ends, and goes back until it has."""
    track, positions = race.track, race.positions
    position = wanted = 0 if wanted < 0 else wanted if wanted < len(track) else len(track)
    while (
        position in positions
        and position
        and position != positions[seat]
        and _NARROW in track[position].traits
    ):
        position -= 1
    race.place(seat, position, action, cause)
    if position != wanted and race.events is not None:
        race.report(Blocked(seat, _NARROW, wanted, positions.index(wanted), cause))


def stops_cars(race: Race, position: int) -> bool:
    return _ROADWORKS in race.track[position].traits


def can_refuel(race: Race, seat: int) -> bool:
    return _FUEL in race.track[race.positions[seat]].traits and race.has(seat, _RUN_OUT_OF_FUEL)
