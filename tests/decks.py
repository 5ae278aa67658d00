"""Pieces for tests, from the words that a project would use."""

from dataclasses import replace

from hypothesis import strategies as st

from fairplay_print.app.edit.extras import extra_pieces
from fairplay_print.project.model import Card, Tile, Trait
from fairplay_print.project.steps.effects import steps_of
from fairplay_print.project.steps.model import (
    BY_DISTANCE,
    STAYING,
    SWAP_PARTNERS,
    Action,
    Condition,
    Step,
    Who,
)
from fairplay_print.project.steps.parsing import StepParser

TILE_IDS = ("road", "bend", "tile_0", "cliff", "Oil-Slick")
PARSER = StepParser(Trait, TILE_IDS)


def steps(does):
    return tuple(step for text in does.split(";") if text for step in PARSER.parse(text))


def card_of(name, effect, count, distance=None):
    return Card(name, count, steps_of(effect, distance))


def with_pieces(game, *pieces):
    return replace(
        game,
        cards=(*game.cards, *(piece for piece in pieces if isinstance(piece, Card))),
        tiles=(*game.tiles, *(piece for piece in pieces if isinstance(piece, Tile))),
    )


def with_extras(game):
    return with_pieces(game, *extra_pieces())


@st.composite
def any_step(draw, on_card=True):
    """One that `does` allows."""
    action = draw(st.sampled_from([each for each in Action if on_card or each not in STAYING]))
    tiles = st.sampled_from([*map(str, Trait), *TILE_IDS])
    if action is Action.NOTHING:
        return Step(action)
    only_you = action is Action.SWAP or action in STAYING
    who = Who.YOU if only_you else draw(st.sampled_from([w for w in Who if on_card or w is not Who.RIVAL]))
    condition = draw(st.none() | st.sampled_from(list(Condition)[: None if on_card else 3]))
    targets = {Action.BACK_TO: tiles, Action.SWAP: st.sampled_from(SWAP_PARTNERS[0 if on_card else 1 :])}
    return Step(
        action,
        draw(st.integers(1, 4) | st.none() | st.integers(1, 99)) if action in BY_DISTANCE else None,
        draw(targets[action]) if action in targets else "",
        who,
        condition,
        bool(condition) and draw(st.booleans()),
        draw(tiles) if condition is Condition.ON else "",
    )


@st.composite
def any_steps(draw, on_card=True):
    drawn = draw(st.lists(any_step(on_card), min_size=1, max_size=6))
    surplus = [index for index, step in enumerate(drawn) if step.action in STAYING][1:]
    return tuple(step for index, step in enumerate(drawn) if index not in surplus)
