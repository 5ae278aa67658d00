"""What the pieces are called, and what is said of them."""

from ...project.files.nodes import as_word
from ...project.model import Car, Card, Tile, Trait
from ..text import Text
from .catalog import Catalog


def name_of(catalog: Catalog, piece: Card | Tile | Car) -> Text:
    if isinstance(piece, Card):
        return _card(catalog, piece, "name")
    if isinstance(piece, Car):
        return catalog.say_first([f"cars.{as_word(piece.id)}.name", "pieces.car"], number=piece.number)
    kinds = _kinds(piece)
    if kinds[0] in (Trait.START, Trait.FINISH):
        kinds = kinds[:1]
    return _own(catalog, piece, "name") or catalog.listed(
        [catalog.say(f"traits.{kind}.name") for kind in kinds]
    )


def text_of(catalog: Catalog, piece: Card | Tile) -> Text:
    if isinstance(piece, Card):
        return _card(catalog, piece, "text")
    return _own(catalog, piece, "text") or catalog.sentences(
        catalog.say(f"traits.{k}.text") for k in _kinds(piece)
    )


def _card(catalog: Catalog, card: Card, field: str) -> Text:
    keys = [f"cards.{as_word(card.id)}.{field}", f"cards.{card.effect}.{field}"]
    return catalog.say_first(keys, steps=card.steps)


def _own(catalog: Catalog, tile: Tile, field: str) -> Text | None:
    key = f"tiles.{as_word(tile.id)}.{field}"
    return catalog.say(key) if catalog.find(key) else None


def _kinds(tile: Tile) -> list[str]:
    return [*tile.traits, *(["bend"] if tile.shape == "bend" else [])] or ["plain"]
