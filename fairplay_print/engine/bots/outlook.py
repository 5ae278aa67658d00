"""What a standard card would do to one car, by rule of thumb. Trying it out takes ten times as long."""

from collections.abc import Sequence
from operator import attrgetter

from ...project.model import Trait
from ...project.steps.effects import Effect
from ...project.steps.model import Action
from ..race import Race
from .foresight import KEPT, SHIELD, WIN

# Looking up a member of an enum is slow.
_MOVE, _WRONG_WAY, _CATCH_UP, _SHORTCUT, _OUT_OF_FUEL, _PUNCTURE, _ENGINE_TROUBLE = Effect
_NARROW, _ROADWORKS, _GARAGE = Trait.NARROW, Trait.ROADWORKS, Trait.GARAGE
_FUEL = KEPT[Action.RUN_OUT_OF_FUEL]
_FAR = 999

# All that matters here of a card, which is slow to ask each time.
Gist = tuple[Effect | None, int]
gist_of = attrgetter("effect", "distance")


def gains_of(cards: Sequence[Gist], race: Race, seat: int, turn: float) -> list[float]:
    """In tiles, of which a `turn` brings so many. An invented card gets 0."""
    track, positions = race.track, race.positions
    here = positions[seat]
    front = nearest = max(positions)
    for position in positions:
        if here < position < nearest:
            nearest = position
    clear, to_win = _FAR, len(track) - here if race.laid == len(track) else _FAR
    for position in range(here + 1, min(race.laid, nearest + 4)):
        if traits := track[position].traits:
            if _NARROW in traits and position in positions:
                clear = position - 1 - here
                break
            if _ROADWORKS in traits:
                clear = position - here
                break

    gains: list[float] = []
    for effect, tiles in cards:
        if effect is _WRONG_WAY:
            gains.append(-tiles if tiles < here else -here)
        elif effect is _MOVE or effect is _CATCH_UP or effect is _SHORTCUT:
            if effect is _SHORTCUT and here < front:
                tiles = front + 1 - here
            else:
                if effect is _CATCH_UP and here < front:
                    tiles = nearest + 1 - here
                if tiles > clear:
                    tiles = clear
            gains.append(tiles if tiles < to_win else to_win + WIN)
        elif effect is _PUNCTURE:
            gains.append(0 if race.in_front[seat] and race.misses_turn(seat) else -turn)
        elif effect is _ENGINE_TROUBLE:
            garage = here
            while garage and _GARAGE not in track[garage].traits:
                garage -= 1
            gains.append(garage - here)
        else:
            gains.append(_FUEL if effect is _OUT_OF_FUEL else 0)
    if race.in_front[seat] and race.has(seat, Action.SHIELD):
        return [max(gain, -SHIELD) for gain in gains]
    return gains
