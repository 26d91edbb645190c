"""Find what each roll is worth if the turn ends with it, which is the worth of its best ending."""

from collections.abc import Sequence

import numpy as np

from generator.rules.joker import Joker
from generator.solving.arrays import FORBIDDEN, Floats, Ints, new_table
from generator.solving.endings import Endings, SlotEndings
from generator.solving.merge_plan import RowMerge, plan_merges
from generator.solving.states.state_space import Chunk

_LEAST_ALLOWED_WORTH = FORBIDDEN / 2
"""Any real worth is above this, and any forbidden one stays below it whatever merit is added."""

_Comparison = tuple[Floats, Floats, Floats]
"""A comparison is two rows, and a third that gets the greater of them in each state. It is a plain
tuple, which the innermost loop unpacks sooner than a named one."""


class BestEndingFinder:
    """This turns a table of each ending's worth into a table of each roll's worth."""

    def __init__(
        self, endings: Endings, ending_worth: Floats, roll_worth: Floats, *, is_first_roll: bool
    ) -> None:
        """Plan the comparisons that lead from one table to the other.

        The axes of `ending_worth` are (ending, state), and the caller fills it before each use.
        Those of `roll_worth` are (roll, state). `is_first_roll` chooses the first-roll scores.
        """
        self._endings = endings
        self._rules = endings.states.position.rules
        self._ending_worth = ending_worth
        self._roll_worth = roll_worth
        self._is_first_roll = is_first_roll

        rows_by_slot = [self._ending_row_by_roll(plain) for plain in endings.plain]
        *inner_merges, last_merge = plan_merges(rows_by_slot, len(ending_worth))
        width = roll_worth.shape[1]
        rows = list(ending_worth)
        self._comparisons: list[_Comparison] = []
        for merge in inner_merges:
            new_rows = list(new_table(len(merge.left_rows), width))
            self._comparisons += _comparisons_for(merge, rows, new_rows)
            rows += new_rows
        self._comparisons += _comparisons_for(last_merge, rows, list(roll_worth))

    def _ending_row_by_roll(self, endings: SlotEndings) -> Ints:
        """Return, for each roll, the row of the ending that it has in one slot."""
        table = self._rules.table
        category = endings.slot.category
        first_row: int = endings.rows.start
        if category is None:
            return np.full(len(table.rolls), first_row)
        scores = table.first_roll_scores if self._is_first_roll else table.scores
        return first_row + np.searchsorted(endings.scores, scores[category])

    def write_roll_worth(self, chunk: Chunk) -> None:
        """Write the worth of each roll's best ending, in each state of the chunk.

        It reads and writes the two tables that this finder was made with, and applies the joker
        rule to all-alike rolls.
        """
        for left, right, greater in self._comparisons:
            np.maximum(left, right, out=greater)
        if self._rules.joker and self._endings.jokers:
            self._write_joker_worth(self._rules.joker, chunk)

    def _write_joker_worth(self, joker: Joker, chunk: Chunk) -> None:
        """Overwrite the worth of each all-alike roll, in the states where that roll is a joker.

        This repeats the rule in `Joker.moves`, for a chunk of states at once.
        """
        rules = self._rules
        every_slot = self._endings.jokers
        lower_slots = [
            each for each in every_slot if each.slot.category not in joker.face_categories
        ]
        is_joker = ~self._endings.may_fill(joker.category, chunk)

        for face, face_category in enumerate(joker.face_categories, start=1):
            roll = (face,) * rules.dice
            scores_as_joker = joker.scores[face - 1]
            if_face_is_filled = self._best_worth(every_slot, scores_as_joker)
            if joker.forced:
                # It must go in its own face's category, or else in one that belongs to no face.
                face_slots = [each for each in every_slot if each.slot.category == face_category]
                if_face_is_open = self._best_worth(face_slots, scores_as_joker)
                in_lower_slot = self._best_worth(lower_slots, scores_as_joker)
                has_lower_slot = in_lower_slot > _LEAST_ALLOWED_WORTH
                if_face_is_filled = np.where(has_lower_slot, in_lower_slot, if_face_is_filled)
            else:
                plain_scores = rules.table.scores_of(roll, self._is_first_roll)
                if_face_is_open = self._best_worth(every_slot, plain_scores)

            face_is_open = self._endings.may_fill(face_category, chunk)
            worth = np.where(face_is_open, if_face_is_open, if_face_is_filled)
            np.copyto(self._roll_worth[rules.table.index_of_roll[roll]], worth, where=is_joker)

    def _best_worth(self, slots: list[SlotEndings], score_by_category: Sequence[int]) -> Floats:
        """Return, for each state, the best worth of writing a roll's score in any of the slots.

        The spare turn does not count. With no slot to write in, the worth is FORBIDDEN.
        """
        rows = [
            endings.row_of(score_by_category[endings.slot.category])
            for endings in slots
            if endings.slot.category is not None
        ]
        return np.asarray(self._ending_worth[rows].max(axis=0, initial=FORBIDDEN))


def _comparisons_for(
    merge: RowMerge, rows: list[Floats], new_rows: list[Floats]
) -> list[_Comparison]:
    """Return the comparisons that carry out a merge, reading `rows` and writing `new_rows`."""
    row_triples = zip(merge.left_rows.tolist(), merge.right_rows.tolist(), new_rows, strict=True)
    return [(rows[left], rows[right], new_row) for left, right, new_row in row_triples]
