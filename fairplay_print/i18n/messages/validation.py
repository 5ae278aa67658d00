"""Checking messages against the schema, so that a translator cannot print something wrong."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from ...base.frozen import frozen
from ...base.phrases import Phrase, tr
from ...base.problem import Place, Problem, Problems, did_you_mean, near_miss
from ...base.subjects import TextKey
from ...project.files.extensions import PICTURE_ENDINGS
from ...project.loading import Project
from ...project.model import Car, Game
from ...project.steps.effects import Effect
from ..language import ENGLISH, language, listed_numbers
from .locale_files import (
    ICON_PREFIX,
    PLACEHOLDER,
    PLACEHOLDER_WITH_MORE,
    Message,
    is_free_rule,
    locale_files,
    read_locale_file,
)
from .name_forms import NAME_PLACEHOLDERS, split_placeholder, without_suffix
from .own_words import key_of, namesake
from .schema import COUNTING_PLACEHOLDERS, FONT_KEYS, LINE_SPACING, schema
from .tile_names import SECOND_KEYS

_GRAMMAR = re.compile(r"[:.,|!/#][^\s}]+\}")
_MARKUP = re.compile(r"[{*\\]")
_UNLISTED = (*SECOND_KEYS, *FONT_KEYS, LINE_SPACING)
_PIECE_FIELDS = {"cards": ("name", "text"), "tiles": ("name", "text"), "cars": ("name",)}


@frozen()
class Placeholders:
    required: Collection[str] = ()
    optional: Collection[str] = ()


def _keys(game: Game, built_in: Iterable[str]) -> dict[str, Placeholders]:
    keys, uses = {}, schema().uses
    plain, with_steps = Placeholders(), Placeholders(optional=("steps",))
    for piece in game.pieces:
        allowed = with_steps if getattr(piece, "distance", 0) else plain
        for field in ("name",) if isinstance(piece, Car) else ("name", "text"):
            keys[key_of(piece, field)] = allowed
            if (effect := namesake(piece)) and all(c.distance for c in game.cards if c.effect is effect):
                keys[f"cards.{effect}.{field}"] = allowed
    for key in (*built_in, *uses, *_UNLISTED):
        if key in uses or key not in keys:
            keys[key] = _requiring(uses.get(key, ()))
    return keys


@cache
def _requiring(names: tuple[str, ...]) -> Placeholders:
    """Always the same one, so that two games' keys are compared quickly."""
    return Placeholders(names)


class Validator:
    """Knows the keys that a project's locales may have, given its English messages."""

    def __init__(self, project: Project, english: Mapping[str, Message]) -> None:
        files = project.folder.names("content/art/icons")
        stems = (name.rpartition(".")[0] for name in files if name.lower().endswith(PICTURE_ENDINGS))
        self.icons = [ICON_PREFIX + each for stem in stems for each in dict.fromkeys((stem, stem.lower()))]
        folder, game = project.folder, project.game
        built_in = read_locale_file(folder, locale_files(folder, ENGLISH)[0], Problems())
        self.game = game
        self.keys = dict(folder.cache.get("files", _keys, (game, built_in), lambda: _keys(game, built_in)))
        self.keys |= {
            key: Placeholders(m.placeholders) for key, m in english.items() if key.startswith("custom.")
        }

    def check(
        self, messages: Iterable[Message], places: Mapping[str, Place] | None = None
    ) -> Iterator[Problem]:
        """`places` is for plural forms that stand apart, as in the rows of a spreadsheet.

        A name's form takes the placeholders of the name.
        """
        for message in messages:
            if is_free_rule(message.key):
                yield from self.check_own(message, ["title", *Effect])
            elif allowed := self.keys.get(without_suffix(message.key)):
                yield from self._forms(message, allowed, places or {})
                for form, text in message.forms.items():
                    placed = replace(message, place=places[form]) if places and form in places else message
                    yield from self._text(placed, allowed, form, text)
            elif not message.key.startswith("custom."):
                yield self._unknown(message)

    def errors(self, message: Message | None, places: Mapping[str, Place] | None = None) -> list[Problem]:
        return [each for each in self.check([message], places) if each.severity == "error"] if message else []

    def check_own(self, message: Message, optional: Collection[str]) -> Iterator[Problem]:
        """Words that no schema knows: a free rule, or a name or text beside its piece."""
        for form, text in message.forms.items():
            yield from self._text(message, Placeholders(optional=optional), form, text)

    def _unknown(self, message: Message) -> Problem:
        section, *rest = without_suffix(message.key).split(".")
        place, text, hint = message.place, TextKey(message.key), did_you_mean(message.key, self.keys)
        if len(rest) == 2 and rest[1] in _PIECE_FIELDS.get(section, ()):
            return place.warning(
                tr("{text} is not printed: the game has no '{id}'.", text=text, id=rest[0]), hint
            )
        if any(key.startswith(f"{message.key}.") for key in self.keys):
            return place.error(tr("{text} is a group of messages, not a text.", text=text), hint)
        return place.error(tr("{text} is not a message of the kit.", text=text), hint)

    def _forms(
        self, message: Message, allowed: Placeholders, places: Mapping[str, Place]
    ) -> Iterator[Problem]:
        if not message.is_plural:
            return
        spoken = language(message.language)
        if not {*allowed.required, *allowed.optional} & {*COUNTING_PLACEHOLDERS}:
            yield message.place.error(
                tr("{text} counts nothing, so it has no plural forms.", text=TextKey(message.key)),
                tr("Give one text."),
            )
            return
        for form, numbers in spoken.numbers_by_form(message.forms).items():
            if not message.forms.get(form):
                yield places.get(form, message.place).error(
                    tr("{text} lacks the plural form '{form}'.", text=TextKey(message.key), form=form),
                    tr(
                        "Add it: {language} uses it for {numbers}.",
                        language=spoken.name,
                        numbers=listed_numbers(numbers, 4),
                    ),
                )

    def _text(self, message: Message, allowed: Placeholders, form: str, text: str) -> Iterator[Problem]:
        if not allowed.required and not _MARKUP.search(text):
            return
        name = TextKey(message.key, form)
        known = [*allowed.required, *allowed.optional]
        asked = list(map(split_placeholder, PLACEHOLDER.findall(text)))
        found = [word for word, _ in asked]
        strange = [word for word in found if word not in known and word not in self.icons]
        for word in strange:
            choices = self.icons if word.startswith("icon") else known
            hint = (
                did_you_mean(word, choices) if choices else tr("This message takes none. Remove the braces.")
            )
            if len(choices) == 1 and not near_miss(word, choices):
                hint = tr("Write {{{word}}}, untranslated.", word=choices[0])
            elif word == "steps" and message.key.startswith(("cards.", "tiles.")):
                hint = tr("Only a card whose steps have a number of tiles can fill it. Take it out.")
            yield message.place.error(
                tr("{name} has an unknown placeholder, {{{word}}}.", name=name, word=word), hint
            )
        is_custom = message.key.startswith("custom.")
        for word, suffix in asked:
            if suffix and word not in (*strange, *NAME_PLACEHOLDERS) and not is_custom:
                yield message.place.error(
                    tr(
                        "{name} has {{{word}.{suffix}}}, but only a name has other forms.",
                        name=name,
                        word=word,
                        suffix=suffix,
                    ),
                    tr("Write {{{word}}}.", word=word),
                )
        for match in PLACEHOLDER_WITH_MORE.finditer(PLACEHOLDER.sub("", text)):
            word, more = match.groups()
            is_known = word in known or word in self.icons
            if is_known or _GRAMMAR.fullmatch(more):
                strange.append(word)
                yield message.place.error(
                    tr(
                        "{name} has {match}, but a placeholder is one word in braces.",
                        name=name,
                        match=match[0],
                    ),
                    _how_to_write(word) if is_known or not known else did_you_mean(word, known),
                )
        if "\\n" in text:
            yield message.place.error(
                tr("{name} has \\n, which would be printed as it stands.", name=name),
                tr("For a new line, leave an empty line in a YAML text, or break the line in a cell."),
            )
        numbers = language(message.language).numbers_by_form(message.forms).get(form, ()) if form else ()
        for_one_number = len(numbers) == 1
        for word in allowed.required:
            if word not in found and not strange and not (for_one_number and word in COUNTING_PLACEHOLDERS):
                yield message.place.error(
                    tr("{name} lacks the placeholder {{{word}}}.", name=name, word=word),
                    tr(
                        "Put it back, untranslated. It stands for {meaning}.",
                        meaning=schema().meaning_of(word),
                    ),
                )
        if text.count("**") % 2:
            yield message.place.warning(
                tr("{name} has a ** that is never closed, so the stars are printed.", name=name),
                tr("Put ** both before and after the bold words."),
            )


def _how_to_write(word: str) -> Phrase:
    if word in NAME_PLACEHOLDERS:
        return tr("Write {{{word}}}, or {{{word}.gen}} for the form that you give as name_gen.", word=word)
    return tr("Write {{{word}}}.", word=word)
