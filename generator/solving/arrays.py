"""Name the solver's array types, and allocate its tables."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

FORBIDDEN = -1e30
"""This is the worth of a move that cannot be made. It is finite, so that its lowest bits can carry
a row number, as those of any other worth do in `ending_chances`."""

_CACHE_LINE_BYTES = 64
_FLOAT_BYTES = 8


def new_table(rows: int, width: int) -> Floats:
    """Return an uninitialized table of floats that starts on a cache line.

    Starting there makes sweeps over the table about a tenth faster.
    """
    cell_count = rows * width
    memory = np.empty(cell_count + _CACHE_LINE_BYTES // _FLOAT_BYTES)
    bytes_to_next_line = -memory.ctypes.data % _CACHE_LINE_BYTES
    start = bytes_to_next_line // _FLOAT_BYTES
    return memory[start : start + cell_count].reshape(rows, width)
