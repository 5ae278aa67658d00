"""Playing many games, and summing them up."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, BinaryIO

from ...base.frozen import frozen
from ...engine.records.recording import record_game
from ...project.model import Game
from ..estimates import mean, quantile
from .outcomes import Outcomes
from .series import Series, refuse_unless_positive
from .workers import Progress, Workers


@frozen()
class Turns:
    """The length of games. One that was cut off counts with the turns that it had."""

    mean: float
    p10: float
    median: float
    p90: float


@dataclass(frozen=True)
class Simulation:
    """`wins` and `bots` go by seat."""

    games: int
    players: int
    turns: Turns
    wins: tuple[int, ...]
    unfinished: int
    seed: int
    bots: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self), "wins": list(self.wins), "bots": list(self.bots)}


def simulate(
    game: Game,
    *,
    games: int = 1000,
    players: int = 4,
    seed: int = 1,
    bots: Sequence[str] = ("random",),
    jobs: int | None = None,
    log: BinaryIO | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play seeded games on `jobs` cores, or all; the result and the log are the same on any number.

    `bots` go by seat, and the last one fills the seats that are left. `log` gets each game as a line of
    JSON. `progress` is called with the number of games played since its last call.
    """
    refuse_unless_positive(games, "games")
    series = Series.of(game, players, bots, seed)
    outcomes = Outcomes()
    with Workers(jobs, progress) as workers:
        if log is None:
            for batch in workers.play(play_games, series, range(games)):
                outcomes.merge(batch)
        else:
            for batch, lines in workers.play(_record_games, series, range(games)):
                outcomes.merge(batch)
                log.write(lines)
    p10, median, p90 = (quantile(outcomes.lengths, fraction).value for fraction in (0.1, 0.5, 0.9))
    return Simulation(
        games=games,
        players=players,
        turns=Turns(mean(outcomes.lengths).value, p10, median, p90),
        wins=tuple(outcomes.winners[seat] for seat in range(players)),
        unfinished=outcomes.unfinished,
        seed=seed,
        bots=series.bots,
    )


def play_games(series: Series, numbers: range) -> Outcomes:
    outcomes = Outcomes()
    for number in numbers:
        outcomes.play(series.match(number))
    return outcomes


def _record_games(series: Series, numbers: range) -> tuple[Outcomes, bytes]:
    outcomes, lines = Outcomes(), []
    for number in numbers:
        record = record_game(series.components, series.bots, series.seed_of(number))
        outcomes.add(len(record["turns"]), record["winner"])
        lines.append(json.dumps(record, separators=(",", ":")) + "\n")
    return outcomes, "".join(lines).encode()
