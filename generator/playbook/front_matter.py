"""The playbook writes two kinds of page for itself: the welcome and the contents."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import (
    TOPS,
    Block,
    centered,
    gap,
    height_of,
    horizontal_line,
    indented,
    keep_with_next,
    left_and_right,
    side_by_side,
    stack,
)
from generator.drawing.dice import ORDINARY_SIDES, tumbling_dice
from generator.drawing.page_parts import LIST_INDENT_IN_EMS, heading, item_list, on_tinted_band
from generator.drawing.pen import MM
from generator.drawing.tables import HEAD_RULE_WEIGHT
from generator.drawing.text import text_block, wrap_lines
from generator.event.event import Event
from generator.event.format import Venue

_VENUE_NAME_SIZE = 15
_LEAST_SPACE_AROUND_ORNAMENT = 16 * MM

_PAGE_NUMBER_WIDTH = 16 * MM
_LEAST_ENTRY_PADDING = 0.6 * MM
_MOST_ENTRY_PADDING = 4 * MM
"""The entries of the contents are padded, between these limits, to fill one page."""
_ENTRY_PADDING_ON_SEVERAL_PAGES = 1.8 * MM


class ContentsEntry(NamedTuple):
    """A contents entry names one part of the playbook, and the page on which it starts."""

    title: str
    about: str
    """This line stands under the title, and may be empty."""
    page_number: int


def welcome_blocks(event: Event, page: PageTemplate) -> list[Block]:
    """Return the welcome: what the event is, when and where it is, and its venues."""
    blocks = page.title_blocks(event.say("welcome"))
    about_style = page.look.style("text", 13)
    for paragraph in (event.keys.about or "").splitlines():
        blocks += [*wrap_lines([(paragraph, about_style)], page.width, leading=1.42), gap(3 * MM)]
    blocks += _when_and_where(event, page)
    blocks += _venue_lists(event, page)
    blocks += _ornament_if_room(page, page.content_height - height_of(blocks))
    return blocks


def _when_and_where(event: Event, page: PageTemplate) -> list[Block]:
    """Return a band with the event's time and place, or nothing if it gives neither."""
    look = page.look
    rows: list[Block] = []
    for phrase, fact in (("when", event.date_and_hours), ("where", event.keys.place)):
        if not fact:
            continue
        if rows:
            rows.append(gap(2.5 * MM))
        label = text_block(event.say(phrase), look.style("bold", 12, "accent"), 19 * MM)
        value = text_block(fact, look.style("text", 12), page.width - 32 * MM)
        rows.append(side_by_side((5 * MM, label), (26 * MM, value), align=TOPS))
    if not rows:
        return []
    return [gap(3 * MM), on_tinted_band(look, stack(rows), page.width, padding=5 * MM)]


def _venue_lists(event: Event, page: PageTemplate) -> list[Block]:
    """Return a list of the venues that hand out dice, and one of the others that have addresses."""
    venues = event.keys.venues
    hosts = [venue for venue in venues if venue.pads and event.games]
    others = [venue for venue in venues if venue.address and venue not in hosts]

    def list_heading(phrase: str) -> list[Block]:
        return [gap(9 * MM), heading(page.look, event.say(phrase), page.width, size=19)]

    blocks: list[Block] = []
    if hosts:
        style = page.look.style("text", 12)
        explanation = text_block(event.say("get_dice_text"), style, page.width, leading=1.5)
        blocks += [
            *list_heading("get_dice"),
            keep_with_next(explanation),
            *_bulleted_venues(hosts, page),
        ]
    if others:
        blocks += [*list_heading("venues"), *_bulleted_venues(others, page)]
    return blocks


def _bulleted_venues(venues: Sequence[Venue], page: PageTemplate) -> list[Block]:
    """Return a list with each venue's name in bold, over its address."""
    address_style = page.look.style("text", 11.5, "muted")
    blocks: list[Block] = []
    for venue in venues:
        *earlier_blocks, last_line = item_list(
            page.look, [(venue.name, "")], page.width, _VENUE_NAME_SIZE, space_above_item=2.5 * MM
        )
        address = text_block(venue.address or "", address_style, page.width - 20)
        indented_address = indented([address], by=_VENUE_NAME_SIZE * LIST_INDENT_IN_EMS)
        # As one block, the name's last line and the address cannot fall on different pages.
        blocks += [*earlier_blocks, stack([last_line, *indented_address])]
    return blocks


def _ornament_if_room(page: PageTemplate, height_left: float) -> list[Block]:
    """Return a line of dice to fill the bottom of the page, or nothing if it would be cramped."""
    every_face = range(1, ORDINARY_SIDES + 1)
    ornament = centered(tumbling_dice(page.look, every_face, ORDINARY_SIDES, 13 * MM), page.width)
    spare = height_left - ornament.height
    if spare <= _LEAST_SPACE_AROUND_ORNAMENT:
        return []
    return [gap(spare * 0.6), ornament]


def contents_blocks(page: PageTemplate, entries: Sequence[ContentsEntry]) -> list[Block]:
    """Return the table of contents, with its entries spaced out to fill a page."""
    look = page.look
    top = page.title_blocks(page.say("contents"))
    top.append(keep_with_next(horizontal_line(page.width, look.color("ink"), HEAD_RULE_WEIGHT)))
    rows = [_contents_row(page, entry) for entry in entries]

    spare = page.content_height - height_of([*top, *rows])
    padding_that_fills = spare / (2 * len(rows)) if rows else 0
    if padding_that_fills > _LEAST_ENTRY_PADDING:
        padding = min(padding_that_fills, _MOST_ENTRY_PADDING)
    else:
        padding = _ENTRY_PADDING_ON_SEVERAL_PAGES
    line = horizontal_line(page.width, look.color("faint"))
    ruled_rows = [stack([side_by_side((0, row), padding=padding), line]) for row in rows]
    return [*top, *ruled_rows]


def _contents_row(page: PageTemplate, entry: ContentsEntry) -> Block:
    """Return an entry's title over its description, with its page number on the right."""
    look = page.look
    words_width = page.width - _PAGE_NUMBER_WIDTH
    title = text_block(entry.title, look.style("bold", 14), words_width)
    about = text_block(entry.about, look.style("text", 10.5, "muted"), words_width)
    number = text_block(str(entry.page_number), look.style("title", 18, "accent"))
    return left_and_right(stack([title, about]), number, page.width)
