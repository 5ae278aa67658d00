"""The names and texts that stand beside their pieces, as messages."""

import unicodedata

from ...project.files.nodes import as_word
from ...project.model import Car, Card, OwnWords, Tile
from ...project.steps.effects import Effect
from ..language import ENGLISH, Language
from .locale_files import EVERY_NUMBER, PLACEHOLDER, Message, tidy

_EFFECTS = {str(effect): effect for effect in Effect}


def key_of(piece: Card | Tile | Car, field: str) -> str:
    """The key by id, under which a locale can give this piece its "name" or "text".

    Those of cards.puncture are the effect's, so the card of that id has cards.puncture_card.
    """
    section = "cards" if isinstance(piece, Card) else "tiles" if isinstance(piece, Tile) else "cars"
    return f"{section}.{as_word(piece.id)}{'_card' if namesake(piece) else ''}.{field}"


def namesake(piece: Card | Tile | Car) -> Effect | None:
    """The effect that has this card's id, whether or not the card plays it."""
    return _EFFECTS.get(as_word(piece.id)) if isinstance(piece, Card) else None


def own_message(piece: Card | Tile | Car, field: str, spoken: Language) -> Message | None:
    words: OwnWords | None = getattr(piece, field, None)
    if words is None:
        return None
    return Message(
        key_of(piece, field), _tag(words.text, spoken), {EVERY_NUMBER: tidy(words.text)}, words.place
    )


def _tag(text: str, spoken: Language) -> str:
    """They count as the kit's language, unless their letters run the other way."""
    kinds = map(unicodedata.bidirectional, PLACEHOLDER.sub("", text))
    first = next((kind for kind in kinds if kind in ("L", "R", "AL")), None)
    if first is None or (first != "L") == spoken.right_to_left:
        return spoken.tag
    return {"L": ENGLISH, "R": "he", "AL": "ar"}[first]


def piece_words_of(key: str) -> tuple[str, str] | None:
    """The id and the field, if the key is that of a piece's name or text."""
    match key.split("."):
        case ["cards" | "tiles" | "cars", name, "name" | "text" as field]:
            effect = name.removesuffix("_card")
            return effect if effect in tuple(Effect) else name, field
    return None
