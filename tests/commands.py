"""Running the command as a user does."""

import json
import os
import subprocess
import sys

from click.testing import CliRunner

from fairplay_print.cli import program

COMMAND = (sys.executable, "-m", "fairplay_print")


def run(*arguments, expect=0, input=None):
    """In this process, which is quick. A traceback fails the test; `expect=None` takes any exit code."""
    result = CliRunner().invoke(
        program, [str(each) for each in arguments], input=input, catch_exceptions=False
    )
    assert expect is None or result.exit_code == expect, result.output
    return result


def run_process(*arguments, cwd=None, env=None, expect=0):
    """As a process of its own, with no terminal."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert expect is None or result.returncode == expect, result.stdout + result.stderr
    return result


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def replace_in(folder, name, old, new):
    """Once; the old text must be there."""
    text = (folder / name).read_text(encoding="utf-8")
    assert old in text
    return write(folder, name, text.replace(old, new, 1))


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))
