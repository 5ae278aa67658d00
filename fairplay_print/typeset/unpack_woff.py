"""A script: a WOFF or WOFF2 font on its input becomes a TTF or OTF on its output."""

import io
import sys

if __name__ == "__main__":
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(sys.stdin.buffer.read()), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    unpacked = io.BytesIO()
    font.save(unpacked)
    sys.stdout.buffer.write(unpacked.getvalue())
