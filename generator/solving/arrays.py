"""The solver's arrays. In a two-dimensional one, each column is a state."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

FORBIDDEN = -1e30
"""The worth of a move that cannot be made. It is finite, so that it can carry a label."""


def new_table(rows: int, width: int) -> Floats:
    """It starts on a cache line, which makes sweeps over it about a tenth faster."""
    memory = np.empty(rows * width + 8)
    start = -memory.ctypes.data % 64 // 8
    return memory[start : start + rows * width].reshape(rows, width)
