"""An expansion's leaflet: what goes into a standard box, what comes out, and the rules that it needs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...base.frozen import frozen
from ...i18n.messages.credits import ABOUT_THE_KIT, byline
from ...project.model import Game
from ..context import DrawContext
from ..pages.flow import Block
from ..pages.style import Book, PageStyle
from ..pieces.drawing import Piece
from ..rulebook import catalogue, examples, house_rules
from ..rulebook.facts import Facts
from ..rulebook.outline import cover_facts
from .reprint_slip import PlannedCopies, list_of_copies

_PICTURE_WIDTH = 12.0


@frozen()
class Leaflet:
    """`explained` are the pieces that the `standard` game's rulebook does not tell of as they are."""

    add: Sequence[PlannedCopies]
    remove: Sequence[PlannedCopies]
    explained: Mapping[str, Piece]
    standard: Game


def draw_leaflet(context: DrawContext, leaflet: Leaflet, facts: Facts, width: float, height: float) -> Book:
    style, say, catalog = PageStyle(context, width, height), context.say, context.catalog
    title, new = say("parts.document", part=say("expansion.title")), replace(facts, pieces=leaflet.explained)
    blocks = [style.heading(title)]
    if line := byline(catalog, context.game):
        blocks.append(Block(style.label(line, style.width), True, 1))
    blocks += [style.paragraph(say("expansion.intro"), wide=True), *_settings(style, leaflet.standard, facts)]
    if any(line.kind in ("card", "tile") for line in leaflet.add):
        blocks.append(style.bullet(say("slip.paper"), "give"))
        blocks.append(style.bullet(say(f"rules.making.{facts.printing}"), "printer"))
    blocks += list_of_copies(style, "add", leaflet.add, _PICTURE_WIDTH)
    blocks += list_of_copies(style, "remove", leaflet.remove, _PICTURE_WIDTH)
    for key, entries in (("cards", catalogue.card_entries), ("tiles", catalogue.tile_entries)):
        if found := entries(style, new):
            blocks += [style.heading(say(f"rules.{key}.title")), *found]
    blocks += [*house_rules.section(style, facts), *examples.house_panels(style, facts)]
    credits = catalog.sentences([say("rules.credits.designer"), say(ABOUT_THE_KIT)])
    blocks += [style.heading(say("rules.credits.title")), Block(style.text(credits, style.width), True)]
    return style.book(blocks, title)


def _settings(style: PageStyle, standard: Game, facts: Facts) -> list[Block]:
    context, game, blocks = style.context, style.context.game, []
    players, _, time = cover_facts(context, facts.minutes)
    if (game.min_players, game.max_players) != (standard.min_players, standard.max_players):
        blocks.append(style.bullet(players[1].bolded(), players[0]))
    blocks.append(style.bullet(time[1].bolded(), time[0]))
    if game.hand_size != standard.hand_size:
        blocks.append(style.bullet(context.say("expansion.hand", count=game.hand_size), "draw"))
    if sorted(game.die) != sorted(standard.die):
        faces = context.catalog.listed([context.catalog.number(face) for face in game.die])
        said = (context.say("expansion.die"), context.say("rules.die.text", faces=faces))
        blocks.append(style.bullet(context.catalog.sentences(said), "die"))
    return blocks
