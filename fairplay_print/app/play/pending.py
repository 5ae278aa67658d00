"""What a person must decide next, with all that they may know of it."""

from collections import Counter

from ...base.frozen import frozen
from ...engine.decisions import Choice, Decision
from ...project.model import Card
from ...project.steps.model import Action
from .game import RunningGame, code_of
from .worth import Worth, worth_of


@frozen()
class PendingDecision:
    """Of `seat`, in the turn of `player`. `choices` are by their codes, and `punctured` seats take no card.

    `gifts` are that player's so far, and `answers` each seat's. Only the holder of the hand learns what was
    `drawn`. `shown` is the last card that was, and `shields` lie in front of `seat`.
    """

    kind: Decision
    seat: int
    player: int
    awaits_holder: bool
    choices: dict[str, Choice]
    drawn: Card | None
    punctured: tuple[int, ...]
    has_puncture: bool
    tiles_left: int
    gifts: Counter[Worth]
    answers: tuple[tuple[bool, ...], ...]
    shown: Card | None
    shields: tuple[Card, ...]
    is_extra_turn: bool


def pending_in(game: RunningGame, viewer: int | None) -> PendingDecision | None:
    table, seats = game.table, range(len(game.players))
    if table.decision is None:
        return None
    return PendingDecision(
        table.decision,
        table.seat,
        table.player,
        game.awaits_holder,
        {code_of(choice): choice for choice in table.choices()},
        game.card_drawn if viewer == table.player else None,
        tuple(seat for seat in seats if table.race.has(seat, Action.PUNCTURE) and seat != table.seat),
        table.race.has(table.seat, Action.PUNCTURE),
        table.tiles_left,
        Counter(worth_of(shown.card.steps) for shown in table.shown if shown.giver == table.player),
        tuple(tuple(shown.accepted for shown in table.shown if shown.receiver == seat) for seat in seats),
        table.shown[-1].card if table.shown else None,
        table.race.cards_in_front(table.seat, Action.SHIELD),
        table.is_extra_turn,
    )
