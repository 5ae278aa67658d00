"""Files that are kept for the user beside the game, and when the game itself was last saved as one."""

from contextlib import suppress
from datetime import date
from hashlib import blake2b
from pathlib import Path

from ..base.frozen import frozen
from ..base.problem import ProblemError
from ..project.files.folder import Folder
from ..project.files.format import FORMAT
from ..project.files.json_files import json_bytes, read_json
from ..project.files.saving import save_all

REPLACED, SET_ASIDE, GAMES = "output/replaced", "set-aside", "output/games"
_LAST_BACKUP = "output/last-backup.json"


@frozen()
class KeptFile:
    """`name` is its path in the project."""

    name: str
    path: Path

    @property
    def id(self) -> str:
        return id_of(self.name)


def id_of(name: str) -> str:
    return blake2b(name.encode(errors="replace"), digest_size=8).hexdigest()


def kept_files(folder: Folder, with_races: bool = False) -> list[KeptFile]:
    """Games that an opened file has replaced, and files that were set aside. Links are not followed."""
    patterns = (f"{REPLACED}/*", f"{SET_ASIDE}/**/*", *([f"{GAMES}/*.jsonl"] if with_races else []))
    paths = (path for pattern in patterns for path in sorted(folder.root.glob(pattern)))
    return [
        KeptFile(path.relative_to(folder.root).as_posix(), path)
        for path in paths
        if path.is_file() and path.name[0] != "." and path.resolve() == path
    ]


def note_backup(folder: Folder) -> None:
    """With no room for the note, the backup matters all the more."""
    with suppress(ProblemError):
        save_all({folder.own(_LAST_BACKUP): json_bytes({"format": FORMAT, "day": date.today().isoformat()})})


def last_backup(folder: Folder) -> date | None:
    with suppress(ProblemError, ValueError):
        return date.fromisoformat(str(read_json(folder.own(_LAST_BACKUP)).get("day")))
    return None
