"""Parsing a long file again after a keystroke: only the value that was retyped."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..cache import Cache, lazy
from ..problem import Problems
from .nodes import Node
from .yaml_files import MAX_DEPTH, MAX_VALUES, parse_yaml, yaml_lines

# With an anchor, a merge, or the mark of a document, a value bears on more than its own lines.
_FAR_REACHING = re.compile(r"&(?<![^\s\[{,:]&)\S|<<|[\r\n\x85\u2028\u2029](?:---|\.\.\.|%)")


class Excerpt(NamedTuple):
    """A key with its value, alone on the lines from `first` to before `end`, which count from 0."""

    path: tuple[str, ...]
    first: int
    end: int
    in_braces: bool


@dataclass(frozen=True)
class Parsed:
    text: str
    file: str
    root: Node

    @lazy
    def lines(self) -> list[str]:
        return yaml_lines(self.text)

    @lazy
    def is_far_reaching(self) -> bool:
        return _is_far_reaching(self.text)

    def excerpt_at(self, line: int) -> Excerpt | None:
        """The entry that this line belongs to, if it reads the same without the rest of the file."""
        if self.is_far_reaching:
            return None
        node, path, in_braces = self.root, [], False
        while isinstance(node.value, dict):
            in_braces = in_braces or self.lines[node.span[0]].startswith("{", node.span[1])
            above = [each for each in node.value.values() if (each.place.line or 0) <= line + 1]
            if not above:
                return None
            node = above[-1]
            path.append(node.name)
            if in_braces and node.place.line == line + 1:
                break  # Whatever it holds must then be on this line too.
        first, end = (node.place.line or 1) - 1, node.span[2] + bool(node.span[3])
        while end < len(self.lines) and self.lines[end].lstrip()[:1] in ("", "#"):
            end += 1
        excerpt = Excerpt(tuple(path), first, end, in_braces)
        return excerpt if first <= line < end and self._alone(excerpt, self.lines) == node else None

    def retyped(self, text: str) -> "Parsed | None":
        """None unless the texts differ in one value only, and no line has moved."""
        old, new = self.lines, yaml_lines(text)
        if len(old) != len(new) or len(text) > MAX_VALUES or _is_far_reaching(text):
            return None
        changed = [index for index, line in enumerate(old) if line != new[index]]
        excerpt = self.excerpt_at(changed[0]) if changed else None
        if not excerpt or changed[-1] >= excerpt.end:
            return None
        before, after = self._alone(excerpt, old), self._alone(excerpt, new)
        if not (before and after) or _frame(before, old, excerpt) != _frame(after, new, excerpt):
            return None
        return Parsed(text, self.file, _with(self.root, excerpt.path, after))

    def _alone(self, excerpt: Excerpt, lines: list[str]) -> Node | None:
        """Empty lines stand for those above, so that it keeps its place."""
        text, problems = "".join(lines[excerpt.first : excerpt.end]), Problems()
        above = "\n" * excerpt.first
        with problems.gather():
            root = parse_yaml(
                f"{{{above}{text}}}" if excerpt.in_braces else above + text, self.file, problems
            )
            node, *others = [*root.mapping().values()] or [root]
            # Nesting is limited, and counted from the top of the file.
            is_shallow = len(excerpt.path) + text.count("{") + text.count("[") < MAX_DEPTH // 2
            is_whole = isinstance(node.value, str) or excerpt.in_braces
            if node is not root and is_whole and is_shallow and not others and not problems.reports:
                return node
        return None


def parse_again(cache: Cache, text: str, file: str, problems: Problems) -> Parsed:
    """As parse_yaml. After a keystroke, all other entries keep the very nodes of the file's last text."""
    last: Parsed | None = cache.find("files", (Parsed, file), None)
    if last and last.text == text:
        return last
    reports = problems.reports
    parsed = (last and last.retyped(text)) or Parsed(text, file, parse_yaml(text, file, problems))
    if problems.reports == reports:
        cache.put("files", (Parsed, file), None, parsed)
    return parsed


def _is_far_reaching(text: str) -> bool:
    """Plain searches come first, as they are many times as quick."""
    return any(mark in text for mark in ("&", "<<", "---", "...", "%")) and bool(_FAR_REACHING.search(text))


def _frame(node: Node, lines: list[str], excerpt: Excerpt) -> tuple[object, ...]:
    """What stands round a value. Within braces, its quotes and the comma after it count too."""
    line, column = node.span[:2]
    key = (node.name, node.place, line, lines[excerpt.first][:column])
    if not excerpt.in_braces:
        return key
    text, opening = "".join(lines[excerpt.first : excerpt.end]).rstrip(), lines[line][column : column + 1]
    is_closed = opening in ('"', "{") and "#" not in text
    return (key, opening, text.endswith(",")) if is_closed else (key, text)


def _with(node: Node, path: tuple[str, ...], new: Node) -> Node:
    if not path:
        return new
    entries = node.mapping()
    return replace(node, value=entries | {path[0]: _with(entries[path[0]], path[1:], new)})
