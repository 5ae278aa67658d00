"""Editions for someone to pick theirs from."""

from collections.abc import Sequence
from typing import Literal

from ...base.frozen import frozen
from ...editions.edition import Edition
from ...project.print_choices import Sides


@frozen()
class Candidate:
    """`name` finds it again. It is a kit that was made `here`, or the `standard` one, or an `earlier` one."""

    name: str
    edition: Edition
    previous: Edition | None = None
    source: Literal["here", "standard", "earlier"] = "here"


def backs_of(edition: Edition) -> Sides:
    """Printing one side twice gives the same pieces as printing both at once."""
    sides = Sides(str(edition.options.sides))
    return Sides.DUPLEX if sides == Sides.MANUAL else sides


def as_candidates(editions: Sequence[Edition], all_kept: Sequence[Edition]) -> list[Candidate]:
    """A code is name enough, unless it has several records."""
    return [
        Candidate(
            each.name if sum(other.code == each.code for other in all_kept) > 1 else each.code,
            each,
            editions[index - 1] if index else None,
        )
        for index, each in enumerate(editions)
    ]
