"""What each group of pieces does to a game, measured once, so that counts can be judged without playing."""

from collections.abc import Sequence
from math import log
from operator import mul

from ...base.frozen import frozen
from ...project.model import MAX_PIECES, Game
from ..composition import obstacles_to_play
from ..estimates import mean
from .length_sampler import LengthSampler
from .piece_groups import Counts, PieceGroup, Sizes

# The survey moves each count down and up by this part of it: one piece's effect would be lost in the noise.
SWING = 0.6


@frozen()
class Mix:
    """Each group's share of the cards, or of the road, and how many pieces those two have."""

    shares: Sequence[float]
    cards: int
    tiles: int

    @classmethod
    def of(cls, groups: Sequence[PieceGroup], sizes: Sizes) -> "Mix":
        tiles = sum(size for group, size in zip(groups, sizes, strict=True) if group.is_tile)
        cards = sum(sizes) - tiles
        shares = [
            size / (tiles if group.is_tile else cards) for group, size in zip(groups, sizes, strict=True)
        ]
        return cls(shares, cards, tiles)


@frozen()
class LinearFit:
    """A figure as a straight line in each group's share, and in the logarithm of the road's length."""

    by_share: Sequence[float]
    by_road: float

    def at(self, mix: Mix) -> float:
        """Only the difference between two of these has a meaning."""
        by_shares: float = sum(map(mul, self.by_share, mix.shares))
        return by_shares + self.by_road * log(max(mix.tiles, 1))


@frozen()
class Effects:
    log_length: LinearFit
    lost_turns: LinearFit
    blocked_turns: LinearFit


def survey(
    game: Game, players: int, groups: Sequence[PieceGroup], centre: Counts, sampler: LengthSampler
) -> Effects:
    """Every variation has each group low or high, so every game tells something about every group.

    The pattern is a folded Hadamard matrix: any two groups meet in all four ways equally often.
    """
    low, high = _extremes(game, players, groups, centre)
    half = 1 << (len(groups) - 1).bit_length()
    pattern = [
        [1 if (row & (half + column)).bit_count() % 2 else -1 for column in range(len(groups))]
        for row in range(2 * half)
    ]
    variations = [
        {
            piece: (high if sign > 0 else low)[piece]
            for group, sign in zip(groups, signs, strict=True)
            for piece in group.counts
        }
        for signs in pattern
    ]
    seen = sampler.survey(centre, variations)
    sizes = tuple(sum(centre[piece] for piece in group.counts) for group in groups)
    mix = Mix.of(groups, sizes)

    def effect(figures: list[float]) -> LinearFit:
        by_share, by_road = [], 0.0
        for column, group in enumerate(groups):
            contrast = sum(signs[column] * figure for signs, figure in zip(pattern, figures, strict=True))
            per_piece = contrast / half / max(1, sum(high[piece] - low[piece] for piece in group.counts))
            by_share.append(per_piece * (mix.tiles if group.is_tile else mix.cards))
            by_road += per_piece * sizes[column] * group.is_tile
        return LinearFit(by_share, by_road)

    return Effects(
        log_length=effect([log(mean(one.outcomes.lengths).value) for one in seen]),
        lost_turns=effect([one.lost_turns.estimate().value for one in seen]),
        blocked_turns=effect([one.blocked_turns.estimate().value for one in seen]),
    )


def _extremes(
    game: Game, players: int, groups: Sequence[PieceGroup], centre: Counts
) -> tuple[Counts, Counts]:
    """The low and the high count of each piece, such that any mixture of them can be played."""
    swings = {piece: max(1, round(SWING * centre[piece])) for group in groups for piece in group.counts}
    low = {piece: max(1, centre[piece] - swing) for piece, swing in swings.items()}
    high = {piece: low[piece] + 2 * swing for piece, swing in swings.items()}
    if obstacles_to_play(game.with_counts(low), players):
        low |= {card.id: centre[card.id] for card in game.cards if card.count}
    return low, centre if sum((game.counts | high).values()) > MAX_PIECES else high
