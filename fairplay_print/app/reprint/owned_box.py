"""Which box the user has: the one they name, else the one they own, else the only one that it can be."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ...base.frozen import frozen
from ...base.phrases import listed, tr
from ...base.problem import NOWHERE, Place, Problem, ProblemError, Problems
from ...base.tasks import Task
from ...editions.codes import CODE_LENGTH, as_typed
from ...editions.edition import Edition, by_look, read_edition, same_kit
from ...editions.records import (
    EDITIONS,
    OWNED,
    kept_editions,
    last_edition,
    owned_edition,
    owned_if_readable,
    ready_editions,
)
from ...i18n.language import normal_tag
from ...kit.output import forget_last_edition, output_folder
from ...project.files.json_files import json_bytes
from ...project.files.text_files import shown
from ...project.loading import Project
from ...project.print_options import Options, resolve_options
from ..edit.changing import changing
from ..edit.history import FileChange
from .candidates import Candidate, as_candidates, backs_of
from .plan import ReprintPlan
from .standard_kits import standard_edition

# A code, or one printing of it, as in E8FR.2.
_NAME = re.compile(rf"([0-9A-Za-z]{{{CODE_LENGTH}}})(\.(?!json$)[\w-]+)?")


class WhichBoxError(Exception):
    """More than one answer is possible. Ask, and call again with the `name` of one of the `candidates`."""

    def __init__(self, candidates: Sequence[Candidate]) -> None:
        super().__init__(", ".join(candidate.name for candidate in candidates))
        self.candidates = tuple(candidates)
        self.one_code = len({candidate.edition.code for candidate in candidates}) == 1


@frozen()
class Box:
    """An edition, and how it is known. `newer` is a last build or reprint that the owned box is not."""

    edition: Edition
    known: Literal["named", "owned", "inferred"]
    newer: Edition | None = None


def _as_paper(edition: Edition) -> Hashable:
    """All that a reprint depends on. The size of the sheets is not: the pieces are the same."""
    pieces, spares = (frozenset(by_look(stock).items()) for stock in (edition.stock, edition.spares))
    return (
        edition.code,
        edition.language,
        edition.rules,
        backs_of(edition),
        edition.options.copies,
        pieces,
        spares,
    )


def _under_one_code(options: Options) -> Options:
    names = ("paper", "sides", "flip", "copies", "tile_thickness", "cutter")
    return Options(**{name: getattr(options, name) for name in names})


class Shelf:
    """The editions that a project knows of. `lang` and `options` say which printing is meant.

    Editions with the same `key` are one answer. Records that cannot be read are among the `warnings`.
    """

    def __init__(
        self,
        project: Project,
        *,
        lang: str | None = None,
        options: Options | None = None,
        out: Path | None = None,
        task: Task | None = None,
        key: Callable[[Edition], Hashable] = _as_paper,
    ) -> None:
        self._project, self._lang, self._options = project, lang, options or Options()
        self._out, self._task, self._key = out, task, key
        self._folder = output_folder(project, out, EDITIONS)
        self._problems = Problems()

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(self._problems)

    def box(self, name: str | None = None) -> Box | None:
        """None if nothing is owned or built. Raises WhichBoxError where it cannot know."""
        if name:
            return Box(self.named(name), "named")
        if owned := owned_edition(self._project.folder):
            last = last_edition(self._folder)
            return Box(owned, "owned", last if last and last.code != owned.code else None)
        possible = self._possible()
        # A build of the project as it is now is what the box is to become, if anything was built before it.
        earlier = list(possible)
        while (
            len(possible) > 1 and earlier and earlier[-1].made != "reprint" and self._is_current(earlier[-1])
        ):
            earlier.pop()
        return Box(self._only(earlier or possible[-1:]), "inferred") if possible else None

    def required_box(self, name: str | None = None) -> Box:
        if box := self.box(name):
            return box
        raise NOWHERE.refuse(
            tr("No whole kit has been built here, so there is nothing to compare with."),
            tr("Under My box, say which kit you own.").in_terminal(
                "Run 'build' for a whole kit, or give --since the code or manifest.json of the kit that "
                "you own."
            ),
        )

    def candidates(self) -> list[Candidate]:
        """What to offer someone who says what they own: this project's editions, then the ready kits."""
        kept, possible = self._kept(), self._possible()
        local = self._distinct(possible)
        ready = {each.code: each for each in reversed(ready_editions())}.values()
        newest = {each.language: each for each in reversed(ready)}
        candidates = as_candidates(local, kept)
        for each in sorted(ready, key=lambda edition: edition.language):
            if all(other.code != each.code for other in possible):
                is_newest = each is newest[each.language]
                candidates.append(
                    Candidate(each.code, self._as_printed(each), None, "standard" if is_newest else "earlier")
                )
        return candidates

    def named(self, name: str) -> Edition:
        """By its code, the name of one printing, or the path of a manifest."""
        path, match = Path(name), _NAME.fullmatch(name.strip())
        if not match:
            return read_edition(path / "manifest.json" if path.is_dir() else path)
        code, printing = as_typed(match[1]), match[2]
        kept = kept_editions(self._folder, self._problems, code)
        if printing:
            kept = [edition for edition in kept if edition.name == code + printing]
        else:
            owned = owned_if_readable(self._project.folder)
            whole = self._likeliest(kept)
            if owned and owned.code == code:
                # Another printing of what they own is meant only if the options say so.
                other = [each for each in whole if self._is_meant(each) and not self._is_meant(owned)]
                return self._only(other or [owned])
            if whole:
                return self._only(whole)
            if ready := ready_editions(code):
                # A code's pieces are the same in every release, so the newest record fits them all.
                return self._as_printed(ready[-1])
        if kept:
            return self._only(kept)
        if (path / "manifest.json").is_file():
            return read_edition(path / "manifest.json")
        second_lang = resolve_options(self._options, self._project.folder, Problems()).second_lang
        if not printing and (standard := standard_edition(code, second_lang)):
            return self._as_printed(standard)
        codes = listed(dict.fromkeys(each.code for each in (*self._kept(), *ready_editions())))
        raise Place(shown(self._folder)).refuse(
            tr("There is no edition '{name}'.", name=name),
            tr("Check it on a sheet. For a variant, open the project that it was printed from.").in_terminal(
                "The editions known here are: {codes}. For another, give the path of its manifest.json.",
                codes=codes,
            ),
        )

    def last(self) -> Edition:
        """The last whole build or reprint, or where there is none what is owned already."""
        last = last_edition(self._folder)
        if last and self._is_meant(last):
            return last
        if possible := self._possible():
            return self._only(possible)
        if owned := owned_if_readable(self._project.folder):
            return owned
        raise NOWHERE.refuse(
            tr("No whole kit has been built here."),
            tr("Print one first, or type the code in your kit's margins.").in_terminal(
                "Run 'build' first, or give the code in your kit's margins."
            ),
        )

    def own(self, name: str | None = None) -> tuple[Edition, tuple[FileChange, ...]]:
        """Records the named edition, or the last, as the options print it. Also gives the undo record."""
        edition = self.named(name) if name else self.last()
        edition = edition.printed_with(_under_one_code(self._options))
        with changing(self._project.folder) as change:
            before = owned_if_readable(self._project.folder)
            if before and edition.made != "reprint" and same_kit(before, edition):
                edition = replace(edition, spares=before.spares)
            change.write(OWNED, json_bytes(edition.as_json()))
        return edition, change.saved

    def forget(self) -> tuple[FileChange, ...]:
        """The record for undo, which is empty if nothing was owned."""
        with changing(self._project.folder) as change:
            change.remove(OWNED)
        return change.saved

    def forget_spares(self, piece: str = "") -> tuple[FileChange, ...]:
        """Those of one piece, or all. A reprint then prints them, and does not ask to put them back."""
        with changing(self._project.folder) as change:
            if owned := owned_edition(self._project.folder):
                spares = tuple(stock for stock in owned.spares if piece not in ("", stock.id))
                change.write(OWNED, json_bytes(replace(owned, spares=spares).as_json()))
        return change.saved

    def not_printed(self, name: str) -> None:
        """The edition of that name stays known, and is no longer taken for the last one printed."""
        if (last := last_edition(self._folder)) and last.name == name:
            forget_last_edition(self._project, self._out)

    def _kept(self) -> list[Edition]:
        return kept_editions(self._folder, self._problems)

    def _possible(self) -> list[Edition]:
        editions = self._likeliest(self._kept())
        tag = self._lang and normal_tag(self._lang)
        editions = [edition for edition in editions if edition.language == tag] or editions
        return list(filter(self._has_second_lang, editions)) or editions

    def _has_second_lang(self, edition: Edition) -> bool:
        """The one that the options name, if they do."""
        told = self._options.second_lang
        return not told or normal_tag(told) == edition.options.second_lang

    @staticmethod
    def _likeliest(kept: Sequence[Edition]) -> list[Edition]:
        """Never a part, and a trial only if there is nothing else, or if a reprint has started from it."""
        bases = {edition.since for edition in kept}
        whole = [edition for edition in kept if edition.made != "part"]
        return [edition for edition in whole if edition.made != "trial" or edition.code in bases] or whole

    def _is_current(self, edition: Edition) -> bool:
        try:
            plan = ReprintPlan(
                self._project, edition, lang=self._lang, options=self._options, out=self._out, task=self._task
            )
        except ProblemError:  # Such as a language that the project no longer has.
            return False
        return not plan.changes_anything

    def _is_meant(self, edition: Edition) -> bool:
        sides = self._options.sides
        as_told = replace(edition, options=replace(edition.options, sides=sides or edition.options.sides))
        in_language = not self._lang or normal_tag(self._lang) == edition.language
        same_sets = self._options.copies in (None, edition.options.copies)
        same_backs = backs_of(as_told) == backs_of(edition)
        return in_language and self._has_second_lang(edition) and same_backs and same_sets

    def _distinct(self, editions: Sequence[Edition]) -> list[Edition]:
        """The newest stands for those that are one answer."""
        return list({self._key(edition): edition for edition in editions}.values())

    def _only(self, editions: Sequence[Edition]) -> Edition:
        answers = self._distinct(editions)
        if len({edition.code for edition in answers}) == 1:
            answers = list(filter(self._is_meant, answers)) or answers
        if len(answers) > 1:
            raise WhichBoxError(as_candidates(answers, self._kept()))
        return answers[0]

    def _as_printed(self, ready: Edition) -> Edition:
        """A ready kit comes for every printer under one code, so the options and printer.yaml say which."""
        home = resolve_options(self._options, self._project.folder, Problems())
        return ready.printed_with(_under_one_code(home))
