"""Choosing one whole game for the rulebook to tell."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Literal

from ...project.model import Game
from ..games.budget import tables_within
from ..games.series import Series
from .moves import Move, play_moves

PLAYERS = 4
MOST_GAMES = 200
BUDGET = 4_000
SHORTLIST = 10
FEWEST_MOMENTS = 4
MOST_MOMENTS = 6

MomentKind = Literal["lead_by_roll", "lead_by_card", "setback", "win_by_roll", "win_by_card"]


@dataclass(frozen=True)
class Moment:
    """`turn` counts from 1. `tiles` is the distance that the roll or card moved the car, in either direction.

    A seat that takes the lead, or wins, is alone in front at the end of that turn.
    """

    kind: MomentKind
    turn: int
    seat: int
    card: str | None
    tiles: int


@dataclass(frozen=True)
class SampleGame:
    """The game that `seed` gives between random bots. `positions` has the start, then each turn's end."""

    seed: int
    players: int
    track: tuple[str, ...]
    positions: tuple[tuple[int, ...], ...]
    winner: int
    moments: tuple[Moment, ...]


def find_sample_game(game: Game) -> SampleGame | None:
    """The liveliest of the games of typical length; None if no game ends.

    It has 4 to 6 moments, unless the deck makes games too short or too dull for that.
    """
    series = Series.of(game, min(max(PLAYERS, game.min_players), game.max_players))
    lengths = {}
    for seed, table in tables_within(series, range(1, MOST_GAMES + 1), BUDGET):
        table.play_to_the_end()
        if table.race.winner is not None:
            lengths[seed] = table.turns_played
    if not lengths:
        return None
    typical = median(lengths.values())
    shortlist = sorted(lengths, key=lambda seed: abs(lengths[seed] - typical))[:SHORTLIST]
    return max((_tell(series, seed) for seed in shortlist), key=_liveliness)


def _tell(series: Series, seed: int) -> SampleGame:
    table = series.table_of_seed(seed)
    moves = list(play_moves(table))
    ends_of_turns = {move.number: move.after for move in moves}
    positions = [(0,) * series.players]
    for number in range(table.turns_played):
        positions.append(ends_of_turns.get(number, positions[-1]))
    last = moves[-1]
    win = _moment("win_by_card" if last.offer else "win_by_roll", last)
    candidates = [found for found in _turning_points(moves, positions) if found[1].turn < win.turn]
    return SampleGame(
        seed=seed,
        players=series.players,
        track=tuple(tile.id for tile in table.race.track),
        positions=tuple(positions),
        winner=win.seat,
        moments=_spread_out(candidates, win),
    )


def _turning_points(moves: list[Move], positions: list[tuple[int, ...]]) -> Iterator[tuple[int, Moment]]:
    """Each with a measure of its drama."""
    leader = None
    for move in moves:
        was_in_front = move.before[move.seat] == max(move.before)
        # The chart shows only the ends of turns, so it must show this move as the words tell it.
        if move.tiles < 0 and move.before[move.seat] == positions[move.number][move.seat]:
            yield -move.tiles + 2 * was_in_front, _moment("setback", move)
        elif (
            move.tiles > 0
            and move.number >= len(move.before)  # In the first round, a lead is no news.
            and _sole_leader(move.after) == move.seat == _sole_leader(positions[move.number + 1])
            and _sole_leader(move.before) != move.seat
            and move.after[move.seat] == positions[move.number + 1][move.seat]
        ):
            yield (
                move.tiles + 3 * (leader not in (None, move.seat)),
                _moment("lead_by_card" if move.offer else "lead_by_roll", move),
            )
        if (in_front := _sole_leader(move.after)) is not None:
            leader = in_front


def _spread_out(candidates: list[tuple[int, Moment]], win: Moment) -> tuple[Moment, ...]:
    """The most dramatic moments that are not too near each other, with a liking for kinds not yet told."""
    chosen = [win]

    def appeal(candidate: tuple[int, Moment]) -> float:
        drama, moment = candidate
        return drama / (1 + sum((moment.kind == told.kind) + (moment.card == told.card) for told in chosen))

    for gap, wanted in ((max(1, win.turn // (MOST_MOMENTS + 2)), MOST_MOMENTS), (1, FEWEST_MOMENTS)):
        while len(chosen) < wanted and (
            free := [
                (drama, moment)
                for drama, moment in candidates
                if all(abs(moment.turn - told.turn) >= gap for told in chosen)
            ]
        ):
            chosen.append(max(free, key=appeal)[1])
    return tuple(sorted(chosen, key=lambda moment: moment.turn))


def _liveliness(sample: SampleGame) -> tuple[int, int]:
    moments = sample.moments
    variety = len({(moment.kind, moment.card) for moment in moments}) + len({m.seat for m in moments})
    leaders = {_sole_leader(positions) for positions in sample.positions} - {None}
    trifles = sum(moment.tiles == 1 for moment in moments[:-1])
    return min(len(moments), FEWEST_MOMENTS + 1), variety + len(leaders) - 2 * trifles


def _sole_leader(positions: tuple[int, ...]) -> int | None:
    front = max(positions)
    return positions.index(front) if positions.count(front) == 1 else None


def _moment(kind: MomentKind, move: Move) -> Moment:
    return Moment(
        kind, move.number + 1, move.seat, move.offer.card.id if move.offer else None, abs(move.tiles)
    )
