"""One message changed in a locale file, whoever wrote the file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairplay_print import ProblemError
from fairplay_print.base.problem import Problems
from fairplay_print.i18n.messages.locale_files import parse_messages, tidy
from fairplay_print.i18n.messages.message_editing import with_message
from fairplay_print.i18n.translation.locale_writer import locale_text
from fairplay_print.i18n.translation.reading import read_translation
from fairplay_print.project.files.folder import Folder

FILE = "pl.yaml"
TYPED = "a:\n  #. English\n  b: >- Typed: here\nand on\n\n  #. English\n  c: >-  # mine\n    \n"
PLURAL = "a.b:\n  #. For 1.\n  one: >-\n    x\n\n  #. For 2.\n  other: >-\n    z\n"
TEXTS = st.lists(
    st.sampled_from([*" \n#'\"\\雨", "a: ", "**", "{steps}", ">-", "#.", "no", "سباق"]), max_size=5
).map("".join)


@pytest.fixture(scope="module")
def polish(tmp_path_factory):
    return read_translation(Folder(tmp_path_factory.mktemp("polish")), "pl", Problems())


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "key", "forms", "expected"),
    [
        ("A.b:\n  C: x  # c\n", "a.b.c", "z", "A.b:\n  C: z  # c\n"),
        ("a:\n  b: x\n", "a.c.d", "{n}", 'a:\n  b: x\n  c:\n    d: "{n}"\n'),
        ("a.b: x\n", "a.b.c", "z", "a.b: x\na.b.c: z\n"),
        ("a:\n  b: x\n", "a.other", "z", "a:\n  b: x\na.other: z\n"),
        ("a.b: x\n", "a.b", {"other": "q", "one": "p"}, "a.b:\n  one: p\n  other: q\n"),
        ("a.b:\n  one: p\n  other: q\n", "a.b", "x", "a.b: x\n"),
        ("a:\n  b:\n    c: x\nd.e: z\n", "a.b.c", "", "d.e: z\n"),
        ("a.b: &t x\na.c: *t\n", "a.b", "z", "a.b: z\na.c: x\n"),
        ("a.b: Car #3\n", "a.b", "Car #4", 'a.b: "Car #4" #3\n'),
        (TYPED, "a.c", "p\nq", TYPED.replace("    \n", "    p\n\n    q\n")),
        (TYPED, "a.b", "", TYPED.replace(" Typed: here\nand on", "\n    ")),
        (TYPED, "a.雨", "x", TYPED + '  "雨": x\n'),
        (PLURAL, "a.b", {"other": "z"}, PLURAL.replace("    x", "    ")),
        (PLURAL + '  few: "p"\n', "a.b", {"one": "x", "few": "q", "other": "z"}, PLURAL + '  few: "q"\n'),
        (PLURAL, "a.b", "all", "a.b: >-\n  all\n"),
    ],
)
def test_a_message_changes_and_nothing_else(text, key, forms, expected, line_end):
    assert with_message(text.replace("\n", line_end), FILE, key, forms) == expected.replace("\n", line_end)


@settings(max_examples=12)
@given(st.data())
def test_a_filled_slot_is_as_locale_import_writes_it_and_an_emptied_one_as_new(polish, data):
    key = data.draw(st.sampled_from(list(polish.english)))
    names = polish.language.plural_forms if polish.english[key].is_plural else [""]
    forms = {name: tidy(data.draw(TEXTS) + "ż") for name in names}
    new = locale_text(polish, {}, {})
    filled = with_message(new, FILE, key, forms)
    assert filled == locale_text(polish, {key: forms}, {})
    assert with_message(filled, FILE, key, {}) == new


@settings(max_examples=100)
@given(
    st.sampled_from(["", TYPED, PLURAL, "a: {b: x, c: z}"]),
    st.lists(
        st.tuples(
            st.sampled_from(["a.b", "a.c", "d.e.f", "d.雨"]),
            st.fixed_dictionaries({"": TEXTS})
            | st.dictionaries(st.sampled_from(["one", "few", "other"]), TEXTS),
        ),
        min_size=1,
        max_size=4,
    ),
)
def test_any_run_of_edits_reads_back(text, edits):
    for key, forms in edits:
        text = with_message(text, FILE, key, forms)
        problems = Problems()
        message = parse_messages(text, FILE, "pl", problems).get(key) if text else None
        assert (message.forms if message else {}) == {
            name: tidy(each) for name, each in forms.items() if tidy(each)
        }
        assert list(problems) == []


@pytest.mark.parametrize(
    ("key", "forms", "words"),
    [
        ("a", "x", "nothing was changed"),
        ("a..b", "x", "cannot be a key"),
        ("a.b", {"some": "x"}, "not a plural form"),
        ("a.b", "bell\x07", "U\\+0007"),
        pytest.param("a.b", "x" * 5001, "characters long", id="long"),
    ],
)
def test_what_would_not_read_back_is_refused(key, forms, words):
    with pytest.raises(ProblemError, match=words):
        with_message(TYPED, FILE, key, forms)


@pytest.mark.parametrize(
    "text",
    [
        "game:\n  title: Old\n\n# Why.\nrules:\n  footer: x\n",
        "aid: {draw: x}\r\ngame:\r\n  title: Old  # Ours.\r\nrules.footer: x",
        "game:\n  tagline: x\ngame.title: Old\n",
        "Game:\n  title: Old\n",
        "{\ngame: {title: Old},\naid: {draw: x}\n}\n",
        "custom:\n  a: &a x\ngame:\n  title: Old\n  tagline: *a\n",
        'game:\n  tagline: "one\nand: two"\n  title: Old\n',
    ],
)
def test_a_reworded_message_changes_no_other_byte_wherever_its_section_ends(text):
    assert with_message(text, "en.yaml", "game.title", "New") == text.replace("Old", "New")
