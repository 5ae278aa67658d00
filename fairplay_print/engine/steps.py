"""Carrying out the steps of a card or tile."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from ..project.model import Card, Tile
from ..project.steps.model import FORWARD, STAYING, Action, Condition, Step, Steps, Who
from .driving import drive, is_called, land
from .events import CardsDrawn, CardTaken, Kept, Refuelled, Rolled, Swapped, TilesLaid, Tipped, TurnGranted
from .race import Lasting, Race

_YOU = Who.YOU

Agenda = list[tuple[Step, list[int]]]


class Dealer(Protocol):
    """What steps need besides the race: the die and the cards."""

    def throw_die(self) -> int: ...

    def refill_hand(self, seat: int, discarded: tuple[Card, ...]) -> None: ...

    def deal(self, seat: int, count: int, giver: int | None = None) -> int:
        """Up to so many cards, from the pile or unseen from a hand. Returns how many there were."""


@dataclass(slots=True)
class TrialDealer:
    """For trying a piece out: every roll shows `face`, and `dealt` notes what each seat would gain."""

    face: int
    dealt: list[tuple[int, int]] = field(default_factory=list)

    def throw_die(self) -> int:
        return self.face

    def refill_hand(self, seat: int, discarded: tuple[Card, ...]) -> None:
        pass

    def deal(self, seat: int, count: int, giver: int | None = None) -> int:
        self.dealt += [(seat, count)] if giver is None else [(seat, count), (giver, -count)]
        return count


@dataclass(slots=True)
class Play:
    """A piece that acts for the seat `you`. A card also has the gift's other player, and their answer.

    `option` and `chosen` are the step and the car that `you` picked, where the card asks for them.
    """

    piece: Card | Tile
    you: int
    rival: int
    accepted: bool
    dealer: Dealer
    option: int | None = None
    chosen: int | None = None

    @property
    def steps(self) -> Steps:
        return self.piece.steps if self.option is None else (self.piece.steps[self.option],)

    def partner(self, name: str) -> int:
        """The rival, or the chosen car. In a trial that has chosen none, the rival stands in."""
        return self.rival if name == "rival" or self.chosen is None else self.chosen


def agenda_of(race: Race, play: Play) -> Agenda:
    """Each step with the seats that it acts for, which is settled before the first step."""
    agenda = []
    for step in play.piece.steps if play.option is None else play.steps:
        seats = [play.you] if step.who is _YOU else _seats(race, step.who, play)
        if step.condition:
            seats = _those_for_whom_it_holds(race, step, seats, play)
        if seats:
            agenda.append((step, seats))
    return agenda


def _those_for_whom_it_holds(race: Race, step: Step, seats: list[int], play: Play) -> list[int]:
    if len(seats) == 1:
        return seats if _holds(race, step, seats[0], play) != step.unless else []
    return [seat for seat in seats if _holds(race, step, seat, play) != step.unless]


def carry_out(race: Race, step: Step, seats: list[int], play: Play) -> None:
    """Cars that go forward go front car first, and all others rear car first. A win ends it."""
    if len(seats) > 1:
        # The sort is stable, so tied cars stay in turn order.
        seats = sorted(seats, key=race.positions.__getitem__, reverse=step.action in FORWARD)
    act = ACTIONS[step.action]
    for seat in seats:
        if race.winner is None:
            act(race, seat, step, play)


def race_after(race: Race, play: Play) -> Race:
    """What the piece would do. The race itself is left as it is."""
    trial = race.copy()
    for step, seats in agenda_of(trial, play):
        carry_out(trial, step, seats, play)
    return trial


def _in_turn_order(race: Race, first: int) -> list[int]:
    return [*range(first, len(race.positions)), *range(first)]


def _seats(race: Race, who: Who, play: Play) -> list[int]:
    seats = _in_turn_order(race, play.you)
    match who:
        case Who.RIVAL | Who.CHOSEN:
            return [play.partner(who)]
        case Who.OTHERS:
            return seats[1:]
        case Who.LEADER | Who.LAST:
            end = (max if who is Who.LEADER else min)(race.positions)
            return [seat for seat in seats if race.positions[seat] == end]
    return seats


def _holds(race: Race, step: Step, seat: int, play: Play) -> bool:
    position = race.positions[seat]
    match step.condition:
        case "leading":
            return position == max(race.positions)
        case "last":
            return position == min(race.positions)
        case "on":
            tile = race.track[position]
            return step.tile in tile.traits or step.tile == tile.id
        case "right behind a car":
            return position + 1 in race.positions
        case "alone":
            return race.positions.count(position) == 1
    return play.accepted == (step.condition is Condition.ACCEPTED)


def _roll(race: Race, seat: int, play: Play) -> int:
    face = play.dealer.throw_die()
    race.report(Rolled(seat, face, play.piece))
    return face


def _drive(race: Race, seat: int, step: Step, play: Play) -> None:
    tiles = _roll(race, seat, play) if step.distance is None else step.distance
    drive(race, seat, tiles, step.action, play.piece)


def _back(race: Race, seat: int, step: Step, play: Play) -> None:
    tiles = _roll(race, seat, play) if step.distance is None else step.distance
    land(race, seat, race.positions[seat] - tiles, step.action, play.piece)


def _jump(race: Race, seat: int, step: Step, play: Play) -> None:
    tiles = _roll(race, seat, play) if step.distance is None else step.distance
    land(race, seat, race.positions[seat] + tiles, step.action, play.piece)


def _next_ahead(race: Race, seat: int) -> int | None:
    here = race.positions[seat]
    return min(ahead) if (ahead := [at for at in race.positions if at > here]) else None


def _drive_past_next(race: Race, seat: int, step: Step, play: Play) -> None:
    ahead = _next_ahead(race, seat)
    drive(race, seat, 0 if ahead is None else ahead + 1 - race.positions[seat], step.action, play.piece)


def _jump_past_leader(race: Race, seat: int, step: Step, play: Play) -> None:
    front = max(race.positions)
    race.place(seat, front + (race.positions[seat] < front), step.action, play.piece)


def _back_to(race: Race, seat: int, step: Step, play: Play) -> None:
    position = race.positions[seat]
    while position and not is_called(race.track[position], step.target):
        position -= 1
    land(race, seat, position, step.action, play.piece)


def _swap(race: Race, seat: int, step: Step, play: Play) -> None:
    positions = race.positions
    other = play.partner(step.target)
    if step.target not in ("rival", "chosen"):
        wanted = {"next": _next_ahead(race, seat), "leader": max(positions), "last": min(positions)}[
            step.target
        ]
        other = next((each for each in _in_turn_order(race, seat) if positions[each] == wanted), seat)
    if positions[other] == positions[seat]:
        race.place(seat, positions[seat], step.action, play.piece)
    else:
        race.report(Swapped(seat, other, positions[seat], positions[other], play.piece))
        positions[seat], positions[other] = positions[other], positions[seat]


def _miss_turn(race: Race, seat: int, step: Step, play: Play) -> None:
    if not race.has(seat, step.action):
        race.in_front[seat] += (Lasting(step.action),)
        race.report(Tipped(seat, play.piece))


def _refuel(race: Race, seat: int, _step: Step, play: Play) -> None:
    if cards := race.clear(seat, Action.RUN_OUT_OF_FUEL):
        race.report(Refuelled(seat, cards, play.piece))
        play.dealer.refill_hand(seat, cards)


def _keep(race: Race, seat: int, step: Step, play: Play) -> None:
    assert isinstance(play.piece, Card)
    race.in_front[seat] += (Lasting(step.action, play.piece),)
    if race.events is not None:
        race.events.append(Kept(seat, step.action, play.piece))


def _play_again(race: Race, seat: int, _step: Step, play: Play) -> None:
    if race.plays_again is None:
        race.plays_again = seat
        race.report(TurnGranted(seat, play.piece))


def _draw(race: Race, seat: int, step: Step, play: Play) -> None:
    if count := play.dealer.deal(seat, step.distance or 0):
        race.report(CardsDrawn(seat, count, play.piece))


def _take_card(race: Race, seat: int, step: Step, play: Play) -> None:
    if play.dealer.deal(seat, 1, other := play.partner(step.target)):
        race.report(CardTaken(seat, other, play.piece))


def _turn_over(race: Race, seat: int, step: Step, play: Play) -> None:
    if count := min(step.distance or 0, len(race.track) - race.laid):
        race.lay(race.laid + count)
        race.report(TilesLaid(seat, count, play.piece))


ACTIONS: dict[Action, Callable[[Race, int, Step, Play], None]] = {
    Action.DRIVE: _drive,
    Action.BACK: _back,
    Action.JUMP: _jump,
    Action.DRIVE_PAST_NEXT: _drive_past_next,
    Action.JUMP_PAST_LEADER: _jump_past_leader,
    Action.BACK_TO: _back_to,
    Action.SWAP: _swap,
    Action.MISS_TURN: _miss_turn,
    Action.REFUEL: _refuel,
    Action.PLAY_AGAIN: _play_again,
    Action.DRAW: _draw,
    Action.TAKE_CARD: _take_card,
    Action.TURN_OVER: _turn_over,
    Action.NOTHING: lambda *_: None,
    **dict.fromkeys(STAYING, _keep),
}
