"""A command that a message suggests runs as written, on the same project."""

import re
import shlex

import pytest

from tests.commands import files_in, run


@pytest.mark.parametrize(
    ("call", "status", "made"),
    [
        (("add",), 0, "content/tiles.yaml"),
        (("check", "--lang", "pl"), 1, "content/locales/pl.yaml"),
        (("locale", "status", "pl"), 1, "content/locales/pl.yaml"),
    ],
)
def test_a_suggestion_keeps_the_project(in_folder, folder, call, status, made):
    (folder / "there").mkdir()
    before = files_in(folder / "content")
    said = run(*call, "--project", "there", expect=status).output
    run(*shlex.split(re.search(r"'fairplay-print (.*?)'", said)[1]))
    assert made in files_in(folder / "there")
    assert files_in(folder / "content") == before


def test_a_log_is_replayed_as_suggested(in_folder):
    said = run("simulate", "--games", "1", "--log", "my log.jsonl").output
    assert "wins" in run(*shlex.split(said.rpartition("fairplay-print")[2])).output
