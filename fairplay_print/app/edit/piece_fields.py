"""One value of a card, tile or car, as a form shows it and as it is saved."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...i18n.language import ENGLISH, language
from ...i18n.messages.catalog import Catalog, load_catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, tidy
from ...i18n.messages.own_words import key_of, own_message
from ...i18n.messages.piece_words import chosen_words, name_of, standard_text
from ...i18n.messages.validation import Validator
from ...project.files.nodes import Node
from ...project.files.yaml_values import Value
from ...project.loading import Project, require_valid
from ...project.model import MAX_PIECES, Car, Card, Game, OwnWords, Tile, Trait
from ...project.piece_entries import BODIES, entry_of
from ...project.problem import NOWHERE, Problem, ProblemError, Problems
from ...project.steps.model import Action, written
from ...project.steps.parsing import StepParser
from ...project.steps.reading import read_steps
from ..translate.editing import RULE_TO_WRITE, set_words
from .changing import Change
from .conflicts import expect

AnyPiece = Card | Tile | Car
FIELDS = {
    Card: ("count", "name", "text", "does"),
    Tile: ("count", "name", "text", "does", "traits", "shape"),
    Car: ("count", "name", "colour", "number", "body"),
}


def find_piece(game: Game, piece_id: str) -> AnyPiece:
    for piece in game.pieces:
        if piece.id == piece_id:
            return piece
    raise NOWHERE.refuse(
        "This piece is no longer in the game.", "It may have been deleted in another window."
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
    return ",".join(value) if isinstance(value, tuple) else str(value)


def words_value(catalog: Catalog, game: Game, piece: AnyPiece, field: str) -> str:
    """Its "name" or "text" as it prints, ready to be edited: with ** and placeholders."""
    message = chosen_words(catalog, piece, field)
    if message is None and isinstance(piece, Card) and piece.effect:
        message = catalog.find(f"cards.{piece.effect}.{field}")
    if message:
        form = catalog.language.plural_form(getattr(piece, "distance", 0))
        return message.forms.get(EVERY_NUMBER) or message.forms.get(form) or [*message.forms.values()][-1]
    if field == "name" or isinstance(piece, Car):
        return name_of(catalog, piece).markup
    return standard_text(catalog, game, piece).markup


def distances_left_out(piece: Card | Tile, text: str) -> list[int]:
    """Those of its steps that a text with other numbers in it does not give. Words cannot be judged."""
    numbers = {int(digits) for digits in re.findall(r"\d{1,3}", text)}
    distances = {step.distance for step in piece.steps if step.distance}
    return sorted(distances - numbers) if numbers - distances and "{steps}" not in text else []


def misleading_texts(catalog: Catalog, game: Game) -> Iterator[Problem]:
    """A warning for each piece in the box whose own text has `distances_left_out`."""
    for piece in game.acting_pieces:
        if chosen_words(catalog, piece, "text") and distances_left_out(
            piece, words_value(catalog, game, piece, "text")
        ):
            yield piece.place.warning(
                f"'{key_of(piece, 'text')}' gives another number than is played.",
                "Change the text, or what the piece does.",
            )


def set_piece_field(change: Change, piece_id: str, field: str, value: str, was: str | None, lang: str) -> str:
    """Returns the value as it now stands; emptied words may be known only once saved, to `words_value`.

    The deck may be unplayable afterwards, but it can be read.
    """
    project = require_valid(change.project())
    piece = find_piece(project.game, piece_id)
    if field not in FIELDS[type(piece)]:
        raise NOWHERE.refuse(f"A {kind_of(piece)} has no {field}.", "Reload the page.")
    if field in ("name", "text"):
        return _set_words(change, project, piece, field, value, was, lang)
    expect(was, field_value(piece, field), value)
    values = _steps(project.game, piece, value) if field == "does" else _plain(piece, field, value)
    change.update(file_of(piece), {(piece.id, key): each for key, each in values.items()})
    return field_value(find_piece(require_valid(change.project()).game, piece_id), field)


def _plain(piece: AnyPiece, field: str, value: str) -> "dict[str, Value | None]":
    node = Node(value, NOWHERE, field)
    match field:
        case "count":
            return {field: node.whole(0, MAX_PIECES)}
        case "number":
            return {field: node.whole(0, 99)}
        case "colour":
            return {"color": None, field: node.colour()}
        case "traits":
            return {field: [item.choice(list(Trait)) for item in node.items()] or None}
    return {field: node.choice(BODIES if isinstance(piece, Car) else ("straight", "bend"))}


def _steps(game: Game, piece: AnyPiece, value: str) -> "dict[str, Value | None]":
    assert not isinstance(piece, Car)
    if isinstance(piece, Tile) and not value.strip():
        return {"does": None}
    parser = StepParser(Trait, (tile.id for tile in game.tiles))
    steps = read_steps(Node(value, NOWHERE, "does"), "card" if isinstance(piece, Card) else "tile", parser)
    entry = entry_of(replace(piece, steps=steps))
    values = {
        key: entry.get(key) for key in (("does", "effect", "steps") if isinstance(piece, Card) else ("does",))
    }
    is_blank = any(step.action is Action.NOTHING for step in steps)
    if is_blank and not piece.text:
        values["text"] = RULE_TO_WRITE
    elif not is_blank and piece.text and piece.text.text == RULE_TO_WRITE:
        values["text"] = None
    return values


def _set_words(
    change: Change, project: Project, piece: AnyPiece, field: str, value: str, was: str | None, lang: str
) -> str:
    """Where they stand now: in a locale that has a key for the piece, and otherwise beside it."""
    catalog, value = load_catalog(project, lang, Problems()), tidy(value)
    expect(was, words_value(catalog, project.game, piece, field), value)
    chosen = chosen_words(catalog, piece, field)
    if chosen and any(messages.get(chosen.key) is chosen for messages in catalog.chain):
        forms = {EVERY_NUMBER: value}
        if value and chosen.is_plural and (chosen.is_reworded or chosen.language != ENGLISH):
            # Only the form that this piece prints was on show.
            forms = chosen.forms | {
                language(chosen.language).plural_form(getattr(piece, "distance", 0)): value
            }
        set_words(change, chosen.language, key_of(piece, field), forms)
        return value
    bare = replace(piece, **{field: None})  # type: ignore[arg-type]
    standard = words_value(catalog, project.game, bare, field)
    if not value or value == standard:
        change.delete(file_of(piece), (piece.id, field))
        require_valid(change.project())
        return standard
    message = own_message(replace(piece, **{field: OwnWords(value)}), field, catalog.language)  # type: ignore[arg-type]
    assert message
    found = Validator(project, catalog.chain[-1]).check_own(
        message, ["steps"] if getattr(piece, "distance", 0) else []
    )
    if errors := [problem for problem in found if problem.severity == "error"]:
        raise ProblemError(errors)
    change.set(file_of(piece), (piece.id, field), value)
    saved: OwnWords = getattr(find_piece(require_valid(change.project()).game, piece.id), field)
    return tidy(saved.text)
