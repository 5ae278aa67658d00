"""Getting a project's first kit under way while a front end starts: games on one core, pieces on another.

It imports little until the games are under way. What is wrong with the project is for the first page to tell.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any

from ..base.platform.cores import Pool, available_cores
from ..base.platform.jobs import BackgroundJob
from ..base.problem import ProblemError, Problems

if TYPE_CHECKING:
    from .workspace import Workspace

_PLAYTEST = f"{__name__.partition('.')[0]}.playtest"
# For each of the two, so that one that hangs does not hold a page up for ever.
_SECONDS_TO_WAIT = 10
_SECONDS_FOR_A_PAGE = 1

# A job for the other process, and what takes its result.
Errand = tuple[Callable[[], Any], Callable[[Any], object]]


def likely_language() -> str:
    """The browser has not asked yet, but it most likely speaks the system's language."""
    from babel import default_locale

    return (default_locale("LC_MESSAGES") or "").partition("_")[0]


class WarmUp:
    """Whoever needs its results waits for them, or the same work would be done twice at once."""

    def __init__(self) -> None:
        self._pool = Pool()
        if available_cores() > 1:
            self._pool.grow(1, [f"{_PLAYTEST}.checks.by_playing", f"{_PLAYTEST}.examples.for_rulebook"])
        self._jobs: list[BackgroundJob] = []
        self.page_is_out = Event()

    def play(self, workspace: "Workspace", *before: Errand) -> None:
        from ..i18n.language import ENGLISH
        from ..i18n.messages.catalog import load_catalog
        from ..kit.games import games_for_kit

        errands, cache = [*before], workspace.folder.cache
        with suppress(ProblemError, OSError):
            project = workspace.valid_project()
            games = games_for_kit(project, load_catalog(project, ENGLISH, Problems()))
            errands += [(play, partial(cache.put, "games", key, None)) for key, play in games.items()]

        def keep_results() -> None:
            with self._pool, suppress(ProblemError):
                results = self._pool.results(job for job, _ in errands)
                for (_, keep), result in zip(errands, results, strict=True):
                    keep(result)

        self._jobs += [BackgroundJob(keep_results), BackgroundJob(_unpack_fonts)]

    def draw(self, workspace: "Workspace", page_is_wanted: bool = False) -> None:
        """A page that is wanted already goes first, so that the browser has work meanwhile."""
        from ..i18n.known_languages import usable_language
        from ..kit.preview import Preview

        def draw_pieces() -> None:
            self.page_is_out.wait(_SECONDS_FOR_A_PAGE * page_is_wanted)
            with suppress(ProblemError, OSError):
                lang = usable_language(workspace.folder, likely_language())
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
