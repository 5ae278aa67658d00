"""Look: the title, colours, fonts, cover and backs."""

from starlette.responses import Response

from ...app.edit import look, shared_pictures
from ...app.edit.words import as_seen, message_view
from ...base.phrases import tr
from ...graphics.art.library import has_own_art
from ...layout.theme import SHARED_PICTURES
from ...project.model import Card
from ..call import Answer, Call
from ..routes import Routes
from .words import source_of

routes = Routes()
_ROLES = {
    "title": tr("Titles and card names"),
    "heading": tr("Numbers and small headings"),
    "body": tr("Text"),
    "bold": tr("Bold text"),
}


@routes.page("/look")
def page(call: Call) -> Response:
    preview, context = call.preview, call.preview.kit.context
    theme, pieces = context.theme, preview.kit.by_id
    game = call.project.game
    has_landscapes = any(tile.landscapes for tile in game.tiles)
    by_colour: dict[str, Card] = {}
    for card in context.game.cards:
        by_colour.setdefault(context.colour_of(card), card)
    spread = [
        *(("card", str(pieces[card.id].name), pieces[card.id].front) for card in [*by_colour.values()][:3]),
        ("card", tr("The back of a card"), pieces.card_back),
        ("card", tr("The player aid"), pieces["aid"].front),
        *(("tile", str(pieces[tile.id].name), pieces[tile.id].front) for tile in context.game.tiles[:1]),
        ("tile", tr("The back of a tile"), pieces.tile_back),
    ]
    cover = None
    with preview.problems.gather():
        cover = call.show("cover", preview.cover)
    views = {
        key: message_view(call.project, context.catalog, f"game.{key}", source_of(call))
        for key in ("title", "tagline")
    }
    return call.render(
        "look",
        spread=[
            (kind, name, call.show(f"spread {at}", picture))
            for at, (kind, name, picture) in enumerate(spread)
        ],
        cover=cover,
        words={key: (as_seen(view), view.forms[0].source) for key, view in views.items() if view},
        spoken=context.catalog.language,
        theme=theme,
        colours={name: label for name, label in look.COLOURS.items() if name != "road" or has_landscapes},
        standard=look.standard_colours(theme),
        hard_to_read=list(look.hard_to_read(theme)),
        roles=_ROLES,
        fonts=look.own_fonts(call.folder),
        own_pictures={which: shared_pictures.is_own(call.folder, which) for which in SHARED_PICTURES},
        framings={each: shared_pictures.shared_framing(call.folder, game, each) for each in SHARED_PICTURES},
        game=game,
        has_own_art=has_own_art(call.project),
        problems=call.tell(problem for problem in preview.problems if problem not in call.project.problems),
    )


@routes.change("/look/colours/{name}")
def colour(call: Call) -> Answer:
    topic = f"colour {call['name']}" if call["value"] else None
    with call.session.editing(tr("a colour"), topic) as change:
        return {"now": look.set_colour(change, call["name"], call["value"], call.values.get("was"))}


@routes.change("/look/backs")
def backs(call: Call) -> Answer:
    with call.session.editing(tr("the backs' colours")) as change:
        look.set_backs_follow(change, call["value"] == "yes")
    return {"now": call["value"]}


@routes.change("/look/fonts/for/{role}")
def font(call: Call) -> Answer:
    with call.session.editing(tr("a font")) as change:
        return {"now": look.set_font(change, call["role"], call["value"], call.values.get("was"))}


@routes.upload("/look/fonts")
def add_font(call: Call) -> Answer:
    with call.session.editing(tr("adding a font")) as change:
        name = look.add_font(change, call.body, call["file"])
    return {"say": tr("{name} now sets the titles. You can use it for the other texts too.", name=name)}


@routes.change("/look/fonts/remove")
def remove_font(call: Call) -> Answer:
    with call.session.editing(tr("removing a font")) as change:
        look.remove_font(change, call["name"])
    return {}


@routes.upload("/look/pictures/{which}")
def picture(call: Call) -> Answer:
    with call.session.editing(tr("a picture")) as change:
        shared_pictures.set_shared_picture(change, call["which"], call.body, call["file"])
    return {}


@routes.change("/look/pictures/{which}/remove")
def remove_picture(call: Call) -> Answer:
    with call.session.editing(tr("removing a picture")) as change:
        shared_pictures.set_shared_picture(change, call["which"], None)
    return {}


@routes.change("/look/pictures/{which}/frame")
def frame(call: Call) -> Answer:
    which, was = call["which"], call.values.get("was")
    with call.session.editing(tr("framing a picture"), f"{which} crop") as change:
        return {"now": shared_pictures.frame_shared_picture(change, which, call.values, was)}


@routes.change("/look/frieze")
def frieze(call: Call) -> Answer:
    with call.session.editing(tr("a picture")) as change:
        shared_pictures.set_frieze(change, call["value"] == "yes")
    return {"now": call["value"]}
