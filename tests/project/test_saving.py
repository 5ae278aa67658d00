"""After a kill, a full disk or a rival, each file is the old or the new one, and the next run works."""

import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import pytest

from fairplay_print.base.platform.locks import lock_file, lock_folder
from fairplay_print.project.files import disk_faults, saving
from fairplay_print.project.files.folder import Folder
from tests.commands import COMMAND, build_cards, files_in, read_json, refusal, replace_in, run, write
from tests.conftest import STANDARD
from tests.pdfs import text_of

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="These faults are made with POSIX signals")

COMMANDS = {
    "build": "build --only cards --set shortcut=5",
    "set": "set shortcut=5 road=12",
    "tune": "tune --minutes 10 --players 2 --jobs 1 --set road=24 --set shortcut=5 --write",
    "import": "locale import pl pl.po",
}
# Each of some fifty runs would first play for longer than it writes.
FEW_GAMES = """
from fairplay_print.kit import games
from fairplay_print.playtest.checks.by_playing import PlayCheck
from fairplay_print.playtest.tuning import length_sampler
change(games, "check_play", lambda rules, **_: PlayCheck((), (20, 40)))
for name, value in {"LOOKS": (40, 160), "SURVEY": 160, "CONFIRMATION": 150}.items():
    change(length_sampler, name, value)
"""
WHOLE = "from fairplay_print.cli import main; main()"
# Runs the command, and strikes just before its nth change to the disk.
STRIKING = """
import contextlib, io, itertools, os, signal, sys
from fairplay_print.cli import main
sys.dont_write_bytecode = True
def strike(blow, point):
    changes = itertools.count(1)
    def watch(event, arguments):
        is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (is_write or event in ("os.rename", "os.rmdir")) and next(changes) == point:
            signal.raise_signal(blow)
    sys.addaudithook(watch)
    main()
"""
CTRL_C = f"""{STRIKING}
signal.signal(signal.SIGINT, signal.default_int_handler)
strike(signal.SIGINT, 3)
"""
# One write later in each folder that it is told. A first run spares the others their imports and fonts.
KILLS = f"""{STRIKING}
answers, sys.stdout = sys.stdout, io.StringIO()
with contextlib.suppress(SystemExit):
    main()
for point, line in enumerate(sys.stdin, 1):
    if not (child := os.fork()):
        os.chdir(line.rstrip())
        strike(signal.SIGKILL, point)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), file=answers, flush=True)
"""
# No file can grow past so many bytes. Unless its signal is ignored, that kills in the middle of a write.
FILL = """
import resource, signal, sys
from fairplay_print.cli import main
sys.dont_write_bytecode = True
signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv.pop(1)))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv.pop(1)),) * 2)
main()
"""


@contextmanager
def few_games():
    """In this process as in the struck ones, so that both write the same."""
    with pytest.MonkeyPatch.context() as patch:
        exec(FEW_GAMES, {"change": patch.setattr})
        yield


class Trial:
    """A command, the project as it is before it, and the files as they are after a good run."""

    def __init__(self, name, folder):
        self.catalog, self.original, self.copies = COMMANDS[name].split(), folder, count()
        short_race = (
            "{start: {traits: start, count: 1}, finish: {traits: finish, count: 1}, road: {count: 30}}"
        )
        if name == "tune":
            write(folder, "content/tiles.yaml", short_race)
        build_cards(folder)
        run("locale", "new", "pl", "--project", folder)
        write(folder, "content/locales/en.yaml", "custom.spare: Tyre\n")
        write(folder, "content/locales/pl.yaml", "custom.spare: Opona\n")
        run("locale", "export", "pl", "--project", folder, "--out", folder / "pl.po")
        replace_in(folder, "pl.po", "Opona", "Zapasowa opona")
        self.old = files_in(folder)
        # In a process of its own, which leaves the bytecode that the struck ones may not write.
        self.start(WHOLE, folder=(good := self.copy())).check_returncode()
        self.new = files_in(good)
        assert sum(self.old.get(name) != data for name, data in self.new.items()) >= 2

    def copy(self):
        return Path(shutil.copytree(self.original, self.original.with_name(f"copy {next(self.copies)}")))

    def finish(self, folder):
        with few_games():
            run(*(folder / word if word == "pl.po" else word for word in self.catalog), "--project", folder)
        return folder

    def command(self, script, *arguments):
        return [
            sys.executable,
            "-c",
            f"change = setattr{FEW_GAMES}{script}",
            *map(str, arguments),
            *self.catalog,
        ]

    def start(self, script, *arguments, folder):
        return subprocess.run(
            self.command(script, *arguments), cwd=folder, capture_output=True, encoding="utf-8"
        )

    def suffer(self, script, *arguments):
        """The exit code, what was said, and whether every file is still the old one."""
        folder = self.copy()
        result = self.start(script, *arguments, folder=folder)
        assert "Traceback" not in result.stderr
        return result.returncode, result.stderr, self.recover(folder)

    def recover(self, folder):
        """Whether every file was still the old one."""
        Folder.at(folder)
        found = files_in(folder)
        if self.catalog[0] != "build":
            assert found in (self.old, self.new)
        for name in found.keys() | self.old.keys():
            assert found.get(name) in (self.old.get(name), self.new.get(name)), name
        assert files_in(self.finish(folder)) == self.new
        assert [
            path.name for path in folder.rglob(".*") if path.name not in (".lock", ".imported.json")
        ] == []
        return found == self.old


@pytest.fixture(scope="module", params=COMMANDS)
def trial(request, tmp_path_factory):
    """Tests work on copies of its project."""
    folder = Path(shutil.copytree(STANDARD, tmp_path_factory.mktemp("trial") / "project"))
    with few_games():
        return Trial(request.param, folder)


@posix_only
def test_a_kill_before_any_write_leaves_whole_files(trial):
    untouched = []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(trial.command(KILLS), cwd=trial.copy(), **pipes) as killer:
        while True:
            print(folder := trial.copy(), file=killer.stdin, flush=True)
            code = int(killer.stdout.readline())
            is_old = trial.recover(folder)
            if code == 0:
                break
            assert code == -signal.SIGKILL
            untouched.append(is_old)
    assert len(untouched) >= 6
    assert set(untouched) == {True, False}


@posix_only
def test_a_kill_in_the_middle_of_a_write_changes_nothing(trial):
    code, _, is_old = trial.suffer(FILL, "SIG_DFL", 50)
    assert (code, is_old) == (-signal.SIGXFSZ, True)


@posix_only
def test_ctrl_c_changes_nothing_and_says_so(trial):
    code, said, is_old = trial.suffer(CTRL_C)
    assert (code, is_old) == (130, True)
    assert "Stopped" in said


@posix_only
def test_a_disk_that_fills_up_at_the_last_byte_changes_nothing_and_says_so(trial):
    largest = max(len(data) for name, data in trial.new.items() if trial.old.get(name) != data)
    code, said, is_old = trial.suffer(FILL, "SIG_IGN", largest - 1)
    assert (code, is_old) == (1, True)
    assert "could not be written" in said
    assert "Free some space" in said


def test_a_pdf_that_a_viewer_holds_leaves_all_files_as_they_were(folder, patch):
    run("build", "--project", folder, "--only", "cards,tiles")
    before = files_in(folder)

    patch.setattr(disk_faults, "SECONDS_TO_WAIT_FOR_A_HELD_FILE", 0.05)
    opened, replaced = Path.open, Path.replace

    def unless_held(path):
        if path.name == "tiles.pdf":
            raise PermissionError(13, "The file is being used by another process")
        return path

    def open_as_on_windows(path, mode="r", *rest, **keywords):
        return opened(path if mode in ("r", "rb") else unless_held(path), mode, *rest, **keywords)

    patch.setattr(Path, "open", open_as_on_windows)
    patch.setattr(Path, "replace", lambda path, target: replaced(path, unless_held(target)))
    said = run("build", "--project", folder, "--only", "cards,tiles", "--set", "shortcut=5", expect=1).stderr
    assert "tiles.pdf: error" in said
    assert "Close any program that has it open" in said
    assert files_in(folder) == before


def test_two_builds_at_once_leave_one_whole_kit(folder):
    builds = [
        subprocess.Popen([*COMMAND, "build", "--only", "cards", "--set", f"shortcut={copies}"], cwd=folder)
        for copies in (4, 9)
    ]
    assert [build.wait(120) for build in builds] == [0, 0]
    manifest = read_json(folder / "output/en/manifest.json")
    copies = next(piece["count"] for piece in manifest["pieces"] if piece["id"] == "shortcut")
    text = text_of(folder / "output/en/cards.pdf")
    assert text.count("Shortcut") == copies
    assert f"edition {manifest['edition']}" in text


def test_a_build_that_cannot_get_its_turn_says_why(folder, patch):
    patch.setattr(saving, "SECONDS_TO_WAIT_FOR_ANOTHER_RUN", 0)
    (folder / "output/en").mkdir(parents=True)
    with ExitStack() as held:
        if not lock_folder(folder / "output/en", held, 0):
            lock_file(folder / "output/en/.lock", held, 0)
        assert "Another run is writing" in refusal(folder)
