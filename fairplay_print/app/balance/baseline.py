"""The deck that `balance` compares a project with."""

from pathlib import Path

from ...base.frozen import frozen
from ...base.phrases import terminal
from ...base.problem import NOWHERE, Problem
from ...base.tasks import Task
from ...editions.edition import Edition
from ...project.files.folder import BUILT_IN, Folder
from ...project.loading import Project, load
from ...project.model import Game
from ..reprint.owned_box import Shelf


@frozen()
class Baseline:
    """`label` ends the sentence "Compared with …"."""

    label: str
    game: Game
    warnings: tuple[Problem, ...] = ()


def baseline_for(
    project: Project, against: str | None = None, *, out: Path | None = None, task: Task | None = None
) -> Baseline:
    """What is named; else the project without --set; else the box; else the built-in deck.

    Raises WhichBoxError if the box may be one of several decks.
    """
    if against and Folder(Path(against)).is_project:
        other = load(against)
        return Baseline(f"the project in {against}", other.game, other.problems)
    if project.overrides and not against:
        return Baseline("the project without --set", load(project.folder.root).game)
    shelf = Shelf(project, out=out, task=task, key=_deck)
    if box := shelf.box(against):
        if box.edition.game is None:
            raise NOWHERE.refuse(
                terminal(
                    "The manifest of edition {code} does not say how its pieces play.", code=box.edition.code
                ),
                terminal("Give --against the folder of the project that it was built from."),
            )
        return Baseline(f"edition {box.edition.code}", box.edition.game, shelf.warnings)
    warnings = shelf.warnings
    if project.folder.root == BUILT_IN:
        hint = terminal("Build first, or give --set or --against.")
        warnings += (NOWHERE.warning(terminal("In a clone the built-in deck is your own."), hint),)
    return Baseline("the built-in deck", load(BUILT_IN).game, warnings)


def _deck(edition: Edition) -> object:
    """Language, paper and spares make no difference to play."""
    return edition.game or edition.code
