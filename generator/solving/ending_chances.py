"""Find the chance that best play ends a turn in each way, by replaying the solver's choices.

The solver keeps only the worth of each choice, and not which choice it was. To learn that, each
row's number is written into the lowest bits of its values, as a label. A maximum then tells where
it came from. That moves a value by a part in 70 billion at most, and costs far less than tracking
indexes.
"""

import sys
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.solving.arrays import Floats
from generator.solving.keeps import KeepTable
from generator.solving.solver import Solution
from generator.solving.states.state_space import Chunk

RowLabels = NDArray[np.uint16]

_LABEL_WIDTHS_IN_A_FLOAT = 4
_PLACE_OF_LOWEST_BITS = 0 if sys.byteorder == "little" else _LABEL_WIDTHS_IN_A_FLOAT - 1
_ROLLS_IN_A_BAND = 12
"""Only so many rolls are moved at a time, so that their indexes stay in the processor's cache."""


class _TurnChoices(NamedTuple):
    """These are the rows that best play chooses in a turn. Each array's axes are (roll, state)."""

    keeps_by_reroll: list[RowLabels]
    """This gives the keep chosen before each reroll, from the turn's first reroll to its last."""
    ending: RowLabels
    first_roll_ending: RowLabels | None
    """This gives the ending if every die of the first roll is kept, where that may differ."""


def write_ending_chances(solution: Solution, chunk: Chunk, out: Floats) -> None:
    """Write into `out`, whose axes are (ending, state), the chance of each ending in a chunk.

    The chances are those of best play, given that the turn starts in that state. This overwrites
    the tables of the solution's chunk solver, and leaves each ending's worth there.
    """
    choices = _replay_turn(solution, chunk)
    _follow_choices(choices, solution.chunk_solver.keep_table, out)


def _replay_turn(solution: Solution, chunk: Chunk) -> _TurnChoices:
    """Solve a chunk's turn again with labeled rows, and return the choice made for each roll."""
    chunk_solver = solution.chunk_solver
    keep_table = chunk_solver.keep_table
    solution.endings.write_worth(chunk, solution.merit_to_come, chunk_solver.ending_worth)
    _label_rows(chunk_solver.ending_worth)
    chunk_solver.later_roll_finder.write_roll_worth(chunk)
    ending = _labels_in(keep_table.rolls).copy()

    keeps_by_reroll: list[RowLabels] = []
    first_roll_ending = None
    for rolls_made in range(solution.rules.rolls - 1, 0, -1):
        keep_table.average_over_rerolls()
        if chunk_solver.first_roll_finder and rolls_made == 1:
            chunk_solver.first_roll_finder.write_roll_worth(chunk)
            first_roll_ending = _labels_in(keep_table.rolls).copy()
        _label_rows(keep_table.values)
        keep_table.choose_best_keeps()
        keeps_by_reroll.insert(0, _labels_in(keep_table.rolls).copy())
    return _TurnChoices(keeps_by_reroll, ending, first_roll_ending)


def _follow_choices(choices: _TurnChoices, keep_table: KeepTable, out: Floats) -> None:
    """Carry the chance of each first roll through a turn's choices, and into `out` by ending.

    The keep table is used as scratch space. The axes of `out` are (ending, state).
    """
    rolls = keep_table.rolls
    partial_keeps = keep_table.values[: -len(rolls)]
    out[:] = 0
    rolls[:] = keep_table.roll_chances[:, None]
    for rerolls_made, chosen_keeps in enumerate(choices.keeps_by_reroll):
        partial_keeps[:] = 0
        _move_chances(rolls, chosen_keeps, keep_table.values)
        if rerolls_made == 0 and choices.first_roll_ending is not None:
            # What is still in `rolls` has kept every die, and so ends on the first roll.
            _move_chances(rolls, choices.first_roll_ending, out)
        keep_table.spread_chances_by_rerolling()
    _move_chances(rolls, choices.ending, out)


def _labels_in(table: Floats) -> RowLabels:
    """Return a writable view of the lowest 16 bits of each value in a table."""
    return table.view(np.uint16)[:, _PLACE_OF_LOWEST_BITS::_LABEL_WIDTHS_IN_A_FLOAT]


def _label_rows(table: Floats) -> None:
    """Write each row's number into the lowest bits of its values."""
    _labels_in(table)[:] = np.arange(len(table), dtype=np.uint16)[:, None]


def _move_chances(roll_chances: Floats, chosen_rows: RowLabels, target: Floats) -> None:
    """Take each roll's chance out of `roll_chances`, and add it to its chosen row of `target`.

    The first two arrays' axes are (roll, state). A roll's chosen row may be its own.
    """
    width = target.shape[1]
    columns = np.arange(width)
    for start in range(0, len(roll_chances), _ROLLS_IN_A_BAND):
        band = slice(start, start + _ROLLS_IN_A_BAND)
        target_cells = np.multiply(chosen_rows[band], width, dtype=np.intp)
        target_cells += columns
        moving = roll_chances[band].flatten()
        roll_chances[band] = 0
        np.add.at(target.ravel(), target_cells.ravel(), moving)
