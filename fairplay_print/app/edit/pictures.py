"""Pictures that a user brings for a piece.

A `part` is the key that names one: art, top or icon; or a number, for one of a tile's landscapes.
"""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Any

from ...base.phrases import tr
from ...base.problem import NOWHERE, Problems
from ...graphics.art.library import BROUGHT, plain_art
from ...graphics.art.opening import open_picture
from ...project.crop import WHOLE, name_with_crop, split_crop
from ...project.files.folder import Folder
from ...project.files.nodes import as_word
from ...project.files.text_files import shown
from ...project.loading import Project, require_valid
from ...project.model import Car, Card, Tile, own_art, own_pictures, top_or_icon
from ...project.piece_entries import entry_of
from .changing import Change
from .conflicts import expect
from .framing import Framing, Window
from .piece_fields import AnyPiece, file_of, find_piece

_WINDOWS = {Card: Window(57 / 47), Tile: Window(1), Car: Window(19.3 / 12, fits=True)}
_OTHER_PARTS = {Card: "icon", Tile: "icon", Car: "top"}


def parts_of(piece: AnyPiece) -> dict[str, str]:
    """The name, with its crop, of each picture that it has."""
    parts = {"art": own_art(piece), _OTHER_PARTS[type(piece)]: top_or_icon(piece)}
    parts |= {str(at): name for at, name in enumerate(getattr(piece, "landscapes", ()))}
    return {part: name for part, name in parts.items() if name}


def set_piece_picture(change: Change, piece_id: str, data: bytes, file: str, part: str = "") -> None:
    """With no `part`, it replaces the main one, or all of a tile's landscapes. "more" adds one to those."""
    piece = _piece(change, piece_id)
    picture = open_picture(data, file, Problems(), change.folder)
    # Named by its bytes, since a copy of the piece may still use the one before.
    name = f"{BROUGHT}{as_word(piece.id)}-{blake2b(data, digest_size=3).hexdigest()}{ending_of(file)}"
    change.write(f"content/{name}", data)
    # What lies outside the frame that the user is shown is cropped away, and so is never sent to anyone.
    crop = Framing.of(picture, _WINDOWS[type(piece)], None).crop
    name = name_with_crop(
        name, crop if crop != WHOLE and part != "icon" and ending_of(file) != ".svg" else None
    )
    if isinstance(piece, Tile) and (part == "more" or not (part or piece.art)):
        # Only landscapes can take turns.
        earlier = filter(None, (own_art(piece), *piece.landscapes) if part else ())
        update_piece(change, piece, replace(piece, art=None, crop=None, landscapes=(*earlier, name)))
    else:
        update_piece(change, piece, _with_part(piece, part or "art", name))
    require_valid(change.project())


def choose_piece_picture(change: Change, piece_id: str, part: str, name: str | None) -> None:
    """One that the project has already. With none, the piece gets its standard one."""
    piece = _piece(change, piece_id)
    update_piece(change, piece, _with_part(piece, part, name))


def set_own_road(change: Change, piece_id: str, has_own_road: bool) -> None:
    """Turns a tile's one landscape into its `art`, or back."""
    tile = _piece(change, piece_id)
    if not isinstance(tile, Tile) or len(tile.landscapes) > 1:
        raise NOWHERE.refuse(tr("The piece has no such picture."), tr("Reload the page."))
    if has_own_road and tile.landscapes:
        update_piece(change, tile, _with_part(replace(tile, landscapes=()), "art", tile.landscapes[0]))
    elif not has_own_road and (name := own_art(tile)):
        update_piece(change, tile, replace(tile, art=None, crop=None, landscapes=(name,)))


def framing_of(folder: Folder, piece: AnyPiece, part: str) -> Framing | None:
    """None if the piece has no such picture, or it cannot be read."""
    with Problems().gather():
        if (name := parts_of(piece).get(part)) and part != "icon":
            whole, crop = split_crop(name)
            tint = piece.colour if isinstance(piece, Car) else "#000000"
            return Framing.of(plain_art(folder).picture(whole, tint=tint), _WINDOWS[type(piece)], crop)
    return None


def frame_piece_picture(
    change: Change, piece_id: str, part: str, sliders: Mapping[str, str], was: str | None
) -> str:
    piece = _piece(change, piece_id)
    if (old := framing_of(change.folder, piece, part)) is None:
        raise NOWHERE.refuse(tr("This piece has no picture of its own."), tr("Choose one first."))
    new = old.moved(sliders)
    expect(was, str(old), str(new))
    crop = None if new.crop == WHOLE else new.crop
    update_piece(
        change, piece, _with_part(piece, part, name_with_crop(split_crop(parts_of(piece)[part])[0], crop))
    )
    return str(Framing.of(new.picture, new.window, crop))


def update_piece(change: Change, old: AnyPiece, new: AnyPiece) -> None:
    """Only the keys that differ are touched."""
    before, after = entry_of(old), entry_of(new)
    keys = [key for key in before | after if before.get(key) != after.get(key)]
    keys += ["crop"] * ("landscape" in keys)  # One that stood beside them is now inside each.
    change.update(file_of(old), {(old.id, key): after.get(key) for key in keys})
    forget_unused_pictures(change, old)


def forget_unused_pictures(change: Change, former: AnyPiece) -> None:
    """Only those that were brought in this way. Any other is the user's own file."""
    project = change.project()
    # In a game that cannot be read, it is not known which are used.
    if not any(problem.severity == "error" for problem in project.problems):
        for name in {split_crop(name)[0] for name in own_pictures(former)} - {*project.game.picture_names}:
            if name.startswith(BROUGHT) and ".." not in name:
                change.remove(f"content/{name}")


def picture_users(project: Project) -> dict[str, str]:
    """The first piece's id for each piece's own picture, by its file as a Problem names it."""
    users: dict[str, str] = {}
    art = plain_art(project.folder)
    for piece in project.game.pieces:
        for name in own_pictures(piece):
            with Problems().gather():
                users.setdefault(shown(art.path_of(split_crop(name)[0])), piece.id)
    return users


def ending_of(file: str) -> str:
    return PurePosixPath(file).suffix.lower()


def _piece(change: Change, piece_id: str) -> AnyPiece:
    return find_piece(require_valid(change.project()).game, piece_id)


def _with_part(piece: AnyPiece, part: str, name: str | None) -> AnyPiece:
    values: dict[str, Any]
    if part == "art":
        whole, crop = split_crop(name or "")
        values = {"art": whole or None, "crop": crop}
    elif part == _OTHER_PARTS[type(piece)]:
        values = {part: name and name.removeprefix("art/icons/")}
    elif isinstance(piece, Tile) and part in parts_of(piece):
        kept = (name if str(at) == part else each for at, each in enumerate(piece.landscapes))
        values = {"landscapes": tuple(filter(None, kept))}
    else:
        raise NOWHERE.refuse(tr("The piece has no such picture."), tr("Reload the page."))
    return replace(piece, **values)
