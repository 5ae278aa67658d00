"""The theme's colours and fonts."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ...base.phrases import Phrase, tr, trc
from ...base.problem import NOWHERE, Place
from ...graphics.colours import LEAST_CONTRAST, contrast
from ...layout.theme import THEME, Theme, read_theme
from ...project.files.extensions import FONT_ENDINGS, WEB_FONT_ENDINGS
from ...project.files.folder import BUILT_IN, Folder
from ...project.files.nodes import Node
from ...typeset.fonts import FONTS, MAX_FONT_BYTES, ROLES, open_font
from .changing import Change
from .conflicts import expect

# Each colour that the templates use, and what a user knows it by.
COLOURS = {
    "blue": tr("Helpful cards"),
    "red": tr("Setbacks, headings"),
    "amber": tr("Lasting cards"),
    "paper": trc("colour", "Paper"),
    "ink": tr("Text, card backs"),
    "forest": tr("Aids, tile backs"),
    "slate": tr("Small print"),
    "sage": tr("Lines on the aid"),
    "road": tr("Road over a landscape"),
}
_WHITE = "#FFFFFF"


def standard_colours(theme: Theme) -> dict[str, str]:
    """What each would be if the project's theme did not give it."""
    return read_theme(Folder(BUILT_IN)).colours | {"road": theme.colours["slate"]}


def set_colour(change: Change, name: str, value: str, was: str | None) -> str:
    """An empty value brings back the standard colour."""
    if name not in COLOURS:
        raise NOWHERE.refuse(tr("The kit has no such colour."), tr("Reload the page."))
    standard = standard_colours(read_theme(change.folder))[name]
    colour = Node(value, NOWHERE, "colour").colour() if value else standard
    expect(was, read_theme(change.folder).colours[name], colour)
    is_standard = colour == standard and change.folder.root != BUILT_IN
    change.update(THEME, {("colours", name): None if is_standard else colour})
    return colour


def set_backs_follow(change: Change, follow: bool) -> None:
    change.update(THEME, {("backs", "follow_colours"): True if follow else None})


def hard_to_read(theme: Theme) -> Iterator[Phrase]:
    """A sentence for each place where the kit sets one of these colours on another that is too like it."""
    colours = theme.colours

    def best_on(name: str) -> str:
        return max(theme.paper, theme.ink, key=lambda text: contrast(text, colours[name]))

    pairs = (
        (theme.ink, theme.paper, tr("The text on the cards is too like their paper.")),
        (theme.ink, _WHITE, tr("The rulebook's text is too pale for a white page.")),
        (best_on("blue"), colours["blue"], tr("The names on helpful cards are too like their band.")),
        (best_on("red"), colours["red"], tr("The names on setback cards are too like their band.")),
        (best_on("amber"), colours["amber"], tr("The names on lasting cards are too like their band.")),
        (
            colours["blue"],
            theme.paper,
            tr("The rulebook's small headings, in the helpful cards' colour, are too like their panels."),
        ),
        (colours["red"], _WHITE, tr("The rulebook's headings are too pale for a white page.")),
        (theme.paper, colours["forest"], tr("The title of the player aid is too like its frame.")),
        (colours["slate"], _WHITE, tr("The small print is too pale for a white page.")),
    )
    return (sentence for text, ground, sentence in pairs if contrast(text, ground) < LEAST_CONTRAST)


def own_fonts(folder: Folder) -> list[str]:
    return [name for name in folder.names(FONTS) if name.lower().endswith((*FONT_ENDINGS, *WEB_FONT_ENDINGS))]


def add_font(change: Change, data: bytes, file: str) -> str:
    """It then sets the titles, so that it shows at once. Returns its name in the project."""
    path = PurePosixPath(file.replace("\\", "/"))
    if path.suffix.lower() not in (*FONT_ENDINGS, *WEB_FONT_ENDINGS):
        raise Place(file).refuse(
            tr("This is not a font file."), tr("Choose one that ends in .ttf, .otf, .woff or .woff2.")
        )
    if len(data) > MAX_FONT_BYTES:
        raise Place(file).refuse(
            tr("This font is over {most:g} MB.", most=MAX_FONT_BYTES / 1000000.0), tr("Choose a smaller one.")
        )
    open_font(data, Path(path.name))
    name = (re.sub(r"[^\w-]+", "-", path.stem).strip("-")[:60] or "font") + path.suffix.lower()
    change.write(f"{FONTS}/{name}", data)
    change.set(THEME, ("fonts", "title"), name)
    return name


def set_font(change: Change, role: str, name: str, was: str | None) -> str:
    """An empty name brings back the standard font."""
    if role not in ROLES or name not in ("", *own_fonts(change.folder)):
        raise NOWHERE.refuse(tr("The project has no such font."), tr("Add it first."))
    expect(was, read_theme(change.folder).fonts.get(role, ("",))[0], name)
    change.update(THEME, {("fonts", role): name or None})
    return name


def remove_font(change: Change, name: str) -> None:
    if name not in own_fonts(change.folder):
        raise NOWHERE.refuse(tr("The project has no such font."), tr("It may have been removed already."))
    chosen = read_theme(change.folder).fonts
    change.update(THEME, {("fonts", role): None for role, (file, _) in chosen.items() if file == name})
    change.remove(f"{FONTS}/{name}")
