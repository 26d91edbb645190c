"""The pages that the playbook writes for itself: the welcome and the contents."""

from collections.abc import Sequence

from generator.chapters.page import Page
from generator.drawing.blocks import (
    beside,
    centered,
    column,
    gap,
    height_of,
    indented,
    kept,
    left_and_right,
    rule,
)
from generator.drawing.dice import tumbling_dice
from generator.drawing.page_parts import banded, heading, item_list
from generator.drawing.pen import MM, Block
from generator.drawing.text import lines, text
from generator.event.loading import Event

ContentsEntry = tuple[str, str, int]
"""A title, a line about it and its page."""


def welcome(event: Event, page: Page) -> list[Block]:
    keys, say, look, width = event.keys, event.say, page.look, page.width
    blocks = page.title(say("welcome"))
    for paragraph in (keys.about or "").splitlines():
        blocks += [*lines([(paragraph, look.style("text", 13))], width, leading=1.42), gap(3 * MM)]
    facts: list[Block] = []
    for phrase, fact in (("when", event.when), ("where", keys.place)):
        if fact:
            label = text(say(phrase), look.style("bold", 12, "accent"), 19 * MM)
            value = text(fact, look.style("text", 12), width - 32 * MM)
            facts += [
                gap(2.5 * MM * bool(facts)),
                beside((5 * MM, label), (26 * MM, value), align=0),
            ]
    if facts:
        blocks += [gap(3 * MM), banded(look, column(facts), width, 5 * MM)]
    hosts = [venue for venue in keys.venues if venue.pads and event.games]
    others = [venue for venue in keys.venues if venue.address and venue not in hosts]
    for phrase, venues in (("get_dice", hosts), ("venues", others)):
        if venues:
            blocks += [gap(9 * MM), heading(look, say(phrase), width, 19)]
        if venues and venues is hosts:
            blocks += [kept(text(say("get_dice_text"), look.style("text", 12), width, leading=1.5))]
        for venue in venues:
            *name, last = item_list(look, [(venue.name, "")], width, 15, 2.5 * MM)
            address = text(venue.address or "", look.style("text", 11.5, "muted"), width - 20)
            blocks += [*name, column([last, *indented([address], 15 * 1.3)])]
    ornament = centered(tumbling_dice(look, range(1, 7), 6, 13 * MM), width)
    if (spare := page.room - height_of(blocks) - ornament.height) > 16 * MM:
        blocks += [gap(spare * 0.6), ornament]
    return blocks


def contents(page: Page, entries: Sequence[ContentsEntry]) -> list[Block]:
    look, width = page.look, page.width
    blocks = [
        *page.title(page.say("contents")),
        kept(rule(width, look.color("ink"), 0.8)),
    ]
    rows = []
    for title, about, folio in entries:
        name = text(title, look.style("bold", 14), width - 16 * MM)
        under = text(about, look.style("text", 10.5, "muted"), width - 16 * MM)
        number = text(str(folio), look.style("title", 18, "accent"))
        rows.append(left_and_right(column([name, under]), number, width))
    spare = (page.room - height_of([*blocks, *rows])) / (2 * len(rows) or 1)
    padding = min(spare, 4 * MM) if spare > 0.6 * MM else 1.8 * MM
    line = rule(width, look.color("faint"))
    return [*blocks, *(column([beside((0, row), padding=padding), line]) for row in rows)]
