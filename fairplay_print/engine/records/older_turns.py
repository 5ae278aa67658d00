"""Events for the turns of a record that has none. In such a game a card could touch one car only."""

from .recording import EventRecord, State, TurnRecord


def drove_to(turn: TurnRecord) -> int | None:
    """None where the record does not say where the die left a car that a refused card then moved."""
    refused = turn["offer"] is not None and not turn["offer"]["accepted"]
    return turn.get("drove_to", None if refused else turn["after"]["positions"][turn["player"]])


def events_of(before: State, turn: TurnRecord) -> list[EventRecord]:
    """A move whose start is not known has no `origin`."""
    if "events" in turn:
        return turn["events"]
    player, offer, after, middle = turn["player"], turn["offer"], turn["after"], drove_to(turn)
    events: list[EventRecord] = []
    if middle is not None:
        origin = before["positions"][player]
        events.append({"event": "moved", "seat": player, "cause": "die", "origin": origin, "end": middle})
    if offer:
        seat = offer["to"] if offer["accepted"] else player
        move: EventRecord = {"event": "moved", "seat": seat, "cause": "card", "end": after["positions"][seat]}
        if (start := before["positions"][seat] if offer["accepted"] else middle) is not None:
            move["origin"] = start
        if after["punctured"][seat]:
            events.append({"event": "punctured", "seat": seat, "cause": "card"})
        elif after["out_of_fuel"][seat] > before["out_of_fuel"][seat]:
            events.append({"event": "ran_out_of_fuel", "seat": seat, "cause": "card"})
        else:
            events.append(move)
            return events
        if start is None:
            events.insert(0, {**move, "cause": "die", "origin": before["positions"][seat]})
    return events
