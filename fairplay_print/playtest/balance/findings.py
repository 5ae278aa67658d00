"""Which differences between two decks are beyond noise, and large enough to feel."""

from collections.abc import Iterator
from math import hypot
from typing import Any, Literal, NamedTuple

from ...base.frozen import frozen
from ..estimates import Estimate
from .figures import FEWEST_GAMES, Figures

Kind = Literal[
    "length",
    "spread",
    "unfinished",
    "seat",
    "lead_changes",
    "halfway_leader_wins",
    "lost_turns",
    "blocked_turns",
    "card_worth",
]

# One run compares some 90 figures. At the usual 2 standard errors, four of them would differ by luck.
STANDARD_ERRORS = 3.5


class _Felt(NamedTuple):
    """A difference must reach both: an amount in the figure's own unit, and a part of the baseline's."""

    amount: float
    part: float = 0


LARGE_ENOUGH: dict[Kind, _Felt] = {
    "length": _Felt(1, 0.05),
    "spread": _Felt(3, 0.15),
    "unfinished": _Felt(0.01),
    "seat": _Felt(0.03),
    "lead_changes": _Felt(0.5, 0.1),
    "halfway_leader_wins": _Felt(0.04),
    "lost_turns": _Felt(0.02),
    "blocked_turns": _Felt(0.02),
    "card_worth": _Felt(0.3, 0.1),
}


@frozen()
class Finding:
    """`before` is the baseline's figure and `after` the deck's, in the units of `Figures`.

    "length" is the median and "spread" the spread, both in minutes. "seat" comes with `seat`, counted
    from 0, and "card_worth" with `card`, an id.
    """

    kind: Kind
    players: int
    before: float
    after: float
    seat: int | None = None
    card: str | None = None

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "before": round(self.before, 4), "after": round(self.after, 4)}


def find_differences(players: int, before: Figures, after: Figures) -> Iterator[Finding]:
    if min(before.games, after.games) < FEWEST_GAMES:
        return
    old, new = _comparable(before), _comparable(after)
    for (kind, seat, card), now in new.items():
        if (was := old.get((kind, seat, card))) is None:
            continue
        felt = LARGE_ENOUGH[kind]
        # The decks share their seeds, so treating them as independent errs on the side of silence.
        noise = STANDARD_ERRORS * hypot(was.error, now.error)
        if abs(now.value - was.value) > max(noise, felt.amount, felt.part * abs(was.value)):
            yield Finding(kind, players, was.value, now.value, seat, card)


def _comparable(figures: Figures) -> dict[tuple[Kind, int | None, str | None], Estimate]:
    return {
        ("length", None, None): figures.minutes.median,
        ("spread", None, None): figures.minutes.spread,
        ("unfinished", None, None): figures.unfinished,
        **{("seat", seat, None): wins for seat, wins in enumerate(figures.wins)},
        ("lead_changes", None, None): figures.lead_changes,
        ("halfway_leader_wins", None, None): figures.halfway_leader_wins,
        ("lost_turns", None, None): figures.lost_turns,
        ("blocked_turns", None, None): figures.blocked_turns,
        **{("card_worth", None, card): worth for card, worth in figures.card_worth.items()},
    }
