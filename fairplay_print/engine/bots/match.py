"""Bots at a table: each of its decisions is put to the bot whose seat it is."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Protocol

from ..chance import Chance
from ..components import Components
from ..decisions import ACCEPT, ALLOW, BLOCK, DRIVE_ON, MISS, REFUEL, REFUSE, ROLL, Choice
from ..events import CardShown, Event
from ..table import TURN_LIMIT, Table
from ..view import View


class Bot(Protocol):
    """One player's decisions in one game. A card is named by its index in the hand."""

    def refuels(self, tiles_left: int | None) -> bool:
        """Whether to stop here and give up the rest of the move; None before the die is rolled."""

    def offer(self, receivers: Sequence[int]) -> tuple[int, int]:
        """Which card to give, and to which of these seats."""

    def accepts(self, giver: int) -> bool: ...

    def blocks(self, shown: CardShown) -> bool:
        """Whether to spend a shield on this card."""

    def option(self, shown: CardShown) -> int: ...

    def car(self, shown: CardShown, option: int | None, others: Sequence[int]) -> int: ...

    def discard(self) -> int: ...


BotMaker = Callable[[View, Chance], Bot]


def chance_for_bots(seed: int) -> Chance:
    """A stream of their own, so that they can neither foresee nor use up the game's."""
    return Random(2 * seed + 1).random


def decide(bot: Bot, table: Table) -> Choice:
    match table.decision:
        case "roll":
            return ROLL
        case "give":
            return Choice("give", *bot.offer(table.receivers))
        case "answer":
            return ACCEPT if bot.accepts(table.player) else REFUSE
        case "roll_or_refuel":
            return REFUEL if bot.refuels(None) else ROLL
        case "stop":
            return REFUEL if bot.refuels(table.tiles_left) else DRIVE_ON
        case "discard":
            return Choice("discard", bot.discard())
        case "shield":
            return BLOCK if bot.blocks(table.shown[-1]) else ALLOW
        case "option":
            return Choice("option", bot.option(table.shown[-1]))
        case "car" if table.play:
            return Choice("car", to=bot.car(table.shown[-1], table.play.option, table.others))
    return MISS


class Match:
    """A game with a bot in every seat."""

    def __init__(self, table: Table, bots: Sequence[BotMaker], chance: Chance) -> None:
        self.table = table
        self.bots = [make(View(table, seat), chance) for seat, make in enumerate(bots)]

    @classmethod
    def of_seed(cls, components: Components, bots: Sequence[BotMaker], seed: int) -> "Match":
        return cls(Table.set_up(components, len(bots), seed), bots, chance_for_bots(seed))

    def play_turn(self) -> list[Event]:
        return self.table.events_of(self._play_until, self.table.turns_played + 1)

    def turns(self) -> Iterator[list[Event]]:
        """Plays on to the end, pausing after each turn."""
        while self.table.decision:
            yield self.play_turn()

    def play_to_the_end(self) -> None:
        self._play_until(TURN_LIMIT)

    def _play_until(self, turns: int) -> None:
        table, bots = self.table, self.bots
        while table.turns_played < turns and (decision := table.decision):
            if decision == "roll":
                table.roll()
            elif decision == "give":
                card, to = bots[table.seat].offer(table.receivers)
                table.give(card, to)
                table.answer(bots[to].accepts(table.player))
            else:
                table.choose_quietly(decide(bots[table.seat], table))
