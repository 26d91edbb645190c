"""Say with one number which of some categories are still open in a column."""

from collections.abc import Container, Sequence

import numpy as np

from generator.solving.arrays import Flags, Ints


class OpenSets:
    """This numbers the sets of some categories that can be open in a column. 0 is the empty set.

    Where the categories may be filled in any order, an open set's number has a bit for each open
    one. Where their order is fixed, the number is just how many are open.
    """

    def __init__(self, categories: Sequence[int], *, ordered: bool) -> None:
        self.categories = categories
        self._ordered = ordered
        self.count: int = len(categories) + 1 if ordered else 2 ** len(categories)
        self._place_from_end = {
            category: place for place, category in enumerate(reversed(categories))
        }

    def step_for(self, category: int) -> int:
        """Return how much an open set's number falls when the category is filled."""
        if self._ordered:
            return 1
        return 1 << self._place_from_end[category]

    def number_of(self, open_categories: Container[int]) -> int:
        """Return the number of the open set in which just the given categories are open."""
        return sum(
            self.step_for(category) for category in self.categories if category in open_categories
        )

    def all_numbers(self) -> Ints:
        """Return the number of every open set, in rising order."""
        return np.arange(self.count)

    def is_open(self, category: int, numbers: Ints) -> Flags:
        """Tell, for each of the numbered open sets, whether the category is open in it."""
        place = self._place_from_end[category]
        if self._ordered:
            return numbers > place
        return np.asarray((numbers >> place) & 1, bool)

    def may_fill(self, category: int, numbers: Ints) -> Flags:
        """Tell, for each of the numbered open sets, whether the category may be filled next."""
        if self._ordered:
            return np.equal(numbers, self._place_from_end[category] + 1)
        return self.is_open(category, numbers)

    def can_follow(self, start: int) -> Flags:
        """Tell, for every open set, whether it is `start` or can come later in the same game."""
        numbers = self.all_numbers()
        if self._ordered:
            return numbers <= start
        return np.asarray((numbers & start) == numbers)

    def numbers_within(self, subset: "OpenSets") -> Ints:
        """Return, for every open set, its number when only the subset's categories are counted."""
        numbers = self.all_numbers()
        renumbered = np.zeros_like(numbers)
        for category in subset.categories:
            renumbered += np.where(self.is_open(category, numbers), subset.step_for(category), 0)
        return renumbered
