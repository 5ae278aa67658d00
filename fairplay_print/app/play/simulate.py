"""Letting bots play many games."""

from collections.abc import Sequence
from typing import BinaryIO

from ...playtest.composition import check_deck
from ...playtest.games import simulation
from ...project.loading import Project
from ...project.model import Game
from ...project.problem import Problem
from ..tasks import Task


def simulate(
    project: Project,
    *,
    games: int = 1000,
    players: int = 4,
    seed: int = 1,
    bots: Sequence[str] = ("random",),
    jobs: int = 1,
) -> simulation.Simulation:
    """`bots` go by seat. With `jobs` above 1, a script needs the `if __name__ == "__main__":` guard."""
    seats = (bots,) if isinstance(bots, str) else tuple(bots)
    return simulation.simulate(project.game, games=games, players=players, seed=seed, bots=seats, jobs=jobs)


def oddities(game: Game) -> list[Problem]:
    """Errors are left to the games themselves, which may need fewer cars and cards than the box promises."""
    return [problem for problem in check_deck(game) if problem.severity == "warning"]


def play_games(
    project: Project,
    task: Task,
    *,
    games: int,
    players: int,
    seed: int,
    bots: Sequence[str],
    jobs: int | None,
    log: BinaryIO | None = None,
) -> simulation.Simulation:
    task.begin("Playing", games)
    return simulation.simulate(
        project.game,
        games=games,
        players=players,
        seed=seed,
        bots=bots,
        jobs=jobs,
        log=log,
        progress=task.advance,
    )
