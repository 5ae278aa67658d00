"""All that a player may see."""

from ..project.model import Card, Tile
from .events import CardShown
from .race import Race
from .table import Table

FACE_DOWN = Tile(id="", count=0)


class View:
    """One seat's sight of the table: no other hand, no draw pile and no tile that is still face down."""

    __slots__ = ("_table", "components", "players", "seat")

    def __init__(self, table: Table, seat: int) -> None:
        self.seat, self.players = seat, len(table.hands)
        self.components = table.components
        self._table = table

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(self._table.hands[self.seat])

    def cards_held(self) -> int:
        return len(self._table.hands[self.seat])

    def race(self) -> Race:
        """A copy to try moves on, in which the tiles still in the pile are plain road."""
        race = self._table.race.copy()
        race.track = race.track[: race.laid]
        if race.track[-1] is not self.components.finish:
            race.track += (FACE_DOWN,) * (len(self.components.road) + 2 - race.laid)
        return race

    def cards_shown(self, skip: int = 0) -> list[CardShown]:
        """So far in this game, after the first `skip`."""
        return self._table.shown[skip:]
