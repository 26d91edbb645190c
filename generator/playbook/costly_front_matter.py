"""This module warns when the welcome or the contents, which nobody asked for, cost a sheet."""

from collections.abc import Sequence

from generator.chapters.page import PageTemplate
from generator.event.event import Event
from generator.files.messages import Message, in_file_or_form, key_name
from generator.playbook.contents import ContentsEntry
from generator.playbook.fewest_sheets import PAGES_PER_SHEET, Length, Offer, plan_fewest_sheets
from generator.playbook.front_matter import FrontMatter
from generator.wording.numbers_and_lists import listed

_KEYS_TO_TURN_OFF = (["contents"], ["welcome"], ["welcome", "contents"])
"""The first of these that saves a sheet is suggested, so the least missed comes first."""


def warn_of_costly_front_matter(
    event: Event,
    page: PageTemplate,
    entries: Sequence[ContentsEntry],
    chapter_offers: Sequence[Offer],
    page_count: int,
) -> None:
    """Warn if the playbook would take fewer than `page_count` pages without some front matter."""

    def page_count_with(lengths: Sequence[Length]) -> int:
        return plan_fewest_sheets([Offer(lengths), *chapter_offers]).next_page

    if page_count_with([Length(0)]) == page_count:
        return
    settings = event.keys.playbook
    for keys in _KEYS_TO_TURN_OFF:
        if settings.model_fields_set.intersection(keys):
            continue
        fewer = settings.model_copy(update=dict.fromkeys(keys, False))
        layouts = FrontMatter(event, page, entries, fewer).layouts
        shorter_count = page_count_with([layout.length for layout in layouts])
        # One folded sheet with no welcome would be a leaflet, and no longer a playbook.
        is_a_leaflet = "welcome" in keys and shorter_count == PAGES_PER_SHEET
        if shorter_count < page_count and not is_a_leaflet:
            file_line = event.document.file_line("chapters")
            page.proof.warn(file_line, _message(keys, shorter_count, page_count))
            return


def _message(keys: Sequence[str], shorter_count: int, page_count: int) -> Message:
    cause = (
        f"Without {listed(f'the {key}' for key in keys)}, the playbook would have "
        f"{shorter_count} pages instead of {page_count}."
    )
    typed = ", ".join(f"{key}: false" for key in keys)
    mend = in_file_or_form(
        f"To save the paper, write playbook: {{{typed}}}. To go on as it is, write true instead.",
        f"To save the paper, turn off {listed(map(key_name, keys))}.",
    )
    return Message(cause, mend)
