import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from fairplay_print import build, load

STANDARD = Path(__file__).parent / "fixtures" / "standard"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def game():
    """The standard deck. A clone's own content may have been tweaked, so the tests bring theirs."""
    return load(STANDARD).game


@pytest.fixture
def folder(tmp_path):
    """A project with the standard deck, for a test to change."""
    return Path(shutil.copytree(STANDARD, tmp_path / "project"))


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """The folder of the standard kit, built with no options. Tests only read it."""
    out = tmp_path_factory.mktemp("kit")
    return build(load(STANDARD), out=out).folder
