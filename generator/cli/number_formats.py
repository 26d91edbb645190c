"""Write the solver's points and chances as the terminal's tables show them."""

NO_FIGURE = "-"

_ROUNDING_ERROR = 1e-12
"""A chance that is this close to 0 or 1 is taken to be exactly that."""
_ROUNDS_TO_ZERO = 0.0005
"""A smaller chance than this would print as 0.0%."""


def format_points(points: float | None) -> str:
    """Return the points to two decimals, or a dash for None."""
    return NO_FIGURE if points is None else f"{points:,.2f}"


def format_chance(chance: float | None) -> str:
    """Return the chance as a percentage to one decimal, or a dash for None.

    Only a certainty reads 100.0%, and only an impossibility 0.0%.
    """
    if chance is None:
        return NO_FIGURE
    if _ROUNDING_ERROR < chance < _ROUNDS_TO_ZERO:
        return "<0.1%"
    if _ROUNDING_ERROR < 1 - chance < _ROUNDS_TO_ZERO:
        return ">99.9%"
    return f"{chance:.1%}"
