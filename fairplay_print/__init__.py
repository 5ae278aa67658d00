"""A print-and-play generator for Fair Play. The names exported here are the whole public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .kit.building import Kit, build, check
    from .kit.options import Options
    from .kit.playing import simulate
    from .playtest.simulation import Simulation
    from .project.loading import Project, load
    from .project.problem import Problem, ProblemError

__all__ = [
    "Kit",
    "Options",
    "Problem",
    "ProblemError",
    "Project",
    "Simulation",
    "build",
    "check",
    "load",
    "simulate",
]

_HOMES = {
    "kit.building": ("Kit", "build", "check"),
    "kit.options": ("Options",),
    "kit.playing": ("simulate",),
    "playtest.simulation": ("Simulation",),
    "project.loading": ("Project", "load"),
    "project.problem": ("Problem", "ProblemError"),
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the command starts quickly."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
