"""A whole game as plain data, ready to be written as JSON."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ..bots import BOTS
from ..components import Components
from ..table import Table
from ..turn import Turn

RECORD_FORMAT = 1


class State(TypedDict):
    positions: list[int]
    hands: list[list[str]]
    out_of_fuel: list[int]
    punctured: list[bool]
    tiles_laid: int


class OfferRecord(TypedDict):
    to: int
    card: str
    accepted: bool


class TurnRecord(TypedDict):
    """`drove_to` is the player's position after the die and before any card."""

    player: int
    roll: int | None
    drove_to: NotRequired[int]
    refuelled: bool
    drew: str | None
    offer: OfferRecord | None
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
    table = Table.set_up(components, [BOTS[name] for name in bots], seed)
    start = _state(table)
    turns = [_turn(turn, _state(table)) for turn in table.turns()]
    return {
        "format": RECORD_FORMAT,
        "seed": seed,
        "players": len(bots),
        "bots": list(bots),
        "track": [tile.id for tile in table.race.track],
        "start": start,
        "turns": turns,
        "winner": table.race.winner,
    }


def _state(table: Table) -> State:
    race = table.race
    return {
        "positions": race.positions[:],
        "hands": [[card.id for card in hand] for hand in table.hands],
        "out_of_fuel": [len(cards) for cards in race.out_of_fuel],
        "punctured": [card is not None for card in race.punctures],
        "tiles_laid": race.laid,
    }


def _turn(turn: Turn, after: State) -> TurnRecord:
    offer = turn.offer
    return {
        "player": turn.player,
        "roll": turn.roll,
        "drove_to": turn.drove_to,
        "refuelled": bool(turn.refuelled),
        "drew": turn.drew.id if turn.drew else None,
        "offer": {"to": offer.receiver, "card": offer.card.id, "accepted": offer.accepted} if offer else None,
        "after": after,
    }
