"""The parts of a book as they are read in turn, with no page to stand on."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ...graphics.picture import Picture
from ...i18n.text import Text


class Illustration(NamedTuple):
    """Its description is worded only when asked for, since no printed kit needs those messages."""

    picture: Picture
    description: Callable[[], Text]


class Passage(NamedTuple):
    """A `counted` piece is one of many small ones. An `entry` has its pictures beside it, a `panel` above.

    A `plate` is a template's picture, which may have words in it.
    """

    kind: Literal[
        "cover",
        "heading",
        "subheading",
        "paragraph",
        "callout",
        "step",
        "bullet",
        "option",
        "counted",
        "entry",
        "panel",
        "plate",
    ]
    texts: Sequence[Text] = ()
    title: Text | None = None
    pictures: Sequence[Illustration] = ()
    icon: str = ""
    number: int = 0


def named(picture: Picture, name: Text) -> Illustration:
    return Illustration(picture, lambda: name)
