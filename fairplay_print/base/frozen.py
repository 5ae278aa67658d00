"""Data classes that nobody may change, and that are quick to define and to make."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, eq: bool = True, slots: bool = False, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """As `dataclass(frozen=True)`, which compiles six methods for each class, and sets each field slowly.

    Only mypy guards these against a change. So what the Python interface hands out is a true frozen one.
    """

    def make(plain: type[T]) -> type[T]:
        plain.__doc__ = plain.__doc__ or plain.__name__  # Or one is made up, at some cost.
        made: Any = dataclass(repr=False, eq=False, slots=slots, kw_only=kw_only)(plain)
        if "__repr__" not in vars(made):
            made.__repr__ = _shown
        if eq:
            names = [each.name for each in fields(made) if each.compare]
            values = attrgetter(*names) if names else type
            made.__eq__ = lambda one, other: type(one) is type(other) and values(one) == values(other)
            made.__hash__ = lambda one: hash(values(one))
        return made  # type: ignore[no-any-return]

    return make


def _shown(value: Any) -> str:
    shown = (f"{each.name}={getattr(value, each.name)!r}" for each in fields(value) if each.repr)
    return f"{type(value).__name__}({', '.join(shown)})"
