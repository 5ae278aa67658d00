"""What the pieces are called, and what is said of them."""

from ..project.model import Car, Card, Tile, Trait
from ..project.nodes import as_word
from .text import Text
from .words import Words


def name_of(words: Words, piece: Card | Tile | Car) -> Text:
    if isinstance(piece, Card):
        return _card(words, piece, "name")
    if isinstance(piece, Car):
        return words.say_first([f"cars.{as_word(piece.id)}.name", "pieces.car"], number=piece.number)
    kinds = _kinds(piece)
    if kinds[0] in (Trait.START, Trait.FINISH):
        kinds = kinds[:1]
    return _own(words, piece, "name") or words.listed([words.say(f"traits.{kind}.name") for kind in kinds])


def text_of(words: Words, piece: Card | Tile) -> Text:
    if isinstance(piece, Card):
        return _card(words, piece, "text")
    return _own(words, piece, "text") or words.sentences(words.say(f"traits.{k}.text") for k in _kinds(piece))


def _card(words: Words, card: Card, field: str) -> Text:
    keys = [f"cards.{as_word(card.id)}.{field}", f"cards.{card.effect}.{field}"]
    return words.say_first(keys, steps=card.steps)


def _own(words: Words, tile: Tile, field: str) -> Text | None:
    key = f"tiles.{as_word(tile.id)}.{field}"
    return words.say(key) if words.find(key) else None


def _kinds(tile: Tile) -> list[str]:
    return [*tile.traits, *(["bend"] if tile.shape == "bend" else [])] or ["plain"]
