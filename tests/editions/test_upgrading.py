"""A later release, made by copying this one and redrawing it, costs no paper."""

import json
import shutil
from pathlib import Path

import pytest

import fairplay_print
from fairplay_print.editions.records import ready_editions
from fairplay_print.project.files.folder import BUILT_IN
from tests.commands import read_json, replace_in, run, run_process, write

FIXTURES = Path(__file__).parent.parent / "fixtures"
SCENE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7" fill="#{}"/></svg>'


def release_in(root, is_redrawn=True):
    """Laid out as a wheel installs it."""
    package = shutil.copytree(Path(fairplay_print.__file__).parent, root / "fairplay_print")
    for part in ("content", "templates"):
        shutil.copytree(BUILT_IN / part, package / "built_in" / part, dirs_exist_ok=True)
    if is_redrawn:
        replace_in(package, "editions/designs.py", 'DRAWING_VERSION = "', 'DRAWING_VERSION = "after ')
    return package / "built_in"


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    root = tmp_path_factory.mktemp("later")
    built_in = release_in(root)
    for scene in ("puncture", "shortcut"):
        write(built_in, f"content/art/scenes/{scene}.svg", SCENE.format("123456"))
    replace_in(built_in, "content/locales/en.yaml", "\n    begin: ", "\n    begin: Now ")
    replace_in(built_in, "content/locales/fr.yaml", "name: Raccourci", "name: Traverse")
    return root


def reprint(release, folder, *flags, lang="en"):
    said = run_process("reprint", *flags, cwd=folder, env={"PYTHONPATH": str(release)}).stdout
    path = folder / "output" / lang / "reprint.json"
    return said, read_json(path) if path.exists() else None


def test_a_redrawn_scene_is_printed_only_with_refresh(user, folder, later):
    write(folder, "templates/theme.yaml", "effects: {move: forest}\n")
    user.build()
    user("own")
    said, change = reprint(later, folder)
    assert change is None and "differently: Shortcut, Puncture, the rules" in said

    write(folder, "content/art/scenes/puncture.svg", SCENE.format("654321"))
    change = reprint(later, folder, "--set", "shortcut=4")[1]
    assert (change["add"], change["remove"]) == ({"shortcut": 1, "puncture": 5}, {"puncture": 5})
    assert not change["rules_changed"]

    user("own")
    change = reprint(later, folder, "--set", "shortcut=4", "--refresh")[1]
    assert change["add"] == change["remove"] == {"shortcut": 3}
    assert change["rules_changed"]


@pytest.mark.parametrize(("code", "lang"), [("E8FR", "en"), ("KRSK", "fr")])
def test_the_owner_of_a_released_kit_gets_just_their_change(folder, later, code, lang):
    write(folder, f"content/locales/{lang}.yaml", "cards.move_3.name: Zoom\n")
    change = reprint(later, folder, "--since", code, "--set", "shortcut=5", lang=lang)[1]
    assert (change["add"], change["remove"]) == ({"move_3": 6, "shortcut": 2}, {"move_3": 6})
    assert not change["rules_changed"]


@pytest.mark.parametrize("ready", ready_editions(), ids=lambda ready: f"{ready.code} {ready.wording[:4]}")
def test_a_box_of_any_ready_kit_has_nothing_to_reprint(folder, ready):
    write(folder, "box/manifest.json", json.dumps(ready.as_json()))
    run("own", folder / "box/manifest.json", "--project", folder)
    assert "nothing to" in run("reprint", "--project", folder).stdout.lower()
    assert not list(folder.glob("output/*/reprint*.pdf"))


def test_a_project_with_copies_of_the_old_scenes_keeps_its_old_faces(tmp_path):
    built_in, folder = release_in(tmp_path / "earlier"), tmp_path / "game"
    for scene in built_in.glob("content/art/scenes/*_[13].svg"):
        scene.unlink()
    replace_in(built_in, "content/locales/en.yaml", "\n    begin: ", "\n    begin: Now ")
    folder.mkdir()
    for call in (["init", ".", "--all"], ["build", "--only", "aids"], ["own", "output/en/manifest.json"]):
        run_process(*call, cwd=folder, env={"PYTHONPATH": str(tmp_path / "earlier")})
    said = run("reprint", "--project", folder, "--set", "shortcut=4").stdout
    assert read_json(folder / "output/en/reprint.json")["add"] == {"shortcut": 1}
    assert "Move +1" in said
    write(folder, "content/art/scenes/move_3.svg", SCENE.format("654321"))
    run("reprint", "--project", folder)
    assert read_json(folder / "output/en/reprint.json")["add"] == {"move_3": 6}


def test_a_releases_wording_keeps_the_code_and_its_new_back_is_printed(folder, tmp_path, game):
    built_in, env = release_in(tmp_path / "later"), {"PYTHONPATH": str(tmp_path / "later")}
    replace_in(built_in, "content/locales/en.yaml", "\n    begin: ", "\n    begin: Now ")
    assert "Edition 7A06" in run_process("build", "--only", "aids", cwd=folder, env=env).stdout
    write(built_in, "templates/tile_back.yaml", "- {shape: rectangle, fill: '#123456'}\n")
    change = reprint(tmp_path / "later", folder, "--since", "E8FR")[1]
    assert change["add"] == {tile.id: tile.count for tile in game.tiles}


def test_released_cars_with_their_own_art_stay(user, folder):
    shutil.rmtree(folder)
    shutil.copytree(FIXTURES / "own_look", folder)
    write(folder, "output/editions/54FB.json", (FIXTURES / "own_look_54FB.json").read_bytes())
    assert user.reprint() == ({}, {}, {})
    assert "--refresh" in user.said
    assert user.reprint("--refresh")[0].keys() >= {"comet", "stripes"}


def test_art_on_tiles_and_cars_from_b3569cb_stays_beside_copies_of_that_releases_files(user, folder):
    shutil.rmtree(folder)
    for part in ("own_look", "copied_look"):
        shutil.copytree(FIXTURES / part, folder, dirs_exist_ok=True)
    assert user.reprint() == ({}, {}, {})
    assert user.reprint("--refresh")[0].keys() & {"comet", "stripes", "meadow", "roadworks"} == {
        "comet",
        "stripes",
    }


def test_a_changed_comment_changes_no_record(folder, tmp_path):
    built_in = release_in(tmp_path / "later", is_redrawn=False)
    for path in (built_in.parent / "layout/context.py", built_in / "templates/card_back.yaml"):
        path.write_text(f"{path.read_text(encoding='utf-8')}# A comment.\n", encoding="utf-8")
    run("build", "--only", "aids", "--project", folder, "--out", tmp_path / "now")
    run_process("build", "--only", "aids", cwd=folder, env={"PYTHONPATH": str(tmp_path / "later")})
    assert read_json(folder / "output/editions/7A06.json") == read_json(tmp_path / "now/editions/7A06.json")
