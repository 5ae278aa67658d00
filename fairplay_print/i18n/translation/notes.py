"""What a locale file holds besides its messages: where each key stands, and the translator's comments."""

import re
from bisect import bisect_left

from ...base.frozen import frozen
from ...base.problem import Place, Problems
from ...project.files.nodes import Node
from ...project.files.yaml_files import parse_yaml, yaml_lines
from ..messages.lenient_yaml import GUIDANCE, forgiven
from ..messages.locale_files import leaves

WHOLE_FILE = ""
Notes = dict[str, list[str]]
_COMMENT = re.compile(r"(?:^|\s)(#.*)")


@frozen()
class Annotations:
    """`places` has the empty keys too. A note belongs to the key beside it, or else to the next one."""

    places: dict[str, Place]
    notes: Notes


def annotations_in(written: str, file: str) -> Annotations:
    text = forgiven(written)
    root = parse_yaml(text, file, Problems())
    nodes = dict(leaves(root, "", Problems()))
    lines = yaml_lines(text)
    for node in nodes.values():
        for value in _values(node):
            _blank_out(lines, value)
    ends = sorted((max(value.span[0] for value in _values(node)), key) for key, node in nodes.items())
    notes: Notes = {}
    for index, line in enumerate(lines):
        comment = _COMMENT.search(line)
        if comment and not comment[1].startswith(GUIDANCE) and (note := comment[1][1:].strip()):
            following = min(bisect_left(ends, (index, "")), len(ends) - 1)
            key = ends[following][1] if ends and index >= root.span[0] else WHOLE_FILE
            notes.setdefault(key, []).append(note)
    return Annotations({key: node.place for key, node in nodes.items()}, notes)


def joined(first: Notes, second: Notes) -> Notes:
    """All of the first, and what the second adds."""
    return {
        key: [*first.get(key, ()), *(note for note in second.get(key, ()) if note not in first.get(key, ()))]
        for key in first | second
    }


def _values(node: Node) -> list[Node]:
    return list(node.value.values()) if isinstance(node.value, dict) else [node]


def _blank_out(lines: list[str], value: Node) -> None:
    """So that a # inside a text is not taken for a comment."""
    first, start, last, end = value.span
    is_block = first < len(lines) and lines[first].startswith((">", "|"), start)
    for index in range(first + is_block, min(last + 1, len(lines))):
        line = lines[index]
        left, right = start if index == first else 0, end if index == last else len(line)
        lines[index] = line[:left] + " " * (right - left) + line[right:]
