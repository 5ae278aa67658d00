"""Playing a deck beside a baseline, to see what a change does."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE
from ...project.model import USUAL_PLAYERS, Game
from ..composition import unplayed_pieces
from ..games.budget import typical_cost
from ..games.series import Series, refuse_unless_positive
from ..games.workers import Progress, Workers
from .figures import Figures
from .findings import Finding, Kind, find_differences
from .observations import Observations, observe_games

MOST_GAMES = 3_000
FEWEST_GAMES = 400
BUDGET = 2_000_000


@frozen()
class Pairing:
    """Both decks with one number of players. `bots` go by seat."""

    players: int
    bots: tuple[str, ...]
    baseline: Figures
    deck: Figures

    def as_json(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "bots": list(self.bots),
            "baseline": self.baseline.as_json(),
            "deck": self.deck.as_json(),
        }


@frozen()
class Comparison:
    """`games` were played with each deck and number of players.

    `changes` gives the baseline's count and the deck's for each card and tile where they differ.
    `findings` are ordered by kind, then by players.
    """

    games: int
    seed: int
    bots: tuple[str, ...]
    changes: Mapping[str, tuple[int, int]]
    pairings: tuple[Pairing, ...]
    findings: tuple[Finding, ...]

    def nearest(self, players: int = USUAL_PLAYERS) -> Pairing:
        return min(self.pairings, key=lambda pairing: abs(pairing.players - players))

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "seed": self.seed,
            "bots": list(self.bots),
            "changes": {piece: {"before": old, "after": new} for piece, (old, new) in self.changes.items()},
            "findings": [finding.as_json() for finding in self.findings],
            "pairings": [pairing.as_json() for pairing in self.pairings],
        }


def compare(
    game: Game,
    baseline: Game,
    *,
    games: int | None = None,
    seed: int = 1,
    bots: Sequence[str] = ("random",),
    players: int | Iterable[int] | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play both decks on the same seeds, by default with every number of players that both are made for.

    A table with fewer seats than `bots` takes the first of them. `games` defaults to `affordable_games`.
    """
    counts = player_counts(game, baseline, players)
    pairs = [[_series(deck, count, counts, bots, seed) for deck in (baseline, game)] for count in counts]
    if games is None:
        games = affordable_games(game, baseline, counts, bots)
    refuse_unless_positive(games, "games")

    pairings, is_same = [], game == baseline
    with Workers(jobs, progress) as workers:
        for old, new in pairs:
            after = Figures.of(game, new.players, _observe(workers, new, games))
            before = after if is_same else Figures.of(baseline, old.players, _observe(workers, old, games))
            pairings.append(Pairing(new.players, new.bots, before, after))
    findings = [
        found for pair in pairings for found in find_differences(pair.players, pair.baseline, pair.deck)
    ]
    if _blanks(game) != _blanks(baseline):  # Their true rules may make a game shorter as well as longer.
        findings = [found for found in findings if found.kind not in ("length", "spread")]
    findings.sort(key=lambda finding: get_args(Kind).index(finding.kind))
    return Comparison(games, seed, tuple(bots), _changes(baseline, game), tuple(pairings), tuple(findings))


def player_counts(game: Game, baseline: Game, players: int | Iterable[int] | None = None) -> tuple[int, ...]:
    if players is None:
        players = range(
            max(game.min_players, baseline.min_players), min(game.max_players, baseline.max_players) + 1
        )
    if counts := (players,) if isinstance(players, int) else tuple(sorted(set(players))):
        return counts
    raise NOWHERE.refuse(
        tr("There is no number of players to compare the two decks with."),
        tr("Name one that both have enough cars and cards for."),
    )


def affordable_games(game: Game, baseline: Game, counts: Sequence[int], bots: Sequence[str]) -> int:
    """As many as give narrow intervals; fewer where long games or thoughtful bots would take minutes."""
    cost = sum(
        typical_cost(_series(deck, count, counts, bots, seed=1))
        for deck in (baseline, game)
        for count in counts
    )
    return min(MOST_GAMES, max(FEWEST_GAMES, round(int(BUDGET / cost), -2)))


def _series(deck: Game, count: int, counts: Sequence[int], bots: Sequence[str], seed: int) -> Series:
    """The largest table gets every bot, so that too many of them, or a wrong name, are refused."""
    return Series.of(deck, count, bots if count == max(counts) else bots[:count], seed)


def _observe(workers: Workers, series: Series, games: int) -> Observations:
    seen = Observations()
    for batch in workers.play(observe_games, series, range(games)):
        seen.merge(batch)
    return seen


def _blanks(game: Game) -> dict[str, int]:
    return {piece: game.counts[piece] for piece in unplayed_pieces(game)}


def _changes(baseline: Game, game: Game) -> dict[str, tuple[int, int]]:
    old, new = ({piece.id: piece.count for piece in deck.cards + deck.tiles} for deck in (baseline, game))
    counts = {piece: (old.get(piece, 0), new.get(piece, 0)) for piece in new | old}
    return {piece: (before, after) for piece, (before, after) in counts.items() if before != after}
