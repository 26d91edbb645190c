"""Describe a card part of the way through a game, which is where solving starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.rules.bonuses import Bonus
from generator.rules.columns import Box
from generator.rules.compiled_rules import Rules
from generator.rules.joker import Joker


@dataclass(frozen=True)
class Position:
    """A position is what has been written on a card so far. By default the card is blank."""

    rules: Rules
    filled: Mapping[Box, int] = field(default_factory=dict)
    """This gives the score in each filled box."""
    spares_used: int = 0
    joker_points: Mapping[int, int] = field(default_factory=dict)
    """This gives the joker bonus earned so far in each column that has one."""

    def open_categories(self, *columns: int) -> list[int]:
        """Return the categories that are open in any of the columns, which must be alike.

        If the columns are filled in a fixed order, the categories come in that order. Open means
        not yet filled, whether or not it may be filled next.
        """
        fixed_order = self.rules.columns[columns[0]].fill_order
        categories = fixed_order or range(len(self.rules.legal_values))
        return [
            category
            for category in categories
            if any(Box(column, category) not in self.filled for column in columns)
        ]

    def scores_in(self, category: int) -> list[int]:
        """Return the scores written in a category, one for each column where it is filled."""
        return [score for box, score in self.filled.items() if box.category == category]

    @property
    def spares_left(self) -> int:
        return self.rules.spare_turns - self.spares_used

    @property
    def paying_joker(self) -> Joker | None:
        """Return the game's joker if it may still pay a bonus on this card, and otherwise None."""
        joker = self.rules.joker
        if not joker or not joker.bonus:
            return None
        if not joker.earns_bonus(self.scores_in(joker.category)):
            return None
        return joker

    def assured_sum(self, bonus: Bonus, column: int) -> int:
        """Return the least that the tally of a bonus can still come to in a column."""
        possible_scores = []
        for category in bonus.categories:
            score = self.filled.get(Box(column, category))
            possible_scores.append(self.rules.legal_values[category] if score is None else (score,))
        return bonus.tally_range(possible_scores).start

    @property
    def total_so_far(self) -> int:
        """Return the card's total so far, with what each bonus pays for its assured sum."""
        return sum(
            column.times * self._column_total_so_far(index)
            for index, column in enumerate(self.rules.columns)
        )

    def _column_total_so_far(self, column: int) -> int:
        """Return a column's scores and assured bonuses, added up but not yet multiplied."""
        scores = sum(score for box, score in self.filled.items() if box.column == column)
        bonuses = sum(bonus.pays(self.assured_sum(bonus, column)) for bonus in self.rules.bonuses)
        return scores + bonuses + self.joker_points.get(column, 0)
