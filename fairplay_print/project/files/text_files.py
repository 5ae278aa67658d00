"""Reading a text file however an editor saved it."""

import os
import time
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from functools import lru_cache
from hashlib import blake2b, file_digest
from pathlib import Path
from stat import S_ISREG

import webencodings

from ...base.cache import Cache
from ...base.frozen import frozen
from ...base.phrases import Phrase, tr
from ...base.problem import Place

MAX_TEXT_BYTES = 2_000_000
_SAVE_AS_UTF_8 = tr("In your editor, save as UTF-8.")
_MARK = "\ufeff"
_SMALL = 100_000
_LARGEST_DIGESTED = 200_000_000
_COARSEST_TICK_NS = 2_000_000_000


@frozen()
class TextFile:
    """A file's text, and what it takes to write it back the way it was."""

    text: str
    encoding: str = "utf-8"
    has_mark: bool = False

    def encode(self, text: str) -> bytes:
        return bytes(webencodings.encode(_MARK * self.has_mark + text, self.encoding))


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder where it lies inside."""
    return _from(os.getcwd(), path)  # noqa: PTH109 (no path is made, which is most of the time)


@lru_cache(maxsize=4096)
def _from(here: str, path: Path) -> str:
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def refuse_if_larger(size: int, limit: int, place: Place) -> None:
    if size > limit:
        raise place.refuse(
            tr(
                "The file has {size:.1f} MB, and the limit is {limit:g} MB.",
                size=size / 1000000.0,
                limit=limit / 1000000.0,
            ),
            tr("Make it smaller."),
        )


def read_bytes(path: Path, limit: int) -> bytes:
    place = Place(shown(path))
    try:
        if path.is_symlink() and _leaves_its_project(path):
            raise place.refuse(
                tr("This link leads outside the project."),
                tr("Delete the link, or put a copy of the file in its place."),
            )
        if not path.is_file():
            raise place.refuse(tr("There is no such file."), tr("Check its name and its folder."))
        refuse_if_larger(path.stat().st_size, limit, place)
        return path.read_bytes()
    except OSError as error:
        raise place.refuse(
            tr("The file could not be read: {reason}.", reason=error.strerror),
            tr("Check that you may open it."),
        ) from None


def _leaves_its_project(link: Path) -> bool:
    """A link that lies in no project is the user's own affair."""
    folders = (link.absolute().parent.resolve() / link.name).parents
    marks = ("content", "templates", "output")
    project = next((folder for folder in folders if any((folder / mark).is_dir() for mark in marks)), None)
    return project is not None and not Path(os.path.realpath(link)).is_relative_to(project)


def digest_of_file(path: Path, cache: Cache) -> object:
    """Equal for as long as the file's bytes are. A large file is read again only if it may have changed."""

    def digest() -> bytes:
        with path.open("rb", buffering=0) as file:
            if status.st_size < _SMALL:  # Setting up to read in parts would take longer.
                return blake2b(file.read()).digest()
            return file_digest(file, "blake2b").digest()

    try:
        status = path.stat()
        stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        if not S_ISREG(status.st_mode) or status.st_size > _LARGEST_DIGESTED:
            return stamp
        # Another write within the same tick of the disk's clock would leave the stamp as it is.
        if time.time_ns() - max(stamp[2:]) < _COARSEST_TICK_NS:
            return digest()
        return cache.get("files", (digest_of_file, path), stamp, digest)
    except OSError:
        return None


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> TextFile:
    return decode(read_bytes(path, limit), shown(path))


def decode(data: bytes, file: str, encoding: str = "utf-8", remedy: Phrase = _SAVE_AS_UTF_8) -> TextFile:
    """A byte-order mark says the encoding. Without one it is `encoding`, by a name that browsers know."""
    if not webencodings.lookup(encoding):
        raise Place(file).refuse(
            tr("The encoding '{encoding}' is not known.", encoding=encoding[:40]), remedy
        )
    try:
        text, used = webencodings.decode(data, encoding, "strict")
    except UnicodeDecodeError as error:
        text, used = webencodings.decode(data[: len(data) - len(error.object) + error.start], encoding)
        message = tr(
            "The file is not in {name}, so its letters cannot be read with certainty.", name=used.name.upper()
        )
        raise Place(file, text.count("\n") + 1).refuse(message, remedy) from None
    if "\0" in text:
        # UTF-16 with no mark, and UTF-32, pass for UTF-8 or UTF-16 with zeros between the letters.
        message = tr("The file holds zero bytes, so it is not a text in {name}.", name=used.name.upper())
        raise Place(file, text.count("\n", 0, text.index("\0")) + 1).refuse(message, remedy)
    return TextFile(text, used.name, data.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)))
