"""What a message can be about."""

import shlex
import sys
from pathlib import Path

from .frozen import frozen
from .phrases import Phrase, Subject, tr, verbatim


@frozen()
class PieceId(Subject):
    id: str

    def named(self) -> Phrase:
        return quoted(self.id)


@frozen()
class TextKey(Subject):
    """Of a text that the kit prints, and perhaps one of its plural forms."""

    key: str
    form: str = ""

    def named(self) -> Phrase:
        return verbatim(f"'{self.key}' ({self.form})" if self.form else f"'{self.key}'")


@frozen()
class UntranslatedTexts(Subject):
    """Of the language with this tag, which may be a kit's second."""

    tag: str = ""

    def named(self) -> Phrase:
        return tr("Some texts")


@frozen()
class SettingName(Subject):
    """A print option, or a key of the game or of a piece."""

    name: str

    def named(self) -> Phrase:
        return quoted(self.name)


@frozen()
class LanguageName(Subject):
    tag: str
    in_english: str

    def named(self) -> Phrase:
        return verbatim(self.in_english)


@frozen()
class CellAddress(Subject):
    cell: str
    sheet: str = ""

    def named(self) -> Phrase:
        if self.sheet:
            return tr("cell {cell} of sheet '{sheet}'", cell=self.cell, sheet=self.sheet)
        return tr("cell {cell}", cell=self.cell)


@frozen()
class Command(Subject):
    """One to suggest, which runs as it stands. The front end adds the project that it was given."""

    words: tuple[str | Path, ...]

    @classmethod
    def of(cls, *words: str | Path) -> "Command":
        return cls(words)

    def named(self) -> Phrase:
        return verbatim(" ".join(map(_for_a_shell, ("fairplay-print", *self.words))))


def quoted(word: object) -> Phrase:
    return verbatim(f"'{word}'")


def _for_a_shell(word: str | Path) -> str:
    text = f"./{word}" if isinstance(word, Path) and str(word).startswith("-") else str(word)
    if sys.platform == "win32":
        return text if shlex.quote(text.replace("\\", "/")) == text.replace("\\", "/") else f'"{text}"'
    return shlex.quote(text)
