"""Remembering results by what they depend on, for any number of threads."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, Generic, TypeVar, overload

T = TypeVar("T")

# How many results of each kind are kept. The least recently used go first.
_ROOM = {"files": 2_000, "games": 24, "pictures": 25_000, "texts": 2_500}


class Cache:
    """Holds one result for a key, and replaces it when what it depends on is no longer equal.

    Results are shared between threads, so nobody may change one.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._kinds: dict[str, OrderedDict[Hashable, tuple[Any, Any]]] = {k: OrderedDict() for k in _ROOM}

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Another process starts with an empty one."""
        return Cache, ()

    def get(self, kind: str, key: Hashable, depends_on: object, compute: Callable[[], T]) -> T:
        """Two threads may both compute a result; they then both get the first one."""
        found: T | None = self.find(kind, key, depends_on)
        if found is not None:
            return found
        result = compute()
        with self._lock:
            kept = self._kinds[kind].get(key)
            if kept and kept[0] == depends_on:
                first: T = kept[1]
                return first
            self._store(kind, key, depends_on, result)
        return result

    def find(self, kind: str, key: Hashable, depends_on: object) -> Any:
        """None if there is no such result."""
        with self._lock:
            if kept := self._kinds[kind].get(key):
                self._kinds[kind].move_to_end(key)
        return kept[1] if kept and kept[0] == depends_on else None

    def put(self, kind: str, key: Hashable, depends_on: object, result: object) -> None:
        with self._lock:
            self._store(kind, key, depends_on, result)

    def _store(self, kind: str, key: Hashable, depends_on: object, result: object) -> None:
        results = self._kinds[kind]
        size = len(results)
        results[key] = depends_on, result
        if len(results) == size:
            results.move_to_end(key)
        if len(results) > _ROOM[kind]:
            results.popitem(last=False)


class lazy(Generic[T]):
    """As functools.cached_property, whose lock in Python 3.11 is shared by all instances and can deadlock."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self._name = compute, compute.__name__
        self.__doc__ = compute.__doc__

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> "lazy[T]": ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> T: ...
    def __get__(self, instance: object, owner: type | None = None) -> Any:
        if instance is None:
            return self
        return instance.__dict__.setdefault(self._name, self._compute(instance))
