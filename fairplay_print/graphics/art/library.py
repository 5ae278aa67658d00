"""The art of a project, found by name and read once."""

import posixpath
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from threading import Lock

from ...base.phrases import tr
from ...base.platform.jobs import give_way
from ...base.problem import NOWHERE, Place, Problem, Problems, did_you_mean
from ...project.crop import split_crop
from ...project.files.extensions import PICTURE_ENDINGS
from ...project.files.folder import BUILT_IN, Folder, folded
from ...project.files.text_files import digest_of_file, read_bytes, shown
from ...project.loading import Project
from ...typeset.fonts import Fonts
from ..geometry import Matrix, Point, Rect, around, points_of
from ..picture import Fit, Group, Picture, Raster, Shape, raster_in, walk
from .opening import MAX_IMAGE_BYTES, MAX_SVG_BYTES, cropped
from .rasters import read_raster
from .svg import read_svg
from .svg_limits import TooMuchWork
from .svg_links import Links

LEAST_DPI = 150
# Where the studio keeps the pictures that are given to pieces.
BROUGHT = "art/own/"
# In millimetres. Viewers soften the edges of a picture, and the paper would show between two that only touch.
_OVERLAP = 0.4


class Art:
    """Names are paths from content/. One without an ending means a picture in any format."""

    def __init__(self, folder: Folder, fonts: Fonts, problems: Problems) -> None:
        self.fonts = fonts
        self.folder, self._ours = folder.as_it_stands(), Folder(BUILT_IN, folder.cache).as_it_stands()
        self.problems = problems
        # Each name, with its crop, and tint that a picture was asked for by.
        self.asked: set[tuple[str, str]] = set()
        self.has_set_text = False
        self._pictures: dict[tuple[str, str], tuple[Picture, Problems]] = {}
        self._photographs: dict[Picture, str] = {}
        self._blurred: dict[Picture, Problem] = {}
        # Every card asks for its scene, and each answer takes a search of two folders.
        self.has, self.is_standard = cache(self._has), cache(self._is_standard)

    def picture(self, name: str, place: Place = NOWHERE, tint: str = "#000000") -> Picture:
        whole, crop = split_crop(name)
        picture = self._whole(whole, place, tint)
        self.asked.add((name, tint))
        if not crop:
            return picture
        part = self.folder.cache.get("files", (cropped, name, tint), picture, lambda: cropped(picture, crop))
        if picture in self._photographs:
            self._photographs[part] = self._photographs[picture]
        return part

    def _whole(self, name: str, place: Place, tint: str) -> Picture:
        if (name, tint) not in self._pictures:
            path = self.path_of(name, place)
            is_drawing = path.suffix.lower() == ".svg"
            found = self._drawing(path, name, tint) if is_drawing else self._photograph(path)
            self._pictures[name, tint] = found
        picture, warnings = self._pictures[name, tint]
        self.problems.add(*warnings)
        return picture

    def placed(self, picture: Picture, rect: Rect, fit: Fit, radius: float = 0, bleed: bool = False) -> Group:
        """With `bleed` the art runs on past the box: as drawn where it can, else mirrored."""
        scales = (rect.width / picture.width, rect.height / picture.height)
        dpi = 25.4 / (min(scales) if fit == "contain" else max(scales))
        if picture in self._photographs and dpi < LEAST_DPI:
            raster = raster_in(picture)
            whole_width = picture.width / (raster.crop.width if raster else 1)
            warning = Place(self._photographs[picture]).warning(
                tr(
                    "The image prints at {dpi:.0f} dpi, under {least} dpi, and will look blurred.",
                    dpi=dpi,
                    least=LEAST_DPI,
                ),
                tr("Use one about {whole_width:.0f} pixels wide.", whole_width=whole_width * 300 / dpi),
            )
            self.problems.add(self._blurred.setdefault(picture, warning))
        if not bleed or overruns(picture):
            return picture.fitted(rect, fit, radius, overrun=bleed)
        inside = picture.fitted(rect, fit)
        abutting = _mirrored(inside, rect, 0)
        if any(isinstance(item, Raster) and item.source.is_translucent for item, _ in walk(picture.items)):
            return abutting
        return replace(_mirrored(inside, rect, _OVERLAP), counts_as=abutting)

    def _has(self, name: str) -> bool:
        """Whether there is a picture of this name, in any format."""
        return bool(self.folder.find_all(f"content/{name}", NOWHERE, PICTURE_ENDINGS))

    def _is_standard(self, name: str) -> bool:
        """Whether it is the built-in picture, or a copy of that."""
        folders = (self.folder, self._ours)
        name = split_crop(name)[0]
        found = [each.find_all(f"content/{name}", NOWHERE, _endings_for(name))[:1] for each in folders]
        is_brought = folded(name).startswith(BROUGHT)  # A clone's files are all built in.
        return (
            not is_brought
            and all(found)
            and len({digest_of_file(p, self.folder.cache) for (p,) in found}) == 1
        )

    def series(self, stem: str) -> list[str]:
        """stem_1, stem_2 and so on: the project's own if it has any, else the built-in ones."""
        directory, _, name = stem.rpartition("/")
        pattern = re.compile(rf"{re.escape(name)}_\d+")

        def among(folder: Folder) -> set[str]:
            files = (Path(folded(file)) for file in folder.own_names(f"content/{directory}"))
            return {f.stem for f in files if pattern.fullmatch(f.stem) and f.suffix in PICTURE_ENDINGS}

        stems = among(self.folder) or among(Folder(BUILT_IN)) or {f"{name}_1"}
        return [f"{directory}/{each}" for each in sorted(stems)]

    def path_of(self, name: str, place: Place = NOWHERE) -> Path:
        if name.startswith(("/", "\\")) or ":" in name:
            raise place.refuse(
                tr("'{name}' leads outside the project.", name=name),
                tr("Copy the picture into content/, and give its path from there."),
            )
        found = self.folder.find_all(f"content/{name}", place, _endings_for(name))
        if not found:
            near = [
                posixpath.join(directory, file)
                for directory in (posixpath.dirname(name), "art")
                for file in self.folder.names(f"content/{directory}")
                if file.lower().endswith(PICTURE_ENDINGS)
            ]
            hint = did_you_mean(name, near) if near else tr("Give its path from the content folder.")
            raise place.refuse(tr("There is no picture '{name}' in content/.", name=name), hint)
        return found[0]

    def _photograph(self, path: Path) -> tuple[Picture, Problems]:
        cache, file = self.folder.cache, shown(path)

        def read() -> tuple[Picture, Problems]:
            warnings, content = Problems(), partial(read_bytes, path, MAX_IMAGE_BYTES)
            return read_raster(content(), Place(file), warnings, content), warnings

        found = cache.get("files", path, digest_of_file(path, cache), read)
        self._photographs[found[0]] = file
        return found

    def links_of(self, drawing: str) -> Links:
        def linked(target: str, place: Place) -> Picture:
            found = self.path_of(posixpath.join(posixpath.dirname(drawing), target), place)
            return self._photograph(found)[0]

        return Links(linked, self.fonts)

    def _drawing(self, path: Path, name: str, tint: str) -> tuple[Picture, Problems]:
        """It depends on its own bytes, and on the photographs and fonts that it uses."""
        cache, file = self.folder.cache, shown(path)
        key, digest = (file, tint), digest_of_file(path, cache)
        give_way()
        # One thread draws it, and the others wait for what comes of that.
        with cache.get("files", (Lock, file), None, Lock):
            if problems := cache.find("files", (TooMuchWork, file), digest):
                raise TooMuchWork(problems)
            kept = cache.find("files", key, digest)
            if kept is None or not self.links_of(name).would_give(kept[2]):
                warnings, links = Problems(), self.links_of(name)
                try:
                    picture = read_svg(read_bytes(path, MAX_SVG_BYTES), file, tint, links, warnings)
                except TooMuchWork as refusal:
                    cache.put("files", (TooMuchWork, file), digest, refusal.problems)
                    raise
                cache.put("files", key, digest, kept := (picture, warnings, links.answers))
        self.has_set_text |= any(is_text for is_text, _, _ in kept[2])
        return kept[0], kept[1]


def plain_art(folder: Folder) -> Art:
    """For a look at a project's pictures, with the standard fonts and no ear for warnings."""
    return Art(folder, Fonts(folder, {}, Problems()), Problems())


def has_own_art(project: Project) -> bool:
    """Whether it uses any picture that is not ours."""
    root, cache = project.folder.root / "content", project.folder.cache
    unused = {problem.file for problem in project.problems}
    for path in root.rglob("[!.]*.*"):
        if path.suffix.lower() in PICTURE_ENDINGS:
            name = path.relative_to(root).as_posix()
            ours = None if name.startswith(BROUGHT) else digest_of_file(BUILT_IN / "content" / name, cache)
            if digest_of_file(path, cache) != ours and shown(path) not in unused:
                return True
    return False


def is_own(folder: Folder, path: Path) -> bool:
    """Whether a file that `folder` found is the project's. The program may be installed inside that."""
    return folder.root == BUILT_IN or not any(
        path.is_relative_to(BUILT_IN / top) for top in ("content", "templates")
    )


def _endings_for(name: str) -> tuple[str, ...]:
    return ("",) if posixpath.splitext(name)[1] else PICTURE_ENDINGS


def _mirrored(inside: Group, rect: Rect, overlap: float) -> Group:
    """Eight mirror images around it, each reaching `overlap` under those that are painted later."""
    across = ((-1, 2 * rect.x + overlap), (-1, 2 * rect.right - overlap), (1, 0))
    down = ((-1, 2 * rect.y + overlap), (-1, 2 * rect.bottom - overlap), (1, 0))
    return Group(tuple(Group((inside,), Matrix(a, 0, 0, d, e, f)) for a, e in across for d, f in down))


def overruns(picture: Picture) -> bool:
    """Whether its ground, the first thing painted, reaches well past all four edges."""
    for item, matrix in walk(picture.items):
        if isinstance(item, Shape | Raster):
            points: list[Point] = points_of(item.outline) if isinstance(item, Shape) else [(0, 0), (1, 1)]
            ground = around(matrix.apply(*point) for point in points)
            past = min(-ground.x, -ground.y, ground.right - picture.width, ground.bottom - picture.height)
            return past > picture.width * 0.04
    return True
