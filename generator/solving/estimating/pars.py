"""Guess and then learn each box's par, which is what it goes on to score if it is left open."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.rules.compiled_rules import Rules
from generator.solving.arrays import Floats
from generator.solving.estimating.cards import CardBatch

_STAND_IN_GAMES = 20
"""The par for one more box left counts as so many games, to steady a par with few of its own."""


class Pars(NamedTuple):
    """This says what an open box goes on to score. The axes are (boxes left, column, category)."""

    mean: Floats
    variance: Floats
    nonzero_chance: Floats
    """This is the chance that the box ends with a score other than 0."""


def first_guess_at_pars(rules: Rules, chased_means: Sequence[float]) -> Pars:
    """Return pars to start from, given each category's mean in a turn played for it alone.

    A category's variance is guessed to be half that of its legal values, and each of those to be
    as likely as another.
    """
    shape = (len(rules.boxes) + 1, len(rules.columns), len(rules.legal_values))
    variances = np.array([np.var(values) / 2 for values in rules.legal_values])
    nonzero_shares = [np.count_nonzero(values) / len(values) for values in rules.legal_values]
    return Pars(
        mean=np.broadcast_to(np.array(chased_means), shape),
        variance=np.broadcast_to(variances, shape),
        nonzero_chance=np.broadcast_to(np.array(nonzero_shares), shape),
    )


def learn_pars(cards: CardBatch, earlier: Pars) -> Pars:
    """Return the pars that a batch of finished cards shows, pooled over alike columns.

    Where few games still had a box open, its par with more boxes left stands in. The earlier pars
    stand in at the start of the game.
    """
    means = np.empty_like(earlier.mean)
    variances = np.empty_like(earlier.variance)
    nonzero_chances = np.empty_like(earlier.nonzero_chance)
    alike = _alike_columns(cards.rules)

    # The axes of these three, and of the counts and sums below, are (column, category).
    mean = earlier.mean[-1]
    mean_square = earlier.variance[-1] + earlier.mean[-1] ** 2
    nonzero_chance = earlier.nonzero_chance[-1]
    for boxes_left in reversed(range(len(means))):
        was_open = cards.boxes_left_when_filled <= max(boxes_left, 1)
        later_scores = np.where(was_open, cards.scores, 0)
        game_count = alike @ was_open.sum(axis=2) + _STAND_IN_GAMES
        score_sum = alike @ later_scores.sum(axis=2) + _STAND_IN_GAMES * mean
        square_sum = alike @ (later_scores**2).sum(axis=2) + _STAND_IN_GAMES * mean_square
        nonzero_count = alike @ (later_scores != 0).sum(axis=2) + _STAND_IN_GAMES * nonzero_chance
        nonzero_chance = nonzero_count / game_count
        nonzero_chances[boxes_left] = nonzero_chance
        mean = score_sum / game_count
        mean_square = square_sum / game_count
        means[boxes_left] = mean
        variances[boxes_left] = np.maximum(mean_square - mean**2, 0)
    return Pars(means, variances, nonzero_chances)


def _alike_columns(rules: Rules) -> Floats:
    """Return a square table with 1 for two columns of the same multiplier and order, and else 0."""
    kinds = [(column.times, column.order) for column in rules.columns]
    return np.array([[kind == other for other in kinds] for kind in kinds], float)
