"""Running the command as a user does."""

import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter

import pytest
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


def start_interruptible(*arguments, cwd=None, stderr=subprocess.PIPE):
    """As a process that runs on until the test sends it Ctrl-C."""
    if sys.platform == "win32":
        pytest.skip("Ctrl-C cannot be sent to one process on Windows")
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
        # A job in the background starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )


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


def build_cards(folder, *arguments, expect=0):
    return run("build", "--project", folder, "--only", "cards", *arguments, expect=expect)


def files_in(folder):
    """Every file's bytes, but for locks and half-written files, which are hidden."""
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def refusal(folder, *arguments, only="cards"):
    """What `build` says as it refuses. It must give a remedy, and leave earlier output as it was."""
    write(folder, "output/en/cards.pdf", "an earlier build")
    before = files_in(folder / "output")
    said = run("build", "--project", folder, "--only", only, *arguments, expect=1).stderr
    assert files_in(folder / "output") == before
    assert re.search(r"error: .+\n  \S", said), said
    return said


def printed_counts(folder, kind, lang="en"):
    placements = read_json(folder / "output" / lang / "manifest.json")["placements"]
    return Counter(each["id"] for each in placements if (each["kind"], each["side"]) == (kind, "front"))
