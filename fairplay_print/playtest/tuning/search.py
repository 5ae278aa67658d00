"""Searching for the smallest change of counts that gives a median length."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import ceil, log

from ...project.model import Game
from .length_sampler import Counts, LengthSampler
from .piece_groups import PieceGroup, is_playable, survey_additions, survey_removals

# Parts of the target, well inside the tolerance, to leave room for luck in a later simulation.
AIM = 0.015
ACCEPTABLE = 0.03
MOST_SHEETS = 12
FINE_ADJUSTMENTS = 3
# A piece that changes the length by less than this part of the strongest one's effect is not worth removing.
NEGLIGIBLE = 0.15


def sheets_to_print(game: Game, counts: Counts, per_sheet: tuple[int, int]) -> tuple[float, float]:
    """Of cards, and of tiles, to get from the game's counts to these."""
    cards = sum(max(0, counts[card.id] - card.count) for card in game.cards)
    tiles = sum(max(0, counts[tile.id] - tile.count) for tile in game.tiles)
    return cards / per_sheet[0], tiles / per_sheet[1]


def shortened_to_end(game: Game, sampler: LengthSampler) -> Game:
    """While games are cut off at the limit no change shows in their length, so first halve the track."""
    while not sampler.games_end(game.counts):
        commonest = max(game.tiles, key=lambda tile: (tile.count, tile.id))
        if not (pairs := commonest.count // 4):
            break
        game = game.with_counts({commonest.id: commonest.count - 2 * pairs})
    return game


class Search:
    """First by taking pieces out of the box, which needs no printing; then by adding sheets of them."""

    def __init__(
        self, game: Game, players: int, target: float, sampler: LengthSampler, per_sheet: tuple[int, int]
    ) -> None:
        self._game = game
        self._players = players
        self._target = target
        self._sampler = sampler
        self._per_sheet = per_sheet
        self._original = game.counts
        self._groups: list[PieceGroup] = []

    def best_counts(self) -> Counts:
        """Or the nearest that were found, if the target is out of reach."""
        if self._distance(self._original) <= ACCEPTABLE:
            return self._original
        self._groups = survey_removals(self._game, self._players, self._sampler)
        without_printing = self._trim(self._original)
        if self._distance(without_printing) <= ACCEPTABLE:
            return without_printing
        plans = [self._original, without_printing, *self._plans_with_printing()]
        if on_target := [plan for plan in plans if self._distance(plan) <= ACCEPTABLE]:
            return min(on_target, key=self._trouble)
        nearest = min(self._distance(plan) for plan in plans)
        # Sheets of paper are not worth a gain that nobody would notice.
        near = [plan for plan in plans if self._distance(plan) <= nearest * (1 + ACCEPTABLE) + AIM]
        return min(near, key=self._trouble)

    def _miss(self, counts: Counts) -> float:
        return self._sampler.miss(counts, self._target)

    def _trouble(self, counts: Counts) -> tuple[bool, int, int]:
        """Whether a sheet is left part empty, how many pieces change, and how many sheets that takes."""
        sheets = sheets_to_print(self._game, counts, self._per_sheet)
        changed = sum(abs(counts[piece] - count) for piece, count in self._original.items())
        return any(number % 1 for number in sheets), changed, sum(map(ceil, sheets))

    def _trim(self, start: Counts, spare: PieceGroup | None = None) -> Counts:
        """The fewest removals that bring these counts to the target, leaving the `spare` group alone."""
        groups = [group for group in self._groups if not spare or group.ids != spare.ids]
        removals = self._removals(start, groups)

        def after(steps: int) -> Counts:
            removed = Counter(piece for step in removals[:steps] for piece in step)
            return {piece: count - removed[piece] for piece, count in start.items()}

        steps = self._steps_to_target(after, len(removals))
        return self._adjust(min(after(steps), after(max(steps - 1, 0)), key=self._distance), start, groups)

    def _removals(self, start: Counts, groups: list[PieceGroup]) -> list[tuple[str, ...]]:
        """Steps towards the target, the strongest first. Tiles go in pairs, to keep the two piles equal."""
        direction = -1 if self._miss(start) > 0 else 1
        groups = sorted(groups, key=lambda group: -direction * group.removal)
        floor = max(0, NEGLIGIBLE * direction * groups[0].removal) if groups else 0
        steps: list[tuple[str, ...]] = []
        odd_tile = None
        spare_cards = sum(start[card.id] for card in self._game.cards) - self._cards_needed()
        for group in groups:
            for piece in group.spares(start) if direction * group.removal > floor else ():
                if not group.is_tile:
                    if spare_cards > 0:
                        steps.append((piece,))
                        spare_cards -= 1
                elif odd_tile:
                    steps.append((odd_tile, piece))
                    odd_tile = None
                else:
                    odd_tile = piece
        return steps

    def _cards_needed(self) -> int:
        return max(self._players, self._game.max_players) * self._game.hand_size + 1

    def _steps_to_target(self, after: Callable[[int], Counts], most: int) -> int:
        """The first number of steps that reaches the target or passes it, or else `most`."""
        direction = -1 if self._miss(after(0)) > 0 else 1
        low, high = 0, most
        while low < high:
            middle = (low + high) // 2
            if direction * self._miss(after(middle)) >= -AIM:
                high = middle
            else:
                low = middle + 1
        return low

    def _distance(self, counts: Counts) -> float:
        return abs(self._miss(counts))

    def _adjust(self, counts: Counts, start: Counts, groups: list[PieceGroup]) -> Counts:
        """The strongest steps are coarse: close the gap with the single step that is expected to fit it."""
        for _ in range(FINE_ADJUSTMENTS):
            if self._distance(counts) <= AIM:
                break
            wanted = -log(1 + self._miss(counts))
            steps = sorted(self._single_steps(counts, start, groups), key=lambda step: abs(step[0] - wanted))
            nearer = min([counts, *(changed for _, changed in steps[:2])], key=self._distance)
            if nearer is counts:
                break
            counts = nearer
        return counts

    def _single_steps(
        self, counts: Counts, start: Counts, groups: list[PieceGroup]
    ) -> Iterator[tuple[float, Counts]]:
        """One more removal, or one taken back, each with its expected effect."""
        for group in groups:
            size = 2 if group.is_tile else 1
            fewer = group.less(counts, size)
            if len(group.spares(counts)) >= size and is_playable(self._game, fewer, self._players):
                yield size * group.removal, fewer
            removed = sum(start[piece] - counts[piece] for piece in group.ids)
            if removed >= size:
                restored = {**counts, **{piece: start[piece] for piece in group.ids}}
                yield -size * group.removal, group.less(restored, removed - size)

    def _plans_with_printing(self) -> Iterator[Counts]:
        direction = -1 if self._miss(self._original) > 0 else 1
        groups = list(survey_additions(self._game, self._players, self._sampler, self._groups))
        for is_tile in (False, True):
            if helpful := [one for one in groups if one.is_tile == is_tile and direction * one.addition > 0]:
                yield from self._plans_adding(max(helpful, key=lambda group: direction * group.addition))

    def _plans_adding(self, group: PieceGroup) -> Iterator[Counts]:
        """The whole sheets that come nearest from either side, trimmed to fit; failing that, a part sheet."""
        per_sheet = self._per_sheet[group.is_tile]
        step = 2 * per_sheet if group.is_tile and per_sheet % 2 else per_sheet

        def adding(pieces: int) -> Counts:
            return group.more(self._original, pieces)

        most = MOST_SHEETS * per_sheet // step
        while most and not is_playable(self._game, adding(most * step), self._players):
            most -= 1
        enough = self._steps_to_target(lambda steps: adding(steps * step), most)
        plans = [self._trim(adding(steps * step), group) for steps in (enough - 1, enough) if steps > 0]
        yield from plans
        if all(self._distance(plan) > ACCEPTABLE for plan in plans):
            size = 2 if group.is_tile else 1
            steps = self._steps_to_target(lambda steps: adding(steps * size), enough * step // size)
            yield from (adding(number * size) for number in (steps - 1, steps) if number > 0)
