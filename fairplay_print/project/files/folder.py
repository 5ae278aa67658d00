"""Finding a file in the project, else among the built-in ones, and never anywhere else."""

import os
import posixpath
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import TypeVar
from unicodedata import normalize

from ..cache import Cache
from ..problem import NOWHERE, Place, Problems
from .text_files import shown

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parents[2]
BUILT_IN = _PACKAGE / "built_in" if (_PACKAGE / "built_in").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Folder:
    """A project's folder, which holds only what it changes. Names are paths such as content/cards.yaml.

    `cache` holds what has been worked out from its files, for as long as the workspace that opened it lives.
    """

    root: Path
    cache: Cache = field(default_factory=Cache, compare=False, repr=False)

    @classmethod
    def at(cls, path: Path | str | None) -> "Folder":
        root = Path(path or ".").resolve()
        if not root.is_dir():
            raise Place(str(path)).refuse(
                "There is no such folder.", "Check its name, or start it with 'init'."
            )
        return cls(root)

    @property
    def is_project(self) -> bool:
        return (self.root / "content").is_dir() or (self.root / "templates").is_dir()

    @property
    def layers(self) -> tuple[Path, ...]:
        """The project's folder, then the built-in one; in a clone they are the same."""
        return tuple(dict.fromkeys((self.root, BUILT_IN)))

    def own(self, name: str, place: Place = NOWHERE) -> Path:
        """Where the project keeps, or would keep, a file of this name."""
        return _inside(self.root, name, place)

    def find(self, name: str, place: Place = NOWHERE) -> Path | None:
        return next(iter(self.find_all(name, place)), None)

    def find_all(self, name: str, place: Place = NOWHERE, endings: Sequence[str] = ("",)) -> list[Path]:
        """The project's files and then the built-in ones, where they exist with one of the endings."""
        return [path for root in self._layers_for(name) for path in _find(root, name, endings, place)]

    def names(self, folder: str, place: Place = NOWHERE) -> list[str]:
        """The files in a folder, the project's and the built-in ones together."""
        directories = [_inside(root, folder, place) for root in self._layers_for(folder)]
        found = {name for directory in directories for name in _files_in(directory)}
        return sorted(name for name in found if not name.startswith("."))

    def parsed(self, text: str, file: str, parse: Callable[[str, str, Problems], T], problems: Problems) -> T:
        """A file is parsed once for as long as its text stays, and its problems are reported every time."""

        def work() -> tuple[T | None, Problems]:
            found = Problems()
            with found.gather():
                return parse(text, file, found), found
            return None, found

        result, found = self.cache.get("files", (parse, file), text, work)
        if result is None:
            raise found.refusal()
        problems.add(*found)
        return result

    def _layers_for(self, name: str) -> tuple[Path, ...]:
        """Of a clone that serves another project, only content/ and templates/ are built in."""
        top = posixpath.normpath(name.replace("\\", "/")).partition("/")[0]
        return self.layers if top in ("content", "templates") else (self.root,)


def _files_in(directory: Path) -> list[str]:
    if not os.path.isdir(directory):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return []
    with os.scandir(directory) as entries:
        return [entry.name for entry in entries if not entry.is_dir()]


def _find(root: Path, stem: str, endings: Sequence[str], place: Place) -> Iterator[Path]:
    """Following links is slow, so it is done for the first name, and then only for those that exist."""
    first = _inside(root, stem + endings[0], place)
    for name in (stem + ending for ending in endings):
        spellings = [name, normalize("NFD", name)]
        if name.endswith(".yaml"):
            spellings.append(name.removesuffix(".yaml") + ".yml")
        paths = [
            first if spelling == stem + endings[0] else _inside(root, spelling, place)
            for spelling in dict.fromkeys(spellings)
            if os.path.lexists(f"{root}/" + spelling.replace("\\", "/"))
        ]
        found = [path for path in paths if _is_file(path)]
        if len({path.suffix for path in found}) > 1:
            raise Place(shown(found[-1])).refuse(
                f"Both {found[0].name} and {found[-1].name} exist.", "Keep one of them."
            )
        yield from found[:1]


def _is_file(path: Path) -> bool:
    """A broken link counts, so that reading it is refused and the built-in file is not taken in silence."""
    try:
        return path.is_file() or (path.is_symlink() and not path.is_dir())
    except OSError:
        return False


def _inside(root: Path, name: str, place: Place) -> Path:
    path = root / name.replace("\\", "/")
    try:
        escapes = bool(PureWindowsPath(name).anchor) or not path.resolve().is_relative_to(root)
    except (OSError, ValueError, RuntimeError):
        escapes = True
    if escapes:
        raise (place if place.file else Place(shown(path))).refuse(
            f"'{name}' leads outside the project.",
            "Copy the file into the project, and name it by a path from there, with no link in between.",
        )
    return path
