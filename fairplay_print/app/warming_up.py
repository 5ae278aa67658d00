"""Getting a project's first kit under way while a front end starts: games on one core, pieces on another.

It imports little until the games are under way. What is wrong with the project is for the first page to tell.
"""

from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING

from ..base.platform.cores import Pool, available_cores
from ..base.platform.jobs import BackgroundJob
from ..base.problem import ProblemError, Problems

if TYPE_CHECKING:
    from .workspace import Workspace

_PLAYTEST = f"{__name__.partition('.')[0]}.playtest"
# For each of the two, so that one that hangs does not hold a page up for ever.
_SECONDS_TO_WAIT = 10
_SECONDS_FOR_A_PAGE = 1


class WarmUp:
    """Whoever needs its results waits for them, or the same work would be done twice at once."""

    def __init__(self) -> None:
        self._pool = Pool()
        if available_cores() > 1:
            self._pool.grow(1, [f"{_PLAYTEST}.checks.by_playing", f"{_PLAYTEST}.examples.for_rulebook"])
        self._jobs: list[BackgroundJob] = []
        self.page_is_out = Event()

    def play(self, workspace: "Workspace") -> None:
        from ..i18n.language import ENGLISH
        from ..i18n.messages.catalog import load_catalog
        from ..kit.games import games_for_kit

        games = {}
        with suppress(ProblemError, OSError):
            project = workspace.valid_project()
            games = games_for_kit(project, load_catalog(project, ENGLISH, Problems()))

        def keep_results() -> None:
            with self._pool, suppress(ProblemError):
                for key, result in zip(games, self._pool.results(games.values()), strict=True):
                    workspace.folder.cache.put("games", key, None, result)

        self._jobs += [BackgroundJob(keep_results), BackgroundJob(_unpack_fonts)]

    def draw(self, workspace: "Workspace", page_is_wanted: bool = False) -> None:
        """A page that is wanted already goes first, so that the browser has work meanwhile."""
        from babel import default_locale

        from ..i18n.known_languages import usable_language
        from ..kit.preview import Preview

        # The browser has not asked yet, but it most likely speaks the system's language.
        likely = (default_locale("LC_MESSAGES") or "").partition("_")[0]

        def draw_pieces() -> None:
            self.page_is_out.wait(_SECONDS_FOR_A_PAGE * page_is_wanted)
            with suppress(ProblemError, OSError):
                lang = usable_language(workspace.folder, likely)
                _ = Preview(workspace.valid_project(), lang).kit.pieces

        self._jobs.append(BackgroundJob(draw_pieces))

    def wait(self) -> None:
        self.page_is_out.set()
        for job in self._jobs:
            job.wait(_SECONDS_TO_WAIT)


def _unpack_fonts() -> None:
    """That lets go of the interpreter, so the imports go on meanwhile."""
    from ..typeset.fonts import ROLES, standard_font

    for role in ROLES:
        standard_font(role)
