"""The cells of a .csv file, or of other delimited text."""

import csv
import re
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice

from ..project.files.text_files import decode
from ..project.problem import Place, ProblemError, Problems
from .cells import MAX_CELL_LENGTH, MAX_ROWS, SAVE_AS_UTF_8, Filler, Sheet, too_much

MAX_FIELDS = 1_000_000
_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*[\r\n]', re.IGNORECASE)
_LINES_SEARCHED = 100
_ASCII = "".join(map(chr, range(128)))
_ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
_UTF_8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]|\xe2[\x80-\x88][\x80-\xbf]")


def read_delimited(
    data: bytes, file: str, is_heading: Callable[[str], bool], may_be_western: bool, problems: Problems
) -> Sheet:
    """`may_be_western` says that Windows-1252 can hold the language that is expected."""
    text, is_lossy = _decoded(data, file, may_be_western, problems)
    declared = _DECLARED.match(text)
    delimiter = declared[1] if declared else _delimiter(text, is_heading)
    if text.count(delimiter) + max(text.count("\n"), text.count("\r")) > MAX_FIELDS:
        raise too_much(file, f"{MAX_FIELDS:,} fields")
    sheet, filler = Sheet(file, is_lossy=is_lossy), Filler()
    records = islice(_records(text, delimiter, file), bool(declared), None)
    for row, (line, fields) in enumerate(records, 1):
        if any(fields):
            if row <= MAX_ROWS or "".join(fields).strip():
                sheet.widths[row], sheet.lines[row] = len(fields), line
            for column, field in enumerate(fields, 1):
                filler.put(sheet, row, column, field)
    return sheet


def _decoded(data: bytes, file: str, may_be_western: bool, problems: Problems) -> tuple[str, bool]:
    try:
        # Where nothing but ASCII is left, Excel may have turned every other letter into '?'.
        return decode(data, file).text.lstrip("\ufeff"), data.isascii()
    except ProblemError as refusal:
        place, cause = Place(file, refusal.problems[0].line), refusal.problems[0].message
    text = data.decode("cp1252", "replace")
    is_damaged_unicode = data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")) or _UTF_8_LETTER.search(
        data
    )
    if not may_be_western or is_damaged_unicode or "\ufffd" in text or "\0" in text:
        raise place.refuse(cause, SAVE_AS_UTF_8)
    example = next(_ACCENTED_WORD.finditer(text, max(len(text) - len(text.lstrip(_ASCII)) - 20, 0)))[0]
    problems.add(
        place.warning(
            f"The file is not in UTF-8, so it is read as Western European text, as in '{example}'.",
            f"If that is wrong, or letters have become '?': {SAVE_AS_UTF_8}",
        )
    )
    return text, True


def _delimiter(text: str, is_heading: Callable[[str], bool]) -> str:
    """The one that parts a line into the most headings. Counting would be misled by titles and prose."""
    lines = [line[:2000] for line in islice(filter(str.strip, StringIO(text, newline=None)), _LINES_SEARCHED)]

    def headings(delimiter: str) -> int:
        return max((sum(map(is_heading, line.split(delimiter))) for line in lines), default=0)

    return max(_DELIMITERS, key=headings)


def _records(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for fields in reader:
            yield line, fields
            line = reader.line_num + 1
    except csv.Error:
        raise Place(file, line).refuse(
            f"A quotation mark in this row is not closed, or a cell has over {MAX_CELL_LENGTH:,} characters.",
            'Put quotes around a whole cell, and write "" for a quote inside it.',
        ) from None
