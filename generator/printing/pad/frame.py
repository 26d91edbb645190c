"""What stands above a pad's grid, and below it."""

from generator.drawing.blocks import column, gap, left_and_right
from generator.drawing.look import Look
from generator.drawing.page_parts import corner_of, footer, masthead, write_in
from generator.drawing.pen import MM
from generator.drawing.qr_codes import qr_code
from generator.drawing.text import text
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.pad.grid import Seats


class PadFrame:
    def __init__(
        self,
        game: Game,
        look: Look,
        seats: Seats,
        width: float,
        scale: float,
        numbered: bool,
        size: float,
        continued: bool = False,
    ) -> None:
        say, words = game.say, rules_text_of(game)
        title_size = min(size * 2.3, 42 * scale)
        title = say("continued") if continued else game.name
        subtitle = say("scorepad") if size > 11 and not look.large_print else ""
        corner = corner_of(look, words.emblem, game.rules.sides, title_size)
        head = masthead(look, title, subtitle, corner, width, title_size)
        self.head = column([head, gap(size * 0.55 if size > 7 else 1.5)])

        qr = qr_code(look.checker_url, 17 * MM * scale) if look.checker_url else gap(0)
        inner, small = width - qr.width - MM * bool(qr.width), min(size * 0.5, 9)
        self.serial_style = style = look.style("semibold", max(size * 0.62, 8))
        serial = style.width(say("serial", number="0" * 7)) + 2 * MM if numbered else 0
        label = text(say("winner_solo") if seats.are_games else words.winner, style, inner / 2)
        winner = write_in(
            look, label, max(min(inner * 0.66, inner - serial), label.width + 10 * MM)
        )
        sentences = [words.reminder, say("scan_to_check") if qr.width else ""]
        reminder = text(
            "\n".join(filter(None, sentences)), look.style("text", small, "muted"), inner
        )
        hand_in = text(look.hand_in or "", look.style("bold", small * 1.1), inner)
        above, between = max(size * 0.85, 6.5), max(size * 0.55 - 3, 1)
        notes = column([gap(above), winner, gap(between), hand_in, reminder, gap(between)])
        # The code's clear border keeps it off the grid and the footer.
        beside_code = left_and_right(notes, column([gap(1), qr]), width, align=0)
        self.foot = column([beside_code, footer(look, game.printed_code, width, small)])
        self.serial_end = inner, above + style.size * 0.92
        """From the top of the foot."""
