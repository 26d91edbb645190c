"""Work out the merit still to come from every state under best play, from the last turn back.

Merit is points times their column's multiplier, negated where the lowest total wins.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from queue import SimpleQueue
from typing import TypeVar

import numpy as np

from generator.files.progress import Progress, no_progress
from generator.game.game import Game
from generator.solving.arrays import FORBIDDEN, Floats, Ints
from generator.solving.chunk_solver import ChunkSolver
from generator.solving.endings import Endings
from generator.solving.keeps import count_keeps, steps_in_a_turn
from generator.solving.position import Position
from generator.solving.solvability import UnsolvableError, require_independent_turns
from generator.solving.states.state_space import StateSpace

_CHUNK_CELLS = 462 * 2048
"""This is the best size for a keep table: 2,048 states with the 462 keeps of five six-sided dice.
A smaller one wastes time on calls, and a larger one falls out of the processor's cache."""
_LEAST_CHUNK_WIDTH = 128
"""A game with very many keeps still gets so many states to a chunk, to spread the cost of calls."""
_LEAST_CHUNKS_IN_A_GAME = 4
"""A chunk holds at most about a quarter of all states, since one that is not full costs as much."""
_MOST_THREADS = 4
"""More threads would mostly wait for Python's lock, and each has tables of its own."""
_LEAST_CHUNKS_PER_THREAD = 4
"""A thread is started only if the largest layer has so many chunks to keep it busy."""
_WIDENING_FOR_THREADS = 2
"""Python lets go of its lock only inside NumPy, so threads need longer rows to gain anything."""

Merit = TypeVar("Merit", float, Floats)


def solve(game: Game) -> float:
    """Return the mean total under best solitaire play.

    Raise ScorepadError if it cannot be worked out.
    """
    game.require_playable()
    try:
        return Solution(Position(game.rules)).mean
    except UnsolvableError as error:
        raise type(error)(f"{game.path}: {error} analyze gives an estimate.") from None


class Solution:
    """A solution holds the merit still to come in every state that can follow a position."""

    def __init__(self, position: Position, progress: Progress = no_progress) -> None:
        """Solve the game from the position onward, or raise UnsolvableError."""
        rules = position.rules
        require_independent_turns(rules)
        self.rules = rules
        self.states = StateSpace(position, steps_in_a_turn(rules.dice, rules.sides, rules.rolls))
        self.endings = Endings(self.states)
        self._total_so_far = position.total_so_far

        layers = list(self.states.layers())
        largest_layer = max(len(layer) for layer in layers)
        self._chunk_width = self._choose_chunk_width(largest_layer)

        self.merit_to_come = np.zeros(self.states.array_length)
        """This gives, for each state, the mean merit that best play gains from there on."""
        self.merit_to_come[self.states.nowhere] = FORBIDDEN
        self._solve_layers(layers, self._choose_thread_count(largest_layer), progress)
        self.mean = self.final_total(float(self.merit_to_come[self.states.start]))
        """This is the card's mean final total under best play."""

    def final_total(self, merit_to_come: Merit) -> Merit:
        """Return the card's final total if it gains so much merit after the solved position.

        This adds the total so far, and turns merit back into points where the lowest total wins.
        """
        sign = self.rules.merit(1)
        return self._total_so_far + sign * merit_to_come

    @cached_property
    def chunk_solver(self) -> ChunkSolver:
        """Return the chunk solver for work on one thread.

        It has the same width on any machine, so that sums over its chunks are the same everywhere.
        """
        return ChunkSolver(self.endings, self._chunk_width)

    def _choose_chunk_width(self, largest_layer: int) -> int:
        """Return how many states to solve at once: what suits the cache, or at most a layer."""
        fitting_the_cache = _CHUNK_CELLS // count_keeps(self.rules.dice, self.rules.sides)
        preferred = max(fitting_the_cache, _LEAST_CHUNK_WIDTH)
        share_of_game = self.states.unfinished_count // _LEAST_CHUNKS_IN_A_GAME + 1
        return min(preferred, share_of_game, largest_layer)

    def _choose_thread_count(self, largest_layer: int) -> int:
        """Return how many threads have both a core and enough work, which is at least one."""
        threads_with_work = largest_layer // (_LEAST_CHUNKS_PER_THREAD * self._chunk_width)
        threads = min(usable_cores(), _MOST_THREADS, threads_with_work)
        return max(threads, 1)

    def _solve_layers(self, layers: list[Ints], threads: int, progress: Progress) -> None:
        """Fill in `merit_to_come` layer by layer, sharing each layer's chunks among the threads."""
        idle_solvers: SimpleQueue[ChunkSolver] = SimpleQueue()
        if threads == 1:
            width = self._chunk_width
            idle_solvers.put(self.chunk_solver)
        else:
            width = self._chunk_width * _WIDENING_FOR_THREADS
            for _ in range(threads):
                idle_solvers.put(ChunkSolver(self.endings, width))

        def solve_and_count(states: Ints) -> int:
            """Solve the states with any idle chunk solver, and return how many they were."""
            chunk_solver = idle_solvers.get()
            try:
                chunk_solver.solve(states, self.merit_to_come)
            finally:
                idle_solvers.put(chunk_solver)
            return len(states)

        executor = ThreadPoolExecutor(threads)
        map_over_chunks = executor.map if threads > 1 else map
        states_solved = 0
        try:
            for layer in layers:
                for count in map_over_chunks(solve_and_count, in_batches(layer, width)):
                    states_solved += count
                    progress("Solving", states_solved / self.states.unfinished_count)
        finally:
            executor.shutdown(cancel_futures=True)


def in_batches(states: Ints, size: int) -> Iterator[Ints]:
    """Yield the states in order, so many at a time. The last batch may be smaller."""
    for start in range(0, len(states), size):
        yield states[start : start + size]


def usable_cores() -> int:
    """Return how many processor cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
