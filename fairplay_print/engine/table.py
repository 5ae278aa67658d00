"""A game in progress, played turn by turn."""

from collections.abc import Iterator, Sequence
from random import Random

from ..project.model import Card
from .chance import Chance, take_any
from .components import Components
from .driving import advance
from .effects import RULES
from .race import Race
from .traits import has_fuel
from .turn import Offer, Turn
from .view import BotMaker, View

TURN_LIMIT = 1000


class Table:
    """Holds what is hidden, keeps to the rules, and asks the bots for every decision."""

    def __init__(
        self,
        components: Components,
        race: Race,
        bots: Sequence[BotMaker],
        chance: Chance,
        bots_chance: Chance,
    ) -> None:
        self.components = components
        self.race = race
        self.hands: list[list[Card]] = [[] for _ in bots]
        self.draw_pile = list(components.cards)
        self.discards: list[Card] = []
        self.turns_played = 0
        self._chance = chance
        self._offers: list[Offer] = []
        self._bots = [
            make(View(seat, components, race, self.hands[seat], self._offers), bots_chance)
            for seat, make in enumerate(bots)
        ]

    @classmethod
    def set_up(cls, components: Components, bots: Sequence[BotMaker], seed: int) -> "Table":
        """The game of this seed, dealt and ready for its first turn."""
        # Bots have a stream of their own, so that they can neither foresee nor use up the game's.
        chance, bots_chance = Random(2 * seed).random, Random(2 * seed + 1).random
        table = cls(
            components,
            Race.on_the_grid(components.shuffle_track(chance), len(bots)),
            bots,
            chance,
            bots_chance,
        )
        for seat in range(len(bots)):
            table._fill_hand(seat)
        return table

    def turns(self) -> Iterator[Turn]:
        """Play on to the end, pausing after each turn."""
        while self.race.winner is None and self.turns_played < TURN_LIMIT:
            yield self.play_turn()

    def play_to_the_end(self) -> None:
        for _ in self.turns():
            pass

    def play_turn(self) -> Turn:
        race = self.race
        seat = self.turns_played % len(self.hands)
        self.turns_played += 1
        origin = race.positions[seat]
        turn = Turn(seat, origin, origin)

        if puncture := race.punctures[seat]:
            race.punctures[seat] = None
            self.discards.append(puncture)
            turn.lost_to = puncture
        elif (race.out_of_fuel[seat] and self._stops_for_fuel(seat, None)) or self._roll_and_drive(turn):
            turn.refuelled = self._refuel(seat)
        elif race.winner is None and (receivers := race.receivers(seat)):
            turn.drew = self._draw(seat)
            if self.hands[seat]:
                turn.offer = self._give_a_card(seat, receivers)
        return turn

    def _roll_and_drive(self, turn: Turn) -> bool:
        """Says whether the player stopped to refuel."""
        race, seat, die = self.race, turn.player, self.components.die
        turn.roll = tiles_left = die[int(self._chance() * len(die))]
        needs_fuel = race.out_of_fuel[seat]
        while tiles_left > 0 and advance(race, seat):
            tiles_left -= 1
            if needs_fuel and tiles_left and self._stops_for_fuel(seat, tiles_left):
                turn.drove_to = race.positions[seat]
                return True
        turn.drove_to = race.positions[seat]
        return bool(needs_fuel) and race.winner is None and self._stops_for_fuel(seat, 0)

    def _stops_for_fuel(self, seat: int, tiles_left: int | None) -> bool:
        return has_fuel(self.race, self.race.positions[seat]) and self._bots[seat].refuels(tiles_left)

    def _refuel(self, seat: int) -> tuple[Card, ...]:
        cards, self.race.out_of_fuel[seat] = self.race.out_of_fuel[seat], ()
        self.discards += cards
        self._fill_hand(seat)
        return cards

    def _fill_hand(self, seat: int) -> None:
        while len(self.hands[seat]) < self.components.hand_size and self._draw(seat):
            pass

    def _draw(self, seat: int) -> Card | None:
        if not self.draw_pile:
            if not self.discards:
                return None
            self.draw_pile, self.discards = self.discards, []
        card = take_any(self.draw_pile, self._chance)
        self.hands[seat].append(card)
        return card

    def _give_a_card(self, giver: int, receivers: list[int]) -> Offer:
        index, receiver = self._bots[giver].offer(receivers)
        if receiver not in receivers:
            raise ValueError(f"Seat {giver} may not give a card to seat {receiver}.")
        card = self.hands[giver].pop(index)
        offer = Offer(giver, receiver, card, self._bots[receiver].accepts(giver))
        self._offers.append(offer)
        self._take_effect(card, offer.victim)
        return offer

    def _take_effect(self, card: Card, victim: int) -> None:
        rule = RULES[card.effect]
        rule.apply(self.race, victim, card)
        if not rule.stays:
            self.discards.append(card)
        if rule.costs_a_card and self.hands[victim]:
            self.discards.append(self.hands[victim].pop(self._bots[victim].discard()))
