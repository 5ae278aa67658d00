"""What a translator's file changes in a translation, whether it is a PO file or a spreadsheet."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace

from ...base.frozen import frozen
from ...base.phrases import Phrase, listed, tr
from ...base.problem import Place, Problems
from ...base.subjects import TextKey
from ...spreadsheets.cells import CellPlace
from ...spreadsheets.merging import Merger, Verdict, html_warning
from ...spreadsheets.reading import until_hopeless
from ...spreadsheets.stamps import Stamp, stamp_of
from ..language import ENGLISH, NUMBERS, PLURAL_FORMS, Language, fallback_chain, language, numbered_forms
from ..messages.locale_files import EVERY_NUMBER, MAX_MESSAGE_LENGTH, PLACEHOLDER, Message, locale_tags
from ..messages.name_forms import split_form
from ..messages.validation import Validator
from .english_sources import Forms, record_of
from .notes import WHOLE_FILE, Notes
from .reading import Translation

_KEY = re.compile(r"[^.]{1,200}(\.[^.]{1,200}){0,20}")
# Enough for a file in which every placeholder has been translated.
_MOST_SKIPPED = 2_000


@frozen()
class IncomingText:
    """One message as a file gives it. Without a `key`, its `english` must tell which it is.

    `stamp` is of its text and notes. `is_approved` says that it fits that English, even if unchanged.
    `places` has each form's own place, where it has one. Only a language file has a whole `record`.
    """

    key: str
    forms: Forms
    place: Place
    english: Forms
    stamp: Stamp
    is_draft: bool = False
    is_approved: bool = True
    notes: tuple[str, ...] = ()
    places: dict[str, Place] = field(default_factory=dict)
    record: Forms | None = None


@frozen()
class Rejected:
    """The words of a row or an entry that has an error. Its `key` may be wrong too.

    With `is_guessed`, the row itself could not be read, so these may not be the words that were meant.
    """

    key: str
    forms: Forms
    place: Place
    is_guessed: bool = True


@frozen()
class Delivery:
    """All that a file gives. `notes` are about the whole of it, and `left_out` are keys for another game."""

    offers: list[IncomingText]
    notes: tuple[str, ...] = ()
    passed_over: tuple[Phrase, ...] = ()
    rejected: tuple[Rejected, ...] = ()
    left_out: tuple[str, ...] = ()


@dataclass
class Changes:
    """`texts` and `notes` hold only what is new. The other lists name the entries that were not taken.

    `conflicts` are those of `texts` that would replace a text of the project's which the file has not seen,
    and `html` those that look like it. `newer` are those that only the project has changed.
    """

    texts: dict[str, Forms] = field(default_factory=dict)
    notes: Notes = field(default_factory=dict)
    sources: dict[str, Forms] = field(default_factory=dict)
    conflicts: list[str] = field(default_factory=list)
    html: list[str] = field(default_factory=list)
    newer: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    fuzzy: list[str] = field(default_factory=list)
    empty: list[str] = field(default_factory=list)
    unmatched: list[str] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)

    def without(self, keys: Collection[str]) -> "Changes":
        return replace(
            self,
            texts={key: forms for key, forms in self.texts.items() if key not in keys},
            sources={key: forms for key, forms in self.sources.items() if key not in keys},
        )


def by_form(spoken: Language, forms: Forms) -> Forms:
    """A text for each of the language's plural forms. One text for every number fills them all."""
    if numbered_forms(forms):
        return spoken.as_forms([text_for(spoken, forms, number) for number in NUMBERS])
    return {form: text_for(spoken, forms, numbers[0]) for form, numbers in spoken.plural_forms.items()}


def text_for(spoken: Language, forms: Forms, number: int) -> str:
    return _even(forms.get(spoken.plural_form(number, forms), forms.get(EVERY_NUMBER, "")))


def english_pair(forms: Forms) -> tuple[str, str]:
    """The singular and the plural."""
    texts = list(forms.values())
    return _even(forms.get("one", texts[0])), _even(forms.get("other", texts[-1]))


def _even(text: str) -> str:
    """{ age } and {age} are the same placeholder."""
    return PLACEHOLDER.sub(r"{\1}", text)


def message_stamp(translation: Translation, key: str, origin: str) -> Stamp:
    notes = translation.notes.get(key, ())
    return Stamp(_text_mark(translation.language, translation.forms(key)) + _notes_mark(notes), origin)


def _text_mark(spoken: Language, forms: Forms) -> str:
    return stamp_of(by_form(spoken, forms))


def _notes_mark(notes: Iterable[str]) -> str:
    return stamp_of(_lines(notes))


def _lines(notes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(line for note in notes for line in map(str.strip, note.splitlines()) if line))


def serves_as(tag: str, wanted: Language) -> bool:
    """Editors write pl_PL for pl, ar_SA for ar and zh_TW for zh-Hant."""
    found = language(tag)
    if tag.split("-")[0] != wanted.tag.split("-")[0] or found.script != wanted.script:
        return False
    names_no_region = wanted.region not in wanted.tag.split("-")
    return names_no_region or found.region == wanted.region or tag in fallback_chain(wanted.tag)


def merge(
    delivery: Delivery,
    translation: Translation,
    validator: Validator,
    merger: Merger,
    problems: Problems,
    skip: bool = False,
) -> Changes:
    """A text with an error is rejected, and with `skip` there may be many. The validator knows the keys."""
    changes = Changes(unmatched=sorted(delivery.left_out), rejected=list(delivery.rejected))
    notes = {WHOLE_FILE: delivery.notes}
    seen: dict[str, Place] = {}
    translation = replace(translation, source=_source_of(delivery, translation))
    originals = (*translation.originals.messages(translation.source).values(), *translation.english.values())
    owners = {_even(text): message.key for message in originals for text in message.forms.values()}
    offers = list(_with_keys(delivery.offers, translation, changes, problems))
    whole, faulty = problems, {each.key for each in delivery.rejected}
    for offer in until_hopeless(offers, whole, _MOST_SKIPPED) if skip else until_hopeless(offers, whole):
        key, place, problems = offer.key, offer.place, Problems()
        with problems.gather():
            if not _KEY.fullmatch(key):
                raise place.refuse(
                    tr("'{key}' is not a message of the kit.", key=key[:60]), tr("Restore its key.")
                )
            if key in seen:
                raise place.refuse(stands_twice(key, seen[key]), tr("Remove one of them."))
            seen[key] = place
            if not offer.forms:
                changes.empty.append(key)
            elif offer.is_draft:
                changes.fuzzy.append(key)
            elif other := _owner_of_its_english(offer, translation, owners):
                changes.unmatched.append(key)
                whole.add(
                    place.warning(
                        tr(
                            "'{key}' stands beside the English of '{other}', so it is left out.",
                            key=key,
                            other=other,
                        ),
                        tr("Were the rows sorted without their keys? Put the keys right, or empty them."),
                    )
                )
                continue
            else:
                _take(offer, translation, changes, merger, problems)
            message = Message(key, translation.language.tag, offer.forms, place)
            if key in changes.texts:
                problems.add(*validator.check([message], offer.places))
            elif key in changes.newer and key not in validator.keys:
                # A mistyped key would pass for a text that the project has deleted.
                problems.add(*validator.errors(message))
            noted = offer.stamp.part(1)
            if not (noted and merger.is_from_here(noted) and noted.marks == _notes_mark(offer.notes)):
                notes[key] = offer.notes
        whole.add(*problems)
        if problems.has_errors:
            faulty.add(key)
    changes = changes.without(faulty)
    changes.rejected += [
        Rejected(each.key, each.forms, each.place, False) for each in offers if each.key in faulty
    ]
    for key, written in notes.items():
        new = [line for line in _lines(written) if line not in translation.notes.get(key, ())]
        if new and (key == WHOLE_FILE or key not in faulty):
            changes.notes[key] = new
    return changes


def _source_of(delivery: Delivery, translation: Translation) -> str:
    """The language that the file shows. Its texts tell, since other programs drop columns and headers."""
    originals = translation.originals
    texts = {_even(text) for offer in delivery.offers for text in offer.english.values()}
    texts -= {*translation.messages, *_texts(*originals.english.values())}
    tags = [tag for tag in locale_tags(originals.project.folder) if texts and tag != translation.language.tag]
    found = {tag: len(texts & _texts(*originals.messages(tag).values())) for tag in tags}
    return max((ENGLISH, *tags), key=lambda tag: found.get(tag, 0))


def _texts(*messages: Message | None) -> set[str]:
    return {_even(text) for message in messages if message for text in message.forms.values()}


def stands_twice(key: str, first: Place) -> Phrase:
    if isinstance(first, CellPlace):
        return tr("'{name}' stands twice: here, and in {cell}.", name=key, cell=first.address)
    return tr("'{name}' stands twice: here, and on line {line}.", name=key, line=first.line)


def _with_keys(
    offers: list[IncomingText], translation: Translation, changes: Changes, problems: Problems
) -> Iterator[IncomingText]:
    named = {offer.key for offer in offers}
    # A key that the English lacks is exported as its own English.
    keys = {(key, key): [key] for key in translation.messages if key not in translation.english}
    for key in translation.keys:
        if key not in named and (shown := translation.shown(key)):
            keys.setdefault(english_pair(shown.forms), []).append(key)
    for offer in offers:
        pair = english_pair(offer.english) if offer.english else ("", "")
        key = offer.key or (pair[0] if split_form(pair[0]) else "")
        found = [key] if key else keys.get(pair, [])
        if len(found) == 1:
            yield replace(offer, key=found[0])
        elif offer.forms:
            changes.unmatched.append(pair[0])
            cause = (
                tr(
                    "'{english}' has no key and could be {keys}, so it is left out.",
                    keys=listed(found, most=5),
                )
                if found
                else tr("'{english}' has no key and is not the English of any message, so it is left out.")
            )
            problems.add(
                offer.place.warning(
                    cause.filled(english=pair[0][:60]),
                    tr("Give it its key, which a PO file calls msgctxt, or type the text into the locale."),
                )
            )


def _owner_of_its_english(
    offer: IncomingText, translation: Translation, owners: dict[str, str]
) -> str | None:
    """Another key, if the English beside the text is that one's, and neither is nor was its own."""
    if not (english := translation.english.get(offer.key)):
        return None
    source = translation.originals.messages(translation.source).get(offer.key)
    own = _texts(english, source, translation.outdated.get(offer.key))
    return next(
        (owners[text] for text in map(_even, offer.english.values()) if text in owners and text not in own),
        None,
    )


def _take(
    offer: IncomingText, translation: Translation, changes: Changes, merger: Merger, problems: Problems
) -> None:
    key, spoken = offer.key, translation.language
    if any(len(text) > MAX_MESSAGE_LENGTH for text in offer.forms.values()):
        raise offer.place.refuse(
            tr("{text} is over {most:,} characters long.", text=TextKey(key), most=MAX_MESSAGE_LENGTH),
            tr("Shorten it."),
        )
    old = translation.forms(key)
    if old and by_form(spoken, old) == by_form(spoken, offer.forms):
        changes.unchanged.append(key)
    else:
        # With no stamp, the file was written as if the project had no text.
        stamp = offer.stamp.part(0) or Stamp(_text_mark(spoken, {}))
        marks = _text_mark(spoken, offer.forms), _text_mark(spoken, old)
        verdict = merger.verdict(key, stamp, *marks, has_work=key in translation.own.messages)
        if not (translation.path.exists() or translation.built_in.messages):
            verdict = Verdict.TAKE  # The whole language is gone, and this file is its copy.
        if verdict is Verdict.KEEP:
            changes.newer.append(key)
            return
        for form, text in offer.forms.items():
            if warning := html_warning(text, "\n".join(old.values()), offer.places.get(form, offer.place)):
                problems.add(warning)
                changes.html.append(key)
        # The files have no place for a form that no small number reaches, such as French 'many'.
        beyond = {} if EVERY_NUMBER in old | offer.forms else old
        unreached = {*PLURAL_FORMS} - {*spoken.plural_forms}
        changes.texts[key] = {f: t for f, t in beyond.items() if f in unreached} | offer.forms
        if verdict is Verdict.ASK or key in changes.html:
            changes.conflicts.append(key)
    record, is_todays = _record(offer, translation)
    # A record that still holds is left alone, and with it the text's check.
    is_settled = key not in translation.outdated and translation.originals.records(key, spoken.tag)
    if record and (key in changes.texts or (is_todays and offer.is_approved and not is_settled)):
        changes.sources[key] = record


def _record(offer: IncomingText, translation: Translation) -> tuple[Forms, bool]:
    """Of what the text was translated from, and whether that is still so today."""
    key, originals, source = offer.key, translation.originals, translation.source
    if offer.record:
        return offer.record, not originals.changed(key, offer.record)
    seen = set(map(_even, offer.english.values()))
    english, shown = translation.english.get(key), translation.shown(key)
    if shown is None or seen <= _texts(shown):
        return translation.record(key), True
    if english and seen <= _texts(english):
        return english.forms, True
    if shown is not english:
        return record_of(english.forms if english else {}, source, offer.english), False
    behind = originals.outdated(key, source)
    return (behind.forms if behind and behind.language == ENGLISH else offer.english), False
