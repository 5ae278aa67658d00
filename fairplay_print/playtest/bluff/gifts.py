"""What each card does as a gift, tried at the tables of seeded games. It is quick enough for every build."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count, islice
from statistics import fmean

from ...base.frozen import frozen
from ...engine.bots.foresight import Foresight
from ...engine.bots.match import decide
from ...engine.race import Race
from ...project.model import Card, Game, can
from ...project.steps.model import Action, Steps
from ..games.budget import matches_within
from ..games.series import Series

TRIALS, FEWEST_TABLES, MOST_TABLES = 1_300, 8, 120
MOST_DESIGNS = 100
BUDGET = 1_500
# Neighbouring turns are too alike to be worth trying both.
EVERY = 7


@frozen()
class GiftValue:
    """In tiles. `helps` and `harms` are what accepting wins and loses over refusing, on average.

    The others are what it brings the car that it falls on: anywhere, if it is last, and if it leads.
    """

    helps: float
    harms: float
    usual: float = 0
    behind: float = 0
    ahead: float = 0


@lru_cache(maxsize=2)  # The check and the tips both ask.
def survey_gifts(game: Game) -> Mapping[str, GiftValue]:
    """By id. It is empty if no card is ever given."""
    series = Series.of(game, game.usual_players)
    kinds = sorted(series.components.kinds, key=lambda card: -card.count)
    designs: dict[Steps, Card] = {card.steps: card for card in kinds}
    tried = list(designs.values())[:MOST_DESIGNS]
    wanted = max(FEWEST_TABLES, min(MOST_TABLES, TRIALS // len(tried)))
    tables = [
        (Foresight(series.components, race, win=0), giver, receiver)
        for race, giver, receiver in islice(_tables(series), wanted)
    ]
    gifts = {card.steps: _tried(card, tables, fmean(game.die)) for card in tried if tables}
    return {card.id: gifts[card.steps] for card in kinds if card.steps in gifts}


def _tables(series: Series) -> Iterator[tuple[Race, int, int]]:
    offers = count()
    for _, match in matches_within(series, map(series.seed_of, count()), BUDGET):
        table = match.table
        while table.decision:
            if table.decision == "answer" and next(offers) % EVERY == 0:
                yield table.race.copy(), table.player, table.seat
            table.choose_quietly(decide(match.bots[table.seat], table))


def _tried(card: Card, tables: list[tuple[Foresight, int, int]], roll: float) -> GiftValue:
    if can(card, Action.NOTHING):  # Its words may do either.
        return GiftValue(roll, roll)
    edges, usual, behind, ahead = [], [], [], []
    for foresight, giver, receiver in tables:
        positions, leads = foresight.race.positions, []
        rear, front = min(positions), max(positions)
        for victim, rival in ((receiver, giver), (giver, receiver)):
            ways = foresight.ways(card, victim, rival, victim == receiver)
            gains = (max(ways, key=lambda way: _lead(way.gains, victim)) if card.asks else ways[0]).gains
            leads.append(_lead(gains, receiver))
            usual.append(gains[victim])
            behind += [gains[victim]] * (positions[victim] == rear < front)
            ahead += [gains[victim]] * (positions[victim] == front > rear)
        edges.append(leads[0] - leads[1])
    helps, harms = (fmean(max(sign * edge, 0) for edge in edges) for sign in (1, -1))
    return GiftValue(helps, harms, *(fmean(gains or usual) for gains in (usual, behind, ahead)))


def _lead(gains: list[float], seat: int) -> float:
    """On the average of all cars."""
    return gains[seat] - sum(gains) / len(gains)
