"""What happened in one turn."""

from dataclasses import dataclass

from ..project.model import Card


@dataclass(slots=True)
class Offer:
    """A card given face down, then shown to everybody."""

    giver: int
    receiver: int
    card: Card
    accepted: bool

    @property
    def victim(self) -> int:
        return self.receiver if self.accepted else self.giver


@dataclass(slots=True)
class Turn:
    """The player's car went from `origin` to `drove_to` by the die, before any card took effect.

    `lost_to` is the Puncture that cost the turn, and `refuelled` the Out of Fuel cards that were discarded.
    """

    player: int
    origin: int
    drove_to: int
    lost_to: Card | None = None
    roll: int | None = None
    refuelled: tuple[Card, ...] = ()
    drew: Card | None = None
    offer: Offer | None = None
