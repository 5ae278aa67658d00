"""Finding counts that give a wanted playing time, and confirming them."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, isfinite

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE
from ...engine.table import TURN_LIMIT
from ...project.model import Game
from ..balance.figures import Figures
from ..balance.findings import Finding, find_differences
from ..bluff.stakes import find_lost_bluff
from ..games.series import Series, refuse_unless_positive
from ..games.workers import Progress, Workers
from .length_sampler import LengthSampler
from .planner import Goal
from .search import ACCEPTABLE, Proposal, Search

TOLERANCE = 0.05
# In turns. Below this, rounding would use up the tolerance, so the search aims at a whole number.
SHORT_GAME = 30
MOST_SEARCHES = 3


@frozen()
class Answer:
    """`changes` gives the old count and the new one. `goals` are those that it is the best answer for.

    `figures` are from games that the search did not see. `findings` are the differences that can be felt,
    besides the length.
    """

    goals: tuple[Goal, ...]
    changes: Mapping[str, tuple[int, int]]
    card_sheets: int
    tile_sheets: int
    reached: bool
    figures: Figures
    findings: tuple[Finding, ...]

    @property
    def counts(self) -> dict[str, int]:
        """The changed ones only."""
        return {piece: new for piece, (_, new) in self.changes.items()}

    @property
    def to_print(self) -> dict[str, int]:
        return {piece: new - old for piece, (old, new) in self.changes.items() if new > old}

    @property
    def to_remove(self) -> dict[str, int]:
        return {piece: old - new for piece, (old, new) in self.changes.items() if new < old}


@frozen()
class Tuning:
    """Up to three `answers` that reach the target, the best first; or else one, which comes nearest."""

    target: float
    players: int
    bots: tuple[str, ...]
    before: Figures
    answers: tuple[Answer, ...]


def tune(
    game: Game,
    *,
    minutes: float,
    players: int = 4,
    keep: Collection[str] = (),
    bots: Sequence[str] = ("random",),
    seed: int = 1,
    jobs: int | None = None,
    progress: Progress | None = None,
    per_sheet: tuple[int, int] = (9, 12),
) -> Tuning:
    """Keeps every kind of piece, and the bluff, and adds no new kind.

    `per_sheet` is how many cards, and tiles, fit one.
    """
    if not (isfinite(minutes) and minutes > 0):
        raise NOWHERE.refuse(
            tr("A game cannot last {minutes:g} minutes.", minutes=minutes), tr("Give a number above 0.")
        )
    refuse_unless_positive(min(per_sheet), "pieces on a sheet")
    seats = Series.of(game, players, bots, seed).bots
    for lost in find_lost_bluff(game):
        raise game.place.refuse(lost.cause, lost.remedy)
    wanted = minutes / game.minutes(1)
    # Games last whole turns, so a short target may lie half a turn from any median.
    leeway = max(TOLERANCE * wanted, 0.5)
    target = min(max(round(wanted) if wanted < SHORT_GAME else wanted, 1), TURN_LIMIT)

    def on_target(turns: float) -> bool:
        return turns < TURN_LIMIT and abs(turns - wanted) <= leeway

    def confirmed(counts: Mapping[str, int]) -> Figures:
        seen = sampler.confirm(counts)
        median = Figures.of(game, players, seen).turns.median
        if not on_target(median.value) and (on_target(median.low) or on_target(median.high)):
            seen.merge(sampler.confirm(counts))  # Too near to call.
        return Figures.of(game, players, seen)

    def answer(proposal: Proposal) -> Answer:
        new = game.counts | dict(proposal.counts)
        changes = {piece: (old, new[piece]) for piece, old in game.counts.items() if new[piece] != old}
        after = confirmed(new) if changes else before
        card_sheets = ceil(sum(max(0, new[card.id] - card.count) for card in game.cards) / per_sheet[0])
        tile_sheets = ceil(sum(max(0, new[tile.id] - tile.count) for tile in game.tiles) / per_sheet[1])
        findings = tuple(one for one in find_differences(players, before, after) if one.kind != "length")
        reached = on_target(after.turns.median.value)
        return Answer(proposal.goals, changes, card_sheets, tile_sheets, reached, after, findings)

    with Workers(jobs, progress) as workers:
        sampler = LengthSampler(game, players, bots, seed, workers)
        search = Search(game, players, sampler, per_sheet, keep)
        before = confirmed({})
        unchanged = answer(Proposal({}))
        if abs(before.turns.median.value - wanted) <= max(ACCEPTABLE * wanted, 0.5) and unchanged.reached:
            return Tuning(minutes, players, seats, before, (unchanged,))
        tried: list[Proposal] = []
        answers: list[Answer] = []
        # Where fresh games overturn every proposal, the search goes on with what they showed.
        for _ in range(MOST_SEARCHES):
            proposals = [proposal for proposal in search.proposals(target) if proposal not in tried]
            tried += proposals
            answers += [
                answer(one) for one in proposals if not any(find_lost_bluff(game.with_counts(one.counts)))
            ]
            if any(one.reached for one in answers) or not any(proposal.goals for proposal in proposals):
                break

    if reached := tuple(one for one in answers if one.reached and one.changes):
        return Tuning(minutes, players, seats, before, reached)
    nearest = min([unchanged, *answers], key=lambda one: abs(one.figures.turns.median.value - wanted))
    return Tuning(minutes, players, seats, before, (nearest,))
