"""Finding counts that give a wanted playing time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, isfinite
from typing import Any

from ...engine.table import TURN_LIMIT
from ...project.model import Game
from ...project.problem import NOWHERE
from ..estimates import Estimate, quantile
from ..games.series import Series, refuse_unless_positive
from ..games.workers import Progress, Workers
from .length_sampler import LengthSampler
from .search import Search, sheets_to_print, shortened_to_end

TOLERANCE = 0.05


@dataclass(frozen=True)
class Tuning:
    """`changes` gives the old count and the new one. If the target is not `reached`, they come nearest.

    `before` and `minutes` are the medians with the old counts and the new. `minutes` was confirmed on `games`
    games that the search did not see.
    """

    target: float
    players: int
    bots: tuple[str, ...]
    changes: Mapping[str, tuple[int, int]]
    before: Estimate
    minutes: Estimate
    games: int
    reached: bool
    card_sheets: int
    tile_sheets: int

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

    def as_json(self) -> dict[str, Any]:
        return {
            "target": self.target,
            "players": self.players,
            "bots": list(self.bots),
            "reached": self.reached,
            "counts": self.counts,
            "add": self.to_print,
            "remove": self.to_remove,
            "sheets": {"cards": self.card_sheets, "tiles": self.tile_sheets},
            "before": self.before.as_json(),
            "minutes": self.minutes.as_json(),
            "games": self.games,
        }


def tune(
    game: Game,
    *,
    minutes: float,
    players: int = 4,
    bots: Sequence[str] = ("random",),
    seed: int = 1,
    jobs: int | None = None,
    progress: Progress | None = None,
    per_sheet: tuple[int, int] = (9, 12),
) -> Tuning:
    """Keeps every kind of piece, and adds no new kind. `per_sheet` is how many cards, and tiles, fit one."""
    if not (isfinite(minutes) and minutes > 0):
        raise NOWHERE.refuse(f"A game cannot last {minutes:g} minutes.", "Give a number above 0.")
    refuse_unless_positive(min(per_sheet), "pieces on a sheet")
    seats = Series.of(game, players, bots, seed).bots
    wanted = minutes / game.minutes(1)
    # Games last whole turns, so a short target may lie half a turn from any median.
    leeway = max(TOLERANCE * wanted, 0.5)
    target = min(max(wanted, 1), TURN_LIMIT)

    with Workers(jobs, progress) as workers:
        sampler = LengthSampler(game, players, bots, seed, workers)
        counts = Search(shortened_to_end(game, sampler), players, target, sampler, per_sheet).best_counts()
        changes = {piece: (old, counts[piece]) for piece, old in game.counts.items() if counts[piece] != old}
        after = sampler.confirm(counts)
        before = sampler.confirm(game.counts) if changes else after

    median = quantile(after.lengths, 0.5)
    card_sheets, tile_sheets = map(ceil, sheets_to_print(game, counts, per_sheet))
    return Tuning(
        target=minutes,
        players=players,
        bots=seats,
        changes=changes,
        before=quantile(before.lengths, 0.5).times(game.minutes(1)),
        minutes=median.times(game.minutes(1)),
        games=after.games,
        reached=median.value < TURN_LIMIT and abs(median.value - wanted) <= leeway,
        card_sheets=card_sheets,
        tile_sheets=tile_sheets,
    )
