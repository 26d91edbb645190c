"""Plan how to find each roll's best ending with few comparisons of rows.

A slot has few distinct scores, and two slots have few distinct pairs of scores. So slots are merged
two at a time, fewest pairs first, and only the last merge has a row for each roll.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from generator.solving.arrays import Ints

_MOST_CANDIDATES = 16
"""Only so many slots compete for each merge, so that a card with many is still quick to plan."""


class RowMerge(NamedTuple):
    """A merge makes one new row for each pair of a left and a right row: the greater of the two."""

    left_rows: Ints
    right_rows: Ints


def plan_merges(rows_by_slot: list[Ints], row_count: int) -> list[RowMerge]:
    """Return the merges that give each roll the maximum over all slots, in the order to make them.

    `rows_by_slot` gives, for each slot, the row that each roll reads out of `row_count` rows.
    Each merge's new rows are numbered on from there. Those of the last merge are the rolls.
    """
    # A source is a slot, or the result of a merge. Each gives the row that each roll reads.
    sources = list(rows_by_slot)
    unmerged_sizes = {index: int(np.ptp(rows)) + 1 for index, rows in enumerate(sources)}

    @cache
    def rows_after_merging(pair: tuple[int, int]) -> int:
        first, second = pair
        merge, _ = _merge_distinct_pairs(sources[first], sources[second])
        return len(merge.left_rows)

    merges = []
    while len(unmerged_sizes) > 2:
        smallest = sorted(unmerged_sizes, key=lambda index: unmerged_sizes[index])
        candidates = sorted(smallest[:_MOST_CANDIDATES])
        first, second = min(combinations(candidates, 2), key=rows_after_merging)
        merge, pair_by_roll = _merge_distinct_pairs(sources[second], sources[first])
        merges.append(merge)

        del unmerged_sizes[first], unmerged_sizes[second]
        unmerged_sizes[len(sources)] = len(merge.left_rows)
        sources.append(row_count + pair_by_roll)
        row_count += len(merge.left_rows)

    # If there is only one slot, it is merged with itself.
    last_merge = RowMerge(sources[min(unmerged_sizes)], sources[max(unmerged_sizes)])
    return [*merges, last_merge]


def _merge_distinct_pairs(left_by_roll: Ints, right_by_roll: Ints) -> tuple[RowMerge, Ints]:
    """Return a merge of each distinct pair of rows that rolls read, and which pair each reads."""
    packed_pairs = (left_by_roll << 32) | right_by_roll
    _, example_rolls, pair_by_roll = np.unique(packed_pairs, return_index=True, return_inverse=True)
    return RowMerge(left_by_roll[example_rolls], right_by_roll[example_rolls]), pair_by_roll
