"""The merit still to come from every state under best play, worked out from the last turn back.

Merit is points times their column's multiplier, negated where the lowest total wins.
"""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.rules.compiled import Rules
from generator.rules.odds import lattice_of
from generator.solving.arrays import FORBIDDEN, Floats, Ints, UnsolvableError, new_table
from generator.solving.endings import Endings
from generator.solving.keeps import Keeps, steps_in_a_turn
from generator.solving.last_roll import LastRoll
from generator.solving.position import Position
from generator.solving.states.space import Chunk, States

_CHUNK_CELLS = 462 * 2048
"""Keeps times states. Fewer wastes time on calls; more falls out of the processor's cache."""
_NARROWEST = 128

Merit = TypeVar("Merit", float, Floats)


class Solution:
    def __init__(self, position: Position, progress: Progress = silent) -> None:
        self.rules = rules = position.rules
        require_independent_turns(rules)
        self.states = states = States(
            position, steps_in_a_turn(rules.dice, rules.sides, rules.rolls)
        )
        self._points = position.points
        self.endings = Endings(states)
        keeps = sum(map(len, lattice_of(rules.dice, rules.sides).keeps))
        layers = [*states.layers()]
        enough = min(states.count // 4 + 1, max(map(len, layers)))
        self.width = min(max(_CHUNK_CELLS // keeps, _NARROWEST), enough)
        self.keeps = Keeps(rules.dice, rules.sides, self.width)
        self.worth = new_table(self.endings.count, self.width)
        """Of each ending, in the chunk at hand."""
        scorer = partial(LastRoll, self.endings, worth=self.worth, out=self.keeps.rolls)
        self.last_roll = scorer(is_first=False)
        self.first_roll = scorer(is_first=True) if rules.table.first_roll_matters else None
        self.future = np.zeros(states.size)
        self.future[states.nowhere] = FORBIDDEN
        done = 0
        for layer in layers:
            for chunk, count in self.chunks(layer):
                self.score_last_roll(chunk)
                write_first = (
                    partial(self.first_roll.write_best, chunk) if self.first_roll else None
                )
                self.future[chunk.states] = self.keeps.turn_value(rules.rolls, write_first)
                done += count
                progress("Solving", done / states.count)
        self.mean = self.final_total(float(self.future[states.start]))

    def final_total(self, merit_to_come: Merit) -> Merit:
        return self._points + self.rules.merit(1) * merit_to_come

    def chunks(self, layer: Ints) -> Iterator[tuple[Chunk, int]]:
        """All of one width, so that tables can be reused. Past the count, states repeat."""
        for first in range(0, len(layer), self.width):
            part = layer[first : first + self.width]
            yield self.states.chunk(np.resize(part, self.width)), len(part)

    def score_last_roll(self, chunk: Chunk) -> None:
        self.endings.write_worth(chunk, self.future, self.worth)
        self.last_roll.write_best(chunk)


def require_independent_turns(rules: Rules) -> None:
    if rules.saved_rolls:
        raise UnsolvableError(
            "With saved rolls, each turn depends on the rolls left over from earlier ones, and the "
            "solver does not count those. Remove saved_rolls to solve the game without them."
        )


def solve(game: Game) -> float:
    """The mean total under best solitaire play. Raises ScorepadError if it cannot be worked out."""
    return Solution(Position(game.rules)).mean
