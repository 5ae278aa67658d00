"""A script: an SVG on its input becomes a PNG on its output. Its argument holds resvg's options, as JSON."""

import json
import os
import sys

if __name__ == "__main__":
    from resvg_py import svg_to_bytes

    drawing = sys.stdin.buffer.read().decode()
    with os.fdopen(os.dup(1), "wb") as output:
        os.dup2(2, 1)  # resvg prints its log.
        output.write(bytes(svg_to_bytes(svg_string=drawing, **json.loads(sys.argv[1]))))
