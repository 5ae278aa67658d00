"""The pieces in the box, sorted once for any number of games."""

from operator import attrgetter

from ..base.cache import lazy
from ..base.frozen import frozen
from ..project.model import Card, Game, Tile, Trait, can
from ..project.steps.model import CHANGING_ROLLS, Action, Steps
from .chance import Chance, shuffled


@frozen()
class Components:
    """`cards` and `road` hold one entry for each copy; `kinds` one for each card, the commonest first."""

    cards: tuple[Card, ...]
    kinds: tuple[Card, ...]
    start: Tile
    road: tuple[Tile, ...]
    finish: Tile
    die: tuple[int, ...]
    hand_size: int
    changes_rolls: bool
    has_shields: bool

    @classmethod
    def of(cls, game: Game) -> "Components":
        """The game must have one Start and one Finish."""
        # Sorted by id, so that moving an entry within its file does not change what a seed plays.
        cards = sorted((card for card in game.cards if card.count), key=attrgetter("id"))
        tiles = [tile for tile in sorted(game.tiles, key=attrgetter("id")) for _ in range(tile.count)]
        [start] = (tile for tile in tiles if Trait.START in tile.traits)
        [finish] = (tile for tile in tiles if Trait.FINISH in tile.traits)
        return cls(
            cards=tuple(card for card in cards for _ in range(card.count)),
            kinds=tuple(sorted(cards, key=lambda card: -card.count)),
            start=start,
            road=tuple(tile for tile in tiles if tile is not start and tile is not finish),
            finish=finish,
            die=tuple(sorted(game.die)),
            hand_size=game.hand_size,
            changes_rolls=any(can(card, *CHANGING_ROLLS) for card in cards),
            has_shields=any(can(card, Action.SHIELD) for card in cards),
        )

    @lazy
    def designs(self) -> set[Steps]:
        """All that a card or a tile of the road may do."""
        return {card.steps for card in self.kinds} | {tile.steps for tile in self.road if tile.steps}

    def shuffle_track(self, chance: Chance) -> tuple[Tile, ...]:
        """The tiles from Start to Finish, which is somewhere in the lower pile."""
        top_pile = len(self.road) // 2
        places_for_finish = len(self.road) - top_pile + 1
        length = top_pile + int(chance() * places_for_finish)
        return (self.start, *shuffled(self.road, chance)[:length], self.finish)
