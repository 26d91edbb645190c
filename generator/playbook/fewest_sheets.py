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
OVERLEAF_COST = 8
"""Each turn of the page within a puzzle is worse than a spare page that would avoid it."""
PUZZLE_BEHIND_PAD_COST = 30
"""Any tightening or filler is better than a puzzle on the back of a pad that is handed in."""
_MOST_SPARE_PAGES_IN_A_ROW = 2
"""One may back a slip, and another may bring the next part to its side."""


class Length(NamedTuple):
    """This is one of the lengths that a part of the playbook can take."""

    page_count: int
    cost: int = 0
    left_page: int | None = None
    """The page with this index must lie on the left, so that it faces the next one."""
    starts_with_slip: bool = False
    ends_with_slip: bool = False
    """A slip is cut out, so no other part may be printed on the back of its page."""


class Offer(NamedTuple):
    """A part of the playbook offers its lengths, with the one to take in a tie first."""

    lengths: Sequence[Length]
    cost_of_spare_page_before: int = SPARE_PAGE_COST
    is_puzzle: bool = False
    ends_with_handed_in_pad: bool = False


class Choice(NamedTuple):
    """A choice names one of a part's lengths, and tells how many spare pages come before it."""

    length_index: int
    spare_pages_before: int
    is_behind_handed_in_pad: bool = False
    """This is set on a puzzle that starts on the back of such a pad."""


class Plan(NamedTuple):
    """A plan has a choice for each part, and takes the playbook up to the page `next_page`."""

    next_page: int
    cost: int
    choices: tuple[Choice, ...]
    ends_with_slip: bool = False
    ends_with_handed_in_pad: bool = False

    @property
    def rank(self) -> tuple[int, int]:
        """Return a key by which the better of two plans sorts first."""
        return self.next_page, self.cost


def plan_fewest_sheets(offers: Sequence[Offer]) -> Plan:
    """Return the best plan for these parts. Its `next_page` is the back cover's number."""
    plans = [Plan(FIRST_INSIDE_PAGE, cost=0, choices=())]
    for offer in offers:
        # What follows depends only on how a plan ends and where in a sheet, so a few are enough.
        best_by_ending: dict[tuple[int, bool], Plan] = {}
        for plan in plans:
            for longer_plan in _continuations(plan, offer):
                ending = (longer_plan.next_page % PAGES_PER_SHEET, longer_plan.ends_with_slip)
                best = best_by_ending.get(ending)
                if best is None or longer_plan.rank < best.rank:
                    best_by_ending[ending] = longer_plan
        plans = list(best_by_ending.values())
    return min(map(_with_last_sheet_filled, plans), key=lambda plan: plan.rank)


def is_left_page(number: int) -> bool:
    """Tell whether a page lies on the left. If so, it is the back of the page before it."""
    return number % 2 == 0


def _continuations(plan: Plan, offer: Offer) -> Iterator[Plan]:
    """Yield the plan with each of a part's lengths added, after any spare pages that may help."""
    # The front matter always starts on the inside of the cover.
    most_spare_pages = _MOST_SPARE_PAGES_IN_A_ROW if plan.choices else 0
    for index in range(len(offer.lengths)):
        for spare_pages in range(most_spare_pages + 1):
            if longer_plan := _continued(plan, offer, index, spare_pages):
                yield longer_plan


def _continued(plan: Plan, offer: Offer, length_index: int, spare_pages: int) -> Plan | None:
    """Return the plan with these spare pages and then this length, or None if that may not be."""
    length = offer.lengths[length_index]
    first_page = plan.next_page + spare_pages
    if length.left_page is not None and not is_left_page(first_page + length.left_page):
        return None
    is_behind_last_part = (
        is_left_page(first_page) and not spare_pages and first_page > FIRST_INSIDE_PAGE
    )
    if is_behind_last_part and (plan.ends_with_slip or length.starts_with_slip):
        return None

    cost = plan.cost + length.cost + spare_pages * offer.cost_of_spare_page_before
    next_page = first_page + length.page_count
    if offer.is_puzzle:
        page_turns = sum(map(is_left_page, range(first_page + 1, next_page)))
        cost += page_turns * OVERLEAF_COST
    is_behind_pad = offer.is_puzzle and is_behind_last_part and plan.ends_with_handed_in_pad
    if is_behind_pad:
        cost += PUZZLE_BEHIND_PAD_COST
    choices = (*plan.choices, Choice(length_index, spare_pages, is_behind_pad))
    return Plan(next_page, cost, choices, length.ends_with_slip, offer.ends_with_handed_in_pad)


def _with_last_sheet_filled(plan: Plan) -> Plan:
    """Return the plan with the spare pages that make the back cover the last page of a sheet."""
    spare_pages = -plan.next_page % PAGES_PER_SHEET
    cost = plan.cost + spare_pages * SPARE_PAGE_COST
    return plan._replace(next_page=plan.next_page + spare_pages, cost=cost)
