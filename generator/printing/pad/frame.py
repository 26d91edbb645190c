"""A pad's frame is the title above its grid, and the winner's line, notes and footer below it."""

from typing import NamedTuple

from generator.drawing.blocks import TOPS, Block, gap, left_and_right, stack
from generator.drawing.fonts import SMALLEST_TYPE, TextStyle
from generator.drawing.look import Look
from generator.drawing.page_parts import footer, logo_or_dice, masthead, write_in_line
from generator.drawing.pen import MM, Point
from generator.drawing.qr_codes import qr_code
from generator.drawing.text import text_block
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.pad.blanks import blank_lines
from generator.printing.pad.row_labels import tiers_of_every_round
from generator.printing.pad.seats import Seats
from generator.printing.pad.sizes import has_room_for_extras

_QR_CODE_SIZE = 17 * MM
_LONGEST_SERIAL = "0" * 7
"""Room is kept for seven digits, which is as many as a first serial number may have."""
_SHORTEST_WINNER_LINE = 10 * MM
_WINNER_SHARE_OF_WIDTH = 0.66


class PadFoot(NamedTuple):
    """A pad's foot is all that stands below its grid, with a place kept for the serial number."""

    block: Block
    serial_end: Point
    """The serial number's baseline ends here, measured from the foot's top left corner."""
    serial_style: TextStyle


def pad_head(
    game: Game, look: Look, width: float, scale: float, size: float, continued: bool
) -> Block:
    """Return the title above a pad's grid. `continued` is for the pad's second and later pages."""
    title_size = min(size * 2.3, 42 * scale)
    title = game.say("continued") if continued else game.name
    subtitle = game.say("scorepad") if has_room_for_extras(look, size) else ""
    corner = logo_or_dice(look, rules_text_of(game).title_dice, game.rules.dice_set, title_size)
    space_below = size * 0.55 if size > SMALLEST_TYPE else 1.5
    return stack([masthead(look, title, subtitle, corner, width, title_size), gap(space_below)])


def pad_foot(
    game: Game, look: Look, seats: Seats, width: float, scale: float, size: float, numbered: bool
) -> PadFoot:
    """Return what stands below a pad's grid: the winner's line, notes, blanks and a footer."""
    reminders = [tiers_of_every_round(game), rules_text_of(game).reminder]
    if look.checker_url:
        code = qr_code(look.checker_url, _QR_CODE_SIZE * scale)
        notes_width = width - code.width - MM
        reminders.append(game.say("scan_to_check"))
    else:
        code = gap(0)
        notes_width = width

    winner_style = look.style("semibold", max(size * 0.62, 8))
    winner = _winner_line(game, look, seats, winner_style, notes_width, numbered)
    note_size = min(size * 0.5, 9)
    hand_in = text_block(look.hand_in or "", look.style("bold", note_size * 1.1), notes_width)
    reminder_text = "\n".join(filter(None, reminders))
    reminder = text_block(reminder_text, look.style("text", note_size, "muted"), notes_width)
    space_above = max(size * 0.85, 6.5)
    space_between = gap(max(size * 0.55 - 3, 1))
    notes = stack([gap(space_above), winner, space_between, hand_in, reminder, space_between])

    # The code's clear border keeps it off the grid and the footer.
    notes_and_code = left_and_right(notes, stack([gap(1), code]), width, align=TOPS)
    # The blanks come last, so that no handwriting on them runs into the grid and spoils a photo.
    blanks = blank_lines(look, winner_style, width)
    block = stack([notes_and_code, blanks, footer(look, game.printed_code, width, note_size)])
    # The serial number stands at the right end of the winner's line.
    serial_end = Point(notes_width, space_above + winner_style.size * 0.92)
    return PadFoot(block, serial_end, winner_style)


def _winner_line(
    game: Game, look: Look, seats: Seats, style: TextStyle, width: float, numbered: bool
) -> Block:
    """Return the labeled line for the winner, cut short to leave room for any serial number."""
    words = game.say("winner_solo") if seats.are_games else rules_text_of(game).winner
    label = text_block(words, style, width / 2)
    serial_width = 0.0
    if numbered:
        serial_width = style.width(game.say("serial", number=_LONGEST_SERIAL)) + 2 * MM
    room = min(width * _WINNER_SHARE_OF_WIDTH, width - serial_width)
    return write_in_line(look, label, max(room, label.width + _SHORTEST_WINNER_LINE))
