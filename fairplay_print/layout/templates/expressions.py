"""The Jinja expressions in a template's values. They can compute, and nothing else."""

import operator
import re
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.exceptions import SecurityError
from jinja2.sandbox import SandboxedEnvironment

from ...i18n.text import Text, concatenate
from ...project.files.nodes import Node, as_number
from ...project.problem import ProblemError, did_you_mean
from .step_limit import STEP_LIMIT, STEPS_PER_EXPRESSION, StepLimit

Variables = Mapping[str, Any]

MAX_EXPRESSION_LENGTH = 500
MAX_NUMBER = 1e9
MAX_ITEMS = 1_000
MAX_TEXT_LENGTH = 10_000
_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.DOTALL)
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_PATH = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)*")
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "*": operator.mul,
    "%": operator.mod,
    "**": lambda base, power: float(base) ** power,
}


class Function:
    """The only kind of thing that an expression may call."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self.call = call


def _range(*ends: float) -> tuple[int, ...]:
    numbers = range(*map(int, ends))
    if len(numbers) > MAX_ITEMS:
        raise SecurityError(f"a range may have up to {MAX_ITEMS:,} numbers")
    return tuple(numbers)


FUNCTIONS = {"range": Function(_range), "min": Function(min), "max": Function(max)}


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(_OPERATORS)

    def __init__(self) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals = {}
        self.tests = {name: self.tests[name] for name in ("defined", "none")}
        self.filters = {
            name: self.filters[name] for name in ("abs", "default", "first", "last", "length", "int")
        }
        self.filters["round"] = lambda number, places=0: round(float(number), int(places))

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Only a mapping's keys and a list's items: no attribute of any object is reachable."""
        if isinstance(obj, Undefined):
            obj._fail_with_undefined_error()
        if isinstance(obj, dict) and not str(argument).startswith("_"):
            if argument in obj:
                return obj[argument]
            return self.undefined(f"there is no '{argument}'. {_hint(argument, obj)}")
        if isinstance(obj, list | tuple) and isinstance(argument, int):
            return obj[argument]
        raise SecurityError(f"templates cannot reach '{argument}'")

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def call(self, context: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        if isinstance(function, Undefined):
            function._fail_with_undefined_error()
        if not isinstance(function, Function):
            raise SecurityError("this cannot be called")
        step_limit = context[STEP_LIMIT]
        for argument in (*arguments, *keywords.values()):
            _checked(argument, step_limit)
        return _checked(function.call(*arguments, **keywords), step_limit)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        for side in (left, right):
            if isinstance(side, Undefined):
                side._fail_with_undefined_error()
            if not isinstance(side, int | float):
                raise SecurityError(f"'{operator}' works on numbers only")
        return _checked_number(_OPERATORS[operator](left, right))


_SANDBOX = _Sandbox()


def names_in(node: Node) -> set[str]:
    """At least every variable that a value reads."""
    if isinstance(node.value, str):
        return {name for source in _EXPRESSION.findall(node.value) for name in _NAME.findall(source)}
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return {name for child in children for name in names_in(child)}


def is_computed(node: Node) -> bool:
    return isinstance(node.value, str) and ("{{" in node.value or "{%" in node.value)


def evaluate(node: Node, variables: Variables) -> Any:
    """A value that is one expression keeps its type; with anything around it, it is text."""
    variables[STEP_LIMIT].spend(1, node.place)
    if isinstance(node.value, list):
        return tuple(typed(item, variables) for item in node.value)
    if isinstance(node.value, dict):
        if any(isinstance(child.value, str) and not child.value for child in node.value.values()):
            raise node.refuse("a value", 'If it is an expression, put it in quotes: "{{ width }}".')
        return {key: typed(child, variables) for key, child in node.value.items()}
    if not is_computed(node):
        return node.setting()
    parts: list[Any] = _EXPRESSION.split(node.setting())
    if any("{%" in part or "{{" in part for part in parts[::2]):
        raise node.place.refuse(
            f"'{node.name}' holds a statement or an unclosed expression.",
            "Only {{ expressions }} are allowed. Use 'when' for a condition, and 'for_each' for a loop.",
        )
    parts[1::2] = [_compute(source.strip(), node, variables) for source in parts[1::2]]
    if len(parts) == 3 and not parts[0].strip() and not parts[2].strip():
        return parts[1]
    if sum(map(length_of, parts)) > MAX_TEXT_LENGTH:
        raise node.place.refuse(f"'{node.name}' gives over {MAX_TEXT_LENGTH:,} characters.", "Shorten it.")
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


def length_of(value: Any) -> int:
    """In characters, spaces and icons included."""
    return sum(len(span.text) or 1 for span in value.spans) if isinstance(value, Text) else len(str(value))


def _compute(source: str, node: Node, variables: Variables) -> Any:
    step_limit = variables[STEP_LIMIT]
    step_limit.spend(STEPS_PER_EXPRESSION + len(source) + len(variables) // 20, node.place)
    try:
        return _checked(_compiled(source)(variables), step_limit)
    except ProblemError:
        raise
    except Exception as error:  # Whatever an expression provokes is a fault of the template.
        unknown = re.fullmatch(r"'(\w+)' is undefined", str(error))
        hint = (
            _hint(unknown[1], variables) if unknown else "See docs/templates.md for what expressions may do."
        )
        raise node.place.refuse(f"'{{{{ {source[:80]} }}}}' fails: {str(error).rstrip('.')}.", hint) from None


@lru_cache(maxsize=8192)
def _compiled(source: str) -> Callable[[Variables], Any]:
    if len(source) > MAX_EXPRESSION_LENGTH:
        raise SecurityError(f"it is over {MAX_EXPRESSION_LENGTH} characters long")
    if re.search(r"(?<![\w.'\"])self\b", source):
        raise SecurityError("templates cannot reach 'self'")
    if _PATH.fullmatch(source) and source.lower() not in ("true", "false", "none"):
        return lambda variables: _look_up(source.split("."), variables)  # Most values; compiling costs 1 ms.
    with warnings.catch_warnings(action="ignore"):  # Python's own, about the code that Jinja makes of it.
        return _SANDBOX.compile_expression(source, undefined_to_none=False)


def _look_up(path: list[str], variables: Variables) -> Any:
    value = variables.get(path[0], StrictUndefined(name=path[0]))
    for key in path[1:]:
        value = _SANDBOX.getitem(value, key)
    return value


def _checked(value: Any, step_limit: StepLimit) -> Any:
    if isinstance(value, int | float):
        return _checked_number(value)
    size = _size(value, 0)
    step_limit.left -= size
    if size > MAX_TEXT_LENGTH:
        raise SecurityError("the result is too long")
    return value


def _checked_number(number: float | complex) -> float:
    if isinstance(number, complex) or not abs(number) <= MAX_NUMBER:
        raise SecurityError("the number is too large")
    return number


def _size(value: Any, depth: int) -> int:
    """Counted with what it holds, since lists of lists could double at each step."""
    if isinstance(value, str | Text):
        return length_of(value) + 1
    if isinstance(value, list | tuple | dict):
        size = 1 if depth < 10 else MAX_TEXT_LENGTH + 1
        for item in value.items() if isinstance(value, dict) else value:
            if size <= MAX_TEXT_LENGTH:
                size += _size(item, depth + 1)
        return size
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, Function):
        raise SecurityError("a function needs its brackets, as in max(1, 2)")
    return 1


def _hint(word: object, choices: Variables) -> str:
    return did_you_mean(str(word), (str(choice) for choice in choices if choice != STEP_LIMIT))
