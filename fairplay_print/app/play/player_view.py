"""All that the screen may know of a game: what lies open, and a hand that may be shown."""

from dataclasses import replace
from typing import NamedTuple

from ...base.frozen import frozen
from ...project.model import Card, Tile
from .beats import Beat
from .ending import Ending, ending_of
from .game import Player, RunningGame
from .pending import PendingDecision, pending_in
from .pieces import RacePieces
from .road import Laid, Spot, parked, route


class ShownBeat(NamedTuple):
    """A beat, ready to show. `route` is that of the car that moves, and `next_tile` the road's end."""

    beat: Beat
    hand: tuple[Card, ...]
    cars: list[Spot]
    route: list[Spot]
    tiles_left: int
    next_tile: tuple[int, int] | None


class LogLine(NamedTuple):
    """`number` is that of its beat. It is `fresh` if it came after the last choice of a person."""

    number: int
    beat: Beat
    fresh: bool


@frozen()
class PlayerView:
    """`frames` lead from an earlier view to `now`, and are numbered from `first`.

    `viewer` is the seat whose hand shows, and `may_look` the one that can uncover theirs.
    """

    name: str
    stamp: str
    pieces: RacePieces
    players: list[Player]
    you: int | None
    viewer: int | None
    may_look: int | None
    decider: int | None
    road: list[Laid]
    finish: Tile
    first: int
    frames: list[ShownBeat]
    now: ShownBeat
    log: list[LogLine]
    pending: PendingDecision | None
    ending: Ending | None


def view_of(game: RunningGame, since: int | None = None, looking: bool = False) -> PlayerView:
    """With `since`, it has a frame for each beat from that one on, and only their part of the log.

    Where people share the screen it has no hand, unless the one who decides is `looking` at theirs.
    """
    may_look = None if game.you is not None or game.awaits_holder or game.is_over else game.holder
    viewer = may_look if looking and may_look is not None else game.you
    beats, table, first = game.beats, game.table, since or 0

    def frame(number: int, beat: Beat) -> ShownBeat:
        scene, move = beat.scene, beat.move if beat.kind == "move" else None
        end = game.road[scene.laid]
        return ShownBeat(
            beat,
            () if viewer is None else game.hands[number][viewer],
            parked(game.road, scene.positions),
            route(game.road, move.origin, move.end) if move else [],
            len(table.components.road) + 2 - scene.laid,
            (end.x, end.y) if scene.laid < len(table.race.track) else None,
        )

    told = next(beat for beat in reversed(beats) if beat.is_told)
    scene = beats[-1].scene
    if not game.is_over:
        scene = replace(scene, turn=table.turns_played + 1, player=table.player)
    return PlayerView(
        game.name,
        game.stamp,
        game.pieces,
        game.players,
        game.you,
        viewer,
        may_look,
        None if game.is_over else table.seat,
        game.road[: scene.laid],
        table.race.track[-1],
        first,
        [] if since is None else [frame(number, beats[number]) for number in range(since, len(beats))],
        frame(-1, Beat("rest", told.seat, told.happening, scene)),
        [
            LogLine(number, beat, number >= game.fresh)
            for number, beat in enumerate(beats[first:], first)
            if beat.is_told and not (beat.happening and beat.happening.is_passing)
        ],
        pending_in(game, viewer),
        ending_of(game),
    )
