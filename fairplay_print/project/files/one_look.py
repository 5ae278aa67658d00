"""Asking the disk each question once, where one answer looks for the same files hundreds of times."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_seen: ContextVar[dict[Hashable, Any] | None] = ContextVar("seen", default=None)


@contextmanager
def one_look() -> Iterator[None]:
    """In this block and thread, what another writes after the first look at it is not noticed."""
    token = _seen.set({})
    try:
        yield
    finally:
        _seen.reset(token)
        look_again()


def look_again() -> None:
    """After writing."""
    if seen := _seen.get():
        seen.clear()


def once_per_look(ask: Callable[P, T]) -> Callable[P, T]:
    """Its callers share the answer, and may not change it. A refusal is not remembered."""

    @wraps(ask)
    def remembering(*arguments: P.args, **named: P.kwargs) -> T:
        if (seen := _seen.get()) is None:
            return ask(*arguments, **named)
        key = (ask, arguments, *named.items())
        try:
            answer: T = seen[key]
        except KeyError:
            answer = seen[key] = ask(*arguments, **named)
        return answer

    return remembering
