"""Opening a picture that is not yet a file of the project, and taking a part of any picture."""

from pathlib import PurePath

from ...project.crop import Crop
from ...project.files.folder import Folder
from ...project.files.text_files import refuse_if_larger
from ...project.problem import Place, Problems
from ..geometry import moved
from ..picture import Group, Picture, Raster, digest_of, picture_of, raster_in
from . import rasters
from .svg import read_svg

MAX_IMAGE_BYTES = 50_000_000
MAX_SVG_BYTES = 10_000_000
# In the order of preference, so that a user's PNG wins over the drawing that it replaces.
ENDINGS = (".png", ".jpg", ".jpeg", ".svg", *rasters.ENDINGS[3:])


def open_picture(
    data: bytes, name: str, problems: Problems, folder: Folder | None = None, tint: str = "#000000"
) -> Picture:
    """Refuses and warns as a build would for a file of this name. A drawing's text takes `folder`'s fonts."""
    place, ending = Place(name), PurePath(name).suffix.lower()
    if ending not in ENDINGS:
        raise place.refuse("This kind of file cannot be used as a picture.", rasters.CONVERT_IT)
    refuse_if_larger(len(data), MAX_SVG_BYTES if ending == ".svg" else MAX_IMAGE_BYTES, place)
    if ending != ".svg":
        return rasters.read_raster(data, place, problems)

    def linked(target: str, at: Place) -> Picture:
        raise at.refuse(
            f"The drawing refers to '{target[:80]}', outside itself.",
            "Embed what it refers to in the drawing.",
        )

    return read_svg(data, name, tint, linked, problems)


def cropped(picture: Picture, crop: Crop) -> Picture:
    raster = raster_in(picture)
    if raster and picture.digest == picture_of(raster, picture.width, picture.height).digest:
        part = Raster(digest_of((raster.digest, repr(crop))), raster.source, crop)
        return picture_of(part, *part.size)
    shift = moved(-crop.x * picture.width, -crop.y * picture.height)
    return Picture(picture.width * crop.width, picture.height * crop.height, (Group(picture.items, shift),))
