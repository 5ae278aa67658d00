"""Watching games turn by turn, and keeping only sums."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ...engine.driving import drive
from ...engine.race import Race
from ...engine.table import Table
from ...engine.traits import stops_cars
from ...engine.turn import Turn
from ..estimates import Ratio
from ..games.outcomes import Outcomes
from ..games.series import Series

# Worths are summed in whole thousandths of a tile, so that batching cannot change them by rounding.
PARTS_OF_A_TILE = 1000


@dataclass
class Observations:
    """`halfway_leaders` counts the finished games by whether the car that led at half-way won."""

    outcomes: Outcomes = field(default_factory=Outcomes)
    lead_changes: Counter[int] = field(default_factory=Counter)
    halfway_leaders: Counter[bool] = field(default_factory=Counter)
    lost_turns: Ratio = field(default_factory=Ratio)
    blocked_turns: Ratio = field(default_factory=Ratio)
    worths: defaultdict[str, Ratio] = field(default_factory=lambda: defaultdict(Ratio))

    def merge(self, other: "Observations") -> None:
        self.outcomes.merge(other.outcomes)
        self.lead_changes += other.lead_changes
        self.halfway_leaders += other.halfway_leaders
        self.lost_turns.merge(other.lost_turns)
        self.blocked_turns.merge(other.blocked_turns)
        for card, worth in other.worths.items():
            self.worths[card].merge(worth)

    def watch(self, table: Table) -> None:
        race = table.race
        before = race.positions[:]
        leader: int | None = None
        leaders = []
        lead_changes = lost = blocked = 0
        gains: defaultdict[str, float] = defaultdict(float)
        plays: defaultdict[str, int] = defaultdict(int)

        for turn in table.turns():
            if turn.lost_to:
                lost += 1
                gains[turn.lost_to.id] -= _tiles_given_up(table, turn)
            elif turn.refuelled:
                for card in turn.refuelled:
                    gains[card.id] -= _tiles_given_up(table, turn) / len(turn.refuelled)
            elif turn.drove_to < min(turn.origin + (turn.roll or 0), len(race.track)):
                blocked += 1
            if offer := turn.offer:
                before[turn.player] = turn.drove_to
                victim = offer.victim
                gains[offer.card.id] += race.positions[victim] - before[victim]
                plays[offer.card.id] += 1

            before = race.positions[:]
            front = max(before)
            if (leader is None or before[leader] < front) and before.count(front) == 1:
                lead_changes += leader is not None
                leader = before.index(front)
            leaders.append(leader)

        self.outcomes.add(table.turns_played, race.winner)
        self.lead_changes[lead_changes] += 1
        if race.winner is not None and (halfway_leader := leaders[(len(leaders) - 1) // 2]) is not None:
            self.halfway_leaders[halfway_leader == race.winner] += 1
        self.lost_turns.add_game(lost, table.turns_played)
        self.blocked_turns.add_game(blocked, table.turns_played)
        for name, times in plays.items():
            self.worths[name].add_game(round(gains[name] * PARTS_OF_A_TILE), times)


def observe_games(series: Series, numbers: range) -> Observations:
    observations = Observations()
    for number in numbers:
        observations.watch(series.table(number))
    return observations


def _tiles_given_up(table: Table, turn: Turn) -> float:
    """How much further the die would have taken a car that mended a puncture or refuelled."""
    race, die = table.race, table.components.die
    if turn.roll is None:
        return sum(die.count(face) * _reach(race, turn.player, face) for face in set(die)) / len(die)
    if stops_cars(race, turn.drove_to):
        return 0
    return _reach(race, turn.player, turn.origin + turn.roll - turn.drove_to)


def _reach(race: Race, seat: int, tiles: int) -> int:
    trial = race.copy()
    drive(trial, seat, tiles)
    return trial.positions[seat] - race.positions[seat]
