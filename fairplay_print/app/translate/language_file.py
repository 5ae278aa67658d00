"""A language alone as a project file: its words, checks and fonts, which an import adds to any game."""

from collections.abc import Collection, Iterator
from io import BytesIO
from typing import Any

from ...base.phrases import tr
from ...base.problem import NOWHERE, Place, Problems
from ...i18n.language import ENGLISH, language
from ...i18n.messages.catalog import load_catalog
from ...i18n.messages.locale_files import LOCALES, Message, parse_messages
from ...i18n.messages.message_editing import with_messages
from ...i18n.messages.name_forms import without_suffix
from ...i18n.messages.own_words import piece_words_of
from ...i18n.messages.schema import schema
from ...i18n.translation.checks import Checks, checks_in, mark_of, read_checks
from ...i18n.translation.english_sources import (
    Forms,
    by_language,
    checks_name,
    sources_bytes,
    sources_in,
    sources_name,
)
from ...i18n.translation.merge import Changes, Delivery, IncomingText
from ...i18n.translation.reading import Translation
from ...project.files.extensions import FONT_ENDINGS, WEB_FONT_ENDINGS
from ...project.files.json_files import parse_json
from ...project.files.text_files import read_bytes
from ...project.loading import Project
from ...spreadsheets.stamps import Stamp
from ...typeset.fonts import MAX_FONT_BYTES
from ..edit.changing import Change
from ..exchange import Difference
from ..project_file import ENDING, FONTS, ProjectFile, packed
from ..sharing import fonts_of_language
from .checking import save_checks

# The subjects of the differences that are no texts.
CREDITS, FONT_FILES = "credits", "fonts"


def is_language_file(file: str) -> bool:
    return file.lower().endswith(ENDING)


def language_bytes(project: Project, translation: Translation) -> bytes:
    """With what a region has from the project's parent language, and without anyone's notes."""
    tag, originals, problems = translation.language.tag, translation.originals, Problems()
    texts = {key: message.forms for key, message in originals.messages(tag).items() if message.is_reworded}
    checks = read_checks(project.folder, tag)
    if not (texts or checks.marks):
        raise NOWHERE.refuse(
            tr(
                "This game has no translation of its own into {language}.", language=translation.language.name
            ),
            tr("Translate or check some texts first."),
        )
    catalog = load_catalog(project, tag, problems)
    problems.raise_errors()
    records = {
        key: [
            *originals.records(key, tag),
            *originals.records(key, message.language),
            originals.record(key, ENGLISH),
        ][0]
        for key, message in originals.messages(tag).items()
        if key in texts or key in checks.marks
    }
    name = f"{LOCALES}/{tag}.yaml"
    files = {
        name: (with_messages("", name, texts) if texts else "{}\n").encode(),
        sources_name(tag): sources_bytes({key: record for key, record in records.items() if record}),
        checks_name(tag): checks.as_bytes(),
    }
    return packed(files | fonts_of_language(project.folder, catalog))


class LanguageFile:
    """One that has been opened. Its texts are merged as any import's are, and this adds the rest."""

    def __init__(self, data: bytes, file: str) -> None:
        self._archive, self._place = ProjectFile(BytesIO(data), file), Place(file)
        if not (tag := self._archive.language):
            raise self._place.refuse(
                tr("This file holds a whole game, and not a language alone."),
                tr("Open it under My box in the studio, or ask for a file with only the language."),
            )
        self.tag = tag
        self._records = sources_in(self._json(sources_name(tag)), self._place)
        has_checks = checks_name(tag) in self._archive.names
        self._checks = checks_in(self._json(checks_name(tag)), self._place) if has_checks else Checks()

    def delivery(self, translation: Translation, problems: Problems) -> Delivery:
        if self.tag != translation.language.tag:
            raise self._place.refuse(
                tr("This file holds {language}.", language=language(self.tag).name),
                tr("Import it as '{tag}'.", tag=self.tag),
            )
        messages = parse_messages(
            self._archive.text(f"{LOCALES}/{self.tag}.yaml"), self._place.file or "", self.tag, problems
        )
        problems.raise_errors()
        offers = [
            IncomingText(
                key, each.forms, each.place, {}, Stamp(""), is_approved=False, record=self._records.get(key)
            )
            for key, each in messages.items()
            if self._is_for_this_game(each, translation)
        ]
        return Delivery(offers, left_out=tuple(messages.keys() - {each.key for each in offers}))

    def differences(self, translation: Translation, changes: Changes) -> Iterator[Difference]:
        folder = translation.originals.project.folder
        if marks := self._new_marks(translation, changes):
            yield Difference(CREDITS, "checked", "", str(len(marks)))
        names = read_checks(folder, self.tag).names
        for role, name in self._checks.names.items():
            if name != names.get(role):
                yield Difference(CREDITS, role, names.get(role, ""), name, role if role in names else None)
        for name in self._fonts:
            own, short = folder.find(name), name.removeprefix(FONTS)
            if not own or read_bytes(own, MAX_FONT_BYTES) != self._archive.read(name):
                yield Difference(FONT_FILES, "font", short if own else "", short, name if own else None)

    def add_the_rest(
        self, change: Change, translation: Translation, changes: Changes, kept: Collection[str]
    ) -> None:
        own, marks = read_checks(change.folder, self.tag), self._new_marks(translation, changes)
        names = {role: name for role, name in self._checks.names.items() if role not in kept}
        save_checks(change, self.tag, Checks(own.marks | marks, own.names | names))
        for name in (name for name in self._fonts if name not in kept):
            change.write(name, self._archive.read(name))

    def records_of_checks(self, translation: Translation, changes: Changes) -> dict[str, Forms]:
        """A check holds only beside the record that it was made with."""
        return {
            key: self._records[key] for key in self._new_marks(translation, changes) if key in self._records
        }

    def _new_marks(self, translation: Translation, changes: Changes) -> dict[str, str]:
        """Of the texts that will be as they were checked."""
        originals = translation.originals
        own = read_checks(originals.project.folder, self.tag)
        texts = {key: message.forms for key, message in originals.messages(self.tag).items()} | changes.texts
        return {
            key: mark
            for key, mark in self._checks.marks.items()
            if key in texts
            and mark == mark_of(texts[key], record := self._records.get(key, {}))
            and not originals.changed(key, record)
            and (key in changes.texts or not own.holds(originals, self.tag, key))
        }

    def _is_for_this_game(self, message: Message, translation: Translation) -> bool:
        """The sender's own pieces and house rules may have the keys of quite different ones here."""
        key = without_suffix(message.key)
        originals = translation.originals
        is_of_own_piece = piece_words_of(key) and not schema().is_standard_piece(key)
        if not (is_of_own_piece or key in originals.of_pieces or key.startswith(("house_rules", "custom."))):
            return True
        seen = by_language(self._records.get(key, {}))
        here = {tag: originals.in_language(tag).get(key) for tag in seen}
        return any(here.values()) and all(each.forms == seen[tag] for tag, each in here.items() if each)

    @property
    def _fonts(self) -> list[str]:
        endings = FONT_ENDINGS + WEB_FONT_ENDINGS
        return [
            name for name in self._archive.names if name.startswith(FONTS) and name.lower().endswith(endings)
        ]

    def _json(self, name: str) -> dict[str, Any]:
        return parse_json(self._archive.text(name), self._place)
