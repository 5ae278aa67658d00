"""Saving changed counts into a project's content files."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...playtest.checks.by_playing import check_play
from ...playtest.composition import check_deck
from ...project.loading import Project, require_valid
from ...project.problem import Problem, Problems
from .changing import changing
from .history import FileChange


@dataclass(frozen=True)
class SavedCounts:
    """`changes` gives each id its old and new count. `started` says that the folder was no project before."""

    changes: dict[str, tuple[int, int]]
    files: tuple[Path, ...]
    started: bool
    warnings: tuple[Problem, ...]
    record: tuple[FileChange, ...]


def set_counts(project: Project, counts: Mapping[str, int]) -> SavedCounts:
    """Checks the result first; a refusal changes nothing."""
    with changing(project.folder) as change:
        before = require_valid(change.project()).game
        before.with_counts(counts)  # Refuses an unknown id, and a count out of range.
        for name, pieces in (("cards", before.cards), ("tiles", before.tiles), ("cars", before.cars)):
            wrong = [piece.id for piece in pieces if counts.get(piece.id, piece.count) != piece.count]
            if wrong:
                change.update(f"content/{name}.yaml", {(piece, "count"): counts[piece] for piece in wrong})
        edited = require_valid(change.project())
        problems = Problems()
        problems.add(*edited.problems, *check_deck(edited.game))
        problems.raise_errors()
        problems.add(*check_play(edited.game, thorough=False).problems)
        problems.raise_errors()
    changes = {name: (before.counts[name], count) for name, count in counts.items()}
    files = tuple(project.folder.root / name for name in change.edited)
    return SavedCounts(changes, files, change.started, tuple(problems), change.saved)
