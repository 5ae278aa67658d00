"""A script that was written against a release keeps working: commands and flags may be added, and no more."""

from pathlib import Path

import click
import pytest

from fairplay_print.cli import program
from tests.commands import read_json

pytestmark = pytest.mark.quick

RELEASED = read_json(Path(__file__).with_name("flags.json"))


def flags_of(command):
    flags = {}
    for position, parameter in enumerate(command.params):
        info = parameter.to_info_dict()
        if isinstance(parameter, click.Argument):
            before = sum(isinstance(other, click.Argument) for other in command.params[:position])
            names, takes = [f"argument {before + 1}"], "any number" if parameter.nargs < 0 else "a value"
        else:
            names = [*parameter.opts, *parameter.secondary_opts]
            takes = (
                "nothing" if parameter.is_flag else "a value each time" if parameter.multiple else "a value"
            )
        plain = isinstance(info["default"], str | int) and takes != "nothing"
        described = (
            f"takes {takes}" + ", required" * parameter.required + f", {info['default']} if unsaid" * plain
        )
        flags |= dict.fromkeys(names, described)
    return flags


def commands(command=program, path="fairplay-print"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


@pytest.mark.parametrize("path", RELEASED)
def test_a_command_keeps_its_flags_and_demands_no_new_one(path):
    flags = flags_of(dict(commands())[path])
    assert {name: flags.get(name) for name in RELEASED[path]} == RELEASED[path]
    assert not [name for name in flags.keys() - RELEASED[path].keys() if "required" in flags[name]]
