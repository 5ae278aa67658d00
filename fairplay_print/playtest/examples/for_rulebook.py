"""All the games that a rulebook shows."""

from collections.abc import Collection

from ...project.model import Game
from .rule_examples import Example, find_examples
from .sample_game import SampleGame, find_sample_game

RulebookGames = tuple[tuple[Example, ...], SampleGame | None]


def find_rulebook_games(game: Game, reworded: Collection[str], unshown: Collection[str]) -> RulebookGames:
    return find_examples(game, reworded, unshown), find_sample_game(game, unshown)
