"""What a friend is sent of a project: a list of what the game needs, each file with nothing else in it."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from ..base.phrases import tr
from ..base.problem import NOWHERE, Place, Problems
from ..graphics.art.cleaning import cleaned_pictures
from ..graphics.art.library import Art, is_own
from ..i18n.language import ENGLISH
from ..i18n.messages.catalog import Catalog, load_catalog
from ..i18n.messages.lenient_yaml import forgiven
from ..i18n.messages.locale_files import ICON_PREFIX, locale_files, locale_tags
from ..i18n.translation.english_sources import checks_name, sources_name
from ..kit.parts import lay_out_everything
from ..kit.prepared_kit import PreparedKit
from ..layout.pieces.looks import badges_of, icon_of, scene_of, sceneries_of, sign_of
from ..layout.theme import SHARED_PICTURES, THEME, Theme, read_theme
from ..project.crop import split_crop
from ..project.files.comments import comments_in, without_comments
from ..project.files.extensions import PICTURE_ENDINGS
from ..project.files.folder import BUILT_IN, Folder, folded
from ..project.files.nodes import Node, as_word
from ..project.files.text_files import MAX_TEXT_BYTES, read_bytes, read_text, shown
from ..project.files.yaml_files import parse_yaml, read_yaml
from ..project.loading import CONTENT_FILES, Project, content_file, read_project, require_valid
from ..project.model import Car, Card, Game, Tile, own_art, own_pictures
from ..project.print_options import Options
from ..typeset.faces import BOLD, REGULAR
from ..typeset.fonts import MAX_FONT_BYTES, ROLES, Fonts, needs_glyph
from .workspace import PROJECT_FOLDERS

_BOTH_DIRECTIONS = (ENGLISH, "ar")
# The pictures in these are used only by a piece that has them.
_OF_PIECES = ("scenes", "tiles", "cars")
_OWN_BACKS = ("art/backs/card", "art/backs/tile")
_QUOTED = re.compile(r"""['"]([^'"]+)['"]""")
_ICON = re.compile(rf"{ICON_PREFIX}(\w+)")


def files_to_send(folder: Folder) -> Iterator[tuple[str, bytes]]:
    """By names such as content/cards.yaml, one at a time. Refuses a project whose files cannot be read."""
    project, problems = require_valid(read_project(folder, {})), Problems()
    theme, templates = read_theme(folder), _templates(folder)
    catalogs = [load_catalog(project, tag, problems) for tag in locale_tags(folder)]
    problems.raise_errors()
    art = Art(folder, Fonts(folder, theme.fonts, Problems()), Problems())

    settings = [path for name in ("content/presets.yaml", THEME) if (path := folder.find(name))]
    locales = [path for tag in locale_tags(folder) for path in locale_files(folder, tag)]
    texts = {
        path: _uncommented(folder, path) for path in (*settings, *templates, *locales) if is_own(folder, path)
    }
    texts |= {
        path: _uncommented(folder, path) for name in CONTENT_FILES for path in [content_file(folder, name)]
    }
    words = "\n".join(texts.values())

    names = {*_art_of_pieces(art, project.game), *_art_of_the_kit()}
    names |= {f"art/icons/{name}" for name in _ICON.findall(words)}
    own_templates = {path: root for path, root in templates.items() if _is_changed(folder, path)}
    names |= {name for root in own_templates.values() for name in _art_named_in(root)}
    names -= set() if theme.has_frieze else {SHARED_PICTURES["frieze"]}
    uses = {(theme.framed(name), theme.ink) for name in names if _is_picture(folder, name)}
    uses |= {use for piece in project.game.pieces for use in own_uses(piece, theme)}
    uses |= {(name, car.colour) for car in project.game.cars for name in _views_of(car.body, own_art(car))}
    if own_templates:
        uses |= _art_drawn(project)

    for path, text in texts.items():
        yield name_in_project(folder, path), text.encode()
    for tag in locale_tags(folder):
        # The English that a translation was made from, which tells what is out of date, and its checks.
        for path in filter(Path.is_file, map(folder.own, (sources_name(tag), checks_name(tag)))):
            yield name_in_project(folder, path), read_bytes(path, MAX_TEXT_BYTES)
    for path, data in cleaned_pictures(art, uses):
        yield name_in_project(folder, path), data
    for path in sorted(_fonts(folder, theme, catalogs, words, art.has_set_text)):
        yield name_in_project(folder, path), read_bytes(path, MAX_FONT_BYTES)


def own_uses(piece: Card | Tile | Car, theme: Theme) -> set[tuple[str, str]]:
    """The pictures that its entry names, each with the tints that it is drawn in."""
    tints = (theme.ink, piece.colour) if isinstance(piece, Car) else (theme.ink,)
    return set(product(own_pictures(piece), tints))


def fonts_of_language(folder: Folder, catalog: Catalog) -> dict[str, bytes]:
    """Those that it names or needs in any game, whatever this one's theme is."""
    paths = _fonts(folder, read_theme(Folder(BUILT_IN)), [catalog], "", in_drawings=False)
    return {name_in_project(folder, path): read_bytes(path, MAX_FONT_BYTES) for path in sorted(paths)}


def name_in_project(folder: Folder, path: Path) -> str:
    root = folder.root if is_own(folder, path) else BUILT_IN
    top, *rest = path.relative_to(root).parts
    if folded(top) not in PROJECT_FOLDERS or any(part.startswith(".") for part in rest):
        raise Place(shown(path)).refuse(
            tr("The game uses this file, but a project file cannot hold it where it is."),
            tr("Move it into content/art/, and give its new path where it is named."),
        )
    return "/".join((folded(top), *rest))


def _standard(folder: Folder, path: Path) -> Path | None:
    """The built-in file that this one replaces. A clone has nothing to compare its files with."""
    return None if folder.root == BUILT_IN else Folder(BUILT_IN).find(name_in_project(folder, path))


def _is_changed(folder: Folder, path: Path) -> bool:
    standard = _standard(folder, path)
    return not standard or read_text(standard).text != read_text(path).text


def _uncommented(folder: Folder, path: Path) -> str:
    """Our own explanations stay. Whatever else a comment says was not written for the friend."""
    text, standard = read_text(path).text, _standard(folder, path)
    ours = {comment[0] for comment in comments_in(read_text(standard).text)} if standard else set()
    if folded(path.parent.name) == "locales":
        text = forgiven(text)
    parse_yaml(text, shown(path), Problems())
    return without_comments(text, ours)


def _templates(folder: Folder) -> dict[Path, Node]:
    """Those that the program opens, and those that they include."""
    found: dict[Path, Node] = {}
    names = [name for name in Folder(BUILT_IN).names("templates") if name.endswith(".yaml")]
    while names:
        name = f"templates/{names.pop()}"
        if name != THEME and (path := folder.find(name)) and path not in found:
            found[path] = read_yaml(path, Problems())
            names += [value.strip() for key, value in _values(found[path]) if as_word(key) == "include"]
    return found


def _values(node: Node) -> Iterator[tuple[str, str]]:
    """Each text at any depth, with its key."""
    if isinstance(node.value, str):
        yield node.name, node.value
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _values(child)


def _art_of_pieces(art: Art, game: Game) -> Iterator[str]:
    """Absent pieces count, as the friend sees them in the studio and may bring them back."""
    for card in game.cards:
        yield from (scene_of(art, card), icon_of(art, card))
    for tile in game.tiles:
        yield from (
            *(() if tile.art or tile.landscapes else sceneries_of(art, tile)),
            *badges_of(art, tile),
            sign_of(art, tile),
        )


def _views_of(body: str, own: str | None) -> tuple[str, ...]:
    return own or f"art/cars/{body}_side", f"art/cars/{body}_top"


def _art_of_the_kit() -> Iterator[str]:
    """The cover, backs, icons and the rulebook's pictures."""
    yield from (*_OWN_BACKS, "art/cars/outline")
    for path in (BUILT_IN / "content/art").rglob("*.svg"):
        if path.parent.name not in _OF_PIECES:
            yield path.relative_to(BUILT_IN / "content").with_suffix("").as_posix()


def _art_named_in(template: Node) -> Iterator[str]:
    """Whatever may be a picture's name, also under a condition that only some print option meets."""
    for key, value in _values(template):
        if as_word(key) in ("art", "icon") and "{{" not in value:
            yield value.strip() if as_word(key) == "art" else f"art/icons/{value.strip()}"
        elif "{{" in value:
            yield from _QUOTED.findall(value)


def _is_picture(folder: Folder, name: str) -> bool:
    whole = split_crop(name)[0]
    endings = ("",) if whole.lower().endswith(PICTURE_ENDINGS) else PICTURE_ENDINGS
    with Problems().gather():
        return bool(whole and folder.find_all(f"content/{whole}", NOWHERE, endings))
    return False


def _art_drawn(project: Project) -> set[tuple[str, str]]:
    """A template can put a picture's name together, so only drawing tells which it takes."""
    uses = set()
    for tag, low_ink in product(_BOTH_DIRECTIONS, (False, True)):
        kit = PreparedKit(project, tag, Options(low_ink=low_ink), draft=True)
        lay_out_everything(kit)
        uses |= kit.context.art.asked
    return uses


def _fonts(folder: Folder, theme: Theme, catalogs: list[Catalog], words: str, in_drawings: bool) -> set[Path]:
    """Those that are named, and those that set a letter which the named ones lack."""
    named = {folded(name) for name, _ in theme.fonts.values()}
    used: set[Path] = set()
    for catalog in catalogs:
        fonts, tag = Fonts(folder, theme.fonts, Problems(), catalog), catalog.language.tag
        if not fonts.own_files or in_drawings:  # A drawing's text may name any, and its digest names all.
            return {font.path for font in fonts.own_files}
        said = "".join(text for message in catalog.in_force.values() for text in message.forms.values())
        letters = set(filter(needs_glyph, said + words))
        faces = {fonts.face_for(*each) for each in product(letters, ROLES, {tag, ENGLISH})}
        for font in fonts.own_files:
            if folded(font.path.name) in named or faces & {font.open(REGULAR), font.open(BOLD)}:
                used.add(font.path)
    return used
