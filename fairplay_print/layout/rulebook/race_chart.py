"""The sample game: a chart of the race, its turning points, and the command that plays it again."""

import math

from ...graphics.arranging import kept, panel, stack
from ...graphics.colours import luminance, mixed
from ...graphics.geometry import Point, Rect, circle, polyline
from ...graphics.picture import WHITE, Group, Item, Picture, Shape
from ...i18n.text import Text, command_line
from ...playtest.examples.sample_game import Moment, SampleGame
from ...project.model import written_change
from ...typeset.setter import Align, Style
from ..pages.charts import axis_step
from ..pages.flow import GUTTER, Block, read_as
from ..pages.passages import Illustration, Passage
from ..pages.style import LEAST_SIZE, PageStyle
from .facts import Facts

# Each car has its own line, so that the chart reads in grey too.
_DASHES = ((), (2.4, 1.2), (0.1, 1.3), (3.2, 1.2, 0.1, 1.2))
_BADGE = 4.4
_ROOM_FOR_WORDS, _SMALL = 110, 50


def sample_game(style: PageStyle, facts: Facts) -> list[Block]:
    """Small, with its words beside it, where it shares a wide page with the bluff."""
    context, game = style.context, facts.games.sample_game
    if game is None:
        return []
    cars = context.catalog.listed([context.car_name(seat) for seat in range(game.players)])
    intro = context.say("sample.intro", cars=cars, count=len(game.positions) - 1)
    told, moments = [], []
    for moment in game.moments:
        card = facts.pieces[moment.card].name if moment.card else ""
        car = context.car_name(moment.seat)
        text = context.say(
            f"sample.{moment.kind}", turn=moment.turn, car=car, card=card, count=abs(moment.tiles)
        )
        told.append(style.bullet(text).picture)
        moments.append(Passage("bullet", [text]))

    def with_passages(blocks: list[Block], chart: Picture) -> list[Block]:
        def description() -> Text:
            axes = context.catalog.listed(
                [context.say(f"sample.{key}") for key in ("turns", "tiles", "finish")]
            )
            return context.catalog.sentences([context.say("web.chart"), axes])

        return read_as(
            blocks, [Passage("panel", [intro], pictures=[Illustration(chart, description)]), *moments]
        )

    height = max(style.frame.height - _ROOM_FOR_WORDS, style.width * 0.58)
    if facts.games.exchange:
        words = stack([style.text(intro, style.column), *told], 1.3)
        if style.frame.columns > 1:
            chart = _chart(style, game, style.column, max(words.height - 6, _SMALL))
            return with_passages([Block(style.row([chart, words], GUTTER), True, 2)], chart)
        height = _SMALL
    chart = _chart(style, game, style.width, height)
    blocks = with_passages([style.paragraph(intro, wide=True), Block(chart, True, 2)], chart)
    # As one block, since none of them can be read without the chart.
    length = math.ceil(len(told) / style.frame.columns)
    columns = [stack(told[start : start + length], 1.3) for start in range(0, len(told), length)]
    return [*blocks, Block(style.row(columns, GUTTER, style.width), True, 1.3, keep_with_previous=True)]


def replay_commands(style: PageStyle, facts: Facts) -> list[Block]:
    """For a template that asks for them. A family at the table has no use for them."""
    context, game = style.context, facts.games.sample_game
    if game is None:
        return []
    small, grey = Style(LEAST_SIZE, leading=1.2), style.colours["slate"]
    lines = (context.say("sample.again"), command_line(replay_command(game, facts)))
    words = stack([context.text(text, small, style.width, grey) for text in lines], 0.3)
    return [Block(words, True, 2, keep_with_previous=True, passages=(Passage("paragraph", lines),))]


def replay_command(game: SampleGame, facts: Facts) -> str:
    overrides = "".join(f" --set {name}={written_change(value)}" for name, value in facts.overrides.items())
    return (
        f"fairplay-print simulate --games 1 --players {game.players} --seed {game.seed}"
        f"{overrides} --log race.jsonl\nfairplay-print replay race.jsonl"
    )


def _chart(style: PageStyle, game: SampleGame, width: float, height: float) -> Picture:
    context, width = style.context, width - 6
    plot = Rect(8, 8, width - 8 - 2 * _BADGE - 2, height - 18)
    turns, finish = len(game.positions) - 1, len(game.track) - 1

    def point(turn: float, position: float) -> Point:
        return plot.x + plot.width * turn / turns, plot.bottom - plot.height * position / (finish + 1)

    def label(key: str | int, rect: Rect, align: Align) -> Item:
        text = context.say(key).bolded() if isinstance(key, str) else context.catalog.number(key)
        return context.text_in(rect, text, Style(LEAST_SIZE, align=align))

    items: list[Item] = []
    rule = mixed(style.faint, style.colours["paper"], 0.5)
    for position in range(0, finish + 1, axis_step(finish, 7 if height > 2 * _SMALL else 4)):
        y = point(0, position)[1]
        items.append(kept(Shape(polyline([(plot.x, y), (plot.right, y)]), stroke=rule)))
        items.append(label(position, Rect(-2, y - 2, plot.x + 0.5, 4), "right"))
    for turn in range(0, turns + 1, axis_step(turns, 8)):
        items.append(label(turn, Rect(point(turn, 0)[0] - 6, plot.bottom + 1, 12, 4), "center"))
    finish_y = point(0, finish)[1]
    ribbon = context.templates.draw("chequers.yaml", plot.width, 1.6, colour=context.theme.ink)
    items += [
        ribbon.at(plot.x, finish_y - 0.8),
        label("sample.finish", Rect(plot.x + 1, finish_y + 1.2, plot.width / 2, 4), "left"),
        label("sample.tiles", Rect(0, 0, width, 4), "left"),
        label("sample.turns", Rect(plot.x, plot.bottom + 5.6, plot.width, 4), "center"),
    ]
    for seat in range(game.players):
        colour = context.seated(seat).colour
        line = polyline(point(turn, positions[seat]) for turn, positions in enumerate(game.positions))
        pen = mixed(colour, context.theme.ink, 0.3) if luminance(colour) > 0.4 else colour
        items.append(kept(Shape(line, None, pen, 0.7, _DASHES[seat % len(_DASHES)], cap=1, join=1)))
    items += [
        _marker(style, moment, point(moment.turn, game.positions[moment.turn][moment.seat]))
        for moment in game.moments
    ]
    lowest = -math.inf
    for seat in sorted(range(game.players), key=lambda seat: -game.positions[-1][seat]):
        x, y = point(turns, game.positions[-1][seat])
        lowest = max(y, lowest + _BADGE)
        leader = Shape(
            polyline([(x, y), (x + _BADGE + 1, lowest)]), stroke=style.colours["slate"], width=0.15
        )
        badge = Rect(x + _BADGE + 1, lowest - _BADGE / 2, _BADGE, _BADGE)
        items += [kept(leader), context.car_badge(seat).fitted(badge)]
    return panel(Picture(width, height, tuple(items)), 3, style.colours["paper"])


def _marker(style: PageStyle, moment: Moment, at: Point) -> Item:
    """A ring with the turn's number, which the sentence below the chart begins with."""
    context = style.context
    rect = Rect(at[0] - 2.9, at[1] - 8.4, 5.8, 5.8)
    pin = kept(
        Shape(polyline([at, rect.centre]), stroke=context.theme.ink, width=0.25),
        Shape(circle(*at, 0.8), context.theme.ink),
        Shape(circle(*rect.centre, 2.9), WHITE, context.theme.ink, 0.3),
    )
    number = context.text_in(
        rect, context.catalog.number(moment.turn), Style(LEAST_SIZE, "heading", 6, align="center")
    )
    return Group((pin, number))
