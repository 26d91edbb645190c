"""This module chooses a length for each part of a playbook, so that it takes the fewest sheets.

Among the choices that take equally few, the one with the least cost wins. A cost says how much
worse a layout reads than the usual one, and only its size beside the other costs matters.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.chapters.density import Density

PAGES_PER_SHEET = 4
FIRST_INSIDE_PAGE = 2
"""The front cover is page 1."""

DENSITY_COSTS = {Density.USUAL: 0, Density.SNUG: 1, Density.ROOMY: 1, Density.TIGHT: 2}
SPARE_PAGE_COST = 4
"""This is more than any density costs, so that spare room goes to air before it goes to filler."""
NEEDLESS_PAGE_COST = 5
"""Contents that could do without a page of their own take one only in place of blank notes."""
NEARLY_EMPTY_PAGE_COST = 7
"""A page with only the last few lines of a chapter is worse than a tight chapter and a filler."""
NOTES_BETWEEN_CHAPTERS_COST = 9
"""A page of notes looks like a mistake between chapters, and worse than two at the end."""


class Length(NamedTuple):
    """This is one of the lengths that a part of the playbook can take."""

    page_count: int
    cost: int = 0
    left_page: int | None = None
    """The page with this index must lie on the left, so that it faces the next one."""


class Offer(NamedTuple):
    """A part of the playbook offers its lengths, with the one to take in a tie first."""

    lengths: Sequence[Length]
    cost_of_spare_page_before: int = SPARE_PAGE_COST


class Choice(NamedTuple):
    """A choice names one of a part's lengths, and tells whether a spare page comes before it."""

    length_index: int
    follows_spare_page: bool


class Plan(NamedTuple):
    """A plan has a choice for each part, and takes the playbook up to the page `next_page`."""

    next_page: int
    cost: int
    choices: tuple[Choice, ...]

    @property
    def rank(self) -> tuple[int, int]:
        """Return a key by which the better of two plans sorts first."""
        return self.next_page, self.cost


def plan_fewest_sheets(offers: Sequence[Offer]) -> Plan:
    """Return the best plan for these parts. Its `next_page` is the back cover's number."""
    plans = [Plan(FIRST_INSIDE_PAGE, cost=0, choices=())]
    for offer in offers:
        # What follows depends only on where in a sheet a plan ends, so four plans are enough.
        best_by_place_in_sheet: dict[int, Plan] = {}
        for plan in plans:
            for longer_plan in _continuations(plan, offer):
                place = longer_plan.next_page % PAGES_PER_SHEET
                best = best_by_place_in_sheet.get(place)
                if best is None or longer_plan.rank < best.rank:
                    best_by_place_in_sheet[place] = longer_plan
        plans = list(best_by_place_in_sheet.values())
    return min(map(_with_last_sheet_filled, plans), key=lambda plan: plan.rank)


def _continuations(plan: Plan, offer: Offer) -> Iterator[Plan]:
    """Yield the plan with each of a part's lengths added, after a spare page if it needs one."""
    for index, length in enumerate(offer.lengths):
        next_page = plan.next_page + length.page_count
        cost = plan.cost + length.cost
        # Odd pages lie on the right.
        needs_spare_page = (
            length.left_page is not None and (plan.next_page + length.left_page) % 2 == 1
        )
        if needs_spare_page:
            next_page += 1
            cost += offer.cost_of_spare_page_before
        yield Plan(next_page, cost, (*plan.choices, Choice(index, needs_spare_page)))


def _with_last_sheet_filled(plan: Plan) -> Plan:
    """Return the plan with the spare pages that make the back cover the last page of a sheet."""
    spare_pages = -plan.next_page % PAGES_PER_SHEET
    cost = plan.cost + spare_pages * SPARE_PAGE_COST
    return Plan(plan.next_page + spare_pages, cost, plan.choices)
