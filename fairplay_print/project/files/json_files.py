"""Reading the JSON files that we write, with the same checks and messages as YAML."""

import json
from pathlib import Path
from typing import Any

from ...base.phrases import tr
from ...base.problem import Place
from .format import FORMAT
from .nodes import Node
from .text_files import read_text, shown

MAX_JSON_BYTES = 30_000_000
MAX_JSON_VALUES = 1_000_000
_MAX_DEPTH = 10
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def read_json(path: Path) -> dict[str, Any]:
    """An object of a format that this release can read."""
    return parse_json(read_text(path, MAX_JSON_BYTES).text, Place(shown(path)))


def parse_json(text: str, place: Place) -> dict[str, Any]:
    hint = tr("This file is written by fairplay-print. Restore it from a copy, or delete it.")
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        raise place.refuse(tr("The file holds more than {most:,} values.", most=MAX_JSON_VALUES), hint)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else None
        raise Place(place.file, line).refuse(tr("The file is cut short or damaged."), hint) from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise place.refuse(tr("The file does not say its 'format'."), hint)
    if data["format"] > FORMAT:
        raise place.refuse(
            tr(
                "The file has format {data}, and this program reads up to format {format}.",
                data=data["format"],
                format=FORMAT,
            ),
            tr("Please upgrade fairplay-print."),
        )
    return data


def as_node(value: Any, place: Place, name: str = "", depth: int = 0) -> Node:
    if isinstance(value, dict) and depth < _MAX_DEPTH:
        return Node({key: as_node(item, place, key, depth + 1) for key, item in value.items()}, place, name)
    if isinstance(value, list) and depth < _MAX_DEPTH:
        return Node([as_node(item, place, name, depth + 1) for item in value], place, name)
    text = "" if value is None or isinstance(value, list | dict) else str(value)
    return Node(text.encode(errors="replace").decode(), place, name)


def json_bytes(data: dict[str, Any]) -> bytes:
    """One line for each item of a list, which keeps a long one readable and quick to write."""

    def written(value: Any) -> str:
        if isinstance(value, list) and value:
            return "[\n  " + ",\n  ".join(map(_as_json, value)) + "\n ]"
        return _as_json(value)

    return (
        "{\n" + ",\n".join(f' "{key}": {written(value)}' for key, value in data.items()) + "\n}\n"
    ).encode()
