"""Saving changed counts into a project's content files."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...playtest.checks.by_playing import check_play
from ...playtest.composition import check_deck
from ...project.files.editing import with_counts
from ...project.files.saving import project_lock, save_all
from ...project.files.text_files import read_text, shown
from ...project.loading import Project, content_file, read_project, require_valid
from ...project.problem import NOWHERE, Problem, Problems
from .new_project import start_project

_FILES_WITH_COUNTS = ("cards", "tiles", "cars")
_MOST_ROUNDS = 10


@dataclass(frozen=True)
class SavedCounts:
    """`changes` gives each id its old and new count. `started` says that the folder was no project before."""

    changes: dict[str, tuple[int, int]]
    files: tuple[Path, ...]
    started: bool
    warnings: tuple[Problem, ...]


def set_counts(project: Project, counts: Mapping[str, int]) -> SavedCounts:
    """Checks the result first; a refusal changes nothing."""
    with project_lock(project.folder.root):
        return _set_counts(project, counts)


def _set_counts(project: Project, counts: Mapping[str, int]) -> SavedCounts:
    folder = project.folder
    paths = {name: content_file(folder, name) for name in _FILES_WITH_COUNTS}
    files = {name: read_text(path) for name, path in paths.items()}
    texts = {name: file.text for name, file in files.items()}
    edited = require_valid(read_project(folder, texts))
    before, wanted = edited.game.counts, edited.game.with_counts(counts).counts
    # A piece may inherit its count from one that changes; the next round gives it back its own.
    for _ in range(_MOST_ROUNDS):
        wrong = {name: wanted[name] for name, count in edited.game.counts.items() if count != wanted[name]}
        if not wrong:
            break
        texts = {name: with_counts(text, shown(paths[name]), wrong) for name, text in texts.items()}
        edited = require_valid(read_project(folder, texts))
    else:
        raise NOWHERE.refuse("These counts hang on too many anchors.", "Change them in an editor.")
    problems = Problems()
    problems.add(*edited.problems, *check_deck(edited.game))
    problems.raise_errors()
    problems.add(*check_play(edited.game, thorough=False).problems)
    problems.raise_errors()

    started = not folder.is_project
    if started:
        start_project(folder.root)
    new = {
        folder.own(f"content/{paths[name].name}").resolve(): files[name].encode(text)
        for name, text in texts.items()
        if text != files[name].text
    }
    save_all(new)
    changes = {name: (before[name], count) for name, count in counts.items()}
    return SavedCounts(changes, tuple(new), started, tuple(problems))
