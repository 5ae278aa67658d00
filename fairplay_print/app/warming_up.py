"""Getting a project's first kit under way while a front end starts: games on one core, pieces on another.

It imports little until the games are under way. What is wrong with the project is for the first page to tell.
"""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from ..playtest.games.helper import Helper
from ..project.problem import ProblemError, Problems

if TYPE_CHECKING:
    from .workspace import Workspace

_PLAYTEST = Helper.__module__.removesuffix(".games.helper")
# For each of the two, so that one that hangs does not hold a page up for ever.
_SECONDS_TO_WAIT = 10


class WarmUp:
    """Whoever needs its results waits for them, or the same work would be done twice at once."""

    def __init__(self) -> None:
        self._helper = Helper([f"{_PLAYTEST}.checks.by_playing", f"{_PLAYTEST}.examples.for_rulebook"])
        self._threads: list[Thread] = []

    def play(self, workspace: "Workspace") -> None:
        from ..i18n.language import ENGLISH
        from ..i18n.messages.catalog import load_catalog
        from .play.results import games_for_kit

        games = {}
        with suppress(ProblemError, OSError):
            project = workspace.valid_project()
            games = games_for_kit(project, load_catalog(project, ENGLISH, Problems()))

        def keep_results() -> None:
            for key, result in zip(games, self._helper.do(list(games.values())), strict=False):
                workspace.folder.cache.put("games", key, None, result)

        self._start(keep_results)
        self._start(_unpack_fonts)

    def draw(self, workspace: "Workspace") -> None:
        from ..project.files.one_look import one_look
        from .preview import Preview

        def draw_pieces() -> None:
            with suppress(ProblemError, OSError), one_look():
                _ = Preview(workspace.valid_project()).kit.pieces

        self._start(draw_pieces)

    def wait(self) -> None:
        for thread in self._threads:
            thread.join(_SECONDS_TO_WAIT)

    def _start(self, work: Callable[[], None]) -> None:
        self._threads.append(Thread(target=work, daemon=True))
        self._threads[-1].start()


def _unpack_fonts() -> None:
    """That lets go of the interpreter, so the imports go on meanwhile."""
    from ..typeset.fonts import ROLES, standard_font

    for role in ROLES:
        standard_font(role)
