import gc
import shutil
import sys
import time
from contextlib import chdir
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from fairplay_print import build, load
from fairplay_print.playtest.checks.by_playing import PlayCheck
from fairplay_print.render import png
from tests.sharing import SharedResults
from tests.tinkerer import Tinkerer

STANDARD = Path(__file__).parent / "fixtures" / "standard"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--site", action="store_true", help="run the browser tests on site/, and its own tests")
    parser.addoption("--until", type=float, help="skip the tests that have not begun by this Unix time")


def pytest_collection_modifyitems(config, items):
    def is_wanted(test):
        if not config.getoption("site"):
            return not test.get_closest_marker("site")
        return {"browser", "any_page"} & {*test.fixturenames} and not test.get_closest_marker("desktop")

    config.hook.pytest_deselected(items=[test for test in items if not is_wanted(test)])
    items[:] = sorted(filter(is_wanted, items), key=lambda test: not test.get_closest_marker("site"))


def pytest_runtest_setup(item):
    if (until := item.config.getoption("until")) and time.time() > until:
        pytest.skip("The time has run out: this machine is slow")


def pytest_collection_finish():
    """As the command does, look for garbage seldom: layout makes many small objects and few cycles."""
    gc.freeze()
    gc.set_threshold(500_000)


@pytest.fixture(scope="session", autouse=True)
def shared_results():
    with pytest.MonkeyPatch.context() as patch:
        yield SharedResults(patch)


@pytest.fixture(scope="session", autouse=True)
def compiled_once(tmp_path_factory, worker_id):
    """Where no bytecode may be left beside the source, each process that we start would compile it all."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            own = tmp_path_factory.getbasetemp()
            patch.setenv(
                "PYTHONPYCACHEPREFIX", str((own if worker_id == "master" else own.parent) / "bytecode")
            )
        yield


@pytest.fixture
def nothing_shared(shared_results):
    """For a test of what is remembered, or of the work that is done."""
    with shared_results.only():
        yield


@pytest.fixture
def drawn_afresh(shared_results):
    """For a test that holds what is remembered against what is not. It may still borrow games."""
    with shared_results.only("games"):
        yield


@pytest.fixture
def monkeypatch(monkeypatch, nothing_shared):
    """A patched program neither borrows results nor lends them."""
    return monkeypatch


@pytest.fixture
def patch():
    """As `monkeypatch`, for what no shared result depends on: a terminal, a folder, a limit on waiting."""
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.fixture(scope="session")
def game():
    """The standard deck. A clone's own content may have been tweaked, so the tests bring theirs."""
    return load(STANDARD).game


@pytest.fixture
def folder(tmp_path):
    """A project with the standard deck, for a test to change."""
    return Path(shutil.copytree(STANDARD, tmp_path / "project"))


@pytest.fixture
def in_folder(folder):
    with chdir(folder):
        yield


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """The folder of the standard kit, built with no options. Tests only read it."""
    out = tmp_path_factory.mktemp("kit")
    return build(load(STANDARD), out=out).folder


@pytest.fixture(scope="session", autouse=True)
def pictures_hardly_packed():
    """The same pixels in a third of the time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(png, "saved_as", partial(png.saved_as, compress_level=1))
        yield


def _plays_well(rules, **_):
    return PlayCheck((), (20, 40))


@pytest.fixture
def no_test_games(patch):
    """For tests that go through many decks, and never ask how they play.

    A result's key holds the function that gave it, so no other test borrows this one's.
    """
    patch.setattr("fairplay_print.kit.games.check_play", _plays_well)


@pytest.fixture
def rough_figures(patch):
    """`balance` and `tune` play few games, for tests of what leads to them and what follows."""
    patch.setattr("fairplay_print.playtest.balance.comparison.MOST_GAMES", 200)
    patch.setattr("fairplay_print.app.balance.overview.FIRST_LOOK", 3_000)
    patch.setattr("fairplay_print.app.balance.overview.CLOSE_LOOK", 10_000)
    for name, games in {"LOOKS": (40, 200), "SURVEY": 320, "CONFIRMATION": 300}.items():
        patch.setattr(f"fairplay_print.playtest.tuning.length_sampler.{name}", games)


@pytest.fixture
def no_bluff_needed(monkeypatch):
    """For tuning toy decks, whose lengths can be worked out by hand since no card harms."""
    monkeypatch.setattr("fairplay_print.playtest.bluff.stakes.Stakes.lacking", lambda *_: None)


@pytest.fixture
def quick_builds(patch):
    """A whole build writes one small part, for tests that need its edition and not its pages."""
    patch.setattr("fairplay_print.app.build.kit.chosen_files", lambda only: list(only or ["aids"]))


@pytest.fixture
def user(folder, quick_builds, no_test_games):
    return Tinkerer(folder)
