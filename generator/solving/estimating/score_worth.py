"""Say what a score is worth: its points, less its box's par, plus the change in likely bonuses."""

import numpy as np

from generator.rules.bonuses import Bonus
from generator.solving.arrays import FORBIDDEN, Flags, Floats
from generator.solving.estimating.cards import CardBatch
from generator.solving.estimating.pars import Pars

_NORMAL_TO_TANH = 0.85
"""With this factor, (1 + tanh(0.85 z)) / 2 is close to the normal distribution's chance below z."""
_LEAST_VARIANCE = 1e-6
"""A sum that is certain is given this variance, so that nothing is divided by 0."""
_HALF_A_POINT = 0.5
"""Sums are whole numbers, so a smooth curve counts a tier as reached from half a point below it."""


def worth_of_scores(cards: CardBatch, pars: Pars) -> list[Floats]:
    """Return, for each category, the worth of writing each of its legal values in it now.

    Worth here is the score less its box's par, plus the change in likely bonuses, all as merit.
    Each array's axes are (column, legal value, game). A box that may not be filled is FORBIDDEN.
    """
    rules = cards.rules
    is_open = cards.is_open()
    par_mean = _par_of_open_boxes(pars.mean, cards, is_open)
    par_variance = _par_of_open_boxes(pars.variance, cards, is_open)

    def points_above_par(category: int) -> Floats:
        """Return each legal value less the box's par, with the axes (column, legal value, game)."""
        return np.asarray(
            np.array(rules.legal_values[category])[:, None] - par_mean[:, None, category]
        )

    worth = [points_above_par(category) for category in range(len(rules.legal_values))]
    for bonus in rules.bonuses:
        if bonus.kind == "no_zeros":
            _add_worth_of_no_zeros(worth, bonus, cards, pars)
            continue
        members = list(bonus.categories)
        # The axes of these three are (column, 1, game).
        likely_sum = (cards.scores + par_mean)[:, members].sum(axis=1)[:, None]
        sum_variance = par_variance[:, members].sum(axis=1)[:, None]
        likely_pay_now = _likely_pay(bonus, likely_sum, sum_variance)
        for category in members:
            likely_sum_after = likely_sum + points_above_par(category)
            variance_after = sum_variance - par_variance[:, None, category]
            worth[category] += _likely_pay(bonus, likely_sum_after, variance_after)
            worth[category] -= likely_pay_now

    merit_per_point = np.array([rules.merit(column.times) for column in rules.columns])
    may_fill = cards.may_fill()
    return [
        np.where(may_fill[:, None, category], points * merit_per_point[:, None, None], FORBIDDEN)
        for category, points in enumerate(worth)
    ]


def _add_worth_of_no_zeros(worth: list[Floats], bonus: Bonus, cards: CardBatch, pars: Pars) -> None:
    """Add to each score's worth how much it changes the likely pay of a bonus for no zeros.

    Each open box is taken to avoid a zero or not regardless of the others.
    """
    # The axes are (column, category, game). A filled box has a chance of 1 or 0.
    chances = _par_of_open_boxes(pars.nonzero_chance, cards, cards.is_open()) + (cards.scores != 0)
    [tier] = bonus.tiers
    for category in bonus.categories:
        others = [other for other in bonus.categories if other != category]
        pay_if_nonzero = tier.points * chances[:, others].prod(axis=1)[:, None]
        is_nonzero = np.array(cards.rules.legal_values[category])[:, None] != 0
        worth[category] += pay_if_nonzero * (is_nonzero - chances[:, None, category])


def _par_of_open_boxes(par: Floats, cards: CardBatch, is_open: Flags) -> Floats:
    """Look up each open box's par for after this turn, and give each filled box 0.

    The axes of `par` are (boxes left, column, category). Those of `is_open` and of the result are
    (column, category, game).
    """
    boxes_left_after = np.maximum(cards.boxes_left - 1, 0)
    par_by_box = np.moveaxis(par[boxes_left_after], 0, -1)
    return np.where(is_open, par_by_box, 0.0)


def _likely_pay(bonus: Bonus, likely_sum: Floats, variance: Floats) -> Floats:
    """Return the mean that a bonus pays, given the mean and variance of its members' final sum.

    The sum is taken to be about normal, which tanh follows closely enough.
    """
    steepness = _NORMAL_TO_TANH / np.sqrt(np.maximum(variance, _LEAST_VARIANCE))
    pay = np.full_like(likely_sum, bonus.base_points)
    for tier in bonus.tiers:
        chance = (1 + np.tanh((likely_sum - tier.at_least + _HALF_A_POINT) * steepness)) / 2
        gain_over_tier_below = tier.points - bonus.pays(tier.at_least - 1)
        pay += gain_over_tier_below * chance
    return pay
