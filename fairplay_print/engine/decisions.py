"""What a table can ask of a player, and what they can answer."""

from typing import Literal, NamedTuple

Decision = Literal[
    "miss", "roll", "roll_or_refuel", "stop", "give", "answer", "shield", "option", "car", "discard"
]
"""A turn starts with one of the first three. "stop" is asked on a fuel station, during or after the move."""
# What the player that a card falls on may be asked before it acts, in this order.
ABOUT_THE_CARD: tuple[Decision, ...] = ("shield", "option", "car")


class Choice(NamedTuple):
    """`card` is an index in the hand, or of an "option"; `to` is the seat that is given it, or the "car"."""

    verb: Literal[
        "miss",
        "roll",
        "refuel",
        "drive_on",
        "give",
        "accept",
        "refuse",
        "block",
        "allow",
        "option",
        "car",
        "discard",
    ]
    card: int = 0
    to: int = 0


MISS, ROLL, REFUEL, DRIVE_ON = Choice("miss"), Choice("roll"), Choice("refuel"), Choice("drive_on")
ACCEPT, REFUSE = Choice("accept"), Choice("refuse")
BLOCK, ALLOW = Choice("block"), Choice("allow")

# The decisions that do not depend on the hand or the seats.
FIXED_CHOICES: dict[Decision | None, tuple[Choice, ...]] = {
    None: (),
    "miss": (MISS,),
    "roll": (ROLL,),
    "roll_or_refuel": (ROLL, REFUEL),
    "stop": (REFUEL, DRIVE_ON),
    "answer": (ACCEPT, REFUSE),
    "shield": (BLOCK, ALLOW),
    "option": (Choice("option", 0), Choice("option", 1)),
}


class IllegalChoiceError(ValueError):
    """The table is left as it was."""
