"""What each roll is worth once the dice must be scored: its best ending."""

from itertools import combinations

import numpy as np

from generator.solving.arrays import FORBIDDEN, Floats, Ints, new_table
from generator.solving.endings import Endings
from generator.solving.states import Chunk

_CANDIDATES = 16


class LastRoll:
    """A category has few distinct scores, and two have few distinct pairs of them. So categories
    are merged two at a time, fewest pairs first, and only the last merge has a row for each roll.
    """

    def __init__(self, endings: Endings, out: Floats) -> None:
        self.endings, self.out = endings, out
        table, width = endings.states.position.rules.table, out.shape[1]
        self.worth = new_table(endings.count, width)
        """Of each ending. The caller fills it in."""
        rows = list(self.worth)
        # For each category or merged set of them, which of `rows` each roll reads.
        readers = [
            group.rows.start + np.searchsorted(group.scores, table.scores[category])
            for category, group in endings.plain.items()
        ]
        if endings.spare:
            readers.append(np.full(len(out), endings.spare.row(0)))
        lefts: list[int] = []
        rights: list[int] = []
        while len(readers) > 2:
            first, second = _cheapest_merge(readers)
            left, right, reader = _pairs(readers.pop(second), readers.pop(first))
            readers.append(len(rows) + reader)
            rows += list(new_table(len(left), width))
            lefts, rights = [*lefts, *left], [*rights, *right]
        targets = [*rows[endings.count :], *out]
        steps = zip([*lefts, *readers[0]], [*rights, *readers[-1]], targets, strict=True)
        self._steps = [(rows[left], rows[right], target) for left, right, target in steps]

    def write_best(self, chunk: Chunk) -> None:
        for left, right, target in self._steps:
            np.maximum(left, right, out=target)
        if self.endings.jokers:
            self._play_jokers(chunk)

    def _play_jokers(self, chunk: Chunk) -> None:
        """`Joker.moves` again, for a chunk of states at once."""
        states, groups = self.endings.states, self.endings.jokers
        rules = states.position.rules
        joker = rules.joker
        assert joker
        is_joker = ~states.is_open(joker.category, chunk)
        lower = [category for category in groups if category not in joker.face_categories]

        def best(categories: list[int], scores: list[int]) -> Floats:
            rows = [groups[c].row(scores[c]) for c in categories if c in groups]
            return np.asarray(self.worth[rows].max(axis=0, initial=FORBIDDEN))

        for face, own in enumerate(joker.face_categories):
            as_joker = best([*groups], joker.scores[face])
            if joker.forced:
                in_lower = best(lower, joker.scores[face])
                as_joker = np.where(in_lower > FORBIDDEN / 2, in_lower, as_joker)
            as_rolled = best([own] if joker.forced else [*groups], joker.plain_scores[face])
            chosen = np.where(states.is_open(own, chunk), as_rolled, as_joker)
            np.copyto(
                self.out[rules.table.position[(face + 1,) * rules.dice]], chosen, where=is_joker
            )


def _cheapest_merge(readers: list[Ints]) -> tuple[int, int]:
    """Among the few with the fewest rows, so that many categories do not make this slow."""
    smallest = sorted(range(len(readers)), key=lambda index: np.ptp(readers[index]))[:_CANDIDATES]
    return min(
        combinations(sorted(smallest), 2),
        key=lambda pair: len(_pairs(readers[pair[0]], readers[pair[1]])[0]),
    )


def _pairs(first: Ints, second: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct pairs that two readers make, and which of them each roll has."""
    _, examples, reader = np.unique(first << 32 | second, return_index=True, return_inverse=True)
    return first[examples], second[examples], reader
