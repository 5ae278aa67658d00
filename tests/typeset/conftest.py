import pytest

from fairplay_print.typeset import fonts


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", tuple)
