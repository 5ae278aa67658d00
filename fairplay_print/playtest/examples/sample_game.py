"""Choosing one whole game for the rulebook to tell."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from statistics import median
from typing import Literal

from ...base.frozen import frozen
from ...engine.events import Event
from ...engine.table import Table
from ...project.model import Game, Tile
from ..games.budget import matches_within
from ..games.series import Series
from .moves import Move, moves_in

MOST_GAMES = 200
BUDGET = 4_000
SHORTLIST = 10
FEWEST_MOMENTS = 4
MOST_MOMENTS = 6

MomentKind = Literal["lead_by_roll", "lead_by_card", "setback", "win_by_roll", "win_by_card"]


@frozen()
class Moment:
    """`turn` counts from 1. `tiles` is how far the roll, or else `card`, moved the car. That may be a tile.

    A seat that takes the lead, or wins, is alone in front at the end of that turn.
    """

    kind: MomentKind
    turn: int
    seat: int
    card: str | None
    tiles: int


@frozen()
class SampleGame:
    """The game that `seed` gives between random bots. `positions` has the start, then each turn's end."""

    seed: int
    players: int
    track: tuple[str, ...]
    positions: tuple[tuple[int, ...], ...]
    winner: int
    moments: tuple[Moment, ...]


def find_sample_game(game: Game, unshown: Collection[str] = ()) -> SampleGame | None:
    """The liveliest of the games of typical length; None if no game ends.

    It has 4 to 6 moments, unless the deck makes games too short or too dull for that.
    None of them is about an `unshown` piece, if that can be helped.
    """
    series = Series.of(game, game.usual_players)
    lengths = {}
    for seed, match in matches_within(series, range(1, MOST_GAMES + 1), BUDGET):
        match.play_to_the_end()
        if match.table.race.winner is not None:
            lengths[seed] = match.table.turns_played
    if not lengths:
        return None
    typical = median(lengths.values())
    shortlist = sorted(lengths, key=lambda seed: abs(lengths[seed] - typical))[:SHORTLIST]
    samples = [_tell(series, seed, unshown) for seed in shortlist]
    return max(samples, key=lambda sample: (sample.moments[-1].card not in unshown, _liveliness(sample)))


def _tell(series: Series, seed: int, unshown: Collection[str]) -> SampleGame:
    match = series.match_of_seed(seed)
    return story_of(list(match.turns()), match.table, seed, unshown)


def story_of(
    turns: Sequence[list[Event]], table: Table, seed: int, unshown: Collection[str] = ()
) -> SampleGame:
    """Of a game that somebody has won, from the events of each turn."""
    players, winner = len(table.hands), table.race.winner
    assert winner is not None
    moves = list(moves_in(turns, players))
    ends_of_turns = {move.number: move.after for move in moves}
    positions = [(0,) * players]
    for number in range(len(turns)):
        positions.append(ends_of_turns.get(number, positions[-1]))

    win = _moment("win_by_card" if moves[-1].piece else "win_by_roll", replace(moves[-1], seat=winner))
    candidates = [
        (drama, moment)
        for drama, moment in _turning_points(moves, positions)
        if moment.turn < win.turn and moment.card not in unshown
    ]
    track = tuple(tile.id for tile in table.race.track)
    return SampleGame(seed, players, track, tuple(positions), winner, _spread_out(candidates, win))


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
            and not isinstance(move.piece, Tile)
            and move.number >= len(move.before)  # In the first round, a lead is no news.
            and sole_leader(move.after) == move.seat == sole_leader(positions[move.number + 1])
            and sole_leader(move.before) != move.seat
            and move.after[move.seat] == positions[move.number + 1][move.seat]
        ):
            yield (
                move.tiles + 3 * (leader not in (None, move.seat)),
                _moment("lead_by_card" if move.offer else "lead_by_roll", move),
            )
        if (in_front := sole_leader(move.after)) is not None:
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
    leaders = {sole_leader(positions) for positions in sample.positions} - {None}
    trifles = sum(moment.tiles == 1 for moment in moments[:-1])
    return min(len(moments), FEWEST_MOMENTS + 1), variety + len(leaders) - 2 * trifles


def sole_leader(positions: tuple[int, ...]) -> int | None:
    front = max(positions)
    return positions.index(front) if positions.count(front) == 1 else None


def _moment(kind: MomentKind, move: Move) -> Moment:
    return Moment(kind, move.number + 1, move.seat, move.piece.id if move.piece else None, abs(move.tiles))
