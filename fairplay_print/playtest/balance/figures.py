"""What one deck plays like with one number of players."""

from collections.abc import Mapping
from math import inf
from typing import Any

from ...base.frozen import frozen
from ...project.model import Game, can
from ...project.steps.model import Action
from ..estimates import Estimate, mean, quantile, share
from .observations import PARTS_OF_A_TILE, Observations

# In fewer games than this, an interval drawn from their scatter cannot be trusted.
FEWEST_GAMES = 30
_MOVING_NO_CAR = (Action.DRAW, Action.TAKE_CARD, Action.TURN_OVER)


@frozen()
class Length:
    """`spread` is the distance from `p10` to `p90`, between which 8 games in 10 fall."""

    mean: Estimate
    p10: Estimate
    median: Estimate
    p90: Estimate
    spread: Estimate

    def times(self, factor: float) -> "Length":
        return Length(**{name: figure.times(factor) for name, figure in vars(self).items()})

    def as_json(self) -> dict[str, Any]:
        return {name: figure.as_json() for name, figure in vars(self).items()}


@frozen()
class Figures:
    """`histogram` counts games by their turns; `lead_changes` is per game; `card_worth` is in tiles, by id.

    The others are shares from 0 to 1: of games, or for `lost_turns` and `blocked_turns`, of turns.
    `card_worth` leaves out the cards that were played in too few games to tell, not played out, or that
    only bring cards or show tiles.
    """

    games: int
    turns: Length
    minutes: Length
    minutes_per_turn: float
    histogram: Mapping[int, int]
    unfinished: Estimate
    wins: tuple[Estimate, ...]
    lead_changes: Estimate
    halfway_leader_wins: Estimate
    lost_turns: Estimate
    blocked_turns: Estimate
    card_worth: Mapping[str, Estimate]

    @classmethod
    def of(cls, game: Game, players: int, seen: Observations) -> "Figures":
        outcomes = seen.outcomes
        p10, median, p90 = (quantile(outcomes.lengths, fraction) for fraction in (0.1, 0.5, 0.9))
        turns = Length(mean(outcomes.lengths), p10, median, p90, p90.minus(p10).within(0, inf))
        finished = outcomes.games - outcomes.unfinished
        return cls(
            games=outcomes.games,
            turns=turns,
            minutes=turns.times(game.minutes(1)),
            minutes_per_turn=game.minutes(1),
            histogram=dict(sorted(outcomes.lengths.items())),
            unfinished=share(outcomes.unfinished, outcomes.games),
            wins=tuple(share(outcomes.winners[seat], finished) for seat in range(players)),
            lead_changes=mean(seen.lead_changes).within(0, inf),
            halfway_leader_wins=share(seen.halfway_leaders[True], seen.halfway_leaders.total()),
            lost_turns=seen.lost_turns.estimate().within(0, 1),
            blocked_turns=seen.blocked_turns.estimate().within(0, 1),
            card_worth={
                card.id: worth.estimate().times(1 / PARTS_OF_A_TILE)
                for card in game.cards
                if (worth := seen.worths.get(card.id))
                and worth.games >= FEWEST_GAMES
                and not can(card, Action.NOTHING)
                and any(step.action not in _MOVING_NO_CAR for step in card.steps)
            },
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "turns": self.turns.as_json(),
            "minutes": self.minutes.as_json(),
            "histogram": [{"turns": turns, "games": games} for turns, games in self.histogram.items()],
            "unfinished": self.unfinished.as_json(),
            "wins": [seat.as_json() for seat in self.wins],
            "lead_changes": self.lead_changes.as_json(),
            "halfway_leader_wins": self.halfway_leader_wins.as_json(),
            "lost_turns": self.lost_turns.as_json(),
            "blocked_turns": self.blocked_turns.as_json(),
            "card_worth": {card: worth.as_json() for card, worth in self.card_worth.items()},
        }
