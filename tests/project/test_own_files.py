"""A project's files as people name them, leave them lying about, link them and fill them."""

import io

import pytest
from fontTools.ttLib import TTFont
from pymupdf_fonts import myfont

from fairplay_print import ProblemError, load
from fairplay_print.app.workspace import Workspace
from fairplay_print.base.problem import Problems
from fairplay_print.kit.preview import Preview
from fairplay_print.layout.theme import read_theme
from fairplay_print.project.files.folder import BUILT_IN, Folder
from fairplay_print.typeset.fonts import Fonts
from tests.commands import files_in, refusal, replace_in, run, write
from tests.pdfs import page_count, text_of
from tests.pictures import SVG, quarters, saved
from tests.previews import piece_svg

PNG = saved(quarters(), "PNG")


def said(folder):
    return "\n".join(map(str, load(folder).problems))


def append(folder, name, text):
    write(folder, name, (folder / name).read_text(encoding="utf-8") + f"\n{text}\n")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("content/art/Scenes/Move.PNG", PNG),
        ("Content/Art/scenes/move.png", PNG),
        ("templates/Theme.yaml", "colours: {blue: pink}"),
        ("Templates/CARD.YML", "- {shape: ellipse, fill: pink}"),
        ("content/Locales/EN.YAML", "cards: {move_1: {name: Creep}}"),
    ],
    ids=range(5),
)
def test_a_file_is_used_whatever_its_capitals_for_as_long_as_it_is_there(tmp_path, name, content):
    workspace = Workspace(tmp_path)
    before = piece_svg(Preview(workspace.project()), "move_1")
    path = write(tmp_path, name, content)
    assert piece_svg(Preview(workspace.project()), "move_1") != before
    assert said(tmp_path) == ""
    path.unlink()
    assert piece_svg(Preview(workspace.project()), "move_1") == before


def test_an_edit_goes_to_the_file_as_it_is_spelt(folder):
    (folder / "content/cards.yaml").rename(folder / "content/Cards.yaml")
    names = set(files_in(folder))
    run("set", "shortcut=5", "--project", folder)
    assert set(files_in(folder)) == names
    assert load(folder).game.counts["shortcut"] == 5


def test_of_two_names_that_differ_in_capitals_one_is_reported(folder):
    if write(folder, "content/Cards.yaml", "").samefile(folder / "content/cards.yaml"):
        pytest.skip("This disk takes them for one file")
    assert "Cards.yaml: warning: This file is not used.\n  Its name differs" in said(folder)


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("content/cards.csv", "spreadsheet import"),
        ("content/locales/fr.po", "locale import"),
        ("content/locales/french.yaml", "as in fr.yaml"),
        ("content/cards.yaml.txt", "Did you mean 'cards.yaml'?"),
        ("content/theme.yaml", "Move it into templates/."),
        ("content/notes.docx", "Move it out of content/"),
        ("content/Mine.ttf", "Move it into content/fonts/."),
        ("content/art/scenes/move_2.png", "art: art/scenes/move_2.png"),
        ("content/art/covr.jpg", "Did you mean 'cover'?"),
        ("content/art/scenes/move.psd", "convert it to JPEG"),
        ("templates/cards.yaml", "Move it into content/."),
        ("templates/rulebok.yaml", "Did you mean 'rulebook.yaml'?"),
        ("templates/logo.png", "Move it into content/art/"),
    ],
)
def test_a_file_that_nothing_uses_is_a_warning_with_a_remedy(folder, name, remedy):
    write(folder, name, "")
    (warning,) = load(folder).problems
    assert (warning.severity, warning.file.endswith(name)) == ("warning", True)
    assert remedy in warning.hint


def test_files_that_are_used_or_are_an_editors_own_are_passed_over(folder):
    append(folder, "content/cards.yaml", "gale: {does: 'back 2, miss a turn', count: 1}")
    append(folder, "content/cars.yaml", "mine: {colour: pink, count: 0, art: Photos/Me}")
    write(folder, "templates/card.yaml", '- include: parts/frame.yaml\n- art: "art/each/{{ id }}"')
    write(folder, "templates/parts/frame.yaml", "- art: art/logo")
    write(folder, "content/art/logo.svg", SVG.format('<image href="grain%201.jpg"/>'))
    write(folder, "content/locales/en.yaml", "game: {title: 'Go {icon_star}'}")
    pictures = "scenes/gale icons/gale icons/star each/move_1 tiles/road_9 backs/tile ../photos/me"
    others = (
        ".DS_Store Thumbs.db cards.yaml~ ~$cards.xlsx cards.yaml.bak fonts/OFL.txt locales/fr.sources.json"
    )
    for name in (*(f"art/{name}.png" for name in pictures.split()), "art/grain 1.jpg", *others.split()):
        write(folder, f"content/{name}", "")
    assert said(folder) == said(BUILT_IN) == ""


def test_a_picture_that_another_or_an_older_template_hides_is_a_warning(folder):
    for name in ("scenes/move.png", "scenes/move.jpg", "backs/card.png"):
        write(folder, f"content/art/{name}", "")
    write(
        folder,
        "templates/card_back.yaml",
        "- let: {ground: navy, pattern: art/backs/card}\n- include: pattern.yaml",
    )
    assert "move.png is used in its place" in said(folder)
    assert "Delete your templates/card_back.yaml" in said(folder)


def test_colours_have_names(folder):
    append(folder, "content/cars.yaml", "mine: {colour: Hot Pink}")
    write(folder, "templates/theme.yaml", "colours: {paper: ivory}\neffects: {move: pink, shortcut: red}")
    theme = read_theme(Folder.at(folder))
    assert load(folder).game.cars[-1].colour == "#FF69B4"
    assert (theme.paper, theme.effects["move"], theme.effects["shortcut"]) == (
        "#FFFFF0",
        "#FFC0CB",
        "#B8352B",
    )
    replace_in(folder, "content/cars.yaml", "Hot Pink", "purpel")
    with pytest.raises(ProblemError, match="Did you mean 'purple'"):
        load(folder)


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
def test_a_web_font_is_embedded(folder, flavour):
    font, file = TTFont(io.BytesIO(myfont("spacemo"))), io.BytesIO()
    font.flavor = flavour
    font.save(file)
    write(folder, f"content/fonts/Mono.{flavour}", file.getvalue())
    write(folder, "templates/theme.yaml", f"fonts: {{title: mono.{flavour}}}")
    run("build", "--project", folder, "--only", "cards", "--strict")
    assert b"SpaceMono" in (folder / "output/en/cards.pdf").read_bytes()
    assert "Shortcut" in text_of(folder / "output/en/cards.pdf")
    write(folder, f"content/fonts/Mono.{flavour}", file.getvalue()[:3000])
    assert "damaged" in refusal(folder)


@pytest.mark.parametrize(
    ("files", "theme", "warning"),
    [
        (["spacemo"], "body: spacemo.ttf", "Put its bold file in"),
        (["spacemo"], "", "Space Mono has no bold"),
        (["spacemo", "spacembo"], "body: spacemo.ttf", "Add 'bold: spacembo.ttf'"),
        (["spacemo", "spacembo"], "body: spacemo.ttf, bold: spacembo.ttf", ""),
        (["spacemo", "spacembo"], "", ""),
    ],
)
def test_a_family_with_no_bold_is_a_warning(tmp_path, files, theme, warning):
    for name in files:
        write(tmp_path, f"content/fonts/{name}.ttf", myfont(name))
    write(tmp_path, "templates/theme.yaml", f"fonts: {{{theme}}}")
    folder, problems = Folder.at(tmp_path), Problems()
    Fonts(folder, read_theme(folder).fonts, problems)
    assert [warning in str(problem) for problem in problems] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("name", "text", "key"),
    [
        (
            "locales/en.yaml",
            r'cards: {move_1: {name: "\e[1mGo"}}',
            "'cards.move_1.name' holds the control character U+001B",
        ),
        ("cars.yaml", r'mine: {colour: red, name: "a\x9bb"}', "'name' holds the control character U+009B"),
    ],
)
def test_a_control_character_in_a_name_is_refused(folder, name, text, key):
    write(folder, f"content/{name}", text)
    assert key in refusal(folder)


def test_a_new_language_is_not_started_from_a_control_character(folder):
    write(folder, "content/locales/en.yaml", r'game: {title: "Go\a"}')
    assert "U+0007" in run("locale", "new", "pl", "--project", folder, expect=1).stderr
    assert not (folder / "content/locales/pl.yaml").exists()


def test_a_po_file_that_links_outside_is_not_copied_in(folder, patch):
    private = write(folder.parent, "private.txt", "my diary")
    (folder / "fr.po").symlink_to(private)
    patch.chdir(folder)
    assert "outside the project" in run("locale", "export", "fr", expect=1).stderr
    assert private.read_text() == "my diary"
    assert not list(folder.glob("*.bak"))


def test_an_edition_that_links_outside_is_not_read(folder):
    run("build", "--project", folder, "--set", "shortcut=9", "--only", "aids")
    (edition,) = (folder / "output/editions").glob("*.json")
    edition.symlink_to(edition.rename(folder.parent / "elsewhere.json"))
    result = run("reprint", "--project", folder, "--since", edition.stem, expect=None)
    assert result.exit_code
    assert "outside the project" in result.stderr


def test_a_rulebook_of_40_pages_builds(folder):
    words = "The road bends past the poplars, and your rival waves from a cloud of dust. " * 5
    chapters = (f"- heading: Stage {n}\n" + f"- paragraph: {words}\n" * 11 for n in range(44))
    write(folder, "templates/rulebook.yaml", "".join(chapters))
    run("build", "--project", folder, "--only", "rulebook")
    pages = page_count(folder / "output/en/rulebook.pdf")
    assert pages >= 40
    assert "Stage 43" in text_of(folder / "output/en/rulebook.pdf")


def test_a_rulebook_that_loops_past_its_limit_is_refused(folder):
    write(
        folder,
        "templates/rulebook.yaml",
        f'- {{paragraph: {"far " * 500}, for_each: "{{{{ range(900) }}}}"}}',
    )
    assert "over 400,000 characters" in refusal(folder, only="rulebook")
