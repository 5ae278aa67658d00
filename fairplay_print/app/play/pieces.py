"""The pieces of a game on screen: their names, rules and pictures."""

from dataclasses import replace
from threading import Lock
from typing import NamedTuple

from ...graphics.picture import Picture
from ...i18n.messages.piece_words import name_of, steps_text, text_of
from ...kit.preview import Preview, svg_of
from ...layout.pieces.drawing import draw_die_face
from ...layout.pieces.looks import faces_of
from ...project.loading import Project
from ...project.model import Card, Tile, can
from ...project.steps.model import Action, is_choice
from .seating import car_names, cars_of


class Rule(NamedTuple):
    """`unplayed` is for a piece with a rule that steps cannot say. `options` are those that it offers."""

    piece: Card | Tile
    name: str
    text: str
    unplayed: bool
    options: list[str]

    @property
    def kind(self) -> str:
        return "card" if isinstance(self.piece, Card) else "tile"


class RacePieces:
    """Threads may share it. A picture has a name such as `side/red`, `face/move_1` or `die/3`."""

    def __init__(self, project: Project, lang: str) -> None:
        self.lang = lang
        self._preview, self._lock = Preview(project, lang), Lock()
        context = self._preview.kit.context
        self.game, catalog = context.game, context.catalog
        self.cars = cars_of(self.game)
        self.car_names = car_names(catalog, self.cars)
        pieces: tuple[Card | Tile, ...] = (*self.game.cards, *self.game.tiles)
        self.rules = {
            piece.id: Rule(
                piece,
                name_of(catalog, piece).on_screen,
                str(text_of(catalog, context.whole_game, piece)),
                can(piece, Action.NOTHING),
                [
                    str(steps_text(catalog, context.whole_game, replace(piece, steps=(step,))))
                    for step in (replace(each, alternative=True) for each in piece.steps)
                    if is_choice(piece.steps)
                ],
            )
            for piece in pieces
        }
        self._sceneries = {tile.id: len(faces_of(context.art, tile)) for tile in self.game.tiles}
        self.pictures = [
            "back/card",
            "back/tile",
            *(f"die/{face}" for face in sorted(set(self.game.die))),
            *(self.face(tile, copy) for tile in self.game.tiles for copy in range(self._sceneries[tile.id])),
            *(f"{view}/{car.id}" for car in self.game.cars for view in ("side", "top", "badge")),
            *map(self.face, self.game.cards),
        ]

    def face(self, piece: Card | Tile, copy: int = 0) -> str:
        """Copies of a tile take its sceneries in turn."""
        return f"face{copy % self._sceneries.get(piece.id, 1) or ''}/{piece.id}"

    def svg(self, name: str) -> str | None:
        if name not in self.pictures:
            return None
        with self._lock:
            picture = self._draw(*name.split("/", 1))
        return svg_of(self._preview.kit.project.folder, picture)

    def _draw(self, view: str, subject: str) -> Picture:
        kit = self._preview.kit
        if view == "back":
            return kit.by_id.card_back if subject == "card" else kit.by_id.tile_back
        if view == "die":
            return draw_die_face(kit.context, int(subject))
        if view.startswith("face"):
            return kit.by_id[subject].fronts[int(view.removeprefix("face") or 0)]
        at = [car.id for car in self.game.cars].index(subject)
        return kit.context.car_badge(at) if view == "badge" else self._preview.front(self.game.cars[at], view)
