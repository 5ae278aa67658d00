"""Writing files so that each is, whatever happens, either the old one or the new one."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .problem import Place, ProblemError

PARTIAL_SUFFIX = ".partial"


def save(path: Path, data: bytes) -> None:
    save_all({path: data})


def save_all(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Write every file under a temporary name before renaming any, so that a full disk changes none."""
    try:
        for path, data in files.items():
            with _explained(path), _open_partial(path) as file:
                file.write(data)
        for path in files:
            with _explained(path):
                _probe(path)
        for path in files:
            with _explained(path):
                _partial(path).replace(path)
        for path in remove:
            with _explained(path):
                path.unlink(missing_ok=True)
    finally:
        for path in files:
            with suppress(OSError):
                _partial(path).unlink()


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """For a file too large to hold in memory: it gets its name when the block ends well."""
    try:
        with _explained(path):
            with _open_partial(path) as file:
                yield file
            _partial(path).replace(path)
    finally:
        with suppress(OSError):
            _partial(path).unlink()


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Keep other runs out of a folder. The system drops the lock if this run is killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / ".lock")
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=10)
        except Timeout:
            raise Place(str(folder)).refuse(
                "Another run is writing to this folder.", "Wait for it to end, then try again."
            ) from None
    try:
        for leftover in folder.glob(f".*{PARTIAL_SUFFIX}"):
            with suppress(OSError):
                leftover.unlink()
        yield
    finally:
        lock.release()


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}{PARTIAL_SUFFIX}")


@contextmanager
def _open_partial(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = _partial(path)
    partial.unlink(missing_ok=True)
    with partial.open("xb") as file:
        yield file
    if path.is_file():
        shutil.copymode(path, partial)


def _probe(path: Path) -> None:
    """Windows cannot replace a file that a viewer holds; find that out before replacing any."""
    if path.exists():
        path.open("r+b").close()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _refusal(path, error) from None


def _refusal(path: Path, error: OSError) -> ProblemError:
    if isinstance(error, PermissionError):
        hint = "Close any program that has it open, check that you may write there, and try again."
    elif isinstance(error, IsADirectoryError | NotADirectoryError | FileExistsError):
        hint = "A file or folder of that name is in the way. Move it, or choose another place."
    else:
        hint = "Free some space on the disk, or choose another place, and try again."
    return Place(str(path)).refuse(f"This could not be written: {error.strerror or error}.", hint)
