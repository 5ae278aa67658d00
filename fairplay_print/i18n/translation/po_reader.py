"""Reading a PO file. Babel passes over broken lines and repeated entries, so we look at those first."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog as PoCatalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import PoFileParser

from ...project.files.text_files import MAX_TEXT_BYTES, decode, read_bytes, shown
from ...project.problem import Place, ProblemError
from ..language import PLURAL_FORMS

_CHARSET = re.compile(
    rb'^"?(?:msgstr\s*")?Content-Type:[^\n]*?charset=([\w.:-]+)', re.MULTILINE | re.IGNORECASE
)
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-5]\]|)\s*("(?:[^"\\]|\\[\\"nrt])*")')
_NEW_ENTRY = ("#", "msgctxt", "msgid")
_MAY_FOLLOW = {
    "#": _NEW_ENTRY,
    "msgctxt": ("msgid", ""),
    "msgid": ("msgstr", "msgid_plural", ""),
    "msgid_plural": ("msgstr[0]", ""),
    "msgstr": (*_NEW_ENTRY, ""),
    **{f"msgstr[{index}]": (f"msgstr[{index + 1}]", *_NEW_ENTRY, "") for index in range(len(PLURAL_FORMS))},
}


@dataclass(frozen=True)
class PoFile:
    """`headers` has its names in lower case, each with its value and its line."""

    file: str
    headers: dict[str, tuple[str, Place]]
    notes: list[str]
    entries: list[Entry]


class _Entries(PoCatalog):
    """Keeps every entry as it was written, and leaves the header unread."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    @property
    def num_plurals(self) -> int:
        return len(PLURAL_FORMS)

    def __setitem__(self, _id: Any, entry: Entry) -> None:
        self.entries.append(entry)


def read_po(path: Path) -> PoFile:
    file = shown(path)
    lines = re.split(r"\r\n|\r|\n", _decoded(read_bytes(path, MAX_TEXT_BYTES), file))
    catalog = _Entries()
    PoFileParser(catalog, abort_invalid=True).parse(_checked(lines, file))
    entries = [entry for entry in catalog.entries if entry.id or entry.context]
    if not entries:
        raise Place(file, 1).refuse("The file holds no messages.", "Give a file from 'locale export'.")
    header = next((entry for entry in catalog.entries if not (entry.id or entry.context)), Entry(""))
    headers = {}
    for field in str(header.string).splitlines():
        name, _, value = field.partition(":")
        line = next((number for number, text in enumerate(lines, 1) if f'"{name}:' in text), header.lineno)
        headers[name.strip().lower()] = (value.strip(), Place(file, line))
    return PoFile(file, headers, header.user_comments, entries)


def _decoded(data: bytes, file: str) -> str:
    """Unicode comes first: an editor that saves in it leaves the declared charset as it was."""
    try:
        return decode(data, file).text
    except ProblemError as refusal:
        declared = _CHARSET.search(data.replace(b"\r", b"\n"))
        try:
            return data.decode(declared[1].decode() if declared else "utf-8")
        except (LookupError, ValueError):
            raise refusal from None


def _checked(lines: list[str], file: str) -> list[str]:
    """The same lines, with those emptied that are neither a live entry, its flags nor its notes."""
    kept: list[str] = []
    last, entry_start = "#", 0
    for number, keyword, line in _keyworded(lines, file):
        if keyword is not None and keyword not in _MAY_FOLLOW[last]:
            raise Place(file, number).refuse(
                f"This line is out of place: {line[:60]}",
                "An entry is its comments, msgctxt, msgid and msgstr, in that order. Restore what it lacks.",
            )
        last = keyword or last
        if line.startswith("#~"):
            kept[entry_start:] = [""] * (len(kept) - entry_start)
        kept.append("" if line.startswith(("#~", "#|", "#.", "#:")) else line)
        if line.startswith("#~") or keyword not in ("#", None):
            entry_start = len(kept)
    if "#" not in _MAY_FOLLOW[last]:
        raise Place(file, entry_start).refuse("The file ends inside an entry.", "Save or copy it again.")
    return kept


def _keyworded(lines: list[str], file: str) -> Iterator[tuple[int, str | None, str]]:
    """Each line's number, its keyword (None if it is empty) and its text as Babel expects it."""
    for number, line in enumerate(map(str.strip, lines), 1):
        place = Place(file, number)
        if odd := next((c for c in line if _is_unprintable(c)), None):
            raise place.refuse(
                f"The file holds the invisible control character U+{ord(odd):04X}.",
                "Retype this line. The file must be a .po, not a compiled .mo.",
            )
        if not line:
            yield number, None, ""
        elif line.startswith("#"):
            yield number, "#", line if line[1:2] in "~|.:," else f"# {line[1:]}"
        elif match := _LINE.fullmatch(line):
            yield number, match[1], f"{match[1]} {match[2]}".strip()
        else:
            raise place.refuse(
                f"This is not a line of a PO file: {line[:60]}",
                'A text stands between straight quotes, as in msgstr "Start". Inside it, write \\" and \\\\.',
            )


def _is_unprintable(character: str) -> bool:
    return character != "\t" and (
        unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff"
    )
