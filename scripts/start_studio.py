"""Sets up if need be, and opens the studio on my-game/. The two files to double-click run this."""

import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# The Makefile leaves the same mark.
INSTALLED = ROOT / ".venv/.kit"


def set_up() -> None:
    changed = max((ROOT / name).stat().st_mtime for name in ("pyproject.toml", "requirements.lock"))
    # A folder that has been moved still has its mark, but its Python no longer finds the program.
    probe = [str(PYTHON), "-I", "-c", "import fairplay_print"]
    is_marked = PYTHON.exists() and INSTALLED.exists() and INSTALLED.stat().st_mtime >= changed
    if is_marked and subprocess.run(probe, capture_output=True, check=False).returncode == 0:
        return
    print("Setting up; this takes a minute, once.", flush=True)
    venv.create(ROOT / ".venv", with_pip=True, symlinks=sys.platform != "win32")
    install = ["install", "--quiet", "--disable-pip-version-check", "--constraint", "requirements.lock"]
    subprocess.run([str(PYTHON), "-m", "pip", *install, "--editable", "."], cwd=ROOT, check=True)
    INSTALLED.touch()


def main() -> int:
    try:
        set_up()
    except (OSError, subprocess.CalledProcessError):
        print("The set-up failed. It needs the internet this once, and on Debian the package python3-venv.")
        return 1
    command = [str(PYTHON), "-m", "fairplay_print", "studio", "--project", "my-game", *sys.argv[1:]]
    studio = subprocess.Popen(command, cwd=ROOT)
    while studio.returncode is None:
        with suppress(KeyboardInterrupt):  # The studio gets it too, and tells its pages before it ends.
            studio.wait()
    return studio.returncode


if __name__ == "__main__":
    sys.exit(main())
