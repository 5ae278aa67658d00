"""Reading a PO file. Babel passes over broken lines and repeated entries, so we look at those first."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from babel.messages.catalog import Catalog as PoCatalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import PoFileParser, escape

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Place, ProblemError, Problems
from ...project.files.text_files import MAX_TEXT_BYTES, TextFile, decode
from ...spreadsheets.formats import ZIP, ending_of, format_by_start
from .po_plurals import MOST_FORMS

_CHARSET = re.compile(
    rb'^"?(?:msgstr\s*")?Content-Type:[^\n]*?charset=([\w.:-]+)', re.MULTILINE | re.IGNORECASE
)
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\d?\]|)\s*("(?:[^"\\]|\\[\\"nrt])*")')
_AN_ENTRY = re.compile(rb'[\r\n]msgstr(\[0\])? "')
_BYTES = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\.")
# Obsolete entries, earlier English, references, and what pofilter has to say.
_NOT_READ = re.compile(r"#[~|:]|#\s*\(pofilter\)")
_NEW_ENTRY = ("#", "msgctxt", "msgid")
_MAY_FOLLOW = {
    "#": _NEW_ENTRY,
    "msgctxt": ("msgid", ""),
    "msgid": ("msgstr", "msgid_plural", ""),
    "msgid_plural": ("msgstr[0]", ""),
    "msgstr": (*_NEW_ENTRY, ""),
    **{f"msgstr[{index}]": (f"msgstr[{index + 1}]", *_NEW_ENTRY, "") for index in range(MOST_FORMS)},
}


@frozen()
class PoFile:
    """`headers` has its names in lower case, each with its value and its line.

    `broken` has each entry that could not be read, as it was written, by the line of its fault.
    """

    file: str
    headers: dict[str, tuple[str, Place]]
    notes: list[str]
    entries: list[Entry]
    broken: dict[int, str]


class _Entries(PoCatalog):
    """Keeps every entry as it was written, and leaves the header unread."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    @property
    def num_plurals(self) -> int:
        return MOST_FORMS

    def __setitem__(self, _id: Any, entry: Entry) -> None:
        self.entries.append(entry)


def is_po(data: bytes, file: str) -> bool:
    """Also under another name, such as the .txt that Notepad adds."""
    if data.startswith(ZIP):
        return False
    return ending_of(file) in (".po", ".pot") or bool(_AN_ENTRY.search(data[:20_000].replace(b"\0", b"")))


def read_po(data: bytes, file: str, encoding: str | None = None, faults: Problems | None = None) -> PoFile:
    """An `encoding` that is named beats the one that the file declares.

    With `faults`, a broken entry is noted there and left out.
    """
    if other := format_by_start(data):
        raise Place(file).refuse(
            tr("This is {other}, not a PO file.", other=other), tr("Give the .po file itself.")
        )
    if len(data) > MAX_TEXT_BYTES:
        raise Place(file).refuse(
            tr("The file is over {most:g} MB.", most=MAX_TEXT_BYTES / 1000000.0), tr("Make it smaller.")
        )
    charset = encoding or _declared_charset(data) or "utf-8"
    decoded = decode(
        data, file, charset, tr("Save it as UTF-8, and write charset=UTF-8 in its Content-Type line.")
    )
    _refuse_stale_charset(data, decoded, file)
    lines = re.split(r"\r\n|\r|\n", decoded.text)
    broken = _without_broken(lines, file, charset, faults) if faults else {}
    lines = [_unescaped(line, Place(file, number), charset) for number, line in enumerate(lines, 1)]
    catalog = _Entries()
    PoFileParser(catalog, abort_invalid=True).parse(_checked(lines, file))
    entries = [entry for entry in catalog.entries if entry.id or entry.context]
    if not entries:
        raise Place(file, 1).refuse(
            tr("The file holds no messages."), tr("Give a file that was exported here.")
        )
    header = next((entry for entry in catalog.entries if not (entry.id or entry.context)), Entry(""))
    headers = {}
    for field in str(header.string).splitlines():
        name, _, value = field.partition(":")
        line = next((number for number, text in enumerate(lines, 1) if f'"{name}:' in text), header.lineno)
        headers[name.strip().lower()] = (value.strip(), Place(file, line))
    return PoFile(file, headers, header.user_comments, entries, broken)


def _without_broken(lines: list[str], file: str, charset: str, faults: Problems) -> dict[int, str]:
    """Empties their lines. Entries stand between empty lines, and the header must be whole."""
    runs = groupby(range(len(lines)), lambda index: bool(lines[index].strip()))
    broken = {}
    for first, *rest in [list(run) for is_entry, run in runs if is_entry][1:]:
        entry = lines[first : first + len(rest) + 1]
        try:
            _checked([_unescaped(line, Place(file, n), charset) for n, line in enumerate(entry, 1)], file)
        except ProblemError as refusal:
            line = first + (refusal.problems[0].line or 1)
            faults.add(replace(refusal.problems[0], line=line))
            broken[line] = "\n".join(entry)
            lines[first : first + len(entry)] = [""] * len(entry)
    return broken


def _declared_charset(data: bytes) -> str | None:
    """A template has the word CHARSET in its place."""
    declared = _CHARSET.search(data.replace(b"\r", b"\n"))
    return declared[1].decode() if declared and declared[1] != b"CHARSET" else None


def _refuse_stale_charset(data: bytes, decoded: TextFile, file: str) -> None:
    """An editor that saves as UTF-8 leaves the declared charset, which would garble every accent."""
    as_utf_8 = data.decode(errors="replace")
    if as_utf_8 != decoded.text and "\ufffd" not in as_utf_8 and not decoded.has_mark:
        line = next((n for n, text in enumerate(data.splitlines(), 1) if _CHARSET.match(text)), 1)
        raise Place(file, line).refuse(
            tr("The file was saved as UTF-8, but this line declares another charset."),
            tr("Write charset=UTF-8 here."),
        )


def _unescaped(line: str, place: Place, charset: str) -> str:
    """Bytes that are written in octal or hexadecimal, which Babel does not read."""

    def letters(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        codes = match[1].split("\\")[1:]
        try:
            text = decode(
                bytes(int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in codes), "", charset
            ).text
        except (ProblemError, ValueError):
            raise place.refuse(
                tr("{match} is not a letter in {charset}.", match=match[1][:40], charset=charset[:40]),
                tr("Type the letter itself."),
            ) from None
        return escape(text)[1:-1]

    return line if "\\" not in line or line.lstrip().startswith("#") else _BYTES.sub(letters, line)


def _checked(lines: list[str], file: str) -> list[str]:
    """The same lines, with those emptied that are neither a live entry, its flags nor its comments."""
    kept: list[str] = []
    last, entry_start = "#", 0
    for number, keyword, line in _keyworded(lines, file):
        if keyword is not None and keyword not in _MAY_FOLLOW[last]:
            raise Place(file, number).refuse(
                tr("This line is out of place: {line}", line=line[:60]),
                tr(
                    "An entry is its comments, msgctxt, msgid and msgstr, in that order. "
                    "Restore what it lacks."
                ),
            )
        last = keyword or last
        if line.startswith("#~"):
            kept[entry_start:] = [""] * (len(kept) - entry_start)
        kept.append("" if _NOT_READ.match(line) else line)
        if line.startswith("#~") or keyword not in ("#", None):
            entry_start = len(kept)
    if "#" not in _MAY_FOLLOW[last]:
        raise Place(file, entry_start).refuse(
            tr("The file ends inside an entry."), tr("Save or copy it again.")
        )
    return kept


def _keyworded(lines: list[str], file: str) -> Iterator[tuple[int, str | None, str]]:
    """Each line's number, its keyword (None if it is empty) and its text as Babel expects it."""
    for number, line in enumerate(map(str.strip, lines), 1):
        place = Place(file, number)
        if odd := next((c for c in line if _is_unprintable(c)), None):
            raise place.refuse(
                tr("The file holds the invisible control character U+{code:04X}.", code=ord(odd)),
                tr("Retype this line."),
            )
        if not line:
            yield number, None, ""
        elif line.startswith("#="):  # The flags of gettext 1.0.
            yield number, "#", f"#,{line[2:]}"
        elif line.startswith("#"):
            yield number, "#", line if line[1:2] in "~|.:," else f"# {line[1:]}"
        elif match := _LINE.fullmatch(line):
            yield number, match[1], f"{match[1]} {match[2]}".strip()
        else:
            raise place.refuse(
                tr("This is not a line of a PO file: {line}", line=line[:60]),
                tr(
                    'A text stands between straight quotes, as in msgstr "Start". '
                    'Inside it, write \\" and \\\\.'
                ),
            )


def _is_unprintable(character: str) -> bool:
    return character != "\t" and (
        unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff"
    )
