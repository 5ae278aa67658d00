"""Reading the entries of cards.yaml, tiles.yaml and cars.yaml."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from ..base.phrases import SILENCE, Phrase, sentences, tr
from ..base.problem import ProblemError, Problems
from ..base.subjects import PieceId
from .crop import Crop, name_with_crop, read_crop, split_crop
from .files.nodes import Node, as_word, piece_id
from .files.yaml_values import UNQUOTED_COLOUR
from .model import MAX_PIECES, Car, Card, OwnWords, Tile, Trait
from .steps.effects import Effect, steps_of, usual_distance
from .steps.model import MAX_DISTANCE, Action, Steps, written
from .steps.parsing import StepParser
from .steps.reading import read_steps

T = TypeVar("T")

MAX_WORDS_LENGTH = 5_000
BODIES = ("torpedo", "roadster", "tourer", "streamliner", "bullet", "coupe")
MOST_LANDSCAPES = 40
_OF_CARDS_AND_TILES = ("does", "count", "art", "crop", "icon", "name", "text")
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

    def required(self, key: str, read: Callable[[Node], T], example: T, remedy: Phrase = SILENCE) -> T:
        misspelt = len(self.nodes) < len(self.entry.mapping())
        if key not in self.nodes and not misspelt:
            self.problems.add(
                self.entry.place.error(
                    tr("'{name}' has no '{key}'.", name=self.entry.name, key=key),
                    remedy or tr("Add a line such as '{key}: {example}' under it.", key=key, example=example),
                )
            )
        return self.optional(key, read, example)


def read_pieces(root: Node, read: Callable[[str, Node, Problems], T], problems: Problems) -> tuple[T, ...]:
    pieces = []
    for entry in root.mapping().values():
        with problems.gather():
            pieces.append(read(_id(entry), entry, problems))
    return tuple(pieces)


def read_card(parser: StepParser, name: str, entry: Node, problems: Problems) -> Card:
    fields = Fields(entry, ("effect", "steps", "colour", "color", *_OF_CARDS_AND_TILES), problems)
    if "does" in fields.nodes:
        for key in fields.nodes.keys() & {"effect", "steps"}:
            problems.add(
                fields.nodes[key].place.error(
                    tr("'{name}' has both 'does' and '{key}'.", name=name, key=key),
                    tr("Remove '{key}': 'does' says all that it does.", key=key),
                )
            )
        steps = _does(fields, "card", parser) or steps_of(Effect.PUNCTURE)
    else:
        steps = _shorthand(fields)
    count, art = fields.required("count", _count, 1), fields.optional("art", _art, None)
    words = _words(fields, "name"), _words(fields, "text")
    colour = fields.optional("color" if "color" in fields.nodes else "colour", read_card_colour, None)
    icon = fields.optional("icon", _art, None)
    return Card(name, count, steps, art, *words, entry.place, _crop(fields), icon, colour)


def read_card_colour(node: Node) -> str | None:
    """A word may be one of the theme's colours, so it is looked up when the card is drawn."""
    if node.is_blank and not UNQUOTED_COLOUR.match(node.comment):
        return None
    word = as_word(node.scalar())
    return word if word.isidentifier() and not re.fullmatch("([0-9a-f]{3}){1,2}", word) else node.colour()


def read_tile(parser: StepParser, name: str, entry: Node, problems: Problems) -> Tile:
    fields = Fields(entry, ("traits", "shape", "landscape", *_OF_CARDS_AND_TILES), problems)
    landscapes: tuple[str, ...] = fields.optional("landscape", partial(_pictures, problems), ())
    crop = fields.optional("crop", read_crop, None) if landscapes else _crop(fields)
    tile = Tile(
        name,
        fields.required("count", _count, 1),
        fields.optional("traits", _traits, ()),
        fields.optional("shape", lambda node: node.choice(("straight", "bend")), "straight"),
        _does(fields, "tile", parser),
        fields.optional("art", _art, None),
        _words(fields, "name"),
        _words(fields, "text"),
        entry.place,
        crop,
        fields.optional("icon", _art, None),
        landscapes,
    )
    if landscapes and tile.art:
        problems.add(
            fields.nodes["landscape"].place.warning(
                tr(
                    "{piece} has a picture with its own road, which hides its landscape.", piece=PieceId(name)
                ),
                tr("Remove one of them."),
            )
        )
    elif landscapes and crop:
        cropped = (each if split_crop(each)[1] else name_with_crop(each, crop) for each in landscapes)
        tile = replace(tile, crop=None, landscapes=tuple(cropped))
    if tile.steps and tile.is_an_end:
        problems.add(
            fields.nodes["does"].place.error(
                tr("Start and Finish cannot have steps."),
                tr("Give them to a tile of their own.").in_terminal(
                    "Remove this line, or give it to a tile of its own."
                ),
            )
        )
    return tile


def read_cars(root: Node, problems: Problems) -> tuple[Car, ...]:
    order = {entry.name: index for index, entry in enumerate(root.mapping().values())}

    def read_car(name: str, entry: Node, problems: Problems) -> Car:
        fields = Fields(
            entry, ("number", "colour", "color", "body", "count", "art", "crop", "top", "name"), problems
        )
        index = order[entry.name]
        return Car(
            name,
            fields.optional("number", lambda node: node.whole(0, 99), index + 1),
            fields.required("color" if "color" in fields.nodes else "colour", Node.colour, '"#B8352B"'),
            fields.optional("body", lambda node: node.choice(BODIES), BODIES[index % len(BODIES)]),
            fields.optional("count", _count, 1),
            fields.optional("art", _art, None),
            _words(fields, "name"),
            entry.place,
            _crop(fields),
            fields.optional("top", partial(_picture, problems), None),
        )

    return read_pieces(root, read_car, problems)


def entry_of(piece: Card | Tile | Car) -> dict[str, Any]:
    """The keys that would be read as this piece."""
    entry: dict[str, Any] = {"name": piece.name and piece.name.text}
    if isinstance(piece, Car):
        entry |= {"number": piece.number, "colour": piece.colour, "body": piece.body}
    elif isinstance(piece, Card) and piece.effect:
        entry |= {"effect": str(piece.effect), "steps": piece.distance}
    elif isinstance(piece, Card):
        entry |= {"does": written(piece.steps)}
    else:
        entry |= {"traits": list(map(str, piece.traits)), "shape": piece.shape, "does": written(piece.steps)}
    if not isinstance(piece, Car):
        entry["text"] = piece.text and piece.text.text
    entry |= {"count": piece.count, "art": piece.art, "crop": piece.crop and list(piece.crop)}
    if isinstance(piece, Car):
        entry["top"] = piece.top and picture_entry(piece.top)
    else:
        entry |= {"icon": piece.icon, "colour": getattr(piece, "colour", None)}
    if landscapes := [picture_entry(name) for name in getattr(piece, "landscapes", ())]:
        entry["landscape"] = landscapes if len(landscapes) > 1 else landscapes[0]
    return {key: value for key, value in entry.items() if value or key in ("count", "number")}


def picture_entry(name: str) -> str | dict[str, Any]:
    whole, crop = split_crop(name)
    return {"art": whole, "crop": list(crop)} if crop else whole


def _id(entry: Node) -> str:
    name = piece_id(entry.name)
    if not _ID.fullmatch(name):
        raise entry.place.refuse(
            tr("'{name}' cannot be an id.", name=name[:70]),
            tr("Use up to 64 letters, digits and '_', as in move_4."),
        )
    if name.lower() in RESERVED_IDS:
        raise entry.place.refuse(
            tr("The id '{name}' belongs to another part of the kit.", name=name), tr("Choose another one.")
        )
    return name


def _count(node: Node) -> int:
    return node.whole(0, MAX_PIECES)


def _does(fields: Fields, kind: Literal["card", "tile"], parser: StepParser) -> Steps:
    if kind == "tile" and "does" in fields.nodes and fields.nodes["does"].is_blank:
        return ()
    steps: Steps = fields.optional("does", lambda node: read_steps(node, kind, parser), Steps())
    if any(step.action is Action.NOTHING for step in steps) and not _words(fields, "text"):
        fields.problems.add(
            fields.nodes["does"].place.error(
                tr(
                    "{piece} does nothing that steps can say, and has no 'text'.",
                    piece=PieceId(fields.entry.name),
                ),
                tr("Add a 'text' that tells the players its rule."),
            )
        )
    return steps


def _shorthand(fields: Fields) -> Steps:
    """A card's `effect`, with the distance that its `steps` key gives."""
    effect = fields.required(
        "effect",
        _effect,
        Effect.PUNCTURE,
        tr("Add a line such as 'effect: puncture' or 'does: back 2' under it."),
    )
    usual = usual_distance(effect)
    if usual is None:
        if "steps" in fields.nodes and not fields.problems.has_errors:
            fields.problems.add(
                fields.nodes["steps"].place.warning(
                    tr("A {effect} card has no steps.", effect=effect), tr("Remove this line.")
                )
            )
        return steps_of(effect)

    def distance(node: Node) -> int:
        if steps_of(effect)[0].action is Action.BACK:  # Its card shows a minus, so people write one.
            node = Node(node.scalar().lstrip("-−"), node.place, node.name)
        return node.whole(1, MAX_DISTANCE)

    return steps_of(
        effect, fields.optional("steps", distance, usual) if usual else fields.required("steps", distance, 2)
    )


def _effect(node: Node) -> Effect:
    try:
        return Effect(node.choice(list(Effect)))
    except ProblemError as refusal:
        problem = refusal.problems[0]
        hint = sentences(problem.remedy, tr("For an effect of your own, write 'does' in place of 'effect'."))
        raise node.place.refuse(problem.cause, hint) from None


def _words(fields: Fields, key: str) -> OwnWords | None:
    def read(node: Node) -> OwnWords | None:
        lines = [line.strip() for line in node.words().strip().splitlines()]
        text = (" " if key == "name" else "\n").join(lines)
        if len(text) > MAX_WORDS_LENGTH:
            raise node.place.refuse(
                tr("'{key}' is over {most:,} characters long.", key=key, most=MAX_WORDS_LENGTH),
                tr("Shorten it."),
            )
        return OwnWords(text, node.place) if text else None

    return fields.optional(key, read, None)


def _traits(node: Node) -> tuple[Trait, ...]:
    given = set() if node.is_blank else {item.choice(list(Trait)) for item in node.items()}
    return tuple(trait for trait in Trait if trait in given)


def _crop(fields: Fields) -> Crop | None:
    crop = fields.optional("crop", read_crop, None)
    if crop and ("art" not in fields.nodes or fields.nodes["art"].is_blank):
        fields.problems.add(
            fields.nodes["crop"].place.warning(
                tr("'{name}' has no 'art' to crop.", name=fields.entry.name),
                tr("Name its picture under 'art', or remove this line."),
            )
        )
        return None
    return crop


def _art(node: Node) -> str | None:
    return None if node.is_blank else node.setting().strip()


def _picture(problems: Problems, node: Node) -> str | None:
    """A path, or an `art` with its `crop`."""
    if not isinstance(node.value, dict):
        return _art(node)
    fields = Fields(node, ("art", "crop"), problems)
    name = fields.required("art", _art, None, tr("Name its picture under 'art', or remove this line."))
    return name and name_with_crop(name, _crop(fields))


def _pictures(problems: Problems, node: Node) -> tuple[str, ...]:
    items = node.value if isinstance(node.value, list) else [node]
    if len(items) > MOST_LANDSCAPES:
        raise node.place.refuse(
            tr("A tile takes up to {most} landscapes.", most=MOST_LANDSCAPES), tr("Remove some of them.")
        )
    return tuple(filter(None, (_picture(problems, item) for item in items)))
