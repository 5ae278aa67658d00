"""The Jinja expressions in a template's values. They can compute, and nothing else."""

import re
from collections.abc import Set
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from ...base.phrases import phrase_of, tr
from ...base.problem import ProblemError
from ...i18n.text import Text, concatenate
from ...project.files.nodes import Node, as_number
from .sandbox import MAX_TEXT_LENGTH, UnknownNameError, Variables, checked, compiled, hint, length_of
from .step_limit import STEP_LIMIT, STEPS_PER_EXPRESSION

_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.DOTALL)
_PLAIN_STRING = re.compile("'[^']*'|\"[^\"]*\"")
_KEYWORDS = {"if", "else", "and", "or", "not", "in", "is"}
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")


def names_in(node: Node) -> Set[str]:
    """At least every variable that a value reads."""
    if isinstance(node.value, str):
        return _names_in_text(node.value)
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return {name for child in children for name in names_in(child)}


@lru_cache(maxsize=2048)
def _names_in_text(text: str) -> frozenset[str]:
    sources = (
        _PLAIN_STRING.sub(" ", each) if "\\" not in each else each for each in _EXPRESSION.findall(text)
    )
    return frozenset(name for source in sources for name in _NAME.findall(source)) - _KEYWORDS


def is_computed(node: Node) -> bool:
    return isinstance(node.value, str) and ("{{" in node.value or "{%" in node.value)


def evaluate(node: Node, variables: Variables) -> Any:
    """A value that is one expression keeps its type; with anything around it, it is text."""
    if isinstance(node.value, str) and not node.comment and (source := _alone(node.value)):
        return _compute(source, node, variables)
    variables[STEP_LIMIT].spend(1, node.place)
    if isinstance(node.value, list):
        return tuple(typed(item, variables) for item in node.value)
    if isinstance(node.value, dict):
        if any(isinstance(child.value, str) and not child.value for child in node.value.values()):
            raise node.refuse(
                tr("a value"), tr('If it is an expression, put it in quotes: "{{{{ width }}}}".')
            )
        return {key: typed(child, variables) for key, child in node.value.items()}
    if not is_computed(node):
        return node.setting()
    parts: list[Any] = list(_split(node.setting()))
    if not parts:
        raise node.place.refuse(
            tr("'{name}' holds a statement or an unclosed expression.", name=node.name),
            tr(
                "Only {{{{ expressions }}}} are allowed. Use 'when' for a condition, and 'for_each' for a "
                "loop."
            ),
        )
    if (source := _alone(node.setting())) is not None:
        return _compute(source, node, variables)
    parts[1::2] = [_compute(source, node, variables) for source in parts[1::2]]
    if sum(map(length_of, parts)) > MAX_TEXT_LENGTH:
        raise node.place.refuse(
            tr("'{name}' gives over {most:,} characters.", name=node.name, most=MAX_TEXT_LENGTH),
            tr("Shorten it."),
        )
    if texts := [part for part in parts if isinstance(part, Text)]:
        return concatenate((p if isinstance(p, Text) else str(p) for p in parts), texts[0].language)
    return "".join(map(str, parts))


def typed(node: Node, variables: Variables) -> Any:
    """As `evaluate`, for a value that expressions will read: what looks like a number is one."""
    number = as_number(node.value) if isinstance(node.value, str) else None
    if number is None:
        return evaluate(node, variables)
    variables[STEP_LIMIT].spend(1, node.place)
    return int(number) if number.is_integer() else number


@lru_cache(maxsize=2048)
def _split(text: str) -> tuple[str, ...]:
    """Plain text and expressions in turn; nothing if it holds anything else."""
    parts = _EXPRESSION.split(text)
    if any("{%" in part or "{{" in part for part in parts[::2]):
        return ()
    parts[1::2] = map(str.strip, parts[1::2])
    return tuple(parts)


@lru_cache(maxsize=2048)
def _alone(text: str) -> str | None:
    """Its expression, if it is nothing else."""
    parts = _split(normalize("NFC", text))
    return parts[1] if len(parts) == 3 and not (parts[0] + parts[2]).strip() else None


def _compute(source: str, node: Node, variables: Variables) -> Any:
    step_limit = variables[STEP_LIMIT]
    step_limit.spend(STEPS_PER_EXPRESSION + len(source) + len(variables) // 20, node.place)
    try:
        return checked(compiled(source)(variables), step_limit)
    except ProblemError:
        raise
    except Exception as error:  # Whatever an expression provokes is a fault of the template.
        remedy = (
            hint(error.name, variables)
            if isinstance(error, UnknownNameError)
            else tr("See docs/templates.md for what expressions may do.")
        )
        raise node.place.refuse(
            tr("'{{{{ {source} }}}}' fails: {reason}.", source=source[:80], reason=phrase_of(error)), remedy
        ) from None
