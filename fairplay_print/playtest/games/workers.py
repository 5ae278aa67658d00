"""Spreading games over the machine's cores, with results in the order of one core's."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar

from .processes import available_cores, become_worker, interrupts_held_back
from .series import Series, refuse_unless_positive

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
Task = Callable[[Series, range], T]
Progress = Callable[[int], None]
"""Is told, now and then, how many more games have been played."""

# The clock decides only how games are batched and where they are played, never what comes of them.
BATCH_SECONDS = 0.1
SECONDS_WORTH_A_WORKER = 0.4
TRIAL_GAMES = 10
MOST_WORKERS = 60  # Windows cannot wait for more


class Workers:
    """Starts processes once there is enough work for them, and ends them when its `with` block ends."""

    def __init__(self, jobs: int | None = None, progress: Progress | None = None) -> None:
        if jobs is not None:
            refuse_unless_positive(jobs, "jobs")
        self._jobs = min(jobs or available_cores(), MOST_WORKERS)
        self._progress = progress
        self._seconds_of_work = 0.0
        # A pipe's type differs between systems.
        self._processes: dict[Any, BaseProcess] = {}

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def play(self, task: Task[T], series: Series, numbers: range) -> Iterator[T]:
        """The task's result for each batch of these games, in order. Take them all before the next call."""
        trial, rest = numbers[:TRIAL_GAMES], numbers[TRIAL_GAMES:]
        began = perf_counter()
        result = task(series, trial)
        seconds_per_game = max((perf_counter() - began) / max(len(trial), 1), 1e-5)
        self._report(trial)
        yield result

        self._seconds_of_work += seconds_per_game * len(numbers)
        self._start(min(self._jobs, int(self._seconds_of_work / SECONDS_WORTH_A_WORKER)))
        an_equal_part = -(-len(rest) // max(len(self._processes), 1))
        size = max(1, min(int(BATCH_SECONDS / seconds_per_game), an_equal_part))
        firsts = rest[::size]

        def batch(index: int) -> range:
            return range(firsts[index], min(firsts[index] + size, rest.stop))

        done = 0
        for result in self._share_out(task, series, batch, len(firsts)):
            self._report(batch(done))
            done += 1
            yield result
        for index in range(done, len(firsts)):
            result = task(series, batch(index))
            self._report(batch(index))
            yield result

    def _share_out(
        self, task: Task[T], series: Series, batch: Callable[[int], range], batches: int
    ) -> Iterator[T]:
        """Ends early if there are no workers or one is lost, which leaves the rest to this process."""
        if not self._processes:
            return
        from multiprocessing.connection import wait

        idle = list(self._processes)
        busy: dict[Any, int] = {}
        results: dict[int, T] = {}
        sent = 0
        for wanted in range(batches):
            # Nobody runs far ahead of a slow batch, or results would pile up behind it.
            horizon = min(batches, wanted + 3 * len(self._processes))
            try:
                while True:
                    while idle and sent < horizon:
                        pipe = idle.pop()
                        pipe.send((task, series, batch(sent)))
                        busy[pipe] = sent
                        sent += 1
                    if wanted in results:
                        break
                    ready: list[Any] = wait(list(busy))
                    for pipe in ready:
                        results[busy.pop(pipe)] = pipe.recv()
                        idle.append(pipe)
            except (EOFError, OSError):
                self._stop()
                self._jobs = 1
                return
            yield results.pop(wanted)

    def _report(self, games: range) -> None:
        if self._progress is not None:
            self._progress(len(games))

    def _start(self, count: int) -> None:
        if count < 2:
            return
        from multiprocessing import current_process, get_context

        if current_process().daemon:
            return
        context = get_context("spawn")
        # A system that allows no more processes leaves us with those that we have.
        with suppress(OSError), interrupts_held_back():
            while len(self._processes) < count:
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs,), daemon=True)
                    process.start()
                self._processes[ours] = process

    def _stop(self) -> None:
        for process in self._processes.values():
            process.terminate()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes.clear()


def _serve(pipe: Any) -> None:
    become_worker()
    with suppress(EOFError, OSError):
        while True:
            task, series, numbers = pipe.recv()
            pipe.send(task(series, numbers))
