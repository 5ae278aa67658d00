"""A whole project as one file, to keep or to send: a zip of its content/, templates/ and versions/.

Saving and opening have the same limits, and hold one of its files in memory at a time.
"""

import json
import stat
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO
from unicodedata import normalize

from ..base.phrases import Phrase, tr
from ..base.problem import Place, ProblemError
from ..editions.records import OWNED
from ..i18n.language import normal_tag
from ..i18n.messages.locale_files import LOCALES
from ..i18n.translation.english_sources import sources_name
from ..project.files.folder import BUILT_IN, Folder, folded
from ..project.files.saving import project_lock, saving
from ..project.files.text_files import MAX_TEXT_BYTES, decode, read_bytes
from ..project.print_options import PRINTER_FILE
from .edit.changing import Change
from .edit.history import MAX_FILE_BYTES
from .edit.new_project import starting_files
from .kept_files import REPLACED
from .sharing import files_to_send
from .workspace import PROJECT_FOLDERS, VERSIONS, Workspace, own_files

# Not .zip, which Safari unpacks and then removes.
ENDING = ".fairplay"
FONTS = "content/fonts/"
# A file that has this is added to a game.
EXPANSION = "content/expansion.json"
MAX_PROJECT_BYTES = 2_000_000_000
MAX_PROJECT_FILES = 5_000
MAX_DEPTH = 20
# With room for the zip's own records of each file.
MAX_PACKED_BYTES = MAX_PROJECT_BYTES + 100_000_000
# These tell of the user, and not of the game.
PERSONAL = (OWNED, PRINTER_FILE)
# Pictures and fonts hardly shrink, and text by a tenth. Only a bomb does much better.
_MOST_SHRUNK, _ALWAYS_HARMLESS = 50, 10_000_000
_LONGEST_NAME = 255
_FORBIDDEN = set('<>:"|?*\\')
_HINT = tr("Choose a file that was saved under My box.")


def pack(folder: Folder, file: IO[bytes], *, to_keep: bool) -> None:
    """The same project gives the same bytes. Nothing is compressed, so nothing can look like a bomb."""
    with project_lock(folder.root), zipfile.ZipFile(file, "w") as archive:
        size, names = 0, []
        for name, data in _files_to_keep(folder) if to_keep else files_to_send(folder):
            names.append(name)
            if not _is_portable(name):
                raise Place(name).refuse(
                    tr("The name of {name} cannot be used on every computer.", name=name[-80:]),
                    tr('Give it a short name without < > : " | ? * or \\, in fewer folders.'),
                )
            if (size := size + len(data)) > MAX_PROJECT_BYTES or len(names) > MAX_PROJECT_FILES:
                raise Place().refuse(
                    tr(
                        "The project is over {size:g} GB or {files:,} files.",
                        size=MAX_PROJECT_BYTES / 1000000000.0,
                        files=MAX_PROJECT_FILES,
                    ),
                    tr("Take pictures that the game does not use out of its folder."),
                )
            archive.writestr(zipfile.ZipInfo(name), data)
        if twin := _twin_among(names):
            raise Place(twin).refuse(
                tr("Windows and macOS would take {twin} for another file of the project.", twin=twin),
                tr("Rename one of them."),
            )


def packed(files: Mapping[str, bytes]) -> bytes:
    """A part of a project. The same files give the same bytes."""
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return file.getvalue()


def files_of_the_game(folder: Folder) -> Iterator[tuple[str, bytes]]:
    for path, data in starting_files(folder)[0].items():
        yield path.relative_to(folder.root).as_posix(), data
    for name, path in own_files(folder).items():
        yield name, read_bytes(path, MAX_FILE_BYTES)


def replace_the_game(change: Change, names: Collection[str], read: Callable[[str], bytes]) -> None:
    """By these files. Personal ones that are not among them stay."""
    # In a clone, the project's files are the built-in ones too.
    present = own_files(change.folder) if change.folder.root != BUILT_IN else {}
    for name in present.keys() - {*names, *PERSONAL}:
        change.remove(name)
    for name in names:
        change.write(name, read(name))


def is_project_file_name(name: str) -> bool:
    top, *parts = name.split("/")
    return top in PROJECT_FOLDERS and bool(parts) and all(part[:1] not in ("", ".") for part in parts)


def _files_to_keep(folder: Folder) -> Iterator[tuple[str, bytes]]:
    yield from files_of_the_game(folder)
    for path in sorted(folder.own(VERSIONS).glob("[!.]*")):
        if path.is_file() and not path.is_symlink():
            yield f"{VERSIONS}/{path.name}", read_bytes(path, MAX_FILE_BYTES)
    if folder.own(OWNED).exists():
        yield OWNED, read_bytes(folder.own(OWNED), MAX_FILE_BYTES)


class ProjectFile:
    """One that has been opened, and whose names and sizes are safe."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._place = place = Place(name)
        too_large = place.refuse(tr("This file would unpack to far more than any project holds."), _HINT)
        # Each entry costs time and memory as soon as the archive is opened.
        chunks = iter(lambda: file.read(2**20), b"")
        if sum(chunk.count(b"PK\x01\x02") for chunk in chunks) > 4 * MAX_PROJECT_FILES:
            raise too_large
        most = min(MAX_PROJECT_BYTES, max(_ALWAYS_HARMLESS, _MOST_SHRUNK * file.tell()))
        with self._reading():
            # macOS writes names in UTF-8 without saying so.
            self._archive = zipfile.ZipFile(file, metadata_encoding="utf-8")
        listed = [(path, entry) for entry in self._archive.infolist() if (path := _name_of(entry, place))]
        sizes = [entry.file_size for _, entry in listed]
        if len(sizes) > MAX_PROJECT_FILES or sum(sizes) > most or max(sizes, default=0) > MAX_FILE_BYTES:
            raise too_large
        if _twin_among([name for name, _ in listed]):
            raise place.refuse(tr("Two files in it have the same name."), _HINT)
        self._entries = dict(listed)
        if not any(map(is_project_file_name, self._entries)):
            is_wrapped = any(entry.filename.endswith(ENDING) for entry in self._archive.infolist())
            unzip = tr("Unzip it, and open the .fairplay file that is in it.")
            raise place.refuse(tr("This file holds no project."), unzip if is_wrapped else _HINT)

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    @property
    def language(self) -> str | None:
        """If it holds a language alone, with any fonts, and so is added to a game."""
        words = [PurePosixPath(name) for name in self._entries if not name.startswith(FONTS)]
        tags = {
            normal_tag(path.name.partition(".")[0]) if str(path.parent) == LOCALES else None for path in words
        }
        tag = tags.pop() if len(tags) == 1 else None
        is_whole = f"{LOCALES}/{tag}.yaml" in self._entries and sources_name(str(tag)) in self._entries
        return tag if is_whole else None

    @property
    def is_expansion(self) -> bool:
        return EXPANSION in self._entries and "content/game.yaml" not in self._entries

    def text(self, name: str) -> str:
        if self._entries[name].file_size > MAX_TEXT_BYTES:
            raise self._place.refuse(
                tr("The file is over {most:g} MB.", most=MAX_TEXT_BYTES / 1000000.0), tr("Make it smaller.")
            )
        return decode(self.read(name), self._place.file or name).text

    def personal_clashes(self, change: Change) -> list[str]:
        """Those of PERSONAL that both the file and the project have, and that differ."""
        both = (name for name in PERSONAL if name in self._entries)
        return [name for name in both if change.read(name) not in (None, self.read(name))]

    def owned_code(self) -> str:
        """Of the box that it tells of, if that can be read."""
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            return str(json.loads(self.read(OWNED))["edition"])[:20]
        return "?"

    def unpack(self, change: Change, keep: Collection[str] = ()) -> None:
        """In place of the project. Its personal files in `keep` stay, and its versions are only added to."""
        replace_the_game(change, [name for name in self._entries if name not in keep], self.read)

    def read(self, name: str) -> bytes:
        with self._reading(), self._archive.open(entry := self._entries[name]) as source:
            return source.read(entry.file_size)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise self._place.refuse(
                tr("The program that zipped this file did not write its names in Unicode."),
                tr(
                    "Use the file as it was saved under My box, or zip a folder with no accents in its names."
                ),
            ) from None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, OverflowError):
            raise self._place.refuse(tr("This is not a project file, or it is damaged."), _HINT) from None


def keep_a_copy(workspace: Workspace) -> None:
    """Of a project that is about to be replaced, since undo lasts only while the studio runs."""
    if own_files(folder := workspace.folder):
        name = f"my-game-{date.today()}-{workspace.revision()[:6]}{ENDING}"
        with saving(folder.own(f"{REPLACED}/{name}")) as file:
            pack(folder, file, to_keep=True)


def _name_of(entry: zipfile.ZipInfo, place: Place) -> str | None:
    """From content/ or templates/ on, also if someone has zipped the folder above. None for other files."""
    name = normalize("NFC", entry.filename.replace("\\", "/"))
    parts = name.split("/")

    def refusal(cause: Phrase) -> ProblemError:
        return place.refuse(cause.filled(name=entry.filename[:80]), _HINT)

    if len(parts) > MAX_DEPTH + 2:
        raise refusal(tr("'{name}' in it lies too many folders deep."))
    if name.endswith("/"):
        return None
    is_plain = stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG)
    if not is_plain or ":" in parts[0] or any(part in ("", ".", "..") for part in parts):
        raise refusal(tr("'{name}' in it is a link, or leads outside the project."))
    # Other methods can take any amount of memory for the first byte.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal(tr("'{name}' in it is compressed in an unusual way."))
    if parts[-1] == OWNED and len(parts) <= 2:
        return OWNED
    tops = (*PROJECT_FOLDERS, VERSIONS)
    parts = parts if parts[0] in tops else parts[1:]
    if len(parts) < 2 or parts[0] not in tops or any(part[0] == "." for part in parts):
        return None
    if not _is_portable("/".join(parts)):
        raise refusal(tr("'{name}' in it has a name that cannot be used on every computer."))
    return "/".join(parts)


def _is_portable(name: str) -> bool:
    parts = name.split("/")
    # A screenshot from macOS has a narrow space in its name, which is not "printable".
    is_plain = not _FORBIDDEN & set(name) and not any(c < " " or "\ud800" <= c <= "\udfff" for c in name)
    return is_plain and len(parts) <= MAX_DEPTH and all(len(part.encode()) <= _LONGEST_NAME for part in parts)


def _twin_among(names: list[str]) -> str | None:
    """One that another takes the place of, as a file or as a folder, where letter case does not count."""
    taken = {folded(str(above)) for name in names for above in PurePosixPath(name).parents}
    for name in names:
        if folded(name) in taken:
            return name
        taken.add(folded(name))
    return None
