"""The one way to change a project: read, edit, check and save, all under its lock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ...base.phrases import tr
from ...base.problem import NOWHERE, Place, Problems
from ...i18n.language import ENGLISH, normal_tag
from ...i18n.messages.lenient_yaml import GUIDANCE
from ...i18n.messages.locale_files import LOCALES, locale_files, remembered_messages
from ...i18n.messages.message_editing import with_message
from ...i18n.messages.own_words import piece_words_of
from ...i18n.translation.english_sources import Forms, read_sources, sources_bytes, sources_name
from ...i18n.translation.originals import Originals
from ...layout.theme import THEME
from ...project.files.editing import KeyPath, edited
from ...project.files.folder import BUILT_IN, Folder
from ...project.files.journal import reverse_unfinished
from ...project.files.nodes import as_word
from ...project.files.saving import project_lock
from ...project.files.text_files import MAX_TEXT_BYTES, TextFile, decode, read_text, shown
from ...project.files.yaml_values import Value
from ...project.loading import CONTENT_FILES, Project, read_project
from .history import MAX_FILE_BYTES, FileChange, contents, redo
from .new_project import starting_files
from .spool import Contents, Spool


@contextmanager
def changing(folder: Folder) -> Iterator["Change"]:
    """Saves everything when the block ends well, and otherwise nothing."""
    with project_lock(folder.root):
        reverse_unfinished(folder.root)
        change = Change(folder)
        yield change
        change._save()


class Change:
    """Names are paths such as content/cards.yaml.

    After the block, `saved` is the record for undo and redo, and `started` says that it began the project.
    `source` is the language that its messages are translated from.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.saved: tuple[FileChange, ...] = ()
        self.started = False
        self.source = ENGLISH
        self._spool = Spool()
        self._before: dict[Path, Contents] = {}
        self._after: dict[Path, Contents] = {}
        self._sources: dict[str, dict[str, Forms]] = {}

    def set(self, name: str, path: KeyPath, value: Value) -> None:
        self.update(name, {tuple(path): value})

    def delete(self, name: str, path: KeyPath) -> None:
        """In the theme, this brings back the built-in value."""
        self.update(name, {tuple(path): None})

    def update(self, name: str, values: "Mapping[tuple[str | int, ...], Value | None]") -> None:
        """Several values of one file at once, where None deletes."""
        if name.startswith(f"{LOCALES}/"):
            raise ValueError("Messages are changed with set_message and delete_message.")
        path, file = self._own(name), self._text(name)
        text = edited(file.text, shown(path), values, self.folder.cache)
        self._keep(path, file, text, may_go=not self._replaced_file(name))

    def set_message(self, tag: str, key: str, forms: str | Mapping[str, str]) -> None:
        """One text, or plural forms. It counts as translated from today's English."""
        language = normal_tag(tag)
        if not language:
            raise NOWHERE.refuse(
                tr("'{tag}' is not a language tag.", tag=tag[:60]), tr("Use one such as fr or pt-BR.")
            )
        name = self._locale_name(language)
        path, file = self._own(name), self._text(name)
        text = with_message(file.text, shown(path), key, forms, self.folder.cache)
        is_built_in = self.folder.root != BUILT_IN and bool(locale_files(Folder(BUILT_IN), language))
        self._keep(path, file, text, may_go=is_built_in)
        if language != ENGLISH and text != file.text:
            has_text = any(map(str.strip, [forms] if isinstance(forms, str) else forms.values()))
            self._record_english(language, as_word(key), has_text or GUIDANCE in text)

    def delete_message(self, tag: str, key: str) -> None:
        """This brings back the built-in text, if there is one."""
        self.set_message(tag, key, {})

    def read(self, name: str) -> bytes | None:
        """The project's own file, as it would be."""
        return self._current(self._own(name))

    def write(self, name: str, data: bytes) -> None:
        self._put(self._own(name), data, MAX_FILE_BYTES)

    def remove(self, name: str) -> None:
        self._put(self._own(name), None, 0)

    @property
    def edited(self) -> list[str]:
        """The files that differ, without those that only come with starting the project."""
        changed = (path for path, data in self._after.items() if data != self._before[path])
        return [path.relative_to(self.folder.root).as_posix() for path in changed]

    def project(self) -> Project:
        """The game as it would be, with its problems. Words, theme and art are still those on disk."""
        texts = {name: self._text(f"content/{name}.yaml").text for name in CONTENT_FILES}
        return read_project(self.folder, texts)

    def _own(self, name: str) -> Path:
        """However the project spells it, and where a link inside the project leads."""
        path, found = self.folder.own(name), self.folder.find(name)
        is_own = found is not None and found.parent == path.parent
        return (found if found and is_own else path).resolve()

    def _locale_name(self, tag: str) -> str:
        own = [path for path in locale_files(self.folder, tag) if path.parent == self.folder.own(LOCALES)]
        return f"{LOCALES}/{own[0].name if own else f'{tag}.yaml'}"

    def _replaced_file(self, name: str) -> Path | None:
        """The built-in file that the project's replaces. The theme and locales only add to theirs."""
        merges = name.startswith(f"{LOCALES}/") or str(PurePosixPath(name).with_suffix(".yaml")) == THEME
        return None if merges else Folder(BUILT_IN).find(name)

    def _text(self, name: str) -> TextFile:
        path = self._own(name)
        if (data := self._current(path)) is not None:
            return decode(data, shown(path))
        built_in = self._replaced_file(name)
        return read_text(built_in) if built_in else TextFile("")

    def _current(self, path: Path) -> bytes | None:
        data = self._after.get(path, self._original(path))
        return None if data is None else bytes(data)

    def _original(self, path: Path) -> Contents:
        if path not in self._before:
            self._before[path] = self._spool.keep(contents(path))
        return self._before[path]

    def _keep(self, path: Path, file: TextFile, text: str, may_go: bool) -> None:
        if text != file.text:
            self._put(path, None if may_go and text.strip() == "{}" else file.encode(text), MAX_TEXT_BYTES)

    def _put(self, path: Path, data: bytes | None, limit: int) -> None:
        if data and len(data) > limit:
            raise Place(shown(path)).refuse(
                tr("This would make a file of over {limit:g} MB.", limit=limit / 1000000.0),
                tr("Make it smaller."),
            )
        self._original(path)
        self._after[path] = self._spool.keep(data)

    def _record_english(self, tag: str, key: str, is_needed: bool) -> None:
        path = self._own(sources_name(tag))
        if tag not in self._sources:
            self._sources[tag] = read_sources(path) if path.exists() else {}
        sources = self._sources[tag]
        earlier = dict(sources)
        if is_needed and (record := self._record(key, ENGLISH if self.source == tag else self.source)):
            sources[key] = record
        else:
            sources.pop(key, None)
        if sources != earlier:
            self._put(path, sources_bytes(sources) if sources else None, MAX_TEXT_BYTES)

    def _record(self, key: str, source: str) -> Forms | None:
        if source != ENGLISH or piece_words_of(key):
            originals = Originals(self.project())
            if source != ENGLISH or key in originals.of_pieces:
                return originals.record(key, source)
        return self._english(key)

    def _english(self, key: str) -> Forms | None:
        name = self._locale_name(ENGLISH)
        files = [(self._own(name), self._text(name))]
        files += [(path, read_text(path)) for path in locale_files(Folder(BUILT_IN), ENGLISH)]
        for path, file in files:
            with Problems().gather():
                messages = remembered_messages(self.folder.cache, file.text, shown(path), Problems())
                if message := messages.get(key):
                    return message.forms
        return None

    def _save(self) -> None:
        files = {path: data for path, data in self._after.items() if data != self._before[path]}
        started = any(data is not None for data in files.values()) and not self.folder.is_project
        if started:
            files = {**starting_files(self.folder)[0], **files}
        record = tuple(
            FileChange(path.relative_to(self.folder.root).as_posix(), self._before.get(path), data)
            for path, data in files.items()
        )
        redo(self.folder, record)
        self.saved, self.started = record, started
