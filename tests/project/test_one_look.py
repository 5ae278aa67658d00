from concurrent.futures import ThreadPoolExecutor

import pytest

from fairplay_print.project.files.folder import Folder
from fairplay_print.project.files.one_look import one_look
from fairplay_print.project.files.saving import save_all, saving
from fairplay_print.project.files.text_files import read_text
from fairplay_print.project.problem import ProblemError

NAME = "notes.txt"


@pytest.fixture
def path(tmp_path):
    (tmp_path / NAME).write_text("old")
    return tmp_path / NAME


def test_an_editors_change_is_seen_by_the_next_look_and_by_other_threads(path):
    with one_look():
        assert read_text(path).text == "old"
        path.write_text("new")
        assert read_text(path).text == "old"
        with ThreadPoolExecutor() as pool:
            assert pool.submit(read_text, path).result().text == "new"
    assert read_text(path).text == "new"


def test_a_look_inside_another_starts_afresh_and_so_does_the_outer_one_after_it(path):
    with one_look():
        read_text(path)
        path.write_text("new")
        with one_look():
            assert read_text(path).text == "new"
        assert read_text(path).text == "new"


def test_our_own_writing_is_seen_at_once(tmp_path):
    folder, path = Folder.at(tmp_path), tmp_path / NAME
    with one_look():
        assert folder.find(NAME) is None
        save_all({path: b"one"})
        assert read_text(folder.find(NAME)).text == "one"
        with saving(path) as file:
            file.write(b"two")
        assert read_text(path).text == "two"
        save_all({}, remove=[path])
        assert folder.find(NAME) is None


def test_a_refusal_is_given_every_time(tmp_path):
    with one_look():
        for _ in range(2):
            with pytest.raises(ProblemError, match="outside the project"):
                Folder.at(tmp_path).find("../x")
