"""How a car moves, forwards and backwards."""

from .race import Race
from .traits import is_full, stops_cars


def advance(race: Race, seat: int) -> bool:
    """Drive one tile if there is room, and say whether the car may drive on."""
    ahead = race.positions[seat] + 1
    if ahead == len(race.track):
        race.place(seat, ahead)
        return False
    if is_full(race, ahead, seat):
        return False
    race.place(seat, ahead)
    return not stops_cars(race, ahead)


def drive(race: Race, seat: int, tiles: int) -> None:
    while tiles > 0 and advance(race, seat):
        tiles -= 1


def go_back_to(race: Race, seat: int, position: int) -> None:
    """Obstacles on the way do not count, but the car needs room where it ends."""
    position = max(position, 0)
    while position > 0 and is_full(race, position, seat):
        position -= 1
    race.place(seat, position)
