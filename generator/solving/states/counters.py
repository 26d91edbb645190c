"""Make the parts of a card whose substate only counts what is left: open boxes or spare turns."""

from collections.abc import Sequence

import numpy as np

from generator.rules.columns import Box
from generator.solving.arrays import Ints
from generator.solving.states.parts import CardPart, Slot


def box_counter(boxes: Sequence[Box], scores: Sequence[int], merit_per_point: int) -> CardPart:
    """Return a part that counts the open boxes of one untied category in some alike columns."""
    boxes_left = np.arange(len(boxes) + 1)
    slot = Slot(
        category=boxes[0].category,
        boxes=boxes,
        scores=scores,
        merit_per_point=merit_per_point,
        allowed=boxes_left > 0,
        substate_changes=_counting_down(boxes_left),
    )
    return CardPart(
        slots=[slot],
        boxes_left=boxes_left,
        spares_left=np.zeros_like(boxes_left),
        joker_lost=np.zeros_like(boxes_left, bool),
    )


def spare_turn_counter(spare_turns: int) -> CardPart:
    """Return a part that counts the spare turns left."""
    spares_left = np.arange(spare_turns + 1)
    slot = Slot(
        category=None,
        boxes=[],
        scores=[0],
        merit_per_point=0,
        allowed=spares_left > 0,
        substate_changes=_counting_down(spares_left),
    )
    return CardPart(
        slots=[slot],
        boxes_left=np.zeros_like(spares_left),
        spares_left=spares_left,
        joker_lost=np.zeros_like(spares_left, bool),
    )


def _counting_down(counts: Ints) -> Ints:
    """Return one row of substate changes, which takes 1 off each count that is not yet 0."""
    return np.where(counts > 0, -1, 0)[None, :]
