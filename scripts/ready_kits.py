"""Builds the kits in output/ready/, for players with no terminal. With --check, only compares them."""

import sys
import tempfile
from pathlib import Path

from fairplay_print import Options, build, load

ROOT = Path(__file__).resolve().parent.parent
KITS = (("en", "a4"), ("en", "letter"), ("fr", "a4"))


def main() -> int:
    stale = []
    for lang, paper in KITS:
        with tempfile.TemporaryDirectory() as out:
            kit = build(load(ROOT), lang=lang, options=Options(paper=paper), out=out, strict=True)
            data = (kit.folder / "kit.pdf").read_bytes()
        path = ROOT / "output" / "ready" / f"fair-play-{lang}-{paper}.pdf"
        if "--check" not in sys.argv:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        elif not path.exists() or path.read_bytes() != data:
            stale.append(path.name)
    print(f"Out of date: {', '.join(stale)}. Run 'make ready'." if stale else "The ready kits are current.")
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
