"""Skipping what needs a font that this computer lacks."""

import pytest

from fairplay_print.typeset.font_files import system_fonts


def has_cjk_font():
    return any(font.open(400).has("あ") and font.open(400).has("轮") for font in system_fonts())


def need_font_for(tag):
    if tag.split("-")[0] in ("ja", "zh") and not has_cjk_font():
        pytest.skip("No CJK font is installed (on Debian: fonts-noto-cjk)")
