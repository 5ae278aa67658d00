"""What another process plays at the start must be what this one would have."""

import sys

import pytest

from fairplay_print.app.warming_up import WarmUp
from fairplay_print.app.workspace import Workspace
from fairplay_print.base.problem import ProblemError
from fairplay_print.kit import games as results
from fairplay_print.kit.preview import Preview
from fairplay_print.playtest.games.series import Series
from tests.commands import write


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr("fairplay_print.app.warming_up.available_cores", lambda: 2)


def warmed(folder):
    workspace, warm_up = Workspace(folder), WarmUp()
    warm_up.play(workspace)
    warm_up.draw(workspace)
    warm_up.wait()
    return workspace


def pages_of(workspace):
    return [page.digest for page in Preview(workspace.valid_project()).rulebook.pages]


def test_the_rulebook_then_needs_no_game_and_is_the_same(folder, monkeypatch):
    write(folder, "content/locales/en.yaml", "cards: {shortcut: {text: Over the hedge.}}")
    # The current folder may be a stranger's project.
    write(folder, "pickle.py", "raise SystemExit(1)")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(filter(None, sys.path)))
    expected, workspace = pages_of(Workspace(folder)), warmed(folder)
    monkeypatch.setattr(Series, "match_of_seed", lambda *_: pytest.fail("A game was played here."))
    assert pages_of(workspace) == expected


def test_without_a_second_process_the_games_are_played_here(folder, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(folder / "no-python"))
    assert results.play_check(warmed(folder).valid_project(), results.Task()).minutes == (30, 55)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("cards", "reason"), [("move: [", "cards.yaml"), ("m: {count: 2, does: drive 1}", "too few cards")]
)
def test_a_fault_is_left_for_the_page_to_tell(folder, capfd, cards, reason):
    write(folder, "content/cards.yaml", cards)
    workspace = warmed(folder)
    assert capfd.readouterr() == ("", "")
    with pytest.raises(ProblemError, match=reason):
        pages_of(workspace)
