"""The pieces that play alike, which a search counts as one, and the mix that they make."""

from collections.abc import Collection, Iterable, Mapping

from ...base.frozen import frozen
from ...project.model import OBSTACLES, Card, Game, Tile
from ..composition import unplayed_pieces

Counts = Mapping[str, int]
# How many pieces each group has, in the order of the groups.
Sizes = tuple[int, ...]

# Of the cards, and of the tiles. The rarest share the last group.
MOST_GROUPS = 15


@frozen()
class PieceGroup:
    """Such as roads and bends. Of their `counts`, only those that are `free` may change."""

    counts: Counts
    free: tuple[str, ...]
    is_tile: bool
    is_obstacle: bool

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def least(self) -> int:
        """One of every kind stays."""
        return self.size - sum(self.counts[piece] - 1 for piece in self.free)

    def resized(self, size: int) -> Counts:
        """Its pieces keep their proportions as well as whole numbers can."""
        counts = dict(self.counts)
        step = 1 if size > self.size else -1
        for _ in range(abs(size - self.size)):
            movable = (piece for piece in self.free if counts[piece] + step)
            piece = min(movable, key=lambda piece: step * (counts[piece] + step / 2) / self.counts[piece])
            counts[piece] += step
        return counts


def piece_groups(game: Game, keep: Collection[str] = ()) -> list[PieceGroup]:
    """The cards, then the road. A rule that bots leave out cannot be timed, so its piece is not free."""
    fixed = {*keep, *unplayed_pieces(game)}
    named = {name for piece in game.acting_pieces for step in piece.steps for name in step.tiles_named}

    def manner(piece: Card | Tile) -> object:
        if isinstance(piece, Card):
            return piece.steps
        return piece.steps, frozenset(piece.traits), piece.id in named and piece.id

    def group(pieces: list[Card | Tile]) -> PieceGroup:
        return PieceGroup(
            counts={piece.id: piece.count for piece in pieces},
            free=tuple(piece.id for piece in pieces if piece.id not in fixed),
            is_tile=isinstance(pieces[0], Tile),
            is_obstacle=all(map(_is_obstacle, pieces)),
        )

    def grouped(pieces: Iterable[Card | Tile]) -> list[PieceGroup]:
        alike: dict[object, list[Card | Tile]] = {}
        for piece in sorted(pieces, key=lambda piece: (-piece.count, piece.id)):
            if piece.count:
                alike.setdefault(manner(piece), []).append(piece)
        lists = list(alike.values())
        rare = [piece for pieces in lists[MOST_GROUPS - 1 :] for piece in pieces]
        rare_lists = ([piece for piece in rare if _is_obstacle(piece) == is_one] for is_one in (False, True))
        return [group(pieces) for pieces in (*lists[: MOST_GROUPS - 1], *rare_lists) if pieces]

    return grouped(game.cards) + grouped(_road(game))


def counts_of(groups: Iterable[PieceGroup], sizes: Sizes) -> Counts:
    return {
        piece: count
        for group, size in zip(groups, sizes, strict=True)
        for piece, count in group.resized(size).items()
    }


def obstacle_share(game: Game) -> float:
    """Of the tiles between Start and Finish."""
    road = _road(game)
    return sum(tile.count for tile in road if _is_obstacle(tile)) / max(1, sum(tile.count for tile in road))


def shares(game: Game) -> dict[str, float]:
    """Each card's share of the deck, and each tile's share of those between Start and Finish."""
    found: dict[str, float] = {}
    for pieces in (game.cards, _road(game)):
        total = sum(piece.count for piece in pieces)
        found |= {piece.id: piece.count / total for piece in pieces if piece.count}
    return found


def _road(game: Game) -> list[Tile]:
    return [tile for tile in game.tiles if not tile.is_an_end]


def _is_obstacle(piece: Card | Tile) -> bool:
    return isinstance(piece, Tile) and any(trait in OBSTACLES for trait in piece.traits)
