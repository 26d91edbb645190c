"""Tells which sums in a table of rounds are running totals, by where they stand."""

from collections.abc import Mapping

from generator.checking.card_plan import CardPlan
from generator.checking.layout import FieldMeaning, TableLine
from generator.checking.reading.sum_fields import SUM_IN_OTHER_WORDS

_WORDS_FOR_A_SUM = ("sofar", "sum", "subtotal", "score")


def with_so_fars_placed(
    roles: Mapping[int, FieldMeaning], header: TableLine, plan: CardPlan
) -> dict[int, FieldMeaning]:
    """Return the roles with each sum made the So far of the round before it, or else the total."""
    so_far_of_round: dict[FieldMeaning | None, int] = dict(
        zip(plan.category_slots, plan.so_far_slots, strict=True)
    )
    sum_fields = []
    for index, role in roles.items():
        follows_a_round = roles.get(index - 1) in so_far_of_round
        is_worded_sum = role == "unknown" and SUM_IN_OTHER_WORDS.search(header.text(index))
        if role in (*_WORDS_FOR_A_SUM, plan.total_slot) or (follows_a_round and is_worded_sum):
            sum_fields.append(index)

    # The total is the last sum. "Score" may be anything, so it counts only if there is no other.
    possible_totals = [index for index in sum_fields if roles[index] != "sofar"]
    total_field = max(
        possible_totals, key=lambda index: (roles[index] != "score", index), default=None
    )
    score_slots = set(plan.score_slots)
    last_score_field = max(index for index, role in roles.items() if role in score_slots)
    named_slots = set(roles.values())

    placed = dict(roles)
    for index in sum_fields:
        so_far_slot = so_far_of_round.get(roles.get(index - 1))
        if so_far_slot in named_slots:
            so_far_slot = None
        if index == total_field:
            if index > last_score_field:
                # If the round before has the same heading beside it, then so has every round.
                is_one_of_many = roles.get(index - 2) == roles[index]
            else:
                is_one_of_many = len(sum_fields) > 1
            if so_far_slot is None or not is_one_of_many:
                placed[index] = plan.total_slot
                continue
        placed[index] = "unknown" if so_far_slot is None else so_far_slot
    return placed
