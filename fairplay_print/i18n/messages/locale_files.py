"""Reading locale files into messages."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import lru_cache
from pathlib import Path

from ...base.cache import Cache, lazy
from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Place, Problems
from ...base.subjects import TextKey
from ...project.files.folder import Folder, folded
from ...project.files.nodes import QUOTES_HINT, Node, as_word, duplicate_key
from ...project.files.text_files import read_text, shown
from ...project.files.yaml_files import parse_yaml
from ..language import PLURAL_FORMS, is_plural_form, normal_tag
from .lenient_yaml import forgiven

LOCALES = "content/locales"
FREE_RULES = "house_rules"
EVERY_NUMBER = ""
MAX_MESSAGE_LENGTH = 5_000
# Doubled braces, and braces around anything but one word or {word.form}, are ordinary text.
PLACEHOLDER = re.compile(r"(?<!\{)\{\s*([^\W\d][\w-]*(?:\.\w[\w-]{0,39})?)\s*\}(?!\})")
# What other programs' placeholders look like: {car:acc}, {count, plural, …}.
PLACEHOLDER_WITH_MORE = re.compile(r"(?<!\{)\{\s*([^\W\d][\w-]*+)(?!\s*\})([^{}]{1,80}\}?)")
# Editors for right-to-left text slip invisible direction marks inside the braces.
_MARKS = "[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]*"
_MARKED_PLACEHOLDER = re.compile(rf"\{{{_MARKS}([\w.]+){_MARKS}\}}")
ICON_PREFIX = "icon_"


@frozen()
class Message:
    """`forms` holds plural forms, or one text under EVERY_NUMBER. Empty ones are left out.

    `is_reworded` says that a project's file has it otherwise than the built-in one, or alone.
    """

    key: str
    language: str
    forms: dict[str, str]
    place: Place
    is_reworded: bool = field(default=False, compare=False)

    @property
    def is_plural(self) -> bool:
        return EVERY_NUMBER not in self.forms

    @property
    def last_form(self) -> str:
        """Its one text, or the plural form that serves where any will do."""
        return [*self.forms.values()][-1]

    @lazy
    def as_reworded(self) -> "Message":
        """Always the same one, so that what is unchanged after a keystroke is known by identity."""
        return replace(self, is_reworded=True)

    @lazy
    def placeholders(self) -> tuple[str, ...]:
        found = (name.partition(".")[0] for text in self.forms.values() for name in PLACEHOLDER.findall(text))
        return tuple(dict.fromkeys(name for name in found if not name.startswith(ICON_PREFIX)))


def locale_tags(folder: Folder) -> list[str]:
    """The languages that have a file, in the project or built in."""
    return sorted({tag for name in folder.names(LOCALES) if (tag := _tag_of(name))})


def locale_files(folder: Folder, tag: str) -> Sequence[Path]:
    """The language's files, the built-in one first, however their names are spelt."""
    stems = {Path(name).stem for name in folder.names(LOCALES) if _tag_of(name) == tag}
    paths = {path for stem in stems for path in folder.find_all(f"{LOCALES}/{stem}.yaml")}
    files = []
    for root in reversed(folder.layers):
        here = sorted(path for path in paths if folded(str(path.parent)) == folded(str(root / LOCALES)))
        if any(not path.samefile(here[0]) for path in here[1:]):
            raise Place(shown(here[-1])).refuse(
                tr("{one} and {other} are the same language.", one=here[0].name, other=here[-1].name),
                tr("Keep one of them."),
            )
        files += here[:1]
    return files


def read_language(folder: Folder, tag: str, problems: Problems) -> Mapping[str, Message]:
    """One language's messages: the project's over the built-in ones, key by key."""
    built_in: Mapping[str, Message] = {}
    own: Mapping[str, Message] = {}
    for path in locale_files(folder, tag):
        with problems.gather():
            if path.parents[2] == folder.layers[-1]:
                built_in = read_locale_file(folder, path, problems)
            else:
                own = read_locale_file(folder, path, problems)
    return folder.cache.get("files", (read_language, tag), (built_in, own), lambda: _over(built_in, own))


def _over(built_in: Mapping[str, Message], own: Mapping[str, Message]) -> dict[str, Message]:
    return {**built_in} | {
        key: message if key in built_in and built_in[key].forms == message.forms else message.as_reworded
        for key, message in own.items()
    }


def is_free_rule(key: str) -> bool:
    return key.partition(".")[0] == FREE_RULES


def read_locale_file(folder: Folder, path: Path, problems: Problems) -> Mapping[str, Message]:
    return remembered_messages(folder.cache, read_text(path).text, shown(path), problems)


def remembered_messages(cache: Cache, text: str, file: str, problems: Problems) -> Mapping[str, Message]:
    """Of the language that the file is named for."""

    def read() -> tuple[dict[str, Message], Problems]:
        found = Problems()
        return parse_messages(text, file, _tag_of(file) or "", found), found

    messages, found = cache.get("files", (remembered_messages, file), text, read)
    problems.add(*found)
    return messages


def parse_messages(text: str, file: str, tag: str, problems: Problems) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for key, node in leaves(parse_yaml(forgiven(text), file, problems), "", problems):
        if key in messages:
            problems.add(duplicate_key(key, messages[key].place, node.place))
        else:
            with problems.gather():
                if forms := _forms(key, node, problems):
                    messages[key] = Message(key, tag, forms, node.place)
    return messages


@lru_cache(maxsize=256)
def _tag_of(name: str) -> str | None:
    path = Path(name)
    return normal_tag(path.stem) if path.suffix.lower() in (".yaml", ".yml") else None


def leaves(group: Node, prefix: str, problems: Problems) -> Iterator[tuple[str, Node]]:
    for name, node in group.mapping().items():
        key = prefix + as_word(name)
        if key == FREE_RULES and isinstance(node.value, list):
            numbered = {str(number): item for number, item in enumerate(node.value, 1)}
            yield from leaves(Node(numbered, node.place), f"{key}.", problems)
        elif not isinstance(node.value, dict):
            yield key, node
        elif len(node.value) == 1 and _is_lone_placeholder(node):
            problems.add(
                node.place.error(
                    tr("YAML reads the braces in {text} as a mapping.", text=TextKey(key)), QUOTES_HINT
                )
            )
        elif not _is_plural(key, node.value):
            yield from leaves(node, f"{key}.", problems)
        else:
            yield key, node


def _is_lone_placeholder(node: Node) -> bool:
    [child] = node.mapping().values()
    on_its_keys_line = node.place.line == node.span[0] + 1
    return on_its_keys_line and child.value == ""


def _is_plural(key: str, children: dict[str, Node]) -> bool:
    has_a_form = "." in key and _names_a_form(tuple(children))
    return has_a_form and all(isinstance(child.value, str) for child in children.values())


@lru_cache(maxsize=256)
def _names_a_form(names: tuple[str, ...]) -> bool:
    return any(as_word(name) in PLURAL_FORMS for name in names)


def tidy(text: str) -> str:
    if not text.isascii():
        text = _MARKED_PLACEHOLDER.sub(r"{\1}", text)
    return "\n".join(map(str.strip, text.strip().splitlines()))


def _forms(key: str, node: Node, problems: Problems) -> dict[str, str]:
    nodes = {EVERY_NUMBER: node}
    if isinstance(node.value, dict):
        nodes = node.fields((*PLURAL_FORMS, *filter(is_plural_form, map(as_word, node.value))), problems)
    forms = {form: tidy(each.words(key)) for form, each in nodes.items()}
    if any(len(text) > MAX_MESSAGE_LENGTH for text in forms.values()):
        raise node.place.refuse(
            tr("'{name}' is over {most:,} characters long.", name=node.name, most=MAX_MESSAGE_LENGTH),
            tr("Shorten it."),
        )
    return {form: text for form, text in forms.items() if text}
