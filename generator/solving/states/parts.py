"""Describe the parts of a card, of which a turn changes one, and the slots in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.rules.columns import Box
from generator.solving.arrays import Flags, Ints
from generator.solving.states.ledgers import ScoreEffects


class SlotLedger(NamedTuple):
    """This links a slot whose box is tied to others to the ledger that holds the box."""

    effects: ScoreEffects
    ledger_by_substate: Ints

    def points_in(self, substates: Ints) -> Ints:
        """Return the points gained, bonuses included, with the axes (score, substate given)."""
        return self.effects.points.take(self.ledger_by_substate.take(substates), axis=1)

    def bonuses_reached_in(self, substates: Ints) -> Ints:
        """Return a bit for each bonus that first pays, with the axes (score, substate given)."""
        return self.effects.bonuses_reached.take(self.ledger_by_substate.take(substates), axis=1)


@dataclass(frozen=True)
class Slot:
    """A slot is a place in a part of the card where a turn can end: a box, or the spare turn."""

    category: int | None
    """This is None for the spare turn."""
    boxes: Sequence[Box]
    """These are the boxes that the slot stands for when solving starts."""
    scores: Sequence[int]
    merit_per_point: int
    allowed: Flags
    """This tells, for each substate of the part, whether a turn may end here."""
    substate_changes: Ints
    """This gives what ending a turn here adds to the part's substate. Its axes are (score,
    substate), with just one row if the score makes no difference."""
    ledger: SlotLedger | None = None
    """This is None unless the slot's box is tied to others."""


@dataclass(frozen=True)
class CardPart:
    """A part is a piece of the card that a turn can change without changing any other.

    Each array has an entry for each of the part's substates. Play starts in the last substate.
    """

    slots: list[Slot]
    boxes_left: Ints
    spares_left: Ints
    joker_lost: Flags

    @property
    def substate_count(self) -> int:
        return len(self.boxes_left)
