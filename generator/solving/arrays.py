"""The solver's arrays, and how large they may get. In a table, each column is a state."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.files.errors import ScorepadError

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


MAX_STATES = 8_000_000
MAX_STEPS = 80_000_000_000
"""States times the additions and comparisons in one state's turn."""
MAX_CELLS = 20_000_000
"""In any table of progress towards the bonuses."""


class TooLargeToSolveError(ScorepadError):
    pass


def require_at_most(count: float, limit: int, what: str) -> None:
    if count > limit:
        raise TooLargeToSolveError(
            f"Solving it needs about {_rounded(count)} {what}, past the limit of "
            f"{_rounded(limit)}. Fewer categories, or fewer in the bonuses, make it smaller."
        )


def _rounded(count: float) -> str:
    for size, word in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if count >= size:
            return f"{float(f'{count / size:.3g}'):,.10g} {word}"
    return f"{count:,.0f}"
