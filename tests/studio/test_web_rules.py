"""The rules as a web page, in a real browser."""

import re
import shutil
from collections import Counter

import pytest

from tests.commands import replace_in, run, write
from tests.conftest import STANDARD
from tests.pdfs import text_of
from tests.pictures import quarters, saved

pytestmark = pytest.mark.desktop
MARKUP = "<script>alert(1)</script> &amp; <b id=own>"
ALL_THAT_IS_READ = "[document.body.innerText, ...[...document.images].map(image => image.alt)].join(' ')"


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    folder = shutil.copytree(STANDARD, tmp_path_factory.mktemp("web") / "project")
    run("add", "oil_slick", "spare_wheel", "--project", folder)
    write(folder, "content/art/mine.png", saved(quarters(1600), "PNG"))
    replace_in(
        folder,
        "content/cards.yaml",
        "\npuncture:\n",
        "\npuncture:\n  name: '\"<i>Flat'\n  art: art/mine.png\n",
    )
    replace_in(folder, "content/game.yaml", "min_age", f"author: '\"{MARKUP}'\nmin_age")
    write(folder, "content/locales/en.yaml", f"house_rules: ['{MARKUP}']")
    return folder


@pytest.fixture
def opened(browser):
    context, asked = browser.new_context(viewport={"width": 360, "height": 700}), []
    context.on("request", lambda request: request.url.startswith("data:") or asked.append(request.url))

    def open_rules(folder, lang):
        run("export", "html", "--project", folder, "--lang", lang)
        page = context.new_page()
        page.goto(address := (folder / "output" / lang / "html/index.html").as_uri())
        assert asked == [address]
        return page

    yield open_rules
    context.close()


@pytest.mark.parametrize(("lang", "direction"), [("en", "ltr"), ("ar", "rtl")])
def test_they_pass_axe_fit_a_phone_and_keep_markup_as_text(variant, opened, serious_faults, lang, direction):
    page = opened(variant, lang)
    assert serious_faults(page) == []
    assert page.evaluate("axe.run({preload: false})")["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("getComputedStyle(document.querySelector('main p')).direction") == direction
    assert page.get_attribute("html", "lang") == lang
    assert page.evaluate("[...document.images].every(image => image.alt && image.naturalWidth)")
    assert page.locator("script, i, #own").count() == 0
    assert page.inner_text("body").count(MARKUP) >= 3 and '"<i>Flat' in page.locator("h3").all_inner_texts()


def test_they_say_all_that_the_pdf_says(variant, opened):
    """Sentence by sentence, but for those on the pictures of pieces, which are cut into lines."""

    def words(text):
        return re.findall(r"[^\W\d]+", text.casefold())

    read = opened(variant, "en").evaluate(ALL_THAT_IS_READ)
    run("build", "--project", variant, "--only", "rulebook")
    run("build", "--project", variant, "--only", "cards,aids", "--out", variant / "pieces")
    printed = text_of(variant / "output/en/rulebook.pdf")
    footer = re.search(r"Fair Play · edition \w{4}", printed)[0]
    printed = printed.replace(footer, "")
    on_pieces = {
        word for name in ("cards", "aids") for word in words(text_of(variant / f"pieces/en/{name}.pdf"))
    }
    lacking = Counter(words(printed)) - Counter(words(read))
    assert {word for word in lacking if word not in on_pieces} == set()
    whole = " ".join(words(read))
    sentences = [words(each) for each in re.findall(r"(?<=\. )[A-Z][^.:!?]+\.", printed)]
    prose = [" ".join(each) for each in sentences if len(each) > 5 and not {*each[-4:]} <= on_pieces]
    assert len(prose) > 80 and [each for each in prose if each not in whole] == []
    assert footer in read
