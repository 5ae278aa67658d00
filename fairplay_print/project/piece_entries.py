"""Reading the entries of cards.yaml, tiles.yaml and cars.yaml."""

import re
from collections.abc import Callable
from typing import TypeVar
from unicodedata import normalize

from .files.nodes import Node
from .model import MAX_PIECES, Car, Card, Effect, Tile, Trait
from .problem import Problems

T = TypeVar("T")

MAX_STEPS = 99
LEADER_STEPS = 3
BODIES = ("torpedo", "roadster", "tourer", "streamliner", "bullet", "coupe")
_ID = re.compile(r"\w[\w-]{0,63}")
# Manifests list these pieces beside the project's own.
RESERVED_IDS = ("die", "aid", "card_box", "tile_box", "card_box_2", "tile_box_2")


class Fields:
    """An entry's keys. A faulty value is reported and replaced, so that the rest is checked too."""

    def __init__(self, entry: Node, known: tuple[str, ...], problems: Problems) -> None:
        self.entry = entry
        self.problems = problems
        self.nodes = entry.fields(known, problems)

    def optional(self, key: str, read: Callable[[Node], T], default: T) -> T:
        if key in self.nodes:
            with self.problems.gather():
                return read(self.nodes[key])
        return default

    def required(self, key: str, read: Callable[[Node], T], example: T) -> T:
        misspelt = len(self.nodes) < len(self.entry.mapping())
        if key not in self.nodes and not misspelt:
            self.problems.add(
                self.entry.place.error(
                    f"'{self.entry.name}' has no '{key}'.", f"Add a line such as '{key}: {example}' under it."
                )
            )
        return self.optional(key, read, example)


def read_pieces(root: Node, read: Callable[[str, Node, Problems], T], problems: Problems) -> tuple[T, ...]:
    pieces = []
    for entry in root.mapping().values():
        with problems.gather():
            pieces.append(read(_id(entry), entry, problems))
    return tuple(pieces)


def read_card(name: str, entry: Node, problems: Problems) -> Card:
    fields = Fields(entry, ("effect", "steps", "count", "art"), problems)
    effect = fields.required("effect", lambda node: Effect(node.choice(list(Effect))), Effect.PUNCTURE)
    if effect in (Effect.MOVE, Effect.WRONG_WAY):
        steps = fields.required("steps", lambda node: _steps(node, effect), 2)
    elif effect in (Effect.CATCH_UP, Effect.SHORTCUT):
        steps = fields.optional("steps", lambda node: _steps(node, effect), LEADER_STEPS)
    else:
        steps = 0
        if "steps" in fields.nodes and not problems.has_errors:
            problems.add(
                fields.nodes["steps"].place.warning(f"A {effect} card has no steps.", "Remove this line.")
            )
    count = fields.required("count", _count, 1)
    return Card(name, effect, count, steps, fields.optional("art", _art, None), entry.place)


def read_tile(name: str, entry: Node, problems: Problems) -> Tile:
    fields = Fields(entry, ("traits", "shape", "count", "art"), problems)
    return Tile(
        name,
        fields.required("count", _count, 1),
        fields.optional("traits", _traits, ()),
        fields.optional("shape", lambda node: node.choice(("straight", "bend")), "straight"),
        fields.optional("art", _art, None),
        entry.place,
    )


def read_cars(root: Node, problems: Problems) -> tuple[Car, ...]:
    order = {entry.name: index for index, entry in enumerate(root.mapping().values())}

    def read_car(name: str, entry: Node, problems: Problems) -> Car:
        fields = Fields(entry, ("number", "colour", "color", "body", "count", "art"), problems)
        index = order[entry.name]
        return Car(
            name,
            fields.optional("number", lambda node: node.whole(0, 99), index + 1),
            fields.required("color" if "color" in fields.nodes else "colour", Node.colour, '"#B8352B"'),
            fields.optional("body", lambda node: node.choice(BODIES), BODIES[index % len(BODIES)]),
            fields.optional("count", _count, 1),
            fields.optional("art", _art, None),
            entry.place,
        )

    return read_pieces(root, read_car, problems)


def piece_id(written: str) -> str:
    return normalize("NFC", written).strip()


def _id(entry: Node) -> str:
    name = piece_id(entry.name)
    if not _ID.fullmatch(name):
        raise entry.place.refuse(
            f"'{name[:70]}' cannot be an id.", "Use up to 64 letters, digits and '_', as in move_4."
        )
    if name.lower() in RESERVED_IDS:
        raise entry.place.refuse(
            f"The id '{name}' belongs to another part of the kit.", "Choose another one."
        )
    return name


def _count(node: Node) -> int:
    return node.whole(0, MAX_PIECES)


def _steps(node: Node, effect: Effect) -> int:
    if effect is Effect.WRONG_WAY:  # Its card shows a minus, so people write one.
        node = Node(node.scalar().lstrip("-−"), node.place, node.name)
    return node.whole(1, MAX_STEPS)


def _traits(node: Node) -> tuple[Trait, ...]:
    given = set() if node.is_blank else {item.choice(list(Trait)) for item in node.items()}
    return tuple(trait for trait in Trait if trait in given)


def _art(node: Node) -> str | None:
    return None if node.is_blank else node.setting().strip()
