"""Decides whether a faulty card could still change who wins a game, or who is champion."""

from collections.abc import Callable
from dataclasses import replace

from generator.checking.card_plan import CardPlan
from generator.checking.findings import Finding
from generator.checking.judging import CardArithmetic
from generator.checking.verdicts import Verdict, names_of


def why_result_is_open(plan: CardPlan, ranked: list[Verdict], unranked: list[Verdict]) -> str:
    """Return the end of a sentence that starts "The winner is open", or "" if it is settled.

    The result is open if mending one of these cards could change which is best. `ranked` has the
    best card first.
    """
    contenders = unranked
    if ranked:
        merit_to_reach = ranked[0].merit
        contenders = [card for card in unranked if _highest_merit(plan, card) >= merit_to_reach]
    if contenders:
        cards = "card" if len(contenders) == 1 else "cards"
        return f": the {cards} of {names_of(contenders)} cannot be ranked."

    claimants = [
        verdict
        for verdict in ranked
        if verdict.findings and _could_joker_bonus_decide(plan, verdict, ranked)
    ]
    if claimants:
        assert plan.joker_slot is not None
        return f" until {plan.rows[plan.joker_slot].label} is settled for {names_of(claimants)}."
    return ""


def _highest_merit(plan: CardPlan, verdict: Verdict) -> int:
    """Return the most merit that a card could have once its faulty boxes are mended."""
    faulty_boxes = [
        finding
        for finding in verdict.findings
        if finding.slot in plan.category_slots or finding.slot == plan.joker_slot
    ]
    with_best_scores = _merit_if_mended(plan, verdict, faulty_boxes, preference=plan.rules.merit)
    # The card may be worth more as it stands, if two of its scores were only swapped.
    return max(with_best_scores, verdict.merit)


def _could_joker_bonus_decide(plan: CardPlan, verdict: Verdict, ranked: list[Verdict]) -> bool:
    """Tell whether settling a card's faulty joker bonus could change who comes first.

    An illegal one counts as 0, but a check mark or a 1 there probably means a real bonus.
    """
    faulty_bonuses = [finding for finding in verdict.findings if finding.slot == plan.joker_slot]
    if not faulty_bonuses or len(ranked) == 1:
        return False
    best_rival = ranked[1] if verdict is ranked[0] else ranked[0]
    with_largest_bonus = _merit_if_mended(plan, verdict, faulty_bonuses, preference=abs)
    lowest, highest = sorted([verdict.merit, with_largest_bonus])
    return lowest < highest and lowest <= best_rival.merit <= highest


def _merit_if_mended(
    plan: CardPlan, verdict: Verdict, findings: list[Finding], preference: Callable[[int], int]
) -> int:
    """Return a card's merit if each finding's box held the legal value that `preference` favors."""
    columns = [column.copy() for column in verdict.card.columns]
    for finding in findings:
        legal_values = plan.rows[finding.slot].legal_values
        columns[finding.column_index].cells[finding.slot] = max(legal_values, key=preference)
    mended_card = replace(verdict.card, columns=columns)
    return plan.rules.merit(CardArithmetic(plan, mended_card).total)
