"""Random choices, all made from `Random.random`: the one method that gives the same in every Python."""

from collections.abc import Callable, Iterable
from math import floor
from typing import TypeVar

Chance = Callable[[], float]
"""Gives a number from 0 up to, but not including, 1."""

T = TypeVar("T")


def shuffled(things: Iterable[T], chance: Chance) -> list[T]:
    return sorted(things, key=lambda _: chance())


def take_any(pile: list[T], chance: Chance) -> T:
    """Like taking the top of a shuffled pile, without the cost of shuffling what is never drawn."""
    index = floor(chance() * len(pile))
    taken, pile[index] = pile[index], pile[-1]
    del pile[-1]
    return taken
