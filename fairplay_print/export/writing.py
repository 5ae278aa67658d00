"""Writing an export over an earlier one, in a folder where people may keep files of their own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path

from ..project.files.json_files import json_bytes, read_json
from ..project.files.saving import save_all, sole_writer
from ..project.model import FORMAT
from ..project.problem import ProblemError
from ..render.png import Files

# What the last export wrote, with a hash of each file.
RECORD = ".exported.json"


def write_export(folder: Path, files: Files) -> None:
    """All files or none. Those that an earlier export left are removed, unless someone has changed them."""
    with sole_writer(folder):
        save_all(_MadeOnDemand(folder, files), _left_over(folder, files))


class _MadeOnDemand(Mapping[Path, bytes]):
    """The record comes last, when the hashes are known."""

    def __init__(self, folder: Path, files: Files) -> None:
        self.folder = folder
        self.files = files
        self.hashes: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self.files) + 1

    def __iter__(self) -> Iterator[Path]:
        return (self.folder / name for name in (*self.files, RECORD))

    def __getitem__(self, path: Path) -> bytes:
        if path.name == RECORD:
            return json_bytes({"format": FORMAT, "files": self.hashes})
        data = self.files[path.name]()
        self.hashes[path.name] = sha256(data).hexdigest()
        return data


def _left_over(folder: Path, files: Files) -> list[Path]:
    """Found by listing the folder, so that no name in the record can lead out of it."""
    hashes = None
    with suppress(ProblemError):
        hashes = read_json(folder / RECORD).get("files")
    if not isinstance(hashes, dict):
        return []
    earlier = (path for path in folder.iterdir() if path.name in hashes and path.name not in files)
    return [path for path in earlier if _hash_of(path) == hashes[path.name]]


def _hash_of(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
    return "unreadable"
