"""What can be seen to be untrue in the words that a project gives its pieces."""

import re
from collections.abc import Iterator

from ...base.phrases import tr
from ...base.problem import Problem
from ...base.subjects import TextKey
from ...project.model import Card, Game, Tile, can
from ...project.steps.model import Action
from .catalog import Catalog, format_message
from .locale_files import Message
from .piece_words import chosen_words

RULE_TO_WRITE = tr("Write your rule here.")


def misleading_texts(catalog: Catalog, game: Game) -> Iterator[Problem]:
    """A warning for each text in the box that `gives_another_number`, or that is still to be written."""
    for piece in game.acting_pieces:
        if message := chosen_words(catalog, piece, "text"):
            yield from _unwritten(message)
            if gives_another_number(catalog, piece):
                yield message.place.warning(
                    tr("{text} gives another number than is played.", text=TextKey(message.key)),
                    tr("Change the text, or what the piece does."),
                )
    for message in filter(None, map(catalog.find, catalog.free_rules)):
        yield from _unwritten(message)


def is_unwritten(text: str) -> bool:
    """It is put in, in the studio's language, where a rule is still to be typed."""
    return text in (RULE_TO_WRITE.text, str(RULE_TO_WRITE))


def _unwritten(message: Message) -> Iterator[Problem]:
    if any(map(is_unwritten, message.forms.values())):
        yield message.place.warning(
            tr("{text} still says “{words}”", text=TextKey(message.key), words=RULE_TO_WRITE),
            tr("Write the rule, or take it out."),
        )


def gives_another_number(catalog: Catalog, piece: Card | Tile) -> bool:
    """Whether its own text has a number that its steps lack, in place of theirs. Words cannot be judged."""
    message = chosen_words(catalog, piece, "text")
    if message is None or not piece.steps or can(piece, Action.NOTHING):
        return False
    if not message.placeholders and not any(map(numbers_in, message.forms.values())):
        return False
    values = dict.fromkeys(("steps", *message.placeholders), getattr(piece, "distance", 0))
    numbers = numbers_in(str(format_message(message, values)))
    distances = {step.distance for step in piece.steps if step.distance}
    if distances:
        return bool(numbers - distances and distances - numbers)
    # "Miss 1 turn" and "discard 1 card" are true of steps that have no distance.
    return bool(numbers - {0, 1})


def numbers_in(text: str) -> set[int]:
    return {int(digits) for digits in re.findall(r"\d{1,3}", text)}
