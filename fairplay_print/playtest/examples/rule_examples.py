"""Searching seeded games for clear cases of each rule, for the rulebook to draw."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import inf
from operator import attrgetter
from typing import Literal, NamedTuple, get_args

from ...base.frozen import frozen
from ...engine.events import (
    Blocked,
    CardShown,
    Change,
    Displacement,
    Event,
    Gain,
    Moved,
    Spent,
    Swapped,
    TilesLaid,
    displacements_in,
)
from ...engine.table import Table
from ...project.model import OBSTACLES, Card, Game, Tile, Trait, can
from ...project.steps.effects import Effect
from ...project.steps.model import CHANGING_ROLLS, Action, Who, helps, options_of
from ..composition import obstacles_to_play
from ..games.budget import matches_within
from ..games.series import Series
from .moves import Move, moves_in

Kind = Literal[
    "accepted",
    "refused",
    "narrow",
    "roadworks",
    "catch_up",
    "refuel",
    "finish_stop",
    "finish_pass",
    "bluff",
    "piece",
]
# Those of the standard rules. An invented card or tile has a "piece" example of its own.
KINDS: tuple[Kind, ...] = get_args(Kind)[:-1]
# About as many as a page holds.
MOST_PIECES_SHOWN = 8
WIDEST_WINDOW = 7

PLAYERS = 3
WINDOW = 5
FEWEST_GAMES, MOST_GAMES = 60, 1_000
BUDGET = 14_000

# What makes an example less clear. The one with the lowest sum is taken.
REWORDED = 1000
BEND = 12
WEAK_CASE = 10
MISSING_TILE = 6
STRAY_OBSTACLE = 5
WIDER_WINDOW = 5
BYSTANDER = 4
STRAY_STATION = 2
REFUSED = 2
OTHER_OUT_OF_SIGHT = 1
SAME_MOVER_AGAIN = 1
# Once every example has no more than this, the search ends.
CLEAR = 2


@frozen()
class Example:
    """One move from turn `turn` (counted from 0) of the game that `seed` gives between random bots.

    `window` holds the positions to draw; `before` and `after` go by seat. `other` is the giver of an accepted
    card, the seat that refused one, the car on the narrow road, or the car that is overtaken.
    A "piece" example has the id of its card or tile as `card`, the `events` of its steps, and for a card
    whether it was `accepted`. A card that stays is shown at work: changing a roll, or blocking another.
    A "bluff" is a good card that is refused. The giver's other cards are its `hand`, a harmful one first.
    """

    kind: Kind
    seed: int
    players: int
    turn: int
    track: tuple[str, ...]
    window: range
    before: tuple[int, ...]
    after: tuple[int, ...]
    mover: int
    other: int | None = None
    roll: int | None = None
    card: str | None = None
    discarded: int = 0
    accepted: bool | None = None
    events: tuple[Event, ...] = ()
    hand: tuple[str, ...] = ()


class _Case(NamedTuple):
    """`subject` is the position of the tile that the rule is about, and `trait` the reason why."""

    kind: Kind
    weak: bool = False
    other: int | None = None
    subject: int | None = None
    trait: Trait | None = None
    hand: tuple[str, ...] = ()


def find_examples(
    game: Game, reworded: Collection[str] = (), unshown: Collection[str] = ()
) -> tuple[Example, ...]:
    """The clearest case found of each kind, and then of each invented piece, where the deck shows one.

    A `reworded` card is shown only if no other serves, and an `unshown` piece never.
    """
    players = game.min_players if obstacles_to_play(game, PLAYERS) else PLAYERS
    cards, tiles = (
        [p.id for p in kind if p.count and p.is_invented and p.id not in unshown]
        for kind in (game.cards, game.tiles)
    )
    # The cards that work later are the hardest to picture from their words.
    later = {card.id for card in game.cards if can(card, Action.SHIELD, *CHANGING_ROLLS)}
    cards.sort(key=lambda name: name not in later)
    # However many cards there are, one tile shows when tiles act.
    room = MOST_PIECES_SHOWN - bool(tiles)
    invented = [*cards[:room], *tiles, *cards[room:]]
    subjects = [*((kind, "") for kind in KINDS), *(("piece", name) for name in invented)]
    best: dict[tuple[str, str, int], tuple[int, Example]] = {}
    for seed, match in matches_within(Series.of(game, players), range(1, MOST_GAMES + 1), BUDGET):
        track = match.table.race.track
        for move in moves_in(match.turns(), players):
            if not (cases := _cases(move, track) + _bluffs(move, match.table, unshown)):
                continue
            piece = move.kept[0] if move.kept else move.piece or next(iter(move.refuelled), None)
            if (piece and piece.id in unshown) or (move.piece and move.piece.id in unshown):
                continue
            for case in cases:
                key = (case.kind, piece.id if piece and case.kind == "piece" else "", move.seat)
                weakness = WEAK_CASE * case.weak + REWORDED * (piece is not None and piece.id in reworded)
                if framing := _frame(case, move, track, weakness, best[key][0] if key in best else None):
                    best[key] = framing[0], _example(case, move, track, framing[1], seed)
        if seed >= FEWEST_GAMES and {key[:2] for key in best if best[key][0] <= CLEAR} >= set(subjects):
            break

    examples: list[Example] = []
    appearances: Counter[int] = Counter()
    for subject in subjects:
        found = {seat: best[*subject, seat] for seat in range(players) if (*subject, seat) in best}
        if found and sum(example.kind == "piece" for example in examples) < MOST_PIECES_SHOWN:
            mover = min(found, key=lambda seat: found[seat][0] + SAME_MOVER_AGAIN * appearances[seat])
            appearances[mover] += 1
            examples.append(found[mover][1])
    return tuple(examples)


def _cases(move: Move, track: tuple[Tile, ...]) -> tuple[_Case, ...]:
    end = move.after[move.seat]
    if move.piece is None and end < len(track) and track[end].steps:
        return ()  # The picture would leave the car on a tile that sends it elsewhere.
    if move.piece is None and not move.kept:
        return _die_cases(move, track)
    if len(track) in move.after:
        return ()
    if move.piece is None or move.kept:
        return _kept_cases(move)
    if move.piece.is_invented:
        return _piece_cases(move, move.piece)
    return _card_cases(move, move.offer) if move.offer else ()


def _bluffs(move: Move, table: Table, unshown: Collection[str]) -> tuple[_Case, ...]:
    """Best with a plain card that does all that it says, out of a full hand of different ones."""
    offer = move.offer
    if not offer or offer.accepted or move.tiles < 1 or move.kept or len(table.race.track) in move.after:
        return ()
    # A card is the last move of its turn, so the table still stands as it left it.
    hand = sorted(table.hands[move.seat], key=attrgetter("helps", "is_invented"))
    is_plain = all(isinstance(event, Moved) and event.seat == move.seat for event in move.events)
    if not (is_plain and hand) or hand[0].helps or any(card.id in unshown for card in hand):
        return ()
    is_varied = len({card.id for card in (*hand, offer.card)}) > min(table.components.hand_size, 3)
    is_telling = move.tiles == offer.card.distance > 1 and offer.card.effect is Effect.MOVE
    weak = not (is_varied and is_telling and hand[0].effect)
    return (_Case("bluff", weak, other=offer.receiver, hand=tuple(card.id for card in hand)),)


def _card_cases(move: Move, offer: CardShown) -> tuple[_Case, ...]:
    card, end, tiles = offer.card, move.after[move.seat], move.tiles
    if not tiles:
        return ()
    if card.effect is Effect.CATCH_UP:
        ahead = [position for position in move.before if position > end - tiles]
        if ahead and min(ahead) == end - 1:
            # Over the leader's own distance, the picture would not tell the two halves of the rule apart.
            weak = tiles == card.distance or ahead.count(end - 1) > 1
            return (_Case("catch_up", weak, other=move.before.index(end - 1), subject=end - 1),)
    elif len(card.steps) == 1 and abs(tiles) == card.distance:
        if offer.accepted:
            return (_Case("accepted", weak=tiles < 2, other=offer.giver),)
        return (_Case("refused", weak=tiles > -2, other=offer.receiver),)
    return ()


def _kept_cases(move: Move) -> tuple[_Case, ...]:
    """Best where the card makes a difference that its player would want, or plainly suffer."""
    if len(move.kept) > 1 or move.refuelled or any(isinstance(event, Blocked) for event in move.events):
        return ()
    if move.offer:
        weak = helps(move.offer.card.steps) or move.offer.card.is_invented or not move.before[move.seat]
        return (_Case("piece", weak, other=move.offer.rival),)
    is_spent = any(isinstance(event, Spent) for event in move.events)
    return (_Case("piece", move.tiles == move.roll or not is_spent),) if move.tiles else ()


def _piece_cases(move: Move, piece: Card | Tile) -> tuple[_Case, ...]:
    """Best with every step at work, on several cars if it can be, and no obstacle to explain."""
    changes = _changes(move)
    if not changes or any(isinstance(event, Blocked) for event in move.events):
        return ()
    for_all = sum(step.who in (Who.EVERYONE, Who.OTHERS) for step in piece.steps)
    # A car that Start cuts short does not show the distance.
    at_start = any(isinstance(event, Moved) and not event.end for event in move.events)
    weak = at_start or len(changes) < len(options_of(piece.steps)[0]) + for_all
    if len(piece.steps) == 1 and can(piece, Action.SHIELD, *CHANGING_ROLLS):
        return ()
    if all(step.who in (Who.LEADER, Who.LAST) for step in piece.steps):
        # It would look as if the card acted on its own player.
        weak = weak or any(event.seat == move.seat for event in changes)
    return (_Case("piece", weak, other=move.offer.rival if move.offer else None),)


def _changes(move: Move) -> list[Displacement | Change | Gain]:
    changes = (event for event in move.events if isinstance(event, Displacement | Change | Gain))
    return [event for event in changes if not isinstance(event, Moved) or event.origin != event.end]


def _die_cases(move: Move, track: tuple[Tile, ...]) -> tuple[_Case, ...]:
    end, tiles, finish = move.after[move.seat], move.tiles, len(track) - 1
    cut_short = tiles < move.roll
    if end > finish:
        return (_Case("finish_pass", weak=cut_short or tiles < 2, subject=finish, trait=Trait.FINISH),)
    if end == finish and tiles:
        return (_Case("finish_stop", weak=cut_short, subject=finish, trait=Trait.FINISH),)
    if not cut_short:
        return ()
    at_roadworks = tiles > 0 and Trait.ROADWORKS in track[end].traits
    held_up = end < finish and Trait.NARROW in track[end + 1].traits and end + 1 in move.before
    # A move that has two reasons to stop shows neither.
    match at_roadworks, held_up, bool(move.refuelled):
        case True, False, False:
            return (_Case("roadworks", subject=end, trait=Trait.ROADWORKS),)
        case False, True, False:
            return (_Case("narrow", not tiles, move.before.index(end + 1), end + 1, Trait.NARROW),)
        case False, False, True:
            return (_Case("refuel", subject=end, trait=Trait.FUEL),)
    return ()


def _frame(
    case: _Case, move: Move, track: tuple[Tile, ...], weakness: int, to_beat: int | None
) -> tuple[int, range] | None:
    """The clearest window on the move and its faults, unless it has at least `to_beat` of them."""
    if to_beat is not None and weakness >= to_beat:
        return None
    clearest = None
    for window in _windows(case, move):
        faults = weakness + _clutter(
            case, move, track, window, inf if to_beat is None else to_beat - weakness
        )
        if to_beat is None or faults < to_beat:
            to_beat, clearest = faults, (faults, window)
    return clearest


def _windows(case: _Case, move: Move) -> Iterator[range]:
    shown = [move.before[move.seat], move.after[move.seat]]
    if case.kind == "piece":
        shown += [position for seat in _involved(move) for position in (move.before[seat], move.after[seat])]
        shown += [end for _, _, end in displacements_in(move.events)]
        if any(isinstance(event, TilesLaid) for event in move.events):
            shown.append(min(move.laid - 1, min(shown) + WIDEST_WINDOW - 1))
    if case.subject is not None:
        shown.append(case.subject)
    first, last = min(shown), max(shown)
    end = max(move.laid, last + 1)  # the winner stands beyond the last tile
    size = min(WINDOW, end)
    if case.kind == "piece":
        size = min(max(size, last + 1 - first), WIDEST_WINDOW)
    for start in range(min(first, end - size), max(last + 1 - size, 0) - 1, -1):
        yield range(start, start + size)


def _involved(move: Move) -> set[int]:
    changes = _changes(move)
    swapped = {event.other for event in changes if isinstance(event, Swapped)}
    return {move.seat, *swapped, *(event.seat for event in changes)}


def _clutter(case: _Case, move: Move, track: tuple[Tile, ...], window: range, too_many: float) -> int:
    """Counted only until there are `too_many`."""
    faults = max(MISSING_TILE * (WINDOW - len(window)), WIDER_WINDOW * (len(window) - WINDOW))
    if case.kind == "piece" and move.offer and not move.offer.accepted:
        faults += REFUSED
    for position, tile in enumerate(track[window.start : window.stop], window.start):
        if tile.shape == "bend":
            faults += BEND
        if tile.steps and tile is not move.piece:
            faults += STRAY_OBSTACLE
        for trait in tile.traits:
            if trait is not case.trait or position != case.subject:
                faults += STRAY_OBSTACLE if trait in OBSTACLES else STRAY_STATION
        if faults >= too_many:
            return faults
    for seat, position in enumerate(move.before):
        if case.kind == "piece":
            # Who leads and who is last shows only with every car in sight.
            faults += BYSTANDER * (position not in window)
        elif seat == case.other:
            faults += OTHER_OUT_OF_SIGHT * (position not in window)
        elif seat != move.seat:
            faults += BYSTANDER * (position in window)
    return faults


def _example(case: _Case, move: Move, track: tuple[Tile, ...], window: range, seed: int) -> Example:
    discarded = move.refuelled if case.kind == "refuel" else ()
    card = next(filter(None, (*move.kept, move.piece, *discarded)), None)
    return Example(
        kind=case.kind,
        seed=seed,
        players=len(move.before),
        turn=move.number,
        track=tuple(tile.id for tile in track),
        window=window,
        before=move.before,
        after=move.after,
        mover=move.seat,
        other=case.other,
        roll=None if move.offer else move.roll,
        card=card.id if card else None,
        discarded=len(discarded),
        accepted=move.offer.accepted if move.offer else None,
        events=tuple(move.events) if case.kind == "piece" else (),
        hand=case.hand,
    )
