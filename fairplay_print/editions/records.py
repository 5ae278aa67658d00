"""Where editions are kept: in output/editions/, beside the project for the owned one, and in this package.

A record is written once. A further printing of a code gets a file of its own, such as E8FR.2.json.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count
from os.path import lexists
from pathlib import Path

from ..base.phrases import sentences, tr
from ..base.problem import Place, ProblemError, Problems
from ..project.files.folder import Folder
from ..project.files.json_files import json_bytes, read_json
from ..project.files.text_files import read_text
from ..project.model import Game
from .edition import MADE, Edition, by_look, read_edition, same_kit

EDITIONS = "editions"
# The record of the box that the user owns.
OWNED = "my-box.json"
READY = Path(__file__).with_name("ready")
# Holds the name of the last whole build or reprint.
LAST = "last.txt"


def kept_editions(folder: Path, problems: Problems, code: str = "") -> list[Edition]:
    """All, or those of one code, oldest first. One that cannot be read is a warning."""
    editions = []
    for path in sorted(_files(folder, code), key=lambda path: (path.lstat().st_mtime_ns, path)):
        try:
            name = path.stem if "." in path.stem else f"{path.stem}.1"
            editions.append(replace(read_edition(path), name=name))
        except ProblemError as refusal:
            for fault in refusal.problems:
                place = Place(fault.file, fault.line)
                problems.add(
                    place.warning(sentences(tr("This edition is passed over."), fault.cause), fault.remedy)
                )
    return sorted(editions, key=lambda edition: edition.number)


def ready_editions(code: str = "") -> list[Edition]:
    """The ready kits of every release, oldest first."""
    return kept_editions(READY, Problems(), code)


@cache
def standard_game() -> Game:
    """As it was released, whatever a clone has made of its files."""
    game = ready_editions()[0].game
    assert game
    return game


def owned_edition(folder: Folder) -> Edition | None:
    """What the user has said that they own."""
    path = folder.own(OWNED)
    try:
        return read_edition(path) if lexists(path) else None
    except ProblemError as refusal:
        remedy = tr("Under My box, say again which kit you own.").in_terminal(
            "Say again what you own with 'own CODE', or remove this file with 'own --forget'."
        )
        raise ProblemError([replace(fault, remedy=remedy) for fault in refusal.problems]) from None


def owned_if_readable(folder: Folder) -> Edition | None:
    """For those who can do without it, so that a damaged record can be replaced."""
    with suppress(ProblemError):
        return owned_edition(folder)
    return None


def last_edition(folder: Path) -> Edition | None:
    with suppress(ProblemError):
        name = read_text(folder / LAST).text.strip()
        kept = kept_editions(folder, Problems(), name.partition(".")[0])
        return next((edition for edition in kept if edition.name == name), None)
    return None


def files_to_keep(folder: Path, edition: Edition) -> dict[Path, bytes]:
    """Its record, unless the folder has one that says as much, and the note that it is the last."""
    name, files = new_record(folder, edition)
    last = last_edition(folder)
    # A build of what was just reprinted must not make `own` forget the pieces that were taken out.
    repeats = last and last.made == "reprint" and edition.made != "reprint" and _same_printing(last, edition)
    return files if edition.made == "part" or repeats else {**files, folder / LAST: f"{name}\n".encode()}


def new_record(folder: Path, edition: Edition) -> tuple[str, dict[Path, bytes]]:
    """The record's name, and its file if the folder lacks one."""
    for kept in kept_editions(folder, Problems(), edition.code):
        as_likely = MADE.index(kept.made) >= MADE.index(edition.made)
        if as_likely and _same_printing(kept, edition) and by_look(kept.spares) == by_look(edition.spares):
            return kept.name, {}
    paths = ((n, folder / f"{edition.code}{f'.{n}' if n > 1 else ''}.json") for n in count(1))
    printing, path = next((n, path) for n, path in paths if not lexists(path))
    numbered = replace(edition, number=max(map(_number, _files(folder)), default=0) + 1)
    return f"{edition.code}.{printing}", {path: json_bytes(numbered.as_json())}


def _same_printing(one: Edition, other: Edition) -> bool:
    alike = (one.language, one.options, one.wording) == (other.language, other.options, other.wording)
    return alike and one.code == other.code and same_kit(one, other)


def _files(folder: Path, code: str = "") -> Iterable[Path]:
    return (path for path in folder.glob("*.json") if code in ("", path.name.partition(".")[0]))


def _number(path: Path) -> int:
    with suppress(ProblemError):
        if isinstance(number := read_json(path).get("number"), int):
            return number
    return 0
