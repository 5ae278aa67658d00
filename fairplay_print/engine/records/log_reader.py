"""Reading one game from a log."""

import codecs
import json
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from typing import IO

from ...project.problem import Place
from .recording import Record
from .validation import checked_record

LONGEST_LINE = 50_000_000
_HOW_TO_LOG = "Write a log with 'fairplay-print simulate --log FILE'; it has one whole game on each line."


def read_game(log: bytes | IO[bytes], file: str, number: int) -> tuple[Record | None, int]:
    """Game `number`, counted from 1, if there is one, and how many there are. The others are not parsed."""
    record, games = None, 0
    for games, (place, line) in enumerate(_lines(log, file), 1):
        if games == number:
            record = _parse(line, place)
    return record, games


def _lines(log: bytes | IO[bytes], file: str) -> Iterator[tuple[Place, str]]:
    stream = BytesIO(log) if isinstance(log, bytes) else log
    if not stream.seekable():
        stream = BytesIO(stream.read())
    encoding = _encoding(stream.read(2))
    stream.seek(0)
    text = TextIOWrapper(stream, encoding, errors="replace")
    is_empty = True
    try:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
            if len(line) == LONGEST_LINE:
                raise Place(file, number).refuse("This line is too long to be a game.", _HOW_TO_LOG)
            # Logs that were joined together have a byte order mark in the middle too.
            if line := line.lstrip("\ufeff").strip():
                is_empty = False
                yield Place(file, number), line
    finally:
        if not stream.closed:
            text.detach()  # the stream is the caller's to close
    if is_empty:
        raise Place(file, 1).refuse("There is no game in this file.", _HOW_TO_LOG)


def _encoding(first_bytes: bytes) -> str:
    if first_bytes == codecs.BOM_UTF16_BE or first_bytes[:1] == b"\0":
        return "utf-16-be"
    if first_bytes == codecs.BOM_UTF16_LE or first_bytes[1:] == b"\0":
        return "utf-16-le"
    return "utf-8"


def _parse(line: str, place: Place) -> Record:
    if "\ufffd" in line:
        raise place.refuse("This line is not UTF-8 or UTF-16 text.", f"Save it as UTF-8. {_HOW_TO_LOG}")
    try:
        data = json.loads(line)
    except json.JSONDecodeError as error:
        raise place.refuse(
            f"This line is not a whole JSON object; it goes wrong at column {error.colno}.", _HOW_TO_LOG
        ) from None
    except (RecursionError, ValueError):
        raise place.refuse("This line is nested too deeply, or has a huge number.", _HOW_TO_LOG) from None
    return checked_record(data, place)
