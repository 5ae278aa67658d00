"""A game in progress. It waits for each decision, so that people and bots can both be its callers."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from itertools import starmap
from math import floor
from random import Random
from typing import TypeVar

from ..project.model import Card, Tile
from ..project.steps.model import CHANGING_ROLLS, Action, is_choice
from .components import Components
from .decisions import FIXED_CHOICES, Choice, Decision, IllegalChoiceError
from .driving import can_refuel, changed_roll, drive, is_spent, land
from .events import (
    CarChosen,
    CardShown,
    Discarded,
    Drew,
    Event,
    GaveNothing,
    Offered,
    OptionTaken,
    Refuelled,
    Reshuffled,
    Rolled,
    Shielded,
    Spent,
    TileActed,
    TurnMissed,
)
from .race import Race
from .steps import Agenda, Play, agenda_of, carry_out

T = TypeVar("T")

TURN_LIMIT = 1000
# Looking up a member of an enum is slow.
_DRIVE, _BACK, _MISS_TURN, _SHIELD = Action.DRIVE, Action.BACK, Action.MISS_TURN, Action.SHIELD
_PUNCTURE, _RUN_OUT_OF_FUEL = Action.PUNCTURE, Action.RUN_OUT_OF_FUEL


class Table:
    """Holds what is hidden, and keeps to the rules.

    `decision` is what it waits for, from `seat`, and None once the game is over. `player` has the turn.
    `tiles_left` is the rest of the roll, and `receivers` are the seats that may be given this turn's card.
    `play` is the card that has been shown and is not yet done with.
    """

    def __init__(self, components: Components, race: Race, random: Random) -> None:
        self.components = components
        self.race = race
        self.hands: list[list[Card]] = [[] for _ in race.positions]
        self.draw_pile = list(components.cards)
        self.discards: list[Card] = []
        self._shown: list[CardShown] = []
        self._newly_shown: list[tuple[int, int, Card, bool, tuple[int, ...]]] = []
        self.turns_played = -1
        self.decision: Decision | None = None
        self.seat = self.player = self.tiles_left = 0
        self.receivers: list[int] = []
        self._random = random
        self.is_extra_turn = False
        self.play: Play | None = None
        self._origin = 0
        self._usual_turns = -1
        # The card that is out of all hands and piles: face down, or being carried out.
        self._gift: Card | None = None
        self._agenda: Agenda = []
        self._end_turn()

    @classmethod
    def set_up(cls, components: Components, players: int, seed: int) -> "Table":
        """The game of this seed, dealt and waiting for its first roll."""
        random = Random(2 * seed)
        table = cls(components, Race.on_the_grid(components.shuffle_track(random.random), players), random)
        for seat in range(players):
            table.refill_hand(seat, ())
        return table

    def copy(self) -> "Table":
        """It rolls and draws what this one would, and neither affects the other."""
        twin = copy(self)
        twin.race, twin._random = self.race.copy(), copy(self._random)
        twin.hands = [hand[:] for hand in self.hands]
        twin.draw_pile, twin.discards = self.draw_pile[:], self.discards[:]
        twin._shown, twin._newly_shown, twin._agenda = self.shown[:], [], self._agenda[:]
        twin.play = self.play and replace(self.play, dealer=twin)
        return twin

    @property
    def shown(self) -> list[CardShown]:
        """Each is made only when it is asked for, which in most games it never is."""
        if self._newly_shown:
            self._shown += starmap(CardShown, self._newly_shown)
            self._newly_shown.clear()
        return self._shown

    @property
    def others(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat != self.seat]

    def choices(self) -> list[Choice]:
        """All that `seat` may do now."""
        cards = range(len(self.hands[self.seat]))
        if self.decision == "give":
            return [Choice("give", card, to) for card in cards for to in self.receivers]
        if self.decision == "discard":
            return [Choice("discard", card) for card in cards]
        if self.decision == "car":
            return [Choice("car", to=seat) for seat in self.others]
        return list(FIXED_CHOICES[self.decision])

    def choose(self, choice: Choice) -> list[Event]:
        """Plays on to the next decision, and returns what happened on the way."""
        return self.events_of(self.choose_quietly, choice)

    def events_of(self, play: Callable[[T], None], argument: T) -> list[Event]:
        events: list[Event] = []
        self.race.events = events
        try:
            play(argument)
        finally:
            self.race.events = None
        return events

    def choose_quietly(self, choice: Choice) -> None:
        """As `choose`, and quicker, for a caller that wants only the outcome."""
        verb, card, to = choice
        decision, hand = self.decision, self.hands[self.seat]
        if verb == decision == "give":
            self.give(card, to)
        elif verb == decision == "discard" and 0 <= card < len(hand):
            self.discards.append(hand.pop(card))
            if self.race.events is not None:
                self.race.events.append(Discarded(self.seat, self.discards[-1]))
            self._carry_out_card()
        elif choice not in (self.choices() if decision == "car" else FIXED_CHOICES.get(decision, ())):
            what = f"give card {card} to seat {to}" if verb == "give" else verb
            raise IllegalChoiceError(f"Seat {self.seat} may not {what} now.")
        elif verb == "roll":
            self.roll()
        elif decision == "answer":
            self.answer(verb == "accept")
        elif verb == "miss":
            self._miss_turn()
        elif verb == "refuel":
            self._refuel()
        elif decision == "shield":
            self._use_shield(verb == "block")
        elif decision in ("option", "car"):
            self._decide(choice)
        elif self.tiles_left:
            self._drive()
        else:
            self._arrive()

    def _end_turn(self) -> None:
        race = self.race
        self.turns_played = turns = self.turns_played + 1
        if race.plays_again is None or self.is_extra_turn:
            race.plays_again, self.is_extra_turn = None, False
            self._usual_turns += 1
            self.seat = self.player = seat = self._usual_turns % len(self.hands)
        else:
            self.is_extra_turn = True
            self.seat = self.player = seat = race.plays_again
        if race.winner is not None or turns >= TURN_LIMIT:
            self.decision = None
        elif not race.in_front[seat]:
            self.decision = "roll"
        elif race.misses_turn(seat):
            self.decision = "miss"
        else:
            self.decision = "roll_or_refuel" if can_refuel(race, seat) else "roll"

    def _miss_turn(self) -> None:
        race, seat = self.race, self.player
        was_tipped = race.has(seat, _MISS_TURN)
        if was_tipped:
            race.clear(seat, _MISS_TURN)
        punctures = race.clear(seat, _PUNCTURE)
        if race.events is not None:
            race.events.append(TurnMissed(seat, punctures[0] if punctures else None, was_tipped))
        self.discards += punctures
        self._end_turn()

    def throw_die(self) -> int:
        die = self.components.die
        return die[floor(self._random.random() * len(die))]

    def roll(self) -> None:
        """This, `give` and `answer` spare a bot the `Choice`. Each is only for when it is due."""
        race, seat = self.race, self.player
        self.tiles_left, self._origin = self.throw_die(), race.positions[seat]
        if race.events is not None:
            race.events.append(Rolled(seat, self.tiles_left, None))
        if not race.in_front[seat]:
            self.tiles_left = drive(race, seat, self.tiles_left)
            return self._arrive() if race.winner is None else self._end_turn()
        if self.components.changes_rolls and (cards := race.cards_in_front(seat, *CHANGING_ROLLS)):
            race.report(changed := changed_roll(seat, self.tiles_left, cards))
            self.tiles_left = changed.tiles
        return self._drive()

    def _drive(self) -> None:
        race, seat = self.race, self.player
        needs_fuel = race.in_front[seat] != () and race.has(seat, _RUN_OUT_OF_FUEL)
        self.tiles_left = drive(race, seat, self.tiles_left, _DRIVE, None, needs_fuel)
        if self.components.changes_rolls:
            self._spend_roll_cards()
        if race.winner is not None:
            self._end_turn()
        elif needs_fuel and can_refuel(race, seat):
            self.decision = "stop"
        else:
            self._arrive()

    def _spend_roll_cards(self) -> None:
        race, seat = self.race, self.player
        entered = race.track[self._origin + 1 : race.positions[seat] + 1]
        for card in race.cards_in_front(seat, *CHANGING_ROLLS):
            if is_spent(card, entered):
                race.remove(seat, card)
                self.discards.append(card)
                if race.winner is None:
                    race.report(Spent(seat, card))

    def _refuel(self) -> None:
        race, seat = self.race, self.player
        cards = race.clear(seat, _RUN_OUT_OF_FUEL)
        race.report(Refuelled(seat, cards, None))
        self.refill_hand(seat, cards)
        self._end_turn()

    def _arrive(self) -> None:
        """The roll is spent: its tile acts, and then the player draws."""
        race, seat = self.race, self.player
        position = race.positions[seat]
        if race.track[position].steps and position != self._origin:
            self._wake(race.track[position])
            if race.winner is not None:
                return self._end_turn()
        self.receivers = receivers = race.receivers(seat)
        if receivers:
            self._draw(seat, False)
        if receivers and self.hands[seat]:
            self.decision = "give"
        else:
            race.report(GaveNothing(seat, not receivers))
            self._end_turn()
        return None

    def _wake(self, tile: Tile) -> None:
        self.race.report(TileActed(self.player, tile))
        play = Play(tile, self.player, self.player, True, self)
        for step, seats in agenda_of(self.race, play):
            carry_out(self.race, step, seats, play)

    def give(self, card: int, to: int) -> None:
        hand = self.hands[self.seat]
        if not (0 <= card < len(hand) and to in self.receivers):
            raise IllegalChoiceError(f"Seat {self.seat} may not give card {card} to seat {to} now.")
        self._gift = hand.pop(card)
        self.decision, self.seat = "answer", to
        if self.race.events is not None:
            self.race.events.append(Offered(self.player, to))

    def answer(self, accepted: bool) -> None:
        race, card, giver, receiver = self.race, self._gift, self.player, self.seat
        assert card
        self._newly_shown.append((giver, receiver, card, accepted, tuple(race.positions)))
        if race.events is not None:
            race.events.append(self.shown[-1])
        you = receiver if accepted else giver
        can_block = self.components.has_shields and race.has(you, _SHIELD)
        if (tiles := card.plain_move) and not can_block:  # Most cards, which are quicker without an agenda.
            if tiles > 0:
                drive(race, you, tiles, _DRIVE, card)
            else:
                land(race, you, race.positions[you] + tiles, _BACK, card)
            self.discards.append(card)
            self._gift = None
            self._end_turn()
            return
        self.play = play = Play(card, you, giver if accepted else receiver, accepted, self)
        if can_block:
            self.decision, self.seat = "shield", you
        elif card.asks:
            self._ask(play)
        else:
            self._agenda = agenda_of(race, play)
            self._carry_out_card()

    def _use_shield(self, blocks: bool) -> None:
        """Of several, the oldest goes."""
        race, seat = self.race, self.seat
        assert self.play and self._gift
        shield = race.cards_in_front(seat, _SHIELD)[0] if blocks else None
        race.report(Shielded(seat, shield, self._gift))
        if shield:
            race.remove(seat, shield)
            self.discards.append(shield)
            self._carry_out_card()
        else:
            self._ask(self.play)

    def _ask(self, play: Play) -> None:
        """For the next thing that the card leaves to its player. After the last, who acts is settled."""
        self.seat = play.you
        if play.option is None and is_choice(play.steps):
            self.decision = "option"
        elif play.chosen is not None or not any(step.concerns_chosen for step in play.steps):
            self._agenda = agenda_of(self.race, play)
            self._carry_out_card()
        elif len(self.others) == 1:
            self._decide(Choice("car", to=self.others[0]))
        else:
            self.decision = "car"

    def _decide(self, choice: Choice) -> None:
        assert self.play and self._gift
        if choice.verb == "option":
            self.play.option = choice.card
            self.race.report(OptionTaken(self.seat, choice.card, self._gift))
        else:
            self.play.chosen = choice.to
            self.race.report(CarChosen(self.seat, choice.to, self._gift))
        self._ask(self.play)

    def _carry_out_card(self) -> None:
        """Up to the end of the turn, or to a discard that its player must choose."""
        race, agenda, play = self.race, self._agenda, self.play
        assert play
        staying = self._gift and self._gift.staying_step
        while agenda and race.winner is None:
            step, seats = agenda.pop(0)
            carry_out(race, step, seats, play)
            if step is staying:
                self._gift = None
                if step.action is _RUN_OUT_OF_FUEL and self.hands[play.you]:
                    self.decision, self.seat = "discard", play.you
                    return
        if self._gift:
            self.discards.append(self._gift)
        self._gift = self.play = None
        self._end_turn()

    def refill_hand(self, seat: int, discarded: tuple[Card, ...]) -> None:
        self.discards += discarded
        while len(self.hands[seat]) < self.components.hand_size and self._draw(seat, True):
            pass

    def deal(self, seat: int, count: int, giver: int | None = None) -> int:
        if giver is None:
            return sum(self._draw(seat, True) for _ in range(count))
        hand = self.hands[giver]
        count = min(count, len(hand))
        self.hands[seat] += [hand.pop(int(self._random.random() * len(hand))) for _ in range(count)]
        return count

    def _draw(self, seat: int, refill: bool) -> bool:
        if not self.draw_pile:
            if not self.discards:
                return False
            self.draw_pile, self.discards = self.discards, []
            self.race.report(Reshuffled())
        # Like taking the top of a shuffled pile, without the cost of shuffling what is never drawn.
        pile = self.draw_pile
        index = floor(self._random.random() * len(pile))
        card, pile[index] = pile[index], pile[-1]
        del pile[-1]
        self.hands[seat].append(card)
        if self.race.events is not None:
            self.race.events.append(Drew(seat, card, refill))
        return True
