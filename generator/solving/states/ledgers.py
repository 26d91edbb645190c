"""Work out what must be remembered of the boxes in a column whose fates are tied.

A bonus ties its members, a fixed order ties a whole column, and the score in the joker's category
matters later. A ledger says which of those boxes are open, how far each bonus has come, and whether
the joker bonus is lost. A ledger's code packs all of that into one integer.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from generator.solving.arrays import Flags, Ints
from generator.solving.position import Position
from generator.solving.solvability import MAX_CODE, MAX_STATES, require_at_most
from generator.solving.states.bonus_progress import BonusProgress
from generator.solving.states.open_sets import OpenSets
from generator.solving.states.reachable import reachable_codes


class Ledger(NamedTuple):
    """A ledger is all that must be remembered of some tied boxes in one column."""

    open_set: int
    joker_lost: bool
    bonus_sums: tuple[int, ...]


class ScoreEffects(NamedTuple):
    """This says what each score in one category does to each ledger."""

    allowed: Flags
    """This tells, for each ledger, whether the category may be filled."""
    after: Ints
    """This gives the ledger that follows. Its axes are (score, ledger)."""
    points: Ints
    """This gives the points gained, bonuses included. Its axes are (score, ledger)."""
    bonuses_reached: Ints
    """This has a bit for each bonus that reaches its first tier. Its axes are (score, ledger)."""


class NumberedLedgers(NamedTuple):
    """This describes the ledgers that can arise. Filling a box always leads to a lower number."""

    start_by_column: dict[int, int]
    """This gives the number of each column's ledger when solving starts."""
    boxes_left: Ints
    """This gives, for each ledger, how many of its boxes are open."""
    joker_lost: Flags
    """This tells, for each ledger, whether it has lost the joker bonus."""
    effects_by_category: dict[int, ScoreEffects]


class _TrackedBonus(NamedTuple):
    """This is a bonus whose sum the ledgers hold."""

    bit: int
    """This stands for the bonus in `ScoreEffects.bonuses_reached`."""
    progress: BonusProgress
    member_sets: Ints
    """This gives, for each open set of the tied categories, the open set of the bonus's members."""


class Ledgers:
    """This finds the possible ledgers of one set of tied categories, in some alike columns."""

    def __init__(
        self,
        position: Position,
        columns: Sequence[int],
        tied: set[int],
        unsettled_bonuses: Mapping[int, BonusProgress],
    ) -> None:
        """Prepare to find the ledgers. The bonuses are keyed by their place in the rules."""
        self.rules = position.rules
        still_open = position.open_categories(*columns)
        self.categories = [category for category in still_open if category in tied]
        has_fixed_order = bool(self.rules.columns[columns[0]].fill_order)
        self._open_sets = OpenSets(self.categories, ordered=has_fixed_order)
        require_at_most(self._open_sets.count, MAX_STATES, "states or more")

        self._joker = position.paying_joker
        self._bonuses = [
            _TrackedBonus(1 << index, progress, self._open_sets.numbers_within(progress.open_sets))
            for index, progress in unsettled_bonuses.items()
            if tied.issuperset(progress.members)
        ]
        sum_counts = [bonus.progress.cap + 1 for bonus in self._bonuses]
        self._code_shape = (self._open_sets.count, 2, *sum_counts)
        """This says how many values each digit of a code has, in the order of a Ledger's fields."""

        self.starts: dict[int, Ledger] = {}
        """This gives the present ledger of each column in which any of the categories is open."""
        for column in columns:
            open_set = self._open_sets.number_of(position.open_categories(column))
            if open_set:
                sums = tuple(bonus.progress.starting_sum(column) for bonus in self._bonuses)
                self.starts[column] = Ledger(open_set, joker_lost=False, bonus_sums=sums)

    def upper_bound(self, columns: Sequence[int]) -> int:
        """Return, without listing them, at least the number of ledgers these columns can reach."""
        open_sets = self._open_sets
        can_arise = np.any(
            [open_sets.can_follow(self.starts[column].open_set) for column in columns], axis=0
        )
        # The counts are floats, since their product could overflow an integer.
        count_by_open_set = np.asarray(can_arise, float)
        for bonus in self._bonuses:
            count_by_open_set *= bonus.progress.count_distinct_sums(columns)[bonus.member_sets]
        if self._joker and self._joker.category in self.categories:
            # Once its category is filled, the joker bonus is either lost or not.
            is_open = open_sets.is_open(self._joker.category, open_sets.all_numbers())
            count_by_open_set *= np.where(is_open, 1, 2)
        return int(count_by_open_set.sum())

    def number_all(self) -> NumberedLedgers:
        """Find and number the ledgers that can arise, and work out what each score does to each."""
        code_count = prod(self._code_shape)
        require_at_most(code_count, MAX_CODE, "combinations of sums towards the bonuses")
        start_codes = np.array([self._code_of(ledger) for ledger in self.starts.values()])
        codes = reachable_codes(start_codes, self._codes_after_one_box)
        start_numbers = np.searchsorted(codes, start_codes).tolist()

        digits = self._digits_of(codes)
        open_sets, joker_lost, *_ = digits
        is_open = [self._open_sets.is_open(category, open_sets) for category in self.categories]
        return NumberedLedgers(
            start_by_column=dict(zip(self.starts, start_numbers, strict=True)),
            boxes_left=np.sum(is_open, axis=0),
            joker_lost=joker_lost == 1,
            effects_by_category={
                category: _by_ledger_number(self._effects_of_filling(category, digits), codes)
                for category in self.categories
            },
        )

    def _code_of(self, ledger: Ledger) -> int:
        """Pack a ledger into one integer."""
        digits = (ledger.open_set, int(ledger.joker_lost), *ledger.bonus_sums)
        return int(np.ravel_multi_index(digits, self._code_shape))

    def _digits_of(self, codes: Ints) -> Ints:
        """Unpack ledgers' codes into an array whose axes are (digit, ledger)."""
        return np.array(np.unravel_index(codes, self._code_shape))

    def _codes_after_one_box(self, codes: Ints) -> Iterator[Ints]:
        """Yield, for each category, the codes of the ledgers that filling it leads to."""
        digits = self._digits_of(codes)
        for category in self.categories:
            yield self._effects_of_filling(category, digits).after

    def _effects_of_filling(self, category: int, digits: Ints) -> ScoreEffects:
        """Return what each score in a category does to ledgers that are given as (digit, ledger).

        The result's tables cover only the ledgers that allow the category, and `after` holds codes.
        """
        allowed = self._open_sets.may_fill(category, digits[0])
        open_sets, joker_lost, *bonus_sums = digits[:, allowed]
        open_sets -= self._open_sets.step_for(category)

        scores = self.rules.legal_values[category]
        if self._joker and category == self._joker.category:
            loses_bonus = [not self._joker.earns_bonus([score]) for score in scores]
            joker_lost = np.array(loses_bonus, int)[:, None]

        points = np.repeat(np.array(scores)[:, None], len(open_sets), axis=1)
        bonuses_reached = np.zeros_like(points)
        for place, bonus in enumerate(self._bonuses):
            if category in bonus.progress.members:
                member_sets = bonus.member_sets[open_sets]
                step = bonus.progress.after_filling(category, bonus_sums[place], member_sets)
                bonus_sums[place] = step.sum_after
                points += step.points_paid
                bonuses_reached[step.reaches_first_tier] |= bonus.bit

        after = np.ravel_multi_index((open_sets, joker_lost, *bonus_sums), self._code_shape)
        return ScoreEffects(allowed, np.broadcast_to(after, points.shape), points, bonuses_reached)


def _by_ledger_number(effects: ScoreEffects, codes: Ints) -> ScoreEffects:
    """Widen effects that cover only the allowed ledgers to all, and turn their codes into numbers.

    `codes` has every ledger's code, in rising order. A ledger that is not allowed gets zeros.
    """

    def widened(table: Ints) -> Ints:
        wide_table = np.zeros((len(table), len(codes)), np.int32)
        wide_table[:, effects.allowed] = table
        return wide_table

    return ScoreEffects(
        allowed=effects.allowed,
        after=widened(np.searchsorted(codes, effects.after)),
        points=widened(effects.points),
        bonuses_reached=widened(effects.bonuses_reached),
    )


def ledgers_of(position: Position, columns: Sequence[int]) -> list[Ledgers]:
    """Return one Ledgers for each separate set of tied categories in some alike columns."""
    rules = position.rules
    unsettled_bonuses = {}
    for index, bonus in enumerate(rules.bonuses):
        progress = BonusProgress(bonus, position, columns)
        if progress.cap:
            unsettled_bonuses[index] = progress

    fixed_order = rules.columns[columns[0]].fill_order
    ties = [set(fixed_order)]
    ties += [set(progress.members) for progress in unsettled_bonuses.values()]
    if joker := position.paying_joker:
        ties.append({joker.category})

    still_open = set(position.open_categories(*columns))
    tied_sets = _join_overlapping(tie & still_open for tie in ties)
    return [Ledgers(position, columns, tied, unsettled_bonuses) for tied in tied_sets]


def _join_overlapping(sets: Iterable[set[int]]) -> list[set[int]]:
    """Return the sets with the empty ones left out, and any that share a member joined into one."""
    separate: list[set[int]] = []
    for members in sets:
        if not members:
            continue
        overlapping = [other for other in separate if other & members]
        separate = [other for other in separate if not other & members]
        separate.append(members.union(*overlapping))
    return separate
