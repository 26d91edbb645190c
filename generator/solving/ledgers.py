"""What must be remembered of the categories whose scores matter later.

Those are the members of bonuses, and the joker's category. A ledger says which of them are
open, how far each bonus has come, and whether a joker would pay.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from generator.solving import limits
from generator.solving.arrays import Flags, Ints
from generator.solving.bonus_progress import BonusProgress
from generator.solving.position import Position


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
        limits.require(cells, limits.TABLE_CELLS, "ways to progress towards the bonuses")
        limits.require(prod(self._shape), 2**62, "combinations of sums towards the bonuses")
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
        self.entries = {
            category: Entry(
                *(
                    np.full((len(values[category]), self.count), blank, np.int32)
                    for blank in (self.count, 0, 0)
                )
            )
            for category in self.categories
        }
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
