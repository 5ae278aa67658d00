"""A template file: a list of entries, each of one kind, whose values are typed when they are read."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import field
from typing import Any

from ...base.cache import lazy
from ...base.frozen import frozen
from ...base.phrases import tr, trn
from ...base.problem import NOWHERE, Place, Problems, did_you_mean
from ...i18n.text import Text, literal
from ...project.files.folder import Folder
from ...project.files.nodes import Node, as_number, as_word
from ...project.files.text_files import read_text, shown
from ...project.files.yaml_files import remembered_yaml
from .expressions import evaluate, is_computed, names_in
from .sandbox import Variables, length_of
from .step_limit import STEP_LIMIT, STEPS_PER_CHARACTER, STEPS_PER_LAYER

Kinds = Mapping[str, Collection[str]]
_ON_EVERY_ENTRY = ("when", "for_each", "as")
MAX_TEMPLATE_BYTES = 100_000
MAX_ENTRIES = 2_000
_PLAIN_COLOUR = re.compile("#[0-9A-F]{6}")
MAX_LEVELS = 25
_NUMBERS = (int, float)


@frozen(eq=False)
class Entry:
    """`children` are those of a group or an included file; `reads` the variables that it depends on."""

    kind: str
    nodes: Mapping[str, Node]
    children: tuple["Entry", ...]
    reads: tuple[str, ...] = field(repr=False)

    @lazy
    def place(self) -> Place:
        return self.nodes[self.kind].place

    @lazy
    def numbers(self) -> dict[str, float]:
        """Those of its values that are written as one, with no comment."""
        plain = ((key, node.value) for key, node in self.nodes.items() if not node.comment)
        found = {key: as_number(value) for key, value in plain if isinstance(value, str)}
        return {key: number for key, number in found.items() if number is not None}

    def repeats(self, variables: Variables) -> Iterable["Values"]:
        """Once, or once for each item of `for_each`; never where `when` is false."""
        values = Values(self, variables)
        rounds = [values]
        values.spend(STEPS_PER_LAYER)
        if "for_each" in self.nodes:
            name, items = values.string("as", "item"), values.sequence("for_each")
            values.spend(len(items) * (STEPS_PER_LAYER + len(variables)))
            rounds = []
            for index, item in enumerate(items):
                own = {variable_name(name, self.place): item, "loop": {"index0": index, "length": len(items)}}
                rounds.append(Values(self, {**variables, **own}, own))
        return (values for values in rounds if values.truth("when", True)) if "when" in self.nodes else rounds


@frozen()
class Values:
    """An entry with its variables. Those `of_its_loop` are among them."""

    entry: Entry
    variables: Variables
    of_its_loop: Variables | None = None

    def __contains__(self, key: str) -> bool:
        return key in self.entry.nodes

    def spend(self, steps: int) -> None:
        self.variables[STEP_LIMIT].spend(steps, self.entry.place)

    def get(self, key: str) -> Any:
        return evaluate(self.entry.nodes[key], self.variables)

    def number(self, key: str, default: float, least: float = -2000, most: float = 2000) -> float:
        if not (node := self.entry.nodes.get(key)):
            return default
        if (number := self.entry.numbers.get(key)) is not None and least <= number <= most:
            return number
        return self.as_number(key, evaluate(node, self.variables), least, most)

    def as_number(self, key: str, value: Any, least: float = -2000, most: float = 2000) -> float:
        number = as_number(value) if isinstance(value, str) else value
        if isinstance(number, _NUMBERS) and least <= number <= most:
            return float(number)
        return self._node(key, value).number(least, most)

    def truth(self, key: str, default: bool = False) -> bool:
        if not (node := self.entry.nodes.get(key)):
            return default
        return bool(self.get(key)) if is_computed(node) else node.truth()

    def colour(self, key: str, default: str | None = None) -> str | None:
        if key not in self:
            return default
        if self.entry.nodes[key].value == "":
            return self.entry.nodes[key].colour()
        value = self.get(key)
        if type(value) is str and _PLAIN_COLOUR.fullmatch(value):
            return value
        return None if value in (None, "none") else self._node(key, value).colour()

    def choice(self, key: str, choices: Collection[str], default: str) -> Any:
        if key not in self:
            return default
        value = self.get(key)
        return value if type(value) is str and value in choices else self._node(key, value).choice(choices)

    def string(self, key: str, default: str = "") -> str:
        return str(self.get(key)) if key in self else default

    def text(self, key: str, tag: str, steps_per_character: int = STEPS_PER_CHARACTER) -> Text:
        self.entry.nodes[key].words()  # Refuses a text that a '#' has cut.
        value = self.get(key)
        self.spend(length_of(value) * steps_per_character)
        if isinstance(value, Text):
            return value
        return Text(literal("" if value is None else str(value), tag).spans, tag, place=self.entry.place)

    def sequence(self, key: str) -> tuple[Any, ...]:
        value = self.get(key) if key in self else ()
        if not isinstance(value, list | tuple):
            raise self._node(key, value).refuse(tr("a list"), tr("Write it as [one, two]."))
        return tuple(value)

    def _node(self, key: str, value: Any) -> Node:
        return Node(str(value), self.entry.nodes[key].place, key)


def _read_by(entries: Iterable[Entry]) -> set[str]:
    """From outside: not what one of them is sure to have defined by then."""
    reads: set[str] = set()
    defined: set[str] = set()
    for entry in entries:
        reads.update({*entry.reads} - defined)
        is_sure = entry.kind == "let" and len(entry.nodes) == 1
        if is_sure and isinstance(names := entry.nodes["let"].value, dict):
            defined.update(names)
    return reads


def variable_name(name: str, place: Place) -> str:
    if not name.isidentifier():
        raise place.refuse(
            tr("'{name}' cannot name a variable.", name=name[:60]), tr("Use letters, digits and '_'.")
        )
    return name


@frozen()
class Template:
    """`sources` holds the text of its file, and of each that it includes."""

    entries: tuple[Entry, ...]
    sources: tuple[str, ...]


def read_template(
    folder: Folder, name: str, kinds: Kinds, most_characters: int = MAX_TEMPLATE_BYTES
) -> Template:
    """`kinds` gives each kind of entry its other keys. Raises with every fault of structure."""
    problems = Problems()
    reader = _Reader(folder, kinds, most_characters, problems)
    entries = reader.file(name, NOWHERE, 0)
    problems.raise_errors()
    return Template(entries, tuple(reader.sources))


class _Reader:
    def __init__(self, folder: Folder, kinds: Kinds, most_characters: int, problems: Problems) -> None:
        self.most_characters = most_characters
        self.folder, self.kinds, self.problems = folder.as_it_stands(), kinds, problems
        self.entries_read = self.characters_read = 0
        self.is_past_limits = False
        self.sources: list[str] = []

    def file(self, name: str, place: Place, depth: int) -> tuple[Entry, ...]:
        path = self.folder.find(name if name.startswith(("/", "\\")) else f"templates/{name}", place)
        if path is None:
            raise place.refuse(
                tr("There is no template '{name}'.", name=name),
                did_you_mean(name, self.folder.names("templates")),
            )
        text = read_text(path, 4 * self.most_characters).text
        self.characters_read += len(text)
        self.sources.append(text)
        self._stay_within_limits(place, depth)
        return self.entries(remembered_yaml(self.folder.cache, text, shown(path), self.problems), depth)

    def entries(self, node: Node, depth: int) -> tuple[Entry, ...]:
        if not isinstance(node.value, list):
            raise node.refuse(tr("a list"), tr("Start each entry with a dash, as in '- art: art/cover'."))
        self.entries_read += len(node.value)
        self._stay_within_limits(node.place, depth)
        entries = []
        for item in node.value:
            with self.problems.gather():
                entries.append(self.entry(item, depth))
            if self.is_past_limits:
                break
        return tuple(entries)

    def _stay_within_limits(self, place: Place, depth: int) -> None:
        if (
            depth > MAX_LEVELS
            or self.entries_read > MAX_ENTRIES
            or self.characters_read > self.most_characters
        ):
            self.is_past_limits = True
            raise place.refuse(
                trn(
                    "With what it includes, the template has over {entries:,} entries, {levels} levels or "
                    "{count:,} character.",
                    "With what it includes, the template has over {entries:,} entries, {levels} levels or "
                    "{count:,} characters.",
                    self.most_characters,
                    entries=MAX_ENTRIES,
                    levels=MAX_LEVELS,
                ),
                tr("Simplify it, and let no template include itself."),
            )

    def entry(self, item: Node, depth: int) -> Entry:
        keys = [as_word(key) for key in item.mapping()]
        kind = next((key for key in keys if key in self.kinds), None)
        if kind is None:
            raise item.place.refuse(
                tr("This entry does not say what it is."), did_you_mean("".join(keys[:1]), self.kinds)
            )
        nodes = item.fields((kind, *self.kinds[kind], *_ON_EVERY_ENTRY), self.problems)
        children: tuple[Entry, ...] = ()
        if kind == "group":
            children = self.entries(nodes[kind], depth + 1)
        elif kind == "include":
            children = self.file(nodes[kind].setting(), nodes[kind].place, depth + 1)
        reads = {name for key, node in nodes.items() if key != "group" for name in names_in(node)}
        return Entry(kind, nodes, children, tuple(reads | _read_by(children)))
