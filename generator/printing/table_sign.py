"""A venue's table sign."""

from functools import partial

from generator.drawing.blocks import DoesNotFitError, beside, centered, fit_to_page, gap, with_foot
from generator.drawing.dice import tumbling
from generator.drawing.look import Look
from generator.drawing.page_parts import banded, footer, qr_with_caption, title_of
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, text
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.rules_page import RulesBlocks, scales_for


def table_sign(game: Game, look: Look, venue: str, width: float, height: float) -> list[Block]:
    """Says that dice are here, and how to play. The categories join it where there is room."""
    say, rules = game.say, RulesBlocks(game, look, width)
    foot = footer(look, game.printed_code, width, 9)

    def compose(with_categories: bool, scale: float, air: float) -> list[Block]:
        emblem = tumbling(look, rules_text_of(game).emblem, game.rules.sides, 30 * scale**2)
        if look.logo:
            logo = look.logo.fitted(width * 0.3, emblem.height)
            emblem = beside((0, logo), (logo.width + 8 * MM, emblem))
        title = title_of(look, say("sign_title"), 42 * scale, width, 1, CENTER)
        call = text(say("sign_dice"), look.style("semibold", 14 * scale), width, CENTER)
        blocks = [
            *(centered(emblem, width), gap(air), title),
            text(venue, look.style("text", 15 * scale, "muted"), width, CENTER),
            *(gap(6 + 2 * air), banded(look, call, width, 6 * scale)),
            *rules.heading("how_to_play", scale, air),
            *rules.turn(scale, air),
            *(rules.categories(scale, air * 0.5) if with_categories else []),
        ]
        if look.checker_url:
            blocks += [gap(4 + air), qr_with_caption(look, say("scan_to_check"), width, 28 * MM)]
        return blocks

    scales = scales_for(width)
    for with_categories, allowed in ((True, scales[:9]), (False, scales)):
        room = height - foot.height - 4 * MM
        if blocks := fit_to_page(partial(compose, with_categories), allowed, room):
            return [with_foot(blocks, foot, width, height)]
    raise DoesNotFitError(
        f"{game.path}: The steps of a turn are too long for a sign. Shorten them."
    )
