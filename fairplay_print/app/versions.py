"""Named versions of the whole game. Each lists its files by digest, so that a photo is stored only once."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from hashlib import sha256

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.problem import NOWHERE, Problem, ProblemError
from ..project.files.folder import Folder, folded
from ..project.files.format import FORMAT
from ..project.files.json_files import json_bytes, read_json
from ..project.files.text_files import decode
from ..project.loading import CONTENT_FILES, Project, read_project, require_valid
from .edit.changing import Change
from .project_file import PERSONAL, files_of_the_game, is_project_file_name, replace_the_game
from .workspace import VERSIONS

LONGEST_NAME = 60


@frozen()
class Version:
    """`files` has the digest of each, by its path in the project."""

    id: str
    number: int
    name: str
    day: date
    files: Mapping[str, str]


def versions_of(folder: Folder) -> list[Version]:
    """The latest first. One that cannot be read is left out, and left alone."""
    found = []
    for path in folder.own(VERSIONS).glob("*.json"):
        with suppress(ProblemError, LookupError, TypeError, ValueError, AttributeError):
            data = read_json(path)
            files = {name: bytes.fromhex(digest).hex() for name, digest in data["files"].items()}
            if all(map(is_project_file_name, files)):
                day = date.fromisoformat(data["day"])
                found.append(Version(path.stem, int(data["number"]), str(data["name"]), day, files))
    return sorted(found, key=lambda version: (-version.number, version.id))


def unreadable_versions(folder: Folder, readable: list[Version]) -> list[Problem]:
    ids = {version.id for version in readable}
    paths = sorted(folder.own(VERSIONS).glob("[!.]*.json"))
    return [
        NOWHERE.warning(
            tr("The version in {file} is damaged, or from a later release.", file=file),
            tr("Open a project file that was saved with it, or choose another version."),
        )
        for file in (f"{VERSIONS}/{path.name}" for path in paths if path.stem not in ids)
    ]


def version_by_id(folder: Folder, wanted: str) -> Version:
    for version in versions_of(folder):
        if version.id == wanted:
            return version
    raise NOWHERE.refuse(tr("That version has been deleted."), tr("Reload the page."))


def keep_version(change: Change, name: str) -> None:
    name, earlier = " ".join(name.split())[:LONGEST_NAME], versions_of(change.folder)
    if not name:
        raise NOWHERE.refuse(tr("The version needs a name."), tr("Say in a few words what is new in it."))
    if any(version.name == name for version in earlier):
        raise NOWHERE.refuse(tr("There is a version '{name}' already.", name=name), tr("Give another name."))
    _keep(change, name, earlier)


def go_back(change: Change, version: Version, name_for_now: str) -> bool:
    """Says whether the game as it is had to be kept first, since undo lasts only while the studio runs."""
    earlier, now = versions_of(change.folder), {name: digest for name, digest, _ in _files(change.folder)}
    if is_new := all(each.files != now for each in earlier):
        _keep(change, name_for_now, earlier)
    replace_the_game(change, version.files, lambda name: _stored(change, version, name))
    return is_new


def delete_version(change: Change, version: Version) -> None:
    others = [each for each in versions_of(change.folder) if each.id != version.id]
    change.remove(f"{VERSIONS}/{version.id}.json")
    records = list(change.folder.own(VERSIONS).glob("*.json"))
    if len(records) == len(others) + 1:  # Else one is damaged, and may need any of the files.
        for digest in {*version.files.values()}.difference(*(each.files.values() for each in others)):
            change.remove(f"{VERSIONS}/{digest}")


def project_of(folder: Folder, version: Version) -> Project:
    """Its rules, with today's words and pictures."""
    change, texts = Change(folder), {}
    for name in version.files:
        part, _, ending = folded(name).removeprefix("content/").partition(".")
        if part in CONTENT_FILES and ending in ("yaml", "yml"):
            texts[part] = decode(_stored(change, version, name), name).text
    return require_valid(read_project(folder, texts))


def _keep(change: Change, name: str, earlier: list[Version]) -> None:
    files = {}
    for path, digest, data in _files(change.folder):
        files[path] = digest
        change.write(f"{VERSIONS}/{digest}", data)
    number = max((version.number for version in earlier), default=0) + 1
    facts = {
        "format": FORMAT,
        "number": number,
        "name": name,
        "day": date.today().isoformat(),
        "files": files,
    }
    # Named by what it holds, so that the versions of two computers can be brought together.
    record = json_bytes(facts)
    change.write(f"{VERSIONS}/{sha256(record).hexdigest()[:16]}.json", record)


def _files(folder: Folder) -> Iterator[tuple[str, str, bytes]]:
    files = ((name, data) for name, data in files_of_the_game(folder) if name not in PERSONAL)
    return ((name, sha256(data).hexdigest(), data) for name, data in files)


def _stored(change: Change, version: Version, name: str) -> bytes:
    data = change.read(f"{VERSIONS}/{version.files[name]}")
    if data is None or sha256(data).hexdigest() != version.files[name]:
        raise NOWHERE.refuse(
            tr("The version '{version}' has lost its {file}.", version=version.name, file=name),
            tr("Open a project file that was saved with it, or choose another version."),
        )
    return data
