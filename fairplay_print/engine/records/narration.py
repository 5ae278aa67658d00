"""Telling a recorded game in English."""

from collections.abc import Iterator, Mapping

from ...project.phrases import plural
from .recording import OfferRecord, Record, State, TurnRecord


def tell(record: Record, names: Mapping[str, str]) -> Iterator[str]:
    """A line for each turn, between the set-up and the result. An id without a name stands for itself."""
    return _Narrator(record, names).lines()


def _player(seat: int) -> str:
    return f"Player {seat + 1}"


class _Narrator:
    def __init__(self, record: Record, names: Mapping[str, str]) -> None:
        self._record = record
        self._names = names
        self._track = record["track"]

    def lines(self) -> Iterator[str]:
        record = self._record
        state = record["start"]
        yield (
            f"A game for {record['players']} players, with seed {record['seed']}. "
            f"{self._name(self._track[0])} is tile 0, and {self._name(self._track[-1])} "
            f"will turn up as tile {len(self._track) - 1}."
        )
        for seat, hand in enumerate(state["hands"]):
            bot = f" ({record['bots'][seat]} bot)" if "bots" in record else ""
            yield f"{_player(seat)}{bot} is dealt {self._cards(hand)}."
        yield ""
        for number, turn in enumerate(record["turns"], 1):
            yield f"Turn {number}: {' '.join(self._sentences(state, turn))}"
            state = turn["after"]
        yield ""
        turns, winner = plural(len(record["turns"]), "turn"), record["winner"]
        yield f"Nobody has won after {turns}." if winner is None else f"{_player(winner)} wins after {turns}."
        for seat, position in sorted(enumerate(state["positions"]), key=lambda car: -car[1]):
            if seat != winner:
                yield f"{_player(seat)} ends on {self._tile(position)}."

    def _sentences(self, before: State, turn: TurnRecord) -> Iterator[str]:
        seat, offer, after = turn["player"], turn["offer"], turn["after"]
        player = _player(seat)
        if before["punctured"][seat]:
            yield f"{player} loses this turn mending a puncture."
            return
        # A record need not say where the die left a car that a refused card then moved.
        refused = offer is not None and not offer["accepted"]
        drove_to = turn.get("drove_to", None if refused else after["positions"][seat])
        yield f"{player} {self._drive(before['positions'][seat], turn, drove_to)}."

        if turn["refuelled"]:
            yield f"They refuel, and now hold {self._cards(after['hands'][seat])}."
        elif offer:
            card, receiver = self._name(offer["card"]), _player(offer["to"])
            if turn["drew"] == offer["card"]:
                yield f"They draw {card} and give it to {receiver},"
            elif turn["drew"]:
                yield f"They draw {self._name(turn['drew'])} and give {card} to {receiver},"
            else:
                yield f"They have nothing to draw, and give {card} to {receiver},"
            yield "who accepts." if offer["accepted"] else "who refuses."
            yield self._effect(before, turn, offer, drove_to)
        elif drove_to != len(self._track):
            nobody = all(punctured for other, punctured in enumerate(before["punctured"]) if other != seat)
            yield "Nobody can be given a card." if nobody else "They have no card to give."

    def _drive(self, origin: int, turn: TurnRecord, drove_to: int | None) -> str:
        roll = turn["roll"]
        if roll is None:
            return f"stays on {self._tile(origin)} instead of rolling"
        if drove_to is None:
            return f"rolls {roll} and drives"
        if drove_to == len(self._track):
            return f"rolls {roll} and drives {self._destination(drove_to)}"
        if drove_to - origin == roll:
            return f"rolls {roll} and drives to {self._tile(drove_to)}"
        if drove_to == origin:
            return f"rolls {roll} but is held up on {self._tile(origin)}"
        return f"rolls {roll} but stops after {plural(drove_to - origin, 'tile')}, on {self._tile(drove_to)}"

    def _effect(self, before: State, turn: TurnRecord, offer: OfferRecord, drove_to: int | None) -> str:
        seat, after = offer["to"] if offer["accepted"] else turn["player"], turn["after"]
        victim, end = _player(seat), after["positions"][seat]
        origin = before["positions"][seat] if offer["accepted"] else drove_to
        if after["punctured"][seat]:
            return f"{victim} will lose their next turn."
        if after["out_of_fuel"][seat] > before["out_of_fuel"][seat]:
            return f"{victim} needs fuel, and is left with {plural(len(after['hands'][seat]), 'card')}."
        if origin is None:
            return f"The card falls on {victim}, whose car gets {self._destination(end)}."
        if end == origin:
            return f"The card falls on {victim}, whose car stays where it is."
        direction = "forward" if end > origin else "back"
        return f"{victim} goes {direction} {plural(abs(end - origin), 'tile')}, {self._destination(end)}."

    def _destination(self, position: int) -> str:
        if position == len(self._track):
            return f"beyond {self._name(self._track[-1])}"
        return f"to {self._tile(position)}"

    def _tile(self, position: int) -> str:
        return f"tile {position} ({self._name(self._track[position])})"

    def _cards(self, hand: list[str]) -> str:
        *others, last = [self._name(card) for card in hand] or ["no cards"]
        return f"{', '.join(others)} and {last}" if others else last

    def _name(self, piece: str) -> str:
        return self._names.get(piece, piece)
