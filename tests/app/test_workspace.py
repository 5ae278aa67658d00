"""A workspace stays open for hours: it works out only what is asked for, and nothing in it goes stale."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import pytest

from fairplay_print import Options, build, check, load
from fairplay_print.app.build.watch import DraftBuilds
from fairplay_print.app.edit.changing import changing
from fairplay_print.app.edit.counts import set_counts
from fairplay_print.app.workspace import Workspace
from fairplay_print.base.cache import Cache
from fairplay_print.base.tasks import CancelledError, Task
from fairplay_print.engine.table import Table
from fairplay_print.kit.preview import Preview
from fairplay_print.layout.rulebook import catalogue
from fairplay_print.project.files.folder import BUILT_IN
from tests.commands import files_in, printed_counts, write
from tests.pdfs import text_of
from tests.previews import first_page_svg, piece_svg

pytestmark = pytest.mark.usefixtures("drawn_afresh")

FONTS = Path(find_spec("fontpkg_fira_sans_condensed").origin).parent / "files"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="{}" height="9"/></svg>'


@pytest.fixture
def games(monkeypatch):
    """Grows with each game that is set up."""
    seeds, set_up = [], Table.set_up
    monkeypatch.setattr(Table, "set_up", lambda *arguments: seeds.append(arguments[-1]) or set_up(*arguments))
    return seeds


def faces(workspace, **options):
    kit = Preview(workspace.project(), options=Options(**options)).kit
    return {piece.id: (*piece.fronts, piece.back) for piece in kit.pieces}


def test_one_piece_is_shown_without_playing_or_drawing_the_others(folder, games):
    write(folder, "content/art/scenes/puncture.svg", "not a drawing")
    preview = Preview(Workspace(folder).project())
    assert 'data-key="cards.move.text"' in piece_svg(preview, "move_1")
    assert (games, list(preview.problems)) == ([], [])


@pytest.mark.parametrize("low_ink", [False, True])
def test_one_cards_text_redraws_one_card(folder, low_ink):
    workspace = Workspace(folder)
    before = faces(workspace, low_ink=low_ink)
    write(folder, "content/locales/en.yaml", "cards.move_2.text: Crawl along.\n")
    after = faces(workspace, low_ink=low_ink)
    assert [name for name in before if before[name] != after[name]] == ["move_2"]


def test_only_a_change_of_rules_plays_the_games_again(folder, games):
    workspace = Workspace(folder)
    first = first_page_svg(Preview(workspace.project()))
    games.clear()
    with changing(workspace.folder) as change:
        change.set("content/cars.yaml", ("red", "colour"), "#5B3A8C")
        change.set("content/cards.yaml", ("shortcut", "name"), "Back Lane")
    assert first_page_svg(Preview(workspace.project())) != first
    assert games == []
    first_page_svg(Preview(workspace.project({"shortcut": 4})))
    assert games


def test_a_remembered_warning_points_at_todays_line(folder):
    workspace = Workspace(folder)
    cards = (folder / "content/cards.yaml").read_text(encoding="utf-8")
    lines = []
    for above in ("", "# One\n# Two\n"):
        write(
            folder,
            "content/cards.yaml",
            f"{above}idle: {{does: drive past next if leading, count: 1}}\n{cards}",
        )
        kit = Preview(workspace.project()).kit
        assert kit.minutes
        lines += [(Path(problem.file).name, problem.line) for problem in kit.problems]
    assert lines == [("cards.yaml", 1), ("cards.yaml", 3)]


def test_a_large_decks_lists_of_cards_outlast_only_a_change_of_prose(folder, patch, no_test_games):
    def seen(workspace):
        preview = Preview(workspace.project())
        return [page.digest for page in preview.rulebook.pages], set(preview.kit.context.catalog.said)

    patch.setattr("fairplay_print.kit.preview._LARGE_DECK", 5)
    drawn, draw = [], catalogue._card_entries
    patch.setattr(catalogue, "_card_entries", lambda *given: drawn.append(1) or draw(*given))
    workspace = Workspace(folder)
    before = seen(workspace)
    for words, times_drawn in (
        ("rules.goal.story: Go!\n", 0),
        ("rules.cards.shortcut: Hop.\n", 1),
        ("cards.puncture.name: Flat\n", 1),
    ):
        write(folder, "content/locales/en.yaml", words)
        drawn.clear()
        now = seen(workspace)
        assert len(drawn) == times_drawn
        assert before != now == seen(Workspace(folder))
        before = now


def test_after_any_change_an_open_workspace_draws_and_reports_what_a_new_one_does(folder):
    def seen(workspace):
        kit = Preview(workspace.project()).kit
        return {piece.id: piece.fingerprint for piece in kit.pieces}, list(kit.problems)

    template = (BUILT_IN / "templates/chequers.yaml").read_text(encoding="utf-8")
    fonts = [(FONTS / f"FiraSansCondensed-{style}.ttf").read_bytes() for style in ("Bold", "BlackItalic")]
    workspace = Workspace(folder)
    before = seen(workspace)
    for name, text in (
        ("content/art/icons/fuel.svg", SQUARE.format(4)),
        ("content/art/icons/fuel.svg", SQUARE.format(5)),
        ("content/art/scenes/move.svg", SQUARE.format(5).replace("<rect", "<text>Hi</text><rect")),
        ("content/locales/en.yaml", "aid.draw: Take one.\n"),
        ("content/locales/en.yaml", "cards.puncture.name: Flat\n"),
        ("content/locales/en.yaml", f"cards.move_1.text: {'Far too long. ' * 40}\n"),
        ("templates/chequers.yaml", template + "- {shape: ellipse, fill: '#000000'}\n"),
        ("templates/theme.yaml", "colours: {ink: '#000000'}\n"),
        ("templates/theme.yaml", "fonts: {title: mine.ttf}\n"),
        ("content/fonts/mine.ttf", fonts[0]),
        ("content/fonts/mine.ttf", fonts[1]),
        ("content/game.yaml", "die: [1, 2]\nhand_size: 3\nplayers: 3-6\ncard_size: bridge\n"),
    ):
        write(folder, name, text)
        now = seen(workspace)
        assert now != before, name
        assert now == seen(workspace) == seen(Workspace(folder)), name
        before = now


def test_watch_writes_again_when_a_font_is_replaced_by_one_of_the_same_name(folder):
    workspace, drafts = Workspace(folder), DraftBuilds("en", Options(), ["cards"], None, strict=False)
    write(folder, "templates/theme.yaml", "fonts: {title: mine.ttf}\n")
    font = (FONTS / "FiraSansCondensed-Bold.ttf").read_bytes()
    written = []
    for data in (font, font, font + b"\0\0\0\0"):
        write(folder, "content/fonts/mine.ttf", data)
        written.append([name for kit in drafts.rebuild(workspace.project()) for name in kit.sheets])
    assert written == [["cards.pdf"], [], ["cards.pdf"]]


@pytest.mark.parametrize(
    "stage", ["Playing test games", "Drawing the pieces", "Laying out the sheets", "Writing the PDFs"]
)
def test_a_build_can_be_cancelled_at_any_stage_and_then_writes_nothing(folder, stage, nothing_shared):
    with pytest.raises(CancelledError):
        task = Task(lambda task: str(task.stage) == stage and task.cancel())
        build(load(folder), only=["cards", "tiles"], task=task)
    assert not (folder / "output").exists()


def test_a_check_stops_within_one_game_of_being_cancelled(folder, games):
    with pytest.raises(CancelledError):
        check(load(folder), task=Task(lambda task: task.done == 25 and task.cancel()))
    assert len(games) == 25


def test_eight_threads_edit_preview_and_build_with_nothing_lost(folder, tmp_path, no_test_games):
    workspace = Workspace(folder)
    cards = [
        "move_1",
        "move_2",
        "move_3",
        "out_of_fuel",
        "wrong_way_3",
        "wrong_way_1",
        "wrong_way_2",
        "puncture",
    ]

    def work(number):
        card = cards[number]
        for take in (1, 2):
            with changing(workspace.folder) as change:
                change.set_message("en", f"cards.{card}.text", f"Thread {number}, take {take}.")
            preview = Preview(workspace.project())
            assert "<svg" in piece_svg(preview, card)
            assert preview.kit.context.catalog.find(f"cards.{card}.text").forms[""].endswith(f"take {take}.")
        set_counts(workspace.valid_project(), {card: 8})
        kit = build(
            workspace.project(), options=Options(sides="single"), only=["cards"], out=tmp_path / str(number)
        )
        build(workspace.project(), only=["aids"])
        return kit.folder / "cards.pdf"

    with ThreadPoolExecutor(8) as threads:
        built = list(threads.map(work, range(8)))
    # Read back on one thread, since pdfium serves no more.
    assert [text_of(pdf).count(f"Thread {number}, take 2.") for number, pdf in enumerate(built)] == [8] * 8
    shutil.rmtree(folder / "output")
    build(workspace.project(), only=["cards"])
    assert [printed_counts(folder, "card")[card] for card in cards] == [8] * 8
    fresh = build(load(folder), only=["cards"], out=tmp_path / "fresh")
    assert files_in(fresh.folder)["cards.pdf"] == files_in(folder / "output/en")["cards.pdf"]


def test_the_cache_keeps_one_result_for_a_key_and_a_bounded_number_of_keys(nothing_shared):
    cache = Cache()
    assert cache.get("games", "key", 1, object) is cache.get("games", "key", 1, object)
    cache.put("games", "key", 2, "newer")
    assert (cache.find("games", "key", 1), cache.find("games", "key", 2)) == (None, "newer")
    for number in range(1000):
        cache.put("games", number, None, "result")
    assert (cache.find("games", 0, None), cache.find("games", 999, None)) == (None, "result")
