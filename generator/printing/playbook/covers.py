"""The playbook's cover, its opening pages and its back."""

from collections.abc import Sequence

from generator.event.loading import Event
from generator.printing.blocks import (
    DoesNotFitError,
    at_ends,
    beside,
    centered,
    column,
    gap,
    group,
    height_of,
    kept,
    rule,
)
from generator.printing.dice import tumbling
from generator.printing.furniture import banded, heading, item_list, qr_with_caption, write_in
from generator.printing.look import Look
from generator.printing.pen import MM, Block, Pen
from generator.printing.text import CENTER, lines, shrunk, text
from generator.rules.wording import wording_of

ContentsEntry = tuple[str, str, int]
"""A title, a line about it and its page."""


def _dice(event: Event, look: Look, size: float, on_accent: bool = False) -> Block:
    if not event.games:
        return tumbling(look, (2, 4, 6), 6, size, on_accent)
    game = event.games[0]
    return tumbling(look, wording_of(game).emblem, game.rules.sides, size, on_accent)


def _when(event: Event) -> str:
    return " · ".join(filter(None, [event.keys.date, event.keys.hours]))


def _middle(blocks: Sequence[Block], width: float, height: float, event: Event) -> Block:
    spare = height - height_of(blocks)
    if spare < 0:
        raise DoesNotFitError(
            f"{event.path}: The name or the place is too long for the cover. Shorten it."
        )
    return group(width, height, [(0, spare / 2, column(blocks))])


def front_cover(event: Event, look: Look, width: float, height: float) -> Block:
    keys, solid, inner = event.keys, look.theme.solid, width - 16 * MM
    on_panel = "paper" if solid else "accent"
    below = [
        shrunk(_when(event), lambda at: look.style("title", at, "accent"), 25, width, 1, CENTER),
        gap(2 * MM),
        text(keys.place or "", look.style("text", 12.5), width, CENTER),
        *(
            [gap(5 * MM), centered(look.logo.fitted(width * 0.5, 17 * MM), width)]
            if look.logo
            else []
        ),
    ]
    owner = write_in(
        look, text(event.say("belongs_to"), look.style("text", 10, "muted"), width * 0.6), width
    )
    below_height = height_of(below) + 22 * MM
    panel_height = height - below_height - owner.height - 2 * MM
    title = shrunk(keys.name, lambda at: look.style("title", at, on_panel), 54, inner, 2, CENTER)
    kind = text(event.say("playbook"), look.style("semibold", 20, on_panel), inner, CENTER)
    dice = centered(_dice(event, look, 24 * MM, on_accent=True), inner)

    def panel(pen: Pen, x: float, y: float) -> None:
        accent = look.color("accent")
        fill, stroke = (accent, None) if solid else (None, accent)
        pen.box(x, y, width, panel_height, fill=fill, stroke=stroke, weight=2.5, radius=7 * MM)

    content = _middle([title, gap(3 * MM), kind, gap(11 * MM), dice], inner, panel_height, event)
    placed = [
        (0.0, 0.0, Block(width, panel_height, panel)),
        (8 * MM, 0.0, content),
        (0.0, panel_height, _middle(below, width, below_height, event)),
        (0.0, height - owner.height - 2 * MM, owner),
    ]
    return group(width, height, placed)


def back_cover(event: Event, look: Look, width: float, height: float) -> Block:
    keys, say = event.keys, event.say
    blocks = [
        centered(_dice(event, look, 15 * MM), width),
        gap(7 * MM),
        shrunk(say("thanks"), lambda at: look.style("title", at, "accent"), 30, width, 2, CENTER),
        *(gap(8 * MM), centered(rule(24 * MM, look.color("accent"), 1.5), width), gap(8 * MM)),
        text(keys.name, look.style("bold", 15), width, CENTER),
        text(_when(event), look.style("text", 12), width, CENTER, 1.5),
        text(keys.place or "", look.style("text", 10.5, "muted"), width, CENTER),
    ]
    if look.logo:
        blocks += [gap(8 * MM), centered(look.logo.fitted(width * 0.4, 16 * MM), width)]
    if look.checker_url:
        blocks += [gap(10 * MM), qr_with_caption(look, say("scan_for_checker"), width, 28 * MM)]
    return _middle(blocks, width, height, event)


def page_title(look: Look, title: str, width: float) -> list[Block]:
    name = shrunk(title, lambda at: look.style("title", at, "accent"), 30, width, 2)
    return [kept(name), gap(4 * MM)]


def welcome(event: Event, look: Look, width: float, height: float) -> list[Block]:
    keys, say = event.keys, event.say
    blocks = page_title(look, say("welcome"), width)
    for paragraph in (keys.about or "").splitlines():
        blocks += [*lines([(paragraph, look.style("text", 13))], width, leading=1.42), gap(3 * MM)]
    facts: list[Block] = []
    for phrase, fact in (("when", _when(event)), ("where", keys.place)):
        if fact:
            label = text(say(phrase), look.style("bold", 12, "accent"), 19 * MM)
            value = text(fact, look.style("text", 12), width - 32 * MM)
            facts += [
                gap(2.5 * MM * bool(facts)),
                beside((5 * MM, label), (26 * MM, value), align=0),
            ]
    if facts:
        blocks += [gap(3 * MM), banded(look, column(facts), width, 5 * MM)]
    venues = [venue.name for venue in keys.venues if venue.pads]
    if venues and event.games:
        blocks += [gap(9 * MM), heading(look, say("get_dice"), width, 19)]
        blocks += [kept(text(say("get_dice_text"), look.style("text", 12), width, leading=1.5))]
        blocks += item_list(look, [(name, "") for name in venues], width, 15, 2.5 * MM)
    ornament = centered(tumbling(look, range(1, 7), 6, 13 * MM), width)
    if (spare := height - height_of(blocks) - ornament.height) > 16 * MM:
        blocks += [gap(spare * 0.6), ornament]
    return blocks


def contents(
    event: Event, look: Look, width: float, entries: Sequence[ContentsEntry]
) -> list[Block]:
    blocks = [
        *page_title(look, event.say("contents"), width),
        kept(rule(width, look.color("ink"), 0.8)),
    ]
    padding = (4 if len(entries) <= 8 else 1.8) * MM
    for title, about, page in entries:
        name = text(title, look.style("bold", 14), width - 16 * MM)
        under = text(about, look.style("text", 10.5, "muted"), width - 16 * MM)
        number = text(str(page), look.style("title", 18, "accent"))
        row = beside((0, at_ends(column([name, under]), number, width)), padding=padding)
        blocks.append(column([row, rule(width, look.color("faint"))]))
    return blocks


def answer_lines(event: Event, look: Look, width: float, count: int) -> list[Block]:
    blocks = [gap(3 * MM), heading(look, event.say("answers"), width, 15)] if count else []
    for number in range(1, count + 1):
        label = text(f"{number}.", look.style("bold", 11, "accent"))
        line = column([gap(6 * MM), write_in(look, label, width)])
        # Lines move to the next page eight at a time, so that none is stranded.
        blocks.append(kept(line) if (count - number) % 8 else line)
    return blocks


def note_lines(event: Event, look: Look, width: float, height: float) -> list[Block]:
    """A heading and as many lines as fit; nothing if there is room for only a few."""
    title = [gap(8 * MM), heading(look, event.say("notes_page"), width, 19)]
    count = int((height - height_of(title)) / (9 * MM))
    line = column([gap(9 * MM), rule(width, look.color("faint"))])
    return [*title, *[line] * count] if count >= 3 else []
