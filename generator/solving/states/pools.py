"""Make one part of a card from the ledgers of alike columns, whichever column has which."""

from collections.abc import Iterator
from math import comb, prod

import numpy as np

from generator.rules.columns import Box
from generator.solving.arrays import Ints
from generator.solving.solvability import MAX_CELLS, MAX_CODE, require_at_most
from generator.solving.states.ledgers import Ledgers
from generator.solving.states.parts import CardPart, Slot, SlotLedger
from generator.solving.states.reachable import reachable_codes


class LedgerPool:
    """A pool holds a ledger for each of some alike columns. It is sized up before it is built."""

    def __init__(self, ledgers: Ledgers) -> None:
        self._ledgers = ledgers
        self.most_substates = _most_substates(ledgers)
        """This is at least as many substates as the part will have."""

    def build_part(self) -> CardPart:
        """Return the pool as a part of the card, or raise TooLargeToSolveError if too large."""
        ledgers = self._ledgers
        scores_per_column = sum(
            len(ledgers.rules.legal_values[each]) for each in ledgers.categories
        )
        cell_count = self.most_substates * len(ledgers.starts) * scores_per_column
        require_at_most(cell_count, MAX_CELLS, "ways to progress through the card")
        return _PoolSubstates(ledgers).as_part()


def _most_substates(ledgers: Ledgers) -> int:
    """Return an upper bound on the ways in which the columns can hold their ledgers."""
    columns = list(ledgers.starts)
    # Columns that start with the same ledger have the same bound, so one of them will do.
    column_by_start = {start: column for column, start in ledgers.starts.items()}
    bound_by_start = {
        start: ledgers.upper_bound([column]) for start, column in column_by_start.items()
    }
    if len(bound_by_start) > 1:
        bound_in_any_column = ledgers.upper_bound(columns)
    else:
        [bound_in_any_column] = bound_by_start.values()

    ignoring_order = comb(bound_in_any_column + len(columns) - 1, len(columns))
    column_by_column = prod(bound_by_start[start] for start in ledgers.starts.values())
    return min(ignoring_order, column_by_column)


class _PoolSubstates:
    """This numbers the substates of a pool.

    A substate lists the ledgers' numbers in rising order, so that it does not matter which column
    has which. A ledger's place is its index in that list, and a substate's code packs the list into
    one integer.
    """

    def __init__(self, ledgers: Ledgers) -> None:
        """Find every substate that can arise."""
        self._rules = ledgers.rules
        self._numbered = ledgers.number_all()
        start_by_column = self._numbered.start_by_column
        self._column_by_place = sorted(start_by_column, key=lambda column: start_by_column[column])

        # A ledger's number only falls, so play starts at the highest code.
        self._code_shape = [start_by_column[column] + 1 for column in self._column_by_place]
        code_count = prod(self._code_shape)
        require_at_most(code_count, MAX_CODE, "combinations of columns")
        self._codes = reachable_codes(np.array([code_count - 1]), self._codes_after_one_box)
        """This gives each substate's code, in rising order."""
        self._held = self._ledgers_held(self._codes)
        """This gives the numbers of the ledgers held. Its axes are (place, substate)."""

    def as_part(self) -> CardPart:
        """Return a part of the card with these substates, and a slot for each of their boxes."""
        slots = [
            self._build_slot(category, place)
            for category in self._numbered.effects_by_category
            for place in range(len(self._held))
        ]
        boxes_left = self._numbered.boxes_left[self._held].sum(axis=0)
        return CardPart(
            slots=slots,
            boxes_left=boxes_left,
            spares_left=np.zeros_like(boxes_left),
            joker_lost=np.asarray(self._numbered.joker_lost[self._held].any(axis=0)),
        )

    def _build_slot(self, category: int, place: int) -> Slot:
        """Return the slot for filling a category in the ledger at one place of the pool."""
        column = self._column_by_place[place]
        effects = self._numbered.effects_by_category[category]
        ledger_by_substate = self._held[place]
        allowed = effects.allowed[ledger_by_substate]
        # The axes of both are (score, substate that allows the category).
        codes_after = self._codes_after_filling(category, place, self._held)
        changes = np.searchsorted(self._codes, codes_after) - np.flatnonzero(allowed)
        substate_changes = np.zeros((len(changes), len(self._codes)), np.int32)
        substate_changes[:, allowed] = changes
        return Slot(
            category=category,
            boxes=[Box(column, category)],
            scores=self._rules.legal_values[category],
            merit_per_point=self._rules.merit(self._rules.columns[column].times),
            allowed=allowed,
            substate_changes=substate_changes,
            ledger=SlotLedger(effects, ledger_by_substate),
        )

    def _ledgers_held(self, codes: Ints) -> Ints:
        """Unpack substates' codes into ledger numbers, with the axes (place, substate)."""
        return np.array(np.unravel_index(codes, self._code_shape))

    def _codes_after_one_box(self, codes: Ints) -> Iterator[Ints]:
        """Yield the codes of the substates that follow these, for each box that may be filled."""
        held = self._ledgers_held(codes)
        for category in self._numbered.effects_by_category:
            for place in range(len(held)):
                yield self._codes_after_filling(category, place, held)

    def _codes_after_filling(self, category: int, place: int, held: Ints) -> Ints:
        """Return some substates' codes after a category is filled in the ledger at one place.

        The axes of `held` are (place, substate). Those of the result are (score, substate), for
        only the substates that allow the category there.
        """
        effects = self._numbered.effects_by_category[category]
        allowed = effects.allowed[held[place]]
        score_count = len(effects.after)
        # The axes are (place, score, substate).
        held_after = np.repeat(held[:, None, allowed], score_count, axis=1)
        held_after[place] = effects.after[:, held[place][allowed]]
        if len(held) > 1:
            held_after.sort(axis=0)
        return np.asarray(np.ravel_multi_index(tuple(held_after), self._code_shape))
