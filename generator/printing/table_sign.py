"""A venue's signs: a sheet, and a tent that folds to stand on a table."""

from functools import partial
from typing import NamedTuple

from generator.drawing.blocks import (
    DoesNotFitError,
    beside,
    centered,
    column,
    gap,
    group,
    height_of,
    with_foot,
)
from generator.drawing.dice import tumbling_dice
from generator.drawing.look import Look
from generator.drawing.page_parts import banded, footer, title_of
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.qr_codes import qr_with_caption
from generator.drawing.scale_to_fit import fit_to_page
from generator.drawing.text import CENTER, text
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.rules_page import RulesSections, rules_scales
from generator.wording.page_phrases import Phrases

_TENT_MARGIN = 11 * MM


class Offer(NamedTuple):
    """What a venue hands out: a game's dice and pads or, with no game, the playbook."""

    say: Phrases
    venue: str
    game: Game | None = None

    def foot(self, look: Look, width: float) -> Block:
        return footer(look, self.game.printed_code if self.game else "", width, 9)

    def headline(self, look: Look, width: float, scale: float, air: float) -> list[Block]:
        game, say = self.game, self.say
        faces, sides = (rules_text_of(game).emblem, game.rules.sides) if game else ((2, 4, 6), 6)
        emblem = tumbling_dice(look, faces, sides, min(30 * scale**2, 50 * scale, 100))
        if look.logo:
            logo = look.logo.fitted(width * 0.3, emblem.height)
            emblem = beside((0, logo), (logo.width + 8 * MM, emblem))
        title, call = ("sign_title", "sign_dice") if game else ("playbooks_here", "playbooks_ask")
        calls = "\n".join(filter(None, [say(call), look.hand_in]))
        band = text(calls, look.style("semibold", 14 * scale), width - 6 * MM, CENTER)
        return [
            *(centered(emblem, width), gap(air)),
            title_of(look, say(title), 42 * scale, width, 1 if scale < 2 else 2, CENTER),
            text(self.venue, look.style("text", 15 * scale, "muted"), width, CENTER),
            *(gap(6 + 2 * air), banded(look, centered(band, width), width, 6 * scale)),
        ]

    def qr_code(self, look: Look, width: float, air: float) -> list[Block]:
        if not (look.checker_url and self.game):
            return []
        return [gap(4 + air), qr_with_caption(look, self.say("scan_to_check"), width)]


def table_sign(offer: Offer, look: Look, sheet: Sheet) -> Block:
    """With a game, it says how to play. The categories join it where there is room."""

    def lay_out(width: float, height: float) -> list[Block]:
        if not offer.game:
            return [_face(offer, look, width, height, 2.2)]
        rules, foot = RulesSections(offer.game, look, width), offer.foot(look, width)

        def compose(with_categories: bool, scale: float, air: float) -> list[Block]:
            return [
                *offer.headline(look, width, scale, air),
                *rules.heading("how_to_play", scale, air),
                *rules.turn(scale, air),
                *(rules.categories(scale, air * 0.5) if with_categories else []),
                *offer.qr_code(look, width, air),
            ]

        scales, room = rules_scales(look, width), height - foot.height - 4 * MM
        for with_categories, allowed in ((True, scales[:10]), (False, scales)):
            if blocks := fit_to_page(partial(compose, with_categories), allowed, room):
                return [with_foot(blocks, foot, width, height)]
        return [_face(offer, look, width, height, 2.2)]

    return sheet.pages(lay_out)[0]


def table_tent(offer: Offer, look: Look, sheet: Sheet) -> Block:
    """The fold is at the top of both faces, so the upper one is drawn upside down."""
    width, height = sheet.size
    face = _face(offer, look, width - 2 * _TENT_MARGIN, height / 2 - 2 * _TENT_MARGIN, 1.4)

    def draw(pen: Pen, x: float, y: float) -> None:
        for degrees in (0, 180):
            with pen.moved(x + width / 2, y + height / 2, degrees):
                face.draw(pen, -face.width / 2, _TENT_MARGIN)
                pen.line(width / 2 - 9 * MM, 0, width / 2 - 3 * MM, 0, look.color("ink"))

    return Block(width, height, draw)


def _face(offer: Offer, look: Look, width: float, height: float, largest: float) -> Block:
    """The headline alone, in the middle."""
    foot = offer.foot(look, width)
    room = height - foot.height - 3 * MM
    for step in range(int(largest * 10), 6, -1):
        scale = step / 10
        blocks = [*offer.headline(look, width, scale, 4 * scale), *offer.qr_code(look, width, 2)]
        if (spare := room - height_of(blocks)) >= 0:
            placed = [(0.0, spare / 2, column(blocks)), (0.0, height - foot.height, foot)]
            return group(width, height, placed)
    raise DoesNotFitError("The text is too long for a sign. Shorten hand_in or the venue's name.")
