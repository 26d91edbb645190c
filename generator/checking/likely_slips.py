"""Guesses which slip led to a wrong figure, such as swapped digits or a bonus that was left out.

Each guess is a clause that can follow "Perhaps". The likeliest comes first.
"""

from collections.abc import Iterator

from generator.checking.findings import Finding
from generator.checking.judging import ColumnArithmetic
from generator.wording.numbers_and_lists import listed, spelled

_CARRY_ERRORS = (10, 100)
"""A sum is off by one of these when a carry into the tens or the hundreds goes wrong."""
_MOST_CATEGORIES_SUSPECTED = 3
"""If more categories hold the missing amount, naming them no longer says where to look."""


def slips_in_score(slot: int, written: int, column: ColumnArithmetic) -> list[str]:
    """Return the slips that best explain an impossible score in a category."""
    rows = column.plan.rows
    legal_scores = rows[slot].legal_values
    if -written in legal_scores:
        return ["its minus sign was dropped" if written > 0 else "it should have no minus sign"]

    multiplier = column.multiplier
    unmultiplied, remainder = divmod(written, multiplier)
    if multiplier > 1 and remainder == 0 and unmultiplied in legal_scores:
        return [f"{unmultiplied} was multiplied by {multiplier}, which only the total is"]

    # Two impossible values that fit each other's place settle the matter.
    swappable = _swappable_scores(slot, written, column)
    also_impossible = [
        other for other, score in swappable.items() if score not in rows[other].legal_values
    ]
    if also_impossible:
        nearest = min(also_impossible, key=lambda other: abs(other - slot))
        return [_swapped_with(rows[nearest].label, swappable[nearest])]

    dice = column.plan.rules.dice
    points_per_die = _points_per_die(legal_scores, dice)
    if points_per_die is not None and 0 < written <= dice:
        dice_make = f"{spelled(written)} dice make" if written > 1 else "one die makes"
        return [f"the dice were counted, not added: {dice_make} {written * points_per_die}"]

    if legal_swaps := _with_two_digits_swapped(written).intersection(legal_scores):
        return [f"the digits of {min(legal_swaps)} were swapped"]

    return [
        _swapped_with(rows[neighbor].label, swappable[neighbor])
        for neighbor in (slot - 1, slot + 1)
        if swappable.get(neighbor, 0) != 0
    ]


def slips_in_sum(finding: Finding, written: int, column: ColumnArithmetic) -> Iterator[str]:
    """Yield the slips that would explain a wrong subtotal, running total or column total."""
    if other := _sum_it_was_swapped_with(finding, column):
        yield _swapped_with(other.field, other.written)
        return

    expected = finding.expected or 0
    excess = written - expected
    is_multiplied_total = finding.slot == column.plan.total_slot and column.multiplier > 1
    if is_multiplied_total and written == expected * column.multiplier:
        yield f"it was multiplied by {column.multiplier} already"
    yield from _dropped_minus_signs(finding.slot, excess, column)
    yield from _miscounted_bonuses(finding.slot, excess, column)
    yield from _slips_of_the_pen(written, expected)
    yield from _miscounted_scores(finding.slot, excess, column)


def slips_in_grand_total(
    written: int, expected: int, columns: list[ColumnArithmetic]
) -> Iterator[str]:
    """Yield the slips that would explain a wrong grand total, or one column's multiplied total."""
    multiplied_columns = [column for column in columns if column.multiplier > 1]
    if len(multiplied_columns) > 1 and written == sum(column.total for column in columns):
        yield "the multipliers were forgotten"

    has_several_columns = len(columns) > 1
    for column in columns:
        name = column.plan.rules.columns[column.index].name
        product = column.total * column.multiplier
        other_columns = expected - product
        if column.multiplier > 1 and written == other_columns + column.total:
            yield f"the multiplier of {name} (x {column.multiplier}) was forgotten"
        if has_several_columns and product < 0 and written == other_columns + abs(product):
            yield f"the minus sign of column {name} ({product}) was dropped"
        if has_several_columns and written == other_columns:
            yield f"column {name} ({product}) was left out"
    yield from _slips_of_the_pen(written, expected)


def _swapped_with(label: str, figure: object) -> str:
    """Return the clause that suggests a swap with the figure in another row."""
    return f"it was swapped with {label} ({figure})"


def _swappable_scores(slot: int, written: int, column: ColumnArithmetic) -> dict[int, int]:
    """Return the column's scores, by slot, that could legally change places with `written`."""
    rows = column.plan.rows
    swappable = {}
    for other_slot in column.plan.category_slots:
        other_score = column.cells[other_slot]
        if not isinstance(other_score, int):
            continue
        if other_score in rows[slot].legal_values and written in rows[other_slot].legal_values:
            swappable[other_slot] = other_score
    return swappable


def _points_per_die(legal_scores: tuple[int, ...], dice: int) -> int | None:
    """Return what each die is worth if a category scores the same for every die, or else None."""
    if len(legal_scores) != dice + 1:
        return None
    one_die = legal_scores[1]
    multiples = tuple(one_die * count for count in range(dice + 1))
    return one_die if legal_scores == multiples else None


def _with_two_digits_swapped(number: int) -> set[int]:
    """Return the other numbers that come of swapping two neighboring digits, with no minus sign."""
    digits = str(abs(number))
    numbers = set()
    for left in range(len(digits) - 1):
        right = left + 1
        swapped = digits[:left] + digits[right] + digits[left] + digits[right + 1 :]
        if not swapped.startswith("0"):
            numbers.add(int(swapped))
    return numbers - {number}


def _sum_it_was_swapped_with(finding: Finding, column: ColumnArithmetic) -> Finding | None:
    """Return another wrong sum of the column, if each of the two holds the other's right figure."""
    for other in column.findings:
        is_in_same_column = other.column_index == finding.column_index
        if other is finding or not is_in_same_column or other.kind not in ("subtotal", "total"):
            continue
        fits_there = finding.written in _right_figures(other.slot, column)
        if fits_there and other.written in _right_figures(finding.slot, column):
            return other
    return None


def _right_figures(slot: int, column: ColumnArithmetic) -> set[int]:
    """Return what the sum in a slot truly comes to, both without its bonuses and with them."""
    score_points = column.sum_of_scores(column.plan.rows[slot].summed_categories)
    bonus_points = column.sum_of_earned_bonuses(column.plan.bonuses_in_sum(slot))
    return {score_points, score_points + bonus_points}


def _dropped_minus_signs(slot: int, excess: int, column: ColumnArithmetic) -> Iterator[str]:
    """Yield a slip for each score whose sign, turned round, would make a sum `excess` too high."""
    plan = column.plan
    if not plan.rules.has_negatives:
        return
    for category in plan.rows[slot].summed_categories:
        score = column.scores[category]
        as_negative = -abs(score)
        # Adding a score with the wrong sign moves the sum by twice that score.
        if excess == -2 * score and as_negative in plan.legal_scores[category]:
            yield f"the minus sign of {plan.game.categories[category]} ({as_negative}) was dropped"


def _miscounted_bonuses(slot: int, excess: int, column: ColumnArithmetic) -> Iterator[str]:
    """Yield a slip for each bonus that is worth the amount by which a sum is off."""
    for bonus_slot in column.plan.bonuses_in_sum(slot):
        row = column.plan.rows[bonus_slot]
        earned = column.earned_bonuses[bonus_slot]
        if abs(excess) == abs(earned):
            # Leaving out a penalty makes a sum too high.
            excess_of_bonus = excess if earned > 0 else -excess
            yield f"{row.label} ({earned}) was {_left_out_or_counted_twice(excess_of_bonus)}"
        elif earned < 0 and excess == -2 * earned:
            yield f"{row.label} ({earned}) was added, not taken away"
        elif earned == 0 and excess in row.legal_values:
            lacking = "earned" if row.bonus else "written down"
            yield f"{row.label} ({excess}) was added but not {lacking}"


def _miscounted_scores(slot: int, excess: int, column: ColumnArithmetic) -> Iterator[str]:
    """Yield one slip that names the few categories which hold the amount by which a sum is off."""
    plan = column.plan
    amount = abs(excess)
    suspects = [
        plan.game.categories[category]
        for category in plan.rows[slot].summed_categories
        if column.scores[category] == amount
    ]
    if 0 < len(suspects) <= _MOST_CATEGORIES_SUSPECTED:
        yield f"{listed(suspects, 'or')} ({amount}) was {_left_out_or_counted_twice(excess)}"


def _left_out_or_counted_twice(excess: int) -> str:
    """Return "left out" for a sum that is too low, and "counted twice" for one that is too high."""
    return "left out" if excess < 0 else "counted twice"


def _slips_of_the_pen(written: int, expected: int) -> Iterator[str]:
    """Yield the slips that the two figures alone suggest: a lost sign, a carry, swapped digits."""
    if expected < 0 and written == -expected:
        yield "its minus sign was dropped"
    difference = abs(written - expected)
    if difference in _CARRY_ERRORS:
        yield f"a carry slipped: it is off by {difference}"
    if written in _with_two_digits_swapped(expected):
        yield "two digits were swapped"
