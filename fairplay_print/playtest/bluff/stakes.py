"""Whether a deck has enough to hope for and enough to fear. The limits are explained in docs/tinkering.md."""

from collections.abc import Iterator, Mapping
from math import ceil
from statistics import fmean
from typing import Literal, NamedTuple

from ...base.frozen import frozen
from ...base.phrases import tr, trn
from ...base.problem import Problem
from ...engine.bots.bluffer import NO_BLUFF
from ...project.model import Game
from ..composition import obstacles_to_play
from .gifts import GiftValue, survey_gifts

Side = Literal["help", "harm"]
LEAST_SUPPLY: dict[Side, float] = {"help": 0.25, "harm": 0.08}


class Stake(NamedTuple):
    """How many cards do it, and how much of it an average card holds, as a part of an average roll."""

    cards: int
    supply: float


@frozen()
class Stakes:
    """A card that helps about as much as it harms counts on both sides."""

    cards: int
    sides: Mapping[Side, Stake]

    @classmethod
    def of(cls, gifts: Mapping[str, GiftValue], counts: Mapping[str, int], roll: float) -> "Stakes":
        total = sum(counts[card] for card in gifts)

        def stake(pairs: Mapping[str, tuple[float, float]]) -> Stake:
            cards = sum(counts[card] for card, (this, other) in pairs.items() if 2 * this > other)
            return Stake(cards, sum(counts[card] * pairs[card][0] for card in pairs) / (total * roll or 1))

        helping = {card: (gift.helps, gift.harms) for card, gift in gifts.items()}
        harming = {card: (gift.harms, gift.helps) for card, gift in gifts.items()}
        return cls(total, {"help": stake(helping), "harm": stake(harming)})

    def lacking(self, margin: float = 1) -> Side | None:
        """The side that is too rare or too weak to bluff with, when the limits are `margin` times as high."""

        def plenty(side: Side) -> float:
            cards, supply = self.sides[side]
            return min(cards / (self.cards * NO_BLUFF), supply / LEAST_SUPPLY[side]) if self.cards else margin

        side = min(self.sides, key=plenty)
        return side if plenty(side) < margin else None


def find_lost_bluff(game: Game) -> Iterator[Problem]:
    if obstacles_to_play(game, game.usual_players):
        return
    stakes = Stakes.of(survey_gifts(game), game.counts, fmean(game.die))
    if not (side := stakes.lacking()):
        return
    cards, total = stakes.sides[side].cards, stakes.cards
    # Enough to make them a third of the deck, or to make up for weak ones.
    wanted = max((total - cards) // 2 - cards, total // 4, 2)
    tiles = max(2, ceil(fmean(game.die)))
    if side == "harm":
        cause = tr("The bluff is gone: the cards do so little harm that it pays to accept every one.")
        remedy = trn(
            "Add about {count} card that sends a car back {tiles} or more tiles, or take out helpful ones.",
            "Add about {count} cards that send a car back {tiles} or more tiles, or take out helpful ones.",
            wanted,
            tiles=tiles,
        )
    else:
        cause = tr("The bluff is gone: the cards help so little that it pays to refuse every one.")
        remedy = trn(
            "Add about {count} card that moves a car on {tiles} or more tiles, or take out harmful ones.",
            "Add about {count} cards that move a car on {tiles} or more tiles, or take out harmful ones.",
            wanted,
            tiles=tiles,
        )
    yield game.place.warning(cause, remedy)
