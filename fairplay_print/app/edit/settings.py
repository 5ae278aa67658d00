"""The game's settings and the printer's, as a form shows them and as they are saved."""

import re
from dataclasses import replace
from typing import Any

from ...base.phrases import tr
from ...base.problem import NOWHERE, Problems
from ...project.files.folder import Folder
from ...project.files.nodes import Node
from ...project.files.yaml_values import Value
from ...project.loading import read_imprint, require_valid
from ...project.model import FEWEST_PLAYERS, IMPRINT, MOST_PLAYERS, Game, read_die, read_hand_size
from ...project.print_choices import Cutter, Guides
from ...project.print_options import (
    DEFAULTS,
    MAX_BACK_OFFSET,
    OPTIONS,
    PRINTER_FILE,
    Options,
    read_options,
    resolve_options,
)
from .changing import Change
from .conflicts import expect

_GAME = "content/game.yaml"


def game_settings(game: Game) -> dict[str, str]:
    return {
        "die": ", ".join(map(str, game.die)),
        "hand_size": str(game.hand_size),
        "min_players": str(game.min_players),
        "max_players": str(game.max_players),
        "seconds_per_turn": f"{game.seconds_per_turn:g}",
        **{key: getattr(game, key) for key in IMPRINT},
    }


def set_game_setting(change: Change, name: str, value: str, was: str | None) -> str:
    game = require_valid(change.project()).game
    now = game_settings(game)
    if name not in now:
        raise NOWHERE.refuse(tr("The game has no setting '{name}'.", name=name), tr("Reload the page."))
    expect(was, now[name], value)
    node = Node(value, NOWHERE, name)
    if name == "die":
        change.set(_GAME, (name,), list(read_die(Node(re.sub(r"[\s;،、，]+", ",", value), NOWHERE, "face"))))
    elif name in IMPRINT:
        change.update(_GAME, {(name,): read_imprint(name, node) or None})
    elif name == "hand_size":
        change.set(_GAME, (name,), read_hand_size(node))
    elif name == "seconds_per_turn":
        change.set(_GAME, (name,), _tidy(node.number(1, 3600)))
    else:
        # The other end gives way, so that the two can be changed in any order.
        players = node.whole(FEWEST_PLAYERS, MOST_PLAYERS)
        fewest = players if name == "min_players" else min(game.min_players, players)
        most = players if name == "max_players" else max(game.max_players, players)
        change.set(_GAME, ("players",), {"min": fewest, "max": most})
    return game_settings(require_valid(change.project()).game)[name]


def printer_settings(folder: Folder, told: Options | None = None) -> dict[str, str]:
    """Every print option as it is typed; empty where it has no default."""
    options = resolve_options(told or Options(), folder, Problems())
    if options.cutter != Cutter.NONE:
        options = replace(options, guides=Guides.NONE)
    return {name: _typed(getattr(options, name)) for name in OPTIONS}


def set_printer_setting(change: Change, name: str, value: str, was: str | None) -> str:
    """An empty value brings back the default."""
    now = printer_settings(change.folder)
    if name not in now:
        raise NOWHERE.refuse(tr("There is no print option '{name}'.", name=name), tr("Reload the page."))
    expect(was, now[name], value)
    if name == "guides" and value != Guides.NONE and now["cutter"] != Cutter.NONE:
        change.set(PRINTER_FILE, ("cutter",), str(Cutter.NONE))
    if not value.strip():
        change.delete(PRINTER_FILE, (name,))
        return _typed(getattr(DEFAULTS, name))
    problems = Problems()
    parsed = getattr(read_options(Node({name: Node(value, NOWHERE, name)}, NOWHERE), problems), name)
    problems.raise_errors()
    saved: Value = list(map(_tidy, parsed)) if isinstance(parsed, tuple) else _tidy(parsed)
    change.set(PRINTER_FILE, (name,), saved)
    return _typed(parsed)


def back_offset_of(across: str, down: str) -> str:
    """From two fields, each of which is refused by its own name."""
    for name, typed in (("X", across), ("Y", down)):
        problems = Problems()
        read_options(Node({"back_offset": Node(f"{typed.strip() or 0};0", NOWHERE)}, NOWHERE), problems)
        if problems.has_errors:
            raise NOWHERE.refuse(
                tr("{name} must be a number from -{most:g} to {most:g}.", name=name, most=MAX_BACK_OFFSET),
                tr("Read it from the test sheet's scale."),
            )
    return f"{across.strip() or 0};{down.strip() or 0}"


def _tidy(value: Any) -> Value:
    tidied: Value = int(value) if isinstance(value, float) and value.is_integer() else value
    return tidied


def _typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_typed, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, int | float) else str(value or "")
