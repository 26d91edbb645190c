"""What one roll scores in one category."""

from generator.rules.dice import Roll, either_dice, showing
from generator.rules.format import Category, Formula


def score(category: Category, roll: Roll) -> int:
    if category.when and category.when.met_by(roll) is None:
        return 0
    return points(category, roll)


def points(category: Category, roll: Roll) -> int:
    """The score as if `when` held."""
    formula = category.score
    if isinstance(formula, int):
        return formula
    measure = sum if formula.sum else len
    taken = measure(showing(roll, formula.minus)) if formula.minus else 0
    return max(measure(_added(category, formula, roll)) - taken, 0) * formula.times + formula.plus


def dice_that_count(category: Category, roll: Roll) -> Roll:
    """The dice that bring the score about."""
    if not score(category, roll):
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
