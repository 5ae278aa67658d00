"""What the pieces are called, and what is said of them.

A project's key by id comes first, then the words beside the piece, then the standard words for what it does.
"""

from dataclasses import replace
from functools import partial

from ...project.files.nodes import as_word
from ...project.model import Car, Card, Game, Tile, Trait
from ...project.steps.effects import Effect
from ..text import Text
from .catalog import Catalog, format_message
from .locale_files import EVERY_NUMBER, Message
from .own_words import key_of, own_message
from .schema import schema
from .step_words import steps_in_words
from .tile_names import STANDARD_TILES


def name_of(catalog: Catalog, piece: Card | Tile | Car) -> Text:
    """With its forms: those under the piece's id, and those beside the message that names it."""
    name, key = _name(catalog, piece), key_of(piece, "name")
    keys = [key] if name.items else [key, name.key]
    numbers = {"number": piece.number} if isinstance(piece, Car) else {"steps": getattr(piece, "distance", 0)}
    return catalog.with_forms(name, keys, **numbers)


def name_of_kind(catalog: Catalog, game: Game, kind: str, key: str = "") -> Text:
    """A kind of tile, such as `garage`, goes by the name of the one tile that is nothing else."""
    tiles = [tile for tile in game.tiles if tile.count and not tile.steps and _named_kinds(tile) == [kind]]
    if len(tiles) == 1 and (tiles[0].id != STANDARD_TILES[kind] or _own(catalog, tiles[0], "name")):
        return name_of(catalog, tiles[0])
    return catalog.say(key or f"traits.{kind}.name")


def _name(catalog: Catalog, piece: Card | Tile | Car) -> Text:
    if own := _beside_the_piece(catalog, piece, "name"):
        return own
    key = key_of(piece, "name")
    if isinstance(piece, Car):
        return catalog.say_first([key, "pieces.car"], number=piece.number)
    if isinstance(piece, Card) and piece.effect:
        return _of_effect(catalog, piece, "name")
    if message := _by_id(catalog, piece, "name"):
        return catalog.say_message(message, steps=getattr(piece, "distance", 0))
    if isinstance(piece, Card) or piece.steps:
        extra = f"extras.{as_word(piece.id)}"
        return catalog.say(extra) if catalog.find(extra) else _from_id(catalog, piece.id, key)
    return catalog.listed([catalog.say(f"traits.{kind}.name") for kind in _named_kinds(piece)])


def text_of(catalog: Catalog, game: Game, piece: Card | Tile) -> Text:
    if own := _beside_the_piece(catalog, piece, "text"):
        return own
    if isinstance(piece, Card) and piece.effect:
        return _of_effect(catalog, piece, "text")
    if message := _by_id(catalog, piece, "text"):
        return catalog.say_message(message, steps=getattr(piece, "distance", 0))
    return standard_text(catalog, game, piece)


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


def rewording_of(catalog: Catalog, piece: Card | Tile) -> Message | None:
    """The text that a project has given this one piece, in place of the standard one."""
    if own := _own(catalog, piece, "text"):
        return own
    message = _by_id(catalog, piece, "text")
    if isinstance(piece, Card) and piece.effect and message:
        general = f"cards.{piece.effect}.text"
        return message if message.key != general and message is catalog.find(message.key, general) else None
    return message


def chosen_words(catalog: Catalog, piece: Card | Tile | Car, field: str) -> Message | None:
    """The "name" or "text" that the project gives this one piece, beside it or by its id in a locale."""
    if own := _own(catalog, piece, field):
        return own
    message = catalog.find(key_of(piece, field))
    return message if message and not _is_standard(message) else None


def has_own_name(catalog: Catalog, car: Car) -> bool:
    return car.name is not None and not _is_the_standard_name(catalog, car)


def _beside_the_piece(catalog: Catalog, piece: Card | Tile | Car, field: str) -> Text | None:
    if not (message := _own(catalog, piece, field)):
        return None
    # A placeholder that does not belong there has been reported.
    values = dict.fromkeys(message.placeholders, getattr(piece, "distance", 0))
    return format_message(message, values)


def _own(catalog: Catalog, piece: Card | Tile | Car, field: str) -> Message | None:
    """None if the piece has no such words. A project's key by id stands in for them."""
    own = own_message(piece, field, catalog.language)
    if own is None or (field == "name" and _is_the_standard_name(catalog, piece)):
        return None
    by_id = (messages[own.key] for messages in catalog.chain if own.key in messages)
    return next((message for message in by_id if not _is_standard(message)), own)


def _is_standard(message: Message) -> bool:
    return not message.is_reworded and schema().is_standard_piece(message.key)


def _is_the_standard_name(catalog: Catalog, piece: Card | Tile | Car) -> bool:
    """One who writes out the English name that the piece has anyway still gets its translations."""
    english, key = catalog.chain[-1], key_of(piece, "name")
    usual = english.get(key) if schema().is_standard_piece(key) else None
    if usual is None and not isinstance(piece, Car) and piece.is_invented:
        usual = english.get(f"extras.{as_word(piece.id)}")
    return bool(usual and piece.name and usual.forms.get(EVERY_NUMBER) == piece.name.text)


def _by_id(catalog: Catalog, piece: Card | Tile, field: str) -> Message | None:
    """A card that has an effect's id but other steps does not take that effect's standard text."""
    message = catalog.find(key_of(piece, field))
    if message and isinstance(piece, Card) and _is_standard(message) and as_word(piece.id) in tuple(Effect):
        borrowed = as_word(piece.id) != piece.effect and (field == "text" or bool(message.placeholders))
        return None if borrowed else message
    return message


def _of_effect(catalog: Catalog, card: Card, field: str) -> Text:
    by_id = [key_of(card, field)] if _by_id(catalog, card, field) else []
    return catalog.say_first([*by_id, f"cards.{card.effect}.{field}"], steps=card.distance)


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
