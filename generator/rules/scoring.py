"""These functions work out what one roll scores in one category."""

from generator.rules.dice import Roll, dice_in_either
from generator.rules.faces import dice_showing
from generator.rules.format import Category, Formula, Score


def meets_when(category: Category, roll: Roll) -> bool:
    return not category.when or category.when.met_by(roll) is not None


def score_in(category: Category, roll: Roll, first_roll: bool = False) -> int:
    if not meets_when(category, roll):
        return points_for(category.otherwise, category, roll)
    if first_roll and category.first_roll is not None:
        return points_for(category.first_roll, category, roll)
    return points_for(category.score, category, roll)


def points_for(formula: Score, category: Category, roll: Roll) -> int:
    if isinstance(formula, int):
        return formula
    measure = sum if formula.sum else len
    taken = measure(dice_showing(roll, formula.minus)) if formula.minus else 0
    return max(measure(_added(category, formula, roll)) - taken, 0) * formula.times + formula.plus


def dice_that_count(category: Category, roll: Roll) -> Roll:
    """The dice that bring the score about."""
    if not meets_when(category, roll):
        return ()
    needed = (category.when and category.when.met_by(roll)) or ()
    formula = category.score
    if isinstance(formula, int):
        return needed or roll
    added = _added(category, formula, roll)
    added = dice_in_either(added, dice_showing(roll, formula.minus)) if formula.minus else added
    return added if formula.sum == "matched" else dice_in_either(added, needed)


def _added(category: Category, formula: Formula, roll: Roll) -> Roll:
    if formula.dice != "matched":
        return dice_showing(roll, formula.dice)
    assert category.when
    assert category.when.of_a_kind
    kind = category.when.of_a_kind
    # Only dice that are all alike are scored without matching; any of them will do.
    return kind.met_by(roll) or roll[: sum(kind.groups)]
