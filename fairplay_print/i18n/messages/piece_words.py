"""What the pieces are called, and what is said of them.

A project's key by id comes first, then the words beside the piece, then the standard words for what it does.
An effect's words, however a project has reworded them, serve the cards that play it.
"""

from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache, partial

from ...base.problem import Problems
from ...project.files.folder import BUILT_IN, Folder
from ...project.files.nodes import as_word
from ...project.model import Car, Card, Game, Tile, Trait
from ...project.steps.effects import usual_distance
from ..language import ENGLISH
from ..text import Text
from .catalog import Catalog, format_message
from .locale_files import EVERY_NUMBER, Message, read_language
from .own_words import key_of, namesake, own_message
from .schema import schema
from .step_words import steps_in_words
from .tile_names import STANDARD_TILES

# A text that has this share of another's letters, in their order, is that text reworded.
_ALIKE = 0.6


def name_of(catalog: Catalog, piece: Card | Tile | Car) -> Text:
    """With its forms: those under the piece's id, and those beside the message that names it."""
    name = _name(catalog, piece)
    if not catalog.has_forms:
        return name
    keys = [key_of(piece, "name")]
    if not name.items:
        keys.append(name.key)
    if isinstance(piece, Card) and piece.effect and piece.effect is namesake(piece):
        keys.append(f"cards.{piece.effect}.name")
    numbers = {"number": piece.number} if isinstance(piece, Car) else {"steps": getattr(piece, "distance", 0)}
    return catalog.with_forms(name, keys, **numbers)


def name_of_kind(catalog: Catalog, game: Game, kind: str, key: str = "") -> Text:
    """A kind of tile, such as `garage`, goes by the name of the one tile that is nothing else."""
    tiles = [tile for tile in game.tiles if tile.count and not tile.steps and _named_kinds(tile) == [kind]]
    if len(tiles) == 1 and (tiles[0].id != STANDARD_TILES[kind] or _own(catalog, tiles[0], "name")):
        return name_of(catalog, tiles[0])
    return catalog.say(key or f"traits.{kind}.name")


def _name(catalog: Catalog, piece: Card | Tile | Car) -> Text:
    if message := message_of(catalog, piece, "name"):
        return _said(catalog, piece, message)
    if not isinstance(piece, Tile) or piece.steps:
        return _from_id(catalog, piece.id, key_of(piece, "name"))
    return catalog.listed([catalog.say(f"traits.{kind}.name") for kind in _named_kinds(piece)])


def text_of(catalog: Catalog, game: Game, piece: Card | Tile) -> Text:
    message = message_of(catalog, piece, "text")
    return _said(catalog, piece, message) if message else standard_text(catalog, game, piece)


def message_of(catalog: Catalog, piece: Card | Tile | Car, field: str) -> Message | None:
    """The one that it prints as its "name" or "text". None where the words are put together for it."""
    if own := _own(catalog, piece, field):
        return own
    key = key_of(piece, field)
    if isinstance(piece, Car):
        return catalog.find(key, "pieces.car")
    effect = piece.effect if isinstance(piece, Card) else None
    of_id = _key_of_id(catalog, piece) if field == "name" and (piece.name or not effect) else None
    if of_id:
        return catalog.find(key) or catalog.find(of_id)
    return catalog.find(key, f"cards.{effect}.{field}") if effect else catalog.find(key)


def _key_of_id(catalog: Catalog, piece: Card | Tile | Car) -> str | None:
    """An invented piece is called after its id, and the locales translate some ids."""
    if isinstance(piece, Card) and (effect := namesake(piece)):
        return f"cards.{effect}.name" if piece.effect is effect or usual_distance(effect) != 0 else None
    extra = f"extras.{as_word(piece.id)}"
    is_acting = not isinstance(piece, Car) and piece.steps
    return extra if is_acting and extra in catalog.chain[-1] else None


def _said(catalog: Catalog, piece: Card | Tile | Car, message: Message) -> Text:
    # A placeholder that does not belong there has been reported.
    number = piece.number if isinstance(piece, Car) else getattr(piece, "distance", 0)
    values = dict.fromkeys(("steps", *message.placeholders), number)
    is_beside = not is_in_a_locale(catalog, message)
    return format_message(message, values) if is_beside else catalog.say_message(message, **values)


def is_in_a_locale(catalog: Catalog, message: Message) -> bool:
    return any(messages.get(message.key) is message for messages in catalog.chain)


def standard_text(catalog: Catalog, game: Game, piece: Card | Tile) -> Text:
    """What the piece does, whatever its own text says."""
    if isinstance(piece, Card):
        if piece.effect:
            return catalog.say(f"cards.{piece.effect}.text", steps=piece.distance)
        return steps_text(catalog, game, piece)
    kinds = [*piece.traits] if piece.steps else _kinds(piece)
    traits = catalog.sentences(catalog.say(f"traits.{kind}.text") for kind in kinds)
    if piece.steps:
        return catalog.sentences([traits, steps_text(catalog, game, piece)])
    # A garage that no card sends a car to is just a stretch of road.
    return traits or catalog.say("traits.plain.text")


def steps_text(catalog: Catalog, game: Game, piece: Card | Tile) -> Text:
    """If it does not fit, the fault is the piece's, and not that of a message that it shares with others."""
    text = steps_in_words(catalog, piece.steps, partial(_tile_named, catalog, game))
    return replace(text, key=key_of(piece, "text"), place=piece.place)


def chosen_words(catalog: Catalog, piece: Card | Tile | Car, field: str) -> Message | None:
    """The "name" or "text" that the project gives this one piece, beside it or by its id in a locale."""
    if own := _own(catalog, piece, field):
        return own
    message = message_of(catalog, piece, field)
    return message if message and message.key == key_of(piece, field) and not _is_standard(message) else None


def has_own_name(catalog: Catalog, car: Car) -> bool:
    return car.name is not None and not _is_the_standard_name(catalog, car)


def _own(catalog: Catalog, piece: Card | Tile | Car, field: str) -> Message | None:
    """The words beside the piece, or a locale's that stand in for them. None if it has no such words."""
    own, effect = own_message(piece, field, catalog.language), namesake(piece)
    if own and field == "name" and _is_the_standard_name(catalog, piece):
        own = None
    key = key_of(piece, field)
    for messages in catalog.chain if own or effect else ():
        if key in messages and not _is_standard(messages[key]):
            return messages[key] if own else None
        shared = messages.get(f"cards.{effect}.{field}")
        if shared and isinstance(piece, Card) and _was_written_for(piece, own, shared):
            return shared
    return own


def _was_written_for(card: Card, own: Message | None, message: Message) -> bool:
    """Whether a message under the effect that has the card's id is not the effect's, but the card's.

    Projects have reworded and translated such a card's own words there.
    """
    effect = namesake(card)
    if not (effect and message.is_reworded):
        return False
    if usual_distance(effect) is None and "steps" in message.placeholders:
        return bool(card.distance)
    if own is None:
        return False
    standard = _built_in(message.language).get(message.key)
    if card.effect is not effect and (standard is None or message.language == ENGLISH):
        return False
    return standard is None or _likeness(message, standard) < max(_ALIKE, _likeness(message, own))


@cache
def _built_in(tag: str) -> Mapping[str, Message]:
    return read_language(Folder(BUILT_IN), tag, Problems())


def _likeness(one: Message, other: Message) -> float:
    return SequenceMatcher(None, one.last_form, other.last_form, autojunk=False).ratio()


def _is_standard(message: Message) -> bool:
    return not message.is_reworded and schema().is_standard_piece(message.key)


def _is_the_standard_name(catalog: Catalog, piece: Card | Tile | Car) -> bool:
    """One who writes out the English name that the piece has anyway still gets its translations."""
    key = key_of(piece, "name")
    usual = catalog.chain[-1].get(
        key if schema().is_standard_piece(key) else _key_of_id(catalog, piece) or ""
    )
    return bool(usual and piece.name and usual.forms.get(EVERY_NUMBER) == piece.name.text)


def _tile_named(catalog: Catalog, game: Game, name: str) -> Text:
    if name in tuple(Trait):
        return name_of_kind(catalog, game, name)
    tile = next((tile for tile in game.tiles if tile.id == name), None)
    return name_of(catalog, tile) if tile else _from_id(catalog, name, "")


def _from_id(catalog: Catalog, piece_id: str, key: str) -> Text:
    words = " ".join(word[:1].title() + word[1:] for word in piece_id.replace("_", " ").split()) or piece_id
    return replace(catalog.literal(words), key=key)


def _named_kinds(tile: Tile) -> list[str]:
    kinds = _kinds(tile)
    return kinds[:1] if kinds[0] in (Trait.START, Trait.FINISH) else kinds


def _kinds(tile: Tile) -> list[str]:
    return [*tile.traits, *(["bend"] if tile.shape == "bend" else [])] or ["plain"]
