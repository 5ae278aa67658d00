"""What seeded games say of a project, played once for as long as its rules stay the same."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from ..base.phrases import tr
from ..base.problem import Place
from ..base.tasks import Task
from ..i18n.messages.catalog import Catalog
from ..i18n.messages.piece_words import chosen_words
from ..playtest.checks.by_playing import PlayCheck, check_play
from ..playtest.composition import obstacles_to_play, unplayed_pieces
from ..playtest.estimates import quantile
from ..playtest.examples.for_rulebook import RulebookGames, find_rulebook_games
from ..playtest.games.budget import matches_within
from ..playtest.games.outcomes import Outcomes
from ..playtest.games.series import Series
from ..project.loading import Project
from ..project.model import Car, Card, Game, Tile

TIMING_GAMES = 1_500
_USUAL_COST = 100
_WHOLE_GAME = "the game"


def play_check(project: Project, task: Task, thorough: bool = False) -> PlayCheck:
    game = project.game
    rules = _rules(project)

    def play() -> PlayCheck:
        task.begin(tr("Playing test games"))
        return check_play(rules, thorough=thorough, progress=task.advance)

    found = project.folder.cache.get("games", (check_play, thorough, rules), None, play)
    places = {piece.id: piece.place for piece in game.pieces}
    at = (places.get(problem.file or "", game.place) for problem in found.problems)
    placed = (
        replace(p, file=place.file, line=place.line) for p, place in zip(found.problems, at, strict=True)
    )
    return replace(found, problems=tuple(placed))


def playing_time(
    project: Project, players: int, games: int = TIMING_GAMES, task: Task | None = None
) -> float | None:
    """The median in minutes between random bots. None if the deck cannot be dealt, or seldom ends."""
    rules = _rules(project)
    if obstacles_to_play(rules, players):
        return None

    def play() -> Outcomes:
        series, outcomes = Series.of(rules, players), Outcomes()
        for _, match in matches_within(series, map(series.seed_of, range(games)), games * _USUAL_COST, 5):
            outcomes.play(match)
            if task:
                task.advance()
        return outcomes

    outcomes = project.folder.cache.get("games", (playing_time, rules, players, games), None, play)
    ends = 2 * outcomes.unfinished < outcomes.games
    return rules.minutes(quantile(outcomes.lengths, 0.5).value) if ends else None


def rulebook_games(project: Project, catalog: Catalog) -> RulebookGames:
    asked = _for_rulebook(project, catalog)
    return project.folder.cache.get(
        "games", (find_rulebook_games, *asked), None, partial(find_rulebook_games, *asked)
    )


def games_for_kit(project: Project, catalog: Catalog) -> dict[Hashable, Callable[[], object]]:
    """What `play_check` and `rulebook_games` will play, by their keys in the cache, for another process."""
    rules, asked = _rules(project), _for_rulebook(project, catalog)
    return {
        (check_play, False, rules): partial(check_play, rules, thorough=False),
        (find_rulebook_games, *asked): partial(find_rulebook_games, *asked),
    }


def _for_rulebook(project: Project, catalog: Catalog) -> tuple[Game, frozenset[str], frozenset[str]]:
    """The rules, the cards that are reworded, and the pieces that may not be shown."""
    rules = _rules(project)
    reworded: set[str] = set()
    unshown = set(unplayed_pieces(rules))
    for card in project.game.cards:
        if card.effect and (message := chosen_words(catalog, card, "text")):
            # A text that gives the card's own distance still tells what it does. Any other may not.
            (reworded if "steps" in message.placeholders else unshown).add(card.id)
    return rules, frozenset(reworded), frozenset(unshown)


def _rules(project: Project) -> Game:
    return project.folder.cache.get("files", rules_of, project.game, lambda: rules_of(project.game))


def rules_of(game: Game) -> Game:
    """Without its looks. A place is only an id, so that a problem can be put at today's line."""
    return replace(
        game,
        cards=tuple(Card(card.id, card.count, card.steps, place=Place(card.id)) for card in game.cards),
        tiles=tuple(Tile(t.id, t.count, t.traits, t.shape, t.steps, place=Place(t.id)) for t in game.tiles),
        cars=(Car("", 0, "", "", sum(car.count for car in game.cars)),),
        min_age=0,
        card_size=(0, 0),
        tile_size=0,
        place=Place(_WHOLE_GAME),
        author="",
        version="",
        artist="",
    )
