"""Random choices, all made from `Random.random`: the one method that gives the same in every Python."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Chance = Callable[[], float]
"""Gives a number from 0 up to, but not including, 1."""

T = TypeVar("T")


def shuffled(things: Iterable[T], chance: Chance) -> list[T]:
    return sorted(things, key=lambda _: chance())
