"""What a PO file changes in a translation."""

import re
from dataclasses import dataclass, field

from babel.messages.catalog import Message as Entry

from ...project.files.nodes import as_word, duplicate_key
from ...project.problem import Place, Problems
from ..language import Language, fallback_chain, language, normal_tag
from ..messages.locale_files import EVERY_NUMBER, MAX_MESSAGE_LENGTH, Message
from ..messages.validation import Validator
from .english_sources import Forms
from .notes import WHOLE_FILE, Notes
from .po_export import by_number, from_po, source_pair
from .po_plurals import form_indexes, plural_header
from .po_reader import PoFile
from .reading import Translation

_KEY = re.compile(r"[^.]{1,200}(\.[^.]{1,200}){0,20}")
_SCRIPT_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl"}


@dataclass
class Changes:
    """`texts` and `notes` hold only what is new. The lists name the entries that were not taken."""

    texts: dict[str, Forms] = field(default_factory=dict)
    notes: Notes = field(default_factory=dict)
    sources: dict[str, Forms] = field(default_factory=dict)
    unchanged: list[str] = field(default_factory=list)
    fuzzy: list[str] = field(default_factory=list)
    empty: list[str] = field(default_factory=list)

    def replacing(self, translation: Translation) -> list[str]:
        """The keys whose new text takes the place of one in the project's own file."""
        return [key for key in self.texts if key in translation.own.messages]


def changes_in(po: PoFile, translation: Translation, validator: Validator, problems: Problems) -> Changes:
    """The result is of use only if `problems` gets no error."""
    spoken = translation.language
    _refuse_other_language(po, spoken)
    indexes = _indexes(po, spoken)
    changes, notes = Changes(), {WHOLE_FILE: po.notes}
    seen: dict[str, Place] = {}
    for entry in po.entries:
        place, key = Place(po.file, entry.lineno), as_word(entry.context or "")
        with problems.gather():
            if not key:
                raise place.refuse(
                    "This entry has no msgctxt, so it names no message of the kit.",
                    "Start from a file that 'locale export' wrote, and keep its msgctxt lines.",
                )
            if not _KEY.fullmatch(key):
                raise place.refuse(f"'{key[:60]}' is not a message of the kit.", "Restore its msgctxt.")
            if key in seen:
                raise duplicate_key(key, seen[key], place)
            seen[key] = place
            message = Message(key, spoken.tag, _forms(entry, indexes), place)
            if not message.forms:
                changes.empty.append(key)
            elif entry.fuzzy:
                changes.fuzzy.append(key)
            else:
                _take(entry, message, translation, changes)
            if key in changes.texts:
                problems.add(*validator.check([message]))
            notes[key] = entry.user_comments
    known = translation.notes
    for key, written in notes.items():
        lines = [line for note in written for line in map(str.strip, note.splitlines()) if line]
        if new := [line for line in lines if line not in known.get(key, ())]:
            changes.notes[key] = new
    return changes


def _take(entry: Entry, message: Message, translation: Translation, changes: Changes) -> None:
    key, spoken = message.key, translation.language
    if any(len(text) > MAX_MESSAGE_LENGTH for text in message.forms.values()):
        raise message.place.refuse(f"'{key}' is over {MAX_MESSAGE_LENGTH:,} characters long.", "Shorten it.")
    before = translation.messages.get(key)
    if before and by_number(spoken, before.forms) == by_number(spoken, message.forms):
        changes.unchanged.append(key)
    else:
        # PO has no place for a form that no small number reaches, such as French 'many'.
        beyond_po = before.forms if before and before.is_plural and message.is_plural else {}
        changes.texts[key] = {
            f: t for f, t in beyond_po.items() if f not in spoken.plural_forms
        } | message.forms
    if english := translation.english.get(key):
        ids = [entry.id] if isinstance(entry.id, str) else entry.id
        source = dict(
            zip(("one", "other") if len(ids) > 1 else (EVERY_NUMBER,), map(from_po, ids), strict=True)
        )
        if source_pair(source) == source_pair(english.forms):
            changes.sources[key] = english.forms
        elif key in changes.texts:
            changes.sources[key] = source


def _forms(entry: Entry, indexes: dict[str, int]) -> Forms:
    strings = entry.string or ""
    if isinstance(strings, str):
        forms = {EVERY_NUMBER: from_po(strings)}
    else:
        forms = {form: from_po(strings[index]) for form, index in indexes.items()}
    return {form: text for form, text in forms.items() if text}


def _indexes(po: PoFile, spoken: Language) -> dict[str, int]:
    ours = plural_header(spoken)
    header, place = po.headers.get("plural-forms", (ours, Place(po.file, 1)))
    indexes = form_indexes(spoken, header)
    if indexes is None and any(e.pluralizable and not e.fuzzy and any(e.string or ()) for e in po.entries):
        raise place.refuse(
            f"These Plural-Forms are not those of {spoken.english_name}.",
            f"Set them to '{ours}', and check each plural entry.",
        )
    return indexes or {form: index for index, form in enumerate(spoken.plural_forms)}


def _refuse_other_language(po: PoFile, wanted: Language) -> None:
    """Editors write pl_PL for pl, zh_TW for zh-Hant and sr@latin for sr-Latn."""
    written, place = po.headers.get("language", ("", Place(po.file)))
    if not written:
        return
    name, _, modifier = written.partition("@")
    base, *rest = name.partition(".")[0].replace("_", "-").split("-")
    tag = normal_tag("-".join(filter(None, (base, _SCRIPT_MODIFIERS.get(modifier), *rest))))
    if tag and base.lower() == wanted.tag.split("-")[0]:
        found = language(tag)
        if found.script == wanted.script and (
            found.region == wanted.region or tag in fallback_chain(wanted.tag)
        ):
            return
    raise place.refuse(
        f"The file's language is '{written}', not {wanted.english_name} ('{wanted.tag}').",
        f"Import it as {f'{tag!r}' if tag else 'its own language'}, or correct its Language line.",
    )
