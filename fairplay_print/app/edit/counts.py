"""Saving changed counts into a project's content files."""

from pathlib import Path

from ...base.frozen import frozen
from ...base.problem import Problem, Problems
from ...base.tasks import Task
from ...kit.games import play_check
from ...playtest.composition import check_deck
from ...project.loading import Project, require_valid
from ...project.model import SETTINGS, Changes, written_change
from .changing import changing
from .history import FileChange


@frozen()
class SavedCounts:
    """`changes` gives each id its old and new value. `started` says that the folder was no project before."""

    changes: dict[str, tuple[str, str]]
    files: tuple[Path, ...]
    started: bool
    warnings: tuple[Problem, ...]
    record: tuple[FileChange, ...]


def set_counts(project: Project, changes: Changes) -> SavedCounts:
    """Counts by id, and the settings that --set takes. Checks the result first; a refusal changes nothing."""
    with changing(project.folder) as change:
        before = require_valid(change.project()).game
        after = before.with_changes(changes)  # Refuses an unknown id, and a value out of range.
        old, new = (
            {name: getattr(game, name) for name in SETTINGS} | game.counts for game in (before, after)
        )
        for name, pieces in (("cards", after.cards), ("tiles", after.tiles), ("cars", after.cars)):
            if wrong := [piece for piece in pieces if piece.count != old[piece.id]]:
                change.update(f"content/{name}.yaml", {(piece.id, "count"): piece.count for piece in wrong})
        for name in SETTINGS:
            if (value := getattr(after, name)) != getattr(before, name):
                change.set("content/game.yaml", (name,), list(value) if isinstance(value, tuple) else value)
        warnings = refuse_unless_playable(change.project())
    files = tuple(project.folder.root / name for name in change.edited)
    told = {name: (written_change(old[name]), written_change(new[name])) for name in changes}
    return SavedCounts(told, files, change.started, warnings, change.saved)


def refuse_unless_playable(project: Project) -> tuple[Problem, ...]:
    """Returns the warnings."""
    problems = Problems()
    problems.add(*require_valid(project).problems, *check_deck(project.game))
    problems.raise_errors()
    problems.add(*play_check(project, Task()).problems)
    problems.raise_errors()
    return tuple(problems)
