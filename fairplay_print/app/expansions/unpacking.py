"""A stranger's pictures and words, tried in a folder of their own before a project gets any."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ...base.problem import Place, ProblemError, Problems
from ...graphics.art.library import BROUGHT, Art, plain_art
from ...i18n.language import ENGLISH, language
from ...i18n.messages.locale_files import read_language
from ...i18n.messages.own_words import own_message
from ...i18n.messages.validation import Validator
from ...layout.theme import read_theme
from ...project.files.extensions import PICTURE_ENDINGS
from ...project.files.folder import Folder
from ...project.loading import Project
from ..edit.changing import Change
from ..edit.spool import writing_temporary
from ..project_file import ProjectFile
from .file import WORDS, Expansion


class Unpacked:
    """`art` finds the file's pictures and ours, and none of the project that takes them."""

    def __init__(self, expansion: Expansion, archive: ProjectFile, folder: Folder) -> None:
        self.expansion, self._archive = expansion, archive
        self._names = [
            n for n in archive.names if n.startswith("content/") and n.lower().endswith(PICTURE_ENDINGS)
        ]
        with writing_temporary():
            for name in self._names:
                (path := folder.own(name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(archive.read(name))
        self.art = plain_art(folder)

    def check(self, file: str) -> None:
        """Refuses with all that could not be printed."""
        art, game, problems = self.art, self.expansion.game, Problems()
        for name in (*game.picture_names, *self.expansion.icons):
            with problems.gather():
                art.picture(name, Place(file))
        theme = read_theme(art.folder)
        for card in game.cards:
            with problems.gather():
                theme.colour_of(card)
        validator = Validator(Project(art.folder, game), read_language(art.folder, ENGLISH, problems))
        for messages in self.expansion.words.values():
            problems.add(*validator.check(messages.values()))
        for piece in game.pieces:
            for own in filter(None, (own_message(piece, field, language(ENGLISH)) for field in WORDS)):
                problems.add(*validator.check_own(own, ["steps"] if getattr(piece, "distance", 0) else []))
        if errors := [replace(each, file=file, line=None) for each in problems if each.severity == "error"]:
            raise ProblemError(errors)

    def bring(self, change: Change, name: str) -> str:
        """Gives a picture's name in the project. That comes from its bytes, so it replaces none."""
        if self.art.is_standard(name):
            return name
        path = self.art.path_of(name)
        inside, data = path.relative_to(self.art.folder.root).as_posix(), path.read_bytes()
        files = {inside: data}
        for other in self._names if path.suffix.lower() == ".svg" else ():
            if any(each(posixpath.basename(other)).encode() in data for each in (str, quote)):
                files[other] = self._archive.read(other)
        stamp = blake2b(b"".join(files.values()), digest_size=3).hexdigest()
        # A drawing finds the photos that it links to where they were.
        moved = {each: f"{BROUGHT}{stamp}/{each.removeprefix('content/')}" for each in files}
        if len(files) == 1:
            moved[inside] = (
                f"{BROUGHT}{path.stem.removesuffix(f'-{stamp}')[:80]}-{stamp}{path.suffix.lower()}"
            )
        for each, contents in files.items():
            change.write(f"content/{moved[each]}", contents)
        return moved[inside]

    def icons_for(self, art: Art) -> dict[str, bytes]:
        """Those in its texts that the project has none for."""
        paths = (self.art.path_of(name) for name in self.expansion.icons if not art.has(name))
        return {f"content/art/icons/{path.name}": path.read_bytes() for path in paths}


@contextmanager
def unpacked(expansion: Expansion, archive: ProjectFile, file: str) -> Iterator[Unpacked]:
    with TemporaryDirectory() as root:
        opened = Unpacked(expansion, archive, Folder.at(Path(root)))
        opened.check(file)
        yield opened
