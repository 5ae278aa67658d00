"""Finding a file in the project, else among the built-in ones, and never anywhere else."""

import os
import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from ...base.cache import Cache
from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE, Place
from .disk_faults import require_folder
from .journal import reverse_unfinished
from .text_files import shown

_PACKAGE = Path(__file__).resolve().parents[2]
BUILT_IN = _PACKAGE / "built_in" if (_PACKAGE / "built_in").is_dir() else _PACKAGE.parent

# For each spelling of a folder, its files by their folded names.
_Listings = dict[Path, dict[str, list[str]]]


@frozen()
class Folder:
    """A project's folder, which holds only what it changes. Names are paths such as content/cards.yaml.

    Names match whatever their letter case, on every system.
    `cache` holds what has been worked out from its files, for as long as the workspace that opened it lives.
    """

    root: Path
    cache: Cache = field(default_factory=Cache, compare=False, repr=False)
    _seen: dict[tuple[Path, str], _Listings] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def at(cls, path: Path | str | None) -> "Folder":
        root = Path(path or ".").resolve()
        if not root.is_dir():
            raise Place(str(path)).refuse(
                tr("There is no such folder."),
                tr("Check its name.").in_terminal("Check its name, or start it with 'init'."),
            )
        reverse_unfinished(root)
        return cls(root)

    def as_it_stands(self) -> "Folder":
        """For one drawing, which looks for hundreds of pictures: each of its folders is listed once."""
        return replace(self, _seen={})

    @property
    def is_project(self) -> bool:
        return any(map(Path.is_dir, (*_spellings(self.root, "content"), self.root / "templates")))

    @property
    def layers(self) -> tuple[Path, ...]:
        """The project's folder, then the built-in one; in a clone they are the same."""
        return tuple(dict.fromkeys((self.root, BUILT_IN)))

    def own(self, name: str, place: Place = NOWHERE) -> Path:
        """Where the project keeps, or would keep, a file of this name."""
        require_folder(self.root)
        path = _inside(self.root, name, place)
        spelt = self.root
        for part in _parts(name):
            spelt = next(iter(_spellings(spelt, part)), spelt / part)
        return path if spelt == path else _inside(self.root, spelt.relative_to(self.root).as_posix(), place)

    def find(self, name: str, place: Place = NOWHERE) -> Path | None:
        return next(iter(self.find_all(name, place)), None)

    def find_all(self, name: str, place: Place = NOWHERE, endings: Sequence[str] = ("",)) -> list[Path]:
        """The project's files and then the built-in ones, where they exist with one of the endings."""
        *parts, last = _parts(name)
        found: list[Path] = []
        seen = {} if self._seen is None else self._seen
        for root in self._layers_for(name):
            _refuse_if_it_climbs(root, name + endings[0], place)
            if (key := (root, "/".join(parts))) not in seen:
                seen[key] = {directory: _listing(directory) for directory in _directories(root, parts, place)}
            found += _find(root, seen[key], [last + ending for ending in endings], place)
        return found

    def names(self, folder: str, place: Place = NOWHERE) -> list[str]:
        """The files in a folder, the project's and the built-in ones together."""
        return sorted({name for root in self._layers_for(folder) for name in _names(root, folder, place)})

    def own_names(self, folder: str) -> list[str]:
        return sorted(_names(self.root, folder, NOWHERE))

    def _layers_for(self, name: str) -> tuple[Path, ...]:
        """Of a clone that serves another project, only content/ and templates/ are built in."""
        return self.layers if _parts(name)[0].lower() in ("content", "templates") else (self.root,)


def folded(name: str) -> str:
    """The same for names that Windows or macOS take for one."""
    return name.lower() if name.isascii() else normalize("NFC", name).lower()


def _parts(name: str) -> list[str]:
    return posixpath.normpath(name.replace("\\", "/")).split("/")


@lru_cache(maxsize=32)
def _by_folded(names: tuple[str, ...]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name in sorted(names, reverse=True):
        index.setdefault(folded(name), []).append(name)
    return index


def _listing(directory: Path) -> dict[str, list[str]]:
    try:
        return _by_folded(tuple(os.listdir(directory)))  # noqa: PTH208 (several times as fast)
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=4096)
def _child(directory: Path, name: str) -> Path:
    """A page looks for hundreds of files, and making the same paths again took most of that time."""
    return directory / name


def _spellings(directory: Path, name: str, listing: dict[str, list[str]] | None = None) -> list[Path]:
    """Those that exist, the exact one first."""
    found = (_listing(directory) if listing is None else listing).get(folded(name), ())
    return [_child(directory, each) for each in sorted(found, key=name.__ne__)]


def _directories(root: Path, parts: Sequence[str], place: Place) -> list[Path]:
    found = [root]
    for part in parts:
        found = [_unless_outside(root, path, place) for parent in found for path in _spellings(parent, part)]
    return found


def _unless_outside(root: Path, path: Path, place: Place) -> Path:
    """For a path whose folder is inside. Following links is slow, so it is done only where there is one."""
    return _inside(root, path.relative_to(root).as_posix(), place) if path.is_symlink() else path


def _refuse_if_it_climbs(root: Path, name: str, place: Place) -> None:
    """Links are for `_unless_outside`."""
    if ".." in name or "\0" in name or ":" in name or name.startswith(("/", "\\")):
        _inside(root, name, place)


def _names(root: Path, folder: str, place: Place) -> set[str]:
    _refuse_if_it_climbs(root, folder, place)
    found: set[str] = set()
    for directory in filter(Path.is_dir, _directories(root, _parts(folder), place)):
        with os.scandir(directory) as entries:
            found.update(entry.name for entry in entries if not entry.is_dir())
    return {name for name in found if not name.startswith(".")}


def _find(root: Path, listings: _Listings, wanted: Sequence[str], place: Place) -> Iterator[Path]:
    for name in wanted if listings else ():
        if not name.endswith(".yaml") and not any(folded(name) in each for each in listings.values()):
            continue
        names = (name, name.removesuffix(".yaml") + ".yml") if name.endswith(".yaml") else (name,)
        paths = [
            _unless_outside(root, path, place)
            for directory, listing in listings.items()
            for each in names
            if folded(each) in listing
            for path in _spellings(directory, each, listing)
        ]
        found = [path for path in paths if _is_file(path)]
        if len({path.suffix.lower() for path in found}) > 1:
            raise Place(shown(found[-1])).refuse(
                tr("Both {one} and {other} exist.", one=found[0].name, other=found[-1].name),
                tr("Keep one of them."),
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
            tr("'{name}' leads outside the project.", name=name),
            tr("Copy the file into the project, and name it by a path from there, with no link in between."),
        )
    return path
