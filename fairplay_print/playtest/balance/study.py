"""A designer's first questions about a deck, answered by bots that bluff."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from ...base.frozen import frozen
from ...project.model import Game
from ..estimates import Estimate, quantile, share
from ..examples.moves import moves_in
from ..examples.sample_game import sole_leader
from ..games.outcomes import Outcomes
from ..games.series import Series
from ..games.workers import Workers

# Each is one bot, and those that it plays against.
_CONTESTS = {"accepter": "bluffer", "refuser": "bluffer", "bluffer": "random"}
# For each careful game, so many careless ones are played, since they cost so little.
_CARELESS = 3
# The better habit's wins, as a part of a fair share.
WEAK_DILEMMA, NO_DILEMMA = 0.4, 0.7
# The careful player's odds of winning, over fair odds.
MUCH_SKILL, SOME_SKILL = 2, 1.3
THE_DIE = ""

Question = Literal["dilemma", "skill", "length", "deciders"]
QUESTIONS: tuple[Question, ...] = get_args(Question)


@frozen()
class Study:
    """`accepter` and `refuser` are their shares of the wins among bluffers, `skilled` a bluffer's among
    random bots. `careless` and `careful` are the median minutes between random bots, and between bluffers.

    `deciders` has the share of careful games in which a piece, or THE_DIE, gave the winner the lead for good.
    """

    players: int
    games: int
    accepter: Estimate
    refuser: Estimate
    skilled: Estimate
    careless: Estimate
    careful: Estimate
    deciders: Mapping[str, Estimate]

    @property
    def dilemma(self) -> Literal["real", "weak", "gone"]:
        habit = max(self.accepter.value, self.refuser.value) * self.players
        return "real" if habit < WEAK_DILEMMA else "weak" if habit < NO_DILEMMA else "gone"

    @property
    def skill(self) -> Literal["much", "some", "little"]:
        odds = self.skilled.value * (self.players - 1) / max(1 - self.skilled.value, 1e-9)
        return "much" if odds >= MUCH_SKILL else "some" if odds >= SOME_SKILL else "little"

    @property
    def deciding_pieces(self) -> list[str]:
        """The few that do it most."""
        return [piece for piece in self.deciders if piece != THE_DIE][:3]

    def decided_by(self, piece: str) -> Estimate:
        return self.deciders.get(piece, share(0, self.games))

    def figures(self, question: Question, pieces: Iterable[str]) -> dict[str, Estimate]:
        """Those that answer it, by name. That of the deciders has the die, and these pieces."""
        names = {"dilemma": ("accepter", "refuser"), "skill": ("skilled",), "length": ("careless", "careful")}
        if question == "deciders":
            return {piece: self.decided_by(piece) for piece in (*pieces, THE_DIE)}
        return {name: getattr(self, name) for name in names[question]}

    def as_json(self) -> dict[str, Any]:
        pieces = {piece: part.as_json() for piece, part in self.deciders.items() if piece != THE_DIE}
        return {
            "dilemma": self.dilemma,
            "skill": self.skill,
            "wins": {name: getattr(self, name).as_json() for name in ("accepter", "refuser", "skilled")},
            "minutes": {"careless": self.careless.as_json(), "careful": self.careful.as_json()},
            "decided_by": {"die": self.decided_by(THE_DIE).as_json(), "pieces": pieces},
        }


def deciding_pieces(studies: Sequence[Study]) -> list[str]:
    """Those of all these decks, the last deck's first."""
    return list(dict.fromkeys(piece for each in reversed(studies) for piece in each.deciding_pieces))[:4]


def study(game: Game, players: int, games: int, workers: Workers, seed: int = 1) -> Study:
    """With `games` for each figure. The odd one out takes each seat in turn."""
    seen = _Seen()
    for batch in workers.play(_play, Series.of(game, players, ("bluffer",), seed), range(games)):
        seen.wins += batch.wins
        seen.ended += batch.ended
        seen.deciders += batch.deciders
        seen.careless.merge(batch.careless)
        seen.careful.merge(batch.careful)
    accepter, refuser, skilled = (share(seen.wins[bot], seen.ended[bot]) for bot in _CONTESTS)
    careless, careful = (
        quantile(each.lengths, 0.5).times(game.minutes(1)) for each in (seen.careless, seen.careful)
    )
    ranked = sorted(seen.deciders, key=lambda piece: (-seen.deciders[piece], piece))
    deciders = {piece: share(seen.deciders[piece], seen.deciders.total()) for piece in ranked}
    return Study(players, games, accepter, refuser, skilled, careless, careful, deciders)


@dataclass
class _Seen:
    wins: Counter[str] = field(default_factory=Counter)
    ended: Counter[str] = field(default_factory=Counter)
    deciders: Counter[str] = field(default_factory=Counter)
    careless: Outcomes = field(default_factory=Outcomes)
    careful: Outcomes = field(default_factory=Outcomes)


def contest(series: Series, bot: str, others: str, number: int) -> bool | None:
    """Whether `bot` wins that game of the series. None if nobody does."""
    seat = number % series.players
    bots = tuple(bot if each == seat else others for each in range(series.players))
    match = replace(series, bots=bots).match(number)
    match.play_to_the_end()
    return None if match.table.race.winner is None else match.table.race.winner == seat


def _play(series: Series, numbers: range) -> _Seen:
    seen, careless = _Seen(), replace(series, bots=("random",) * series.players)
    for number in numbers:
        for bot, others in _CONTESTS.items():
            if (has_won := contest(series, bot, others, number)) is not None:
                seen.wins[bot] += has_won
                seen.ended[bot] += 1
        for extra in range(_CARELESS):
            seen.careless.play(careless.match(number * _CARELESS + extra))
        match, decider = series.match(number), THE_DIE
        for move in moves_in(match.turns(), series.players):
            if sole_leader(move.before) != sole_leader(move.after):
                decider = move.piece.id if move.piece else THE_DIE
        seen.careful.add(match.table.turns_played, match.table.race.winner)
        seen.deciders[decider] += match.table.race.winner is not None
    return seen
