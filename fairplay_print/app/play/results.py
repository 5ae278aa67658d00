"""What seeded games say of a project, played once for as long as its rules stay the same."""

from dataclasses import replace

from ...playtest.checks.by_playing import PlayCheck, check_play
from ...playtest.examples.rule_examples import Example, find_examples
from ...playtest.examples.sample_game import SampleGame, find_sample_game
from ...project.loading import Project
from ...project.model import Car, Game
from ...project.problem import Place
from ..tasks import Task

_WHOLE_GAME = "the game"


def play_check(project: Project, task: Task, thorough: bool = False) -> PlayCheck:
    game = project.game
    rules = rules_of(game)

    def play() -> PlayCheck:
        task.begin("Playing test games")
        return check_play(rules, thorough=thorough, progress=task.advance)

    found = project.folder.cache.get("games", (check_play, thorough, rules), None, play)
    places = {piece.id: piece.place for piece in game.pieces}
    at = (places.get(problem.file or "", game.place) for problem in found.problems)
    placed = (
        replace(p, file=place.file, line=place.line) for p, place in zip(found.problems, at, strict=True)
    )
    return replace(found, problems=tuple(placed))


def rulebook_games(project: Project) -> tuple[tuple[Example, ...], SampleGame | None]:
    rules = rules_of(project.game)
    return project.folder.cache.get(
        "games", (find_examples, rules), None, lambda: (find_examples(rules), find_sample_game(rules))
    )


def rules_of(game: Game) -> Game:
    """Without its looks. A place is only an id, so that a problem can be put at today's line."""
    return replace(
        game,
        cards=tuple(replace(card, art=None, place=Place(card.id)) for card in game.cards),
        tiles=tuple(replace(tile, art=None, place=Place(tile.id)) for tile in game.tiles),
        cars=(Car("", 0, "", "", sum(car.count for car in game.cars)),),
        min_age=0,
        card_size=(0, 0),
        tile_size=0,
        place=Place(_WHOLE_GAME),
    )
