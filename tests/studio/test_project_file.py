"""The whole project as one file, to keep or to send."""

import io
import shutil
import tracemalloc
import zipfile
from random import Random

import pytest
import yaml

from fairplay_print.app import project_file
from fairplay_print.app.edit.changing import changing
from fairplay_print.app.edit.history import undo
from fairplay_print.project.files.folder import Folder
from tests.commands import files_in, read_json, write
from tests.released.test_stored import STORED
from tests.studio.browsing import downloaded, drop, expect, settled

pytestmark = pytest.mark.usefixtures("no_games")


def saved(studio, purpose="keep"):
    return studio.get(studio.post(f"/box/project/{purpose}")["download"]).data


def open_file(studio, data, answers=""):
    return studio.post(f"/box/project?file=a.fairplay&{answers}", data)


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize("file", ["to-keep.zip", "to-send.zip"])
def test_a_file_that_the_release_saved_opens_whole(studio, file):
    assert "go" in studio.post(f"/box/project?file={file}", (STORED / file).read_bytes())
    personal = ("my-box.json", "content/printer.yaml") if file == "to-send.zip" else ()
    stored = files_in(STORED / "project")
    assert files_in(studio.folder) == {
        name: data for name, data in stored.items() if not name.startswith(("output/", *personal))
    }


def test_a_project_file_reaches_a_friend_without_the_senders_box_or_printer(studio, start_studio, tmp_path):
    studio.post("/box/own", name="7A06")
    studio.post("/print/settings/paper", value="letter")
    studio.post("/pieces/swap_places/add")
    friend = start_studio(tmp_path / "friend")
    friend.post("/print/settings/sides", value="fold")
    friend.post("/words/start", tag="pl")
    before = files_in(friend.folder)

    assert "go" in open_file(friend, saved(studio, "send"))
    assert yaml.safe_load(friend.read("content/cards.yaml")) == yaml.safe_load(
        studio.read("content/cards.yaml")
    )
    assert yaml.safe_load(friend.read("content/printer.yaml")) == {"sides": "fold"}
    assert not any((friend.folder / name).exists() for name in ("my-box.json", "content/locales/pl.yaml"))
    (replaced,) = (friend.folder / "output/replaced").iterdir()
    assert "content/locales/pl.yaml" in zipfile.ZipFile(io.BytesIO(replaced.read_bytes())).namelist()
    replaced.unlink()
    friend.post("/undo")
    assert files_in(friend.folder) == before

    backup = saved(studio)
    open_file(friend, backup, "personal=file")
    for name in zipfile.ZipFile(io.BytesIO(backup)).namelist():
        assert friend.read(name) == studio.read(name)
    assert "You own edition" in friend.get("/box").text


@pytest.mark.parametrize(
    ("choice", "code", "paper"), [("Keep mine", "W4SB", "a3"), ("Take the file's", "7A06", "letter")]
)
@pytest.mark.disk
def test_an_older_file_asks_before_it_replaces_the_box(studio, open_tab, tmp_path, choice, code, paper):
    studio.post("/box/own", name="7A06")
    studio.post("/print/settings/paper", value="letter")
    page = open_tab(studio, "/box")
    older = downloaded(page, page.locator("#save-project").click, tmp_path)
    assert older.name == "my-fair-play-backup.fairplay"
    studio.post("/box/own", name="W4SB")
    studio.post("/print/settings/paper", value="a3")
    studio.post("/pieces/shortcut/set/count", value="7")
    before = files_in(studio.folder)

    drop(page, "#project-file", older.name, older.read_bytes())
    expect(page.locator(".asking")).to_contain_text(
        "You own edition W4SB. When this file was saved, the box was 7A06"
    )
    assert files_in(studio.folder) == before
    page.get_by_role("button", name=choice).click()
    expect(page.locator("#count-shortcut")).to_have_value("3")
    assert read_json(studio.folder / "my-box.json")["edition"] == code
    assert yaml.safe_load(studio.read("content/printer.yaml")) == {"paper": paper}


def test_opening_the_project_that_one_has_changes_nothing(studio):
    studio.post("/pieces/shortcut/set/count", value="7")
    before = files_in(studio.folder)
    assert "Nothing changed" in open_file(studio, saved(studio))["say"]
    assert files_in(studio.folder) == before
    assert "count" in studio.post("/undo")["say"]


@pytest.mark.parametrize(
    ("name", "data"),
    [("content/art/plain.tiff", bytes(12_000_000)), ("content/art/Screenshot 9.41\u202fAM.png", b"picture")],
    ids=["one that would shrink like a bomb", "a name from macOS"],
)
def test_whatever_is_saved_opens(studio, start_studio, tmp_path, name, data):
    write(studio.folder, name, data)
    other = start_studio(tmp_path / "other")
    assert "go" in open_file(other, saved(studio))
    assert (other.folder / name).read_bytes() == data


def test_a_backup_of_a_broken_project_opens_after_a_question(studio, start_studio, tmp_path):
    write(studio.folder, "content/cards.yaml", "shortcut: [")
    other = start_studio(tmp_path / "other")
    assert "needs mending" in open_file(other, saved(studio))["ask"]
    assert files_in(other.folder) == {}
    open_file(other, saved(studio), "broken=yes")
    assert other.read("content/cards.yaml") == "shortcut: ["


def test_what_would_not_open_is_not_saved(studio, patch):
    write(studio.folder, "content/art/large.png", bytes(20_000))
    with patch.context() as small:
        small.setattr(project_file, "MAX_PROJECT_BYTES", 10_000)
        assert "The project is over" in studio.post("/box/project/keep")["refusal"]
    write(studio.folder, "content/" + "a/" * 20 + "deep.png", "")
    assert "in fewer folders" in studio.post("/box/project/keep")["refusal"]


def test_saving_opening_and_undoing_hold_one_photo_at_a_time(folder, tmp_path):
    size, random = 1_000_000, Random(1)
    for number in range(30):
        write(folder, f"content/art/{number}.jpg", random.randbytes(size))
    other = Folder(shutil.copytree(STORED / "standard", tmp_path / "other"))
    for number in range(20):
        write(other.root, f"content/art/{number + 20}.jpg", random.randbytes(size))
    before = files_in(other.root)

    def peak_of(work):
        tracemalloc.start()
        try:
            work()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    def open_it():
        with changing(other) as change:
            project_file.ProjectFile(file, "a.fairplay").unpack(change)
        records.append(change.saved)

    records = []
    with (tmp_path / "a.fairplay").open("w+b") as file:
        assert peak_of(lambda: project_file.pack(Folder(folder), file, to_keep=True)) < 5 * size
        file.seek(0)
        assert peak_of(open_it) < 5 * size
    assert files_in(other.root / "content") == files_in(folder / "content")
    assert peak_of(lambda: undo(other, records[0])) < 5 * size
    assert files_in(other.root) == before


def test_a_zip_that_macos_made_again_opens(studio):
    # Its names are UTF-8 with no flag, in decomposed letters. Python flags them, so they go in afterwards.
    files = {"game/content/art/cafXXX.png": "picture", "__MACOSX/game/content/art/._cafXXX.png": "fork"}
    data = zipped(files).replace(b"XXX", "e\u0301".encode())
    assert "go" in open_file(studio, data)
    assert list(files_in(studio.folder / "content/art")) == ["café.png"]


def test_a_zip_with_backslashes_opens(studio):
    assert "go" in open_file(
        studio, zipped({"content\\": "", "content\\locales\\en.yaml": "game.title: Ours"})
    )
    assert studio.read("content/locales/en.yaml") == "game.title: Ours"


def test_names_in_a_code_page_are_refused_and_not_garbled(studio):
    data = zipped({"content/art/cafX.png": "picture"}).replace(b"cafX", b"caf\x82")
    assert "not write its names in Unicode" in open_file(studio, data)["refusal"]


@pytest.mark.disk
def test_an_expansion_is_made_shown_added_and_undone(
    start_studio, open_tab, tmp_path, no_games, serious_faults
):
    author, friend = start_studio(tmp_path / "author"), start_studio(tmp_path / "friend")
    page = open_tab(author, "/pieces")
    page.get_by_role("button", name="Invent a card").click()
    page.fill("#name", "Storm")
    settled(page)
    page.goto(f"{author.origin}/?publish=1")
    sent = zipfile.ZipFile(downloaded(page, lambda: page.click("#make-expansion"), tmp_path))
    assert sorted(sent.namelist()) == ["expansion.fairplay", "expansion.pdf", "leaflet.pdf"]
    assert b"Storm" in downloaded(page, lambda: page.click("#make-html"), tmp_path).read_bytes()

    page = open_tab(friend, "/pieces")
    page.get_by_role("button", name="Invent a card").click()
    page.fill("#name", "Gust")
    settled(page)
    before = files_in(friend.folder)
    page.goto(f"{friend.origin}/box")
    drop(page, "#project-file", "expansion.fairplay", sent.read("expansion.fairplay"))
    expect(page.get_by_label("Keep both")).to_be_checked()
    assert serious_faults(page) == [] and files_in(friend.folder) == before
    page.click("#apply")
    expect(page.locator("#piece-my_card_2")).to_contain_text("Storm")
    expect(page.locator("#piece-my_card")).to_contain_text("Gust")
    page.click("#undo")
    expect(page.locator("#piece-my_card_2")).to_have_count(0)
    assert files_in(friend.folder) == before
