"""Works out the worst and the best total that a card may have, over all that its boxes may mean."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.findings import Finding
from generator.checking.judging import CardArithmetic, ColumnArithmetic
from generator.rules.bonuses import Bonus


class MeritRange(NamedTuple):
    """Gives a card's worst and best total, negated where the lowest wins."""

    worst: int
    best: int


class UncertainBox(NamedTuple):
    """Describes a box whose score is not known."""

    column_index: int
    slot: int
    values: Sequence[int]
    """The box may hold any of these."""
    finding: Finding | None
    """This is None for a box that is rightly filled in, but in a way that has two meanings."""


def uncertain_boxes(
    plan: CardPlan, card: Card, findings: Sequence[Finding], rankable: bool
) -> list[UncertainBox]:
    """Return the boxes of a card that have several meanings, or a fault that leaves any possible.

    On a card that can be ranked, the total has shown each blank to be a zero.
    """
    boxes = []
    for finding in findings:
        is_faulty_score = finding.slot in plan.category_slots and not rankable
        if is_faulty_score or finding.slot == plan.joker_slot:
            legal_values = plan.rows[finding.slot].legal_values
            boxes.append(UncertainBox(finding.column_index, finding.slot, legal_values, finding))
    for index, column in enumerate(card.columns):
        for slot, values in column.meanings:
            boxes.append(UncertainBox(index, slot, values, None))
    return boxes


def merit_range(arithmetic: CardArithmetic) -> MeritRange | None:
    """Return the range of a card's possible totals, or None if its total is certain."""
    plan = arithmetic.plan
    boxes = uncertain_boxes(plan, arithmetic.card, arithmetic.findings, arithmetic.rankable)
    if not boxes:
        return None
    merits = [_merit_with(extreme, boxes, arithmetic) for extreme in (min, max)]
    if _may_add_up_as_it_stands(plan, arithmetic.findings):
        merits.append(plan.rules.merit(arithmetic.total))
    if arithmetic.rankable and min(merits) == max(merits):
        return None
    return MeritRange(min(merits), max(merits))


def _may_add_up_as_it_stands(plan: CardPlan, findings: Sequence[Finding]) -> bool:
    """Tell whether a card's faults may leave its total right, as two swapped scores would.

    So would one wrong running total, which spoils the rounds on both sides of it.
    """
    if plan.rules.target:
        return True
    return all(
        any(finding.written in values for values in plan.rules.legal_values)
        for finding in findings
        if finding.kind == "impossible" and finding.slot in plan.category_slots
    )


def _merit_with(
    choose: Callable[[Sequence[int]], int], boxes: list[UncertainBox], arithmetic: CardArithmetic
) -> int:
    """Return a card's merit if each of these boxes, and each bonus, were as `choose` picks.

    A bonus may pay most for the lowest scores, so it is picked apart from them. The result may
    then lie beyond what the card can have, but never falls short of it.
    """
    columns = [column.copy() for column in arithmetic.card.columns]
    for box in boxes:
        columns[box.column_index].cells[box.slot] = choose(box.values)
    filled_card = replace(arithmetic.card, columns=columns)
    filled = CardArithmetic(arithmetic.plan, filled_card, arithmetic.is_over)
    total = filled.total
    for column in filled.columns:
        for slot, earned in column.earned_bonuses.items():
            if bonus := arithmetic.plan.rows[slot].bonus:
                picked = choose(_possible_payouts(bonus, column, boxes))
                total += (picked - earned) * column.multiplier
    return arithmetic.plan.rules.merit(total)


def _possible_payouts(
    bonus: Bonus, column: ColumnArithmetic, boxes: list[UncertainBox]
) -> list[int]:
    """Return all that a bonus may pay in a column, whatever the uncertain boxes hold."""
    values_by_slot = {box.slot: box.values for box in boxes if box.column_index == column.index}
    possible_scores = [
        values_by_slot.get(column.plan.category_slots[category], (column.scores[category],))
        for category in bonus.categories
    ]
    return bonus.payouts_within(bonus.tally_range(possible_scores))
