"""What its owner decides about a piece's face, so that a release's redrawing can be told from theirs.

It counts only where a face has changed along with the program. So to name too much may cost a sheet after
an upgrade, and to name too little leaves the piece among those that --refresh prints.
"""

import json
import posixpath
from collections.abc import Iterable, Mapping

from ..base.cache import lazy
from ..base.platform import IN_BROWSER
from ..base.problem import Problems
from ..graphics.picture import digest_of
from ..i18n.messages.catalog import Catalog
from ..i18n.messages.piece_words import is_in_a_locale, message_of, name_of, text_of
from ..layout.context import DrawContext
from ..layout.deck_features import features_of
from ..layout.pieces.drawing import Piece
from ..layout.pieces.looks import badges_of, icon_of, scene_of, sceneries_of, sign_of
from ..layout.theme import THEME
from ..project.crop import split_crop
from ..project.files.folder import BUILT_IN
from ..project.files.nodes import as_word
from ..project.files.text_files import digest_of_file
from ..project.files.yaml_files import read_yaml
from ..project.model import Car, Card, Game, Tile, Trait, own_pictures
from ..project.piece_entries import entry_of
from ..project.steps.model import written
from .edition import FACE_DOWN, Stock
from .records import ready_editions

# Raise it in a release that draws any piece differently. While it stays, every change is the owner's.
# Older records have a digest here, or nothing.
DRAWING_VERSION = "5"
# A browser has other fonts and may break a line elsewhere, which is no more the owner's doing than a release.
_DRAWN_BY = f"{DRAWING_VERSION} in a browser" if IN_BROWSER else DRAWING_VERSION
# A template belongs to the first of these that its name starts with. Any other may be included anywhere.
_TEMPLATES = {
    **dict.fromkeys(("card_back", "tile_back", "pattern", "box", "cover", "rulebook", "theme"), ""),
    **dict.fromkeys(("blank_", "summary"), ""),
    **{kind: kind for kind in ("card", "tile", "car", "die", "aid")},
    "roundel": "car",
}
_SHARED_WORDS = {"aid": ("aid.", "house.aid.", "traits.", "tiles."), "die": ("rules.die.",)}
_ON_THE_AID = ("puncture", "out_of_fuel", "engine_trouble", "miss", "shield", "changed_roll", *Trait)
_SORTED_ART = ("art/scenes/", "art/tiles/", "art/cars/", "art/backs/", "art/assembly/", "art/roads/")
_as_json = json.JSONEncoder(sort_keys=True).encode
_ROADS = [f"art/roads/{name}" for name in ("straight", "bend", "narrow", "start", "finish")]


def plain_design(game: Game, language: str, low_ink: bool, kind: str, name: str) -> str:
    """From the content files and options alone, which every record holds."""
    facts: list[object] = [kind, low_ink, "" if kind == "tile" else language]
    if kind in ("card", "aid", "tile"):
        facts.append([float(side) for side in ((game.tile_size,) if kind == "tile" else game.card_size)])
    if kind == "die":
        facts.append(sorted(game.die))
    elif kind == "aid":
        has = features_of(game)
        facts += [
            [str(each) for each in _ON_THE_AID if has[each]],
            [_entry(t) for t in game.tiles if t.steps],
        ]
    else:
        facts += [_entry(game.by_id[name])] if name in game.by_id else []
    return digest_of([_as_json(facts)])


def design(plain: str, own: Mapping[str, str]) -> str:
    return digest_of([plain, *(f"{name} {own[name]}" for name in sorted(own))])


def _entry(piece: Card | Tile | Car) -> list[object]:
    """With its steps spelt out, since a release that changes what an effect does changes its meaning."""
    return [piece.id, entry_of(piece) | {"count": 0}, "" if isinstance(piece, Car) else written(piece.steps)]


class Designs:
    """The pieces of a project as an edition records them."""

    def __init__(self, context: DrawContext) -> None:
        self._context, self._folder = context, context.folder
        self._second = Designs(context.second) if context.second else None

    def stock(self, piece: Piece) -> Stock:
        context = self._context
        plain = plain_design(
            context.game, context.catalog.language.tag, context.low_ink, piece.kind, piece.id
        )
        face, back = piece.fingerprint, ""
        if piece.kind in FACE_DOWN and piece.back:
            face = digest_of(front.digest for front in piece.fronts)
            back = piece.back.digest
        inputs = self.own_inputs(piece)
        if self._second and piece.kind in ("card", "aid"):
            inputs["second language"] = self._second.stock(piece).design
        if context.large_print and piece.kind in ("card", "aid"):
            inputs["large print"] = "yes"
        digests = (face, back, design(plain, inputs), _DRAWN_BY)
        return Stock(piece.kind, piece.id, piece.count, piece.fingerprint, str(piece.name), *digests)

    def own_inputs(self, piece: Piece) -> dict[str, str]:
        """Each of the project's own files, messages and colours that the face may show, by its name."""
        if self._folder.root == BUILT_IN:
            # In a clone every file is the owner's, so only a look that a release has had is not.
            return {} if piece.fingerprint in self._ready_looks else {"look": piece.fingerprint}
        game = self._context.game
        source = game.by_id.get(piece.id)
        templates = [name for name in self._templates if _serves(name, piece.kind)]
        shown: list[Card | Tile | Car] = [source] if source else []
        if piece.kind == "aid":
            shown = [tile for tile in game.tiles if tile.steps]
        art = {_stem(name) for each in shown if self._pictures for name in self._art_of(each)}
        unsorted = ("art/icons/",) if piece.kind in ("card", "aid") else ()
        files = templates + [
            name
            for name in self._pictures
            if _stem(name) in art
            or _stem(name).startswith(unsorted)
            or (templates and not _stem(name).startswith(_SORTED_ART))
        ]
        inputs = {name: self._digest(name) for name in files}
        inputs |= self._words(shown, ("",) if templates else _SHARED_WORDS.get(piece.kind, ()))
        inputs |= self._theme
        if templates:  # They can read all of these.
            settings = (game.die, game.hand_size, game.min_players, game.max_players, game.min_age)
            inputs["game"] = f"{settings} {sorted(name for name, has in self._context.has.items() if has)}"
        return inputs

    def _art_of(self, piece: Card | Tile | Car) -> list[str]:
        return [*self._usual_art_of(piece), *(split_crop(name)[0] for name in own_pictures(piece))]

    def _usual_art_of(self, piece: Card | Tile | Car) -> list[str]:
        art = self._context.art
        if isinstance(piece, Card):
            return [piece.art or scene_of(art, piece), icon_of(art, piece)]
        if isinstance(piece, Tile):
            sceneries = [] if piece.art else _ROADS if piece.landscapes else sceneries_of(art, piece)
            return [*sceneries, *badges_of(art, piece), sign_of(art, piece)]
        return [piece.art or f"art/cars/{piece.body}_side", f"art/cars/{piece.body}_top"]

    def _words(self, pieces: Iterable[Card | Tile | Car], starts: tuple[str, ...]) -> dict[str, str]:
        catalog = self._context.catalog.afresh()
        for piece in pieces:
            # A tile's face is wordless, and so is a car's without a name; the aid words the tiles.
            if isinstance(piece, Card) or starts or (isinstance(piece, Car) and piece.name):
                for part in ("name",) if isinstance(piece, Car) else ("name", "text"):
                    self._say(catalog, piece, part)
        if "aid." in starts:
            starts += tuple(f"cards.{effect}.name" for effect in _ON_THE_AID)
        shared = {key: m for key, m in catalog.in_force.items() if key.startswith(starts)} if starts else {}
        return {
            key: str(sorted(message.forms.items()))
            for key, message in (shared | catalog.said).items()
            if message.is_reworded
        }

    def _say(self, catalog: Catalog, piece: Card | Tile | Car, part: str) -> None:
        """For the messages that it takes. Where that is just one, it need not be filled in."""
        if message := message_of(catalog, piece, part):
            catalog.said.update({message.key: message} if is_in_a_locale(catalog, message) else {})
            return
        with Problems().gather():
            if part == "name" or isinstance(piece, Car):
                name_of(catalog, piece)
            else:
                text_of(catalog, self._context.whole_game, piece)

    @lazy
    def _theme(self) -> dict[str, str]:
        values: dict[str, str] = {}
        for path in self._folder.find_all(THEME)[:-1]:
            for section, node in read_yaml(path, Problems()).mapping().items():
                if isinstance(node.value, dict) and as_word(section) not in ("crops", "rulebook"):
                    values |= {f"{section}.{key}": str(each.value) for key, each in node.value.items()}
        return values | {name: self._digest(name) for name in self._own_files("content/fonts")}

    @lazy
    def _templates(self) -> list[str]:
        return self._own_files("templates")

    @lazy
    def _pictures(self) -> list[str]:
        others = ("content/locales/", "content/fonts/")
        names = self._own_files("content")
        return [
            name for name in names if not name.startswith(others) and not name.endswith((".yaml", ".yml"))
        ]

    def _own_files(self, top: str) -> list[str]:
        root = self._folder.root
        paths = (path for path in (root / top).rglob("*") if path.is_file() and path.name[0] != ".")
        return [path.relative_to(root).as_posix() for path in paths if path.resolve().is_relative_to(root)]

    def _digest(self, name: str) -> str:
        return repr(digest_of_file(self._folder.root / name, self._folder.cache))

    @lazy
    def _ready_looks(self) -> set[str]:
        return {stock.fingerprint for ready in ready_editions() for stock in ready.stock}


def _serves(template: str, kind: str) -> bool:
    name = posixpath.basename(template).lower()
    return next((owner for start, owner in _TEMPLATES.items() if name.startswith(start)), kind) == kind


def _stem(name: str) -> str:
    """A picture's name however it is spelt: from content/, and without its ending."""
    return posixpath.splitext(posixpath.normpath(name.replace("\\", "/")).removeprefix("content/"))[0].lower()
