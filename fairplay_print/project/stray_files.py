"""The files in content/ and templates/ that nothing uses, which would otherwise be ignored without a word."""

import os
import posixpath
import re
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from ..base.cache import lazy
from ..base.phrases import Phrase, sentences, tr
from ..base.problem import Place, Problem, ProblemError, near_miss
from .files.extensions import CONVERT_IT, FONT_ENDINGS, PICTURE_ENDINGS, WEB_FONT_ENDINGS
from .files.folder import BUILT_IN, Folder, folded
from .files.nodes import as_word
from .files.text_files import read_text, shown
from .model import Game

_MOST_NAMED = 20
_LARGEST_DRAWING = 10_000_000
_CONTENT = [f"{name}.yaml" for name in ("game", "cards", "tiles", "cars", "printer", "presets", "extras")]
_YAML = (".yaml", ".yml")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
_OTHER_PICTURES = (
    ".psd",
    ".xcf",
    ".kra",
    ".ai",
    ".eps",
    ".pdf",
    ".svgz",
    ".jxl",
    ".jp2",
    ".dng",
    ".raw",
    ".emf",
)
# An editor's or a system's own files, our records and backups, and the papers that come with fonts and art.
_PASSED_OVER = re.compile(
    r"[.#~].*|.*(~|\.(bak\d*|tmp|swp|orig|lnk|partial|(sources|checks)\.json)|:zone\.identifier)"
    r"|thumbs\.db|desktop\.ini|icon\r"
    r"|__macosx|@eadir|(readme|licen[cs]e|copying|ofl|fontlog|credits|authors)([-_ ].*)?(\.(txt|md))?"
)
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?([-_][a-z0-9]{5,8})?")
_FOUND_BY_NAME = re.compile(r"content/art/(tiles/(road|bend)_\d+|backs/(card|tile))")
_COMPUTED_PATH = re.compile(r"""(?<![\w/.-])([\w.-]++/[\w/.-]*+)(?:\{\{|['"]\s*~)""")


def stray_files(folder: Folder, game: Game, is_whole: bool) -> list[Problem]:
    """Unless the game `is_whole`, it is not known which pictures its pieces name."""
    survey = _Survey(folder, game, is_whole)
    strays = [(name, hint) for name in survey.files if (hint := survey.remedy(name))]
    problems = [
        Place(shown(folder.root / name)).warning(_not_used(name), hint) for name, hint in strays[:_MOST_NAMED]
    ]
    if rest := strays[_MOST_NAMED:]:
        problems.append(
            Place(shown(folder.root / rest[0][0])).warning(
                tr("This file is not used, nor are {number} more.", number=len(rest) - 1),
                tr("Move them out of content/ and templates/."),
            )
        )
    return problems


def _not_used(name: str) -> Phrase:
    is_picture = folded(name).endswith(PICTURE_ENDINGS + _OTHER_PICTURES)
    return tr("This picture is not used.") if is_picture else tr("This file is not used.")


def _files_under(root: Path) -> list[str]:
    found = []
    for parent, folders, files in os.walk(root):
        is_top = parent == str(root)
        wanted = (f for f in folders if not is_top or f.lower() in ("content", "templates"))
        folders[:] = sorted(name for name in wanted if not _PASSED_OVER.fullmatch(name.lower()))
        if not is_top:
            inside = Path(parent).relative_to(root).as_posix()
            found += [
                f"{inside}/{name}" for name in sorted(files) if not _PASSED_OVER.fullmatch(name.lower())
            ]
    return found


@cache
def _built_in_files() -> list[str]:
    """For other projects than the clone itself, to which they are part of the program."""
    return _files_under(BUILT_IN)


class _Survey:
    """Judges from the files alone, so the answer is the same whichever parts or languages are built."""

    def __init__(self, folder: Folder, game: Game, is_whole: bool) -> None:
        self.folder, self.game, self.is_whole = folder, game, is_whole
        self.files = _files_under(folder.root)

    def remedy(self, name: str) -> Phrase | None:
        """None for a file that is used."""
        path = PurePosixPath(folded(name))
        directory, ending = str(path.parent), path.suffix
        if twins := [other for other in self._spellings[str(path)] if other != name]:
            with suppress(ProblemError):
                if self.folder.find(str(path)) != self.folder.root / name:
                    return tr(
                        "Its name differs from {twins} only in capitals. Keep one of them.", twins=twins[0]
                    )
        if ending in PICTURE_ENDINGS and path.parts[0] == "content":
            return self._picture_remedy(path) if self.is_whole else None
        if ending in FONT_ENDINGS + WEB_FONT_ENDINGS:
            return None if directory == "content/fonts" else tr("Move it into content/fonts/.")
        if directory == "content/fonts":
            return tr("A font is a TTF, OTF, WOFF or WOFF2 file.")
        if ending in PICTURE_ENDINGS:
            return tr("Move it into content/art/, and name it in a template or under a piece's 'art'.")
        if ending in _OTHER_PICTURES:
            return CONVERT_IT
        if ending == ".po" or (directory == "content/locales" and ending in _SPREADSHEETS):
            return tr("Drop it on Words, and keep it outside content/.").in_terminal(
                "Read it in with 'locale import', and keep it outside content/."
            )
        if ending in _SPREADSHEETS:
            return tr("Drop it on Pieces, and keep it outside content/.").in_terminal(
                "Read it in with 'spreadsheet import', and keep it outside content/."
            )
        return self._yaml_remedy(path)

    def _yaml_remedy(self, path: PurePosixPath) -> Phrase | None:
        directory, is_yaml = str(path.parent), path.suffix in _YAML
        if directory == "content/locales":
            if is_yaml and _LANGUAGE.fullmatch(path.stem):
                return None
            return tr("Name a language's file by its code, as in fr.yaml or pt-BR.yaml.")
        templates = [posixpath.basename(name) for name in self._built_in if name.startswith("templates/")]
        known = {"content": _CONTENT, "templates": templates}
        if is_yaml and f"{path.stem}.yaml" in known.get(directory, ()):
            return None
        if path.parts[0] == "templates" and (f"{path.stem}.y" if is_yaml else path.name) in self._templates:
            return None
        if is_yaml and self._is_computed(str(path).removeprefix("templates/")):
            return None
        for home, names in known.items():
            if is_yaml and f"{path.stem}.yaml" in names:
                return tr("Move it into {home}/.", home=home)
        near = near_miss(path.name, known.get(directory, ()))
        return near or tr("Move it out of {folder}/, or delete it.", folder=path.parts[0])

    def _picture_remedy(self, path: PurePosixPath) -> Phrase | None:
        stem, directory = posixpath.splitext(path)[0], str(path.parent)
        name, short = str(path).removeprefix("content/"), stem.removeprefix("content/")
        if str(path) in self._named or str(path) in self._built_in:
            return None
        if stem in ("content/art/backs/card", "content/art/backs/tile") and self._has_older_back(path.stem):
            return tr("Delete your templates/{stem}_back.yaml, which does not show it.", stem=path.stem)
        if stem in self._named or f"{stem}.svg" in self._built_in or _FOUND_BY_NAME.fullmatch(stem):
            earlier = PICTURE_ENDINGS[: PICTURE_ENDINGS.index(path.suffix)]
            winner = next((stem + ending for ending in earlier if stem + ending in self._spellings), None)
            if not winner:
                return None
            if name not in self._templates + self._drawings:
                return tr("{name} is used in its place. Keep one of them.", name=posixpath.basename(winner))
        if short in self._templates or self._is_computed(short) or path.name in self._drawings:
            return None
        if directory == "content/art/icons" and (
            path.stem in self._templates or f"icon_{path.stem}" in self._words
        ):
            return None
        standard = [PurePosixPath(n).stem for n in self._built_in if posixpath.dirname(n) == directory]
        if near := near_miss(path.stem, standard):
            return sentences(near, tr("Or write 'art: {name}' under a piece.", name=name))
        return tr("To use it, write 'art: {name}' under a piece.", name=name)

    def _has_older_back(self, kind: str) -> bool:
        own = self._spellings.get(f"templates/{kind}_back.yaml", [])
        return any("art:" not in self._text(name) for name in own)

    def _is_computed(self, name: str) -> bool:
        """Whether a template may put the name together, as in "art/mine/{{ id }}"."""
        return name.startswith(self._computed_paths)

    @lazy
    def _computed_paths(self) -> tuple[str, ...]:
        return tuple(_COMPUTED_PATH.findall(self._templates))

    @lazy
    def _spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for name in self.files:
            spellings.setdefault(folded(name), []).append(name)
        return spellings

    @lazy
    def _built_in(self) -> dict[str, None]:
        files = self.files if self.folder.root == BUILT_IN else _built_in_files()
        return dict.fromkeys(name for name in files if name.endswith((".svg", ".yaml")))

    @lazy
    def _named(self) -> set[str]:
        """By a piece's entry, or by the id of an invented one. Absent pieces count, as they may come back."""
        game = self.game
        names = [name.replace("\\", "/") for name in game.picture_names]
        for pieces, own in ((game.cards, "scenes"), (game.tiles, "tiles")):
            ids = [as_word(piece.id) for piece in pieces if piece.is_invented]
            names += [f"art/{directory}/{name}" for name in ids for directory in (own, "icons")]
        return {folded(posixpath.normpath(f"content/{name}")) for name in names}

    @lazy
    def _templates(self) -> str:
        texts = (self._text(name) for name in self.files if name.lower().startswith("templates/"))
        return re.sub(r"(?m)^[ \t]*#.*", "", "\n".join(texts)).replace("\\", "/")

    @lazy
    def _words(self) -> str:
        return "\n".join(self._text(name) for name in self.files if name.lower().endswith(_YAML))

    @lazy
    def _drawings(self) -> str:
        """The files that they link to."""
        texts = (self._text(name) for name in self.files if name.lower().endswith(".svg"))
        links = (
            link for text in texts for link in re.findall(r"""href\s*=\s*["']([^#"':]{1,300})["']""", text)
        )
        return folded(unquote("\n".join(links)))

    def _text(self, name: str) -> str:
        """Whoever uses the file reports its faults."""
        try:
            return folded(read_text(self.folder.own(name), _LARGEST_DRAWING).text)
        except ProblemError:
            return ""
