"""What a change saved, and making it again in either direction: undo and redo."""

import pickle
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Literal

from ...base.frozen import frozen
from ...base.phrases import Phrase, tr
from ...base.problem import Place, ProblemError
from ...project.files.folder import Folder
from ...project.files.journal import reverse_unfinished, save_whole
from ...project.files.saving import project_lock
from ...project.files.text_files import read_bytes, shown
from .spool import Contents

MAX_FILE_BYTES = 200_000_000
MOST_REMEMBERED = 200
# Large files are spooled, so this is room on the disk.
_MOST_BYTES = 4_000_000_000
_PAUSE_SECONDS = 3


@frozen()
class FileChange:
    """`name` is a path such as content/cards.yaml."""

    name: str
    before: Contents
    after: Contents


class FileChangedError(ProblemError):
    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        problem = Place(shown(path)).error(
            tr("This file has been changed in the meantime, so it is left as it is."),
            tr("Look at what it holds now, and make your change again."),
        )
        super().__init__([problem])


def redo(folder: Folder, record: Iterable[FileChange]) -> None:
    """All of the files or none. Refuses if one of them no longer holds what it held before."""
    with project_lock(folder.root):
        reverse_unfinished(folder.root)
        changes = {folder.own(change.name): change for change in record}
        for path, change in changes.items():
            if change.before != contents(path):
                raise FileChangedError(change.name, path)
        save_whole(folder.root, {path: change.after for path, change in changes.items()})


def undo(folder: Folder, record: Iterable[FileChange]) -> None:
    redo(folder, [FileChange(change.name, change.after, change.before) for change in record])


def contents(path: Path) -> bytes | None:
    return read_bytes(path, MAX_FILE_BYTES) if path.is_file() else None


@frozen()
class _Entry:
    label: Phrase
    topic: str | None
    record: tuple[FileChange, ...]
    time: float

    @property
    def size(self) -> int:
        return sum(len(each.before or b"") + len(each.after or b"") for each in self.record)


class History:
    """The changes made in one sitting. Edits of one `topic` that follow quickly, as in typing, are one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._done: list[_Entry] = []
        self._undone: list[_Entry] = []

    @property
    def next_undo(self) -> Phrase | None:
        return next((entry.label for entry in self._done[-1:]), None)

    @property
    def next_redo(self) -> Phrase | None:
        return next((entry.label for entry in self._undone[-1:]), None)

    def add(self, label: Phrase, record: tuple[FileChange, ...], topic: str | None = None) -> None:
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

    def undo(self) -> Phrase | None:
        """Returns the label of what was undone. A step that fails stays, and can be tried again."""
        return self._step(self._done, self._undone, undo)

    def redo(self) -> Phrase | None:
        return self._step(self._undone, self._done, redo)

    def next_mark(self, verb: Literal["undo", "redo"]) -> str:
        """Tells the next step from any other."""
        return "".join(repr(entry.time) for entry in (self._done if verb == "undo" else self._undone)[-1:])

    def pass_over(self, verb: Literal["undo", "redo"], mark: str) -> None:
        """Gives up the next step, if it is still that one, so that those behind it can be reached."""
        with project_lock(self._folder.root):
            if mark and mark == self.next_mark(verb):
                (self._done if verb == "undo" else self._undone).pop()

    def latest(self, most_bytes: int) -> bytes:
        """The nearest steps each way, for a sitting that goes on in another process of this version."""

        def nearest(entries: list[_Entry]) -> list[_Entry]:
            beyond = sum(size > most_bytes for size in accumulate(each.size for each in reversed(entries)))
            return entries[beyond:]

        return pickle.dumps((nearest(self._done), nearest(self._undone)))

    def go_on_from(self, latest: bytes) -> None:
        done, self._undone = pickle.loads(latest)
        self._done = [replace(entry, topic=None) for entry in done]

    def _step(
        self,
        source: list[_Entry],
        target: list[_Entry],
        apply: Callable[[Folder, Iterable[FileChange]], None],
    ) -> Phrase | None:
        with project_lock(self._folder.root):
            if not source:
                return None
            apply(self._folder, source[-1].record)
            target.append(replace(source.pop(), topic=None))
            return target[-1].label

    def _size(self) -> int:
        return sum(entry.size for entry in self._done)
