"""What a roll scores in a category, and the table of every distinct roll by every category."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.rules.dice import Roll, all_rolls, either_dice, showing
from generator.rules.format import Category, Formula


def score_in(category: Category, roll: Roll) -> int:
    if category.when and category.when.met_by(roll) is None:
        return 0
    return points_in(category, roll)


def points_in(category: Category, roll: Roll) -> int:
    """The score as if `when` held."""
    formula = category.score
    if isinstance(formula, int):
        return formula
    measure = sum if formula.sum else len
    taken = measure(showing(roll, formula.minus)) if formula.minus else 0
    return max(measure(_added(category, formula, roll)) - taken, 0) * formula.times + formula.plus


def dice_that_count(category: Category, roll: Roll) -> Roll:
    """The dice that bring the score about."""
    if not score_in(category, roll):
        return ()
    needed = (category.when and category.when.met_by(roll)) or ()
    formula = category.score
    if isinstance(formula, int):
        return needed or roll
    added = _added(category, formula, roll)
    added = either_dice(added, showing(roll, formula.minus)) if formula.minus else added
    return added if formula.sum == "matched" else either_dice(added, needed)


def _added(category: Category, formula: Formula, roll: Roll) -> Roll:
    if formula.dice != "matched":
        return showing(roll, formula.dice)
    assert category.when
    assert category.when.of_a_kind
    kind = category.when.of_a_kind
    # Only dice that are all alike are scored without matching; any of them will do.
    return kind.met_by(roll) or roll[: sum(kind.groups)]


@dataclass(frozen=True)
class Table:
    rolls: tuple[Roll, ...]
    scores: tuple[tuple[int, ...], ...]
    """For each category, the score of each roll."""

    @cached_property
    def position(self) -> dict[Roll, int]:
        return {roll: index for index, roll in enumerate(self.rolls)}

    def scores_of(self, roll: Roll) -> tuple[int, ...]:
        index = self.position[roll]
        return tuple(scores[index] for scores in self.scores)


def compile_table(categories: Sequence[Category], dice: int, sides: int) -> Table:
    rolls = all_rolls(dice, sides)
    scores = (tuple([score_in(category, roll) for roll in rolls]) for category in categories)
    return Table(rolls, tuple(scores))
