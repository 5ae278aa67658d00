"""What the rulebook tells besides the content: the engine's findings, and how this kit was made."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from ...playtest.examples.rule_examples import Example
from ...playtest.examples.sample_game import SampleGame
from ...project.model import Changes
from ..pages.flow import Block
from ..pieces.drawing import Piece


@dataclass(frozen=True)
class Facts:
    """`printing` ends a key under rules.making; `overrides` are the changes given with --set."""

    pieces: Mapping[str, Piece]
    minutes: tuple[int, int]
    examples: tuple[Example, ...]
    sample_game: SampleGame | None
    edition: str
    printing: str
    guides: str
    overrides: Changes
    # Gives a figure of the pieces by its name and page size, and may have kept it from an earlier book.
    figure: Callable[[Hashable, Callable[[], list[Block]]], list[Block]] = lambda _, draw: draw()
