"""Pictures that belong to no piece: the cover, the backs, the frieze, and symbols such as icon_fuel."""

from collections.abc import Mapping

from ...base.phrases import tr
from ...base.problem import NOWHERE, Problems
from ...graphics.art.library import plain_art
from ...graphics.art.opening import open_picture
from ...i18n.messages.locale_files import ICON_PREFIX
from ...layout.theme import SHARED_PICTURES, THEME, read_theme
from ...project.crop import WHOLE, Crop
from ...project.files.extensions import PICTURE_ENDINGS
from ...project.files.folder import BUILT_IN, Folder
from ...project.model import Game
from ..workspace import own_files
from .changing import Change
from .conflicts import expect
from .framing import Framing, Window
from .pictures import ending_of


def path_of(which: str) -> str:
    """From content/, without its ending."""
    if which.startswith(ICON_PREFIX) and which.isidentifier():
        return f"art/icons/{which.removeprefix(ICON_PREFIX).lower()}"
    if which not in SHARED_PICTURES:
        raise NOWHERE.refuse(tr("The kit has no such picture."), tr("Reload the page."))
    return SHARED_PICTURES[which]


def is_own(folder: Folder, which: str) -> bool:
    art, name = plain_art(folder), path_of(which)
    if folder.root == BUILT_IN:
        return bool(_files(folder, which))
    return art.has(name) and not art.is_standard(name)


def set_shared_picture(change: Change, which: str, data: bytes | None, file: str = "") -> None:
    """Without `data`, the standard one comes back."""
    stem, crop = f"content/{path_of(which)}", WHOLE
    if data is not None:
        picture = open_picture(data, file, Problems(), change.folder)
        window = _window(change.project().game, which)
        # What lies outside its frame is never sent to anyone. A tall frieze would find room on no page.
        if window and (ending_of(file) != ".svg" or which == "frieze"):
            crop = Framing(picture, window).crop
    for name in _files(change.folder, which):
        change.remove(name)
    if data is not None:
        change.write(stem + ending_of(file), data)
    if which in SHARED_PICTURES:
        _set_crop(change, which, crop)
    if which == "frieze" and data is not None:
        set_frieze(change, True)


def set_frieze(change: Change, is_shown: bool) -> None:
    change.update(THEME, {("rulebook", "frieze"): None if is_shown else False})


def shared_framing(folder: Folder, game: Game, which: str) -> Framing | None:
    """Of the project's own, if it has one that can be read."""
    with Problems().gather():
        if (window := _window(game, which)) and is_own(folder, which):
            name = path_of(which)
            return Framing.of(plain_art(folder).picture(name), window, read_theme(folder).crops.get(name))
    return None


def frame_shared_picture(change: Change, which: str, sliders: Mapping[str, str], was: str | None) -> str:
    if (old := shared_framing(change.folder, change.project().game, which)) is None:
        raise NOWHERE.refuse(tr("The kit has no such picture."), tr("Choose one first."))
    new = old.moved(sliders)
    expect(was, str(old), str(new))
    _set_crop(change, which, new.crop)
    return str(Framing.of(new.picture, new.window, new.crop))


def _set_crop(change: Change, which: str, crop: Crop) -> None:
    change.update(THEME, {("crops", which): None if crop == WHOLE else list(crop)})


def _window(game: Game, which: str) -> Window | None:
    width, height = game.card_size
    shape = {"cover": 1.9, "card_back": width / height, "tile_back": 1, "frieze": 6}.get(which)
    return Window(shape) if shape else None


def _files(folder: Folder, which: str) -> list[str]:
    stem = f"content/{path_of(which)}"
    found = (name for name in own_files(folder) if name.lower().removesuffix(ending_of(name)) == stem)
    # A clone's drawings are the standard ones, and it has none for the backs.
    is_clone = folder.root == BUILT_IN and not which.endswith("_back")
    return [
        name
        for name in found
        if ending_of(name) in PICTURE_ENDINGS and not (is_clone and name.endswith(".svg"))
    ]
