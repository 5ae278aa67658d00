from dataclasses import replace
from random import Random

import pytest

from fairplay_print.engine.components import Components
from fairplay_print.engine.effects import race_after
from fairplay_print.engine.race import Race
from fairplay_print.engine.table import Table
from fairplay_print.project.model import Tile, Trait

LETTERS = {
    "S": (Trait.START, Trait.FUEL, Trait.GARAGE),
    ".": (),
    "F": (Trait.FUEL,),
    "G": (Trait.GARAGE,),
    "N": (Trait.NARROW,),
    "W": (Trait.ROADWORKS,),
    "X": (Trait.FINISH,),
    "g": (Trait.GARAGE, Trait.NARROW),
    "w": (Trait.FUEL, Trait.ROADWORKS),
}


class Scripted:
    """Gives its first card to the first seat that can take one, and answers as it was told to."""

    def __init__(self, accept, stop_with):
        self.accept, self.stop_with, self.asked_to_refuel = accept, stop_with, []

    def __call__(self, view, chance):
        self.view = view
        return self

    def refuels(self, tiles_left):
        self.asked_to_refuel.append(tiles_left)
        return tiles_left in self.stop_with

    def offer(self, receivers):
        return 0, receivers[0]

    def accepts(self, giver):
        return self.accept

    def discard(self):
        return -1


class Scenario(Table):
    """A table in mid-game, with A to play: `Scenario(game, "S..N...X", "A0 B3", die=5)`."""

    def __init__(
        self,
        game,
        track,
        cars,
        *,
        die=1,
        hands=(),
        pile=(),
        accept=True,
        stop_with=(),
        dry=0,
        flat="",
        bot=None,
    ):
        self.cards = {card.id: card for card in game.cards}
        tiles = tuple(Tile(letter, 1, LETTERS[letter]) for letter in track)
        positions = [int(car[1:]) for car in sorted(cars.split())]
        race = Race.on_the_grid(tiles, len(positions))
        for seat, position in enumerate(positions):
            race.place(seat, position)
        race.out_of_fuel[0] = (self.cards["out_of_fuel"],) * dry
        for letter in flat:
            race.punctures["ABCD".index(letter)] = self.cards["puncture"]
        components = replace(
            Components.of(game), die=(die,), start=tiles[0], road=tiles[1:-1], finish=tiles[-1]
        )
        self.players = [Scripted(accept, stop_with) for _ in positions]
        super().__init__(
            components, race, [bot or self.players[0], *self.players[1:]], Random(1).random, Random(2).random
        )
        self.draw_pile = [self.cards[name] for name in pile]
        for hand, names in zip(self.hands, hands, strict=False):
            hand += [self.cards[name] for name in names.split()]

    def after(self, card):
        """The race once this card has fallen on A."""
        return race_after(self.race, 0, self.cards[card])


@pytest.fixture
def scenario(game):
    return lambda *layout, **details: Scenario(game, *layout, **details)
