"""The chance of each ending of a turn that is played best."""

import sys

import numpy as np
from numpy.typing import NDArray

from generator.solving.arrays import Floats
from generator.solving.solver import Solution
from generator.solving.states import Chunk

Labels = NDArray[np.uint16]

_BAND = 12
"""Rolls sent on at a time, so that their indexes stay in the processor's cache."""


def write_ending_chances(solution: Solution, chunk: Chunk, out: Floats) -> None:
    """Replays the solver's turn, noting each choice, and then sends the dice through them."""
    keeps, last_roll = solution.keeps, solution.last_roll
    solution.endings.write_worth(chunk, solution.future, last_roll.worth)
    _label_rows(last_roll.worth)
    last_roll.write_best(chunk)
    ending = _labels(keeps.rolls).copy()
    kept = []
    for _ in range(solution.rules.rolls - 1):
        keeps.average()
        _label_rows(keeps.table)
        keeps.choose()
        kept.append(_labels(keeps.rolls).copy())

    keeps.rolls[:] = keeps.chances[:, None]
    for choices in reversed(kept):
        keeps.table[: -len(keeps.rolls)] = 0
        _send(keeps.rolls, choices, keeps.table)
        keeps.reroll()
    out[:] = 0
    _send(keeps.rolls, ending, out)


def _labels(table: Floats) -> Labels:
    """The last 16 bits of each value."""
    return table.view(np.uint16)[:, 0 if sys.byteorder == "little" else 3 :: 4]


def _label_rows(table: Floats) -> None:
    """Write each row's number into its values, so that a maximum tells where it came from.

    That moves a value by a part in 70 billion at most, and costs far less than tracking indexes.
    """
    _labels(table)[:] = np.arange(len(table), dtype=np.uint16)[:, None]


def _send(rolls: Floats, choices: Labels, table: Floats) -> None:
    """Move each roll's chance to the row that it chose, which may be the roll's own."""
    width = table.shape[1]
    columns = np.arange(width)
    for first in range(0, len(rolls), _BAND):
        band = slice(first, first + _BAND)
        cells = np.multiply(choices[band], width, dtype=np.intp)
        cells += columns
        chances = rolls[band].flatten()
        rolls[band] = 0
        np.add.at(table.ravel(), cells.ravel(), chances)
