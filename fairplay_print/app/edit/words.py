"""One message beside its English, and saving what a translator types."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from ...base.frozen import frozen
from ...base.phrases import SILENCE, Phrase, sentences, tr
from ...base.problem import NOWHERE, Place, ProblemError, Problems
from ...i18n.language import ENGLISH, is_english, language
from ...i18n.messages.catalog import Catalog, load_catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, FREE_RULES, ICON_PREFIX, Message, is_free_rule, tidy
from ...i18n.messages.misleading import RULE_TO_WRITE
from ...i18n.messages.own_words import key_of, namesake, own_message
from ...i18n.messages.piece_words import chosen_words, name_of, standard_text
from ...i18n.messages.schema import schema
from ...i18n.messages.validation import Validator
from ...i18n.translation.english_sources import Forms
from ...i18n.translation.guidance import meanings_in, numbers_of
from ...i18n.translation.originals import Originals
from ...project.loading import Project, require_valid
from ...project.model import Car
from .changing import Change
from .conflicts import expect

_NUMBERED_RULE = re.compile(rf"{FREE_RULES}\.[0-9]{{1,3}}")


@frozen()
class Form:
    """`numbers` are those that it serves, in words; `english` and `source` are the texts for the first."""

    name: str
    numbers: Phrase
    english: str
    text: str
    source: str


@frozen()
class MessageView:
    """`placeholders` has the meaning of each. `is_own` says that the project's file has the text.

    `translated_from` is what it was translated from, if that has changed since.
    `source` is the language of its forms' source: English, where the one that was asked for will not do.
    """

    key: str
    where: Phrase
    forms: tuple[Form, ...]
    placeholders: dict[str, Phrase]
    icons: tuple[str, ...]
    is_own: bool
    translated_from: Message | None
    source: str


def english_forms(project: Project, catalog: Catalog, key: str) -> Forms | None:
    """Also for a piece's key that no locale has yet."""
    message = catalog.chain[-1].get(key)
    pieces = (
        (piece, field)
        for piece in (project.game.pieces if key.startswith(("cards.", "tiles.", "cars.")) else ())
        for field in ("name", "text")
        if key_of(piece, field) == key
    )
    for piece, field in pieces:
        if message and not (schema().is_standard_piece(key) and not message.is_reworded):
            break
        if own := own_message(piece, field, language(ENGLISH)):
            return own.forms
        if message is None:
            english = Catalog(language(ENGLISH), catalog.chain[-1:])
            is_name = field == "name" or isinstance(piece, Car)
            text = name_of(english, piece) if is_name else standard_text(english, project.game, piece)  # type: ignore[arg-type]
            return {EVERY_NUMBER: text.markup}
    if message := message or catalog.find(key):
        return message.forms
    # A house rule is gone while its box is empty, and typing brings it back.
    return {EVERY_NUMBER: ""} if _NUMBERED_RULE.fullmatch(key) else None


def message_view(project: Project, catalog: Catalog, key: str, source: str = ENGLISH) -> MessageView | None:
    if (english := english_forms(project, catalog, key)) is None:
        return None
    spoken, message, originals = catalog.language, _in_language(catalog, key), Originals(project)
    if message and not message.is_reworded and spoken.tag != ENGLISH and key in originals.of_pieces:
        message = None  # Ours is not printed for a piece that has its own words.
    texts = message.forms if message else english if spoken.tag == ENGLISH else {}
    is_plural = EVERY_NUMBER not in (texts or english) or EVERY_NUMBER not in english
    numbers = spoken.numbers_by_form(texts)
    shown = _in_source(originals, key, source) or Message(key, ENGLISH, english, NOWHERE)
    forms = [
        Form(
            name,
            numbers_of(spoken, name, texts) if name else SILENCE,
            _for_number(english, numbers[name] if name else (2,)),
            texts.get(name, texts.get(EVERY_NUMBER, "")),
            _in_form(shown, numbers[name] if name else (2,)),
        )
        for name in (numbers if is_plural else (EVERY_NUMBER,))
    ]
    return MessageView(
        key,
        schema().where(key),
        tuple(forms),
        meanings_in(Message(key, ENGLISH, english, NOWHERE)),
        tuple(dict.fromkeys(re.findall(rf"\{{{ICON_PREFIX}(\w+)\}}", "".join(english.values())))),
        bool(message and message.is_reworded and message.language == spoken.tag),
        originals.outdated(key, spoken.tag),
        shown.language,
    )


def forms_on_cards(project: Project, catalog: Catalog, view: MessageView) -> list[str]:
    """The plural forms of a card's text that the deck prints."""
    cards = (c for c in project.game.cards if view.key in (key_of(c, "text"), f"cards.{c.effect}.text"))
    names = [form.name for form in view.forms]
    printed = {catalog.language.plural_form(card.distance, names) for card in cards if card.count}
    return [name for name in names if name in printed]


def as_seen(view: MessageView) -> str:
    """All its texts as one value, to tell whether they have changed meanwhile."""
    return "\n\n".join(form.text for form in view.forms)


def edit_message(change: Change, tag: str, key: str, forms: Mapping[str, str], was: str | None) -> str | None:
    """Returns the new `as_seen`. Empty texts give None, and `saved_message` then has the standard ones."""
    project = require_valid(change.project())
    view = message_view(project, load_catalog(project, tag, Problems()), key)
    if view is None:
        raise NOWHERE.refuse(tr("The kit has no such text any more."), tr("Choose another one."))
    texts = {form.name: tidy(forms.get(form.name, "")) for form in view.forms}
    expect(was, as_seen(view), "\n\n".join(texts.values()))
    set_words(change, tag, key, texts)
    return "\n\n".join(texts.values()) if any(texts.values()) else None


def saved_message(project: Project, tag: str, key: str) -> str:
    view = message_view(project, load_catalog(project, tag, Problems()), key)
    return as_seen(view) if view else ""


def set_words(change: Change, tag: str, key: str, forms: Mapping[str, str]) -> None:
    """Refuses words that could not be printed, such as those that lack a placeholder."""
    filled = {name: text for name, text in forms.items() if text.strip()}
    if filled:
        project, message = change.project(), Message(key, tag, filled, NOWHERE, is_reworded=True)
        _refuse_faults(project, message, forms)
        _keep_own_words(change, project, message)
    change.set_message(tag, key, filled.get(EVERY_NUMBER) or filled)


def _refuse_faults(project: Project, message: Message, boxes: Collection[str]) -> None:
    """Among several boxes, it says which is the first with a fault."""
    validator = Validator(project, load_catalog(project, ENGLISH, Problems()).chain[-1])
    places = {name: Place(line=line) for line, name in enumerate(boxes, 1)}
    errors = validator.errors(message, places)
    for name, place in places.items() if len(boxes) > 1 else ():
        if own := [replace(each, line=None) for each in errors if each.line == place.line]:
            numbers = numbers_of(language(message.language), name, boxes)
            if name not in message.forms:
                raise NOWHERE.refuse(
                    tr("Fill in the box for {numbers} too.", numbers=numbers),
                    tr("Each is for other numbers."),
                )
            where = tr("Look at the box for {numbers}.", numbers=numbers)
            raise ProblemError([replace(own[0], cause=sentences(where, own[0].cause)), *own[1:]])
    if errors:
        raise ProblemError([replace(each, line=None) for each in errors])


def _keep_own_words(change: Change, project: Project, message: Message) -> None:
    """An effect's new wording must not be taken for the own words of the card that has its id."""
    field = message.key.rpartition(".")[2]
    for card in project.game.cards:
        if message.key == f"cards.{namesake(card)}.{field}":
            before = load_catalog(project, message.language, Problems())
            after = replace(before, chain=({**before.chain[0], message.key: message}, *before.chain[1:]))
            own = chosen_words(before, card, field)
            if own and own.key != message.key and chosen_words(after, card, field) is message:
                change.set_message(message.language, own.key, own.forms)


def add_free_rule(change: Change, tag: str) -> str:
    """A paragraph for the rulebook's house rules. Returns its key."""
    catalog = load_catalog(require_valid(change.project()), tag, Problems())
    if FREE_RULES in catalog.free_rules:
        return FREE_RULES  # One text holds them all.
    taken = set(filter(is_free_rule, catalog.in_force))
    key = next(key for number in range(1, len(taken) + 2) if (key := f"{FREE_RULES}.{number}") not in taken)
    change.set_message(tag, key, str(RULE_TO_WRITE))
    return key


def _in_language(catalog: Catalog, key: str) -> Message | None:
    """In it or in a parent of it; English counts only for English."""
    chain = catalog.chain if is_english(catalog.language.tag) else catalog.chain[:-1]
    return next((messages[key] for messages in chain if key in messages), None)


def _for_number(english: Forms, numbers: tuple[int, ...]) -> str:
    form = "one" if numbers[0] == 1 and len(numbers) < 1000 else "other"
    return english.get(EVERY_NUMBER) or english.get(form) or [*english.values()][-1]


def _in_source(originals: Originals, key: str, source: str) -> Message | None:
    shown = originals.shown(key, source) if source != ENGLISH else None
    return shown if shown and shown.language != ENGLISH else None


def _in_form(message: Message, numbers: tuple[int, ...]) -> str:
    form = language(message.language).plural_form(
        numbers[0] if len(numbers) == 1 else numbers[-1], message.forms
    )
    return (message.language != ENGLISH and message.forms.get(form)) or _for_number(message.forms, numbers)


def glimpse(
    project: Project, catalog: Catalog, key: str, source: str = ENGLISH, originals: Originals | None = None
) -> str:
    """A message's source as one plain line, to know it by. Give `originals` when there are many."""
    shown = _in_source(originals or Originals(project), key, source)
    forms = shown.forms if shown else english_forms(project, catalog, key) or {"": key}
    return [*forms.values()][-1].replace("**", "")
