"""Words a finding: what is written, what is possible and, if the evidence fits, the likely slip."""

from collections.abc import Iterable

from generator.checking.cell_names import cell_name
from generator.checking.findings import Finding
from generator.checking.judging import CardArithmetic, ColumnArithmetic
from generator.checking.likely_slips import slips_in_grand_total, slips_in_score, slips_in_sum
from generator.files.message_words import quoted
from generator.game.rows import Row
from generator.rules.bonuses import Bonus
from generator.wording.numbers_and_lists import abbreviate_values, counted, listed

_MOST_SLIPS_SUGGESTED = 2
"""A longer list of guesses would bury the likeliest."""


def message_of(finding: Finding, card: CardArithmetic) -> str:
    """Return the sentences that tell the user what is wrong, and where."""
    column = card.columns[finding.column_index]
    is_box_blank = column.card_column.cells[finding.slot] is None
    if finding.kind == "impossible" and is_box_blank:
        return _impossible_round_message(finding, column)
    return f"{_box_name(finding, column)} {_what_is_wrong(finding, card)}."


def objection_to(row: Row, typed: int | str) -> str:
    """Return the sentence that questions an impossible value as soon as it is typed."""
    shown = typed if isinstance(typed, int) else quoted(typed)
    return f"{row.label} cannot be {shown}: {_what_is_possible(row)}."


def _impossible_round_message(finding: Finding, column: ColumnArithmetic) -> str:
    """Return the message for an impossible round that was worked out from its running total."""
    plan = column.plan
    row = plan.rows[finding.slot]
    so_far_slot = plan.so_far_slots[row.category or 0]
    so_far_box = plan.rows[so_far_slot].label
    if cell := cell_name(column.card_column.spot(so_far_slot)):
        so_far_box += f" ({cell})"
    possible = _what_is_possible(row)
    return f"By {so_far_box}, {row.label} comes to {finding.written}, but {possible}."


def _box_name(finding: Finding, column: ColumnArithmetic) -> str:
    """Name a finding's box by its row, and by its column and its cell where it has those."""
    label = column.plan.rows[finding.slot].label
    cell = cell_name(column.card_column.spot(finding.slot))
    if finding.column and cell:
        return f"{label} ({finding.column}), {cell},"
    if finding.column:
        return f"{label} ({finding.column})"
    if cell:
        return f"{label} ({cell})"
    return label


def _what_is_wrong(finding: Finding, card: CardArithmetic) -> str:
    """Return the part of a message that follows the box's name, such as "is 7, but ..."."""
    row = card.plan.rows[finding.slot]
    if finding.kind == "blank":
        if card.is_proven_zero(finding):
            return "is blank; the total shows that it was a zero"
        return f"is blank; {_what_is_possible(row)}"
    if isinstance(finding.written, int):
        return f"is {finding.written}, but {_why_number_is_wrong(finding, finding.written, card)}"

    if finding.expected is None or row.kind == "joker":
        advice = _what_is_possible(row)
    else:
        advice = f"it should be {finding.expected}"
    return f"is {quoted(finding.written)}, {_why_not_a_number(str(finding.written))}; {advice}"


def _why_number_is_wrong(finding: Finding, written: int, card: CardArithmetic) -> str:
    """Say what a score, bonus or sum should have been, and suggest the slip behind it."""
    column = card.columns[finding.column_index]
    row = card.plan.rows[finding.slot]
    if finding.kind == "impossible":
        return _what_is_possible(row) + _suggestion(slips_in_score(finding.slot, written, column))
    if finding.kind == "bonus":
        return _why_bonus_is_wrong(row, written, column)
    if row.kind in ("times", "grand"):
        columns = card.columns if row.kind == "grand" else [column]
        slips = slips_in_grand_total(written, finding.expected or 0, columns)
        return f"{_sum_written_out(columns)} is {finding.expected}{_suggestion(slips)}"
    slips = slips_in_sum(finding, written, column)
    return _what_the_scores_add_up_to(finding, column) + _suggestion(slips)


def _what_is_possible(row: Row) -> str:
    """Return a clause that lists the values that a row allows."""
    return (
        f"it can only be {abbreviate_values(row.legal_values)}"
        if row.legal_values
        else "it must be a number"
    )


def _why_not_a_number(text: str) -> str:
    if text.startswith("="):
        return "a formula with no saved result (open the file in a spreadsheet and save it)"
    return "not a whole number"


def _suggestion(slips: Iterable[str]) -> str:
    """Return ". Perhaps ..." with the likeliest slips, or "" if there are none."""
    likeliest = list(dict.fromkeys(slips))[:_MOST_SLIPS_SUGGESTED]
    return f". Perhaps {', or '.join(likeliest)}" if likeliest else ""


def _why_bonus_is_wrong(row: Row, written: int, column: ColumnArithmetic) -> str:
    """Say what a bonus has earned, and whether it was missed, unearned or taken for a sum."""
    if row.bonus is None:
        return _why_joker_bonus_is_wrong(row, written, column)
    bonus = row.bonus
    scores = [column.scores[category] for category in bonus.categories]
    earned = bonus.pays(bonus.tally_of(scores))
    facts = _what_earns_the_bonus(bonus, earned, column)
    if earned < 0 and written == -earned:
        return f"{facts}. Perhaps its minus sign was dropped"
    if written in row.legal_values and row.legal_values[0] < 0:
        return f"{facts}: it was left out" if written == 0 and earned < 0 else facts
    if written in row.legal_values and written < earned:
        return f"{facts}: the bonus was missed"
    if written in row.legal_values:
        return f"{facts}: the bonus was not earned{_what_is_needed(bonus, written)}"
    if written in (sum(scores), sum(scores) + earned):
        return f"{facts}. Perhaps the subtotal was written in the bonus row"
    return facts


def _what_earns_the_bonus(bonus: Bonus, earned: int, column: ColumnArithmetic) -> str:
    """Return a clause that says what a bonus's categories hold, and what that earns."""
    if bonus.kind != "no_zeros":
        reached = column.sum_of_scores(bonus.categories)
        return f"its categories add up to {reached}, which earns {earned}"
    names = column.plan.game.categories
    zeroed = [names[category] for category in bonus.categories if column.scores[category] == 0]
    if not zeroed:
        return f"none of its categories is 0, which earns {earned}"
    return f"there is a 0 in {listed(zeroed)}, which earns {earned}"


def _what_is_needed(bonus: Bonus, points: int) -> str:
    """Return the end of a clause that gives the sum for some points of a bonus, if one does."""
    if bonus.kind == "no_zeros":
        return ""
    if bonus.kind == "at_most":
        return f", as {points} needs {bonus.at_most} or less"
    needed = next(tier.at_least for tier in bonus.tiers if tier.points == points)
    return f", as {points} needs {needed}"


def _why_joker_bonus_is_wrong(row: Row, written: int, column: ColumnArithmetic) -> str:
    """Say which rule a joker bonus breaks: what it needs, its steps or its limit."""
    game = column.plan.game
    joker = game.rules.joker
    assert joker
    if written in row.legal_values:
        category_name = game.categories[joker.category]
        where = " in every column" if len(column.joker_category_cells) > 1 else ""
        return f"it needs a score above 0 in {category_name}{where}"
    if written < 0 or written % joker.bonus != 0:
        return f"it comes in steps of {joker.bonus}"
    most_bonuses = len(row.legal_values) - 1  # One of the values is 0.
    return f"the turns allow {counted(most_bonuses, 'bonus', 'bonuses')} at most"


def _sum_written_out(columns: list[ColumnArithmetic]) -> str:
    """Write the columns' totals and multipliers as a sum, such as "50 + 40 x 2 - 10 x 3"."""
    terms = []
    for column in columns:
        if column.multiplier > 1:
            terms.append(f"{column.total} x {column.multiplier}")
        else:
            terms.append(str(column.total))
    return " + ".join(terms).replace("+ -", "- ")


def _what_the_scores_add_up_to(finding: Finding, column: ColumnArithmetic) -> str:
    """Return a clause that gives the right figure for a subtotal, running total or total."""
    plan = column.plan
    bonus_points = column.sum_of_earned_bonuses(plan.bonuses_in_sum(finding.slot))
    score_points = column.sum_of_scores(plan.rows[finding.slot].summed_categories)
    if bonus_points and finding.expected == score_points:
        with_bonus = score_points + bonus_points
        return f"the scores add up to {score_points} ({with_bonus} with the bonus)"
    if finding.slot in plan.so_far_slots:
        return f"the rounds up to there add up to {finding.expected}"
    if bonus_points:
        return f"the scores and bonuses add up to {finding.expected}"
    return f"the scores add up to {finding.expected}"
