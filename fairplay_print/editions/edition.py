"""Editions: what a build or a reprint puts in the box, and its record as JSON."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Literal, get_args

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.problem import Place, Problems
from ..i18n.language import ENGLISH, normal_tag
from ..project.files.format import FORMAT
from ..project.files.json_files import as_node, read_json
from ..project.files.nodes import Node
from ..project.files.text_files import shown
from ..project.loading import CONTENT_FILES, read_game
from ..project.model import MAX_PIECES, Game, Trait
from ..project.piece_entries import entry_of
from ..project.print_choices import Sides
from ..project.print_options import DEFAULTS, Options, explicit, merged, read_options
from ..project.steps.model import written

# From the least likely to have been printed to the most: a build with --only, one with --set, and so on.
Made = Literal["part", "trial", "build", "reprint"]
MADE: tuple[Made, ...] = get_args(Made)
# The kinds that are played face down, so that one odd back gives a piece away.
FACE_DOWN = ("card", "tile")
_LONGEST_CODE = 20


@frozen()
class Stock:
    """So many copies of one design. The first release recorded nothing after `name`.

    `face` and `back` are its two sides. `design` is all that its owner decides about the face, and `release`
    is the drawing version of the program that drew it. A piece is `backless` if its back was not printed.
    """

    kind: str
    id: str
    count: int
    fingerprint: str
    name: str
    face: str = ""
    back: str = ""
    design: str = ""
    release: str = ""
    backless: bool = False


@frozen()
class Edition:
    """One printing of a kit. A box that has been through an upgrade may hold an id in several looks.

    `wording` is a digest of the rules as printed; `rules` is one that only their owner changes. A manifest
    from elsewhere may lack them, and `game`. A reprint has the code that it started from, and the pieces
    that have been taken out so far. `number` orders the records of a folder, and `name` finds one there.
    """

    code: str
    language: str
    options: Options
    stock: tuple[Stock, ...]
    game: Game | None
    rules: str
    wording: str
    made: Made = "build"
    since: str = ""
    spares: tuple[Stock, ...] = ()
    number: int = 0
    name: str = ""

    def printed_with(self, options: Options) -> "Edition":
        """The same kit from another printer. The spares stay as they were printed."""
        options = merged(options, self.options)
        bare = FACE_DOWN if options.sides == Sides.SINGLE else ()
        stock = tuple(
            each if each.backless == (each.kind in bare) else replace(each, backless=not each.backless)
            for each in self.stock
        )
        return replace(self, options=options, stock=stock)

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "edition": self.code,
            "language": self.language,
            "paper": self.options.paper,
            "sides": self.options.sides,
            "options": explicit(self.options),
            "rules": self.rules,
            "wording": self.wording,
            "made": self.made,
            "since": self.since,
            "number": self.number,
            "content": content_of(self.game) if self.game else None,
            "pieces": [{**vars(stock)} for stock in self.stock],
            "spares": [{**vars(stock)} for stock in self.spares],
        }


def by_id(stock: Iterable[Stock]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for each in stock:
        counts[each.id] += each.count
    return counts


def by_look(stock: Iterable[Stock]) -> Counter[tuple[str, str, str]]:
    counts: Counter[tuple[str, str, str]] = Counter()
    for each in stock:
        counts[each.kind, each.id, each.fingerprint] += each.count
    return counts


def same_kit(one: Edition, other: Edition) -> bool:
    """Whether they may share a code. Paper, sides and a release's wording of the rules do not count."""
    return by_look(one.stock) == by_look(other.stock) and not rules_differ(one, other)


def rules_differ(old: Edition, new: Edition) -> bool:
    """By their owner's doing."""
    if old.rules and old.wording != new.wording and (old.rules, old.language) != (new.rules, new.language):
        return True
    if not (old.game and new.game):
        return False
    before, after = _meanings(old, old.game), _meanings(new, new.game)
    players = {(game.min_players, game.max_players) for game in (old.game, new.game)}
    return len(players) > 1 or any(after.get(look, meaning) != meaning for look, meaning in before.items())


def _meanings(edition: Edition, game: Game) -> dict[tuple[str, str], str]:
    """A piece's own text hides its steps. If they change and its face does not, only the rules can tell."""
    steps = {piece.id: written(piece.steps) for piece in game.acting_pieces}
    return {(stock.id, stock.fingerprint): str(steps.get(stock.id)) for stock in edition.stock}


def read_edition(path: Path) -> Edition:
    data, place = read_json(path), Place(shown(path))
    data.pop("placements", None)
    root = as_node(data, place)
    fields = root.mapping()
    problems = Problems()
    language = normal_tag(_field(root, "language").scalar())
    if language is None:
        raise _field(root, "language").refuse(
            tr("a language"), tr("Restore the file, or write '{english}'.", english=ENGLISH)
        )
    options = read_options(Node({key: _field(root, key) for key in ("paper", "sides")}, place), problems)
    if "options" in fields:
        known = {key: node for key, node in fields["options"].mapping().items() if key in asdict(options)}
        options = merged(options, read_options(Node(known, place), problems))
    game = None
    if "content" in fields and fields["content"].value:
        game = read_game({name: _field(fields["content"], name) for name in CONTENT_FILES}, problems)
    problems.raise_errors()
    code = _field(root, "edition").scalar()
    if not (code.isascii() and code.isalnum() and len(code) <= _LONGEST_CODE):
        raise _field(root, "edition").refuse(tr("an edition's code"), tr("Restore the file."))
    return Edition(
        code,
        language,
        merged(options, DEFAULTS),
        _stocks(_field(root, "pieces")),
        game,
        _text(root, "rules"),
        _text(root, "wording") or _text(root, "rules"),
        next((made for made in MADE if made == _text(root, "made")), "build"),
        _text(root, "since"),
        _stocks(fields["spares"]) if "spares" in fields else (),
        fields["number"].whole(0, 10**9) if "number" in fields else 0,
    ).printed_with(Options())


def _field(parent: Node, key: str) -> Node:
    if key not in parent.mapping():
        raise parent.place.refuse(
            tr("'{key}' is missing.", key=key),
            tr("Restore the file.").in_terminal("Give a manifest.json that fairplay-print wrote."),
        )
    return parent.mapping()[key]


def _text(parent: Node, key: str) -> str:
    node = parent.mapping().get(key)
    return node.scalar() if node and node.value else ""


def _stocks(listed: Node) -> tuple[Stock, ...]:
    """Without the tuck boxes, which a manifest lists too."""
    stocks = map(_stock, listed.items() if listed.value else ())
    return tuple(stock for stock in stocks if stock.kind != "box" and stock.count)


def _stock(node: Node) -> Stock:
    kind, name, fingerprint = (_field(node, key).scalar() for key in ("kind", "id", "fingerprint"))
    face, back, design, release = (_text(node, key) for key in ("face", "back", "design", "release"))
    count = _field(node, "count").whole(0, MAX_PIECES)
    backless = "backless" in node.mapping() and _field(node, "backless").truth()
    return Stock(
        kind, name, count, fingerprint, _text(node, "name") or name, face, back, design, release, backless
    )


def content_of(game: Game) -> dict[str, Any]:
    """In the keys of the content files, so that one reader serves both."""
    tiles = {tile.id: entry_of(tile) for tile in game.tiles}
    return {
        "game": {
            "die": game.die,
            "hand_size": game.hand_size,
            "players": [game.min_players, game.max_players],
            "min_age": game.min_age,
            "seconds_per_turn": game.seconds_per_turn,
            "card_size": game.card_size,
            "tile_size": game.tile_size,
        },
        "cards": {card.id: entry_of(card) for card in game.cards},
        # A step may name a tile that is not in the box.
        "tiles": tiles | {name: {"count": 0} for name in game.tiles_named if name not in (*tiles, *Trait)},
        "cars": {car.id: entry_of(car) for car in game.cars},
    }
