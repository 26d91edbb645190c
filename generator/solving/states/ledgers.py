"""What must be remembered of the boxes in a column whose fates are tied.

A bonus ties its members, an order ties a whole column, and the score in the joker's category
matters later. A ledger says which of them are open, how far each bonus has come, and whether
the joker bonus is lost.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from generator.solving.arrays import MAX_CODE, MAX_STATES, Flags, Ints, reachable, require_at_most
from generator.solving.position import Position
from generator.solving.states.bonus_progress import BonusProgress
from generator.solving.states.open_sets import Stages


class ScoreEffects(NamedTuple):
    """What each score in one category does to each ledger. Tables are by score, then ledger."""

    allowed: Flags
    after: Ints
    points: Ints
    """Bonuses included."""
    reaches: Ints
    """A bit for each bonus that is reached by it."""


class Ledgers:
    """Of one set of tied categories, in some alike columns."""

    def __init__(
        self,
        position: Position,
        columns: Sequence[int],
        tied: set[int],
        bonuses: Mapping[int, BonusProgress],
    ) -> None:
        self.rules = rules = position.rules
        self.categories = [c for c in position.open_in(*columns) if c in tied]
        self.stages = stages = Stages(self.categories, bool(rules.columns[columns[0]].sequence))
        require_at_most(stages.count, MAX_STATES, "states or more")
        self.bonuses = {i: b for i, b in bonuses.items() if b.stages.categories[0] in tied}
        self._bonus_stages = [stages.narrowed_to(b.stages) for b in self.bonuses.values()]
        self._joker = position.live_joker
        self._shape = (stages.count, 2, *(bonus.top + 1 for bonus in self.bonuses.values()))
        self.starts = {
            column: (stage, 0, *(bonus.start(column) for bonus in self.bonuses.values()))
            for column in columns
            if (stage := stages.of(position.open_in(column)))
        }
        """For each column that has any of them open."""

    def estimate(self, columns: Sequence[int]) -> int:
        """At least as many as these columns can come to, and quick to find."""
        stages = self.stages
        counts = np.any([stages.can_follow(self.starts[c][0]) for c in columns], axis=0) * 1.0
        for bonus, its_stages in zip(self.bonuses.values(), self._bonus_stages, strict=True):
            counts *= bonus.distinct_sums(columns)[its_stages]
        if self._joker and self._joker.category in self.categories:
            counts *= 2 - stages.is_open(self._joker.category, np.arange(stages.count))
        return int(counts.sum())

    def enumerate(self) -> None:
        """Number those that can arise. Filling a box always leads to a lower number."""
        require_at_most(prod(self._shape), MAX_CODE, "combinations of sums towards the bonuses")
        starts = np.array([np.ravel_multi_index(s, self._shape) for s in self.starts.values()])
        codes = reachable(starts, lambda codes: (effects.after for effects in self._fill(codes)))
        self.numbers = dict(zip(self.starts, np.searchsorted(codes, starts).tolist(), strict=True))
        """Each column's ledger now."""
        stage, joker_lost, *_ = np.unravel_index(codes, self._shape)
        self.joker_lost: Flags = joker_lost == 1
        self.boxes_left = np.sum([self.stages.is_open(c, stage) for c in self.categories], axis=0)
        self.by_category = {}
        for category, made in zip(self.categories, self._fill(codes), strict=True):
            tables = np.zeros((3, len(made.after), len(codes)), np.int32)
            tables[:, :, made.allowed] = np.searchsorted(codes, made.after), *made[2:]
            self.by_category[category] = ScoreEffects(made.allowed, *tables)

    def _fill(self, codes: Ints) -> Iterator[ScoreEffects]:
        """Each category's effects, for only the ledgers that allow it, with `after` as codes."""
        fields = np.array(np.unravel_index(codes, self._shape))
        for category in self.categories:
            allowed = self.stages.may_fill(category, fields[0])
            stage, joker_lost, *sums = fields[:, allowed]
            stage -= self.stages.unit(category)
            scores = self.rules.values[category]
            points = np.array(scores)[:, None] + np.zeros_like(stage)
            reaches = np.zeros_like(points)
            if self._joker and category == self._joker.category:
                joker_lost = np.array([[int(not self._joker.earns_bonus(s))] for s in scores])
            for n, (index, bonus) in enumerate(self.bonuses.items()):
                if category in bonus.stages.categories:
                    bonus_stage = self._bonus_stages[n][stage]
                    sums[n], paid, reached = bonus.fill(category, sums[n], bonus_stage)
                    points += paid
                    reaches += reached * (1 << index)
            after = np.ravel_multi_index((stage, joker_lost, *sums), self._shape)
            yield ScoreEffects(allowed, np.broadcast_to(after, points.shape), points, reaches)


def ledgers_of(position: Position, columns: Sequence[int]) -> list[Ledgers]:
    """For alike columns, as many as can be kept apart."""
    rules, still_open = position.rules, position.open_in(*columns)
    every = enumerate(BonusProgress(bonus, position, columns) for bonus in rules.bonuses)
    bonuses = {index: bonus for index, bonus in every if bonus.top}
    ties = [rules.columns[columns[0]].sequence, *(b.stages.categories for b in bonuses.values())]
    ties += [[joker.category]] if (joker := position.live_joker) else []
    apart: list[set[int]] = []
    for tie in filter(None, ({*tie} & {*still_open} for tie in ties)):
        joined = tie.union(*(other for other in apart if other & tie))
        apart = [*(other for other in apart if not other & tie), joined]
    return [Ledgers(position, columns, tied, bonuses) for tied in apart]
