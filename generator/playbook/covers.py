"""These functions lay out the playbook's front and back covers."""

from collections.abc import Sequence

from generator.drawing.blocks import (
    Block,
    DoesNotFitError,
    centered,
    gap,
    group,
    height_of,
    horizontal_line,
    stack,
)
from generator.drawing.dice import ORDINARY_DICE, ORDINARY_EMBLEM, tumbling_dice
from generator.drawing.look import Look
from generator.drawing.page_parts import fitted_title, write_in_line
from generator.drawing.pen import MM, Pen
from generator.drawing.pictures import Picture
from generator.drawing.qr_codes import qr_with_caption
from generator.drawing.text import CENTER, text_block
from generator.event.event import Event
from generator.game.rules_text import rules_text_of

_PANEL_PADDING = 8 * MM
_SPACE_AROUND_DATE_AND_PLACE = 22 * MM
_SPACE_UNDER_OWNER_LINE = 2 * MM
_PANEL_SPACE_AROUND_PICTURE = 30 * MM
"""The cover's picture leaves this much of the panel's height for gaps and padding."""
_SMALLEST_PICTURE_HEIGHT = 10 * MM


def front_cover(
    event: Event, look: Look, picture: Picture | None, width: float, height: float
) -> Block:
    """Return the front cover: a title panel, the date and place, and a line for the owner."""
    date_and_place = _date_and_place(event, look, width)
    owner_label = text_block(event.say("belongs_to"), look.style("text", 10, "muted"), width * 0.6)
    owner_line = write_in_line(look, owner_label, width)

    date_and_place_height = height_of(date_and_place) + _SPACE_AROUND_DATE_AND_PLACE
    panel_height = height - date_and_place_height - owner_line.height - _SPACE_UNDER_OWNER_LINE
    owner_top = height - owner_line.height - _SPACE_UNDER_OWNER_LINE
    placed = [
        (0.0, 0.0, _title_panel(event, look, picture, width, panel_height)),
        (0.0, panel_height, _centered_vertically(date_and_place, width, date_and_place_height)),
        (0.0, owner_top, owner_line),
    ]
    return group(width, height, placed)


def back_cover(event: Event, look: Look, width: float, height: float) -> Block:
    """Return the back cover: thanks, the event's name, date and place, and any logo and QR code."""
    blocks = [
        centered(_event_dice(event, look, 15 * MM), width),
        gap(7 * MM),
        fitted_title(look, event.say("thanks"), 30, width, most_lines=2, align=CENTER),
        gap(8 * MM),
        centered(horizontal_line(24 * MM, look.color("accent"), weight=1.5), width),
        gap(8 * MM),
        text_block(event.keys.name, look.style("bold", 15), width, CENTER),
        text_block(event.date_and_hours, look.style("text", 12), width, CENTER, leading=1.5),
        text_block(event.keys.place or "", look.style("text", 10.5, "muted"), width, CENTER),
    ]
    if look.logo:
        blocks += [gap(8 * MM), centered(look.logo.fitted(width * 0.4, 16 * MM), width)]
    if look.checker_url:
        blocks += [gap(10 * MM), qr_with_caption(look, event.say("scan_for_checker"), width)]
    return _centered_vertically(blocks, width, height)


def _title_panel(
    event: Event, look: Look, picture: Picture | None, width: float, height: float
) -> Block:
    """Return the front cover's rounded panel, with the event's name over a picture or dice."""
    inner_width = width - 2 * _PANEL_PADDING
    color = "paper" if look.theme.solid else "accent"
    name = fitted_title(
        look, event.keys.name, 54, inner_width, most_lines=2, align=CENTER, color=color
    )
    subtitle = text_block(
        event.say("playbook"), look.style("semibold", 20, color), inner_width, CENTER
    )
    if picture:
        room = height - name.height - subtitle.height - _PANEL_SPACE_AROUND_PICTURE
        art = picture.fitted(inner_width, max(room, _SMALLEST_PICTURE_HEIGHT))
        space_above_art = 7 * MM
    else:
        art = _event_dice(event, look, 24 * MM, on_accent=True)
        space_above_art = 11 * MM
    blocks = [name, gap(3 * MM), subtitle, gap(space_above_art), centered(art, inner_width)]
    content = _centered_vertically(blocks, inner_width, height)

    def draw_background(pen: Pen, x: float, y: float) -> None:
        accent = look.color("accent")
        fill = accent if look.theme.solid else None
        stroke = None if look.theme.solid else accent
        pen.box(x, y, width, height, fill=fill, stroke=stroke, weight=2.5, radius=7 * MM)

    background = Block(width, height, draw_background)
    return group(width, height, [(0, 0, background), (_PANEL_PADDING, 0, content)])


def _date_and_place(event: Event, look: Look, width: float) -> list[Block]:
    """Return what stands under the front cover's panel: when, where, and any logo."""
    blocks = [
        fitted_title(look, event.date_and_hours, 25, width, align=CENTER),
        gap(2 * MM),
        text_block(event.keys.place or "", look.style("text", 12.5), width, CENTER),
    ]
    if look.logo:
        blocks += [gap(5 * MM), centered(look.logo.fitted(width * 0.5, 17 * MM), width)]
    return blocks


def _event_dice(event: Event, look: Look, size: float, on_accent: bool = False) -> Block:
    """Return the emblem of the event's first game, or ordinary dice if it has no game."""
    if not event.games:
        return tumbling_dice(look, ORDINARY_EMBLEM, ORDINARY_DICE, size, on_accent)
    game = event.games[0]
    return tumbling_dice(look, rules_text_of(game).title_dice, game.rules.dice_set, size, on_accent)


def _centered_vertically(blocks: Sequence[Block], width: float, height: float) -> Block:
    """Stack blocks in the middle of this height, and refuse them if they are too tall for it."""
    spare = height - height_of(blocks)
    if spare < 0:
        raise DoesNotFitError("The name or the place is too long for the cover. Shorten it.")
    return group(width, height, [(0, spare / 2, stack(blocks))])
