"""The pictures, colour and symbol on a piece's page."""

from ...app.edit import pictures
from ...app.edit.look import COLOURS
from ...app.edit.piece_fields import AnyPiece, find_piece
from ...app.edit.pieces import standard_pieces
from ...base.phrases import tr, trc
from ...base.problem import NOWHERE
from ...i18n.messages.piece_words import name_of
from ...kit.preview import built_in_art
from ...layout.pieces.looks import icon_of, scene_of
from ...project.model import Card, Tile
from ..call import Answer, Call
from ..routes import Routes

routes = Routes()
_INKS = {name: COLOURS[name] for name in ("blue", "red", "amber", "forest", "ink")}


def picture_values(call: Call, piece: AnyPiece) -> dict[str, object]:
    """For parts/piece_pictures.html."""
    context, parts = call.preview.kit.context, pictures.parts_of(piece)
    framings = {part: pictures.framing_of(call.folder, piece, part) for part in parts}
    values: dict[str, object] = {"parts": parts, "framings": framings}
    if not isinstance(piece, Card):
        return values
    icons: dict[str, str] = {}
    scenes: dict[str, str] = {}
    for each in standard_pieces(call.folder).values():
        if isinstance(each, Card | Tile) and each.steps:
            name = name_of(context.catalog, each).on_screen
            icons.setdefault(f"icons/{getattr(each, 'effect', None) or each.id}", name)
            if isinstance(each, Card):
                stem = each.id if built_in_art(f"scenes-{each.id}") else each.effect
                scenes[f"scenes/{stem}"] = name
    for ours, folder in ((icons, "icons"), (scenes, "scenes")):
        ours[f"{folder}/house_rule"] = str(trc("a picture", "House rule"))
    return values | {
        "inks": _INKS,
        "palette": context.theme.colours,
        "colour": context.colour_of(piece),
        "our_icons": icons,
        "our_scenes": scenes,
        "shown_icon": icon_of(context.art, piece).removeprefix("art/"),
        "shown_scene": (piece.art or scene_of(context.art, piece)).removeprefix("art/"),
    }


@routes.upload("/pieces/{id}/picture")
def upload(call: Call) -> Answer:
    piece = find_piece(call.project.game, call["id"])
    could_join = isinstance(piece, Tile) and piece.landscapes and piece.count > 1 and not piece.art
    if could_join and not (call["part"] or call["replace"]):
        choices = [
            [tr("Let them take turns"), {"part": "more"}],
            [tr("Use only the new one"), {"replace": "yes"}],
        ]
        return {"ask": tr("This tile has a landscape already."), "choices": choices}
    with call.session.editing(tr("a piece's picture")) as change:
        pictures.set_piece_picture(change, call["id"], call.body, call["file"], call["part"])
    return {}


@routes.change("/pieces/{id}/picture/frame")
def frame(call: Call) -> Answer:
    part, was = call["part"] or "art", call.values.get("was")
    with call.session.editing(tr("framing a picture"), f"{call['id']} crop {part}") as change:
        return {"now": pictures.frame_piece_picture(change, call["id"], part, call.values, was)}


@routes.change("/pieces/{id}/picture/choose")
def choose(call: Call) -> Answer:
    """One of ours, or with none the standard one."""
    ours = call["ours"]
    if ours and not built_in_art(ours.replace("/", "-")):
        raise NOWHERE.refuse(tr("The kit has no such picture."), tr("Reload the page."))
    with call.session.editing(tr("a piece's picture") if ours else tr("removing a picture")) as change:
        pictures.choose_piece_picture(
            change, call["id"], call["part"] or "art", f"art/{ours}" if ours else None
        )
    return {}


@routes.change("/pieces/{id}/picture/road")
def own_road(call: Call) -> Answer:
    with call.session.editing(tr("a piece's picture")) as change:
        pictures.set_own_road(change, call["id"], call["value"] == "yes")
    return {"now": call["value"]}
