"""A venue gets a sign on one sheet, and may get a tent that folds to stand on a table."""

from functools import partial
from typing import NamedTuple

from generator.drawing.blocks import (
    Block,
    DoesNotFitError,
    centered,
    gap,
    group,
    height_of,
    page_with_foot,
    side_by_side,
    stack,
)
from generator.drawing.dice import ORDINARY_DICE, ORDINARY_EMBLEM, tumbling_dice
from generator.drawing.look import Look
from generator.drawing.page_parts import fitted_title, footer, on_tinted_band
from generator.drawing.paper import MARK_FAR_END, MARK_NEAR_END, Sheet
from generator.drawing.pen import MM, Pen
from generator.drawing.qr_codes import qr_with_caption
from generator.drawing.scale_to_fit import fit_to_page, room_above
from generator.drawing.text import CENTER, text_block
from generator.files.messages import (
    Message,
    key_name,
)
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.rules_sections import RulesSections
from generator.printing.rules_style import rules_scales
from generator.wording.page_phrases import Phrases

_TENT_MARGIN = 11 * MM
_LARGEST_SIGN_SCALE = 2.2
_LARGEST_TENT_SCALE = 1.4
_SMALLEST_SCALE = 0.7
"""A headline with no rules under it is tried at scales between these limits."""
_TWO_LINE_TITLE_SCALE = 2
"""From this scale up, a sign's title may take two lines."""
_SCALES_TRIED_WITH_CATEGORIES = 10
"""The categories are left off a sign unless they fit at one of its ten largest scales."""


class VenueOffer(NamedTuple):
    """An offer is what a venue hands out: a game's dice and pads or, with no game, the playbook."""

    say: Phrases
    venue: str
    game: Game | None = None
    has_playbooks_too: bool = False
    """A game's sign mentions the playbook if this is set."""


def table_sign(offer: VenueOffer, look: Look, sheet: Sheet) -> Block:
    """Return a venue's sign. For a game, it also says how to play if there is room."""

    def pages_in(width: float, height: float) -> list[Block]:
        if offer.game:
            with_rules = _sign_with_rules(offer, offer.game, look, width, height)
            if with_rules:
                return [with_rules]
        return [_sign_without_rules(offer, look, width, height, _LARGEST_SIGN_SCALE)]

    [sign] = sheet.lay_out_with_margins(pages_in)
    return sign


def table_tent(offer: VenueOffer, look: Look, sheet: Sheet) -> Block:
    """Return a sheet with the same face on each half, and marks for the fold between them.

    The fold is at the top of both faces, so the upper one is drawn upside down.
    """
    width, height = sheet.size
    face_width = width - 2 * _TENT_MARGIN
    face_height = height / 2 - 2 * _TENT_MARGIN
    face = _sign_without_rules(offer, look, face_width, face_height, _LARGEST_TENT_SCALE)

    def draw(pen: Pen, x: float, y: float) -> None:
        for degrees in (0, 180):
            with pen.moved(x + width / 2, y + height / 2, degrees):
                face.draw(pen, -face.width / 2, _TENT_MARGIN)
                edge = width / 2
                pen.line(edge - MARK_FAR_END, 0, edge - MARK_NEAR_END, 0, look.color("ink"))

    return Block(width, height, draw)


def _sign_with_rules(
    offer: VenueOffer, game: Game, look: Look, width: float, height: float
) -> Block | None:
    """Return a sign with the steps of a turn, and the categories too where there is room.

    Return None if not even the steps fit.
    """
    sections = RulesSections(game, look, width)

    def compose(scale: float, air: float, with_categories: bool) -> list[Block]:
        blocks = _headline(offer, look, width, scale, air)
        blocks += sections.heading(game.say("how_to_play"), scale, air)
        blocks += sections.turn(scale, air)
        if with_categories:
            blocks += sections.categories(scale, air * 0.5)
        return [*blocks, *_checker_qr_code(offer, look, width, air)]

    foot = _sign_footer(offer, look, width)
    room = height - foot.height - 4 * MM
    scales = rules_scales(look, width)
    large_scales = scales[:_SCALES_TRIED_WITH_CATEGORIES]
    blocks = fit_to_page(partial(compose, with_categories=True), large_scales, room)
    if not blocks:
        blocks = fit_to_page(partial(compose, with_categories=False), scales, room)
    return page_with_foot(blocks, foot, width, height) if blocks else None


def _sign_without_rules(
    offer: VenueOffer, look: Look, width: float, height: float, largest_scale: float
) -> Block:
    """Return a sign with only the headline and any QR code, as large as fits, in its middle."""
    foot = _sign_footer(offer, look, width)
    room = room_above(foot, height)
    for tenths in range(round(largest_scale * 10), round(_SMALLEST_SCALE * 10) - 1, -1):
        scale = tenths / 10
        blocks = _headline(offer, look, width, scale, air=4 * scale)
        blocks += _checker_qr_code(offer, look, width, air=2)
        spare = room - height_of(blocks)
        if spare >= 0:
            placed = [(0.0, spare / 2, stack(blocks)), (0.0, height - foot.height, foot)]
            return group(width, height, placed)
    mend = f"Shorten {key_name('hand_in')} or the venue's name."
    raise DoesNotFitError(Message("The text is too long for a sign.", mend))


def _headline(offer: VenueOffer, look: Look, width: float, scale: float, air: float) -> list[Block]:
    """Return the top of a sign: dice, a title, the venue, and a band that says what to ask for."""
    if offer.game:
        title = offer.say("sign_title")
        invitation = offer.say("sign_dice")
        if offer.has_playbooks_too:
            invitation += "\n" + offer.say("sign_playbooks")
    else:
        title = offer.say("playbooks_here")
        invitation = offer.say("playbooks_ask")
    most_title_lines = 2 if scale >= _TWO_LINE_TITLE_SCALE else 1
    instructions = "\n".join(filter(None, [invitation, look.hand_in]))
    band_text = text_block(instructions, look.style("semibold", 14 * scale), width - 6 * MM, CENTER)
    return [
        centered(_logo_and_dice(offer, look, width, scale), width),
        gap(air),
        fitted_title(look, title, 42 * scale, width, most_title_lines, CENTER),
        text_block(offer.venue, look.style("text", 15 * scale, "muted"), width, CENTER),
        gap(6 + 2 * air),
        on_tinted_band(look, centered(band_text, width), width, padding=6 * scale),
    ]


def _logo_and_dice(offer: VenueOffer, look: Look, width: float, scale: float) -> Block:
    """Return the dice that top a sign, with the logo on their left if there is one."""
    die_size = min(30 * scale**2, 50 * scale, 100)
    if game := offer.game:
        dice = tumbling_dice(look, rules_text_of(game).title_dice, game.rules.dice_set, die_size)
    else:
        dice = tumbling_dice(look, ORDINARY_EMBLEM, ORDINARY_DICE, die_size)
    if not look.logo:
        return dice
    logo = look.logo.fitted(width * 0.3, dice.height)
    return side_by_side((0, logo), (logo.width + 8 * MM, dice))


def _checker_qr_code(offer: VenueOffer, look: Look, width: float, air: float) -> list[Block]:
    """Return the checker's QR code under a gap, or nothing if there is no checker or no game."""
    if not (look.checker_url and offer.game):
        return []
    return [gap(4 + air), qr_with_caption(look, offer.say("scan_to_check"), width)]


def _sign_footer(offer: VenueOffer, look: Look, width: float) -> Block:
    rules_code = offer.game.printed_code if offer.game else ""
    return footer(look, rules_code, width, size=9)
