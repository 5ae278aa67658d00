"""The objects of a PDF file, written out by reportlab.

Its PDFDocument and PDFStream read the clock, the environment and the process-wide rl_config, even when told
to be invariant. So this uses the classes beneath them, whose bytes depend only on what they are given.
"""

from hashlib import blake2b
from typing import Any

from ...base.phrases import tr
from ...base.problem import NOWHERE

try:
    from reportlab.pdfbase import pdfdoc
except (ValueError, AttributeError) as error:
    raise NOWHERE.refuse(
        tr("The PDF library, reportlab, cannot read its settings: {reason}.", reason=str(error)),
        tr(
            "Remove the environment variables whose names start with RL_, and any file ~/.reportlab_settings."
        ),
    ) from None

_VERSION = (1, 7)


class File(pdfdoc.DummyDoc):  # type: ignore[misc]
    """A value is a dict, a list, a whole number, a reference, or a string of PDF syntax."""

    def __init__(self) -> None:
        self._objects: list[tuple[dict[str, Any], bytes | None]] = []
        # reportlab looks these two up by name.
        self.idToObjectNumberAndVersion: dict[int, tuple[int, int]] = {}
        self.idToOffset: dict[int, int] = {}

    def add(self, entries: dict[str, Any], stream: bytes | None = None) -> object:
        """Gives a reference. `entries` may be filled in until the file is finished."""
        self._objects.append((entries, stream))
        number = len(self._objects)
        self.idToObjectNumberAndVersion[number] = (number, 0)
        return pdfdoc.PDFObjectReference(number)

    def fill(self, reference: Any, entries: dict[str, Any], stream: bytes) -> None:
        """Gives an object that was added empty its content."""
        self._objects[reference.name - 1] = entries, stream

    def finish(self, catalog: object, info: object) -> bytes:
        output, digest = pdfdoc.PDFFile(_VERSION), blake2b(digest_size=16)
        for number, (entries, stream) in enumerate(self._objects, 1):
            if stream is None:
                body = self._format(entries)
            else:
                body = b"%b\nstream\n%b\nendstream" % (
                    self._format(entries | {"Length": len(stream)}),
                    stream,
                )
            written = pdfdoc.PDFIndirectObject(number, body).format(self)
            self.idToOffset[number] = output.add(written)
            digest.update(written)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(self.idToOffset))
        start = output.add(table.format(self))
        identifier = self._format([f"<{digest.hexdigest()}>"] * 2)
        trailer = pdfdoc.PDFTrailer(start, len(self._objects) + 1, Root=catalog, Info=info, ID=identifier)
        output.add(trailer.format(self))
        return bytes(output.format(self))

    def _format(self, value: Any) -> bytes:
        return _written(value).encode("ascii")


def _written(value: Any) -> str:
    """As reportlab's own containers would write it, which escape each letter of each name and are slow."""
    if isinstance(value, dict):
        return "<<\n" + " ".join([f"/{key} {_written(value[key])}" for key in sorted(value)]) + "\n>>"
    if isinstance(value, list):
        return f"[ {' '.join(map(_written, value))} ]"
    return f"{value.name} 0 R" if isinstance(value, pdfdoc.PDFObjectReference) else str(value)
