"""Hold the cards of many games that are played side by side."""

import numpy as np

from generator.rules.bonuses import Bonus
from generator.rules.compiled_rules import Rules
from generator.solving.arrays import Flags, Ints


class CardBatch:
    """This holds one card for each game of a batch, as arrays whose last axis is the game."""

    def __init__(self, rules: Rules, games: int) -> None:
        self.rules = rules
        shape = (len(rules.columns), len(rules.legal_values), games)
        self.scores = np.zeros(shape, np.int64)
        """This gives each box's score, or 0 while it is open. Its axes are (column, category,
        game)."""
        self.boxes_left_when_filled = np.zeros(shape, np.int64)
        """This gives how many boxes were open just before each box was filled, or 0 while it is
        open. Its axes are (column, category, game)."""
        self.boxes_left = np.full(games, len(rules.boxes))
        """This gives, for each game, how many boxes are open."""
        self.joker_points = np.zeros((len(rules.columns), games), np.int64)
        """This gives the joker bonus so far. Its axes are (column, game)."""

    def is_open(self) -> Flags:
        """Tell whether each box is open, with the axes (column, category, game)."""
        return np.equal(self.boxes_left_when_filled, 0)

    def may_fill(self) -> Flags:
        """Tell whether each box may be filled next, with the axes (column, category, game)."""
        allowed = self.is_open()
        for allowed_in_column, column in zip(allowed, self.rules.columns, strict=True):
            if column.fill_order:
                order = list(column.fill_order)
                open_so_far = allowed_in_column[order].cumsum(axis=0)
                allowed_in_column[order] &= open_so_far == 1
        return allowed

    def bonus_points(self, bonus: Bonus) -> Ints:
        """Return what a bonus pays for the scores so far, with the axes (column, game).

        An open box counts as 0, and the column's multiplier is not applied.
        """
        sums_needed = [tier.at_least for tier in bonus.tiers]
        tier_points = [tier.points for tier in bonus.tiers]
        scores = self.scores[:, list(bonus.categories)]
        shares = scores != 0 if bonus.kind == "no_zeros" else scores
        tiers_reached = np.searchsorted(sums_needed, shares.sum(axis=1), "right")
        return np.asarray(np.take([bonus.base_points, *tier_points], tiers_reached))

    def totals(self) -> Ints:
        """Return each game's total, with its bonuses and its columns' multipliers."""
        column_totals = self.scores.sum(axis=1) + self.joker_points  # The axes are (column, game).
        for bonus in self.rules.bonuses:
            column_totals += self.bonus_points(bonus)
        multipliers = np.array([column.times for column in self.rules.columns])
        return np.asarray(multipliers @ column_totals)
