"""Which of some categories are open in a column, as one number."""

from collections.abc import Container, Sequence

import numpy as np

from generator.solving.arrays import Flags, Ints


class Stages:
    """A bit for each open category or, where they are filled in order, just how many are open."""

    def __init__(self, categories: Sequence[int], ordered: bool) -> None:
        self.categories, self.ordered = categories, ordered
        self.count: int = len(categories) + 1 if ordered else 2 ** len(categories)
        self._place = {category: n for n, category in enumerate(reversed(categories))}

    def unit(self, category: int) -> int:
        """What filling it takes off a stage."""
        return 1 if self.ordered else 1 << self._place[category]

    def of(self, still_open: Container[int]) -> int:
        return sum(self.unit(category) for category in self.categories if category in still_open)

    def is_open(self, category: int, stages: Ints) -> Flags:
        place = self._place[category]
        return stages > place if self.ordered else np.not_equal(stages >> place & 1, 0)

    def may_fill(self, category: int, stages: Ints) -> Flags:
        if self.ordered:
            return np.equal(stages, self._place[category] + 1)
        return self.is_open(category, stages)

    def can_follow(self, start: int) -> Flags:
        stages = np.arange(self.count)
        return stages <= start if self.ordered else np.equal(stages & start, stages)

    def narrowed_to(self, fewer: "Stages") -> Ints:
        """Each stage as it is numbered among only some of the categories."""
        stages = np.arange(self.count)
        return sum((self.is_open(c, stages) * fewer.unit(c) for c in fewer.categories), 0 * stages)
