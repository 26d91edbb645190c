"""What must be remembered of the categories whose scores matter later.

Those are the members of bonuses, and the joker's category. A ledger says which of them are
open, how far each bonus has come, and whether a joker would pay.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from generator.rules.compiled import Bonus
from generator.solving.arrays import MAX_CELLS, Flags, Ints, require_at_most
from generator.solving.position import Position


class BonusProgress:
    """Its tables have a row for each set of members still open, and a column for each sum."""

    def __init__(self, bonus: Bonus, position: Position) -> None:
        banked = position.towards(bonus)
        self.members = [category for category in bonus.categories if category in position.open]
        needs = [needed - banked for needed, _ in bonus.steps if needed > banked]
        self.first, self.top = (needs[0], needs[-1]) if needs else (0, 0)
        cells = 2 ** len(self.members) * (self.top + 1)
        require_at_most(cells, MAX_CELLS, f"ways to add up to {bonus.name}")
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


class Entry(NamedTuple):
    """What each score (row) in one category does to each ledger (column)."""

    after: Ints
    points: Ints
    reaches: Ints
    """A bit for each bonus that is reached by it."""


class Ledgers:
    """Numbered from 0, the position's own. `count` is no ledger: a filled category leads there."""

    def __init__(self, position: Position) -> None:
        self.position, self.joker = position, position.rules.joker
        every = enumerate(BonusProgress(bonus, position) for bonus in position.rules.bonuses)
        self.bonuses = {index: bonus for index, bonus in every if bonus.top and bonus.members}
        members = {category for bonus in self.bonuses.values() for category in bonus.members}
        self.joker_is_open = self.joker is not None and self.joker.category in position.open
        joker = [self.joker.category] if self.joker and self.joker_is_open else []
        self.categories = sorted({*members, *joker})
        sets = np.arange(2 ** len(self.categories))
        self._open_members = [
            sum((sets >> self.categories.index(c) & 1) << n for n, c in enumerate(bonus.members))
            + np.zeros_like(sets)
            for bonus in self.bonuses.values()
        ]
        self._shape = (len(sets), 2, *(bonus.top + 1 for bonus in self.bonuses.values()))

    def estimate(self) -> float:
        """At least as many as there are, and quick to find."""
        counts = np.ones(self._shape[0])
        for bonus, members in zip(self.bonuses.values(), self._open_members, strict=True):
            counts *= bonus.distinct_sums[members]
        return float(counts.sum()) * (1.5 if self.joker_is_open else 1)

    def enumerate(self) -> None:
        """Find the ledgers that can arise, one filled category at a time."""
        values, joker, filled = self.position.rules.values, self.joker, self.position.filled
        cells = self.estimate() * sum(len(values[c]) for c in self.categories)
        require_at_most(cells, MAX_CELLS, "ways to progress towards the bonuses")
        require_at_most(prod(self._shape), 2**62, "combinations of sums towards the bonuses")
        pays = bool(joker and joker.earns_bonus(filled.get(joker.category, 0)))
        start = (self._shape[0] - 1, int(pays), *[0] * len(self.bonuses))
        layers = [np.array([np.ravel_multi_index(start, self._shape)])]
        steps = []
        for _ in self.categories:
            first = sum(map(len, layers[:-1]))
            made = {category: self._fill(category, layers[-1]) for category in self.categories}
            layer = np.unique(np.concatenate([entry.after.ravel() for _, entry in made.values()]))
            for category, (ledgers, entry) in made.items():
                numbers = first + len(layers[-1]) + np.searchsorted(layer, entry.after)
                steps.append((category, first + ledgers, entry._replace(after=numbers)))
            layers.append(layer)
        self.open_set, joker_pays, *_ = np.unravel_index(np.concatenate(layers), self._shape)
        self.joker_pays: Flags = joker_pays == 1
        self.count = len(self.open_set)
        self.entries = {}
        for category in self.categories:
            blank = np.zeros((len(values[category]), self.count), np.int32)
            self.entries[category] = Entry(blank + self.count, blank, blank.copy())
        for category, ledgers, entry in steps:
            for table, part in zip(self.entries[category], entry, strict=True):
                table[:, ledgers] = part

    def _fill(self, category: int, layer: Ints) -> tuple[Ints, Entry]:
        """Where in a layer the category is open, and its entry there, with `after` as codes."""
        bit = 1 << self.categories.index(category)
        fields = np.array(np.unravel_index(layer, self._shape))
        where = np.flatnonzero(fields[0] & bit)
        open_set, joker_pays, *sums = fields[:, where]
        legal = self.position.rules.values[category]
        scores = np.array(legal)[:, None]
        points = scores + np.zeros_like(where)
        reaches = np.zeros_like(points)
        if self.joker and category == self.joker.category:
            joker_pays = np.array([[int(self.joker.earns_bonus(score))] for score in legal])
        for n, (index, bonus) in enumerate(self.bonuses.items()):
            if category in bonus.members:
                still_open = self._open_members[n][open_set ^ bit]
                sums[n], paid, reached = bonus.add(sums[n], scores, still_open)
                points += paid
                reaches += reached * (1 << index)
        after = np.ravel_multi_index((open_set ^ bit, joker_pays, *sums), self._shape)
        return where, Entry(np.broadcast_to(after, points.shape), points, reaches)
