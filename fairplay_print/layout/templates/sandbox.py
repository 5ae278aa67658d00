"""What an expression may do. Jinja parses it, and each node of its tree becomes a function of the variables.

No Python code is made from a template: that is slower, and could do whatever we had not thought to forbid.
"""

import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, cast

from jinja2 import Environment, StrictUndefined, Undefined, UndefinedError, nodes
from jinja2.exceptions import SecurityError
from jinja2.parser import Parser

from ...base.library_warnings import warnings_ignored
from ...base.phrases import Phrase, tr
from ...base.problem import did_you_mean
from ...i18n.text import Text, concatenate
from .step_limit import STEP_LIMIT, StepLimit

Variables = Mapping[str, Any]
Computation = Callable[[Variables], Any]

MAX_EXPRESSION_LENGTH = 500
MAX_NUMBER = 1e9
MAX_ITEMS = 1_000
MAX_TEXT_LENGTH = 10_000
_NAME_ALONE = re.compile(r"[A-Za-z]\w*")
_NUMBER_ALONE = re.compile(r"(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_OPERAND = rf"(?!not\b)[a-z][a-z_]*|{_NUMBER_ALONE.pattern}"
_SIMPLE_SUM = re.compile(rf"({_OPERAND}) ([-+*/]) ({_OPERAND})")
_SAYING = re.compile(r"say\('([\w.]+)'\)")
# These could make a huge text, list or number, so they take numbers only.
_GROWING: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "*": operator.mul,
    "%": operator.mod,
    "**": lambda base, power: float(base) ** power,
}
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "-": operator.sub,
    "/": operator.truediv,
    "//": operator.floordiv,
}
_UNARY: dict[str, Callable[[Any], Any]] = {"-": operator.neg, "+": operator.pos, "not": operator.not_}
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}
_GATHERERS: dict[type, Callable[[list[Any]], Any]] = {
    nodes.List: list,
    nodes.Tuple: tuple,
    nodes.Pair: tuple,
    nodes.Dict: dict,
    nodes.Concat: lambda parts: _joined(list(parts)),
}
_NUMBERS = (int, float)
_NO_ELSE = Undefined(cast(str, tr("the condition is false, and there is no 'else'")))


def _joined(parts: list[Any]) -> str | Text:
    """Plain words, unless that would lose a second language."""
    if both := next((part for part in parts if isinstance(part, Text) and part.second), None):
        return concatenate((part if isinstance(part, Text) else str(part) for part in parts), both.language)
    return "".join(map(str, parts))


class Function:
    """The only kind of thing that an expression may call."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self.call = call


def _range(*ends: float) -> tuple[int, ...]:
    numbers = range(*map(int, ends))
    if len(numbers) > MAX_ITEMS:
        raise _refusal(tr("a range may have up to {most:,} numbers", most=MAX_ITEMS))
    return tuple(numbers)


FUNCTIONS = {"range": Function(_range), "min": Function(min), "max": Function(max)}

_JINJA = Environment(undefined=StrictUndefined)
_JINJA.tests = {name: _JINJA.tests[name] for name in ("defined", "none")}
_JINJA.filters = {name: _JINJA.filters[name] for name in ("abs", "default", "first", "last", "length", "int")}
_JINJA.filters["round"] = lambda number, places=0: round(float(number), int(places))


@lru_cache(maxsize=8192)
def compiled(source: str) -> Computation:
    if len(source) > MAX_EXPRESSION_LENGTH:
        raise _refusal(tr("it is over {most} characters long", most=MAX_EXPRESSION_LENGTH))
    if re.search(r"(?<![\w.'\"])self\b", source):
        raise _refusal(tr("templates cannot reach 'self'"))
    # The commonest kinds are spared the parser, which is slow.
    if _NAME_ALONE.fullmatch(source) and source.lower() not in ("true", "false", "none"):
        return _variable(source)
    if said := _SAYING.fullmatch(source):
        return _application(nodes.Call(nodes.Name("say", "load"), [nodes.Const(said[1])], [], None, None))
    if simple := _SIMPLE_SUM.fullmatch(source):
        return _binary(simple[2], compiled(simple[1]), compiled(simple[3]))
    if _NUMBER_ALONE.fullmatch(source):
        return _computation(nodes.Const(float(source) if "." in source else int(source)))
    with warnings_ignored():  # Python's own, about a backslash in a string.
        parser = Parser(_JINJA, source, state="variable")
        tree = parser.parse_expression()
    if not parser.stream.eos:
        raise _refusal(tr("something follows the expression"))
    return _computation(tree)


def _computation(node: nodes.Node | None) -> Computation:
    match node:
        case None:
            return lambda _: None
        case nodes.Const(value=value):
            return lambda _: value
        case nodes.Name(name=name):
            return _variable(name)
        case nodes.BinExpr():
            return _binary(node.operator, _computation(node.left), _computation(node.right))
        case nodes.UnaryExpr():
            apply, operand = _UNARY[node.operator], _computation(node.node)
            return lambda variables: apply(operand(variables))
        case nodes.Compare():
            return _comparison(node)
        case nodes.CondExpr():
            test, then = _computation(node.test), _computation(node.expr1)
            otherwise = _computation(node.expr2 or nodes.Const(_NO_ELSE))
            return lambda variables: then(variables) if test(variables) else otherwise(variables)
        case nodes.Getattr() | nodes.Getitem():
            return _subscript(node)
        case nodes.Call() | nodes.Filter() | nodes.Test():
            return _application(node)
    return _collection(node)


class UnknownNameError(UndefinedError):
    def __init__(self, name: str) -> None:
        super().__init__(cast(str, tr("'{name}' is undefined", name=name)))
        self.name = name


class _Unknown(StrictUndefined):
    def __init__(self, name: str) -> None:
        super().__init__(name, exc=UnknownNameError)  # Jinja raises it with its first argument.


def _refusal(reason: Phrase) -> SecurityError:
    return SecurityError(cast(str, reason))


def _variable(name: str) -> Computation:
    missing = _Unknown(name)
    return lambda variables: variables.get(name, missing)


def _binary(sign: str, left: Computation, right: Computation) -> Computation:
    if sign == "and":
        return lambda variables: left(variables) and right(variables)
    if sign == "or":
        return lambda variables: left(variables) or right(variables)
    apply = _BINARY.get(sign) or _GROWING[sign]
    if sign in _BINARY:
        return lambda variables: apply(left(variables), right(variables))

    def on_numbers(variables: Variables) -> float:
        sides = left(variables), right(variables)
        for side in sides:
            if not isinstance(side, _NUMBERS):
                _require_defined(side)
                raise _refusal(tr("'{sign}' works on numbers only", sign=sign))
        return _checked_number(apply(*sides))

    return on_numbers


def _comparison(node: nodes.Compare) -> Computation:
    first = _computation(node.expr)
    chain = [(_COMPARISONS[link.op], _computation(link.expr)) for link in node.ops]

    def compare(variables: Variables) -> bool:
        left = first(variables)
        for holds, operand in chain:
            right = operand(variables)
            if not holds(left, right):
                return False
            left = right
        return True

    return compare


def _subscript(node: nodes.Getattr | nodes.Getitem) -> Computation:
    whole = _computation(node.node)
    written = nodes.Const(node.attr) if isinstance(node, nodes.Getattr) else node.arg
    if isinstance(written, nodes.Slice):
        ends = [_computation(end) for end in (written.start, written.stop, written.step)]
        return lambda variables: whole(variables)[slice(*(end(variables) for end in ends))]
    key = _computation(written)
    return lambda variables: _item(whole(variables), key(variables))


def _item(whole: Any, key: Any) -> Any:
    """Only a mapping's keys and a list's items: no attribute of any object is reachable."""
    _require_defined(whole)
    if isinstance(whole, dict) and not str(key).startswith("_"):
        if key in whole:
            return whole[key]
        return StrictUndefined(cast(str, tr("there is no '{key}'. {guess}", key=key, guess=hint(key, whole))))
    if isinstance(whole, list | tuple) and isinstance(key, int):
        return whole[key]
    raise _refusal(tr("templates cannot reach '{key}'", key=key))


def _application(node: nodes.Call | nodes.Filter | nodes.Test) -> Computation:
    subject, listed = _computation(node.node), [_computation(argument) for argument in node.args]
    named = {keyword.key: _computation(keyword.value) for keyword in node.kwargs}
    more_listed = _computation(node.dyn_args or nodes.Const(()))
    more_named = _computation(node.dyn_kwargs or nodes.Const({}))
    if len(named) < len(node.kwargs):
        raise _refusal(tr("an argument is named twice"))

    def apply(variables: Variables) -> Any:
        value = subject(variables)
        arguments = [*[argument(variables) for argument in listed], *more_listed(variables)]
        keywords = dict(**{key: each(variables) for key, each in named.items()}, **more_named(variables))
        if isinstance(node, nodes.Call):
            return _call(value, arguments, keywords, variables[STEP_LIMIT])
        call = _JINJA.call_filter if isinstance(node, nodes.Filter) else _JINJA.call_test
        return call(node.name, value, arguments, keywords)

    return apply


def _call(function: Any, arguments: list[Any], keywords: dict[str, Any], step_limit: StepLimit) -> Any:
    _require_defined(function)
    if not isinstance(function, Function):
        raise _refusal(tr("this cannot be called"))
    for argument in (*arguments, *keywords.values()):
        checked(argument, step_limit)
    return checked(function.call(*arguments, **keywords), step_limit)


def _collection(node: nodes.Node) -> Computation:
    gather = _GATHERERS.get(type(node))
    if gather is None:
        raise _refusal(tr("templates cannot do this"))
    parts = [_computation(child) for child in node.iter_child_nodes()]
    return lambda variables: gather([part(variables) for part in parts])


def checked(value: Any, step_limit: StepLimit) -> Any:
    if isinstance(value, _NUMBERS):
        return _checked_number(value)
    size = _size(value, 0)
    step_limit.left -= size
    if size > MAX_TEXT_LENGTH:
        raise _refusal(tr("the result is too long"))
    return value


def length_of(value: Any) -> int:
    """In characters, spaces and icons included."""
    return sum(len(span.text) or 1 for span in value.spans) if isinstance(value, Text) else len(str(value))


def hint(word: object, choices: Variables) -> Phrase:
    return did_you_mean(str(word), (str(choice) for choice in choices if choice != STEP_LIMIT))


def _checked_number(number: float | complex) -> float:
    if isinstance(number, complex) or not abs(number) <= MAX_NUMBER:
        raise _refusal(tr("the number is too large"))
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
    _require_defined(value)
    if isinstance(value, Function):
        raise _refusal(tr("a function needs its brackets, as in max(1, 2)"))
    return 1


def _require_defined(value: Any) -> None:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
