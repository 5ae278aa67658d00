"""What the rulebook tells besides the content: the engine's findings, and how this kit was made."""

from collections.abc import Callable, Hashable, Mapping

from ...base.frozen import frozen
from ...playtest.examples.for_rulebook import RulebookGames
from ...project.model import Changes
from ..pages.flow import Block
from ..pieces.drawing import Piece


@frozen()
class Facts:
    """`printing` ends a key under rules.making; `overrides` are the changes given with --set.

    `card_list` is given the name of a list of every card and the way to draw it, and may have it already.
    """

    pieces: Mapping[str, Piece]
    minutes: tuple[int, int]
    games: RulebookGames
    edition: str
    printing: str
    guides: str
    overrides: Changes
    on_board: bool = False
    crowded: bool = False
    card_list: Callable[[Hashable, Callable[[], list[Block]]], list[Block]] = lambda _, draw: draw()
