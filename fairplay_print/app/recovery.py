"""A project that was broken by hand: where, and a way back."""

from pathlib import Path

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.problem import NOWHERE, Problem, Problems
from ..project.files.folder import BUILT_IN, Folder
from ..project.files.text_files import read_text
from .edit.changing import Change
from .kept_files import SET_ASIDE
from .workspace import own_files


@frozen()
class Excerpt:
    """`name` is the project's file, and `lines` are numbered. A built-in file cannot be set aside."""

    name: str
    lines: tuple[tuple[int, str], ...]
    can_set_aside: bool


def lines_at(folder: Folder, problem: Problem) -> Excerpt | None:
    """None unless the problem is in one of the project's own files."""
    if not problem.file:
        return None
    wanted = Path(problem.file).absolute()
    name = next((name for name, path in own_files(folder).items() if path == wanted), None)
    if name is None:
        return None
    lines: list[tuple[int, str]] = []
    with Problems().gather():
        if problem.line:
            numbered = list(enumerate(read_text(folder.own(name)).text.splitlines(), 1))
            lines = [
                (number, text[:200]) for number, text in numbered[max(problem.line - 3, 0) : problem.line + 2]
            ]
    return Excerpt(name, tuple(lines), folder.root != BUILT_IN)


def set_aside(change: Change, name: str) -> str:
    """The standard file serves in its place. Returns where it now lies, outside what is read."""
    if name not in own_files(change.folder) or change.folder.root == BUILT_IN:
        raise NOWHERE.refuse(tr("The project has no such file of its own."), tr("Reload the page."))
    number = 1
    while change.read(kept := f"{SET_ASIDE}/{number}/{name}") is not None:
        number += 1
    change.write(kept, change.read(name) or b"")
    change.remove(name)
    return kept
