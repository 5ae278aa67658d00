"""What can be said about a deck by counting its pieces."""

from collections.abc import Iterator, Sequence

from ..base.phrases import Phrase, listed, tr, trn, verbatim
from ..base.problem import Place, Problem
from ..base.subjects import PieceId
from ..engine.driving import is_called
from ..project.model import TRAIT_NAMES, Car, Card, Game, Tile, Trait, can
from ..project.steps.model import CHANGING_ROLLS, Action


def check_deck(game: Game) -> list[Problem]:
    """Errors for a deck that cannot be played by all the players it is meant for; warnings for oddities."""
    return [*obstacles_to_play(game, game.max_players), *_oddities(game)]


def obstacles_to_play(game: Game, players: int) -> list[Problem]:
    """The errors that keep this many players from starting a game."""
    return [*_track_errors(game), *_shortages(game, players)]


def car_count(game: Game) -> int:
    return sum(car.count for car in game.cars)


def _track_errors(game: Game) -> Iterator[Problem]:
    for trait in (Trait.START, Trait.FINISH):
        name = TRAIT_NAMES[trait]
        known = [tile for tile in game.tiles if trait in tile.traits]
        present = [tile for tile in known if tile.count]
        total = sum(tile.count for tile in present)
        if not known:
            yield _place(game, game.tiles).error(
                tr("There is no {name} tile.", name=name),
                tr("Put the standard one back, under “Extras to add”.").in_terminal(
                    "Add a tile with 'traits: [{trait}]' and 'count: 1'.", trait=trait
                ),
            )
        elif not present:
            yield known[0].place.error(
                tr("There is no {name} tile.", name=name),
                tr("Give {piece} a count of 1.", piece=PieceId(known[0].id)),
            )
        elif total > 1:
            yield present[-1].place.error(
                trn(
                    "There is {count} {name} tile, and a track has exactly one.",
                    "There are {count} {name} tiles, and a track has exactly one.",
                    total,
                    name=name,
                ),
                tr(
                    "Lower the count of {tiles} until one is left.",
                    tiles=listed((PieceId(tile.id) for tile in present[:5]), "or"),
                ),
            )
    for tile in _tiles_with(game, Trait.START):
        if Trait.FINISH in tile.traits:
            yield tile.place.error(
                tr("{piece} is both Start and Finish, and the track is not a loop.", piece=PieceId(tile.id)),
                tr("Give the trait 'finish' to a tile of its own."),
            )


def _shortages(game: Game, players: int) -> Iterator[Problem]:
    if (cars := car_count(game)) < players:
        yield _place(game, game.cars).error(
            trn(
                "There are too few cars: {cars} for {count} player.",
                "There are too few cars: {cars} for {count} players.",
                players,
                cars=cars,
            ),
            tr("Add a car, or lower the most players.").in_terminal(
                "Add cars in cars.yaml, or lower the number of players."
            ),
        )
    cards = sum(card.count for card in game.cards)
    needed = players * game.hand_size + 1
    if cards < needed:
        yield _place(game, game.cards).error(
            trn(
                "There are too few cards: {cards}, and {count} player needs {needed}, to deal {hand_size} "
                "each and draw one.",
                "There are too few cards: {cards}, and {count} players need {needed}, to deal {hand_size} "
                "each and draw one.",
                players,
                cards=cards,
                needed=needed,
                hand_size=game.hand_size,
            ),
            tr(
                "Raise the cards' counts by {number} in all, or deal fewer, or lower the most players.",
                number=needed - cards,
            ).in_terminal(
                "Raise the cards' counts by {number} in all, or lower 'hand_size' or the number of players."
            ),
        )


def _oddities(game: Game) -> Iterator[Problem]:
    starts = _tiles_with(game, Trait.START)
    if cards := [piece for piece in game.acting_pieces if can(piece, Action.RUN_OUT_OF_FUEL)]:
        stations = _tiles_with(game, Trait.FUEL)
        refuelling = any(can(piece, Action.REFUEL) for piece in game.acting_pieces)
        if all(tile in starts for tile in stations) and not refuelling:
            cause = (
                tr(
                    "There is no fuel station but Start, so a player who gets {piece} on the road keeps a "
                    "smaller hand for the rest of the race."
                )
                if stations
                else tr(
                    "There is no fuel station, so a player who gets {piece} on the road keeps a smaller "
                    "hand for the rest of the race."
                )
            )
            yield cards[0].place.warning(
                cause.filled(piece=PieceId(cards[0].id)), _add_tiles(Trait.FUEL, cards[0])
            )
    yield from _trips_to_start(game)
    for card in (card for card in game.cards if card.count and can(card, *CHANGING_ROLLS)):
        until = card.staying_step and card.staying_step.target
        if until and not any(t.count and t not in starts and is_called(t, until) for t in game.tiles):
            yield card.place.warning(
                tr(
                    "No car can enter the tile that ends {piece}, so it lasts for the rest of the race.",
                    piece=PieceId(card.id),
                ),
                tr("Add such tiles, or give {piece} a count of 0.", piece=PieceId(card.id)),
            )
    for tile in starts:
        if Trait.NARROW in tile.traits:
            yield tile.place.warning(
                tr("Start holds every car, so it does not play as a narrow road."),
                tr("Take 'narrow' out of the traits of {piece}.", piece=PieceId(tile.id)),
            )
    road = [tile for tile in game.tiles if not tile.is_an_end]
    if (total := sum(tile.count for tile in road)) % 2:
        commonest = max(road, key=lambda tile: tile.count)
        yield commonest.place.warning(
            tr(
                "There is an odd number of tiles besides Start and Finish ({total}), so the two piles are "
                "unequal: the top one is a tile smaller, and Finish can come a little sooner.",
                total=total,
            ),
            tr("For equal piles, add or remove one tile, such as a {piece}.", piece=PieceId(commonest.id)),
        )


def _tiles_with(game: Game, trait: Trait) -> list[Tile]:
    return [tile for tile in game.tiles if tile.count and trait in tile.traits]


def _trips_to_start(game: Game) -> Iterator[Problem]:
    """One for each trait or tile that a step goes back to, and that the road lacks."""
    first: dict[str, Card | Tile] = {}
    for piece in game.acting_pieces:
        for step in piece.steps:
            if step.action is Action.BACK_TO:
                first.setdefault(step.target, piece)
    for target, piece in first.items():
        is_trait = target in tuple(Trait)
        tiles = [t for t in game.tiles if t.count and is_called(t, target)]
        means_start = target == Trait.START or (tiles and not is_trait)
        if all(Trait.START in tile.traits for tile in tiles) and not means_start:
            cause = (
                tr("There is no {tile} but Start, so {piece} sends a car all the way back to Start.")
                if tiles
                else tr("There is no {tile}, so {piece} sends a car all the way back to Start.")
            )
            tile = (TRAIT_NAMES[Trait(target)] if is_trait else verbatim(PieceId(target))).in_terminal(
                "{word}", word=target
            )
            remedy = (
                _add_tiles(Trait(target), piece)
                if is_trait
                else tr(
                    "Raise the count of {tile}, or give {piece} a count of 0.",
                    tile=PieceId(target),
                    piece=PieceId(piece.id),
                )
            )
            yield piece.place.warning(cause.filled(piece=PieceId(piece.id), tile=tile), remedy)


def _add_tiles(trait: Trait, piece: Card | Tile) -> Phrase:
    return tr("Add such tiles, or give {piece} a count of 0.", piece=PieceId(piece.id)).in_terminal(
        "Add tiles with 'traits: [{trait}]', or give {piece} a count of 0.", trait=trait
    )


def unplayed_pieces(game: Game) -> list[str]:
    """The ids of those with a rule that steps cannot say, which bots therefore leave out."""
    return [piece.id for piece in game.acting_pieces if can(piece, Action.NOTHING)]


def _place(game: Game, pieces: Sequence[Card | Tile | Car]) -> Place:
    """Where to point at for a fault of a whole file."""
    return pieces[0].place if pieces else game.place
