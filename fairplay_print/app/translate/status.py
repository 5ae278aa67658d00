"""How far a translation has come."""

from pathlib import PurePosixPath

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Problem, ProblemError, Problems
from ...base.tasks import Task
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import known_tag, load_catalog
from ...i18n.messages.locale_files import locale_tags
from ...i18n.translation.checks import Checks, keys_to_check, read_checks
from ...i18n.translation.reading import Translation, read_translation
from ...kit.parts import Parts, lay_out_everything
from ...kit.prepared_kit import PreparedKit
from ...layout.printed_text import NOTICEABLY_SHRUNK, tightest_rooms
from ...project.loading import Project
from ...project.print_options import NO_SECOND_LANG, Options


@frozen()
class Status:
    """`misfits` is None if an error kept the kit from being drawn.

    `unneeded` are untranslated messages that this kit does not print, so they are not `missing`.
    `shrunk` gives each text that is set noticeably small its size, as a share of the intended one.
    `checked` and `unchecked` share what is translated, and `names` are those for the credits.
    """

    translation: Translation
    total: int
    missing: list[str]
    misfits: dict[str, Problem] | None
    problems: list[Problem]
    unneeded: list[str]
    shrunk: dict[str, float]
    checked: list[str]
    unchecked: list[str]
    names: dict[str, str]

    @property
    def readable(self) -> bool:
        """If not, everything counts as missing, however much has been translated."""
        translation = self.translation
        return not translation.path.exists() or bool(translation.own.annotations.places)

    @property
    def is_all_checked(self) -> bool:
        return bool(self.checked) and not (self.missing or self.unchecked)

    @property
    def translated(self) -> int:
        return self.total - len(self.missing)


def status_of(project: Project, written: str, task: Task | None = None, source: str = ENGLISH) -> Status:
    """Faults in the locale, its fonts or the project are part of the result."""
    tag = known_tag(project, written)
    problems = Problems()
    translation = read_translation(project.folder, tag, problems, source)
    catalog = load_catalog(project, tag, Problems())
    originals, checks = translation.originals, Checks()
    with problems.gather():
        checks = read_checks(project.folder, tag)
    lacking = originals.lacking(catalog, translation.source)
    holds = {key: checks.holds(originals, tag, key) for key in keys_to_check(originals, tag)}
    parts = _lay_out(project, tag, problems, task)
    prepared = parts and parts.prepared
    misfits = prepared.context.setter.misfits if prepared else None
    printed = prepared.context.catalog.said if prepared else {}
    missing = [key for key, is_needed in lacking.items() if is_needed or key in printed]
    unneeded = {*lacking} - {*missing}
    pictures = parts.pictures() if parts else ()
    shrunk = {
        key: room.size
        for key, room in tightest_rooms(pictures).items()
        if room.size < NOTICEABLY_SHRUNK and key not in (misfits or ())
    }
    listed_apart = (misfits or {}).values()
    others = [problem for problem in problems if problem not in listed_apart and _concerns_words(problem)]
    return Status(
        translation,
        len({*holds, *translation.keys} - unneeded),
        missing,
        misfits,
        others,
        sorted(unneeded),
        shrunk,
        [key for key in holds if holds[key]],
        [key for key in holds if not holds[key]],
        checks.names,
    )


def status_of_all(project: Project, task: Task) -> list[Status]:
    tags, every = locale_tags(project.folder), []
    task.begin(tr("Laying out each language"), len(tags))
    for tag in tags:
        every.append(status_of(project, tag, task.silent()))
        task.advance()
    return every


def _lay_out(project: Project, tag: str, problems: Problems, task: Task | None) -> Parts | None:
    try:
        prepared = PreparedKit(project, tag, Options(second_lang=NO_SECOND_LANG), task=task)
    except ProblemError as refusal:
        problems.add(*refusal.problems)
        return None
    parts = lay_out_everything(prepared)
    problems.add(*prepared.problems, *prepared.context.catalog.missing_forms())
    return parts


def _concerns_words(problem: Problem) -> bool:
    """Any error stops the kit. Warnings about the deck, and the count of what is missing, would be noise."""
    in_a_message = PurePosixPath(problem.file or "").parent.name == "locales" and problem.line is not None
    return problem.severity == "error" or in_a_message
