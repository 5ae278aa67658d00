"""What is kept of a compiled catalogue or template never outlasts its source."""

import sys

import pytest

from fairplay_print.base.platform.bytecode import _path, find_compiled, keep_compiled
from fairplay_print.wording import catalogues


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, patch):
    patch.setattr(sys, "pycache_prefix", str(tmp_path))
    patch.setattr(sys, "dont_write_bytecode", False)
    _path("x").parent.mkdir(parents=True)


def test_it_serves_only_whole_and_for_its_own_source():
    keep_compiled("x", b"source", b"result")
    assert (find_compiled("x", b"source"), find_compiled("x", b"edited")) == (b"result", None)
    _path("x").write_bytes(_path("x").read_bytes()[:-1])
    assert find_compiled("x", b"source") is None


def test_nothing_is_kept_where_python_keeps_nothing_or_cannot(patch):
    patch.setattr(sys, "dont_write_bytecode", True)
    keep_compiled("x", b"source", b"result")
    assert not _path("x").exists()
    patch.setattr(sys, "dont_write_bytecode", False)
    _path("x").mkdir()
    keep_compiled("x", b"source", b"result")
    assert find_compiled("x", b"source") is None


def test_a_translator_sees_their_edit_of_a_catalogue(tmp_path, patch):
    patch.setattr(catalogues, "LOCALES", tmp_path)
    for word in ("Drukuj", "Wydruk", "Wydruk"):
        (tmp_path / "pl.po").write_text(f'msgid "Print"\nmsgstr "{word}"\n', encoding="utf-8")
        assert catalogues.catalogue_of.__wrapped__("pl").translations.gettext("Print") == word
    assert word.encode() in _path("pl.mo").read_bytes()
