"""Refuse a game that the solver cannot take on, for its size or for its saved rolls."""

from math import log10

from generator.files.errors import ScorepadError
from generator.rules.compiled_rules import Rules

MAX_STATES = 8_000_000
"""This bounds memory, since the solver holds several numbers for every state."""
MAX_STEPS = 80_000_000_000
"""This bounds time: the states, times the additions and comparisons in one state's turn."""
MAX_CELLS = 20_000_000
"""This bounds the size of any table of progress through tied boxes."""
MAX_CODE = 2**62
"""This bounds a code, which packs several numbers into one 64-bit integer."""

_NUMBER_WORDS = {1e12: "trillion", 1e9: "billion", 1e6: "million"}
_TOO_LARGE_FOR_WORDS = 1e15


class UnsolvableError(ScorepadError):
    """The game can be played, but best play cannot be worked out exactly."""


class TooLargeToSolveError(UnsolvableError):
    """Solving the game would take too much time or memory."""


def require_independent_turns(rules: Rules) -> None:
    """Raise UnsolvableError if a turn's unused rolls carry over to later turns."""
    if rules.saved_rolls:
        raise UnsolvableError(
            "With saved rolls, each turn depends on the rolls left over from earlier ones, and the "
            "solver does not count those."
        )


def require_at_most(count: int, limit: int, unit: str) -> None:
    """Raise TooLargeToSolveError if the count is over the limit. `unit` names what was counted."""
    if count > limit:
        raise TooLargeToSolveError(
            f"Solving it needs about {_round_in_words(count)} {unit}, "
            f"past the limit of {_round_in_words(limit)}."
        )


def _round_in_words(count: int) -> str:
    """Return a count as it reads best in a message, such as "5,120", "1.25 billion" or "10^18"."""
    if count >= _TOO_LARGE_FOR_WORDS:
        return f"10^{round(log10(count))}"
    for size, word in _NUMBER_WORDS.items():
        if count >= size:
            to_three_digits = float(f"{count / size:.3g}")
            return f"{to_three_digits:,.10g} {word}"
    return f"{count:,.0f}"
