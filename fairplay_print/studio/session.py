"""What one run of the studio keeps besides the project: its history, its jobs and the pictures on show."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from secrets import token_hex
from threading import Lock
from typing import TYPE_CHECKING
from weakref import WeakSet

from ..app.edit.changing import Change, changing
from ..app.edit.history import FileChange, History
from ..app.edit.spool import Contents, Spool
from ..app.warming_up import WarmUp
from ..app.workspace import VERSIONS, Workspace
from ..base.arguments import BadArgumentError
from ..base.cache import lazy
from ..base.phrases import Phrase, tr
from ..base.platform import IN_BROWSER
from ..base.problem import NOWHERE, Problem, ProblemError
from ..base.tasks import Task
from ..graphics.picture import Picture, digest_of
from ..project.files.disk_faults import problem_of
from ..project.files.saving import project_lock
from .choices import Choices
from .drafts import Drafts
from .jobs import Jobs

if TYPE_CHECKING:
    from ..app.play.saved_game import SavedGame

_MOST_PICTURES = 25_000


class Session:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.history = History(workspace.folder)
        self.jobs = Jobs(problems_of)
        self.choices = Choices(workspace.folder.root)
        self.drafts = Drafts(workspace.folder)
        self.stopping = False
        self.warm_up: WarmUp | None = None
        # The last file that was dropped on each screen, as its name and bytes, until it is applied.
        self.dropped: dict[str, tuple[str, bytes]] = {}
        # The last pictures that were dropped together, each with its file's name.
        self.dropped_pictures: list[tuple[str, Contents]] = []
        # The last project file that was saved for each purpose, for the browser to fetch.
        self.project_files: dict[str, Spool] = {}
        self._lock = Lock()
        self._run = token_hex(4)
        self._side_work: WeakSet[Task] = WeakSet()
        self._pictures: OrderedDict[str, tuple[str, Picture]] = OrderedDict()

    @lazy
    def game(self) -> "SavedGame":
        from ..app.play.saved_game import SavedGame  # The first screen need not wait for it.

        return SavedGame(self.workspace.folder)

    @contextmanager
    def editing(self, label: Phrase, topic: str | None = None) -> Iterator[Change]:
        """A change that can be undone. `label` completes "Undo …", and `topic` joins keystrokes."""
        with self.recording(label, topic) as keep:
            with changing(self.workspace.folder) as change:
                yield change
            keep(change.saved)

    @contextmanager
    def recording(
        self, label: Phrase, topic: str | None = None
    ) -> Iterator[Callable[[tuple[FileChange, ...]], None]]:
        """As `editing`, around a call that makes its own change. Give its record to what this yields."""
        with self._lock:
            for task in self._side_work:
                task.cancel()
        with project_lock(self.workspace.folder.root):

            def keep(record: tuple[FileChange, ...]) -> None:
                self.history.add(label, record, topic)
                # What they are working out would be of the project as it was.
                if any(not file.name.startswith(f"{VERSIONS}/") for file in record):
                    self.jobs.cancel_all()

            yield keep

    def side_task(self) -> Task:
        """For figures beside the page. The next edit cancels it, since it would only slow the typing."""
        task = Task()
        with self._lock:
            self._side_work.add(task)
        return task

    def show(self, place: str, picture: Picture, version: object = None) -> str:
        """The address of a picture. Each `place` holds its latest one, so typing takes no memory."""
        slot, name = digest_of([place]), digest_of([self._run, picture.digest, str(version)])
        with self._lock:
            self._pictures[slot] = name, picture
            self._pictures.move_to_end(slot)
            if len(self._pictures) > _MOST_PICTURES:
                self._pictures.popitem(last=False)
        return f"/pictures/{slot}/{name}.svg"

    def picture(self, slot: str) -> tuple[str, Picture] | None:
        with self._lock:
            return self._pictures.get(slot)


def problems_of(fault: Exception) -> tuple[Problem, ...]:
    if isinstance(fault, ProblemError):
        return tuple(problem for problem in fault.problems if problem.severity == "error")
    return (
        NOWHERE.error(fault.cause, fault.remedy)
        if isinstance(fault, BadArgumentError)
        else _unexpected(fault),
    )


def _unexpected(fault: Exception) -> Problem:
    if isinstance(fault, OSError):
        return problem_of(fault)
    logging.getLogger(__name__).error("The studio met a fault of its own.", exc_info=fault)
    return NOWHERE.error(
        tr("Something went wrong in the program."),
        tr("Your project is as it was. If this happens again, reload the page.")
        if IN_BROWSER
        else tr("Your project is as it was. The studio's own window has the details."),
    )
