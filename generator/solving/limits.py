"""What is too large to solve."""

from generator.files.errors import ScorepadError

STATES = 8_000_000
STEPS = 80_000_000_000
"""States times the additions and comparisons in one state's turn."""
TABLE_CELLS = 20_000_000
"""In any table of progress towards the bonuses."""


class TooLargeToSolveError(ScorepadError):
    pass


def require(count: float, limit: int, what: str) -> None:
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
