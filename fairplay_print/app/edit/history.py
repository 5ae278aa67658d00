"""What a change saved, and making it again in either direction: undo and redo."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ...project.files.folder import Folder
from ...project.files.saving import project_lock, remove_if_empty, save_all
from ...project.files.text_files import read_bytes, shown
from ...project.problem import Place

MAX_FILE_BYTES = 200_000_000


@dataclass(frozen=True)
class FileChange:
    """`name` is a path such as content/cards.yaml. None stands for no file."""

    name: str
    before: bytes | None
    after: bytes | None


def redo(folder: Folder, record: Iterable[FileChange]) -> None:
    """All of the files or none. Refuses if one of them no longer holds what it held before."""
    with project_lock(folder.root):
        changes = {folder.own(change.name): change for change in record}
        for path, change in changes.items():
            if contents(path) != change.before:
                raise Place(shown(path)).refuse(
                    "This file has been changed in the meantime, so it is left as it is.",
                    "Look at what it holds now, and make your change again.",
                )
        gone = [path for path, change in changes.items() if change.after is None]
        save_all({path: change.after for path, change in changes.items() if change.after is not None}, gone)
        remove_if_empty({above for path in gone for above in path.parents if folder.root in above.parents})


def undo(folder: Folder, record: Iterable[FileChange]) -> None:
    redo(folder, [FileChange(change.name, change.after, change.before) for change in record])


def contents(path: Path) -> bytes | None:
    return read_bytes(path, MAX_FILE_BYTES) if path.is_file() else None
