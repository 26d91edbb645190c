"""Track how far a bonus has come, counting sums that have the same future as one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from generator.rules.bonuses import Bonus
from generator.solving.arrays import Flags, Ints
from generator.solving.position import Position
from generator.solving.solvability import MAX_CELLS, require_at_most
from generator.solving.states.open_sets import OpenSets


class BonusStep(NamedTuple):
    """This says what filling a category does to a bonus. Each array's axes are (score, ledger)."""

    sum_after: Ints
    points_paid: Ints
    reaches_first_tier: Flags


class _ColumnStart(NamedTuple):
    """This says where a column stands with a bonus when solving starts."""

    open_set: int
    bonus_sum: int


class _Fillings(NamedTuple):
    """This pairs each open set in which a category may be filled with the open set that follows."""

    before: Ints
    after: Ints


class BonusProgress:
    """This tracks the sum toward one bonus in some alike columns.

    The bonus's members are the categories that count toward it, and the sum is its tally. An open
    member counts as its least share from the start, so a sum never falls and a tier can be paid as
    soon as it is reached. Sums run from 0, which is the least that any of the columns has now, up
    to `cap`, where the pay stops changing. If `cap` is 0 the bonus is settled, and is not tracked.
    """

    def __init__(self, bonus: Bonus, position: Position, columns: Sequence[int]) -> None:
        rules = position.rules
        still_open = position.open_categories(*columns)
        self.members = [category for category in still_open if category in bonus.categories]
        """These are the members that are open in any of the columns."""
        has_fixed_order = bool(rules.columns[columns[0]].fill_order)
        self.open_sets = OpenSets(self.members, ordered=has_fixed_order)
        self._base_points = bonus.base_points
        self._gains: dict[int, Ints] = {}
        """This gives, for each member, how much each of its scores adds beyond the least."""
        for member in self.members:
            shares = np.array([bonus.share_of(score) for score in rules.legal_values[member]])
            self._gains[member] = shares - shares.min()

        open_set_now = {
            column: self.open_sets.number_of(position.open_categories(column)) for column in columns
        }
        assured = {column: position.assured_sum(bonus, column) for column in columns}
        unfinished = [column for column in columns if open_set_now[column]]
        baseline = min((assured[column] for column in unfinished), default=0)
        tier_sums = []
        if self.members:
            tier_sums = [
                tier.at_least - baseline
                for tier in bonus.tiers_that_change_pay
                if tier.at_least > baseline
            ]
        self.cap = max(tier_sums, default=0)

        self._starts: dict[int, _ColumnStart] = {}
        for column in columns:
            above_baseline = max(assured[column] - baseline, 0)
            self._starts[column] = _ColumnStart(open_set_now[column], min(above_baseline, self.cap))

        if self.cap:
            cell_count = self.open_sets.count * (self.cap + 1)
            require_at_most(cell_count, MAX_CELLS, f"ways to add up to {bonus.name}")
            self._pay_by_sum = np.array(
                [bonus.pays(baseline + bonus_sum) for bonus_sum in range(self.cap + 1)]
            )
            self._representatives = self._representative_sums(tier_sums)

    def starting_sum(self, column: int) -> int:
        """Return the sum that stands for a column's progress when solving starts."""
        start = self._starts[column]
        return int(self._representatives[start.open_set, start.bonus_sum])

    def after_filling(self, category: int, sums_before: Ints, open_sets_after: Ints) -> BonusStep:
        """Return what each score in a category does to the bonus, in each of some ledgers.

        Both arrays have an entry for each ledger.
        """
        sums_after = np.minimum(sums_before + self._gains[category][:, None], self.cap)
        paid_before = self._pay_by_sum[sums_before]
        paid_after = self._pay_by_sum[sums_after]
        return BonusStep(
            sum_after=self._representatives[open_sets_after, sums_after],
            points_paid=paid_after - paid_before,
            reaches_first_tier=(paid_before == self._base_points) & (paid_after != paid_before),
        )

    def count_distinct_sums(self, columns: Iterable[int]) -> Ints:
        """Return, for each open set, how many sums with different futures the columns can have."""
        # Both tables' axes are (open set, sum).
        can_arise = np.zeros(self._representatives.shape, bool)
        for column in columns:
            start = self._starts[column]
            can_arise[start.open_set, start.bonus_sum] = True
        for category in self.members:
            fillings = self._fillings_of(category)
            self._mark_sums_with(category, can_arise, fillings.before, fillings.after)

        open_sets, sums = np.nonzero(can_arise)
        is_needed = np.zeros_like(can_arise)
        is_needed[open_sets, self._representatives[open_sets, sums]] = True
        return np.asarray(is_needed.sum(axis=1))

    def _representative_sums(self, tier_sums: list[int]) -> Ints:
        """Return the one sum that stands for each sum and all the others with the same future.

        The axes of the result, and of every table on the way to it, are (open set, sum).
        """
        can_add = self._addable_sums()

        # One more point matters only if the open members can then hit a tier exactly.
        next_point_matters = np.zeros_like(can_add)
        for tier_sum in tier_sums:
            next_point_matters[:, :tier_sum] |= can_add[:, tier_sum - 1 :: -1]

        # So each sum can be rounded up to the nearest one at which the next point does matter.
        every_sum = np.arange(self.cap + 1, dtype=np.int32)
        sums_that_matter = np.where(next_point_matters, every_sum, self.cap)
        rounded_up = np.minimum.accumulate(sums_that_matter[:, ::-1], axis=1)[:, ::-1]

        # A tier that is out of reach has the same future as one that is paid: none.
        most_addable = self.cap - can_add[:, ::-1].argmax(axis=1)
        tier_above = np.array([*tier_sums, self.cap])
        next_tier = tier_above[np.searchsorted(tier_sums, rounded_up, "right")]
        is_out_of_reach = rounded_up + most_addable[:, None] < next_tier
        return np.where(is_out_of_reach, self.cap, rounded_up)

    def _addable_sums(self) -> Flags:
        """Tell whether the members of an open set can add exactly so much to the sum.

        The result's axes are (open set, sum). The last sum stands for itself and any larger one.
        """
        can_add = np.zeros((self.open_sets.count, self.cap + 1), bool)
        can_add[0, 0] = True  # With no member open, nothing is added.
        for category in reversed(self.members):
            fillings = self._fillings_of(category)
            self._mark_sums_with(category, can_add, fillings.after, fillings.before)
        return can_add

    def _fillings_of(self, category: int) -> _Fillings:
        """Return the open sets in which a category may be filled, and those that then follow."""
        before = np.flatnonzero(self.open_sets.may_fill(category, self.open_sets.all_numbers()))
        return _Fillings(before, after=before - self.open_sets.step_for(category))

    def _mark_sums_with(self, category: int, marked: Flags, sources: Ints, targets: Ints) -> None:
        """Mark, in each target open set, every sum of its source plus every gain of the category.

        The axes of `marked` are (open set, sum). A sum past the cap is marked at the cap.
        """
        cap = self.cap
        has_sums = np.asarray(marked.any(axis=1))[sources]
        source_sums = marked[sources[has_sums]]
        target_sums = np.zeros_like(source_sums)
        distinct_gains = set(np.minimum(self._gains[category], cap).tolist())
        for gain in distinct_gains:
            target_sums[:, gain:] |= source_sums[:, : cap + 1 - gain]
            target_sums[:, cap] |= source_sums[:, cap - gain :].any(axis=1)
        marked[targets[has_sums]] |= target_sums
