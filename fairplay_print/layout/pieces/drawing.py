"""The pictures of the cards, tiles, cars, die and player aids."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from ...base.cache import lazy
from ...base.frozen import frozen
from ...base.problem import Problems
from ...graphics.nets import Net
from ...graphics.picture import Picture, digest_of
from ...i18n.language import ENGLISH, language
from ...i18n.messages.piece_words import name_of, steps_text, text_of
from ...i18n.text import Text, literal, titled
from ...project.model import Car, Card, Game, P, Tile, own_art, own_pictures, with_pictures
from ...project.steps.effects import colour_effect
from ...project.steps.model import written
from ...typeset.setter import Style
from ..context import LARGE_SIZE, DrawContext
from ..templates.layers import LEAST_SIZE
from ..templates.two_languages import height_of
from .both_languages import in_both, run_in, variables_for_both
from .looks import badges_of, faces_of, general_scene_of, icon_of, index_of, scene_of, sign_of, straightened

Kind = Literal["card", "tile", "car", "die", "aid", "box"]

CAR_SHEET_SIZE = (26.0, 74.0)
DIE_NET_SIZE = (77.0, 64.0)
CUBE_FACES = 6
BLANKS = ("blank_card", "blank_tile")
# Two of them fit on a sheet, even a Cricut's.
_LARGE_AID = (115.0, 167.0)
_LARGE_TEXT = Style(14, leading=1.12, max_lines=99)
_LONG_TEXT = Style(8, leading=1.22, align="center")
_TEXT_MARGINS = 10.4
_TILES_ON_AN_AID = 4
_LONGEST_ON_AN_AID = 80
# On a grid of three by three, as (column, row).
_PAIRS = (((0, 2), (2, 0)), ((0, 0), (2, 2)), ((0, 1), (2, 1)), ((1, 0), (1, 2)))


@frozen()
class Piece:
    """Copies take the `fronts` in turn, and are interchangeable. `mark` is the number of its set, if any."""

    kind: Kind
    id: str
    count: int
    name: Text
    fronts: tuple[Picture, ...]
    back: Picture | None = None
    net: Net | None = None
    mark: int = 0

    @property
    def front(self) -> Picture:
        return self.fronts[0]

    @property
    def faces(self) -> tuple[Picture, ...]:
        return (*self.fronts, self.back) if self.back else self.fronts

    @lazy
    def fingerprint(self) -> str:
        return digest_of(picture.digest for picture in self.faces)


def piece_ids(game: Game) -> list[str]:
    """Everything that goes in the box."""
    return [*(piece.id for piece in game.pieces), *(["die"] if cube_faces(game.die) else []), "aid"]


def draw_pieces(context: DrawContext) -> list[Piece]:
    pieces = Pieces(context)
    return [pieces[name] for name in pieces]


class Pieces(Mapping[str, Piece]):
    """The pieces as they are printed, by id. Each is drawn when it is first asked for."""

    def __init__(self, context: DrawContext) -> None:
        self._context = context
        self._sources = context.game.by_id
        self._drawn: dict[str, Piece | None] = dict.fromkeys(piece_ids(context.game))

    def __len__(self) -> int:
        return len(self._drawn)

    def __iter__(self) -> Iterator[str]:
        return iter(self._drawn)

    def __contains__(self, name: object) -> bool:
        return name in self._drawn

    def __getitem__(self, name: str) -> Piece:
        self._drawn[name] = piece = self._drawn[name] or self.draw(name)
        return piece

    def named_in(self, other: DrawContext) -> dict[str, Piece]:
        """The same pictures, for the rulebook in another language."""
        names = {name: name_of(other.catalog, source) for name, source in self._sources.items()}
        return {
            name: replace(self[name], name=names.get(name) or other.say(f"pieces.{name}")) for name in self
        }

    def as_first_released(self, name: str) -> Piece | None:
        """A card with the scene of its effect, not ours for its distance; or a car with our token."""
        context, card = self._context, self._sources.get(name)
        if isinstance(car := card, Car) and (variables := context.car(car))["side_as_top"]:
            stand = context.templates.draw("car.yaml", *CAR_SHEET_SIZE, **variables | {"side_as_top": False})
            return replace(self[name], fronts=(context.finished(stand),))
        if not isinstance(card, Card) or card.art:
            return None
        general, scene = general_scene_of(context.art, card), scene_of(context.art, card)
        if scene == general or not context.art.is_standard(scene):
            return None
        return replace(self[name], fronts=(context.finished(draw_card(context, replace(card, art=general))),))

    @lazy
    def card_back(self) -> Picture:
        return self._face("card back", "card_back.yaml", self._context.game.card_size)

    @lazy
    def tile_back(self) -> Picture:
        return self._face("tile back", "tile_back.yaml", (self._context.game.tile_size,) * 2)

    def draw(self, name: str) -> Piece:
        """Also a blank, or a piece of which the game has no copy."""
        context, game = self._context, self._context.game
        match self._sources.get(name) or context.whole_game.by_id.get(name):
            case Card() as card:
                name_here = name_of(context.catalog, card)
                front = context.finished_face((card.id, 0), draw_card(context, card, name_here))
                return Piece("card", card.id, card.count, name_here, (front,), self.card_back)
            case Tile() as tile:
                return self._piece("tile", tile, self.tile_back, draw_tile(context, tile))
            case Car() as car:
                return self._piece("car", car, None, [draw_car(context, car)])
        if name in BLANKS:
            kind: Kind = "card" if name == "blank_card" else "tile"
            back = self.card_back if kind == "card" else self.tile_back
            road = faces_of(context.art, straightened(game, Tile(name, 1)))[0]
            front = self._face(name, f"{name}.yaml", (back.width, back.height), art=road)
            return Piece(kind, name, 1, context.catalog.literal(name), (front,), back)
        if name == "die":
            faces = [_die_face(context, face) for face in cube_faces(game.die)]
            net = self._face("die", "die.yaml", DIE_NET_SIZE, faces=faces)
            return Piece("die", "die", 1, context.say("pieces.die"), (net,))
        variables: dict[str, Any] = {"acting_tiles": _aid_rows(context), **variables_for_both(context)}
        size = _LARGE_AID if context.large_print else game.card_size
        variables |= {LEAST_SIZE: LARGE_SIZE} if context.large_print else {}
        turn, tiles = (
            self._face(f"aid {side}", "aid.yaml", size, side=side, **variables) for side in ("turn", "tiles")
        )
        return Piece("aid", "aid", game.max_players, context.say("pieces.aid"), (turn,), tiles)

    def _face(self, key: str, template: str, size: tuple[float, float], **variables: Any) -> Picture:
        return self._context.finished_face(key, self._context.templates.draw(template, *size, **variables))

    def _piece(
        self, kind: Kind, source: Card | Tile | Car, back: Picture | None, fronts: list[Picture]
    ) -> Piece:
        context = self._context
        finished = (context.finished_face((source.id, at), front) for at, front in enumerate(fronts))
        return Piece(kind, source.id, source.count, name_of(context.catalog, source), tuple(finished), back)


def draw_card(context: DrawContext, card: Card, name: Text | None = None) -> Picture:
    """Give its `name` if that is known already."""
    (width, height), catalog = context.game.card_size, context.catalog
    card = _with_sound_pictures(context, card)
    text = in_both(context, lambda each: text_of(each.catalog, each.whole_game, card))
    if name is None or context.second:
        name = in_both(context, lambda each: name_of(each.catalog, card))
    # Six steps need more room than a standard text, whose card must stay as it is.
    is_measured = card.is_invented or context.second or context.large_print
    measure = _LARGE_TEXT if context.large_print else _LONG_TEXT
    text_height = height_of(context, text, measure, width - _TEXT_MARGINS) if is_measured else 0
    return context.templates.draw(
        "card_large.yaml" if context.large_print else "card.yaml",
        width,
        height,
        id=card.id,
        effect=str(colour_effect(card.steps)),
        does=written(card.steps),
        steps=card.distance,
        index=index_of(card.steps, catalog.language),
        name=name,
        text=text,
        text_height=text_height,
        invented=card.is_invented,
        colour=context.colour_of(card),
        icon=icon_of(context.art, card),
        art=own_art(card) or scene_of(context.art, card),
        **variables_for_both(context),
    )


def draw_tile(context: DrawContext, tile: Tile) -> list[Picture]:
    """One picture for each of its sceneries."""
    tile, size = _with_sound_pictures(context, tile), context.game.tile_size
    badges = badges_of(context.art, tile)
    # In the same digits for every language, so that one set of tiles serves them all.
    index = index_of(tile.steps, language(ENGLISH))
    variables = {
        "id": tile.id,
        "shape": tile.shape,
        "traits": tuple(map(str, tile.traits)),
        "does": written(tile.steps),
        "badges": badges,
        # Ours have a light and a dark ring, and show on anything.
        "plates": bool(tile.landscapes and not tile.art) and not all(map(context.art.is_standard, badges)),
        "index": literal(index, ENGLISH) if index else "",
        "sign": "" if index else sign_of(context.art, tile),
        "colour": context.colour_of(tile) if tile.steps else context.theme.ink,
    }
    faces = faces_of(context.art, tile)
    return [context.templates.draw("tile.yaml", size, size, art=art, **variables) for art in faces]


def draw_car(context: DrawContext, car: Car, view: str = "") -> Picture:
    """The stand and token to cut out, or with `view` the car alone: side, top or outline."""
    variables = context.car(_with_sound_pictures(context, car))
    if view:
        return context.templates.draw(f"car_{view}.yaml", 26, 12, **variables)
    return context.templates.draw("car.yaml", *CAR_SHEET_SIZE, **variables)


def draw_die_face(context: DrawContext, face: int | None) -> Picture:
    return context.templates.draw("die_face.yaml", 18, 18, face=_die_face(context, face), radius=2.5)


def cube_faces(die: tuple[int, ...]) -> list[int | None]:
    """The die on a cube, with the same odds: None means roll again. Empty for a die with too many faces."""
    faces: list[int | None] = [*sorted(die * (CUBE_FACES // len(die)))]
    return faces + [None] * (CUBE_FACES - len(faces)) if faces else []


def _aid_rows(context: DrawContext) -> tuple[tuple[str, Text], ...]:
    """An icon and a text for each tile with steps, as far as the aid has room; the rules have the rest."""
    # The standard rows leave less and less of a smaller card.
    room = max(1, round(_TILES_ON_AN_AID * (context.game.card_size[1] / 88) ** 4))
    if not context.second:
        return _rows_of_tiles(context, room, _LONGEST_ON_AN_AID)
    # What two languages leave depends on the pair, so it is tried.
    for most in range(min(room, sum(bool(tile.steps) for tile in context.game.tiles)), 0, -1):
        rows = _rows_of_tiles(context, most, _LONGEST_ON_AN_AID)
        trial = context.for_project(context.project, Problems())
        variables = {"side": "tiles", "acting_tiles": rows, **variables_for_both(trial)}
        trial.templates.draw("aid.yaml", *context.game.card_size, **variables)
        if not trial.problems.has_errors:
            return rows
    return _rows_of_tiles(context, 1, 0)


def _rows_of_tiles(context: DrawContext, room: int, longest: int) -> tuple[tuple[str, Text], ...]:
    tiles, join = [tile for tile in context.game.tiles if tile.steps], run_in if context.second else titled

    def row(tile: Tile | None, each: DrawContext) -> Text:
        if tile is None:
            return join(each.say("house.aid.more"), each.say("house.aid.see_rules"))
        text = (text_of if tile.text else steps_text)(each.catalog, each.whole_game, tile)
        brief = text if 0 < len(str(text)) <= longest else each.say("house.aid.see_rules")
        return join(name_of(each.catalog, tile), brief)

    shown: list[Tile | None] = [*tiles] if len(tiles) <= room else [*tiles[: room - 1], None]
    icons = (
        icon_of(context.art, tile).removeprefix("art/icons/") if tile else "house_rule" for tile in shown
    )
    return tuple(zip(icons, (in_both(context, partial(row, tile)) for tile in shown), strict=True))


def _die_face(context: DrawContext, face: int | None) -> dict[str, Any]:
    if face is None or face > 2 * len(_PAIRS) + 1:
        return {
            "pips": (),
            "label": context.say("rules.die.again") if face is None else context.catalog.number(face),
        }
    pips = [pip for pair in _PAIRS[: face // 2] for pip in pair] + [(1, 1)] * (face % 2)
    return {"pips": tuple(pips), "label": ""}


def _with_sound_pictures(context: DrawContext, piece: P) -> P:
    """Its own are opened here first, so that a fault points at the piece. It then gets the standard ones."""
    with context.problems.gather():
        for name in own_pictures(piece):
            context.art.picture(name, piece.place, context.theme.ink)
        return piece
    return with_pictures(piece, lambda _: None)
