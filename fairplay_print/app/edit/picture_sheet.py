"""Every picture in a game, and matching many files to them by their names."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Literal
from unicodedata import combining, normalize

from ...base.frozen import frozen
from ...base.phrases import Phrase, tr, verbatim
from ...base.problem import NOWHERE, Problems
from ...graphics.picture import Picture
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import load_catalog
from ...i18n.messages.locale_files import ICON_PREFIX
from ...i18n.messages.piece_words import name_of, name_of_kind
from ...kit.preview import Preview
from ...layout.context import DrawContext
from ...layout.pieces.looks import icon_of, scene_of, sceneries_of, sign_of
from ...project.model import Card, Tile, Trait, own_art
from .changing import Change
from .pictures import set_piece_picture
from .piece_fields import AnyPiece
from .shared_pictures import is_own, path_of, set_shared_picture
from .spool import Contents

SHARED = {
    "cover": tr("Cover"),
    "card_back": tr("The back of a card"),
    "tile_back": tr("The back of a tile"),
    "frieze": tr("Frieze"),
}
# Words that people add to a file's name, and that tell nothing which the rest does not.
_IDLE = {"card", "tile", "car", "scene", "side", "picture", "art", "landscape", "final", "copy"}
Group = Literal["shared", "card", "effect", "tile", "car", "top", "icon"]


@frozen()
class PictureSlot:
    """A place for a picture. It takes a file with one of its `names`, of which the first is its id.

    An `effect` stands for several cards at once.
    """

    group: Group
    key: str
    label: Phrase
    names: tuple[str, ...]
    is_standard: bool
    pieces: tuple[AnyPiece, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.group}:{self.key}"


def slots_of(context: DrawContext) -> list[PictureSlot]:
    """For the pieces that are in the box."""
    game, catalog, art = context.game, context.catalog, context.art
    english = load_catalog(context.project, ENGLISH, Problems())
    slots = []
    for key, label in SHARED.items():
        is_standard = not is_own(context.folder, key) and (key != "frieze" or context.theme.has_frieze)
        slots.append(PictureSlot("shared", key, label, (key, str(label)), is_standard))
    for effect in dict.fromkeys(card.effect for card in game.cards if card.effect):
        if len(cards := tuple(card for card in game.cards if card.effect is effect)) > 1:
            name = re.sub(r"\s*[+−-]?\d+", "", str(name_of(catalog, cards[0])))
            label = tr("{name}: every distance", name=name)
            slots.append(PictureSlot("effect", effect, label, (effect, name), False, cards))
    for piece in game.pieces:
        names = (piece.id, name_of(catalog, piece).on_screen, str(name_of(english, piece)))
        if isinstance(piece, Card):
            slots.append(
                PictureSlot(
                    "card",
                    piece.id,
                    verbatim(names[1]),
                    names,
                    art.is_standard(own_art(piece) or scene_of(art, piece)),
                    (piece,),
                )
            )
        elif isinstance(piece, Tile):
            is_standard = not piece.landscapes and art.is_standard(
                own_art(piece) or sceneries_of(art, piece)[0]
            )
            slots.append(
                PictureSlot(
                    "tile", piece.id, verbatim(names[1]), (*names, *piece.traits[:1]), is_standard, (piece,)
                )
            )
        else:
            side = art.is_standard(context.car(piece)["side_art"])
            slots.append(
                PictureSlot(
                    "car", piece.id, verbatim(names[1]), (*names, f"car {piece.number}"), side, (piece,)
                )
            )
            label = tr("{name}, from above", name=names[1])
            above = (*(f"{each}_top" for each in (*names, f"car {piece.number}")), str(label))
            slots.append(PictureSlot("top", piece.id, label, above, side, (piece,)))
    for icon, name in _symbols(context).items():
        key, label = f"{ICON_PREFIX}{icon}", tr("Symbol: {name}", name=name)
        slots.append(
            PictureSlot(
                "icon", key, label, (key, f"symbol {icon}", str(label)), not is_own(context.folder, key)
            )
        )
    return slots


def picture_in(preview: Preview, slot: PictureSlot) -> Picture:
    """As it prints."""
    kit = preview.kit
    if slot.pieces:
        return preview.front(slot.pieces[0], "side")
    if slot.key.endswith("_back"):
        return kit.by_id.card_back if slot.key == "card_back" else kit.by_id.tile_back
    with preview.problems.gather():
        return kit.context.art.picture(
            kit.context.illustration(path_of(slot.key)), tint=kit.context.theme.ink
        )
    return Picture(1, 1, ())


def _symbols(context: DrawContext) -> dict[str, str]:
    """Those of art/icons that the pieces show, each with the name of the first that does."""
    art, game, found = context.art, context.game, {}
    for trait in (trait for trait in Trait if context.has[trait] and trait is not Trait.START):
        found[f"art/icons/{trait}"] = name_of_kind(context.catalog, game, trait).on_screen
    for piece in game.acting_pieces:
        icons = (icon_of(art, piece), sign_of(art, piece) if isinstance(piece, Tile) else "")
        for icon in icons:
            found.setdefault(icon, name_of(context.catalog, piece).on_screen)
    icons_of_ours = {path: re.fullmatch(r"art/icons/(\w+)", path) for path in found}
    return {match[1]: found[path] for path, match in icons_of_ours.items() if match}


def matched(slots: Sequence[PictureSlot], files: Sequence[str]) -> list[PictureSlot | None]:
    """Each file's place. Only a tile takes several, and a name that could mean two things gets none."""
    by_name: dict[frozenset[str], list[PictureSlot]] = {}
    for rank in range(max(len(slot.names) for slot in slots)):
        # A name of a later rank never takes what an id has.
        earlier = set(by_name)
        for slot in (slot for slot in slots if rank < len(slot.names)):
            if (words := frozenset(_words(slot.names[rank]))) not in earlier:
                by_name.setdefault(words, []).append(slot)
    found: list[PictureSlot | None] = []
    for file in files:
        fitting = next((by_name[each] for each in _readings(PurePosixPath(file).stem) if each in by_name), [])
        if fitting and fitting[0].group == "effect" and any(map(str.isdigit, file.rpartition(".")[0])):
            fitting = []  # It is meant for a distance that the game lacks.
        is_free = len(fitting) == 1 and (fitting[0].group == "tile" or fitting[0] not in found)
        found.append(fitting[0] if is_free else None)
    return found


def _words(name: str) -> list[str]:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    plain = "".join(each for each in normalize("NFKD", apart).casefold() if not combining(each))
    return [word.lstrip("0") or word for word in re.findall(r"[^\W\d_]+|\d+", plain)]


def _readings(stem: str) -> Iterator[frozenset[str]]:
    """From the whole name to the least that is left of it."""
    words = _words(stem)
    for kept in (words, [word for word in words if word not in _IDLE]):
        yield frozenset(kept)
    for kept in (words, [word for word in words if word not in _IDLE]):
        yield frozenset(word for word in kept if not word.isdigit())


def place_pictures(change: Change, placed: Sequence[tuple[PictureSlot, str, Contents]]) -> None:
    """Each with its file's name. A tile's take the place of those that it had, and then take turns."""
    begun: set[str] = set()
    for slot, file, contents in sorted(placed, key=lambda each: each[0].group != "effect"):
        if slot.id in begun and slot.group != "tile":
            cause = tr("{name} takes one picture, and two are meant for it.", name=slot.label)
            raise NOWHERE.refuse(cause, tr("Choose another place for {file}, or leave it out.", file=file))
        data = bytes(contents or b"")
        if not slot.pieces:
            set_shared_picture(change, slot.key, data, file)
        for piece in slot.pieces:
            part = "top" if slot.group == "top" else "more" if slot.id in begun else ""
            set_piece_picture(change, piece.id, data, file, part)
        begun.add(slot.id)
