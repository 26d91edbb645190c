"""Decides whether some cards' best is proved, whatever their uncertain boxes turn out to hold."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.total_ranges import uncertain_boxes
from generator.checking.verdicts import Verdict, names_of
from generator.wording.numbers_and_lists import listed


class Contest(NamedTuple):
    """Says which of some cards come first, or which ones keep that open."""

    leaders: list[Verdict]
    """These have won if there are no contenders. Otherwise they are the best that are ranked."""
    contenders: list[Verdict]
    """The totals of these cards are uncertain enough to change who comes first."""


def contest_among(verdicts: Sequence[Verdict]) -> Contest:
    """Find the cards whose worst total beats every other card's best, or exactly equals it."""
    if not verdicts:
        return Contest([], [])
    merit_to_reach = max(verdict.worst_merit for verdict in verdicts)
    in_reach = [verdict for verdict in verdicts if verdict.best_merit >= merit_to_reach]
    uncertain = [verdict for verdict in in_reach if verdict.merits]
    # A card that stands alone and cannot be ranked has beaten nobody.
    wins_anyway = len(in_reach) == 1 and (in_reach[0].rankable or len(verdicts) > 1)
    if wins_anyway or not uncertain:
        return Contest(in_reach, [])

    ranked = [verdict for verdict in verdicts if verdict.rankable]
    best_merit = max((verdict.merit for verdict in ranked), default=None)
    return Contest([verdict for verdict in ranked if verdict.merit == best_merit], uncertain)


def why_open(plan: CardPlan, contenders: list[Verdict]) -> str:
    """Return the end of a sentence that starts "The winner is open", or "" with no contenders."""
    unranked = [verdict for verdict in contenders if not verdict.rankable]
    if unranked:
        cards = "card" if len(unranked) == 1 else "cards"
        return f": the {cards} of {names_of(unranked)} cannot be ranked."
    if not contenders:
        return ""
    labels = {
        plan.rows[box.slot].label: None
        for verdict in contenders
        for box in uncertain_boxes(plan, verdict.card, verdict.findings, verdict.rankable)
    }
    verb = "is" if len(labels) == 1 else "are"
    return f" until {listed(labels)} {verb} settled for {names_of(contenders)}."
