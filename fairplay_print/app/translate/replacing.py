"""Find and replace in all the words of a language, which is how a car becomes a snail."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE, Problems
from ...i18n.language import ENGLISH, is_english
from ...i18n.messages.catalog import Catalog, load_catalog
from ...i18n.messages.credits import ABOUT_THE_KIT
from ...i18n.messages.locale_files import EVERY_NUMBER, Message, tidy
from ...i18n.messages.piece_words import chosen_words, is_in_a_locale
from ...i18n.messages.schema import FONT_KEYS, LINE_SPACING
from ...i18n.translation.english_sources import Forms
from ...project.loading import Project, require_valid
from ...project.model import Game
from ..edit.changing import Change
from ..edit.piece_fields import AnyPiece, file_of
from ..edit.words import set_words

_TERMS = "terms."
# What the credits say of the game and of our kit stays as it is. The others are not words.
_KEPT = ("rules.credits.designer", ABOUT_THE_KIT, *FONT_KEYS, LINE_SPACING)
# What a keyboard gives, and the characters that it stands for in print.
_AS_TYPED = {"'": "'’ʼ", " ": " \u00a0\u202f"}
_PLAIN = str.maketrans({each: typed for typed, alike in _AS_TYPED.items() for each in alike})
_GAP = "\0"
_SOUNDS_A_VOWEL = re.compile("(?!uni|us[eu]|ufo|eu|one)[aeiou]|hour|heir|hono", re.I)


@frozen()
class Replacement:
    """`piece` is the file and id, for English words that stand beside a piece."""

    key: str
    old: Forms
    new: Forms
    piece: tuple[str, str] | None = None

    @property
    def is_printed(self) -> bool:
        return not self.key.startswith(_TERMS)

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each plural form that changes, before and after."""
        return list({old: self.new[name] for name, old in self.old.items() if old != self.new[name]}.items())


class Renaming(NamedTuple):
    """Unless it is for `whole` words, it is also found inside longer ones."""

    find: str
    replacement: str
    whole: bool = True


def terms_of(project: Project, tag: str) -> list[list[Renaming]]:
    """The words that a new theme may want to change, in groups, as the language has them today."""
    catalog = load_catalog(project, tag, Problems())
    found = (catalog.in_force[key] for key in catalog.chain[-1] if key.startswith(_TERMS))
    lists = (
        re.split(r"\s*[,،、]\s*", each.last_form)
        for each in found
        if is_english(tag) or each.language != ENGLISH
    )
    return [
        [
            Renaming(word.strip(" -"), "", "-" not in word.strip()[:1])
            for word in dict.fromkeys(words)
            if word.strip(" -")
        ]
        for words in lists
    ]


def find_replacements(project: Project, tag: str, renamings: Sequence[Renaming]) -> list[Replacement]:
    """All at once, so that two words may swap. Capitals are ignored and carried over.

    Placeholders, untranslated texts and other languages stay.
    """
    typed = (each._replace(find=normalize("NFC", each.find).translate(_PLAIN)) for each in renamings)
    if not (
        wanted := sorted((each for each in typed if each.find.strip()), key=lambda each: -len(each.find))
    ):
        return []
    catalog = load_catalog(project, tag, Problems())
    choices = (_pattern_of(each.find, each.whole and not catalog.language.is_ideographic) for each in wanted)
    article = r"(\ban? (?:\{\w+\} )?(?:\*\*)?)?" if is_english(tag) else "()"
    pattern = re.compile(rf"{article}(?:{'|'.join(choices)})|\{{[^{{}}]*\}}", re.I)

    def one(found: re.Match[str]) -> str:
        if not found.lastindex:
            return found[0]
        find, replacement, _ = wanted[found.lastindex - 2]
        new = replacement.replace("'", "’") if "’" in found.string else replacement
        new = _cased(new, found[found.lastindex].translate(_PLAIN), find)
        return _agreeing(found[1] or "", find, new) + (new or _GAP)

    beside = {message.key: (message, piece) for message, piece in _beside(catalog, project.game)}
    messages = [
        (message, None)
        for key, message in catalog.in_force.items()
        if (is_english(tag) or message.language != ENGLISH) and key not in _KEPT and key not in beside
    ]
    return [
        Replacement(
            message.key,
            message.forms,
            {name: _closed_up(pattern.sub(one, text)) for name, text in message.forms.items()},
            (file_of(piece), piece.id) if piece and tag == ENGLISH else None,
        )
        for message, piece in (*messages, *beside.values())
        if _holds(pattern, message.forms)
    ]


def _pattern_of(find: str, whole: bool) -> str:
    letters = "".join(f"[{_AS_TYPED[each]}]" if each in _AS_TYPED else re.escape(each) for each in find)
    # The word "l'" ends at its apostrophe, whatever follows.
    start, end = (whole and each.isalnum() for each in (find[0], find[-1]))
    return r"(?<!\w)" * start + f"({letters})" + r"(?!\w)" * end


def _agreeing(article: str, old: str, new: str) -> str:
    """English's "a" or "an", with what stands between it and its word."""
    was_vowel, is_vowel = (bool(_SOUNDS_A_VOWEL.match(word)) for word in (old, new))
    if not article or not new or was_vowel == is_vowel:
        return article
    return article[0] + "n" * is_vowel + article[article.index(" ") :]


def replace_all(change: Change, tag: str, renamings: Sequence[Renaming]) -> int:
    """Returns how many texts changed."""
    found = find_replacements(require_valid(change.project()), tag, renamings)
    changed = [each for each in found if each.new != each.old]
    for each in sorted(changed, key=lambda each: not each.piece):
        if not each.is_printed and not all(text.strip(" ,،、-") for text in each.new.values()):
            continue
        if not all(map(tidy, each.new.values())):
            raise NOWHERE.refuse(
                tr("Nothing would be left of the text “{words}”.", words=[*each.old.values()][-1]),
                tr("Reword that one first."),
            )
        if each.piece:
            change.set(each.piece[0], (each.piece[1], each.key.rpartition(".")[2]), each.new[EVERY_NUMBER])
        else:
            set_words(change, tag, each.key, each.new)
    require_valid(change.project())
    return sum(each.is_printed for each in changed)


def _beside(catalog: Catalog, game: Game) -> Iterator[tuple[Message, AnyPiece]]:
    """The words beside the pieces that this language prints."""
    for piece in game.pieces:
        for field in ("name", "text"):
            message = chosen_words(catalog, piece, field)
            if message and not is_in_a_locale(catalog, message):
                yield message, piece


def _closed_up(text: str) -> str:
    """A deleted word takes along one of its spaces, and the stars that made it bold."""
    if _GAP not in text:
        return text
    text = re.sub(rf"{_GAP}( ?{_GAP})+", _GAP, text).replace(f"**{_GAP}**", _GAP)
    text = re.sub(rf"(?m)(^|[ (]|(?<!\w)\*\*){_GAP} ", r"\1", text)
    return re.sub(rf" {_GAP}(?!\w)|{_GAP}", "", text)


def _holds(pattern: re.Pattern[str], forms: Forms) -> bool:
    return any(found.lastindex for text in forms.values() for found in pattern.finditer(text))


def _cased(replacement: str, found: str, typed: str) -> str:
    if found == typed:
        return replacement
    if found.isupper() and len(found) > 1:
        return replacement.upper()
    first = replacement[:1].upper() if found[0].isupper() else replacement[:1].lower()
    return first + replacement[1:]
