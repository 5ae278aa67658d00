"""A whole project as one file, to keep or to send: a zip of its content/ and templates/."""

import io
import stat
import zipfile
import zlib
from hashlib import blake2b
from pathlib import PurePosixPath

from ..project.files.folder import BUILT_IN, Folder
from ..project.files.saving import project_lock
from ..project.files.text_files import read_bytes
from ..project.loading import require_valid
from ..project.problem import Place
from .edit.changing import Change
from .edit.new_project import starting_files
from .options import PRINTER_FILE
from .workspace import OWNED, PROJECT_FOLDERS, own_files

MAX_PROJECT_BYTES = 200_000_000
MAX_PROJECT_FILES = 5_000
REPLACED = "output/replaced"
# Pictures and fonts hardly shrink, and text by a tenth. Only a bomb does much better.
_MOST_SHRUNK, _ALWAYS_HARMLESS = 50, 10_000_000
_FORBIDDEN = set('<>:"|?*\\')


def packed(folder: Folder, personal: bool) -> bytes:
    """The same project gives the same bytes. Only a `personal` file tells of the box and the printer."""
    file = io.BytesIO()
    with project_lock(folder.root), zipfile.ZipFile(file, "w") as archive:
        files = {
            path.relative_to(folder.root).as_posix(): data for path, data in starting_files(folder)[0].items()
        }
        files |= {name: read_bytes(folder.own(name), MAX_PROJECT_BYTES) for name in own_files(folder)}
        if personal and folder.own(OWNED).exists():
            files[OWNED] = read_bytes(folder.own(OWNED), MAX_PROJECT_BYTES)
        if not personal:
            files.pop(PRINTER_FILE, None)
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unpack(change: Change, data: bytes, file: str) -> None:
    """Puts that project in place of this one. The box and printer.yaml stay, unless it has its own."""
    files = _files_in(data, Place(file))
    present = own_files(change.folder)
    if present:  # Undo lasts only while the studio runs.
        earlier = packed(change.folder, personal=True)
        change.write(f"{REPLACED}/my-game-{blake2b(earlier, digest_size=3).hexdigest()}.zip", earlier)
    # In a clone, the project's files are the built-in ones too.
    for name in present.keys() - files.keys() - {PRINTER_FILE} if change.folder.root != BUILT_IN else ():
        change.remove(name)
    for name, content in files.items():
        change.write(name, content)
    require_valid(change.project())


def _files_in(data: bytes, place: Place) -> dict[str, bytes]:
    hint = "Choose a file that was saved under My box."
    too_large = place.refuse("This file would unpack to far more than any project holds.", hint)
    # Each entry costs time and memory as soon as the archive is opened.
    if data.count(b"PK\x01\x02") > 2 * MAX_PROJECT_FILES:
        raise too_large
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
            size = sum(entry.file_size for entry in entries)
            if len(entries) > MAX_PROJECT_FILES or size > min(
                MAX_PROJECT_BYTES, max(_ALWAYS_HARMLESS, _MOST_SHRUNK * len(data))
            ):
                raise too_large
            files = {}
            for entry in entries:
                if name := _name_of(entry, place, hint):
                    with archive.open(entry) as source:
                        files[name] = source.read(entry.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, OverflowError):
        raise place.refuse("This is not a project file, or it is damaged.", hint) from None
    if not files.keys() - {OWNED}:
        raise place.refuse("This file holds no project.", hint)
    names = {name.casefold() for name in files}
    if len(names) < len(files) or any(
        str(above) in names for name in names for above in PurePosixPath(name).parents
    ):
        raise place.refuse("Two files in it have the same name.", hint)
    return files


def _name_of(entry: zipfile.ZipInfo, place: Place, hint: str) -> str | None:
    """From content/ or templates/ on, also if someone has zipped the folder above. None for other files."""
    parts = entry.filename.split("/")
    is_plain = stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG)
    is_odd = _FORBIDDEN & set(entry.filename) or not entry.filename.isprintable()
    if not is_plain or is_odd or any(part in ("", ".", "..") for part in parts):
        raise place.refuse(f"'{entry.filename[:80]}' in it is a link, or leads outside the project.", hint)
    # Other methods can take any amount of memory for the first byte.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise place.refuse("This file is compressed in an unusual way.", hint)
    if parts[-1] == OWNED and len(parts) <= 2:
        return OWNED
    parts = parts if parts[0] in PROJECT_FOLDERS else parts[1:]
    is_wanted = len(parts) > 1 and parts[0] in PROJECT_FOLDERS and not any(part[0] == "." for part in parts)
    return "/".join(parts) if is_wanted else None
