"""The part of a picture that prints, as three sliders give it."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from ...base.frozen import frozen
from ...base.problem import NOWHERE
from ...graphics.picture import Picture
from ...project.crop import WHOLE, Crop
from ...project.files.nodes import Node


class Window(NamedTuple):
    """Where a picture prints. `shape` is its width to its height. One that `fits` can show all of any."""

    shape: float
    fits: bool = False


@frozen()
class Framing:
    """`across` and `down` run from 0 to 100. At a `zoom` of 100, the picture just fills its window."""

    picture: Picture
    window: Window
    zoom: int = 100
    across: int = 50
    down: int = 50
    most_zoom: ClassVar[int] = 600

    def __str__(self) -> str:
        return f"{self.zoom} {self.across} {self.down}"

    @classmethod
    def of(cls, picture: Picture, window: Window, crop: Crop | None) -> "Framing":
        def along(start: float, length: float) -> int:
            return round(100 * start / (1 - length)) if length < 0.999 else 50

        centred, (x, y, width, height) = cls(picture, window), crop or WHOLE
        zooms = centred.widest[0] / width, centred.widest[1] / height
        zoom = min(max(round(100 * (min if window.fits else max)(zooms)), centred.least_zoom), cls.most_zoom)
        return cls(picture, window, zoom if crop else centred.least_zoom, along(x, width), along(y, height))

    @property
    def widest(self) -> tuple[float, float]:
        """The largest part that has the window's shape, as shares of the picture's sides."""
        ratio = self.window.shape * self.picture.height / self.picture.width
        return (ratio, 1) if ratio < 1 else (1, 1 / ratio)

    @property
    def least_zoom(self) -> int:
        return max(int(100 * min(self.widest)), 1) if self.window.fits else 100

    @property
    def crop(self) -> Crop:
        width, height = (min(max(side * 100 / self.zoom, 0.01), 1) for side in self.widest)
        parts = ((1 - width) * self.across / 100, (1 - height) * self.down / 100, width, height)
        return Crop(*(round(part, 4) for part in parts))

    def moved(self, sliders: Mapping[str, str]) -> "Framing":
        limits = {"zoom": (self.least_zoom, self.most_zoom), "across": (0, 100), "down": (0, 100)}
        values = (Node(sliders.get(name, ""), NOWHERE, name).whole(*limits[name]) for name in limits)
        return Framing(self.picture, self.window, *values)
