"""A language's words, with their fallbacks, as text that is ready to set."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace

from ...base.cache import lazy
from ...base.frozen import frozen
from ...base.phrases import SILENCE, listed, sentences, tr
from ...base.problem import NOWHERE, Place, Problem, Problems
from ...base.subjects import Command, TextKey, UntranslatedTexts
from ...project.files.folder import BUILT_IN, Folder
from ...project.files.text_files import shown
from ...project.loading import Project
from ..language import ENGLISH, Language, fallback_chain, is_english, language, normal_tag, suggest_language
from ..text import ICON_CHARACTER, Span, Text, concatenate, literal
from .absent_pieces import NOTHING, changes_for
from .locale_files import (
    EVERY_NUMBER,
    FREE_RULES,
    ICON_PREFIX,
    PLACEHOLDER,
    Message,
    is_free_rule,
    locale_files,
    locale_tags,
    read_language,
)
from .name_forms import form_key, split_form, split_placeholder
from .own_words import key_of, own_message
from .schema import COUNTING_PLACEHOLDERS
from .tile_names import STAND_INS
from .validation import Validator

Value = Text | str | float
_FIRST_STRONG_ISOLATE, _END_ISOLATE = Span("\u2068"), Span("\u2069")


@frozen()
class Catalog:
    """`chain` holds each language's messages, from the wanted one down to English.

    `file` is the nearest locale file, and `said` gathers the messages that have been used.
    `lacking` gathers the keys of the forms that names lacked, each with a message that asked for it.
    `instead` has what is said for the messages that speak of a piece which the deck lacks.
    """

    language: Language
    chain: tuple[Mapping[str, Message], ...]
    file: str | None = None
    said: dict[str, Message] = field(default_factory=dict, compare=False)
    lacking: dict[str, Message] = field(default_factory=dict, compare=False)
    instead: Mapping[str, str] = field(default_factory=dict)

    @property
    def own_tags(self) -> tuple[str, ...]:
        """The language and its parents, without the English that it only falls back to."""
        base = self.language.tag.split("-")[0]
        return tuple(tag for tag in fallback_chain(self.language.tag) if tag.split("-")[0] == base)

    @property
    def in_force(self) -> dict[str, Message]:
        """Each key's message in the nearest language that has it."""
        return {key: message for messages in reversed(self.chain) for key, message in messages.items()}

    def afresh(self) -> "Catalog":
        """The same words, with nothing said yet. Its index of forms is shared, as that is slow to make."""
        other = Catalog(self.language, self.chain, self.file, instead=self.instead)
        vars(other)["_forms_by_name"] = self._forms_by_name
        return other

    def with_stand_ins(self, messages: Mapping[str, Message]) -> "Catalog":
        """They are said where English would be."""
        return replace(self, chain=(*self.chain[:-1], {**self.chain[-1], **messages})) if messages else self

    def find(self, *keys: str) -> Message | None:
        """The first key that the nearest language has: a general French word beats an exact English one."""
        keys += tuple(filter(None, map(STAND_INS.get, keys)))
        for messages in self.chain:
            for key in keys:
                if key in messages:
                    return messages[key]
        return None

    def forms_of(self, keys: Sequence[str]) -> dict[str, Message]:
        """The other forms of the name under these keys, by suffix. Not those of a parent's other name."""
        forms: dict[str, Message] = {}
        keys = [*keys, *(STAND_INS[key] for key in keys if key in STAND_INS)]
        for messages, by_name in zip(self.chain, self._forms_by_name, strict=True):
            for key in keys:
                forms = by_name.get(key, {}) | forms
            if any(key in messages for key in keys):
                break
        return forms

    @lazy
    def _forms_by_name(self) -> list[dict[str, dict[str, Message]]]:
        layers: list[dict[str, dict[str, Message]]] = [{} for _ in self.chain]
        for layer, messages in zip(layers, self.chain, strict=True):
            for key, message in messages.items():
                if parts := split_form(key):
                    layer.setdefault(parts[0], {})[parts[1]] = message
        return layers

    @property
    def has_forms(self) -> bool:
        return any(self._forms_by_name)

    def with_forms(self, name: Text, keys: Sequence[str], /, **values: Value) -> Text:
        if not self.has_forms:
            return name
        forms = self.forms_of(keys).items()
        return replace(name, forms=tuple((suffix, format_message(form, values)) for suffix, form in forms))

    def say(self, key: str, /, **values: Value) -> Text:
        if (other := self.instead.get(key, key)) == NOTHING and key:
            return Text((), self.language.tag, key)
        message = self.find(other)
        if message is None:
            raise NOWHERE.refuse(
                tr("No locale has the message '{keys}'.", keys=other),
                tr("Add it to content/locales/en.yaml, or correct the key."),
            )
        return self.with_forms(self.say_message(message, **values), [other], **values)

    def say_message(self, message: Message, /, **values: Value) -> Text:
        self.said[message.key] = message
        return format_message(message, values, self.lacking)

    @property
    def free_rules(self) -> list[str]:
        """The keys of the project's own paragraphs for the rulebook."""
        nearest = next((keys for each in self.chain if (keys := list(filter(is_free_rule, each)))), [])
        if FREE_RULES in nearest:
            return nearest
        return [key for key in self.in_force if is_free_rule(key) and key != FREE_RULES]

    def untranslated(self) -> list[Problem]:
        """Once a kit is laid out: a warning, if any of what it prints stays English."""
        english = sum(message.language == ENGLISH for message in self.said.values())
        if not english or is_english(self.language.tag):
            return []
        return [
            Place(self.file).warning(
                tr(
                    "{texts} are not translated yet, so they stay English.",
                    texts=UntranslatedTexts(self.language.tag),
                ).in_terminal(
                    "{english} of {total} messages are not translated, so they stay English.",
                    english=english,
                    total=len(self.said),
                ),
                tr("Words lists them.").in_terminal(
                    "'{command}' lists them.", command=Command.of("locale", "status", self.language.tag)
                ),
            )
        ]

    def missing_forms(self) -> list[Problem]:
        """Once a kit is laid out: a warning for each message that asked for a form that a name lacks."""
        by_asker: dict[str, list[str]] = {}
        for key, message in self.lacking.items():
            by_asker.setdefault(message.key, []).append(key)
        return [
            self.lacking[keys[0]].place.warning(
                tr(
                    "{text} asks for a form that is missing, so it prints the name as it stands.",
                    text=TextKey(asker),
                ),
                tr("Check its label, or click that name and give it this form.").in_terminal(
                    "Add {keys}.", keys=listed(keys)
                ),
            )
            for asker, keys in by_asker.items()
        ]

    def literal(self, words: str) -> Text:
        return literal(words, self.language.tag)

    def number(self, value: float, style: str = "") -> Text:
        return self.literal(self.language.number(value, style))

    def listed(self, items: Sequence[Text]) -> Text:
        """As the language writes a list: 'Red, Blue, and Green'."""
        tags = {item.language for item in items}
        return _listed(items, language(tags.pop()) if len(tags) == 1 else self.language)

    def sentences(self, sentences: Iterable[Text]) -> Text:
        """Whole sentences, one after another. One in another direction starts its own line."""
        parts: list[Text | str] = []
        first: Language | None = None
        for sentence in filter(None, sentences):
            spoken = language(sentence.language)
            if first is None:
                first = spoken
            elif spoken.right_to_left != first.right_to_left:
                parts.append("\n")
                sentence = replace(sentence, spans=tuple(_embedded(sentence, first)))
            else:
                parts.append(spoken.sentence_gap)
            parts.append(sentence)
        return concatenate(parts, self.language.tag)


def known_tag(project: Project, written: str) -> str:
    """The normal form of a language that the project can print."""
    tags = locale_tags(project.folder)
    tag = normal_tag(written)
    if tag is None or not any(parent in tags for parent in fallback_chain(tag) if tag.startswith(parent)):
        remedies = [suggest_language(written, tags)]
        if tag:
            remedies.append(
                tr("You can start a translation under Words.").in_terminal(
                    "'{command}' starts a translation.", command=Command.of("locale", "new", tag)
                )
            )
        if not project.folder.is_project:
            remedies.append(SILENCE.in_terminal("If you have one, go to the folder that holds its content/."))
        raise NOWHERE.refuse(tr("There is no locale '{written}'.", written=written), sentences(*remedies))
    return tag


def load_catalog(project: Project, written: str, problems: Problems) -> Catalog:
    """Faulty messages are reported and left out, so that the words can still be used to find more faults."""
    tag = known_tag(project, written)
    chain = [read_language(project.folder, parent, problems) for parent in fallback_chain(tag)]
    if not chain[-1]:
        place = Place("content/locales/en.yaml")
        problems.add(place.error(tr("The English words are missing."), tr("Restore this file.")))
        problems.raise_errors()
    nearest = next(
        files[-1] for parent in fallback_chain(tag) if (files := locale_files(project.folder, parent))
    )
    folder, file = project.folder, shown(nearest)
    # Equal games may have their words on other lines, so it must be the same one.
    inputs = (id(project.game), project.game, chain, file, folder.names("content/art/icons"))
    catalog, found = folder.cache.get(
        "files", (Catalog, tag), inputs, lambda: _checked(project, tag, list(map(dict, chain)), file)
    )
    problems.add(*found)
    return catalog.afresh()


def _checked(
    project: Project, tag: str, chain: list[dict[str, Message]], file: str
) -> tuple[Catalog, Problems]:
    problems, validator = Problems(), Validator(project, chain[-1])
    # After a keystroke, all but one message have passed these same checks.
    cache, checks = project.folder.cache, (validator.keys, validator.icons)
    passed: dict[int, Message] = cache.find("files", (_checked, tag), checks) or {}
    sound = {}
    for messages in chain:
        for message in list(messages.values()):
            if id(message) in passed or not (found := list(validator.check([message]))):
                sound[id(message)] = message
                continue
            problems.add(*found)
            if any(problem.severity == "error" for problem in found):
                messages[message.key] = _defused(message)
    cache.put("files", (_checked, tag), checks, sound)
    spoken = language(tag)
    for piece in project.game.pieces:
        for part in ("name", "text") if piece.name or getattr(piece, "text", None) else ():
            if own := own_message(piece, part, spoken):
                problems.add(*validator.check_own(own, ["steps"] if getattr(piece, "distance", 0) else []))
    catalog = Catalog(spoken, tuple(chain), file)
    instead = changes_for(project.game, catalog.find, locale_tags(Folder(BUILT_IN)))
    return replace(catalog, instead=instead), problems


def missing_keys(project: Project, catalog: Catalog) -> list[str]:
    """The keys that fall back to English. A piece's own key does not when its kind has words."""
    translated = {key for messages in catalog.chain[:-1] for key in messages}
    general = {
        key_of(card, part): f"cards.{card.effect}.{part}"
        for card in project.game.cards
        for part in ("name", "text")
        if card.effect
    } | STAND_INS
    missing = (
        key for key in catalog.chain[-1] if key not in translated and general.get(key) not in translated
    )
    return [key for key in missing if not is_free_rule(key) or key in catalog.free_rules]


def _listed(items: Sequence[Text], spoken: Language) -> Text:
    spans: list[Span] = []
    for index, part in enumerate(re.split(r"\{(\d+)\}", spoken.list_pattern(len(items)))):
        spans += _embedded(items[int(part)], spoken) if index % 2 else [Span(part)]
    whole = concatenate(items, spoken.tag)
    return replace(
        whole, spans=tuple(span for span in spans if span.text), language=spoken.tag, items=tuple(items)
    )


def _defused(message: Message) -> Message:
    text = PLACEHOLDER.sub("0", next(iter(message.forms.values())))
    return replace(message, forms={EVERY_NUMBER: text})


def format_message(
    message: Message, values: Mapping[str, Value], lacking: dict[str, Message] | None = None
) -> Text:
    """The forms that it asks for in vain are added to `lacking`."""
    lacking = {} if lacking is None else lacking
    spoken = language(message.language)
    form = _form(message, spoken, values)
    if form and "{" not in form and "**" not in form:
        return Text((Span(form, key=message.key),), message.language, message.key, message.place)
    pieces = form.split("**")
    if len(pieces) % 2 == 0:
        pieces[-2:] = ["**".join(pieces[-2:])]
    spans: list[Span] = []
    for index, piece in enumerate(pieces):
        for position, part in enumerate(PLACEHOLDER.split(piece)):
            new = (
                _value(message, spoken, part, values, lacking)
                if position % 2
                else [Span(part, key=message.key)]
            )
            spans += [span._replace(bold=True) if index % 2 else span for span in new if span.text]
    return Text(tuple(spans), message.language, message.key, message.place)


def _form(message: Message, spoken: Language, values: Mapping[str, Value]) -> str:
    if not message.is_plural:
        return message.forms[EVERY_NUMBER]
    count = next((values[name] for name in COUNTING_PLACEHOLDERS if name in values), None)
    form = spoken.plural_form(count, message.forms) if isinstance(count, int | float) else "other"
    return message.forms.get(form) or message.forms.get("other") or message.last_form


def _value(
    message: Message, spoken: Language, written: str, values: Mapping[str, Value], lacking: dict[str, Message]
) -> list[Span]:
    name, suffix = split_placeholder(written)
    if name.startswith(ICON_PREFIX):
        return [Span(ICON_CHARACTER, icon=name.removeprefix(ICON_PREFIX))]
    if name not in values:
        raise message.place.refuse(
            tr("Nothing fills the placeholder {{{name}}} in {text}.", name=name, text=TextKey(message.key)),
            tr("Remove it, or give its value where the template uses this message."),
        )
    value = values[name]
    if isinstance(value, int | float):
        return [Span(spoken.number(value))]
    if not isinstance(value, Text):
        return _embedded(literal(str(value), spoken.tag), spoken)
    if suffix:
        value = _in_form(value, suffix, message, lacking)
    return _embedded(_listed(value.items, spoken) if value.items else value, spoken)


def _in_form(name: Text, suffix: str, asker: Message, lacking: dict[str, Message]) -> Text:
    if form := dict(name.forms).get(suffix):
        return form
    if name.items:
        return replace(name, items=tuple(_in_form(item, suffix, asker, lacking) for item in name.items))
    if split_form(key := form_key(name.key, suffix)):
        lacking.setdefault(key, asker)
    return name


def _embedded(text: Text, outer: Language) -> list[Span]:
    """Where directions can mix, a value is isolated, so that it cannot reorder the words around it."""
    if outer.right_to_left or language(text.language).right_to_left:
        return [_FIRST_STRONG_ISOLATE, *text.spans, _END_ISOLATE]
    return list(text.spans)
