"""The reprint for the box that the user owns, on the printer that they have now."""

from dataclasses import replace

from ...project.loading import Project
from ...project.problem import Problems
from ..options import Options, settled
from ..tasks import Task
from .descriptions import sides_of
from .editions import Edition
from .plan import Plan


def plan_at_home(project: Project, box: Edition, task: Task, *, rulebook: bool, refresh: bool) -> Plan:
    """What decides a piece's look stays as in the box, or nothing new would match it."""
    home = settled(Options(), project.folder, Problems())
    same_backs = sides_of(replace(box, options=home)) == sides_of(box)
    sides = home.sides if same_backs else None
    options = replace(home, sides=sides, low_ink=None, card_size=None, tile_size=None)
    return Plan(project, box, options=options, rulebook=rulebook, refresh=refresh, task=task)
