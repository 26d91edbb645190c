"""This module warns when a slip to cut out costs a sheet, or a pad to hand in backs on a puzzle."""

from collections.abc import Sequence

from generator.chapters.page import PageTemplate
from generator.files.message_words import quoted
from generator.files.messages import Message
from generator.playbook.chapter_layouts import ChapterLayouts
from generator.playbook.fewest_sheets import Offer, Plan, plan_fewest_sheets


def warn_of_costly_slips(
    chapters: Sequence[ChapterLayouts], offers: Sequence[Offer], plan: Plan, page: PageTemplate
) -> None:
    """Warn of each chapter whose slip costs a sheet, because its back has to be kept free.

    The first of the offers is the front matter's, and the rest are the chapters'.
    """
    for index, layouts in enumerate(chapters, 1):
        offer = offers[index]
        uncut = [
            length._replace(starts_with_slip=False, ends_with_slip=False)
            for length in offer.lengths
        ]
        if uncut == list(offer.lengths):
            continue
        without_slip = [*offers[:index], offer._replace(lengths=uncut), *offers[index + 1 :]]
        page_count = plan_fewest_sheets(without_slip).next_page
        if page_count < plan.next_page:
            cause = (
                f"{quoted(layouts.chapter.title)} has a line to cut along, so the back of that "
                f"page is kept free. That makes {plan.next_page} pages instead of {page_count}."
            )
            mend = "Put the slip at the end of the last chapter, or remove the row of hyphens."
            page.proof.warn(layouts.chapter.file_line, Message(cause, mend))


def warn_of_puzzles_behind_pads(
    chapters: Sequence[ChapterLayouts], plan: Plan, page: PageTemplate
) -> None:
    """Warn of each puzzle that players would lose if they tore out a pad to hand it in."""
    _, *choices = plan.choices
    for earlier, later, choice in zip(chapters, chapters[1:], choices[1:], strict=False):
        if choice.is_behind_handed_in_pad:
            title = quoted(later.chapter.title)
            cause = (
                f"{title} is printed on the back of the scorepad of "
                f"{quoted(earlier.chapter.title)}, so players who hand that card in will lose it."
            )
            mend = f"Move {title} before the dice games, unless players only show their cards."
            page.proof.warn(later.chapter.file_line, Message(cause, mend))
