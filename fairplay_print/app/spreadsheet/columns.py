"""The deck's columns, and what each piece has in them."""

from collections.abc import Iterable
from dataclasses import replace

from ...base.frozen import frozen
from ...base.phrases import listed, tr
from ...i18n.messages.catalog import Catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, ICON_PREFIX, Message
from ...i18n.messages.own_words import key_of
from ...i18n.messages.piece_words import name_of, text_of
from ...i18n.messages.schema import schema
from ...i18n.text import Text
from ...project.model import Car, Card, Game, Tile, Trait
from ...project.piece_entries import BODIES, entry_of
from ...project.steps.effects import Effect, steps_of, usual_distance
from ...project.steps.model import written
from ...spreadsheets.cells import tidied
from ...spreadsheets.stamps import Stamp, stamp_of
from ...spreadsheets.writing import STAMP_COLUMN, Column, Values
from ..edit.piece_fields import kind_of

Piece = Card | Tile | Car
SHEET = "Pieces"
KINDS = ("card", "tile", "car")
WORDS = ("name", "text")
_ONE_LINE_STEPS = [written(steps_of(effect, usual_distance(effect) or 2)) for effect in Effect]
COLUMNS = (
    Column("id", tr("The piece's name in the files: letters, digits and _. A new id adds a piece.")),
    Column("kind", tr("card, tile or car."), KINDS),
    Column("name", tr("As printed in English. A name that you type is printed in every language.")),
    Column(
        "count",
        tr("How many copies. 0 takes the piece out of the game; deleting its row does not."),
        is_number=True,
    ),
    Column(
        "does",
        tr(
            "What a card or tile does, as steps with ';' between them, such as: everyone back 1 unless "
            "last. The list has a few to start from."
        ),
        [steps for steps in _ONE_LINE_STEPS if "," not in steps and ";" not in steps],
    ),
    Column(
        "text",
        tr(
            "As printed in English. Left alone or emptied, it follows what the piece does. "
            "A text that you type is printed in every language. **Two stars** make words bold."
        ),
    ),
    Column(
        "traits",
        tr("For a tile: any of {traits}, with commas between them.", traits=listed(Trait)),
        list(Trait),
    ),
    Column("shape", tr("For a tile: straight or bend."), ("straight", "bend")),
    Column("number", tr("For a car: the race number on its sides."), is_number=True),
    Column("colour", tr("A car's paint or a card's colour, such as #B8352B.")),
    Column("body", tr("For a car: its shape."), BODIES),
    Column("art", tr("A picture of your own, as a path from the folder content."), least_width=18),
    Column("crop", tr("The part of that picture to print: left, top, width and height, each from 0 to 1.")),
)
FIELDS = tuple(column.name for column in COLUMNS[2:])
# What a row's stamp covers, in the order of its parts. New ones go at the end.
_STAMPED = (*FIELDS, "id")


def as_cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def settings_of(piece: Piece) -> dict[str, str]:
    """Its keys other than words, as cells give them. An effect is written out as steps."""
    entry = entry_of(piece) | ({"does": written(piece.steps)} if isinstance(piece, Card) else {})
    return {key: as_cell(value) for key, value in entry.items() if key in FIELDS and key not in WORDS}


@frozen()
class Wording:
    """The English words of a game's pieces."""

    catalog: Catalog
    game: Game

    def message(self, piece: Piece, field: str) -> Message | None:
        """The project's message by the piece's id, which is printed in place of words beside the piece."""
        found = self.catalog.find(key_of(piece, field))
        return found if found and (found.is_reworded or not schema().is_standard_piece(found.key)) else None

    def own(self, piece: Piece, field: str) -> str:
        """What the project itself calls it or says of it, as typed; or nothing."""
        if message := self.message(piece, field):
            return message.forms.get(EVERY_NUMBER) or _marked_up(self._printed(piece, field))
        words = getattr(piece, field, None)
        return words.text if words else ""

    def cell(self, piece: Piece, field: str) -> str:
        return self.own(piece, field) or _marked_up(self._printed(piece, field))

    def spellings(self, piece: Piece, field: str) -> set[str]:
        """As exported, and as someone would copy it from the card."""
        printed = str(self._printed(piece, field))
        return {self.cell(piece, field), printed, printed.replace("−", "-")}

    def standard(self, piece: Piece, field: str) -> set[str]:
        """The spellings that it would have without words beside it."""
        return self.spellings(_bare(piece, field), field)

    def without_words(self, piece: Piece, field: str) -> str:
        return str(self._printed(_bare(piece, field), field))

    def stamp(self, piece: Piece, field: str) -> str:
        if field == "id":
            return stamp_of(piece.id.lower())
        if field not in WORDS:
            return stamp_of(settings_of(piece).get(field, ""))
        own = self.own(piece, field)
        return stamp_of(tidied(own)) if own else standard_stamp(self.cell(piece, field))

    def _printed(self, piece: Piece, field: str) -> Text:
        if field == "name":
            return name_of(self.catalog, piece)
        return self.catalog.literal("") if isinstance(piece, Car) else text_of(self.catalog, self.game, piece)


def _bare(piece: Piece, field: str) -> Piece:
    return replace(piece, **{field: None}) if hasattr(piece, field) else piece  # type: ignore[arg-type]


def standard_stamp(words: str) -> str:
    """Tells words that the program made from words of the project's own, long after the piece has changed."""
    return stamp_of("standard", tidied(words))


def stamps_in(cell: str) -> dict[str, Stamp]:
    """By field. Its first letter keeps a spreadsheet program from taking it for a number."""
    whole = Stamp.read(cell[1:] if cell.startswith("x") else "")
    return {field: part for index, field in enumerate(_STAMPED) if (part := whole.part(index))}


def rows_of(wording: Wording, origin: str) -> Iterable[Values]:
    numbers = [column.name for column in COLUMNS if column.is_number]
    for piece in wording.game.pieces:
        stamp = Stamp("".join(wording.stamp(piece, field) for field in _STAMPED), origin)
        yield {
            "id": piece.id,
            "kind": kind_of(piece),
            **{key: int(value) if key in numbers else value for key, value in settings_of(piece).items()},
            **{field: wording.cell(piece, field) for field in WORDS},
            STAMP_COLUMN.name: f"x{stamp}",
        }


def _marked_up(text: Text) -> str:
    """As a user would type it, so that a change to one word keeps the bold and the icons."""
    parts, is_bold = [], False
    for span in text.spans:
        parts += ["**" * (span.bold != is_bold), f"{{{ICON_PREFIX}{span.icon}}}" if span.icon else span.text]
        is_bold = span.bold
    return "".join(parts).translate(dict.fromkeys(map(ord, "\u2068\u2069"))) + "**" * is_bold
