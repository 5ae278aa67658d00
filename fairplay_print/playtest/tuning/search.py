"""Searching for counts that give a median length: plan from the effects, play, and correct the plan."""

from collections.abc import Collection
from math import log
from statistics import fmean

from ...base.cache import lazy
from ...base.frozen import frozen
from ...project.model import Game
from ..bluff.gifts import survey_gifts
from ..bluff.stakes import Stakes
from ..composition import obstacles_to_play
from .effects import survey
from .length_sampler import ENDLESS, LengthSampler
from .piece_groups import Counts, Sizes, counts_of, piece_groups
from .planner import Goal, Planner

# Parts of the target, inside the tolerance, to leave room for luck in a later simulation.
AIM = 0.018
ACCEPTABLE = 0.03
MOST_CORRECTIONS = 5
# Effects that were measured on a game much longer than the wanted one would not hold.
FAR_TOO_LONG = log(3)
BLUFF_MARGIN = 1.25


@frozen()
class Proposal:
    """It has no `goals` if it changes nothing, or only comes nearest."""

    counts: Counts
    goals: tuple[Goal, ...] = ()


class Search:
    def __init__(
        self,
        game: Game,
        players: int,
        sampler: LengthSampler,
        per_sheet: tuple[int, int],
        keep: Collection[str] = (),
    ) -> None:
        self._game = game
        self._players = players
        self._sampler = sampler
        self._per_sheet = per_sheet
        self._groups = piece_groups(game, keep)
        self._original = tuple(group.size for group in self._groups)
        self._planners: dict[Sizes, Planner] = {}
        self._gifts = survey_gifts(game)
        self._card_groups = [group for group in self._groups if not group.is_tile]
        self._bluffs: dict[Sizes, bool] = {}

    def proposals(self, target: float) -> list[Proposal]:
        """Changes for `target` turns, the best first. If that is out of reach, the nearest that was found."""
        misses = {self._original: abs(self._miss(self._original, target))}
        if not any(group.free for group in self._groups):
            return [Proposal({})]
        centre = self._centre(target)
        if not self._sampler.games_end(self._counts(centre)):
            return [Proposal({})]
        planner = self._planner(centre)
        # The obstacles give way only if nothing else reaches the target.
        for spare_obstacles in (True, False):
            for goal in Goal:
                sizes = self._approach(goal, target, centre, spare_obstacles)
                misses[sizes] = abs(self._miss(sizes, target))
            # Games last whole turns, so a median that is a third of a turn off still rounds to the target.
            leeway = max(ACCEPTABLE, 1 / 3 / target)
            if on_target := [one for one, miss in misses.items() if miss <= leeway and one != self._original]:
                return self._best_for_each_goal(planner, on_target)
        # Sheets of paper are not worth a gain that nobody would notice.
        near = [sizes for sizes, miss in misses.items() if miss <= min(misses.values()) + AIM]
        nearest = min(near, key=lambda sizes: (sum(planner.sheets(sizes)), planner.pieces_changed(sizes)))
        return [Proposal(self._counts(nearest))]

    def _best_for_each_goal(self, planner: Planner, on_target: list[Sizes]) -> list[Proposal]:
        """Saving paper comes first, unless it makes another game of it."""
        winners = {
            Goal.CLOSEST_IN_FEEL: min(on_target, key=planner.unfamiliarity),
            Goal.FEWEST_CHANGES: min(
                on_target, key=lambda sizes: (planner.pieces_changed(sizes), planner.unfamiliarity(sizes))
            ),
        }
        if unprinted := [sizes for sizes in on_target if not any(planner.sheets(sizes))]:
            winners[Goal.NOTHING_TO_PRINT] = min(unprinted, key=planner.unfamiliarity)
        order = [goal for goal in Goal if goal in winners]
        if not planner.keeps_the_mix(winners[order[0]]):
            order.sort(key=lambda goal: goal is not Goal.CLOSEST_IN_FEEL)
        return [
            Proposal(self._counts(sizes), tuple(goal for goal in Goal if winners.get(goal) == sizes))
            for sizes in dict.fromkeys(winners[goal] for goal in order)
        ]

    def _approach(self, goal: Goal, target: float, centre: Sizes, spare_obstacles: bool) -> Sizes:
        planner = self._planner(centre)
        origin = planner.forecast(centre)
        wanted = asked = log(target) - self._sampler.log_median(self._counts(centre))
        misses: dict[Sizes, float] = {}
        for _ in range(1 + MOST_CORRECTIONS):
            sizes = planner.plan(goal, origin + asked, spare_obstacles=spare_obstacles)
            if sizes in misses:
                asked -= misses[sizes]  # Pieces are coarse: the correction was too small to move one.
                continue
            miss = misses[sizes] = self._miss(sizes, target)
            if abs(miss) <= AIM:
                break
            promised, got = planner.forecast(sizes) - origin, wanted + miss
            if miss == ENDLESS:
                asked = promised / 2
            else:
                # What a forecast is worth along this way, within bounds, since a small change is mostly luck.
                asked = promised - miss * (min(2, max(0.4, promised / got)) if got else 1)
        return min(misses, key=lambda sizes: abs(misses[sizes]))

    def _centre(self, target: float) -> Sizes:
        """Where to measure the effects: the deck itself, with its road halved while that is far too long."""
        sizes = self._original
        while self._miss(sizes, target) > FAR_TOO_LONG:
            halved = tuple(
                max(group.least, size // 2) if group.is_tile else size
                for group, size in zip(self._groups, sizes, strict=True)
            )
            if halved == sizes:
                break
            sizes = halved
        return sizes

    def _planner(self, centre: Sizes) -> Planner:
        if centre not in self._planners:
            effects = survey(self._game, self._players, self._groups, self._counts(centre), self._sampler)
            self._planners[centre] = Planner(
                self._game, self._groups, effects, self._cards_needed, self._per_sheet, self._keeps_the_bluff
            )
        return self._planners[centre]

    def _keeps_the_bluff(self, sizes: Sizes) -> bool:
        """By what the cards do on the present road, and so with room to spare."""
        cards = sizes[: len(self._card_groups)]
        if cards not in self._bluffs:
            stakes = Stakes.of(self._gifts, counts_of(self._card_groups, cards), fmean(self._game.die))
            self._bluffs[cards] = cards == self._original[: len(cards)] or not stakes.lacking(BLUFF_MARGIN)
        return self._bluffs[cards]

    @lazy
    def _cards_needed(self) -> int:
        """For the players asked about, and for all that the game was playable for before."""
        game = self._game
        most = 0 if obstacles_to_play(game, game.max_players) else game.max_players
        return max(self._players, most) * game.hand_size + 1

    def _miss(self, sizes: Sizes, target: float) -> float:
        return self._sampler.miss(self._counts(sizes), target)

    def _counts(self, sizes: Sizes) -> Counts:
        return counts_of(self._groups, sizes)
