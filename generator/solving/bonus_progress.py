"""Progress towards one bonus, with the sums that have the same future made one."""

import numpy as np

from generator.rules.bonuses import Bonus
from generator.solving import limits
from generator.solving.arrays import Flags, Ints
from generator.solving.position import Position


class BonusProgress:
    """Its tables have a row for each set of members still open, and a column for each sum."""

    def __init__(self, bonus: Bonus, position: Position) -> None:
        banked = position.towards(bonus)
        self.members = [category for category in bonus.categories if category in position.open]
        needs = [needed - banked for needed, _ in bonus.steps if needed > banked]
        self.first, self.top = (needs[0], needs[-1]) if needs else (0, 0)
        cells = 2 ** len(self.members) * (self.top + 1)
        limits.require(cells, limits.TABLE_CELLS, f"ways to add up to {bonus.name}")
        sums = np.arange(self.top + 1, dtype=np.int32)
        self.paid = np.array([bonus.pays(banked + more) for more in range(self.top + 1)])
        can_add = _sums_that_can_be_made([position.rules.values[c] for c in self.members], self.top)

        # One more point matters only if the open members can then hit a tier exactly.
        matters = np.zeros_like(can_add)
        for need in needs:
            matters[:, :need] |= can_add[:, need - 1 :: -1]
        self.rounded_up = np.minimum.accumulate(np.where(matters, sums, self.top)[:, ::-1], axis=1)[
            :, ::-1
        ]
        # A tier that is out of reach has the same future as one that is paid: none.
        most = self.top - can_add[:, ::-1].argmax(axis=1)
        next_tier = np.array([*needs, self.top])[np.searchsorted(needs, self.rounded_up, "right")]
        self.kept = np.where(self.rounded_up + most[:, None] < next_tier, self.top, self.rounded_up)

        arises = np.zeros_like(can_add)
        rows, made = np.nonzero(can_add[::-1])  # the filled members are the other ones
        arises[rows, self.kept[rows, made]] = True
        self.distinct_sums: Ints = arises.sum(axis=1)

    def add(self, before: Ints, score: Ints, still_open: Ints) -> tuple[Ints, Ints, Flags]:
        """The sum to remember, the points paid now, and whether the first tier is reached now."""
        total = np.minimum(before + score, self.top)
        rounded = self.rounded_up[still_open, total]
        reaches = (before < self.first) & (rounded >= self.first)
        return self.kept[still_open, total], self.paid[rounded] - self.paid[before], reaches


def _sums_that_can_be_made(members: list[tuple[int, ...]], top: int) -> Flags:
    """For each set of members. `top` stands for itself and anything more."""
    made = np.zeros((1, top + 1), bool)
    made[0, 0] = True
    for scores in members:
        with_member = np.zeros_like(made)
        for score in {min(score, top) for score in scores}:
            with_member[:, score:] |= made[:, : top + 1 - score]
            with_member[:, top] |= made[:, top - score :].any(axis=1)
        made = np.concatenate([made, with_member])
    return made
