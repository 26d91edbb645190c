"""These functions work out what one roll scores in one category."""

from collections import Counter

from generator.rules.categories import Category, Formula, Score, ScoringRule
from generator.rules.conditions import When
from generator.rules.dice import Roll, dice_in_either
from generator.rules.faces import dice_showing


def paying_rule(category: Category, roll: Roll) -> ScoringRule | None:
    """Return the first of the category's rules that the roll meets, or None if it is a miss."""
    # A `when` beside tiers must hold for any of them to pay.
    if category.has_tiers and not _holds(category.when, roll):
        return None
    for rule in category.scoring_rules:
        if _holds(rule.when, roll):
            return rule
    return None


def _holds(when: When | None, roll: Roll) -> bool:
    return when is None or when.met_by(roll) is not None


def score_in(category: Category, roll: Roll, first_roll: bool = False) -> int:
    """Return what the roll scores in the category. `first_roll` says that nothing was rerolled.

    A miss gets `otherwise`, which need not be 0. The joker rule is not applied.
    """
    rule = paying_rule(category, roll)
    if rule is None:
        return points_for(category.otherwise, None, roll)
    if first_roll and category.first_roll is not None:
        return points_for(category.first_roll, rule.when, roll)
    return points_for(rule.score, rule.when, roll)


def points_for(score: Score, when: When | None, roll: Roll) -> int:
    """Return the points that a number or a formula gives the roll, whether or not `when` holds.

    `when` says which dice are matched. `minus` never takes the sum or count below 0, and `times`
    and `plus` are applied after it.
    """
    if isinstance(score, int):
        return score
    measure = sum if score.sum else len
    amount = measure(_dice_to_add(score, when, roll))
    if score.minus:
        taken_away = measure(dice_showing(roll, score.minus))
        amount = max(amount - taken_away, 0)
    return amount * score.times + score.plus


def dice_that_count(category: Category, roll: Roll) -> Roll:
    """Return the dice that bring the score about, by meeting `when` or by entering the formula.

    None count for a miss. All count for a fixed score with no `when`. A die that is both added and
    taken away does not count.
    """
    rule = paying_rule(category, roll)
    if rule is None:
        return ()
    dice_for_when = (rule.when.met_by(roll) or ()) if rule.when else ()
    score = rule.score
    if isinstance(score, int):
        return dice_for_when or roll

    added = _dice_to_add(score, rule.when, roll)
    taken_away = dice_showing(roll, score.minus) if score.minus else ()
    involved = dice_in_either(added, taken_away)
    if score.sum != "matched":
        involved = dice_in_either(involved, dice_for_when)
    canceled = Counter(added) & Counter(taken_away)
    return tuple((Counter(involved) - canceled).elements())


def _dice_to_add(formula: Formula, when: When | None, roll: Roll) -> Roll:
    """Return the dice of the roll that the formula sums or counts, before any are taken away."""
    faces = formula.faces
    if faces != "matched":
        return dice_showing(roll, faces)
    assert when
    of_a_kind = when.of_a_kind
    assert of_a_kind
    matched = of_a_kind.met_by(roll)
    if matched:
        return matched
    # Only a joker is scored without matching. Its dice are all alike, so any of them will do.
    return roll[: sum(of_a_kind.group_sizes)]
