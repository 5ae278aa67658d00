"""What each trait of a tile means to a car."""

from ..project.model import Trait
from .race import Race

# Looking up a member of an enum is slow, and these are asked of every tile that a car enters.
_NARROW, _ROADWORKS, _FUEL, _GARAGE = Trait.NARROW, Trait.ROADWORKS, Trait.FUEL, Trait.GARAGE


def is_full(race: Race, position: int, seat: int) -> bool:
    """A narrow road has no room for this seat's car while it holds another."""
    return (
        _NARROW in race.track[position].traits
        and position in race.positions
        and position != race.positions[seat]
    )


def stops_cars(race: Race, position: int) -> bool:
    return _ROADWORKS in race.track[position].traits


def has_fuel(race: Race, position: int) -> bool:
    return _FUEL in race.track[position].traits


def has_garage(race: Race, position: int) -> bool:
    return _GARAGE in race.track[position].traits
