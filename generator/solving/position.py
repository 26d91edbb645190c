"""A card part of the way through a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.rules.columns import Box
from generator.rules.compiled import Bonus, Rules
from generator.rules.joker import Joker


@dataclass(frozen=True)
class Position:
    rules: Rules
    filled: Mapping[Box, int] = field(default_factory=dict)
    spares_used: int = 0
    joker_points: Mapping[int, int] = field(default_factory=dict)
    """By column."""

    def open_in(self, *columns: int) -> list[int]:
        """The categories open in any of some alike columns, in their order if they have one."""
        every = self.rules.columns[columns[0]].sequence or range(len(self.rules.values))
        return [c for c in every if any(Box(column, c) not in self.filled for column in columns)]

    def held_in(self, category: int) -> list[int]:
        return [score for box, score in self.filled.items() if box.category == category]

    @property
    def spares(self) -> int:
        return self.rules.spare_turns - self.spares_used

    @property
    def live_joker(self) -> Joker | None:
        """The joker, while it may still pay a bonus."""
        joker = self.rules.joker
        may_pay = joker and joker.bonus and joker.earns_bonus(*self.held_in(joker.category))
        return joker if may_pay else None

    def assured(self, bonus: Bonus, column: int) -> int:
        """The least that a bonus's members can come to."""
        values = self.rules.values
        return sum(self.filled.get(Box(column, c), values[c][0]) for c in bonus.categories)

    @property
    def points(self) -> int:
        """The total so far, with what each bonus pays for its assured sum."""
        return sum(
            column.times * self._points_in(index) for index, column in enumerate(self.rules.columns)
        )

    def _points_in(self, column: int) -> int:
        scores = sum(score for box, score in self.filled.items() if box.column == column)
        bonuses = sum(bonus.pays(self.assured(bonus, column)) for bonus in self.rules.bonuses)
        return scores + bonuses + self.joker_points.get(column, 0)
