"""SVG's small languages: numbers, lengths, transforms, colours and path data. Faults raise ValueError."""

import math
import re
from colorsys import hls_to_rgb
from functools import lru_cache
from itertools import pairwise

from ...base.phrases import tr
from ..geometry import IDENTITY, Matrix, Point, moved, outline_from, turned

_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_NUMBERS = re.compile(_NUMBER)
_DECIMALS = re.compile(r"[+-]?(?:\d++\.?\d*+|\.\d++)")
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*([a-z%]*)\s*")
_COMMANDS = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
# An arc's two flags are single digits, and may touch their neighbours.
_ARC = re.compile(r"[\s,]*".join([f"((?>{_NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{_NUMBER}))"] * 2))
_PIXELS = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
    "ex": 8,
}
_DEGREES = {"": 1, "deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / math.pi}
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_LARGEST = 1e9
_MAY_BE_LARGE = re.compile(r"[eE]|\d{9}")


def numbers(text: str) -> list[float]:
    values = list(map(float, _NUMBERS.findall(text)))
    if values and not -_LARGEST < min(values) <= max(values) < _LARGEST:
        raise ValueError(tr("a number is too large"))
    return values


@lru_cache(maxsize=2048)
def length(text: str, whole: float = 1) -> float:
    """In pixels; a percentage is of `whole`."""
    match = _LENGTH.fullmatch(text)
    if not match or (match[2] != "%" and match[2] not in _PIXELS):
        raise ValueError(tr("'{text}' is not a length", text=text[:30]))
    return numbers(match[1])[0] * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"\b(\w+)\s*\(([^()]*)\)", text):
        match name, numbers(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = Matrix(a, b, c, d, e, f)
            case "translate", [x, *y]:
                step = moved(x, y[0] if y else 0)
            case "scale", [x, *y]:
                step = Matrix(x, 0, 0, y[0] if y else x)
            case "rotate", [angle]:
                step = turned(angle)
            case "rotate", [angle, x, y]:
                step = turned(angle, (x, y))
            case "skewX", [angle]:
                step = Matrix(c=math.tan(math.radians(angle)))
            case "skewY", [angle]:
                step = Matrix(b=math.tan(math.radians(angle)))
            case _:
                raise ValueError(
                    tr("'{name}({arguments})' is not a transform", name=name, arguments=arguments[:30])
                )
        matrix = step.then(matrix)
    if not all(abs(value) < _LARGEST for value in matrix):
        raise ValueError(tr("a transform is too large"))
    return matrix


@lru_cache(maxsize=1024)
def colour(text: str) -> tuple[str, float]:
    """As #RRGGBB and an opacity."""
    if re.fullmatch(r"#[0-9A-Fa-f]{6}", text):
        return text.upper(), 1
    if text.lower() == "transparent":
        return "#000000", 0
    from PIL import ImageColor

    if match := re.fullmatch(r"(rgb|hsl)a?\(([^()]*)\)", text.lower()):
        first, second, third, *rest = re.split(r"[\s,/]+", match[2].strip())
        if match[1] == "rgb":
            shares = [length(part, 255) / 255 for part in (first, second, third)]
        else:
            saturation, lightness = (min(max(length(part, 100) / 100, 0), 1) for part in (second, third))
            shares = list(hls_to_rgb(_degrees(first) / 360 % 1, lightness, saturation))
        levels = (int(min(max(share, 0), 1) * 255 + 0.5) for share in shares)
        return "#" + bytes(levels).hex().upper(), length(rest[0]) if rest else 1
    if "(" in text:
        raise ValueError(tr("'{text}' is not a colour", text=text[:30]))
    red, green, blue, *alpha = ImageColor.getrgb(text)
    return f"#{red:02X}{green:02X}{blue:02X}", alpha[0] / 255 if alpha else 1


def _degrees(text: str) -> float:
    match = _LENGTH.fullmatch(text)
    if not match or match[2] not in _DEGREES:
        raise ValueError(tr("'{text}' is not an angle", text=text[:30]))
    return numbers(match[1])[0] * _DEGREES[match[2]]


@lru_cache(maxsize=1024)
def css_transform(text: str) -> Matrix:
    """As `transform`, with the units and the further functions that a style may use."""

    if not re.search(r"[\d.][a-df-z%]|[\d.]e[mx]|e[XY]", text):
        return transform(text)

    def plain(match: re.Match[str]) -> str:
        name, parts = match[1], re.findall(rf"{_NUMBER}[a-z%]*", match[2])
        if "%" in match[2]:
            raise ValueError(tr("a transform has a percentage"))
        values = [
            _degrees(p) if n == 0 and name.startswith(("rot", "skew")) else length(p)
            for n, p in enumerate(parts)
        ]
        if name[:-1] in ("translate", "scale"):
            neutral = float(name[:-1] == "scale")
            name, values = name[:-1], [*values, neutral] if name[-1] == "X" else [neutral, *values]
        return f"{name}({' '.join(map(repr, values))})"

    return transform(re.sub(r"\b(\w+)\s*\(([^()]*)\)", plain, text))


@lru_cache(maxsize=2048)
def path_outline(data: str) -> str:
    operators: list[str] = []
    points: list[float] = []
    x = y = start_x = start_y = control_x = control_y = 0.0
    previous = ""
    read = numbers if _MAY_BE_LARGE.search(data) else _small_numbers
    for letter, arguments in _COMMANDS.findall(data):
        command = letter.lower()
        relative = command == letter
        if not operators and command != "m":
            raise ValueError(tr("a path does not start with M"))
        if command == "z":
            operators.append("h")
            x, y, previous = start_x, start_y, "z"
            continue
        values = read(" ".join(map(" ".join, _ARC.findall(arguments))) if command == "a" else arguments)
        size = _ARGUMENTS.get(command)
        if size == len(values) == 2 and command != "t":  # Half of all steps.
            x, y = (values[0] + x, values[1] + y) if relative else values
            start_x, start_y = (x, y) if command == "m" else (start_x, start_y)
            operators.append(command)
            previous = command
            points += x, y
            continue
        if not size or len(values) % size:
            raise ValueError(tr("a path has a faulty '{letter}' step", letter=letter))
        for index in range(0, len(values), size):
            v = values[index : index + size]
            if size == 1:
                moved_to = v[0] + (0 if not relative else x if command == "h" else y)
                v = [moved_to, y] if command == "h" else [x, moved_to]
            elif relative:
                for at in range(5 if command == "a" else 0, size, 2):
                    v[at] += x
                    v[at + 1] += y
            if command == "m" and not index:
                start_x, start_y = v
                operators.append("m")
            elif command in "mlhv":
                operators.append("l")
            elif command == "a":
                curves = _arc((x, y), v)
                operators += "c" * (len(curves) // 6) or "l"
                points += curves or v[5:]
                x, y, previous = v[5], v[6], command
                continue
            else:
                if command in "st":
                    smooth = previous in (("c", "s") if command == "s" else ("q", "t"))
                    v = [2 * x - control_x, 2 * y - control_y, *v] if smooth else [x, y, *v]
                control_x, control_y = v[-4], v[-3]
                if command in "qt":
                    pull_x, pull_y = 2 * control_x, 2 * control_y
                    v[:2] = (x + pull_x) / 3, (y + pull_y) / 3, (v[2] + pull_x) / 3, (v[3] + pull_y) / 3
                operators.append("c")
            points += v
            x, y, previous = v[-2], v[-1], command
    return outline_from(operators, points)


def _small_numbers(text: str) -> list[float]:
    return list(map(float, _DECIMALS.findall(text)))


def _arc(start: Point, values: list[float]) -> list[float]:
    """As curves of at most a quarter turn, worked out on the unit circle. Empty for a straight line."""
    rx, ry, angle, large, sweep, *end = values
    rx, ry = abs(rx), abs(ry)
    if min(rx, ry) < 1e-9 or math.dist(start, end) < 1e-9:
        return []
    to_unit = turned(-angle).then(Matrix(1 / rx, 0, 0, 1 / ry))
    half_x, half_y = to_unit.apply((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    half = math.hypot(half_x, half_y)
    growth = max(half, 1)
    half_x, half_y, half = half_x / growth, half_y / growth, half / growth
    reach = math.sqrt(max(1 - half * half, 0)) / half * (1 if large != sweep else -1)
    centre_x, centre_y = -half_y * reach, half_x * reach
    first = math.atan2(-half_y - centre_y, -half_x - centre_x)
    span = (math.atan2(half_y - centre_y, half_x - centre_x) - first) % math.tau - (0 if sweep else math.tau)
    from_unit = (
        moved(centre_x, centre_y)
        .then(Matrix(rx * growth, 0, 0, ry * growth))
        .then(turned(angle))
        .then(moved((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
    )
    count = max(math.ceil(abs(span) / (math.pi / 2) - 1e-6), 1)
    step = span / count
    handle = 4 / 3 * math.tan(step / 4)
    curves: list[float] = []
    ends = (turned(math.degrees(first + index * step)).then(from_unit) for index in range(count + 1))
    for begin, finish in pairwise(ends):
        curves += *begin.apply(1, handle), *finish.apply(1, -handle), *finish.apply(1, 0)
    return curves
