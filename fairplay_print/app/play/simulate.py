"""Simulation as the public interface offers it."""

from collections.abc import Sequence

from ...playtest.games import simulation
from ...project.loading import Project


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
