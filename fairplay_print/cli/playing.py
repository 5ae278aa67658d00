"""Options and words shared by the commands that play games."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from ..project.phrases import plural
from .common import printable, report

if TYPE_CHECKING:
    from ..project.loading import Project
    from ..project.model import Game

USUAL_PLAYERS = 4


def _parse_bots(_context: click.Context, _parameter: click.Parameter, written: str) -> tuple[str, ...]:
    from ..engine.bots import BOTS
    from ..project.problem import did_you_mean

    names = tuple(name.strip().lower() for name in written.split(","))
    for name in names:
        if name not in BOTS:
            raise click.BadParameter(f"There is no bot '{name}'. {did_you_mean(name, BOTS)}")
    return names


bots_option = click.option(
    "--bots",
    default="random",
    show_default=True,
    metavar="A[,B,…]",
    callback=_parse_bots,
    help="random, racer or bluffer, by seat; the last one fills the other seats.",
)
players_option = click.option("--players", type=int, metavar="N", help=f"[default: {USUAL_PLAYERS}]")
seed_option = click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    metavar="N",
    help="The same seed plays the same games.",
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="How many cores to use.  [default: all]"
)


def seats(game: "Game", players: int | None, bots: Sequence[str]) -> int:
    """The number of players; one that the game or the bots rule out is a wrong call."""
    from ..playtest.composition import car_count
    from ..project.model import FEWEST_PLAYERS, MOST_PLAYERS

    most = min(max(car_count(game), game.max_players), MOST_PLAYERS)
    if players is None:
        players = min(max(USUAL_PLAYERS, game.min_players), game.max_players)
    elif not FEWEST_PLAYERS <= players <= most:
        raise click.BadParameter(
            f"Give a number from {FEWEST_PLAYERS} to {most}; each player needs a car.",
            param_hint="'--players'",
        )
    if len(bots) > players:
        raise click.BadParameter(
            f"There are {len(bots)} bots for {players} players. Name fewer, or raise --players.",
            param_hint="'--bots'",
        )
    return players


def report_oddities(game: "Game") -> None:
    """Errors are left to the games themselves, which may need fewer cars and cards than the box promises."""
    from ..playtest.composition import check_deck

    report(problem for problem in check_deck(game) if problem.severity == "warning")


def piece_names(project: "Project") -> dict[str, str]:
    """English names by id. Faulty words are for `check` to report; here the ids can stand in."""
    from ..i18n.language import ENGLISH
    from ..i18n.messages.catalog import load_catalog
    from ..i18n.messages.piece_words import name_of
    from ..project.problem import Problems

    names = {}
    with Problems().gather():
        catalog = load_catalog(project, ENGLISH, Problems())
        names = {piece.id: printable(str(name_of(catalog, piece))) for piece in project.game.pieces}
    uses = Counter(names.values())
    return {piece: name if uses[name] == 1 else f"{name} [{piece}]" for piece, name in names.items()}


def bots_in_words(bots: Sequence[str]) -> str:
    return f"{bots[0]} bots" if len(set(bots)) == 1 else f"the bots {', '.join(bots)}, by seat"


def minutes_in_words(minutes: float) -> str:
    return plural(round(minutes), "minute") if minutes >= 10 else f"{minutes:.1f} minutes"
