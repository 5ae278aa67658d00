"""What we compile from our own files is kept where Python keeps its bytecode, and only if it does."""

import sys
from contextlib import suppress
from hashlib import blake2b
from importlib.util import cache_from_source
from pathlib import Path

from . import IN_BROWSER

_SEAL_BYTES = 16


def find_compiled(name: str, source: bytes) -> bytes | None:
    """None unless it is whole, and was made from this source."""
    with suppress(OSError):
        kept = b"" if IN_BROWSER else _path(name).read_bytes()
        if kept[:_SEAL_BYTES] == _seal(source, compiled := kept[_SEAL_BYTES:]):
            return compiled
    return None


def keep_compiled(name: str, source: bytes, compiled: bytes) -> None:
    if not (IN_BROWSER or sys.dont_write_bytecode):
        with suppress(OSError):
            _path(name).write_bytes(_seal(source, compiled) + compiled)


def _path(name: str) -> Path:
    return Path(cache_from_source(__file__)).with_suffix(f".{name}")


def _seal(source: bytes, compiled: bytes) -> bytes:
    return blake2b(source + compiled, digest_size=_SEAL_BYTES).digest()
