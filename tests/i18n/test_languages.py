"""The languages that ship, and a made-up one that shows what bypasses the locale."""

import json
import math
import re

import pypdf
import pytest

from fairplay_print.base.problem import Problems
from fairplay_print.i18n.messages.locale_files import read_language
from fairplay_print.i18n.translation.english_sources import plain
from fairplay_print.project.files.folder import BUILT_IN, Folder
from tests.commands import read_json, run, write
from tests.conftest import STANDARD
from tests.fonts import need_font_for
from tests.pdfs import text_of

TRANSLATED = ("ar", "de", "es", "fr", "it", "ja")
# Letters of about the same width.
CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "аьсбеғяһіјкӏжпорчгѕтицшхузАВСБЕҒЭНІЈКГМИОРЧЯЅТЦЛШХУЗ",
)


def messages(tag):
    return read_language(Folder(BUILT_IN), tag, Problems())


def pseudo(text):
    """In Cyrillic, and 40% longer: words are added, and the last is lengthened."""
    parts = re.split(r"(\{\w+\})", text)
    parts[::2] = [part.translate(CYRILLIC) for part in parts[::2]]
    more = math.ceil(0.4 * len("".join(parts[::2]).replace("**", "")))
    return "".join(parts) + ("ета слов" * 99)[:more].rstrip()


@pytest.mark.parametrize("tag", ["en", *TRANSLATED])
def test_a_shipped_language_passes_the_strict_check(tag):
    need_font_for(tag)
    assert run("check", "--project", STANDARD, "--lang", tag, "--strict").stdout == "No problems found.\n"


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_shipped_translation_is_current_says_its_origin_and_has_no_english_left(tag):
    english, own = messages("en"), messages(tag)
    records = read_json(BUILT_IN / f"content/locales/{tag}.sources.json")["english"]
    assert records == {key: plain(message.forms) for key, message in english.items()}
    assert "Model-translated" in (BUILT_IN / f"content/locales/{tag}.yaml").read_text(encoding="utf-8")[:80]
    assert re.search("IA|KI|人工知能|ذكاء اصطناعي", own["rules.credits.translation"].forms[""])
    untouched = [
        text for key, m in own.items() for text in m.forms.values() if text in english[key].forms.values()
    ]
    assert [text for text in untouched if len(re.findall(r"(?<!\{)\b[A-Za-z]+", text)) > 2] == []


def test_nothing_printed_bypasses_the_locale_and_longer_text_fits(folder):
    words = {key: plain({f: pseudo(t) for f, t in m.forms.items()}) for key, m in messages("en").items()}
    write(folder, "content/locales/bg.yaml", json.dumps(words, ensure_ascii=False, indent=1))
    common = ("--project", folder, "--lang", "bg")
    run("build", *common, "--strict")
    run("build", *common, "--strict", "--sides", "fold", "--paper", "letter", "--out", folder / "output/fold")
    run("calibrate", *common, "--back-offset", "1,1")
    run("reprint", *common, "--set", "shortcut=5", "--set", "puncture=4")
    run("balance", *common, "--set", "shortcut=20", "--games", "200", "--players", "4", "--jobs", "1")
    codes = [path.stem for path in folder.glob("output/editions/*.json")]
    # What a reader must type or look up: commands, a file and its key, axes, bots, edition codes and inches.
    typed = (
        r"fairplay-print.*?(race\.jsonl|,-?[\d.]+)|content/printer\.yaml|back_offset|random|\b[XY]\b|\d ?in"
    )
    pdfs = sorted(folder.glob("output/**/*.pdf"))
    assert len(pdfs) == 2 * 9 + 5
    for path in pdfs:
        reader = pypdf.PdfReader(path)
        page = 1 if path.stem == "kit" else None  # Its pages are those of the other files.
        text = f"{text_of(path, page)} {reader.metadata.title} {' '.join(titles(reader.outline))}"
        assert re.findall("[A-Za-z]+", re.sub("|".join((typed, *codes)), "", text)) == [], path.name


def titles(outline):
    for entry in outline:
        yield from titles(entry) if isinstance(entry, list) else [entry.title]


def test_all_languages_build_in_parallel_as_each_does_alone(folder, kit):
    need_font_for("ja")
    run("build", "--project", folder, "--lang", "all", "--only", "cards")
    assert {path.parent.name for path in folder.glob("output/*/cards.pdf")} >= {"en", *TRANSLATED}
    assert text_of(folder / "output/en/cards.pdf") == text_of(kit / "cards.pdf")
