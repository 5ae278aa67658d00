"""Changing counts in the text of a content file, and not one other byte."""

import re
from collections.abc import Mapping
from itertools import accumulate

from ..piece_entries import piece_id
from ..problem import Problems
from .nodes import Node, as_word
from .yaml_files import parse_yaml, yaml_lines

# What stands around a number: anchors, tags, and quotes or the head of a block.
_DECORATED = re.compile(r"""((?:[&!]\S+\s+)*(?:["']|[|>][^\r\n]*\s+)?).*?(["']?\s*)""", re.DOTALL)


def with_counts(text: str, file: str, counts: Mapping[str, int]) -> str:
    """Ids that this file does not define are passed over."""
    lines = yaml_lines(text)
    starts = [0, *accumulate(map(len, lines))]
    edits = [
        _edit(text, lines, starts, entry, counts[piece_id(name)])
        for name, entry in parse_yaml(text, file, Problems()).mapping().items()
        if piece_id(name) in counts
    ]
    parts, done = [], 0
    for start, end, new in sorted(edits):
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def _edit(text: str, lines: list[str], starts: list[int], entry: Node, count: int) -> tuple[int, int, str]:
    def offsets(node: Node) -> tuple[int, int]:
        line, column, last_line, last_column = node.span
        return starts[line] + column, starts[last_line] + last_column

    start, end = offsets(entry)
    if entry.origin == "merge":
        raise entry.place.refuse(f"'{entry.name}' comes from a merge.", "Change its count in an editor.")
    if entry.origin == "alias":
        return start, end, f"{{<<: {text[start:end]}, count: {count}}}"
    own = [
        node for key, node in entry.mapping().items() if as_word(key) == "count" and node.origin != "merge"
    ]
    if own:
        start, end = offsets(own[0])
        match = _DECORATED.fullmatch(text, start, end)
        assert match
        return start, end, f"{match[1]}{count}{match[2]}"
    if text[end - 1 : end] == "{":
        return end, end, f"count: {count}, "
    # A block mapping's span ends where its first key begins. The count goes there, and pushes that key down.
    _, _, line, column = entry.span
    line_end = lines[line - 1][len(lines[line - 1].rstrip("\r\n")) :] or "\n"
    return end, end, f"count: {count}{line_end}{' ' * column}"
