"""Writing files so that each is, whatever happens, either the old one or the new one."""

import os
import re
import shutil
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from weakref import WeakValueDictionary

from ...base.phrases import tr
from ...base.platform.jobs import giving_way
from ...base.platform.locks import lock_file, lock_folder
from ...base.problem import Place
from .disk_faults import make_last, patiently, require_folder, writing
from .text_files import shown

PARTIAL_SUFFIX = ".partial"
PROJECT_LOCK = ".fairplay-print.lock"
SECONDS_TO_WAIT_FOR_ANOTHER_RUN = 10
_SECONDS_TO_WAIT_FOR_OTHER_THREADS = 60
_PARTIAL_NAME = re.compile(rf"\..+\.([0-9]{{1,9}}){re.escape(PARTIAL_SUFFIX)}")
_SECONDS_UNTIL_ABANDONED = 3600


def save_all(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Write every file under a temporary name before renaming any, so that a full disk changes none."""
    for folder in {path.parent for path in files}:
        clear_leftovers(folder)
    new_folders = {folder for path in files for folder in path.parents if not os.path.lexists(folder)}
    try:
        for path, data in files.items():
            with writing(path), _open_partial(path) as file:
                file.write(data)
        for path in files:
            with writing(path):
                require_replaceable(path)
        for path in files:
            with writing(path):
                patiently(_partial(path).replace, path)
        for path in remove:
            with writing(path):
                patiently(path.unlink, missing_ok=True)
        make_last()
    finally:
        for path in files:
            with suppress(OSError):
                _partial(path).unlink()
        remove_if_empty(new_folders)


def remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """For a file too large to hold in memory: it gets its name when the block ends well."""
    clear_leftovers(path.parent)
    try:
        with writing(path):
            with _open_partial(path) as file:
                yield file
            patiently(_partial(path).replace, path)
        make_last()
    finally:
        with suppress(OSError):
            _partial(path).unlink()


@contextmanager
def project_lock(root: Path) -> Iterator[None]:
    """Held from reading a project's files to saving them, so that no change undoes another."""
    require_folder(root)
    with _locked(root, PROJECT_LOCK):
        yield


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Keep other runs and threads out of a folder of results."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder, ".lock"):
        for leftover in folder.glob(f".*{PARTIAL_SUFFIX}"):
            if not leftover.name.endswith(f".{os.getpid()}{PARTIAL_SUFFIX}"):
                with suppress(OSError):
                    leftover.unlink()
        yield


class _Turn:
    """Threads queue here, so that only one of them at a time asks the system for the lock."""

    def __init__(self) -> None:
        self.queue = threading.RLock()
        self.taken = False


_turns: WeakValueDictionary[Path, _Turn] = WeakValueDictionary()
_turns_guard = threading.Lock()


@contextmanager
def _locked(folder: Path, name: str) -> Iterator[None]:
    """A thread may take it again. The system drops it if this run is killed."""
    busy = Place(shown(folder)).refuse(
        tr("Another run is writing to this folder."), tr("Wait for it to end, then try again.")
    )
    path, seconds = folder.resolve() / name, SECONDS_TO_WAIT_FOR_ANOTHER_RUN
    with _turns_guard:
        turn = _turns.setdefault(path.parent, _Turn())
    with ExitStack() as held:
        if not turn.queue.acquire(timeout=_SECONDS_TO_WAIT_FOR_OTHER_THREADS):
            raise busy
        held.callback(turn.queue.release)
        held.enter_context(giving_way(False))
        if not turn.taken:
            with writing(folder):
                try:
                    if not lock_folder(path.parent, held, seconds):
                        lock_file(path, held, seconds)
                except TimeoutError:
                    raise busy from None
            turn.taken = True
            held.callback(setattr, turn, "taken", False)
        yield


def clear_leftovers(folder: Path) -> None:
    """Remove the temporary files of runs that were killed."""
    for path in folder.glob(f".*{PARTIAL_SUFFIX}"):
        with suppress(OSError):
            if (name := _PARTIAL_NAME.fullmatch(path.name)) and _is_abandoned(path, int(name[1])):
                path.unlink()


def _is_abandoned(partial: Path, writer: int) -> bool:
    if sys.platform != "win32":  # There, asking after a process in this way would end it.
        try:
            os.kill(writer, 0)
        except ProcessLookupError:
            return True
    return time.time() - partial.lstat().st_mtime > _SECONDS_UNTIL_ABANDONED


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.name}.{threading.get_ident()}.{os.getpid()}{PARTIAL_SUFFIX}")


@contextmanager
def _open_partial(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = _partial(path)
    partial.unlink(missing_ok=True)
    with partial.open("xb") as file:
        yield file
    with suppress(OSError):  # There may be no old file, and a memory stick has no permissions to copy.
        if not path.is_symlink():
            shutil.copymode(path, partial)


def require_replaceable(path: Path) -> None:
    """Windows cannot replace a file that a viewer holds; find that out before replacing any."""
    if path.exists() and not path.is_symlink():
        patiently(lambda: path.open("r+b")).close()
