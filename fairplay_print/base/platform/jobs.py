"""Work that goes on while its caller does other things.

A browser has one thread. There a job waits its turn, and long work gives way to requests between its steps.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context, ContextVar, copy_context
from functools import cache
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from . import IN_BROWSER

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")

_MOST_REQUESTS_AT_ONCE = 40
# Each look for requests costs a few milliseconds, and a typed letter waits for the next.
_SECONDS_BETWEEN_LOOKS = 0.06
_MAY_GIVE_WAY = ContextVar("may give way", default=False)


class BackgroundJob:
    """Starts as soon as it can, and does not keep the program from ending."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._thread = Thread(target=work, daemon=True)
        if IN_BROWSER:
            TURNS.jobs.append(work)
        else:
            self._thread.start()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)


class ThreadTurns:
    """Who has the one thread. What comes later runs inside what gave way to it, and ends first."""

    def __init__(self) -> None:
        self.jobs: deque[Callable[[], object]] = deque()
        self.look_for_requests: Callable[[], object] = bool
        self.next_look = 0.0
        self._open_requests = 0

    def request(self, answer: Callable[[], object]) -> None:
        self._open_requests += 1
        try:
            self._take(answer, False)
        finally:
            self._open_requests -= 1

    def run_jobs(self) -> None:
        """Never inside a request, whose answer would wait for them."""
        while self.jobs and not self._open_requests:
            self._take(self.jobs.popleft(), True)

    def _take(self, work: Callable[[], object], may_give_way: bool) -> None:
        self.next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        context = Context()
        context.run(_MAY_GIVE_WAY.set, may_give_way)
        context.run(work)


TURNS = ThreadTurns()


def give_way() -> None:
    """Long work calls this often, where another thread could as well have its turn."""
    if IN_BROWSER and monotonic() > TURNS.next_look and _MAY_GIVE_WAY.get():
        TURNS.look_for_requests()
        TURNS.next_look = monotonic() + _SECONDS_BETWEEN_LOOKS


@contextmanager
def giving_way(is_allowed: bool = True) -> Iterator[None]:
    """Whoever holds a lock must not, since on one thread it keeps nobody out."""
    token = _MAY_GIVE_WAY.set(is_allowed)
    try:
        yield
    finally:
        _MAY_GIVE_WAY.reset(token)


async def off_the_loop(work: Callable[[], T]) -> T:
    """So that a server's other requests go on meanwhile."""
    if IN_BROWSER:
        return work()
    from asyncio import wrap_future

    return await wrap_future(_threads().submit(copy_context().run, work))


@cache
def _threads() -> "Executor":
    """Not asyncio's own, which has too few for several tabs, nor anyio's, which is slow to import."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_MOST_REQUESTS_AT_ONCE)


async def pause(seconds: float) -> bool:
    """False in a browser, where the page does the waiting."""
    if not IN_BROWSER:
        from asyncio import sleep

        await sleep(seconds)
    return not IN_BROWSER
