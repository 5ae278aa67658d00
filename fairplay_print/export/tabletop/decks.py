"""Cards and piles of them. Tiles are cards too, so that they make one pile that can be shuffled."""

from collections.abc import Sequence
from functools import partial

from ...base.frozen import frozen
from ...graphics.picture import Picture
from ...layout.pieces.drawing import Piece
from ...render.png import png_of
from ..designs import designs_of
from .assets import Assets
from .objects import CARD_LENGTH, UNITS_PER_MM, State, TablePosition, object_state
from .sheets import BEST_DPI, sheets_of

_ROUNDED_CORNERS, _SQUARE_CORNERS = 0, 1


@frozen()
class DeckCard:
    """One copy. `sheet` is its entry in CustomDeck, under `key`."""

    piece: Piece
    key: int
    slot: int
    sheet: State

    @property
    def id(self) -> int:
        return self.key * 100 + self.slot


class Sheets:
    """Numbers the sheets, as the game looks them up by one key for the whole table."""

    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.last_key = 0

    def cards(self, name: str, pieces: Sequence[Piece]) -> list[DeckCard]:
        """Every copy of pieces that share a back. Copies of a design share its cell."""
        designs = designs_of(pieces)
        back = pieces[0].back
        assert back
        back_url = self.assets.add(f"{name}-back.png", [back], partial(png_of, back, BEST_DPI))
        cells: list[tuple[int, int, State]] = []
        for number, sheet in enumerate(sheets_of([design.front for design in designs], back), 1):
            self.last_key += 1
            entry = {
                "FaceURL": self.assets.add(f"{name}-{number}.png", [*sheet.faces, back], sheet.png),
                "BackURL": back_url,
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": True,
                "UniqueBack": False,
                "Type": _SQUARE_CORNERS if pieces[0].kind == "tile" else _ROUNDED_CORNERS,
            }
            cells += [(self.last_key, slot, entry) for slot in range(len(sheet.faces))]
        return [
            DeckCard(design.piece, *cell)
            for design, cell in zip(designs, cells, strict=True)
            for _ in range(design.count)
        ]


def card_state(card: DeckCard, spot: TablePosition, face_down: bool = False) -> State:
    return object_state("Card", str(card.piece.name), spot, _scale(card.piece.front), face_down) | {
        "Hands": card.piece.kind == "card",
        # An aid is read on both sides.
        "HideWhenFaceDown": card.piece.kind != "aid",
        # For scripts, which cannot go by a translated name.
        "GMNotes": card.piece.id,
        "CardID": card.id,
        "SidewaysCard": False,
        "CustomDeck": {str(card.key): card.sheet},
    }


def pile_state(
    cards: Sequence[DeckCard],
    name: str,
    spot: TablePosition,
    face_down: bool,
    description: str = "",
    script: str = "",
) -> State:
    """Face down, the first card is on top. The game knows no deck of one card."""
    contained = [card_state(card, spot, face_down) for card in cards]
    if len(cards) == 1:
        return contained[0]
    return object_state("DeckCustom", name, spot, _scale(cards[0].piece.front), face_down, description) | {
        # The pile's own name gives nothing away, and its description says what to do with it.
        "HideWhenFaceDown": False,
        "SidewaysCard": False,
        "DeckIDs": [card.id for card in cards],
        "CustomDeck": {str(card.key): card.sheet for card in sorted(cards, key=lambda card: card.key)},
        "LuaScript": script,
        "LuaScriptState": "",
        "ContainedObjects": contained,
    }


def _scale(face: Picture) -> float:
    return face.height * UNITS_PER_MM / CARD_LENGTH
