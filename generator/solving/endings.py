"""List the ways that a turn can end: a score in a slot, the same as a joker, or a spare turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np

from generator.rules.compiled_rules import scores_of_all_alike_rolls
from generator.solving.arrays import Flags, Floats, Ints
from generator.solving.states.parts import Slot
from generator.solving.states.state_space import Chunk, StateSpace


@dataclass(frozen=True)
class SlotEndings:
    """These are the endings in one slot of the card, one for each score."""

    part_index: int
    slot: Slot
    scores: Sequence[int]
    rows: slice
    """These are their rows in any table that has a row for each ending."""

    def row_of(self, score: int) -> int:
        """Return the row of the ending that writes this score in the slot."""
        return int(self.rows.start) + self.scores.index(score)


class SlotOutcomes(NamedTuple):
    """This says what the endings in one slot lead to from each state of a chunk.

    Each array's axes are (score, state). An axis has length 1 where it makes no difference.
    """

    endings: SlotEndings
    next_states: Ints
    merit: Floats
    """This includes any bonus that the score brings, but not the joker bonus."""


class Endings:
    """This gives each way of ending a turn a row: first the plain endings, then the joker endings.

    A joker ending is a copy of a plain ending that an all-alike roll can have, with the joker
    bonus added.
    """

    def __init__(self, states: StateSpace) -> None:
        self.states = states
        self.count = 0
        self.plain = self._add_plain_endings()
        self.joker_rows = slice(self.count, None)
        self.jokers: list[SlotEndings] = []

        rules = states.position.rules
        plain_rows = []
        bonus_merits = []
        if joker := rules.joker:
            for plain in self.plain:
                slot = plain.slot
                if slot.category is None or slot.category == joker.category:
                    continue
                scores = scores_of_all_alike_rolls(rules, joker, slot.category)
                self.jokers.append(self._add_rows(plain.part_index, slot, scores))
                for score in scores:
                    plain_rows.append(plain.row_of(score))
                    bonus_merits.append(joker.bonus * slot.merit_per_point)
        self.plain_rows_of_jokers = np.array(plain_rows, np.intp)
        """This gives, for each joker ending, the row of the plain ending that it copies."""
        self.joker_bonus_merits = np.array(bonus_merits, float)
        """This gives, for each joker ending, the merit of the joker bonus where that is paid."""

    def _add_plain_endings(self) -> list[SlotEndings]:
        """Give a row to each score in each slot, by category and with the spare turn last.

        That order settles which of two equally good endings best play takes.
        """
        part_and_slot_pairs = [
            (part_index, slot)
            for part_index, part in enumerate(self.states.parts)
            for slot in part.slots
        ]

        def category_order(part_and_slot: tuple[int, Slot]) -> float:
            _, slot = part_and_slot
            return inf if slot.category is None else slot.category

        return [
            self._add_rows(part_index, slot, slot.scores)
            for part_index, slot in sorted(part_and_slot_pairs, key=category_order)
        ]

    def _add_rows(self, part_index: int, slot: Slot, scores: Sequence[int]) -> SlotEndings:
        """Give the next free rows to these scores in a slot."""
        rows = slice(self.count, self.count + len(scores))
        self.count += len(scores)
        return SlotEndings(part_index, slot, scores, rows)

    def in_category(self, category: int | None) -> list[SlotEndings]:
        """Return the plain endings of each slot of a category, or for None, of the spare turn."""
        return [plain for plain in self.plain if plain.slot.category == category]

    def may_fill(self, category: int, chunk: Chunk) -> Flags:
        """Tell, for each state of the chunk, whether any box of the category may be filled."""
        allowed = np.zeros(len(chunk.states), bool)
        for plain in self.in_category(category):
            allowed |= plain.slot.allowed.take(chunk.substates[plain.part_index])
        return allowed

    def write_worth(self, chunk: Chunk, merit_to_come: Floats, out: Floats) -> None:
        """Write into `out` each ending's merit, plus the merit still to come after it.

        An ending that a state does not allow gets about FORBIDDEN. A joker ending's row gets the
        worth of its plain ending, plus the joker bonus in the states where that is still alive.
        `merit_to_come` has an entry for every state. The axes of `out` are (ending, chunk's state).
        """
        for endings, next_states, merit in self.outcomes(chunk):
            np.add(merit_to_come.take(next_states), merit, out[endings.rows])
        if self.jokers:
            bonuses_paid = self.states.joker_bonus_is_alive(chunk).astype(float)  # 1 or 0
            np.multiply.outer(self.joker_bonus_merits, bonuses_paid, out=out[self.joker_rows])
            out[self.joker_rows] += out[self.plain_rows_of_jokers]

    def outcomes(self, chunk: Chunk) -> Iterator[SlotOutcomes]:
        """Yield, slot by slot, where each plain ending leads from a chunk, and with what merit.

        An ending that a state does not allow is not left out: it leads to `nowhere`.
        """
        for plain in self.plain:
            slot = plain.slot
            substates = chunk.substates[plain.part_index]
            stride = self.states.strides[plain.part_index]
            # Where the slot is not allowed its change is 0, so the move stays at `nowhere`.
            origins = np.where(slot.allowed.take(substates), chunk.states, self.states.nowhere)
            next_states = slot.substate_changes.take(substates, axis=1) * stride + origins
            if slot.ledger:
                points = slot.ledger.points_in(substates)
            else:
                points = np.array(slot.scores)[:, None]
            yield SlotOutcomes(
                plain, next_states, np.multiply(points, slot.merit_per_point, dtype=np.float64)
            )
