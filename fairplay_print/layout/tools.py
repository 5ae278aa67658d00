"""The theme, art and type of a project, and text as pictures."""

from collections import Counter
from dataclasses import replace
from typing import Any

from ..base.problem import NOWHERE, Place, Problems
from ..graphics.art.library import Art
from ..graphics.colours import contrast
from ..graphics.geometry import Matrix, Rect, moved
from ..graphics.picture import Glyphs, Group, Item, Picture, Shape
from ..i18n.language import language
from ..i18n.messages.catalog import Catalog
from ..i18n.text import Text
from ..project.files.folder import Folder
from ..project.model import icon_path
from ..typeset.fonts import Fonts
from ..typeset.setter import Setter, Style, TextBlock
from .theme import read_theme

_SHADOW_OFFSET = 0.045


class DrawingTools:
    """What a template's layers are drawn with. Faults go to `problems`, and drawing goes on."""

    # Those of a kit's second language, which has its own direction and fonts.
    second: "DrawingTools | None" = None

    def __init__(self, folder: Folder, catalog: Catalog, problems: Problems) -> None:
        self.folder = folder
        self.catalog = catalog
        self.problems = problems
        self.right_to_left = catalog.language.right_to_left
        self.theme = read_theme(folder)
        fonts = Fonts(folder, self.theme.fonts, problems, catalog)
        self.art = Art(folder, fonts, problems)
        self.setter = Setter(fonts, problems, folder.cache)

    def icon(self, name: str) -> Picture:
        return self.art.picture(icon_path(name))

    def illustration(self, name: str) -> str:
        """The picture to show for this name."""
        return self.theme.framed(name)

    def text(self, text: Text, style: Style, width: float, colour: str | None = None) -> Picture:
        """As high as it needs to be."""
        block = self.setter.set(text, self._sided(text, style), width)
        return Picture(width, block.height, self._inked(block, text, colour))

    def text_in(
        self,
        rect: Rect,
        text: Text,
        style: Style,
        colour: str | None = None,
        valign: float = 0.5,
        shadow: str | None = None,
    ) -> Group:
        """Shrunk to fit. `valign` is 0 for the top of the box and 1 for the bottom."""
        block = self.setter.set(text, self._sided(text, style), rect.width, rect.height)
        items = self._inked(block, text, colour)
        if shadow:
            offset = block.em * _SHADOW_OFFSET
            items = (Group(_outlines(block, shadow), moved(offset, offset), low_ink="omit"), *items)
        spare = rect.height - block.height
        top, bottom = block.ink
        drop = max(min(spare * (valign if spare > 0 else 0.5), rect.height - bottom), -top)
        return Group(items, moved(rect.x, rect.y + drop))

    def assembly_picture(self, name: str, place: Place = NOWHERE) -> Picture:
        """Its steps run in the reading direction. A project's own may hold words, so it is never flipped."""
        picture = self.art.picture(self.illustration(name), place)
        if not (self.right_to_left and self.art.is_standard(name)):
            return picture
        return Picture(picture.width, picture.height, (Group((picture,), Matrix(a=-1, e=picture.width)),))

    def _sided(self, text: Text, style: Style) -> Style:
        """Words that run the other way, such as a Latin name in Arabic, still start where the page does."""
        if language(text.language).right_to_left == self.right_to_left or style.align not in ("start", "end"):
            return style
        return replace(style, align="end" if style.align == "start" else "start")

    def readable_on(self, colour: str) -> str:
        return max(self.theme.paper, self.theme.ink, key=lambda candidate: contrast(candidate, colour))

    def as_text(self, value: Any) -> Text:
        """False is no text, so that a template can write: has.puncture and say(…)."""
        if isinstance(value, Text):
            return value
        return (
            self.catalog.number(value)
            if isinstance(value, int | float) and value is not False
            else self.catalog.literal(str(value or ""))
        )

    def _inked(self, block: TextBlock, text: Text, colour: str | None) -> tuple[Item, ...]:
        ink = colour or self.theme.ink
        icons = [self.icon(i.name).fitted(Rect(i.x, i.y, i.size, i.size), overrun=True) for i in block.icons]
        keyed = zip(block.runs, _keys_of_runs(block, text), strict=True)
        glyphs = [Glyphs(*run, block.em, ink, key, block.room) for run, key in keyed]
        return (*glyphs, *icons)


def _keys_of_runs(block: TextBlock, text: Text) -> list[str]:
    """For each run, the messages that have most of its letters first, and then that of the whole text."""
    if all(span.key in ("", text.key) for span in text.spans):
        return [text.key] * len(block.runs)
    whole, keys = "".join(span.text for span in text.spans), [s.key for s in text.spans for _ in s.text]
    found, position = [], 0
    for run in block.runs:
        letters = run.shaped.text.removesuffix("-")
        # Runs come in order, but for those of a line that mixes directions.
        start = whole.find(letters, position) if letters in whole[position:] else max(whole.find(letters), 0)
        position = start + len(letters)
        ranked = [key for key, _ in Counter(keys[start:position]).most_common()]
        found.append(" ".join(dict.fromkeys(filter(None, (*ranked, text.key)))))
    return found


def _outlines(block: TextBlock, colour: str) -> tuple[Item, ...]:
    """Letters as shapes, so that a shadow is not copied or found as a second text."""
    return tuple(
        Group((Shape(outline, colour),), Matrix(block.em / 1000, 0, 0, -block.em / 1000, run.x, run.baseline))
        for run in block.runs
        if (outline := run.shaped.outline())
    )
