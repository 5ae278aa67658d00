"""Ways to make the game last a wanted time, to compare, pick from and save."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any

from ...base.arguments import BadArgumentError
from ...base.frozen import frozen
from ...base.phrases import SILENCE, listed, sentences, tr
from ...base.problem import did_you_mean
from ...base.subjects import quoted
from ...base.tasks import Task
from ...kit.prepared_kit import pieces_per_sheet
from ...playtest.tuning.piece_groups import obstacle_share, shares
from ...playtest.tuning.tuner import Answer, Tuning, tune
from ...project.loading import Project
from ...project.model import Changes
from ..edit.counts import SavedCounts, set_counts
from ..simulate.seats import seats


@frozen()
class Suggestion:
    """`changes` is what to save: the answer's counts, over those that the project was opened with.

    `shares` and `obstacle_share` are before and after, as parts of the cards or of the road.
    """

    number: int
    answer: Answer
    changes: Changes
    shares: Mapping[str, tuple[float, float]]
    obstacle_share: tuple[float, float]

    def as_json(self) -> dict[str, Any]:
        answer = self.answer
        return {
            "goals": list(answer.goals),
            "reached": answer.reached,
            "counts": answer.counts,
            "add": answer.to_print,
            "remove": answer.to_remove,
            "sheets": {"cards": answer.card_sheets, "tiles": answer.tile_sheets},
            "minutes": answer.figures.minutes.median.as_json(),
            "games": answer.figures.games,
            "obstacle_share": _before_and_after(*self.obstacle_share),
            "shares": {piece: _before_and_after(*pair) for piece, pair in self.shares.items()},
            "findings": [finding.as_json() for finding in answer.findings],
            "figures": answer.figures.as_json(),
        }


@frozen()
class Offers:
    tuning: Tuning
    offers: tuple[Suggestion, ...]
    kept: tuple[str, ...]

    def pick(self, number: int = 1) -> Suggestion:
        if 1 <= number <= len(self.offers):
            return self.offers[number - 1]
        remedy = (
            tr("Only 1 can be picked.")
            if len(self.offers) == 1
            else tr("Pick from 1 to {most}.", most=len(self.offers))
        )
        raise BadArgumentError(
            "pick", tr("There is no answer {number} this time, so nothing was saved.", number=number), remedy
        )

    def as_json(self, picked: Suggestion) -> dict[str, Any]:
        """The picked answer's keys also stand at the top."""
        return {
            "target": self.tuning.target,
            "players": self.tuning.players,
            "bots": list(self.tuning.bots),
            "before": self.tuning.before.minutes.median.as_json(),
            **picked.as_json(),
            "pick": picked.number,
            "keep": list(self.kept),
            "figures_before": self.tuning.before.as_json(),
            "answers": [offer.as_json() for offer in self.offers],
        }


def find_offers(
    project: Project,
    task: Task,
    *,
    minutes: float,
    players: int | None = None,
    keep: Sequence[str] = (),
    bots: Sequence[str] = ("random",),
    seed: int = 1,
    jobs: int | None = None,
) -> Offers:
    """The counts of the pieces in `keep` stay as they are. Nothing is written."""
    game, kept = project.game, tuple(dict.fromkeys(keep))
    if not (isfinite(minutes) and minutes > 0):
        raise BadArgumentError("minutes", SILENCE, tr("Give a number above 0."))
    if unknown := [piece for piece in kept if piece not in game.counts]:
        cause = tr("There is no card or tile {names}.", names=listed(map(quoted, unknown), "or"))
        raise BadArgumentError("keep", cause, sentences(*(did_you_mean(one, game.counts) for one in unknown)))
    players = seats(game, players, bots)
    task.begin(tr("Trying counts"))
    tuning = tune(
        game,
        minutes=minutes,
        players=players,
        keep=kept,
        bots=bots,
        seed=seed,
        jobs=jobs,
        progress=task.advance,
        per_sheet=pieces_per_sheet(project),
    )
    offers = (_suggestion(project, answer, number) for number, answer in enumerate(tuning.answers, 1))
    return Offers(tuning, tuple(offers), kept)


def apply_offer(project: Project, offer: Suggestion) -> SavedCounts | None:
    """Saves nothing, and gives None, if it misses the time or there is nothing to change."""
    return set_counts(project, offer.changes) if offer.answer.reached and offer.changes else None


def _suggestion(project: Project, answer: Answer, number: int) -> Suggestion:
    game = project.game
    tuned = game.with_counts(answer.counts)
    new_shares = shares(tuned)
    return Suggestion(
        number,
        answer,
        {**dict(project.overrides), **answer.counts},
        {piece: (old, new_shares[piece]) for piece, old in shares(game).items()},
        (obstacle_share(game), obstacle_share(tuned)),
    )


def _before_and_after(before: float, after: float) -> dict[str, float]:
    return {"before": round(before, 4), "after": round(after, 4)}
