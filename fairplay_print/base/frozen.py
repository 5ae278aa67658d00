"""Data classes that nobody may change."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, eq: bool = True, slots: bool = False, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """As `dataclass(frozen=True)`, but mypy alone guards it: Python's guard makes each field slow to set.

    What the Python interface hands out keeps Python's guard.
    """

    def make(plain: type[T]) -> type[T]:
        if "__repr__" not in vars(plain):  # One for all, since compiling each its own slows the start.
            plain.__repr__ = _shown  # type: ignore[method-assign]
        return dataclass(repr=False, eq=eq, unsafe_hash=eq, slots=slots, kw_only=kw_only)(plain)

    return make


def _shown(value: Any) -> str:
    shown = (f"{each.name}={getattr(value, each.name)!r}" for each in fields(value) if each.repr)
    return f"{type(value).__name__}({', '.join(shown)})"
