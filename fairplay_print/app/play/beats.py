"""A game cut into beats: one thing that happens, and the table as everyone then sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from ...base.frozen import frozen
from ...engine import events
from ...engine.decisions import ABOUT_THE_CARD
from ...engine.events import Event
from ...engine.table import Table
from ...project.model import Card, can
from ...project.steps.model import Action
from .happenings import Happening, card_of, happenings_in

_SHOWN_AT_THE_END = events.Change | events.Handling | events.Gain


class Gift(NamedTuple):
    """`shown` is None while the card lies face down."""

    giver: int
    receiver: int
    shown: events.CardShown | None = None


@frozen()
class Scene:
    """Only what lies open. Tuples go by seat, and `turn` counts from 1. `roll` is the die's, if changed."""

    turn: int
    player: int
    positions: tuple[int, ...]
    laid: int
    tipped: tuple[bool, ...]
    in_front: tuple[tuple[Card, ...], ...]
    cards_held: tuple[int, ...]
    draw_pile: int
    discards: int
    top_discard: Card | None
    die: int | None = None
    gift: Gift | None = None
    roll: events.RollChanged | None = None


@frozen()
class Beat:
    """`seat` is whom it is about. A draw has no `happening`, which would give its card away."""

    kind: str
    seat: int | None
    happening: Happening | None
    scene: Scene

    @property
    def is_told(self) -> bool:
        return self.kind != "draw"

    @property
    def move(self) -> events.Moved | None:
        return (
            self.happening.event
            if self.happening and isinstance(self.happening.event, events.Moved)
            else None
        )


def scene_of(table: Table, turn: int, player: int) -> Scene:
    race, seats = table.race, range(len(table.hands))
    return Scene(
        turn,
        player,
        tuple(race.positions),
        race.laid,
        tuple(race.has(seat, Action.MISS_TURN) for seat in seats),
        tuple(map(race.cards_in_front, seats)),
        tuple(map(len, table.hands)),
        len(table.draw_pile),
        len(table.discards),
        table.discards[-1] if table.discards else None,
    )


def beats_of(happened: Sequence[Event], before: Scene, table: Table) -> list[Beat]:
    """Of one choice. Cars and tiles follow the events; the cards are as on the table by the last beat."""
    beats = list(_beats(happenings_in(happened, table.decision in ABOUT_THE_CARD), before))
    if beats:
        last = beats[-1].scene
        settled = replace(
            scene_of(table, last.turn, last.player), die=last.die, gift=last.gift, roll=last.roll
        )
        beats[-1] = replace(beats[-1], scene=settled)
    return beats


def _beats(happenings: Iterator[Happening], scene: Scene) -> Iterator[Beat]:
    for happening in happenings:
        event = happening.event
        if isinstance(event, events.CardShown | events.Decided) and happening.is_idle:
            if not can(card_of(event), Action.NOTHING):
                yield Beat(
                    "tell",
                    event.victim if isinstance(event, events.CardShown) else event.seat,
                    happening,
                    scene,
                )
            continue
        scene = _after(scene, event)
        if kind := _kind(event):
            yield Beat(kind, _subject(event), None if kind == "draw" else happening, scene)


def _kind(event: Event) -> str | None:
    """How the screen acts it out. None for what has no beat of its own."""
    match event:
        case events.Rolled():
            return "roll"
        case events.Moved():
            return "move"
        case events.Swapped():
            return "swap"
        case events.Drew():
            return None if event.refill else "draw"
        case events.Offered():
            return "offer"
        case events.CardShown():
            return "show"
        case events.Won():
            return "win"
        case events.TileTurned() | events.Blocked():
            return None
        case events.TurnMissed() | events.TileActed() | events.RollChanged():
            return "tell"
    if isinstance(event, events.Change | events.Handling | events.Gain | events.Decided):
        return "tell"
    assert_never(event)


def _subject(event: Event) -> int | None:
    if isinstance(event, events.Offered):
        return event.giver
    return event.receiver if isinstance(event, events.CardShown) else getattr(event, "seat", None)


def _after(scene: Scene, event: Event) -> Scene:
    match event:
        case events.Rolled(_, face, cause):
            return replace(scene, die=face, gift=scene.gift if cause else None, roll=None)
        case events.RollChanged():
            return replace(scene, roll=event)
        case events.TurnMissed() | events.Refuelled(cause=None):
            return replace(scene, gift=None)
        case events.TileTurned(position):
            return replace(scene, laid=position + 1)
        case events.Offered(giver, receiver):
            return replace(scene, gift=Gift(giver, receiver))
        case events.CardShown(giver, receiver):
            return replace(scene, gift=Gift(giver, receiver, event))
        case events.Tipped(seat):
            return replace(scene, tipped=tuple(was or at == seat for at, was in enumerate(scene.tipped)))
    if isinstance(event, events.Displacement):
        ends = {seat: end for seat, _, end in events.displacements(event)}
        return replace(scene, positions=tuple(ends.get(seat, at) for seat, at in enumerate(scene.positions)))
    if isinstance(event, _SHOWN_AT_THE_END | events.Decided | events.Blocked | events.TileActed | events.Won):
        return scene
    assert_never(event)
