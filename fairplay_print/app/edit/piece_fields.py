"""One value of a card, tile or car, as a form shows it and as it is saved."""

from dataclasses import replace

from ...base.phrases import tr
from ...base.problem import NOWHERE, ProblemError, Problems
from ...i18n.known_languages import begun_languages
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import Catalog, load_catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, Message, tidy
from ...i18n.messages.misleading import RULE_TO_WRITE, is_unwritten
from ...i18n.messages.own_words import key_of, own_message
from ...i18n.messages.piece_words import chosen_words, is_in_a_locale, message_of, name_of, standard_text
from ...i18n.messages.schema import schema
from ...i18n.messages.validation import Validator
from ...layout.theme import read_theme
from ...project.files.nodes import Node
from ...project.files.yaml_values import Value
from ...project.loading import Project, require_valid
from ...project.model import KIND_NAMES, MAX_PIECES, Car, Card, Game, OwnWords, Tile, Trait, can
from ...project.piece_entries import BODIES, entry_of, read_card_colour
from ...project.steps.model import Action, written
from ...project.steps.parsing import StepParser
from ...project.steps.reading import read_steps
from .changing import Change
from .conflicts import expect
from .words import set_words

AnyPiece = Card | Tile | Car
FIELDS = {
    Card: ("count", "name", "text", "does", "colour"),
    Tile: ("count", "name", "text", "does", "traits", "shape"),
    Car: ("count", "name", "colour", "number", "body"),
}
NEW_NAMES = {"card": tr("My Card"), "tile": tr("My Tile")}


def find_piece(game: Game, piece_id: str) -> AnyPiece:
    for piece in game.pieces:
        if piece.id == piece_id:
            return piece
    raise NOWHERE.refuse(
        tr("This piece is no longer in the game."), tr("It may have been deleted in another window.")
    )


def kind_of(piece: AnyPiece) -> str:
    return type(piece).__name__.lower()


def file_of(piece: AnyPiece) -> str:
    return f"content/{kind_of(piece)}s.yaml"


def field_value(piece: AnyPiece, field: str) -> str:
    """Of any field but its words."""
    if field == "does" and not isinstance(piece, Car):
        return written(piece.steps)
    value = getattr(piece, field)
    return ",".join(value) if isinstance(value, tuple) else "" if value is None else str(value)


def words_value(catalog: Catalog, game: Game, piece: AnyPiece, field: str) -> str:
    """Its "name" or "text" as it prints, ready to be edited: with ** and placeholders."""
    message = (chosen_words if field == "name" else message_of)(catalog, piece, field)
    if message:
        form = catalog.language.plural_form(getattr(piece, "distance", 0), message.forms)
        return message.forms.get(EVERY_NUMBER) or message.forms.get(form) or [*message.forms.values()][-1]
    if field == "name" or isinstance(piece, Car):
        return name_of(catalog, piece).markup
    return standard_text(catalog, game, piece).markup


def words_by_language(project: Project, piece: AnyPiece, field: str) -> dict[str, Message]:
    """The "name" or "text" that each of the project's locales has for it, in place of the standard one."""
    tags = (ENGLISH, *(each.tag for each in begun_languages(project.folder)))
    catalogs = (load_catalog(project, tag, Problems()) for tag in tags)
    return {each.language.tag: found for each in catalogs if (found := _in_locale(each, piece, field))}


def own_messages(project: Project, piece: AnyPiece, field: str) -> list[Message]:
    """Those that come and go with the piece. A standard tile's or car's name is the project's wording."""
    if field == "name" and schema().is_standard_piece(key_of(piece, field)):
        return []
    return list(words_by_language(project, piece, field).values())


def _in_locale(catalog: Catalog, piece: AnyPiece, field: str) -> Message | None:
    message = chosen_words(catalog, piece, field)
    if not (message and message.language == catalog.language.tag and is_in_a_locale(catalog, message)):
        return None
    is_of_its_effect = isinstance(piece, Card) and message.key == f"cards.{piece.effect}.{field}"
    return None if is_of_its_effect and message.language != ENGLISH else message


def stand_in(piece: Card | Tile, field: str) -> str | None:
    """The words to type over, for a piece that cannot have them from what it does."""
    if field == "text":
        return str(RULE_TO_WRITE) if can(piece, Action.NOTHING) else None
    return None if isinstance(piece, Card) and piece.effect else str(NEW_NAMES[kind_of(piece)])


def is_stand_in(name: str, piece: Card | Tile) -> bool:
    """In English or in the studio's language, and perhaps numbered."""
    phrase = NEW_NAMES[kind_of(piece)]
    return name.rstrip("0123456789 ") in (phrase.text, str(phrase))


def is_original(catalog: Catalog, piece: AnyPiece, field: str) -> bool:
    """Whether this language gives an invented piece its only words, which all others then print too."""
    beside: OwnWords | None = getattr(piece, field, None)
    if catalog.language.tag == ENGLISH or isinstance(piece, Car):
        return False
    if own := _in_locale(catalog, piece, field):
        return beside is not None and own.forms == {EVERY_NUMBER: tidy(beside.text)}
    if not beside:
        return field == "name" and piece.id.startswith("my_")
    return is_stand_in(beside.text, piece) if field == "name" else is_unwritten(beside.text)


def set_piece_field(change: Change, piece_id: str, field: str, value: str, was: str | None, lang: str) -> str:
    """Returns the value as it now stands; emptied words may be known only once saved, to `words_value`.

    The deck may be unplayable afterwards, but it can be read.
    """
    project = require_valid(change.project())
    piece = find_piece(project.game, piece_id)
    if field not in FIELDS[type(piece)]:
        raise NOWHERE.refuse(
            tr("A {kind} has no '{name}'.", kind=KIND_NAMES[kind_of(piece)], name=field),
            tr("Reload the page."),
        )
    if field in ("name", "text"):
        return _set_words(change, project, piece, field, value, was, lang)
    expect(was, field_value(piece, field), value)
    values = _steps(project.game, piece, value) if field == "does" else _plain(piece, field, value)
    change.update(file_of(piece), {(piece.id, key): each for key, each in values.items()})
    piece = find_piece(require_valid(change.project()).game, piece_id)
    if field == "colour" and isinstance(piece, Card):
        read_theme(change.folder).colour_of(piece)
    return field_value(piece, field)


def _plain(piece: AnyPiece, field: str, value: str) -> "dict[str, Value | None]":
    node = Node(value, NOWHERE, field)
    match field:
        case "count":
            return {field: node.whole(0, MAX_PIECES)}
        case "number":
            return {field: node.whole(0, 99)}
        case "colour":
            return {"color": None, field: node.colour() if isinstance(piece, Car) else read_card_colour(node)}
        case "traits":
            return {field: [item.choice(list(Trait)) for item in node.items()] or None}
    return {field: node.choice(BODIES if isinstance(piece, Car) else ("straight", "bend"))}


def _steps(game: Game, piece: AnyPiece, value: str) -> "dict[str, Value | None]":
    assert not isinstance(piece, Car)
    if isinstance(piece, Tile) and not value.strip():
        return {"does": None}
    parser = StepParser(Trait, (tile.id for tile in game.tiles))
    steps = read_steps(Node(value, NOWHERE, "does"), "card" if isinstance(piece, Card) else "tile", parser)
    new = replace(piece, steps=steps)
    entry = entry_of(new)
    values = {
        key: entry.get(key) for key in (("does", "effect", "steps") if isinstance(piece, Card) else ("does",))
    }
    if not piece.text or is_unwritten(piece.text.text):
        values["text"] = stand_in(new, "text")
    # An invented card keeps the name that it began with, as that is its id too.
    if piece.name and is_stand_in(piece.name.text, piece) and not piece.id.startswith("my_"):
        values["name"] = stand_in(new, "name")
    return values


def _set_words(
    change: Change, project: Project, piece: AnyPiece, field: str, value: str, was: str | None, lang: str
) -> str:
    """English words stand beside the piece, unless its locale has them. Others are for one language."""
    catalog, value = load_catalog(project, lang, Problems()), tidy(value)
    expect(was, words_value(catalog, project.game, piece, field), value)
    key, old = key_of(piece, field), _in_locale(catalog, piece, field)
    if lang == ENGLISH and not (old and value):
        if old:
            change.delete_message(lang, old.key)
        return put_beside(change, project, piece, field, value)
    if old and old.key != key:
        change.delete_message(lang, old.key)
    forms = {EVERY_NUMBER: value}
    if is_original(catalog, piece, field):
        # The locale has them too, which tells in which language they were written.
        put_beside(change, project, piece, field, value)
    elif value and old and old.is_plural:
        # Only the form that this piece prints was on show.
        forms = old.forms | {catalog.language.plural_form(getattr(piece, "distance", 0), old.forms): value}
    elif lang != ENGLISH and not schema().is_standard_piece(key):
        nearest = {name: message for name, message in catalog.chain[0].items() if name != key}
        without = replace(catalog, chain=(nearest, *catalog.chain[1:]))
        if value == words_value(without, project.game, piece, field):
            forms = {}
    set_words(change, lang, key, forms)
    return value


def use_in_every_language(change: Change, piece_id: str, field: str, lang: str | None) -> None:
    """The "name" or "text" that the piece has in this language, or with none the standard one."""
    project = require_valid(change.project())
    piece = find_piece(project.game, piece_id)
    if field not in ("name", "text") or field not in FIELDS[type(piece)]:
        raise NOWHERE.refuse(tr("The piece has no such words."), tr("Reload the page."))
    value = words_value(load_catalog(project, lang, Problems()), project.game, piece, field) if lang else ""
    for tag, message in words_by_language(project, piece, field).items():
        change.delete_message(tag, message.key)
    put_beside(change, project, piece, field, value)


def put_beside(change: Change, project: Project, piece: AnyPiece, field: str, value: str) -> str:
    """For every language that has none of its own. Returns them as saved, or "" if they are standard."""
    catalog = load_catalog(project, ENGLISH, Problems())
    bare = replace(piece, **{field: None})  # type: ignore[arg-type]
    is_standard = not chosen_words(catalog, bare, field)
    if not value or (is_standard and value == words_value(catalog, project.game, bare, field)):
        needed = stand_in(piece, field) if field == "text" and not isinstance(piece, Car) else None
        change.update(file_of(piece), {(piece.id, field): needed})
        require_valid(change.project())
        return ""
    worded = replace(piece, **{field: OwnWords(value)})  # type: ignore[arg-type]
    message = own_message(worded, field, catalog.language)
    assert message
    found = Validator(project, catalog.chain[-1]).check_own(
        message, ["steps"] if getattr(piece, "distance", 0) else []
    )
    if errors := [problem for problem in found if problem.severity == "error"]:
        raise ProblemError(errors)
    change.set(file_of(piece), (piece.id, field), value)
    saved: OwnWords = getattr(find_piece(require_valid(change.project()).game, piece.id), field)
    if (printed := chosen_words(catalog, worded, field)) and printed.key != message.key:
        # The project's wording of the effect would be taken for this card's own.
        change.set_message(ENGLISH, message.key, saved.text)
    return tidy(saved.text)
