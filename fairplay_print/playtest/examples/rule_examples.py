"""Searching seeded games for clear cases of each rule, for the rulebook to draw."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ...project.model import Effect, Game, Tile, Trait
from ..composition import obstacles_to_play
from ..games.budget import tables_within
from ..games.series import Series
from .moves import Move, play_moves

Kind = Literal[
    "accepted", "refused", "narrow", "roadworks", "catch_up", "refuel", "finish_stop", "finish_pass"
]
KINDS: tuple[Kind, ...] = get_args(Kind)

PLAYERS = 3
WINDOW = 5
MOST_GAMES = 1_000
BUDGET = 14_000

# What makes an example less clear. The one with the lowest sum is taken.
BEND = 12
WEAK_CASE = 10
MISSING_TILE = 6
STRAY_OBSTACLE = 5
BYSTANDER = 4
STRAY_STATION = 2
OTHER_OUT_OF_SIGHT = 1
SAME_MOVER_AGAIN = 1


@dataclass(frozen=True)
class Example:
    """One move from turn `turn` (counted from 0) of the game that `seed` gives between random bots.

    `window` holds the positions to draw; `before` and `after` go by seat. `other` is the giver of an accepted
    card, the seat that refused one, the car on the narrow road, or the car that is overtaken.
    """

    kind: Kind
    seed: int
    players: int
    turn: int
    track: tuple[str, ...]
    window: range
    before: tuple[int, ...]
    after: tuple[int, ...]
    mover: int
    other: int | None = None
    roll: int | None = None
    card: str | None = None
    discarded: int = 0


class _Case(NamedTuple):
    """`subject` is the position of the tile that the rule is about, and `trait` the reason why."""

    kind: Kind
    weak: bool = False
    other: int | None = None
    subject: int | None = None
    trait: Trait | None = None


def find_examples(game: Game) -> tuple[Example, ...]:
    """The clearest case found of each kind, in the order of KINDS, without those the deck does not show."""
    players = game.min_players if obstacles_to_play(game, PLAYERS) else PLAYERS
    best: dict[tuple[Kind, int], tuple[int, Example]] = {}
    for seed, table in tables_within(Series.of(game, players), range(1, MOST_GAMES + 1), BUDGET):
        track = table.race.track
        for move in play_moves(table):
            for case in _card_cases(move, track) if move.offer else _die_cases(move, track):
                key = (case.kind, move.seat)
                to_beat = best[key][0] if key in best else None
                if framing := _frame(case, move, track, to_beat):
                    best[key] = framing[0], _example(case, move, track, framing[1], seed)

    examples = []
    appearances: Counter[int] = Counter()
    for kind in KINDS:
        if movers := [seat for seat in range(players) if (kind, seat) in best]:
            mover = min(movers, key=lambda seat: best[kind, seat][0] + SAME_MOVER_AGAIN * appearances[seat])
            appearances[mover] += 1
            examples.append(best[kind, mover][1])
    return tuple(examples)


def _card_cases(move: Move, track: tuple[Tile, ...]) -> tuple[_Case, ...]:
    offer, end, tiles = move.offer, move.after[move.seat], move.tiles
    if not offer or not tiles or end == len(track):
        return ()
    card = offer.card
    if card.effect is Effect.CATCH_UP:
        ahead = [position for position in move.before if position > end - tiles]
        if ahead and min(ahead) == end - 1:
            # Over the leader's own distance, the picture would not tell the two halves of the rule apart.
            weak = tiles == card.steps or ahead.count(end - 1) > 1
            return (_Case("catch_up", weak, other=move.before.index(end - 1), subject=end - 1),)
    elif card.effect in (Effect.MOVE, Effect.WRONG_WAY) and abs(tiles) == card.steps:
        if offer.accepted:
            return (_Case("accepted", weak=tiles < 2, other=offer.giver),)
        return (_Case("refused", weak=tiles > -2, other=offer.receiver),)
    return ()


def _die_cases(move: Move, track: tuple[Tile, ...]) -> tuple[_Case, ...]:
    end, tiles, finish = move.after[move.seat], move.tiles, len(track) - 1
    cut_short = tiles < (move.turn.roll or 0)
    if end > finish:
        return (_Case("finish_pass", weak=cut_short or tiles < 2, subject=finish, trait=Trait.FINISH),)
    if end == finish and tiles:
        return (_Case("finish_stop", weak=cut_short, subject=finish, trait=Trait.FINISH),)
    if not cut_short:
        return ()
    at_roadworks = tiles > 0 and Trait.ROADWORKS in track[end].traits
    held_up = end < finish and Trait.NARROW in track[end + 1].traits and end + 1 in move.before
    # A move that has two reasons to stop shows neither.
    match at_roadworks, held_up, bool(move.turn.refuelled):
        case True, False, False:
            return (_Case("roadworks", subject=end, trait=Trait.ROADWORKS),)
        case False, True, False:
            return (_Case("narrow", not tiles, move.before.index(end + 1), end + 1, Trait.NARROW),)
        case False, False, True:
            return (_Case("refuel", subject=end, trait=Trait.FUEL),)
    return ()


def _frame(case: _Case, move: Move, track: tuple[Tile, ...], to_beat: int | None) -> tuple[int, range] | None:
    """The clearest window on the move and its faults, unless it has at least `to_beat` of them."""
    weakness = WEAK_CASE * case.weak
    if to_beat is not None and weakness >= to_beat:
        return None
    clearest = None
    for window in _windows(case, move):
        faults = weakness + _clutter(case, move, track, window)
        if to_beat is None or faults < to_beat:
            to_beat, clearest = faults, (faults, window)
    return clearest


def _windows(case: _Case, move: Move) -> Iterator[range]:
    shown = [move.before[move.seat], move.after[move.seat]]
    if case.subject is not None:
        shown.append(case.subject)
    first, last = min(shown), max(shown)
    end = max(move.laid, last + 1)  # the winner stands beyond the last tile
    size = min(WINDOW, end)
    for start in range(min(first, end - size), max(last + 1 - size, 0) - 1, -1):
        yield range(start, start + size)


def _clutter(case: _Case, move: Move, track: tuple[Tile, ...], window: range) -> int:
    faults = MISSING_TILE * (WINDOW - len(window))
    for position, tile in enumerate(track[window.start : window.stop], window.start):
        if tile.shape == "bend":
            faults += BEND
        for trait in tile.traits:
            if trait is not case.trait or position != case.subject:
                faults += STRAY_OBSTACLE if trait in _OBSTACLES else STRAY_STATION
    for seat, position in enumerate(move.before):
        if seat == case.other:
            faults += OTHER_OUT_OF_SIGHT * (position not in window)
        elif seat != move.seat:
            faults += BYSTANDER * (position in window)
    return faults


_OBSTACLES = (Trait.NARROW, Trait.ROADWORKS)


def _example(case: _Case, move: Move, track: tuple[Tile, ...], window: range, seed: int) -> Example:
    discarded = move.turn.refuelled if case.kind == "refuel" else ()
    card = move.offer.card if move.offer else next(iter(discarded), None)
    return Example(
        kind=case.kind,
        seed=seed,
        players=len(move.before),
        turn=move.number,
        track=tuple(tile.id for tile in track),
        window=window,
        before=move.before,
        after=move.after,
        mover=move.seat,
        other=case.other,
        roll=None if move.offer else move.turn.roll,
        card=card.id if card else None,
        discarded=len(discarded),
    )
