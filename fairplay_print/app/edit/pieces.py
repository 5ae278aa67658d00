"""Inventing, copying, deleting and putting back whole pieces."""

import re
from dataclasses import replace
from itertools import count

from ...base.phrases import tr
from ...base.problem import NOWHERE, Problems
from ...base.subjects import PieceId
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import load_catalog
from ...i18n.messages.own_words import key_of
from ...project.files.folder import BUILT_IN, Folder
from ...project.loading import Project, read_project, require_valid
from ...project.model import Car, Card, Game, OwnWords, Tile
from ...project.piece_entries import BODIES, entry_of
from ...project.steps.model import Action, Step, Who
from .changing import Change
from .extras import extra_pieces
from .pictures import forget_unused_pictures, update_piece
from .piece_fields import NEW_NAMES, AnyPiece, file_of, find_piece, is_stand_in, own_messages, words_value

_NEW_COLOURS = ("#7A4A9E", "#E2711D", "#1E9BA5", "#D8588C", "#8A5A2B", "#8D99A6")


def standard_pieces(folder: Folder) -> dict[str, AnyPiece]:
    """Those of the standard deck and the extras, by id."""

    def read() -> dict[str, AnyPiece]:
        return {
            piece.id: piece for piece in (*read_project(Folder(BUILT_IN), {}).game.pieces, *extra_pieces())
        }

    return folder.cache.get("files", standard_pieces, None, read)


def invent_piece(change: Change, kind: str) -> str:
    """A card, tile or car that works as it is. Returns its id."""
    game = require_valid(change.project()).game
    piece_id, number = _free_id(game, f"my_{kind}")
    if kind != "car":
        return _put(change, _as_invented(kind, piece_id, number))
    colour, body = _NEW_COLOURS[(number - 1) % len(_NEW_COLOURS)], BODIES[len(game.cars) % len(BODIES)]
    return _put(change, Car(piece_id, free_number(game), colour, body))


def _as_invented(kind: str, piece_id: str, number: int) -> Card | Tile:
    name = OwnWords(f"{NEW_NAMES[kind]}{f' {number}' * (number > 1)}")
    if kind == "card":
        return Card(piece_id, 1, (Step(Action.BACK, 1, who=Who.OTHERS),), name=name)
    return Tile(piece_id, 2, steps=(Step(Action.DRIVE, 1),), name=name)


def is_untouched(piece: AnyPiece) -> bool:
    """A card or tile that is just as `invent_piece` made it, and so was perhaps given up."""
    found = re.fullmatch(r"my_(card|tile)(_[0-9]+)?", piece.id)
    if not found or isinstance(piece, Car) or not (piece.name and is_stand_in(piece.name.text, piece)):
        return False
    return piece == replace(_as_invented(found[1], piece.id, 1), name=piece.name)


def copy_piece(change: Change, piece_id: str) -> str:
    project = require_valid(change.project())
    piece = find_piece(project.game, piece_id)
    new_id, number = _free_id(project.game, piece.id[:58])
    twin = replace(piece, id=new_id, count=2 if isinstance(piece, Tile) else 1)
    if isinstance(twin, Car):
        twin = replace(twin, number=free_number(project.game))
    # A standard card is named after what it does, which is what a copy is made to change.
    elif piece.name or not (isinstance(piece, Card) and piece.effect):
        english = load_catalog(project, ENGLISH, Problems())
        twin = replace(twin, name=OwnWords(f"{words_value(english, project.game, piece, 'name')} {number}"))
    for field, ending in (("name", f" {number}"), ("text", "")):
        for message in own_messages(project, piece, field):
            forms = {form: text + ending for form, text in message.forms.items()}
            change.set_message(message.language, key_of(twin, field), forms)
    return _put(change, twin)


def delete_piece(change: Change, piece_id: str) -> None:
    project = require_valid(change.project())
    piece = find_piece(project.game, piece_id)
    traits = getattr(piece, "traits", ())
    for other in project.game.pieces:
        steps = other.steps if isinstance(other, Card | Tile) and other is not piece else ()
        if any(piece.id in step.tiles_named for step in steps) and piece.id not in traits:
            raise NOWHERE.refuse(
                tr("The steps of {piece} name this tile.", piece=PieceId(other.id)),
                tr("Change those first, or set its count to 0."),
            )
    change.delete(file_of(piece), (piece.id,))
    _forget_words(change, project, piece)
    forget_unused_pictures(change, piece)


def restore_piece(change: Change, piece_id: str) -> None:
    """As the standard deck or the extras have it, whether it was changed or deleted."""
    project = require_valid(change.project())
    standard = standard_pieces(change.folder).get(piece_id)
    present = project.game.by_id.get(piece_id)
    if standard is None or (present and type(present) is not type(standard)):
        raise NOWHERE.refuse(tr("There is no standard piece like this one."), tr("You can delete it."))
    put_piece(change, standard)


def put_piece(change: Change, piece: AnyPiece) -> None:
    """In place of the one of that id, with its words and pictures. The game may not be whole in between."""
    project = change.project()
    if not (present := project.game.by_id.get(piece.id)):
        entry = entry_of(piece)
        change.set(
            file_of(piece), (piece.id,), {k: v for k, v in entry.items() if (k, v) != ("shape", "straight")}
        )
        return
    update_piece(change, present, piece)
    _forget_words(change, project, present)


def _put(change: Change, piece: AnyPiece) -> str:
    put_piece(change, piece)
    require_valid(change.project())
    return piece.id


def _forget_words(change: Change, project: Project, piece: AnyPiece) -> None:
    """Its own, with its name's forms. The project's wording of an effect or a standard name stays."""
    for field in ("name", "text"):
        for message in own_messages(project, piece, field):
            forms = load_catalog(project, message.language, Problems()).forms_of([message.key])
            for each in (message, *forms.values()):
                change.delete_message(each.language, each.key)


def _free_id(game: Game, stem: str) -> tuple[str, int]:
    taken = {piece.id.lower() for piece in game.pieces}
    names = ((f"{stem}_{number}" if number > 1 else stem, number) for number in count(1))
    return next((name, number) for name, number in names if name.lower() not in taken)


def free_number(game: Game) -> int:
    return min({*range(1, 100)} - {car.number for car in game.cars}, default=0)
