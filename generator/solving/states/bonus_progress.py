"""How far a bonus has come, with sums that have the same future counted as one."""

from collections.abc import Iterable, Sequence

import numpy as np

from generator.rules.compiled import Bonus
from generator.solving.arrays import MAX_CELLS, Flags, Ints, require_at_most
from generator.solving.position import Position
from generator.solving.states.open_sets import Stages


class BonusProgress:
    """In some alike columns. Its tables are by the stage of its members, and then by sum.

    An open member counts as its lowest score from the start, so a sum never falls and a tier
    can be paid as soon as it is reached. Sums run from 0, the least of the columns' now, to
    `top`, where no more will be paid.
    """

    def __init__(self, bonus: Bonus, position: Position, columns: Sequence[int]) -> None:
        members = [c for c in position.open_in(*columns) if c in bonus.categories]
        self.stages = stages = Stages(members, bool(position.rules.columns[columns[0]].sequence))
        values = position.rules.values
        self._extras = {c: np.array(values[c]) - values[c][0] for c in members}
        firsts = {column: stages.of(position.open_in(column)) for column in columns}
        assured = {column: position.assured(bonus, column) for column in columns}
        least = min((assured[column] for column in columns if firsts[column]), default=0)
        needs = [needed - least for needed, _ in bonus.steps if members and needed > least]
        self.top = top = max(needs, default=0)
        self._starts = {c: (firsts[c], min(max(assured[c] - least, 0), top)) for c in columns}
        if top:
            require_at_most(stages.count * (top + 1), MAX_CELLS, f"ways to add up to {bonus.name}")
            self._paid = np.array([bonus.pays(least + more) for more in range(top + 1)])
            self._kept = self._sums_to_keep(needs)

    def start(self, column: int) -> int:
        return int(self._kept[self._starts[column]])

    def fill(self, category: int, before: Ints, stage_after: Ints) -> tuple[Ints, Ints, Flags]:
        """By score: the sum to remember, the points paid now, and whether they are the first."""
        total = np.minimum(before + self._extras[category][:, None], self.top)
        earlier, now = self._paid[before], self._paid[total]
        return self._kept[stage_after, total], now - earlier, (earlier == 0) & (now > 0)

    def distinct_sums(self, columns: Iterable[int]) -> Ints:
        """How many these columns can come to, at each stage."""
        made = np.zeros(self._kept.shape, bool)
        for column in columns:
            made[self._starts[column]] = True
        for category in self.stages.categories:
            self._spread(made, category, *self._links(category))
        stages, sums = np.nonzero(made)
        arises = np.zeros_like(made)
        arises[stages, self._kept[stages, sums]] = True
        return np.asarray(arises.sum(axis=1))

    def _sums_to_keep(self, needs: list[int]) -> Ints:
        top = self.top
        can_add = np.zeros((self.stages.count, top + 1), bool)
        can_add[0, 0] = True
        for category in reversed(self.stages.categories):
            self._spread(can_add, category, *reversed(self._links(category)))

        # One more point matters only if the open members can then hit a tier exactly.
        matters = np.zeros_like(can_add)
        for need in needs:
            matters[:, :need] |= can_add[:, need - 1 :: -1]
        sums = np.where(matters, np.arange(top + 1, dtype=np.int32), top)
        rounded_up = np.minimum.accumulate(sums[:, ::-1], axis=1)[:, ::-1]
        # A tier that is out of reach has the same future as one that is paid: none.
        most = top - can_add[:, ::-1].argmax(axis=1)
        next_tier = np.array([*needs, top])[np.searchsorted(needs, rounded_up, "right")]
        return np.where(rounded_up + most[:, None] < next_tier, top, rounded_up)

    def _links(self, category: int) -> tuple[Ints, Ints]:
        """The stages before and after it is filled."""
        before = np.flatnonzero(self.stages.may_fill(category, np.arange(self.stages.count)))
        return before, before - self.stages.unit(category)

    def _spread(self, made: Flags, category: int, sources: Ints, targets: Ints) -> None:
        """Give the target stages each sum of their sources, plus each score of the category."""
        used = np.asarray(made.any(axis=1))[sources]
        sums, top = made[sources[used]], self.top
        larger = np.zeros_like(sums)
        for extra in set(np.minimum(self._extras[category], top).tolist()):
            larger[:, extra:] |= sums[:, : top + 1 - extra]
            larger[:, top] |= sums[:, top - extra :].any(axis=1)
        made[targets[used]] |= larger
