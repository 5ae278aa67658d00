"""Checking and building several languages in one run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from ...i18n.language import ENGLISH
from ...i18n.messages.locale_files import locale_files, locale_tags
from ...playtest.games.processes import available_cores, become_worker, interrupts_held_back
from ...project.files.folder import BUILT_IN
from ...project.loading import Project
from ...project.problem import NOWHERE, Problem, ProblemError, Problems
from ..options import Options
from ..output import forget_last_edition
from ..tasks import Task
from .kit import Kit, build, check

T = TypeVar("T")


def languages_in(project: Project, lang: str) -> list[str]:
    """The one that is named, or "all"."""
    return locale_tags(project.folder) if lang.lower() == "all" else [lang]


def check_languages(
    project: Project, lang: str | None, options: Options, strict: bool = False, task: Task | None = None
) -> Problems:
    """One language, or all; unless told, English and those that the project itself has a file for."""
    folder, problems = project.folder, Problems()
    with problems.gather():
        own = (tag for tag in locale_tags(folder) if locale_files(folder, tag)[-1].parents[2] != BUILT_IN)
        for tag in languages_in(project, lang) if lang else dict.fromkeys((ENGLISH, *own)):
            problems.add(*check(project, lang=tag, options=options, task=task))
    if strict:
        problems.make_strict()
    return problems


def build_every_language(project: Project, **arguments: Any) -> tuple[list[Kit], list[Problem], list[str]]:
    """The kits, all problems, and the languages that were refused; a refusal stops no other language."""
    tags = locale_tags(project.folder)
    kits, failed = [], []
    problems: list[Problem] = []
    for tag, result in zip(tags, _in_parallel(partial(_attempt, project, arguments), tags), strict=True):
        if isinstance(result, Kit):
            kits.append(result)
            problems += result.warnings
        else:
            failed.append(tag)
            problems += result
    if any(kit.is_whole for kit in kits):
        forget_last_edition(project, arguments.get("out"))
    return kits, problems, failed


def _attempt(project: Project, arguments: dict[str, Any], tag: str) -> Kit | tuple[Problem, ...]:
    try:
        return build(project, lang=tag, **arguments)
    except ProblemError as refusal:
        return refusal.problems


def _in_parallel(task: Callable[[str], T], tags: Sequence[str]) -> list[T]:
    workers = min(available_cores(), len(tags))
    if workers < 2:
        return list(map(task, tags))
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("spawn"), become_worker)
    try:
        with interrupts_held_back():
            results = pool.map(task, tags)
        return list(results)
    except BrokenExecutor:
        raise NOWHERE.refuse(
            "A worker process was ended from outside.", "Build one language at a time."
        ) from None
    finally:
        # On Ctrl-C, the languages under way are finished, and no more are begun.
        pool.shutdown(cancel_futures=True)
