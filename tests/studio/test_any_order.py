"""Edits, replacements, stale imports and undo in any order, on a disk that fails and with kills between."""

import io
import re
import shutil
from html import unescape
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import openpyxl
import pytest

from fairplay_print import load
from fairplay_print.app.workspace import Workspace
from fairplay_print.base.problem import Problems
from fairplay_print.i18n.messages.catalog import load_catalog
from fairplay_print.i18n.messages.piece_words import chosen_words, name_of, text_of
from tests.disk import everything_in, failing, kills

pytestmark = pytest.mark.usefixtures("no_games")

CARDS = ["move_3", "catch_up", "shortcut", "puncture", "wrong_way_1"]
STEPS = [("drive", 2), ("drive", 5), ("back", 4), ("miss a turn", ""), ("swap with leader", "")]
# What a card's standard text says of each action. No replacement touches these words.
TELLING_WORDS = {
    "drive": "drive",
    "back": "go back",
    "back to": "go back",
    "miss a turn": "miss your next turn",
    "puncture": "miss your next turn",
    "swap with": "swap",
    "drive past next": "nearest",
    "jump past leader": "jump",
    "run out of fuel": "refuel",
}
REPLACEMENTS = [("car", "snail"), ("snail", "car"), ("tiles", "leaves"), ("leader", "champion")]


def stored(folder):
    """With what an edit may leave behind. The output is no part of the project."""
    return {name: data for name, data in everything_in(folder).items() if not name.startswith("output")}


class Tinkerer:
    """Each method that `actions` names chooses what to do, and gives a function that does it."""

    actions = (
        *("set_count", "set_steps", "set_steps", "write_text", "replace", "delete", "restore", "export"),
        *("import_untouched", "import_changed", "open_project_file", "undo", "undo", "redo"),
    )

    def __init__(self, studio, seed, scratch):
        self.studio, self.random, self.scratch = studio, Random(seed), scratch
        self.files, self.project_files = [], []
        self.states = [stored(studio.folder)]
        self.kills = self.failures = 0
        self.export()()

    def post(self, path, data=None, **form):
        """Answers each question in the same way, however often the request is made."""
        answers = Random(self.random.random())
        choices = [answers.random() for _ in range(5)]

        def send():
            given = dict(form)
            for choice in choices:
                query = "".join(f"&{name}={value}" for name, value in given.items()) if data else ""
                answer = self.studio.post(path + query, data, **given)
                if "ask" not in answer:
                    return answer
                given |= answer["choices"][int(choice * len(answer["choices"]))][1]
            pytest.fail(f"{path} asks without end")

        return send

    def card(self):
        return self.random.choice(CARDS)

    def set_count(self):
        return self.post(f"/pieces/{self.card()}/set/count", value=str(self.random.randint(1, 9)))

    def set_steps(self):
        action, distance = self.random.choice(STEPS)
        return self.post(
            f"/pieces/{self.card()}/set/does", **{"action-0": action, "distance-0": str(distance)}
        )

    def write_text(self):
        text = self.random.choice(["Honk, then do as you must.", "Roll on {steps} tiles in your car."])
        return self.post(f"/pieces/{self.card()}/set/text", value=text)

    def replace(self):
        old, new = self.random.choice(REPLACEMENTS)
        return self.post("/words/replace", find=old, **{"with": new})

    def delete(self):
        return self.post(f"/pieces/{self.card()}/delete")

    def restore(self):
        return self.post(f"/pieces/{self.card()}/restore")

    def undo(self):
        return self.post("/undo")

    def redo(self):
        return self.post("/redo")

    def export(self):
        def download():
            self.files.append(("deck", self.studio.get("/deck.xlsx").data))
            self.files.append(("words", self.studio.get("/words/file.xlsx?lang=fr").data))
            self.project_files.append(self.studio.get(self.studio.post("/box/project/keep")["download"]).data)
            return {}

        return download

    def open_project_file(self):
        return self.post("/box/project?file=mine.fairplay", self.random.choice(self.project_files))

    def import_untouched(self):
        return self.importing(*self.random.choice(self.files))

    def import_changed(self):
        book = openpyxl.load_workbook(io.BytesIO(self.random.choice(self.files[::2])[1]))
        header, *rows = book.active.iter_rows()
        columns = {cell.value: at for at, cell in enumerate(header)}
        by_id = {row[columns["id"]].value: row for row in rows}
        by_id["road"][columns["count"]].value = self.random.randint(5, 20)
        if row := by_id.get(self.card()):
            row[columns["does"]].value = self.random.choice(["drive 6", "back 2", "miss a turn"])
        book.save(file := io.BytesIO())
        return self.importing("deck", file.getvalue())

    def importing(self, what, data):
        query = "?lang=fr" if what == "words" else "?lang=en"
        page = self.studio.get(self.studio.post(f"/import/{what}{query}&file=mine.xlsx", data)["go"]).text
        fields = re.findall(r'<input type="(?:hidden|radio)" name="([^"]+)" value="([^"]*)"', page)
        self.random.shuffle(fields)
        return self.post(f"/import/{what}/apply{query}", **{name: unescape(value) for name, value in fields})

    def act(self):
        name, folder = self.random.choice(self.actions), self.studio.folder
        old, do = stored(folder), getattr(self, name)()
        if self.random.random() < 0.4:
            with failing(self.random.randrange(3)) as failures:
                answer = do()
            if failures:
                self.failures += 1
                assert "space" in answer["refusal"] and stored(folder) == old, name
                answer = do()
                assert "space" not in answer.get("refusal", ""), name
        else:
            scratch = Path(mkdtemp(dir=self.scratch))
            with kills(folder, scratch) as left:
                answer = do()
            for killed in left:
                Workspace(killed).require_whole()
                assert stored(killed) in (old, stored(folder)), name
            self.kills += len(left)
            shutil.rmtree(scratch)
        assert "went wrong" not in answer.get("refusal", ""), name
        if "refusal" in answer or name in ("export", "import_untouched"):
            assert stored(folder) == old, name
        if name in ("undo", "redo"):
            assert "refusal" not in answer and stored(folder) in self.states
        self.states.append(stored(folder))


def assert_standard_words_are_true(folder):
    project = load(folder)
    catalog = load_catalog(project, "en", Problems())
    for card in project.game.cards:
        distances = {str(step.distance) for step in card.steps if step.distance}
        name, text = str(name_of(catalog, card)), str(text_of(catalog, project.game, card))
        assert not re.search(r"\b0\b", name + text), (card, name, text)
        if not chosen_words(catalog, card, "text"):
            assert set(re.findall(r"\d+", text)) == distances, (card, text)
            assert all(TELLING_WORDS[step.action] in text.lower() for step in card.steps), (card, text)
        if not chosen_words(catalog, card, "name"):
            assert set(re.findall(r"\d+", name)) <= distances, (card, name)


@pytest.mark.parametrize("seed", range(2))
def test_the_project_is_always_the_old_or_the_new_and_its_words_are_true(studio, tmp_path, seed):
    tinkerer = Tinkerer(studio, seed, tmp_path)
    for _ in range(40):
        tinkerer.act()
        assert_standard_words_are_true(studio.folder)
    assert tinkerer.kills > 20 and tinkerer.failures > 0

    while "Undone" in studio.post("/undo")["say"]:
        assert stored(studio.folder) in tinkerer.states
    assert stored(studio.folder) == tinkerer.states[0]
