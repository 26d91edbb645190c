"""The table: every distinct roll by every category."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.rules import scoring
from generator.rules.dice import Roll, all_rolls
from generator.rules.format import Category


@dataclass(frozen=True)
class Table:
    rolls: tuple[Roll, ...]
    columns: tuple[tuple[int, ...], ...]
    """For each category, the score of each roll."""

    @cached_property
    def position(self) -> dict[Roll, int]:
        return {roll: index for index, roll in enumerate(self.rolls)}

    def scores(self, roll: Roll) -> tuple[int, ...]:
        index = self.position[roll]
        return tuple(column[index] for column in self.columns)


def compile_table(categories: Sequence[Category], dice: int, sides: int) -> Table:
    rolls = all_rolls(dice, sides)
    columns = (tuple([scoring.score(category, roll) for roll in rolls]) for category in categories)
    return Table(rolls, tuple(columns))
