"""Playing on another core while this process is busy starting. Its answers may fail to come."""

import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from .processes import available_cores

# It imports from where we do, and what it will need while it waits. Multiprocessing is slower to start.
_START = f"""
import gc, sys
gc.disable()
sys.path[:] = sys.argv[2:]
for name in sys.argv[1].split():
    __import__(name)
from {__name__} import serve
serve()
"""


class Helper:
    """A process that does one list of jobs. Ctrl-C ends it too, and so does the end of its input."""

    def __init__(self, modules: Sequence[str]) -> None:
        self._process = None
        if available_cores() > 1:
            with suppress(OSError):
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START, " ".join(modules), *sys.path],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )

    def do(self, jobs: Sequence[Callable[[], Any]]) -> list[Any]:
        """Waits for their results. There are none if it could not start, or if a job failed."""
        if self._process is None:
            return []
        answer, _ = self._process.communicate(pickle.dumps(jobs))
        return [] if self._process.returncode else list(pickle.loads(answer))


def serve() -> None:
    jobs = pickle.load(sys.stdin.buffer)
    pickle.dump([job() for job in jobs], sys.stdout.buffer)
