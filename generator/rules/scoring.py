"""These functions work out what one roll scores in one category."""

from generator.rules.dice import Roll, dice_in_either
from generator.rules.faces import dice_showing
from generator.rules.format import Category, Formula, Score


def meets_when(category: Category, roll: Roll) -> bool:
    """Tell whether the roll meets the category's `when`. Without one, every roll does."""
    if category.when is None:
        return True
    return category.when.met_by(roll) is not None


def score_in(category: Category, roll: Roll, first_roll: bool = False) -> int:
    """Return what the roll scores in the category. `first_roll` says that nothing was rerolled.

    A roll that fails `when` gets `otherwise`, which need not be 0. The joker rule is not applied.
    """
    if not meets_when(category, roll):
        return points_for(category.otherwise, category, roll)
    if first_roll and category.first_roll is not None:
        return points_for(category.first_roll, category, roll)
    return points_for(category.score, category, roll)


def points_for(score: Score, category: Category, roll: Roll) -> int:
    """Return the points that a number or a formula gives the roll, whether or not `when` holds.

    `minus` never takes the sum or count below 0. `times` and `plus` are applied after it.
    """
    if isinstance(score, int):
        return score
    measure = sum if score.sum else len
    amount = measure(_dice_to_add(score, category, roll))
    if score.minus:
        taken_away = measure(dice_showing(roll, score.minus))
        amount = max(amount - taken_away, 0)
    return amount * score.times + score.plus


def dice_that_count(category: Category, roll: Roll) -> Roll:
    """Return the dice that bring the score about, by meeting `when` or by entering the formula.

    None count if `when` fails. All count for a fixed score with no `when`.
    """
    dice_for_when = category.when.met_by(roll) if category.when else ()
    if dice_for_when is None:
        return ()
    score = category.score
    if isinstance(score, int):
        return dice_for_when or roll

    dice_for_formula = _dice_to_add(score, category, roll)
    if score.minus:
        dice_for_formula = dice_in_either(dice_for_formula, dice_showing(roll, score.minus))
    if score.sum == "matched":
        return dice_for_formula
    return dice_in_either(dice_for_formula, dice_for_when)


def _dice_to_add(formula: Formula, category: Category, roll: Roll) -> Roll:
    """Return the dice of the roll that the formula sums or counts, before any are taken away."""
    faces = formula.faces
    if faces != "matched":
        return dice_showing(roll, faces)
    assert category.when
    of_a_kind = category.when.of_a_kind
    assert of_a_kind
    matched = of_a_kind.met_by(roll)
    if matched:
        return matched
    # Only a joker is scored without matching. Its dice are all alike, so any of them will do.
    return roll[: sum(of_a_kind.group_sizes)]
