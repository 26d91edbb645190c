"""The ways that a turn can end: a score in a category, the same as a joker, or a spare turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from generator.solving.arrays import Floats, Ints
from generator.solving.states import Chunk, States


@dataclass(frozen=True)
class Group:
    """The endings of one category, one for each score. The spare turn has no category."""

    category: int | None
    scores: Sequence[int]
    rows: slice

    def row(self, score: int) -> int:
        return int(self.rows.start) + self.scores.index(score)


class Outcome(NamedTuple):
    """A row for each score and a column for each state, or one where all would be the same."""

    group: Group
    after: Ints
    points: Ints | Floats
    """Bonuses included."""


class Endings:
    def __init__(self, states: States) -> None:
        self.states, self.count = states, 0
        position, joker = states.position, states.position.rules.joker
        self.plain = {c: self._add(c, position.rules.values[c]) for c in position.open}
        self.spare = self._add(None, [0]) if position.spares else None
        self.groups = [*self.plain.values(), *filter(None, [self.spare])]
        self.joker_rows = slice(self.count, None)
        self.jokers: dict[int, Group] = {}
        """Copies of the endings that an all-alike roll can have, with the joker bonus added."""
        if joker:
            for category in sorted({*position.open} - {joker.category}):
                scores = {row[category] for row in (*joker.scores, *joker.plain_scores)}
                self.jokers[category] = self._add(category, sorted(scores))
        self.originals = np.array(
            [self.plain[c].row(score) for c, copy in self.jokers.items() for score in copy.scores],
            np.intp,
        )

    def _add(self, category: int | None, scores: Sequence[int]) -> Group:
        self.count += len(scores)
        return Group(category, scores, slice(self.count - len(scores), self.count))

    def write_worth(self, chunk: Chunk, future: Floats, out: Floats) -> None:
        """Each ending's points, plus those still to come after it."""
        for group, after, points in self.outcomes(chunk):
            np.add(future.take(after), points, out[group.rows])
        if self.jokers:
            np.add(out[self.originals], self.joker_points(chunk), out[self.joker_rows])

    def outcomes(self, chunk: Chunk) -> Iterator[Outcome]:
        states = self.states
        without_ledger = chunk.states - chunk.ledger
        for group in self.groups:
            if group.category is None:
                unit, allowed = states.spare_unit, chunk.rest >= states.spare_unit
            elif entry := states.ledgers.entries.get(group.category):
                after = entry.after.take(chunk.ledger, axis=1) + without_ledger
                yield Outcome(group, after, entry.points.take(chunk.ledger, axis=1))
                continue
            else:
                unit = 1 << states.plain.index(group.category)
                allowed = states.is_open(group.category, chunk)
            after = np.where(allowed, chunk.states - unit * states.stride, states.nowhere[0])
            yield Outcome(group, after[None], np.array([group.scores], float).T)

    def joker_points(self, chunk: Chunk) -> Floats:
        ledgers = self.states.ledgers
        bonus = ledgers.joker.bonus if ledgers.joker else 0
        return np.where(ledgers.joker_pays[chunk.ledger], float(bonus), 0.0)
