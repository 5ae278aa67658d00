"""Reading leniently what someone who has never met YAML types into a file from `locale new`."""

import re

from ...base.frozen import frozen
from ...project.files.yaml_files import yaml_lines

# Starts the comments that we write, which tells them from a translator's own.
GUIDANCE = "#."
_SLOT = re.compile(r"( *)([\w.-]+): *(?:>-(.*)|(.*)>-)")
# A comment or a key. "Attention: stop" is neither, as our keys have no capitals.
_STRUCTURE = re.compile(
    r"""#|(?:[a-z0-9_-]+|(?:name|title)_\w+|\w+\.[\w.-]+|"[^"]+"):(?:\s|$)|[\w.-]+:\s*(?:[>|]-?)?$"""
)
_COMMENT = re.compile(r"\s+#(?:\s|$)")


@frozen()
class TypedKey:
    """A key under our guidance, on line `first`, with what is typed beside its >- and before line `end`."""

    first: int
    end: int
    indent: str
    key: str
    beside: str
    comment: str


def forgiven(text: str) -> str:
    """Under our guidance, a text may start on the line of its >- and be indented anyhow. No line moves."""
    if GUIDANCE not in text:
        return text
    lines = [line.rstrip("\r\n\x85\u2028\u2029") for line in yaml_lines(text)]
    for slot in slots_in(lines):
        below = lines[slot.first + 1 : slot.end]
        head = f"{slot.indent}{slot.key}: {_quoted([slot.beside, *below])} {slot.comment}"
        lines[slot.first : slot.end] = [head, *[""] * len(below)]
    return "\n".join(lines)


def slots_in(lines: list[str]) -> list[TypedKey]:
    slots, guided, end = [], False, 0
    for index, line in enumerate(lines):
        if index < end:
            continue
        if guided and (slot := _SLOT.fullmatch(line.rstrip())):
            end = index + 1
            while end < len(lines) and not _ends_text(lines[end], len(slot[1])):
                end += 1
            beside = slot[3] or slot[4] or ""
            beside, comment = ("", beside) if _COMMENT.match(beside) else (beside, "")
            slots.append(TypedKey(index, end, slot[1], slot[2], beside, comment))
        if start := line.lstrip():
            guided = start.startswith(GUIDANCE) or (guided and start.startswith("#"))
    return slots


def _ends_text(line: str, key_indent: int) -> bool:
    return len(line) - len(line.lstrip()) <= key_indent and bool(_STRUCTURE.match(line.strip()))


def _quoted(lines: list[str]) -> str:
    """Folded as >- folds: a line's end is a space, and each empty line a line break."""
    text = "\n".join(map(str.strip, lines)).strip()
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"\n+", lambda ends: "\\n" * (len(ends[0]) - 1) or " ", text) + '"'
