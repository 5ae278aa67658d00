"""What decks and translations share on their way to another program and back."""

import os
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Literal

from ..base.frozen import frozen
from ..base.phrases import Phrase, listed, tr
from ..base.problem import NOWHERE, Problem, ProblemError, Problems
from ..base.subjects import Command
from ..i18n.translation.merge import Rejected
from ..project.files.folder import Folder
from ..project.files.saving import save_all
from ..project.files.text_files import read_bytes, shown
from ..spreadsheets.cells import MAX_FILE_BYTES
from ..spreadsheets.delimited import CodePageError
from ..spreadsheets.reading import WhichSheetError
from .edit.history import FileChange

# For each of a plan's conflicts: True takes the file's value, and False keeps the project's.
Answers = Mapping[str, bool]
Doubt = Literal["changed", "deleted", "outdated", "html", "clash"]
_UNSAVED = ("fuzzy", "unmatched", "newer")


@frozen()
class Difference:
    """`subject` is a piece's id or a message's key. An empty `old` or `new` means none.

    `conflict` names the answer that is needed, if any, and `doubt` says why: the value has "changed" on both
    sides, the piece was "deleted" here, its words are "outdated" by new steps, the text looks like "html",
    or two pieces "clash" by their id, and both are kept unless the file's is to replace the project's.
    """

    subject: str
    field: str
    old: str
    new: str
    conflict: str | None = None
    doubt: Doubt = "changed"


@frozen()
class ImportPlan:
    """What an import would change. With an error among its problems, it changes nothing.

    `left` has the pieces or keys that stay as they are, by the reason.
    An error may be mended by naming the file's encoding if it `needs_encoding`, or one of `sheets`.
    `rejected` are the texts that were skipped for their errors, which are then only warnings.
    """

    differences: tuple[Difference, ...] = ()
    left: dict[str, tuple[str, ...]] = field(default_factory=dict)
    passed_over: tuple[Phrase, ...] = ()
    problems: tuple[Problem, ...] = ()
    needs_encoding: bool = False
    sheets: tuple[str, ...] = ()
    rejected: tuple[Rejected, ...] = ()

    @classmethod
    def refused(cls, refusal: ProblemError, problems: Problems) -> "ImportPlan":
        problems.add(*refusal.problems)
        return cls(
            problems=tuple(problems),
            needs_encoding=isinstance(refusal, CodePageError),
            sheets=refusal.sheets if isinstance(refusal, WhichSheetError) else (),
        )

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def conflicts(self) -> dict[str, list[Difference]]:
        found: dict[str, list[Difference]] = {}
        for difference in self.differences:
            if difference.conflict:
                found.setdefault(difference.conflict, []).append(difference)
        return found

    def raise_errors(self) -> None:
        if self.has_errors:
            raise ProblemError(self.problems)

    def declined(self, answers: Answers) -> set[str]:
        """Refuses unless every conflict has its answer, as one may have arisen since they were asked."""
        if unanswered := [name for name in self.conflicts if name not in answers]:
            raise NOWHERE.refuse(
                tr("Nothing was saved, since these need an answer: {list}.", list=listed(unanswered, most=5)),
                tr("Say for each whether to keep the project's or take the file's."),
            )
        return {name for name in self.conflicts if not answers[name]}


@frozen()
class Imported:
    """`plan` is what was done, and `record` undoes it. `replaced` are keys that had a text of their own."""

    plan: ImportPlan
    record: tuple[FileChange, ...]
    files: tuple[Path, ...]
    started: bool
    replaced: tuple[str, ...] = ()
    backup: Path | None = None


@frozen()
class Exported:
    """`command` reads it back. `backup` keeps the file that was in the way."""

    path: Path
    command: Command
    backup: Path | None


def read_given(folder: Folder, path: Path, most: int = MAX_FILE_BYTES) -> tuple[bytes, str]:
    """The bytes of a file that a user names, and its name for messages."""
    _refuse_link_to_outside(folder, path)
    return read_bytes(path.absolute(), most), shown(path.absolute())


def save_export(
    folder: Folder, path: Path, data: bytes, plan: Callable[[bytes, str], ImportPlan]
) -> Path | None:
    """A file in the way is kept as a backup, if it may hold work that was never imported. Returns that."""
    _refuse_link_to_outside(folder, path)
    files, backup = {path: data}, None
    earlier = read_bytes(path, max(MAX_FILE_BYTES, 2 * len(data))) if path.is_file() else b""
    if earlier not in (b"", data):
        found = plan(earlier, path.name)
        if found.differences or found.passed_over or found.has_errors or any(map(found.left.get, _UNSAVED)):
            backup = backup_path(path, earlier)
            files = {backup: earlier} | files
    save_all(files)
    return backup


def backup_path(path: Path, data: bytes) -> Path:
    """As <name>.bak, <name>.2.bak and so on, so that no earlier backup is lost."""
    name, number = path.with_name(f"{path.name}.bak"), 1
    while name.is_symlink() or (
        name.exists() and read_bytes(name, max(MAX_FILE_BYTES, 2 * len(data))) != data
    ):
        number += 1
        name = path.with_name(f"{path.name}.{number}.bak")
    return name


def _refuse_link_to_outside(folder: Folder, path: Path) -> None:
    """A stranger's project may bring a link under the name that we would use."""
    plain = Path(os.path.normpath(path.absolute()))
    for above in reversed(plain.parents):
        if os.path.realpath(above) == str(folder.root):
            folder.own(plain.relative_to(above).as_posix())
            return
