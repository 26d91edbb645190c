"""Work out how each category fares in one turn that is played for it alone."""

from typing import NamedTuple

import numpy as np

from generator.rules.compiled_rules import Rules
from generator.solving.keeps import KeepTable


class ChasedFigures(NamedTuple):
    """These are the best that one turn can do in a category. Each has its own best play."""

    chance: float
    """This is the chance of a score above 0."""
    mean: float


def chase_each_category(rules: Rules) -> list[ChasedFigures]:
    """Return each category's best chance of scoring in one turn, and its best mean in one turn.

    Where the lowest total wins, the best mean is the lowest, but the chance is still that of a
    score above 0.
    """
    sign = rules.merit(1)
    # The first half of the columns seeks each category's chance, and the second half its merit.
    keep_table = KeepTable(rules.dice, rules.sides, width=2 * len(rules.legal_values))

    def write_roll_worth(scores_by_category: list[tuple[int, ...]]) -> None:
        scores = np.array(scores_by_category).T  # The axes are (roll, category).
        keep_table.rolls[:] = np.hstack([scores > 0, sign * scores])

    write_roll_worth(rules.table.scores)
    results = keep_table.mean_of_turn(
        rules.rolls, write_first_roll=lambda: write_roll_worth(rules.table.first_roll_scores)
    )
    chances, merits = np.split(results, 2)
    chances = chances.clip(max=1)  # Rounding can carry a certainty just past 1.
    means = sign * merits + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    return list(map(ChasedFigures, chances.tolist(), means.tolist()))
