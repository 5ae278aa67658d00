import pytest

from tests.commands import read_json, refusal, run
from tests.fonts import need_font_for
from tests.pdfs import difference, letters_in, letters_on, page_count, picture_at, text_of


def smallest(letters):
    return round(min(size for _, size, *_ in letters), 2)


@pytest.mark.parametrize("lang", ["en", "fr", "de", "es", "it", "ar", "ja"])
def test_no_text_is_under_its_size_with_the_extras_too(folder, lang, no_test_games):
    need_font_for(lang)
    run("add", "--project", folder, "--all")
    # The booklet has the narrowest pages, and German the longest words.
    books = ["booklet", "summary", *["rulebook"] * (lang == "de")]
    flags = ("--lang", lang, "--large-print", "--copies", 2)
    said = run("build", "--project", folder, *flags, "--only", ",".join(["cards", "aids", *books]))
    assert "not translated" not in said.stderr
    out = folder / "output" / lang
    for name in (f"{book}.pdf" for book in books):
        letters = [
            each for page in range(page_count(out / name)) for each in letters_on(out / name, page + 1)
        ]
        # The numbers on the cars and tiles in the pictures are part of those.
        assert smallest(each for each in letters if each[0] not in "0123456789+−") >= 16
    placements = read_json(out / "manifest.json")["placements"]
    faces = [each for each in placements if each["kind"] == "aid" or each["side"] == "front"]
    pages = {key: letters_on(out / key[0], key[1]) for key in {(p["file"], p["page"]) for p in faces}}
    for box in faces:
        letters = letters_in(pages[box["file"], box["page"]], box)
        assert smallest(letters) >= (14 if box["kind"] == "card" else 16)


def test_the_box_remembers_it_and_its_cards_go_with_any_others(user, kit):
    code = user.build("--large-print")
    assert code != "7A06" and "large print" in user("own")
    user("set shortcut=4")
    assert user.reprint("--rulebook")[0] == {"shortcut": 1}
    out, (front, back) = user.folder / "output/en", user.change["placements"]
    assert smallest(letters_in(letters_on(out / "reprint.pdf", 1), front)) >= 14
    assert "Setting up" in text_of(out / "reprint.pdf") and "A whole race" not in text_of(out / "reprint.pdf")
    usual = next(
        p
        for p in read_json(kit / "manifest.json")["placements"]
        if (p["kind"], p["side"]) == ("card", "back")
    )
    assert (back["width"], back["height"]) == (usual["width"], usual["height"])
    assert difference(picture_at(out, back), picture_at(kit, usual)) < 8


def test_a_box_gets_it_by_new_cards_and_aids_alone(user):
    user("own 7A06")
    printed = user.reprint("--large-print")[0]
    assert sum(printed.values()) == 54 + 6 and "road" not in printed


@pytest.mark.parametrize(
    ("option", "words"),
    [(("--card-size", "mini"), "bridge size"), (("--second-lang", "fr"), "second language")],
)
def test_what_leaves_no_room_is_refused_by_its_cause(folder, option, words):
    said = refusal(folder, "--large-print", *option)
    assert words in said and "does not fit" not in said


@pytest.mark.parametrize(
    "flags", ["--paper a5", "--paper letter --sides fold --card-size bridge", "--cutter cricut"]
)
def test_it_fits_other_papers_and_printers(folder, flags):
    only = () if "a5" in flags else ("--only", "aids,booklet")
    run("build", "--project", folder, "--lang", "de", "--large-print", *flags.split(), *only)
    assert "Dein Zug" in text_of(folder / "output/de/aids.pdf")
