"""A whole game as plain data, ready to be written as JSON."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict, cast

from ...project.model import Card
from ..bots import BOTS
from ..bots.match import Match
from ..components import Components
from ..events import (
    CardShown,
    Drew,
    Event,
    Moved,
    Punctured,
    RanOutOfFuel,
    Refuelled,
    Rolled,
    Swapped,
    TileActed,
    Tipped,
)
from ..table import Table

RECORD_FORMAT = 1
# Among the names of the bots, for a seat that had none.
PERSON = "person"
# The events that a record keeps: their names there, and their numbers besides `seat`.
RECORDED: dict[type, tuple[str, tuple[str, ...]]] = {
    Rolled: ("rolled", ("face",)),
    Moved: ("moved", ("origin", "end")),
    Swapped: ("swapped", ("other", "origin", "end")),
    TileActed: ("tile_acted", ()),
    Refuelled: ("refuelled", ()),
    Tipped: ("tipped", ()),
    Punctured: ("punctured", ()),
    RanOutOfFuel: ("ran_out_of_fuel", ()),
}


class State(TypedDict):
    positions: list[int]
    hands: list[list[str]]
    out_of_fuel: list[int]
    punctured: list[bool]
    tiles_laid: int
    tipped: NotRequired[list[bool]]


class OfferRecord(TypedDict):
    to: int
    card: str
    accepted: bool


class EventRecord(TypedDict):
    """`cause` is "die", "tile" or "card". Moves and swaps have `origin` and `end`, and a roll its `face`."""

    event: str
    seat: int
    cause: str
    origin: NotRequired[int]
    end: NotRequired[int]
    other: NotRequired[int]
    face: NotRequired[int]


class TurnRecord(TypedDict):
    """`drove_to` is the player's position after the die, before any tile or card acts."""

    player: int
    roll: int | None
    drove_to: NotRequired[int]
    refuelled: bool
    drew: str | None
    offer: OfferRecord | None
    events: NotRequired[list[EventRecord]]
    after: State


class Record(TypedDict):
    format: int
    seed: int
    players: int
    bots: NotRequired[list[str]]
    track: list[str]
    start: State
    turns: list[TurnRecord]
    winner: int | None


def record_game(components: Components, bots: Sequence[str], seed: int) -> Record:
    """Play the game of this seed, with a bot's name for each seat."""
    match = Match.of_seed(components, [BOTS[name] for name in bots], seed)
    record = start_record(match.table, bots, seed)
    for events in match.turns():
        add_turn(record, match.table, events)
    return record


def start_record(table: Table, bots: Sequence[str], seed: int) -> Record:
    """Of a table that has just been set up."""
    return {
        "format": RECORD_FORMAT,
        "seed": seed,
        "players": len(bots),
        "bots": list(bots),
        "track": [tile.id for tile in table.race.track],
        "start": _state(table),
        "turns": [],
        "winner": None,
    }


def add_turn(record: Record, table: Table, events: Sequence[Event]) -> None:
    """Call it as soon as the turn has ended."""
    turns = record["turns"]
    player = len(turns) % record["players"]
    turn: TurnRecord = {
        "player": player,
        "roll": None,
        "drove_to": (turns[-1]["after"] if turns else record["start"])["positions"][player],
        "refuelled": False,
        "drew": None,
        "offer": None,
        "events": [_event(event) for event in events if type(event) in RECORDED],
        "after": _state(table),
    }
    for event in events:
        match event:
            case Rolled(cause=None):
                turn["roll"] = event.face
            case Moved(cause=None):
                turn["drove_to"] = event.end
            case Refuelled(cause=None):
                turn["refuelled"] = True
            case Drew(refill=False):
                turn["drew"] = event.card.id
            case CardShown():
                turn["offer"] = {"to": event.receiver, "card": event.card.id, "accepted": event.accepted}
    turns.append(turn)
    record["winner"] = table.race.winner


def misses_turn(state: State, seat: int) -> bool:
    return state["punctured"][seat] or ("tipped" in state and state["tipped"][seat])


def _state(table: Table) -> State:
    race = table.race
    return {
        "positions": race.positions[:],
        "hands": [[card.id for card in hand] for hand in table.hands],
        "out_of_fuel": [len(cards) for cards in race.out_of_fuel],
        "punctured": [card is not None for card in race.punctures],
        "tipped": race.tipped[:],
        "tiles_laid": race.laid,
    }


def _event(event: Any) -> EventRecord:
    name, numbers = RECORDED[type(event)]
    piece = event.tile if isinstance(event, TileActed) else event.cause
    cause = "die" if piece is None else "card" if isinstance(piece, Card) else "tile"
    details = {key: getattr(event, key) for key in numbers}
    return cast(EventRecord, {"event": name, "seat": event.seat, "cause": cause, **details})
