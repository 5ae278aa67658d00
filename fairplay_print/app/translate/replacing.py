"""Find and replace in all the words of a language, which is how a car becomes a snail."""

import re
from dataclasses import dataclass

from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import load_catalog
from ...i18n.messages.locale_files import EVERY_NUMBER
from ...i18n.messages.own_words import key_of, own_message
from ...i18n.translation.english_sources import Forms
from ...project.loading import Project, require_valid
from ...project.problem import Problems
from ..edit.changing import Change
from ..edit.piece_fields import file_of
from .editing import set_words

# The game is another's work, and what is said of that stays as it is.
_KEPT = ("rules.credits.designer",)


@dataclass(frozen=True)
class Replacement:
    """`piece` is the file and id, for words that stand beside a piece."""

    key: str
    old: Forms
    new: Forms
    piece: tuple[str, str] | None = None


def find_replacements(
    project: Project, tag: str, find: str, replacement: str, whole: bool
) -> list[Replacement]:
    """Capitals are ignored and carried over. Placeholders and untranslated texts are left alone."""
    if not find.strip():
        return []
    catalog = load_catalog(project, tag, Problems())
    edge = whole and not catalog.language.is_ideographic
    pattern = re.compile(
        r"\{[^{}]*\}|" + (r"(?<!\w)({})(?!\w)" if edge else "({})").format(re.escape(find)), re.I
    )

    def replaced(forms: Forms) -> Forms:
        return {
            name: pattern.sub(
                lambda found: _cased(replacement, found[1], find) if found[1] else found[0], text
            )
            for name, text in forms.items()
        }

    is_english = tag.split("-")[0] == ENGLISH
    messages = (
        m for m in catalog.in_force.values() if (is_english or m.language != ENGLISH) and m.key not in _KEPT
    )
    found = [(message.key, message.forms, None) for message in messages if _holds(pattern, message.forms)]
    beside = [
        (key_of(piece, field), own.forms, (file_of(piece), piece.id))
        for piece in project.game.pieces
        for field in ("name", "text")
        if (own := own_message(piece, field, catalog.language)) and _holds(pattern, own.forms)
    ]
    return [Replacement(key, forms, replaced(forms), piece) for key, forms, piece in (*found, *beside)]


def replace_all(change: Change, tag: str, find: str, replacement: str, whole: bool) -> int:
    """Returns how many texts changed."""
    found = find_replacements(require_valid(change.project()), tag, find, replacement, whole)
    changed = [each for each in found if each.new != each.old]
    for each in changed:
        if each.piece:
            change.set(each.piece[0], (each.piece[1], each.key.rpartition(".")[2]), each.new[EVERY_NUMBER])
        else:
            set_words(change, tag, each.key, each.new)
    require_valid(change.project())
    return len(changed)


def _holds(pattern: re.Pattern[str], forms: Forms) -> bool:
    return any(found[1] for text in forms.values() for found in pattern.finditer(text))


def _cased(replacement: str, found: str, typed: str) -> str:
    if found == typed:
        return replacement
    if found.isupper() and len(found) > 1:
        return replacement.upper()
    first = replacement[:1].upper() if found[0].isupper() else replacement[:1].lower()
    return first + replacement[1:]
