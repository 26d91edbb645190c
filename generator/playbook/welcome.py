"""The welcome says what the event is, when and where it is, and where to get what one needs."""

from collections.abc import Sequence

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import TOPS, Block, gap, keep_with_next, side_by_side, stack
from generator.drawing.fonts import TextRun
from generator.drawing.page_parts import LIST_INDENT_IN_EMS, heading, list_item, on_tinted_band
from generator.drawing.pen import MM
from generator.drawing.text import text_block, wrap_lines
from generator.drawing.typed_text import lay_out_typed_text
from generator.event.event import Event
from generator.event.format import Venue
from generator.game.name_matching import name_key


def welcome_title(event: Event) -> str:
    """Return the word for a welcome, or the event's name if a chapter already has that title."""
    title = event.say("welcome")
    chapter_titles = {_bare_words(chapter.title) for chapter in event.chapters}
    return event.keys.name if _bare_words(title) in chapter_titles else title


def _bare_words(title: str) -> str:
    return name_key(title.strip("¡!. "))


def welcome_blocks(event: Event, page: PageTemplate) -> list[Block]:
    """Return the welcome, set at the page's density."""
    return [
        *page.title_blocks(welcome_title(event)),
        *_about(event, page),
        *_when_and_where(event, page),
        *_venue_lists(event, page),
    ]


def section_heading(page: PageTemplate, words: str) -> list[Block]:
    """Return the heading of a section of the welcome's page, and the space above it."""
    space_above = page.density.choose(2.5, 4.5, 8) * MM
    size = page.density.choose(14, 16, 19)
    return [gap(space_above), heading(page.look, words, page.width, size)]


def _about(event: Event, page: PageTemplate) -> list[Block]:
    if not event.keys.about:
        return []
    style = page.look.style("text", page.density.choose(10, 11.5, 13))
    leading = page.density.choose(1.22, 1.32, 1.42)
    blocks = lay_out_typed_text(event.keys.about, page.look, style, page.width, leading)
    return [*blocks, gap(page.density.choose(1.4, 2, 3) * MM)]


def _when_and_where(event: Event, page: PageTemplate) -> list[Block]:
    """Return a band with the event's time and place, or nothing if it gives neither."""
    look = page.look
    size = page.density.choose(10, 11, 12)
    padding = page.density.choose(2, 3, 5) * MM
    rows: list[Block] = []
    for phrase, fact in (("when", event.date_and_hours), ("where", event.keys.place)):
        if not fact:
            continue
        if rows:
            rows.append(gap(padding / 2))
        label = text_block(event.say(phrase), look.style("bold", size, "accent"), 19 * MM)
        value = text_block(fact, look.style("text", size), page.width - 32 * MM)
        rows.append(side_by_side((5 * MM, label), (26 * MM, value), align=TOPS))
    if not rows:
        return []
    space_above = page.density.choose(0.5, 1, 3) * MM
    return [gap(space_above), on_tinted_band(look, stack(rows), page.width, padding)]


def _venue_lists(event: Event, page: PageTemplate) -> list[Block]:
    """Return the venues with dice, those with playbooks, and any others that have addresses."""
    venues = event.keys.venues
    with_dice = event.venues_with_pads if event.games else []
    with_playbooks = [venue for venue in venues if venue.playbooks]
    listed_already = [*with_dice, *with_playbooks]
    others = [venue for venue in venues if venue.address and venue not in listed_already]

    blocks: list[Block] = []
    if with_dice:
        blocks += section_heading(page, event.say("get_dice"))
        blocks += [_introduction(page, "get_dice_text"), *_bulleted_venues(with_dice, page)]
    if with_playbooks:
        blocks += section_heading(page, event.say("get_playbook"))
        blocks.append(_introduction(page, "get_playbook_text"))
        has_new_address = any(venue.address and venue not in with_dice for venue in with_playbooks)
        if with_dice and not has_new_address:
            blocks += _run_in_names(with_playbooks, page)
        else:
            blocks += _bulleted_venues(with_playbooks, page)
    if others:
        blocks += [*section_heading(page, event.say("venues")), *_bulleted_venues(others, page)]
    return blocks


def _sentence_size(page: PageTemplate) -> float:
    return page.density.choose(10, 11, 12)


def _introduction(page: PageTemplate, phrase: str) -> Block:
    """Return the sentence that leads into a list of venues."""
    style = page.look.style("text", _sentence_size(page))
    return keep_with_next(text_block(page.say(phrase), style, page.width, leading=1.3))


def _run_in_names(venues: Sequence[Venue], page: PageTemplate) -> list[Block]:
    """Return the venues' names one after another, for a list that has no new address to give."""
    size = _sentence_size(page)
    separator = ("\u00a0· ", page.look.style("text", size, "muted"))
    runs: list[TextRun] = []
    for venue in venues:
        runs += [separator, (venue.name, page.look.style("bold", size))]
    return wrap_lines(runs[1:], page.width, leading=1.3)


def _bulleted_venues(venues: Sequence[Venue], page: PageTemplate) -> list[Block]:
    """Return a list with each venue's name in bold, followed by its address."""
    size = page.density.choose(10, 11.5, 14)
    indent = size * LIST_INDENT_IN_EMS
    bullet = text_block("•", page.look.style("bold", size, "accent"))
    blocks: list[Block] = []
    for venue in venues:
        runs: list[TextRun] = [(venue.name, page.look.style("bold", size))]
        if venue.address:
            address_style = page.look.style("text", _sentence_size(page), "muted")
            runs.append((f" · {venue.address}", address_style))
        # As one block, a name and its address cannot fall on different pages.
        name_and_address = stack(wrap_lines(runs, page.width - indent))
        blocks.append(gap(page.density.choose(0.3, 0.7, 2.2) * MM))
        blocks += list_item(bullet, [name_and_address], indent)
    return blocks
