"""A project's game on screen, kept in output/games/ with a copy of the project as it was at the start."""

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from threading import RLock

from ...base.phrases import phrase_of, tr
from ...base.problem import NOWHERE, Place, ProblemError, Problems
from ...engine.decisions import IllegalChoiceError
from ...project.files.extensions import PICTURE_ENDINGS
from ...project.files.folder import Folder
from ...project.files.format import FORMAT
from ...project.files.json_files import MAX_JSON_BYTES, json_bytes, read_json
from ...project.files.saving import project_lock, save_all, sole_writer
from ...project.files.text_files import digest_of_file, read_bytes, shown
from ...project.print_options import PRINTER_FILE
from ..kept_files import GAMES
from ..project_file import MAX_PROJECT_BYTES
from ..workspace import Workspace, own_files
from .game import RunningGame
from .pieces import RacePieces
from .player_view import PlayerView, view_of
from .seating import Seat, fits

_RUNNING = f"{GAMES}/running"
_STATE = f"{_RUNNING}/game.json"


def fresh_seed() -> int:
    # Too many to find by trying them against the cards that were dealt.
    return secrets.randbits(52)


def record_file(name: str) -> str:
    return f"{GAMES}/{name}.jsonl"


def _files_to_copy(folder: Folder) -> set[str]:
    # The screen shows the pieces in colour, whatever the printer can do.
    return own_files(folder).keys() - {PRINTER_FILE}


class SavedGame:
    """Threads and programs may share it: the file decides, and each choice is saved before it is shown."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = RLock()
        self._game: RunningGame | None = None
        self._saved = b""

    def current(self) -> RunningGame | None:
        """Raises ProblemError if what was saved cannot be played on."""
        with self._lock:
            path = self._folder.own(_STATE)
            data = read_bytes(path, MAX_JSON_BYTES) if path.exists() else None
            if data is None:
                self._game = None
            elif data != self._saved or not self._game:
                self._game, self._saved = self._restore(path), data
            return self._game

    def view(self, from_the_start: bool = False) -> PlayerView | None:
        """`from_the_start` gives a frame for every beat, for a game in which bots begin."""
        with self._lock:
            game = self.current()
            return view_of(game, 0 if from_the_start else None) if game else None

    def look(self, stamp: str) -> PlayerView | None:
        """With the hand of the person who decides. It is not saved, so the next view is covered again."""
        with self._lock:
            game = self.current()
            return view_of(game, len(game.beats), looking=True) if game and game.stamp == stamp else None

    def is_outdated(self, name: str) -> bool:
        """Whether the project has changed since this race took its copy."""

        def contents(folder: Folder) -> dict[str, object]:
            files = _files_to_copy(folder)
            return {file: digest_of_file(folder.root / file, self._folder.cache) for file in files}

        return contents(self._folder) != contents(Folder.at(self._copy(name)))

    def start(self, seats: Sequence[Seat], lang: str) -> None:
        """It takes the place of the game before it, once it is known to be playable."""
        name = f"{datetime.now().astimezone():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}"
        with self._changing():
            try:
                self._copy_project(name)
                pieces = self._pieces(name, lang)
                if not fits(pieces.game, seats):
                    raise NOWHERE.refuse(
                        tr("The project no longer has the cars or cards for these players."),
                        tr("Change the players."),
                    )
                game = RunningGame(name, pieces, seats, fresh_seed())
                game.let_bots_play()
                self._save(game)
            except BaseException:
                shutil.rmtree(self._copy(name), ignore_errors=True)
                raise
            for older in self._folder.own(_RUNNING).iterdir():
                if older.name != name and older.is_dir():
                    shutil.rmtree(older, ignore_errors=True)

    def under_way(self) -> str:
        """The name of the race that a new one would end, or nothing."""
        with suppress(ProblemError):
            if (game := self.current()) and not game.is_over:
                return game.name
        return ""

    def start_again(self) -> bool:
        """The same players, with the project as it is now. False while a race is under way."""
        with self._changing():
            game = self.current()
            if not game or not game.is_over:
                return False
            # So that a fault is told of the project's own file, and not of its copy.
            Workspace(self._folder.root).valid_project()
            self.start(game.seats, game.pieces.lang)
            return True

    def choose(self, stamp: str, code: str) -> PlayerView | None:
        """What follows from a person's choice. None, and no change, if it was made on an older view."""
        with self._changing():
            game = self.current()
            if not game or game.stamp != stamp:
                return None
            since = len(game.beats)
            try:
                game.choose(code)
            except IllegalChoiceError as error:
                raise NOWHERE.refuse(phrase_of(error), tr("Reload the page.")) from None
            self._save(game)
            return view_of(game, since)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock, sole_writer(self._folder.own(_RUNNING)):
            yield

    def _copy(self, name: str) -> Path:
        return self._folder.own(f"{_RUNNING}/{name}")

    def _copy_project(self, name: str) -> None:
        copy = self._copy(name)
        (copy / "content").mkdir(parents=True)
        with project_lock(self._folder.root):
            self._copy_files(_files_to_copy(self._folder), copy)
            # A piece may take its picture from any folder of the project.
            arts = Workspace(copy).valid_project().game.picture_names
            for art in (art for art in arts if art.startswith("..")):
                with Problems().gather():
                    found = self._folder.find_all(f"content/{art}", NOWHERE, ("", *PICTURE_ENDINGS))
                    own = [path for path in found if path.is_relative_to(self._folder.root)]
                    self._copy_files((path.relative_to(self._folder.root).as_posix() for path in own), copy)

    def _copy_files(self, files: Iterable[str], copy: Path) -> None:
        for file in files:
            with Problems().gather():  # What cannot be read is of no use to the project either.
                data = read_bytes(self._folder.own(file), MAX_PROJECT_BYTES)
                (copy / file).parent.mkdir(parents=True, exist_ok=True)
                (copy / file).write_bytes(data)

    def _pieces(self, name: str, lang: str) -> RacePieces:
        return RacePieces(Workspace(self._copy(name)).valid_project(), lang)

    def _save(self, game: RunningGame) -> None:
        state = {"name": game.name, "lang": game.pieces.lang, "seed": game.seed, "seats": list(game.seats)}
        data = json_bytes({"format": FORMAT, **state, "moves": " ".join(game.moves)})
        files = {self._folder.own(_STATE): data}
        if game.is_over:
            files = {
                self._folder.own(record_file(game.name)): f"{json.dumps(game.record)}\n".encode(),
                **files,
            }
        # If this fails, the game is read again as it was.
        self._game = None
        save_all(files)
        self._game, self._saved = game, data

    def _restore(self, path: Path) -> RunningGame:
        damaged = Place(shown(path)).refuse(
            tr("The saved game is damaged, and cannot go on."), tr("Start a new one.")
        )
        match read_json(path):
            case {
                "name": str(name),
                "lang": str(lang),
                "seed": int(seed),
                "seats": [*rows],
                "moves": str(moves),
            }:
                seats = [
                    Seat(*row) for row in rows if type(row) is list and list(map(type, row)) == [int, str]
                ]
            case _:
                raise damaged
        if not name.replace("-", "").isalnum() or not self._copy(name).is_dir():
            raise damaged
        pieces = self._pieces(name, lang)
        if len(seats) < len(rows) or not fits(pieces.game, seats):
            raise damaged
        game = RunningGame(name, pieces, seats, seed)
        try:
            game.replay(moves.split())
        except IllegalChoiceError:
            raise damaged from None
        return game
