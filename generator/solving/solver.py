"""The points still to come from every state under best play, worked out from the last turn back."""

from collections.abc import Iterator

import numpy as np

from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.rules.odds import lattice_of
from generator.solving.arrays import FORBIDDEN, Ints
from generator.solving.endings import Endings
from generator.solving.keeps import Keeps, steps_in_a_turn
from generator.solving.last_roll import LastRoll
from generator.solving.position import Position
from generator.solving.states import Chunk, States

_CHUNK_CELLS = 462 * 2048
"""Keeps times states. Fewer wastes time on calls; more falls out of the processor's cache."""
_NARROWEST = 128


class Solution:
    def __init__(self, position: Position, progress: Progress = silent) -> None:
        self.rules = rules = position.rules
        self.states = states = States(
            position, steps_in_a_turn(rules.dice, rules.sides, rules.rolls)
        )
        self.endings = Endings(states)
        keeps = sum(map(len, lattice_of(rules.dice, rules.sides).keeps))
        self.width = min(max(_CHUNK_CELLS // keeps, _NARROWEST), states.count // 4 + 1)
        self.keeps = Keeps(rules.dice, rules.sides, self.width)
        self.last_roll = LastRoll(self.endings, self.keeps.rolls)
        self.future = np.zeros(states.size)
        self.future[states.nowhere] = FORBIDDEN
        done = 0
        for layer in states.layers():
            for chunk, count in self.chunks(layer):
                self.score_last_roll(chunk)
                self.future[chunk.states] = self.keeps.turn_value(rules.rolls)
                done += count
                progress("Solving", done / states.count)
        self.mean = position.points + float(self.future[states.start])

    def chunks(self, layer: Ints) -> Iterator[tuple[Chunk, int]]:
        """All of one width, so that tables can be reused. Past the count, states repeat."""
        for first in range(0, len(layer), self.width):
            part = layer[first : first + self.width]
            yield self.states.chunk(np.resize(part, self.width)), len(part)

    def score_last_roll(self, chunk: Chunk) -> None:
        self.endings.write_worth(chunk, self.future, self.last_roll.worth)
        self.last_roll.write_best(chunk)


def solve(game: Game) -> float:
    """The mean total under best solitaire play. Raises ScorepadError if the game is too large."""
    return Solution(Position(game.rules)).mean
