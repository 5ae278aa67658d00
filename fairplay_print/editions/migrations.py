"""Working out the backs and designs that earlier releases did not record, from what they did."""

from dataclasses import replace
from pathlib import Path

from ..layout.pieces.drawing import Pieces
from ..project.files.json_files import read_json
from .designs import Designs, design, plain_design
from .edition import FACE_DOWN, Edition, Stock
from .records import ready_editions

# The standard pieces as that release drew them, in each of its languages, in colour and with low ink.
_LOOKS = Path(__file__).with_name("first_release") / "looks.json"
_STANDARD = "E8FR"


def completed(edition: Edition, today: Pieces, designs: Designs) -> Edition:
    """What cannot be worked out stays empty, and such a piece is reprinted once its look changes."""
    if not (game := edition.game):
        return edition
    low_ink = bool(edition.options.low_ink)

    def excused(stock: Stock) -> Stock:
        """What only a release has drawn anew is no change of its owner's, whatever files they copied."""
        before = today.as_first_released(stock.id)
        if not (before and before.fingerprint == stock.fingerprint):
            return stock
        plain = plain_design(game, edition.language, low_ink, stock.kind, stock.id)
        return replace(
            stock,
            back=before.back.digest if before.back else "",
            design=design(plain, designs.own_inputs(today[stock.id])),
        )

    edition = replace(edition, stock=tuple(map(excused, edition.stock)))
    if all(stock.design for stock in edition.stock):
        return edition
    standard = _standard_looks()
    unchanged = [
        today[s.id] for s in edition.stock if s.id in today and today[s.id].fingerprint == s.fingerprint
    ]
    plain = {s.id: plain_design(game, edition.language, low_ink, s.kind, s.id) for s in edition.stock}

    # One piece that is known tells the back of its whole kind.
    backs: dict[str, str] = {
        piece.kind: piece.back.digest for piece in unchanged if piece.kind in FACE_DOWN and piece.back
    }
    for stock in edition.stock:
        fingerprint, back = standard.get(plain[stock.id], ("", ""))
        if fingerprint == stock.fingerprint and not stock.design:
            backs[stock.kind] = back
    backs |= {stock.kind: stock.back for stock in edition.stock if stock.back}
    # What a piece that still looks the same is drawn with has not changed for the cars either.
    as_before = {name for piece in unchanged for name in designs.own_inputs(piece)}

    def design_of(stock: Stock) -> str:
        if plain[stock.id] in standard and standard[plain[stock.id]][0] == stock.fingerprint:
            return design(plain[stock.id], {})
        if stock.kind == "car" and stock.id in today:
            own = designs.own_inputs(today[stock.id])
            has_art = any(car.art for car in game.cars if car.id == stock.id)
            # Every car with a picture of its own has been redrawn since, whether or not the picture has.
            if has_art and all(name in as_before or name.startswith("content/") for name in own):
                return design(plain[stock.id], own)
        had_own_look = any(
            other.kind == stock.kind
            and standard.get(plain[other.id], (other.fingerprint,))[0] != other.fingerprint
            for other in edition.stock
        )
        return "" if had_own_look else design(plain[stock.id], {})

    filled = (
        s if s.design else replace(s, back=backs.get(s.kind, ""), design=design_of(s)) for s in edition.stock
    )
    return replace(edition, stock=tuple(filled))


def wording_of(edition: Edition) -> str:
    """Two ready kits bear the standard code, and `own` once took the first one's record for both."""
    if edition.code != _STANDARD:
        return edition.wording
    first, second, *_ = ready_editions(_STANDARD)
    return second.wording if edition.wording == first.wording else edition.wording


def _standard_looks() -> dict[str, tuple[str, str]]:
    """A fingerprint and a back for each plain design."""
    kit = ready_editions(_STANDARD)[0]
    assert kit.game
    return {
        plain_design(kit.game, look["language"], look["low_ink"], stock.kind, stock.id): (
            look["pieces"][stock.id],
            look["backs"].get(stock.kind, ""),
        )
        for look in read_json(_LOOKS)["kits"]
        for stock in kit.stock
    }
