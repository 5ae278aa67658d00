"""The words that may stop being true when a piece is made to do something else, and what becomes of them."""

from collections.abc import Mapping
from dataclasses import replace

from ...base.frozen import frozen
from ...base.problem import Problems
from ...i18n.language import ENGLISH, language
from ...i18n.messages.catalog import Catalog, load_catalog
from ...i18n.messages.locale_files import Message
from ...i18n.messages.misleading import is_unwritten, numbers_in
from ...i18n.messages.own_words import key_of, own_message
from ...i18n.messages.piece_words import message_of, name_of
from ...i18n.messages.schema import schema
from ...project.loading import Project
from ...project.model import Card, Tile, can
from ...project.steps.model import Action
from .changing import Change
from .piece_fields import AnyPiece, file_of, find_piece, is_stand_in, own_messages, stand_in


@frozen()
class Outdated:
    """The "name" or "text" of `piece`, which is as it will be. `words` are one language's, to know them by.

    `beside` says that the piece's entry has them, and `messages` are those in the locales.
    With neither, it is the name that the piece had from what it did.
    `can_stay` is false where they have {steps}, and no distance is left to fill it.
    """

    piece: Card | Tile
    field: str
    words: str
    beside: bool = False
    messages: tuple[Message, ...] = ()
    can_stay: bool = True

    @property
    def is_own(self) -> bool:
        return self.beside or bool(self.messages)


class OutdatedWordsError(Exception):
    """An edit that cannot be made until someone says what becomes of these words."""

    def __init__(self, outdated: Outdated) -> None:
        super().__init__(outdated.words)
        self.outdated = outdated


def outdated_words(project: Project, piece: AnyPiece) -> list[Outdated]:
    """`project` is as it was, and `piece` as it will be. Words that change along with it are not in doubt."""
    old = project.game.by_id.get(piece.id)
    if not (isinstance(old, Card | Tile) and isinstance(piece, type(old))) or _rule(old) == _rule(piece):
        return []
    text, name = (_own_words(project, old, piece, field) for field in ("text", "name"))
    name = name or _standard_name(load_catalog(project, ENGLISH, Problems()), old, piece)
    return [each for each in (text, name) if each]


def settle_words(change: Change, outdated: Outdated, keep: bool) -> None:
    """Keeps them, or lets the piece have the standard ones. Call it once its new steps are set."""
    piece, field = outdated.piece, outdated.field
    for message in outdated.messages:
        # One that stood under an effect's key moves to the piece's own.
        if not keep or message.key != key_of(piece, field):
            change.delete_message(message.language, message.key)
            if keep:
                change.set_message(message.language, key_of(piece, field), message.forms)
    if not outdated.is_own or (outdated.beside and not keep):
        words = outdated.words if keep else stand_in(piece, field)
        change.update(file_of(piece), {(piece.id, field): words})


def settle_or_ask(change: Change, before: Project, piece_id: str, keep: Mapping[str, bool]) -> None:
    """After an edit of one piece. `keep` has the answers so far, by field."""
    for each in outdated_words(before, find_piece(change.project().game, piece_id)):
        if each.field not in keep or (keep[each.field] and not each.can_stay):
            raise OutdatedWordsError(each)
        settle_words(change, each, keep[each.field])


def _rule(piece: Card | Tile) -> tuple[object, ...]:
    return piece.steps, getattr(piece, "traits", ())


def _own_words(project: Project, old: Card | Tile, new: Card | Tile, field: str) -> Outdated | None:
    beside = (
        own_message(old, field, language(ENGLISH)) if getattr(old, field) == getattr(new, field) else None
    )
    every = (*own_messages(project, old, field), *filter(None, [beside]))
    doubtful = [message for message in every if _is_in_doubt(message, old, new, field)]
    if not doubtful:
        return None
    return Outdated(
        new,
        field,
        _plain(min(doubtful, key=lambda message: message.language != ENGLISH), old),
        doubtful[-1] is beside,
        tuple(message for message in doubtful if message is not beside),
        not any(_lacks_distance(message, new) for message in doubtful),
    )


def _is_in_doubt(message: Message, old: Card | Tile, new: Card | Tile, field: str) -> bool:
    """A name is the user's affair, unless it gives a distance. A text can follow one distance, by {steps}."""
    if _lacks_distance(message, new):
        return True
    words = _plain(message, old, "")
    if field == "name":
        lost = {step.distance for step in old.steps} - {step.distance for step in new.steps}
        return bool(numbers_in(words) & lost) and not is_stand_in(words, old)
    if is_unwritten(words) or can(new, Action.NOTHING):
        return False
    return "steps" not in message.placeholders or _without_distance(old) != _without_distance(new)


def _lacks_distance(message: Message, piece: Card | Tile) -> bool:
    return "steps" in message.placeholders and not getattr(piece, "distance", 0)


def _without_distance(piece: Card | Tile) -> list[object]:
    """Its steps, but for the distance that {steps} gives."""
    first = next((at for at, step in enumerate(piece.steps) if step.distance), None)
    return [replace(step, distance=0) if at == first else step for at, step in enumerate(piece.steps)]


def _plain(message: Message, piece: Card | Tile, distance: str | None = None) -> str:
    number = str(getattr(piece, "distance", 0)) if distance is None else distance
    return [*message.forms.values()][-1].replace("{steps}", number).replace("**", "")


def _standard_name(english: Catalog, old: Card | Tile, new: Card | Tile) -> Outdated | None:
    """One that it had for what it did, if it now does less than that or would be called after its id."""
    message = message_of(english, old, "name")
    if old.name or new.name or not message or not stand_in(new, "name"):
        return None
    if not (schema().is_standard_piece(message.key) or message.key.startswith("extras.")):
        return None
    name = str(name_of(english, old))
    renamed = message_of(english, new, "name")
    # A tile that has lost its steps is called after its traits.
    if (renamed is message and _doings(old) <= _doings(new)) or not (renamed or new.steps):
        return None
    return Outdated(new, "name", name)


def _doings(piece: Card | Tile) -> set[str]:
    return {*(step.action for step in piece.steps), *getattr(piece, "traits", ())}
