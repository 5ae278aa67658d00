"""The files for a cutting machine: a sheet's lines as SVG and DXF, or its pieces as a PNG."""

from collections.abc import Iterable

from ..base.cache import lazy
from ..base.frozen import frozen
from ..graphics.geometry import Point, decimal, polygon
from ..graphics.nets import Edge, Net
from ..graphics.picture import WHITE, Group, Item, Picture, Shape
from ..project.print_choices import Cutter
from ..project.sizes import MM_PER_INCH
from .paper import Printing

CUTS = "cuts"
_DPI = 300
# Each layer's colour, and its number in a DXF. The page's frame is there to line the file up.
_LAYERS = {"page": ("#00A000", 3), "fold": ("#0000FF", 5), "cut": ("#FF0000", 1)}


@frozen(eq=False)
class Cuts:
    """Of one sheet. `net` lies on the page, over its `pieces`."""

    name: str
    net: Net
    pieces: tuple[Item, ...]
    printing: Printing

    @lazy
    def files(self) -> dict[str, bytes]:
        if self.printing.cutter == Cutter.CRICUT:
            return self._png()
        frame = self.printing.page.corners
        layers = {
            "page": [[*frame, frame[0]]],
            "fold": _joined(self.net.folds),
            "cut": _joined(self.net.cuts),
        }
        size = self.printing.page[2:]
        return {f"{self.name}.svg": _svg(layers, *size), f"{self.name}.dxf": _dxf(layers, *size)}

    def _png(self) -> dict[str, bytes]:
        """Its program crops a picture to what is opaque and guesses the size, so the name gives the width."""
        from ..render.png import as_png, pixels_of, rasterise

        rect, outline = self.net.rect, " ".join(polygon(panel.corners) for panel in self.net.panels)
        opaque = Group((Shape(polygon(rect.grown(1).corners), WHITE), *self.pieces), clip=outline)
        picture = Picture(rect.width, rect.height, (Picture(0, 0, (opaque,)).at(-rect.x, -rect.y),))
        width = (
            f"{rect.width / MM_PER_INCH:.3f}in" if self.printing.is_american else f"{rect.width / 10:.2f}cm"
        )
        image = rasterise(picture, pixels_of(picture, _DPI), _DPI, transparent=True)
        # Where panels meet, the edges' soft pixels would leave a seam to cut along.
        image.putalpha(image.getchannel("A").point(lambda alpha: 255 * (alpha > 127)))
        return {f"{self.name}-width-{width}.png": as_png(image, _DPI)}


def _joined(edges: Iterable[Edge]) -> list[list[Point]]:
    """Each edge once, in lines that the blade can follow without lifting."""
    lines: list[list[Point]] = []
    for start, end in {frozenset(edge): edge for edge in edges}.values():
        if lines and lines[-1][-1] == start:
            lines[-1].append(end)
        else:
            lines.append([start, end])
    return lines


def _svg(layers: dict[str, list[list[Point]]], width: float, height: float) -> bytes:
    rows = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}" fill="none">'
    ]
    for name, lines in layers.items():
        colour = _LAYERS[name][0]
        rows.append(f'<g id="{name}" inkscape:groupmode="layer" stroke="{colour}" stroke-width="0.1">')
        rows += [f'<path d="M{" ".join(f"{decimal(x)},{decimal(y)}" for x, y in line)}"/>' for line in lines]
        rows.append("</g>")
    return "\n".join([*rows, "</svg>\n"]).encode()


def _dxf(layers: dict[str, list[list[Point]]], width: float, height: float) -> bytes:
    """Release 12, which every program reads, as pairs of a code and a value. Its y runs up."""
    text = "0 SECTION 2 HEADER 9 $ACADVER 1 AC1009 9 $INSUNITS 70 4 9 $EXTMIN 10 0 20 0 "
    text += (
        f"9 $EXTMAX 10 {width:g} 20 {height:g} 0 ENDSEC 0 SECTION 2 TABLES 0 TABLE 2 LAYER 70 {len(layers)} "
    )
    text += "".join(f"0 LAYER 2 {name} 70 0 62 {_LAYERS[name][1]} 6 CONTINUOUS " for name in layers)
    text += "0 ENDTAB 0 ENDSEC 0 SECTION 2 ENTITIES "
    for name, lines in layers.items():
        for line in lines:
            text += f"0 POLYLINE 8 {name} 62 {_LAYERS[name][1]} 66 1 10 0 20 0 30 0 70 0 "
            text += "".join(f"0 VERTEX 8 {name} 10 {decimal(x)} 20 {decimal(height - y)} " for x, y in line)
            text += "0 SEQEND "
    return f"{text}0 ENDSEC 0 EOF ".replace(" ", "\r\n").encode()
