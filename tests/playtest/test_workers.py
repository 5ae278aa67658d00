import multiprocessing
import os
import signal
import subprocess
import sys
import tracemalloc
from io import BytesIO

import pytest

from fairplay_print.playtest.balance.comparison import compare
from fairplay_print.playtest.games import workers
from fairplay_print.playtest.games.simulation import simulate

ENDLESS_RUN = """
import multiprocessing, pathlib, signal, sys
from fairplay_print.playtest.games.simulation import simulate
from fairplay_print.project.loading import load

def report(games):
    if len(multiprocessing.active_children()) == 2:
        print("running", flush=True)

# A job in the background starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    simulate(load(pathlib.Path(sys.argv[1])).game, games=10**9, jobs=2, progress=report)
except KeyboardInterrupt:
    print("workers left:", len(multiprocessing.active_children()))
"""


class Census(list):
    """A progress callback that notes the games reported, and the most workers seen."""

    workers = 0

    def __call__(self, games):
        self.append(games)
        self.workers = max(self.workers, len(multiprocessing.active_children()))


@pytest.fixture
def eager(monkeypatch):
    """Workers start even for a few games, and get them in many batches."""
    monkeypatch.setattr(workers, "SECONDS_WORTH_A_WORKER", 1e-6)
    monkeypatch.setattr(workers, "BATCH_SECONDS", 0.005)


@pytest.fixture
def endless_run(folder):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", ENDLESS_RUN, folder], start_new_session=True, **pipes
    ) as run:
        try:
            assert run.stdout.readline() == "running\n"
            yield run
        finally:
            run.kill()


@pytest.mark.quick
def test_any_number_of_jobs_gives_the_same_result_and_log(game, eager):
    runs = []
    for jobs, processes in ((1, 0), (3, 3)):
        log, census = BytesIO(), Census()
        runs.append((simulate(game, games=150, jobs=jobs, log=log, progress=census), log.getvalue()))
        assert (sum(census), census.workers) == (150, processes)
    assert runs[0] == runs[1]
    assert not multiprocessing.active_children()


def test_any_number_of_jobs_gives_the_same_comparison(game, eager):
    one, two = (compare(game, game, games=100, players=3, jobs=jobs) for jobs in (1, 2))
    assert one == two


def test_a_small_run_starts_no_workers(game):
    census = Census()
    simulate(game, games=20, jobs=4, progress=census)
    assert (sum(census), census.workers) == (20, 0)


def test_the_games_of_a_lost_worker_are_still_played(game, eager):
    killed = []

    def kill_one(games):
        if not killed and (children := multiprocessing.active_children()):
            killed.append(children[0])
            children[0].kill()

    assert simulate(game, games=300, jobs=2, progress=kill_one) == simulate(game, games=300, jobs=1)
    assert killed


def test_memory_does_not_grow_with_the_games(game):
    short_games = game.with_counts({tile.id: 1 for tile in game.tiles})

    def peak(games):
        tracemalloc.start()
        try:
            simulate(short_games, games=games, jobs=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(3000) < peak(300) + 15_000


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_ctrl_c_stops_the_workers_without_a_traceback(endless_run):
    os.killpg(endless_run.pid, signal.SIGINT)
    output, errors = endless_run.communicate(timeout=60)
    assert output.endswith("workers left: 0\n")
    assert errors == ""


def test_workers_die_with_their_parent(endless_run):
    endless_run.kill()
    # The workers hold the same pipes, so these close only when the last one has gone.
    assert endless_run.communicate(timeout=60)[1] == ""
