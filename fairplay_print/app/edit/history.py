"""What a change saved, and making it again in either direction: undo and redo."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from ...project.files.folder import Folder
from ...project.files.saving import project_lock, remove_if_empty, save_all
from ...project.files.text_files import read_bytes, shown
from ...project.problem import Place

MAX_FILE_BYTES = 200_000_000
MOST_REMEMBERED = 200
_MOST_BYTES = 300_000_000
_PAUSE_SECONDS = 3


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


@dataclass(frozen=True)
class _Entry:
    label: str
    topic: str | None
    record: tuple[FileChange, ...]
    time: float


class History:
    """The changes made in one sitting. Edits of one `topic` that follow quickly, as in typing, are one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._done: list[_Entry] = []
        self._undone: list[_Entry] = []

    @property
    def next_undo(self) -> str | None:
        return next((entry.label for entry in self._done[-1:]), None)

    @property
    def next_redo(self) -> str | None:
        return next((entry.label for entry in self._undone[-1:]), None)

    def add(self, label: str, record: tuple[FileChange, ...], topic: str | None = None) -> None:
        """Call it under the project's lock, so that the order is that of the changes."""
        if not record:
            return
        now, last = time.monotonic(), self._done[-1] if self._done else None
        if last and topic and last.topic == topic and not self._undone and now - last.time < _PAUSE_SECONDS:
            earlier = {change.name: change for change in last.record}
            if all(earlier[c.name].after == c.before for c in record if c.name in earlier):
                self._done.pop()
                later = {c.name: replace(earlier.get(c.name, c), after=c.after) for c in record}
                record = tuple(c for c in (earlier | later).values() if c.before != c.after)
        self._undone.clear()
        if record:
            self._done.append(_Entry(label, topic, record, now))
        while len(self._done) > MOST_REMEMBERED or (len(self._done) > 1 and self._size() > _MOST_BYTES):
            del self._done[0]

    def undo(self) -> str | None:
        """Returns the label of what was undone."""
        return self._step(self._done, self._undone, undo)

    def redo(self) -> str | None:
        return self._step(self._undone, self._done, redo)

    def _step(
        self,
        source: list[_Entry],
        target: list[_Entry],
        apply: Callable[[Folder, Iterable[FileChange]], None],
    ) -> str | None:
        with project_lock(self._folder.root):
            if not source:
                return None
            # One that is refused is dropped, or it would stand in the way of all before it.
            entry = source.pop()
            apply(self._folder, entry.record)
            target.append(replace(entry, topic=None))
            return entry.label

    def _size(self) -> int:
        return sum(len(c.before or b"") + len(c.after or b"") for entry in self._done for c in entry.record)
