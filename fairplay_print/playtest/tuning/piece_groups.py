"""The counts that a search can change, and what each does to the length of a game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

from ...project.model import MAX_PIECES, Card, Game, Tile, Trait
from ...project.steps.model import Steps
from ..composition import obstacles_to_play
from .length_sampler import Counts, LengthSampler

# Of the cards, and of the tiles: the commonest. Each costs two surveys.
MOST_GROUPS = 12


@dataclass(frozen=True)
class PieceGroup:
    """Pieces that play alike, such as roads and bends, the commonest first.

    `removal` and `addition` are what one piece less, or more, adds to the logarithm of the length.
    """

    ids: tuple[str, ...]
    is_tile: bool
    removal: float = 0
    addition: float = 0

    def spares(self, counts: Counts) -> list[str]:
        """An id for each copy that can go, the commonest first. One of every kind stays."""
        copies = [(copy, piece) for piece in self.ids for copy in range(2, counts[piece] + 1)]
        return [piece for _, piece in sorted(copies, key=lambda copy: -copy[0])]

    def less(self, counts: Counts, number: int) -> Counts:
        changed = dict(counts)
        for piece in self.spares(counts)[:number]:
            changed[piece] -= 1
        return changed

    def more(self, counts: Counts, number: int) -> Counts:
        changed = dict(counts)
        for piece in islice(cycle(self.ids), number):
            changed[piece] += 1
        return changed


def is_playable(game: Game, counts: Counts, players: int) -> bool:
    """For the players asked about, and for all that the game was playable for before."""
    if sum(counts.values()) > MAX_PIECES:
        return False
    changed = game.with_counts(counts)
    most = players if obstacles_to_play(game, game.max_players) else max(players, game.max_players)
    return not obstacles_to_play(changed, most)


def survey_removals(game: Game, players: int, sampler: LengthSampler) -> list[PieceGroup]:
    """Each group is cut by many pieces, since one piece's effect would be lost in the noise."""
    counts, groups = game.counts, []
    base = sampler.log_length(counts, closely=True)
    for group in _groups(game):
        number = len(group.spares(counts))
        if group.is_tile:
            number = min(number, max(2, sum(tile.count for tile in game.tiles) // 4))
        while number and not is_playable(game, group.less(counts, number), players):
            number //= 2
        effect = (sampler.log_length(group.less(counts, number)) - base) / number if number else 0
        groups.append(replace(group, removal=effect))
    return groups


def survey_additions(
    game: Game, players: int, sampler: LengthSampler, groups: list[PieceGroup]
) -> Iterator[PieceGroup]:
    base = sampler.log_length(game.counts, closely=True)
    for group in groups:
        number = max(6, sum(piece.count for piece in (game.tiles if group.is_tile else game.cards)) // 5)
        if is_playable(game, counts := group.more(game.counts, number), players):
            yield replace(group, addition=(sampler.log_length(counts) - base) / number)


def _groups(game: Game) -> Iterator[PieceGroup]:
    cards: dict[Steps, list[str]] = {}
    tiles: dict[tuple[frozenset[Trait], Steps], list[str]] = {}
    for piece in sorted(game.without_absent_pieces().pieces, key=lambda piece: (-piece.count, piece.id)):
        if isinstance(piece, Card):
            cards.setdefault(piece.steps, []).append(piece.id)
        elif isinstance(piece, Tile) and not {Trait.START, Trait.FINISH} & set(piece.traits):
            tiles.setdefault((frozenset(piece.traits), piece.steps), []).append(piece.id)
    yield from (PieceGroup(tuple(ids), is_tile=False) for ids in islice(cards.values(), MOST_GROUPS))
    yield from (PieceGroup(tuple(ids), is_tile=True) for ids in islice(tiles.values(), MOST_GROUPS))
