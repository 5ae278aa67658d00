"""Starting a translation, keeping it current, and taking it to a PO editor and back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...i18n.language import normal_tag
from ...i18n.messages.locale_files import locale_tags
from ...i18n.messages.validation import Validator
from ...i18n.translation.english_sources import Forms, sources_bytes
from ...i18n.translation.locale_writer import locale_text
from ...i18n.translation.new_language import new_tag
from ...i18n.translation.notes import joined
from ...i18n.translation.po_export import po_bytes
from ...i18n.translation.po_import import Changes, changes_in
from ...i18n.translation.po_reader import read_po
from ...i18n.translation.reading import Translation, read_translation
from ...project.files.folder import Folder
from ...project.files.nodes import as_word
from ...project.files.saving import save_all
from ...project.files.text_files import MAX_TEXT_BYTES, read_bytes, shown
from ...project.loading import Project
from ...project.problem import NOWHERE, Place, Problem, ProblemError, Problems, did_you_mean
from ..edit.changing import Change, changing


@dataclass(frozen=True)
class Saved:
    """`translation` is as it was before. `started` says that the folder was no project until now."""

    translation: Translation
    files: tuple[Path, ...]
    started: bool = False
    warnings: tuple[Problem, ...] = ()
    backup: Path | None = None


def start_translation(folder: Folder, written: str) -> Saved:
    with changing(folder) as change:
        problems = Problems()
        translation = read_translation(folder, _tag(folder, written), problems)
        spoken, place = translation.language, Place(shown(translation.path))
        if translation.path.exists():
            raise place.refuse(
                f"{spoken.english_name} has its file already, and it is left as it is.",
                f"Go on in it. 'fairplay-print locale status {spoken.tag}' shows what is left to do.",
            )
        problems.raise_errors()
        if not spoken.in_cldr:
            problems.add(
                place.warning(
                    f"The plural rules of '{spoken.tag}' are not known, so it counts as English does.",
                    "Where those forms do not suit, word the text so that it fits any number.",
                )
            )
        files = {
            translation.path: locale_text(translation, {}, {}).encode(),
            translation.sources_path: sources_bytes(translation.sources_for_new_file()),
        }
        _write(change, files)
    return Saved(translation, tuple(files), change.started, tuple(problems))


def accept_keys(folder: Folder, written: str, keys: Sequence[str] | None) -> tuple[Saved, list[str]]:
    """Marks these keys, or all that are translated, as current. Also returns the keys."""
    with changing(folder) as change:
        problems = Problems()
        translation = _valid_translation(folder, written, problems)
        translated = [key for key in translation.english if key in translation.messages]
        if not (translated or translation.path.exists()):
            raise NOWHERE.refuse(
                f"Nothing is translated into '{translation.language.tag}' yet.",
                f"'fairplay-print locale new {translation.language.tag}' starts a translation.",
            )
        chosen = translated if keys is None else list(dict.fromkeys(map(as_word, keys)))
        for key in chosen:
            if key not in translation.english:
                problems.add(
                    NOWHERE.error(
                        f"The English has no message '{key}'.", did_you_mean(key, translation.english)
                    )
                )
            elif key not in translated:
                problems.add(
                    translation.place_of(key).error(f"'{key}' is not translated.", "Translate it first.")
                )
        problems.raise_errors()
        current = {key: translation.english[key].forms for key in chosen}
        files = _sources_file(translation, current)
        _write(change, files)
    return Saved(translation, tuple(files), change.started, tuple(problems)), chosen


def export_po(project: Project, written: str, out: Path | None) -> Saved:
    """A file in the way is kept as a backup, if it may hold work that was never imported."""
    problems = Problems()
    translation = _valid_translation(project.folder, written, problems)
    validator = Validator(project, translation.english)
    path = out or Path(f"{translation.language.tag}.po")
    files, backup = {path: po_bytes(translation, validator)}, None
    if path.is_file() and _holds_other_work(path, translation, validator):
        backup, earlier = _backup(path)
        files = {backup: earlier} | files
    save_all(files)
    return Saved(translation, (path,), warnings=tuple(problems), backup=backup)


def import_po(project: Project, written: str, path: Path) -> tuple[Saved, Changes]:
    """Checks everything first; a refusal changes nothing. A locale that loses a text is kept as a backup."""
    with changing(project.folder) as change:
        problems = Problems()
        translation = _valid_translation(project.folder, written, problems)
        changes = changes_in(read_po(path), translation, Validator(project, translation.english), problems)
        problems.raise_errors()
        backup = None
        if not (changes.texts or changes.notes):
            files = _sources_file(translation, changes.sources)
        else:
            texts = {key: message.forms for key, message in translation.own.messages.items()} | changes.texts
            text = locale_text(translation, texts, joined(translation.own.annotations.notes, changes.notes))
            if len(text.encode()) > MAX_TEXT_BYTES:
                raise Place(shown(path)).refuse(
                    f"This would make a locale of over {MAX_TEXT_BYTES / 1e6:g} MB.",
                    "Shorten its notes and texts.",
                )
            files = {
                translation.path: text.encode(),
                translation.sources_path: sources_bytes(translation.sources_for_new_file() | changes.sources),
            }
            if changes.replacing(translation):
                backup, earlier = _backup(translation.path)
                files = {backup: earlier} | files
        _write(change, files)
    return Saved(translation, tuple(files), change.started, tuple(problems), backup), changes


def _tag(folder: Folder, written: str) -> str:
    tag = normal_tag(written)
    return tag if tag and tag in locale_tags(folder) else new_tag(written)


def _valid_translation(folder: Folder, written: str, problems: Problems) -> Translation:
    """Refuses a file that was only partly read, since the rest would be lost on the way."""
    translation = read_translation(folder, _tag(folder, written), problems)
    problems.raise_errors()
    return translation


def _sources_file(translation: Translation, new: dict[str, Forms]) -> dict[Path, bytes]:
    """Nothing, if the records say this already."""
    known = translation.built_in.sources | translation.own.sources
    changed = {key: forms for key, forms in new.items() if known.get(key) != forms}
    return {translation.sources_path: sources_bytes(translation.own.sources | changed)} if changed else {}


def _backup(path: Path) -> tuple[Path, bytes]:
    """As <name>.bak, <name>.2.bak and so on, so that no earlier backup is lost."""
    data = read_bytes(path, MAX_TEXT_BYTES)
    name, number = path.with_name(f"{path.name}.bak"), 1
    while name.is_symlink() or (name.exists() and read_bytes(name, MAX_TEXT_BYTES) != data):
        number += 1
        name = path.with_name(f"{path.name}.{number}.bak")
    return name, data


def _holds_other_work(path: Path, translation: Translation, validator: Validator) -> bool:
    try:
        changes = changes_in(read_po(path), translation, validator, Problems())
    except ProblemError:
        return path.stat().st_size > 0
    return bool(changes.texts or changes.notes or changes.fuzzy)


def _write(change: Change, files: dict[Path, bytes]) -> None:
    for path, data in files.items():
        change.write(path.relative_to(change.folder.root).as_posix(), data)
