"""A shipped language is whole, also in the messages that only some kits print."""

import unicodedata

import pytest

from fairplay_print.i18n.messages.locale_files import PLACEHOLDER, locale_tags, read_language
from fairplay_print.project.files.folder import BUILT_IN, Folder
from fairplay_print.project.problem import Problems


def messages(tag):
    return read_language(Folder(BUILT_IN), tag, Problems())


@pytest.mark.parametrize("tag", [tag for tag in locale_tags(Folder(BUILT_IN)) if tag != "en"])
def test_a_shipped_language_has_every_english_key(tag):
    assert sorted(messages("en").keys() - messages(tag).keys()) == []


@pytest.mark.parametrize("key", ["steps.label", "steps.line"])
def test_an_arabic_joint_runs_right_to_left_inside_another_message(key):
    # A value takes the direction of its first letter or mark, and those in its own values do not count.
    own_text = PLACEHOLDER.sub("", messages("ar")[key].forms[""])
    assert {"R", "AL"} & set(map(unicodedata.bidirectional, own_text))
