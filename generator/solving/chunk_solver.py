"""Solve one turn for a chunk of states, given the merit still to come after that turn."""

from functools import partial

from generator.solving.arrays import Floats, Ints, new_table
from generator.solving.best_endings import BestEndingFinder
from generator.solving.endings import Endings
from generator.solving.keeps import KeepTable
from generator.solving.states.state_space import Chunk


class ChunkSolver:
    """This owns the tables in which one thread solves one chunk of states after another."""

    def __init__(self, endings: Endings, width: int) -> None:
        self._endings = endings
        self._rules = endings.states.position.rules
        self.width = width
        """This is how many states the tables hold."""
        self.keep_table = KeepTable(self._rules.dice, self._rules.sides, width)
        self.ending_worth = new_table(endings.count, width)
        """This gives each ending's worth in the chunk at hand. Its axes are (ending, state)."""

        new_finder = partial(BestEndingFinder, endings, self.ending_worth, self.keep_table.rolls)
        self.later_roll_finder = new_finder(is_first_roll=False)
        self.first_roll_finder: BestEndingFinder | None = None
        """This is None if a first roll scores the same as any other."""
        if self._rules.table.first_roll_matters:
            self.first_roll_finder = new_finder(is_first_roll=True)

    def chunk_of(self, states: Ints) -> Chunk:
        """Return the states as a chunk that is as wide as the tables, repeating them if need be.

        There must be no more of them than `width`, since the rest would be dropped.
        """
        return self._endings.states.chunk_of(states, self.width)

    def score_last_roll(self, chunk: Chunk, merit_to_come: Floats) -> None:
        """Fill the tables with the worth of each ending, and of each roll with no reroll left."""
        self._endings.write_worth(chunk, merit_to_come, self.ending_worth)
        self.later_roll_finder.write_roll_worth(chunk)

    def solve(self, states: Ints, merit_to_come: Floats) -> None:
        """Fill in `merit_to_come` for these states. It must already hold the states that follow."""
        chunk = self.chunk_of(states)
        self.score_last_roll(chunk, merit_to_come)
        write_first_roll = None
        if self.first_roll_finder:
            write_first_roll = partial(self.first_roll_finder.write_roll_worth, chunk)
        means = self.keep_table.mean_of_turn(self._rules.rolls, write_first_roll)
        merit_to_come[chunk.states] = means
