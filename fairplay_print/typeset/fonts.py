"""Which face sets a character: the language's or theme's, the dependencies', the project's, the system's."""

import sys
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from threading import Lock

import uharfbuzz as hb

from ..base.phrases import SILENCE, Phrase, sentences, tr, trn
from ..base.platform import IN_BROWSER
from ..base.platform.readers import unpack_woff
from ..base.platform.text import grapheme_ends
from ..base.problem import Place, Problem, ProblemError, Problems, did_you_mean
from ..base.risky_readers import run_isolated
from ..base.subjects import TextKey
from ..i18n.language import language
from ..i18n.messages.catalog import Catalog
from ..project.files.extensions import FONT_ENDINGS, WEB_FONT_ENDINGS
from ..project.files.folder import Folder, folded
from ..project.files.text_files import digest_of_file, read_bytes, shown
from .emoji import is_sequence, joins, sequence_name
from .faces import BOLD, REGULAR, Face
from .font_files import FontFile, best_first, fonts_in, system_fonts, why_unusable
from .language_fonts import LanguageFonts, language_fonts

FONTS = "content/fonts"
MAX_FONT_BYTES = 500_000_000
_LIGHTEST_BOLD = 600
_OPENING = Lock()
# Each role's faces: files of Fira Sans Condensed, and the short names that pymupdf-fonts uses.
ROLES = {
    "body": ("figo", "notos"),
    "bold": ("figbo", "notosbo"),
    "heading": ("FiraSansCondensed-Bold.ttf", "figbo", "notosbo"),
    "title": ("FiraSansCondensed-BlackItalic.ttf", "figbo", "notosbo"),
}
_SYMBOL_FONTS = ("symbol1", "symbol2", "math")
_CJK_NAMES = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")


@cache
def needs_glyph(character: str) -> bool:
    """Spaces and invisible controls are set as a space, or as nothing, whatever the font has."""
    invisible = unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf", "Cc")
    return (
        not invisible
        and not "\ufe00" <= character <= "\ufe0f"
        and not "\U000e0100" <= character <= "\U000e01ef"
    )


def needing_a_face(text: str) -> list[str]:
    """Its emoji that are made of several characters, and then each visible character."""
    ends = grapheme_ends(text) if is_sequence(text) else []
    clusters = (text[start:end] for start, end in pairwise([0, *ends]))
    return [*filter(is_sequence, clusters), *filter(needs_glyph, dict.fromkeys(text))]


class Fonts:
    def __init__(
        self,
        folder: Folder,
        chosen: Mapping[str, tuple[str, Place]],
        problems: Problems,
        catalog: Catalog | None = None,
    ) -> None:
        """`chosen` gives a role's first face, as a file in content/fonts. A `catalog` may name its own."""
        self._own: list[FontFile] = []
        refused: set[str] = set()
        for name in folder.names(FONTS):
            try:
                if name.lower().endswith(FONT_ENDINGS + WEB_FONT_ENDINGS) and (
                    path := folder.find(f"{FONTS}/{name}")
                ):
                    self._own += _own_fonts(folder, path)
            except ProblemError as refusal:
                problems.add(*refusal.problems)
                refused.add(folded(name))
        by_name = {font.path.name: font for font in reversed(self._own)}
        any_case = {folded(name): font for name, font in by_name.items()}
        self._chosen: dict[str, FontFile] = {}
        for role, (name, place) in chosen.items():
            if font := by_name.get(name) or any_case.get(folded(name)):
                self._chosen[role] = font
            elif folded(name) not in refused:
                hint = (
                    did_you_mean(name, by_name)
                    if by_name
                    else tr("Under Look, add it or choose another.").in_terminal("Put the file there.")
                )
                problems.add(
                    place.error(tr("There is no font '{name}' in {fonts}.", name=name, fonts=FONTS), hint)
                )
        self._language = (
            language_fonts(catalog, self._own, refused, system_fonts, problems)
            if catalog
            else LanguageFonts()
        )
        problems.add(*self._lacking_bold())
        self._found: dict[tuple[str, str, str], Face | None] = {}
        self._firsts: dict[tuple[str, str], tuple[Face, set[str]]] = {}
        self._ranked: dict[tuple[str, int], list[FontFile]] = {}
        self._system: tuple[FontFile, ...] | None = None

    @property
    def signature(self) -> object:
        """Equal for as long as the same faces would be chosen."""
        return self._own, self._chosen, self._system, self._language

    @property
    def own_files(self) -> tuple[FontFile, ...]:
        return tuple(self._own)

    def first(self, role: str) -> Face:
        return next(self._faces(role, "en"))

    def line_spacing(self, tag: str) -> float:
        return self._language.line_spacing if tag in self._language.tags else 1

    def first_with_all(self, text: str, role: str, tag: str) -> Face | None:
        """The role's first face, unless it lacks one of the characters."""
        if (role, tag) not in self._firsts:
            self._firsts[role, tag] = next(self._faces(role, tag)), set()
        face, known = self._firsts[role, tag]
        if not known.issuperset(text):
            known.update(c for c in set(text) - known if face.has(c) or not needs_glyph(c))
        return face if known.issuperset(text) else None

    def face_for(self, cluster: str, role: str, tag: str) -> Face | None:
        """The first face with all of a character and its marks, and which joins an emoji's parts."""
        key = (cluster, role, tag)
        if key not in self._found:
            needed = list(filter(needs_glyph, cluster))
            faces = (face for face in self._faces(role, tag, needed) if all(map(face.has, needed)))
            self._found[key] = next((f for f in faces if not is_sequence(cluster) or joins(f, cluster)), None)
        return self._found[key]

    def faces_for_drawing(self, text: str, place: Place) -> tuple[Face, ...]:
        """The body's face first, the project's own, which a drawing may name, and any that its text needs."""
        faces = [self.first("body"), self.first("bold"), *(font.open(REGULAR) for font in self._own)]
        for character in sorted(needing_a_face(text), key=lambda each: (-len(each), each)):
            if not (face := self.face_for(character, "body", "en")):
                raise ProblemError([missing_font(character, tr("the drawing's text"), place)])
            faces.append(face)
        return tuple(dict.fromkeys(faces))

    def _lacking_bold(self) -> Iterator[Problem]:
        """Titles and headings have no bold words, so a font for them alone needs none."""
        body, named = self._chosen.get("body"), {font.family for font in self._chosen.values()}
        bold = [font for font in self._own if (font.weight or BOLD) >= _LIGHTEST_BOLD]
        others = {font.family: font for font in self._own if font.family not in named}
        for font in (*([body] if body and "bold" not in self._chosen else []), *others.values()):
            place = Place(shown(font.path))
            partner = next(
                (each for each in bold if each.family.split()[:1] == font.family.split()[:1]), None
            )
            if font is body:
                yield place.warning(
                    tr(
                        "The theme names no bold for {family}, so bold words are set in another font.",
                        family=font.family,
                    ),
                    tr("Under Look, choose {name} for bold text.", name=partner.path.name).in_terminal(
                        "Add 'bold: {name}' under 'fonts' in templates/theme.yaml."
                    )
                    if partner
                    else tr("Under Look, add its bold file, and choose it for bold text.").in_terminal(
                        "Put its bold file in {folder}, and name it as 'bold' in templates/theme.yaml.",
                        folder=FONTS,
                    ),
                )
            elif not partner:
                yield place.warning(
                    tr(
                        "{family} has no bold, so bold words that are set in it will not stand out.",
                        family=font.family,
                    ),
                    tr("Under Look, add its bold file too.").in_terminal(
                        "Put its bold file in {folder} too.", folder=FONTS
                    ),
                )

    def _faces(self, role: str, tag: str, needed: Sequence[str] = ()) -> Iterator[Face]:
        weight = REGULAR if role == "body" else BOLD
        if tag in self._language.tags and role in self._language.by_role:
            yield self._language.by_role[role].open(weight)
        if role in self._chosen:
            yield self._chosen[role].open(weight)
        yield from map(_dependency, (*ROLES[role], *_SYMBOL_FONTS))
        yield from (font.open(weight) for font in best_first(self._own, language(tag), weight))
        if (tag, weight) not in self._ranked:
            self._system = system_fonts()
            self._ranked[tag, weight] = best_first(self._system, language(tag), weight)
        yield from (font.open(weight) for font in self._ranked[tag, weight] if font.may_have(needed))


def _own_fonts(folder: Folder, path: Path) -> list[FontFile]:
    """Read and not mapped, since a user may overwrite the file while its glyphs are in use."""

    def read() -> list[FontFile]:
        return open_font(read_bytes(path, MAX_FONT_BYTES), path)

    return folder.cache.get("files", path, digest_of_file(path, folder.cache), read)


def missing_font(character: str, text: Phrase | TextKey, place: Place, others: int = 0) -> Problem:
    more = (
        trn("{count} more message lacks a font too.", "{count} more messages lack a font too.", others)
        if others
        else SILENCE
    )
    if is_sequence(character):
        return place.error(
            sentences(
                tr(
                    "No font can join '{character}' ({name}) into one sign in {text}.",
                    character=character,
                    name=sequence_name(character),
                    text=text,
                ),
                more,
            ),
            tr(
                "Use a plain emoji or a word, or add a font that joins it, such as Noto Emoji, under Look."
            ).in_terminal(
                "Use a plain emoji or a word, or put a font that joins it, such as Noto Emoji, in {folder}.",
                folder=FONTS,
            ),
        )
    name = unicodedata.name(character, "?")
    if name.startswith(_CJK_NAMES):
        font = _with_its_source("Noto Sans CJK", "cjk")
    elif unicodedata.category(character)[0] in "LM":
        font = _with_its_source(f"Noto Sans {name.split()[0].title()}", "core")
    else:
        font = tr("a font that has it in plain outlines")
    return place.error(
        sentences(
            tr(
                "No font has the character '{character}' (U+{code:04X}, {name}) in {text}.",
                character=character,
                code=ord(character),
                name=name,
                text=text,
            ),
            more,
        ),
        tr("Add a font that has it under Look, or use another character.")
        if IN_BROWSER
        else tr(
            "Install {font}, add such a font under Look, or use another character.", font=font
        ).in_terminal("Install {font}, put such a font in {folder}, or use another character.", folder=FONTS),
    )


def _with_its_source(font: str, package: str) -> Phrase:
    system: str = sys.platform
    if system == "win32":
        return tr(
            "{font} (download it from fonts.google.com/noto, right-click each file and choose Install)",
            font=font,
        )
    if system == "darwin":
        return tr(
            "{font} (download it from fonts.google.com/noto, and open each file with Font Book)", font=font
        )
    return tr(
        "{font} (on Debian and Ubuntu: sudo apt install fonts-noto-{package})", font=font, package=package
    )


def open_font(data: bytes, path: Path) -> list[FontFile]:
    """Refuses a file that holds no font that can be printed with."""
    if data.startswith((b"wOFF", b"wOF2")):
        data = run_isolated(
            partial(unpack_woff, data), Place(shown(path)), tr("Replace it with a TTF or OTF.")
        )
    if fonts := list(fonts_in(path, data)):
        return fonts
    reason = why_unusable(hb.Face(hb.Blob(data))) or tr("This font is damaged.")
    raise Place(shown(path)).refuse(reason, tr("Replace it with another TTF or OTF."))


def _dependency(name: str) -> Face:
    """One Face for all threads, or a PDF could embed the font twice."""
    with _OPENING:
        return _open_dependency(name)


def standard_font(role: str) -> bytes:
    """The file that sets a role where the theme names none."""
    return _dependency_file(ROLES[role][0])


@cache
def _open_dependency(name: str) -> Face:
    return Face(hb.Blob(_dependency_file(name)))


def _dependency_file(name: str) -> bytes:
    if name.endswith(".ttf"):
        package = find_spec("fontpkg_fira_sans_condensed")
        assert package and package.origin
        return (Path(package.origin).parent / "files" / name).read_bytes()
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(name))
