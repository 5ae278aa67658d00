"""A numbered run of games between the same bots with the same deck."""

from collections.abc import Sequence
from hashlib import blake2b

from ...base.frozen import frozen
from ...base.phrases import tr, trn
from ...base.problem import NOWHERE, Problems, did_you_mean
from ...engine.bots import BOTS
from ...engine.bots.match import Match
from ...engine.components import Components
from ...project.model import FEWEST_PLAYERS, MOST_PLAYERS, Game
from ..composition import obstacles_to_play


@frozen()
class Series:
    """`bots` has a name for each seat."""

    components: Components
    bots: tuple[str, ...]
    seed: int

    @classmethod
    def of(cls, game: Game, players: int, bots: Sequence[str] = ("random",), seed: int = 1) -> "Series":
        """Refuses what cannot be played. The last of `bots` fills the seats that are left."""
        problems = Problems()
        if FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            problems.add(*obstacles_to_play(game, players))
        else:
            problems.add(
                NOWHERE.error(
                    tr("The number of players cannot be {players}.", players=players),
                    tr("Give a number from {least} to {most}.", least=FEWEST_PLAYERS, most=MOST_PLAYERS),
                )
            )
        if not 1 <= len(bots) <= max(players, 1):
            problems.add(
                NOWHERE.error(
                    trn(
                        "There are {count} bot for {players} players.",
                        "There are {count} bots for {players} players.",
                        len(bots),
                        players=players,
                    ),
                    tr("Name one bot for all seats, or at most one for each."),
                )
            )
        for name in bots:
            if name not in BOTS:
                problems.add(
                    NOWHERE.error(tr("There is no bot '{name}'.", name=name), did_you_mean(name, BOTS))
                )
        if seed < 0:
            problems.add(
                NOWHERE.error(
                    tr("The seed cannot be {seed}.", seed=seed), tr("Give a whole number, 0 or more.")
                )
            )
        problems.raise_errors()
        return cls(Components.of(game), (*bots, *[bots[-1]] * (players - len(bots))), seed)

    @property
    def players(self) -> int:
        return len(self.bots)

    def seed_of(self, number: int) -> int:
        """Game 0 has the series' own seed, so any game can be played again as the first of a series."""
        if number == 0:
            return self.seed
        # Hashed, so that neighbouring seeds share no games; 48 bits, which every JSON reader keeps exact.
        return int.from_bytes(blake2b(f"{self.seed}/{number}".encode(), digest_size=6).digest())

    def match(self, number: int) -> Match:
        return self.match_of_seed(self.seed_of(number))

    def match_of_seed(self, seed: int) -> Match:
        return Match.of_seed(self.components, [BOTS[name] for name in self.bots], seed)


def refuse_unless_positive(number: int, what: str) -> None:
    if number < 1:
        raise NOWHERE.refuse(
            tr("'{name}' cannot be {number}.", name=what, number=number).in_terminal(
                "The number of {name} cannot be {number}."
            ),
            tr("Give a whole number, 1 or more."),
        )
