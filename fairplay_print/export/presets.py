"""content/presets.yaml: the image sizes that print services ask for."""

import re
from functools import partial

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.problem import Place, Problems
from ..graphics.picture import Pixels
from ..project.files.folder import Folder
from ..project.files.nodes import Node, as_whole
from ..project.files.yaml_files import read_yaml
from ..project.loading import content_file
from ..project.model import KIND_NAMES
from ..project.piece_entries import Fields
from ..project.sizes import CARD_SIDE_RANGE, TILE_SIDE_RANGE
from ..render.png import millimetres

SERVICES = ("tgc", "mpc")
# Adding the bleed takes several copies of an image.
MAX_SIDE = 4500
_AREAS = {"upload": "825x1125", "cut": "750x1050", "safe": "675x975"}


@frozen()
class Product:
    """Three areas with one centre: the whole image, what is left after cutting, and where text may stand."""

    name: str
    dpi: int
    upload: Pixels
    cut: Pixels
    safe: Pixels
    unconfirmed: bool
    place: Place

    @property
    def cut_size(self) -> tuple[float, float]:
        return millimetres(self.cut, self.dpi)

    @property
    def safe_size(self) -> tuple[float, float]:
        return millimetres(self.safe, self.dpi)


@frozen()
class Preset:
    """Player aids are printed as cards."""

    card: Product
    tile: Product


def read_preset(folder: Folder, service: str, problems: Problems) -> Preset:
    """Raises with all that is wrong in the file, the other service's part included."""
    found = Problems()
    presets: dict[str, Preset] = {}
    with found.gather():
        root = read_yaml(content_file(folder, "presets"), found)
        for name, entry in root.fields(SERVICES, found).items():
            with found.gather():
                presets[name] = _preset(entry, found)
        if service not in presets and not found.has_errors:
            raise root.place.refuse(
                tr("There is no preset '{service}'.", service=service),
                tr("Add it, or delete this file to use the built-in one."),
            )
    found.raise_errors()
    problems.add(*found)
    return presets[service]


def _preset(entry: Node, problems: Problems) -> Preset:
    nodes = entry.fields(("card", "tile"), problems)
    products = {}
    for kind in ("card", "tile"):
        with problems.gather():
            if kind not in nodes:
                raise entry.place.refuse(
                    tr("'{name}' has no '{kind}'.", name=entry.name, kind=kind),
                    tr("Add it, with its upload, cut and safe sizes."),
                )
            products[kind] = _product(kind, nodes[kind])
    if len(products) < 2:
        raise problems.refusal()
    return Preset(**products)


def _product(kind: str, entry: Node) -> Product:
    problems = Problems()
    fields = Fields(entry, ("product", "dpi", *_AREAS, "unconfirmed"), problems)
    upload, cut, safe = (
        _pixels(fields.required(area, _checked_size, example)) for area, example in _AREAS.items()
    )
    product = Product(
        fields.optional("product", Node.text, kind),
        fields.optional("dpi", partial(Node.whole, least=72, most=1200), 300),
        upload,
        cut,
        safe,
        fields.optional("unconfirmed", Node.truth, False),
        entry.place,
    )
    problems.raise_errors()
    for inner, outer, sizes in (("cut", "upload", (cut, upload)), ("safe", "cut", (safe, cut))):
        if any(inside > outside for inside, outside in zip(*sizes, strict=True)):
            raise fields.nodes[inner].place.refuse(
                tr("'{inner}' is larger than '{outer}'.", inner=inner, outer=outer),
                tr("The safe zone lies in the cut, and the cut in the upload."),
            )
    if 2 * safe[0] < cut[0] or 2 * safe[1] < cut[1]:
        raise fields.nodes["safe"].place.refuse(
            tr("'safe' is less than half of 'cut'."),
            tr("Give the size of the safe zone, not that of its margin."),
        )
    _check_cut(kind, product, fields.nodes["cut"].place)
    return product


def _check_cut(kind: str, product: Product, place: Place) -> None:
    width, height = product.cut_size
    least, most = CARD_SIDE_RANGE if kind == "card" else TILE_SIDE_RANGE
    if kind == "tile" and width != height:
        raise place.refuse(tr("A tile must be square."), tr("Choose a square product."))
    if width > height:
        raise place.refuse(
            tr("A card must be upright."), tr("Give the shorter side first, in all three sizes.")
        )
    if width < least or height > most:
        raise place.refuse(
            tr(
                "At {dpi} dpi this {kind_names} measures {width:.1f} × {height:.1f} mm, and each side must "
                "be from {least} to {most} mm.",
                dpi=product.dpi,
                kind_names=KIND_NAMES[kind],
                width=width,
                height=height,
                least=least,
                most=most,
            ),
            tr("Give the sizes in pixels, and check 'dpi'."),
        )


def _checked_size(node: Node) -> str:
    listed = isinstance(node.value, list)
    written = "x".join(item.scalar() for item in node.items()) if listed else node.scalar()
    if not all(0 < side <= MAX_SIDE for side in _pixels(written)):
        raise node.refuse(
            tr("a width and a height of up to {most} pixels", most=MAX_SIDE), tr("Write it as 825x1125.")
        )
    return written


def _pixels(written: str) -> Pixels:
    """0 stands for a side that cannot be read."""
    sides = [as_whole(side) or 0 for side in re.split(r"[x×*]", written.lower().replace("px", ""))]
    return (sides[0], sides[1]) if len(sides) == 2 else (0, 0)
