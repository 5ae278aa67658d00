"""Commands that a message suggests, written so that they run as they stand."""

import shlex
import sys
from pathlib import Path

from ..project.files.folder import Folder
from ..project.files.text_files import shown


def command_for(folder: Folder, *words: str | Path) -> str:
    """With --project, unless the project is the current folder."""
    there = () if folder.root == Path.cwd() else ("--project", Path(shown(folder.root)))
    return command_line(*words, *there)


def command_line(*words: str | Path) -> str:
    return " ".join(map(_quoted, ("fairplay-print", *words)))


def _quoted(word: str | Path) -> str:
    text = f"./{word}" if isinstance(word, Path) and str(word).startswith("-") else str(word)
    if sys.platform == "win32":
        return text if shlex.quote(text.replace("\\", "/")) == text.replace("\\", "/") else f'"{text}"'
    return shlex.quote(text)
