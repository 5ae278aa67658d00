"""A translation as a table, with a row for each message and plural form, and back."""

import re
from collections.abc import Iterator

from ...base.phrases import Phrase, tr
from ...base.problem import Place, ProblemError, Problems, did_you_mean
from ...project.files.nodes import as_word
from ...spreadsheets.reading import Headings, Reading, Row, read_tables, refuse_rivals
from ...spreadsheets.stamps import Stamp
from ...spreadsheets.writing import STAMP_COLUMN, Column, Values, table_bytes
from ..language import ENGLISH, PLURAL_FORMS, Language, is_plural_form, normal_tag
from ..messages.locale_files import EVERY_NUMBER, Message, tidy
from ..messages.validation import Validator
from .english_sources import Forms
from .guidance import about, beside_source, labelled, numbers_of, to_mend
from .merge import (
    Delivery,
    IncomingText,
    Rejected,
    by_form,
    english_pair,
    message_stamp,
    serves_as,
    stands_twice,
)
from .reading import Translation

_SHEET = "Words"
_MISSING, _DONE, _STALE, _FAULTY, _DRAFT = _STATES = ("missing", "done", "stale", "faulty", "draft")
_OTHER_STATES = {"fuzzy": _DRAFT, "needs_work": _DRAFT, "ok": _DONE, "translated": _DONE}
_STAMP = re.compile(r"(\S+) ([\w-]+)")
_YES = ("true", "yes", "1", "x", "fuzzy")
_NO = ("", "false", "no", "0")


def spreadsheet_bytes(translation: Translation, validator: Validator, file: str, origin: str) -> bytes:
    spoken = translation.language
    columns = [
        Column("key", tr("The message's name in the program. Leave it as it is."), is_for_reading=True),
        Column(
            "form", tr("The plural form. Fill in all of a message's forms, or none."), is_for_reading=True
        ),
        Column(
            _heading(translation),
            tr("What to translate. Changes here are not imported."),
            is_for_reading=True,
        ),
        Column(
            "translation",
            tr(
                "Your text in {language}. **Two stars** make words bold. "
                "Move a {{placeholder}}, but do not translate it. An empty cell erases nothing.",
                language=spoken.name,
            ),
            right_to_left=spoken.right_to_left,
            least_width=55,
        ),
        Column(
            "state",
            tr(
                "'stale' means that the original has changed: correct your text, or choose 'done' if it "
                "still fits. Choose 'draft' for a text that is not to be imported yet."
            ),
            _STATES,
        ),
        Column(
            "about", tr("Where the text is printed, and what its placeholders mean."), is_for_reading=True
        ),
        Column("notes", tr("Your own notes, which are kept but not printed."), least_width=30),
        STAMP_COLUMN,
    ]
    keys = translation.keys_to_export(validator.game)
    rows = [row for key in keys for row in _rows(translation, key, validator, origin)]
    return table_bytes(file, _SHEET, columns, rows)


def _heading(translation: Translation) -> str:
    return "English" if translation.source == ENGLISH else "source"


def _rows(translation: Translation, key: str, validator: Validator, origin: str) -> Iterator[Values]:
    spoken, forms, notes = translation.language, translation.forms(key), translation.notes.get(key, [])
    english, shown = translation.english.get(key), translation.shown(key)
    errors, old = validator.errors(translation.messages.get(key)), translation.outdated.get(key)
    guidance: list[Phrase | str] = [*to_mend(errors)]
    if old:
        label = tr("The English was") if old.language == ENGLISH else tr("The source was")
        guidance += labelled(label, old.forms)
    guidance += [*beside_source(shown, english), *about(key, english)]
    if key in translation.inherited:
        guidance += labelled(tr("If left empty"), translation.inherited[key].forms)
    is_plural, stamp = translation.is_plural(key), message_stamp(translation, key, origin)
    texts = by_form(spoken, forms) if is_plural else {EVERY_NUMBER: forms.get(EVERY_NUMBER, "")}
    for form, text in texts.items():
        if form:
            guidance.insert(0, tr("For {numbers}.", numbers=numbers_of(spoken, form, texts)))
        yield {
            "key": key,
            "form": form,
            _heading(translation): _english_for(form, shown),
            "translation": text,
            "state": _MISSING if not text else _FAULTY if errors else _STALE if old else _DONE,
            "about": "\n".join(map(str, guidance)),
            "notes": "\n".join(notes),
            STAMP_COLUMN.name: f"{spoken.tag} {stamp}",
        }
        guidance, notes = [], []


def _english_for(form: str, english: Message | None) -> str:
    return english_pair(english.forms)[form != "one"] if english else ""


def spreadsheet_delivery(
    data: bytes, file: str, reading: Reading, translation: Translation, problems: Problems, faults: Problems
) -> Delivery:
    """`faults` gets the errors that concern one row only."""
    spoken = translation.language
    own_names = (spoken.english_name, spoken.cldr.display_name or spoken.tag, spoken.tag)
    headings = Headings(
        {
            "key": ("context", "msgctxt"),
            "form": ("plural", "plural form"),
            "English": ("source", "en"),
            "translation": ("target", *(name for name in own_names if name not in ("English", "en", "id"))),
            "state": (),
            "fuzzy": (),
            "about": (),
            "notes": ("note",),
            STAMP_COLUMN.name: (),
        },
        lambda found: "translation" in found and ("key" in found or "English" in found),
        _SHEET,
        tr("Above the texts, head one column 'translation', and another 'key' or 'English'."),
    )
    tables, other_sheets = read_tables(data, file, headings, reading)
    for table in tables:
        for problem in table.problems:
            (faults if (problem.line or 0) > table.top else problems).add(problem)
    problems.raise_errors()
    refuse_rivals(file, {table.sheet: {_text(row, "key") for row in table.rows} - {""} for table in tables})
    passed_over = [*other_sheets, *(each for table in tables for each in table.passed_over)]
    groups: list[dict[str, Row]] = []
    by_name: dict[str, dict[str, Row]] = {}
    rejected = [
        Rejected(as_word(first.text), {EVERY_NUMBER: ", ".join(each.text for each in rest)}, first.place)
        for table in tables
        for first, *rest in table.slipped
    ]
    for row in (row for table in tables for row in table.rows):
        _refuse_other_language(row, spoken)
        try:
            key, form = as_word(row.value("key")), _form(row)
            is_prose = "." not in key and key not in translation.messages and not row.value("translation")
            if is_prose and not (row.value("English") and not key):
                passed_over.append(row.label)
                continue
            # Without their key, a message's forms are known by following one another.
            group = by_name.get(key) if key else groups[-1] if groups and form else None
            if group is None or (not key and (form in group or EVERY_NUMBER in group)):
                groups.append(group := {})
                by_name[key] = group
            if twin := group.get(form) or next((group[f] for f in group if EVERY_NUMBER in (f, form)), None):
                raise row.place.refuse(
                    stands_twice(key[:60], twin.place),
                    tr("Remove one of the rows, or give each its plural form."),
                )
            group[form] = row
        except ProblemError as refusal:
            faults.add(*refusal.problems)
            rejected.append(_as_typed([row]))
    offers = []
    for group in groups:
        try:
            offers.append(_offer(group, translation))
        except ProblemError as refusal:
            faults.add(*refusal.problems)
            rejected.append(_as_typed(list(group.values())))
    if not (offers or faults.has_errors):
        raise Place(file).refuse(
            tr("The file holds no messages."), tr("Fill in the rows under its headings.")
        )
    return Delivery(offers, passed_over=tuple(passed_over), rejected=tuple(rejected))


def _text(row: Row, column: str) -> str:
    return row.cells[column].text if column in row.cells else ""


def _as_typed(rows: list[Row]) -> Rejected:
    forms = {as_word(_text(row, "form")): tidy(_text(row, "translation")) for row in rows}
    return Rejected(as_word(_text(rows[0], "key")), forms, rows[0].place)


def _form(row: Row) -> str:
    form = as_word(row.value("form"))
    if form and not is_plural_form(form):
        raise row.cells["form"].place.refuse(
            tr("'{form}' is not a plural form.", form=form[:60]), did_you_mean(form, PLURAL_FORMS)
        )
    return form


def _stamp(row: Row) -> tuple[str | None, str]:
    """The language that was exported, and the stamp of its text."""
    match = _STAMP.fullmatch(_text(row, STAMP_COLUMN.name))
    return (normal_tag(match[1]), match[2]) if match else (None, "")


def _refuse_other_language(row: Row, wanted: Language) -> None:
    tag, _ = _stamp(row)
    if tag and not serves_as(tag, wanted):
        raise Place(row.place.file).refuse(
            tr(
                "The file was exported for '{tag}', not for {language} ('{wanted}').",
                tag=tag,
                language=wanted.name,
                wanted=wanted.tag,
            ),
            tr(
                "Import it as '{tag}'. If it is {language} now, delete its last column, '{name}', which "
                "may be hidden.",
                tag=tag,
                language=wanted.name,
                name=STAMP_COLUMN.name,
            ),
        )


def _state(row: Row) -> str:
    fuzzy = as_word(row.value("fuzzy"))
    if fuzzy not in (*_YES, *_NO):
        raise row.cells["fuzzy"].place.refuse(
            tr("'{fuzzy}' does not say whether the text needs work.", fuzzy=fuzzy[:60]),
            tr("Write True or False."),
        )
    if fuzzy in _YES:
        return _DRAFT
    word = as_word(row.value("state"))
    if word and word not in (*_STATES, *_OTHER_STATES):
        raise row.cells["state"].place.refuse(
            tr("'{word}' is not a state.", word=word[:60]), did_you_mean(word, _STATES)
        )
    return _OTHER_STATES.get(word, word)


def _read(row: Row, column: str, known: str) -> str:
    """A text that only lost letters to the file's encoding is still the known one."""
    cell = row.cells.get(column)
    return "" if cell is None else known if cell.says(known) else tidy(cell.words())


def _offer(rows: dict[str, Row], translation: Translation) -> IncomingText:
    first = next(iter(rows.values()))
    key, states = as_word(first.value("key")), {_state(row) for row in rows.values()}
    english, known = translation.english.get(key), translation.forms(key)
    known = known if EVERY_NUMBER in rows else by_form(translation.language, known)
    forms = {
        form: text for form, row in rows.items() if (text := _read(row, "translation", known.get(form, "")))
    }
    if forms and EVERY_NUMBER not in forms:  # A form whose row is empty or gone keeps its text.
        forms = {form: text for form, text in known.items() if text} | forms
    shown = {form: _read(row, "English", _english_for(form, english)) for form, row in rows.items()}
    places: dict[str, Place] = {form: row.cells.get("translation", row).place for form, row in rows.items()}
    noted = "\n".join(translation.notes.get(key, ()))
    return IncomingText(
        key,
        forms,
        next(iter(places.values())),
        _source(shown, english),
        Stamp.read(_stamp(first)[1]),
        is_draft=_DRAFT in states,
        is_approved=_DONE in states and not states & {_STALE, _FAULTY},
        notes=tuple(_read(row, "notes", noted) for row in rows.values()),
        places=places,
    )


def _source(shown: Forms, english: Message | None) -> Forms:
    """The English that the translator saw, from what stands beside each form."""
    shown = {form: text for form, text in shown.items() if text}
    if english and all(text == _english_for(form, english) for form, text in shown.items()):
        return english.forms
    if not shown or EVERY_NUMBER in shown:
        return shown
    one, other = english_pair(shown)
    return {"one": one, "other": other}
