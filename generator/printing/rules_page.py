"""This module fits a game's rules to any rectangle, on one page or on as few as will hold them."""

from functools import partial

from generator.drawing.blocks import Block, DoesNotFitError, height_of, page_with_foot
from generator.drawing.look import Look
from generator.drawing.page_parts import FOOTER_SIZE, footer, heading
from generator.drawing.pagination import paginate_evenly
from generator.drawing.paper import HALF_SHEET_WIDTH, Sheet
from generator.drawing.scale_to_fit import (
    COMFORTABLE_AIR,
    Composer,
    fit_to_page,
    room_above,
    scales_between,
)
from generator.game.game import Game
from generator.printing.rules_sections import RulesSections
from generator.printing.rules_style import rules_scales

_SHRUNK_SCALES = scales_between(largest=0.95, smallest=0.7)
"""At the last of these, running text is in the smallest type that is ever printed."""
_CROWDED_SHARE = 0.75
"""Rules crowd a page if they fill more than this share of it in their smallest type, airless."""
_TWO_PAGE_ENLARGEMENT = 1.2
"""Rules on two pages may have the type that would suit a page this many times as wide."""


def rules_pages(game: Game, look: Look, sheet: Sheet, may_spread: bool = False) -> list[Block]:
    """Return a game's rules as pages, each the size of one share of the sheet.

    The categories are on the last page, which a pad may face. With `may_spread`, rules that would
    crowd one page take two, in larger type.
    """
    return sheet.lay_out_with_margins(partial(_lay_out_rules, game, look, may_spread))


def shrunk_rules_page(game: Game, look: Look, sheet: Sheet) -> list[Block]:
    """Return the rules on one page in smaller type than usual, for the back of a pad."""

    def pages_in(width: float, height: float) -> list[Block]:
        sections = RulesSections(game, look, width)
        foot = footer(look, game.printed_code, width)
        blocks = fit_to_page(_all_of(sections), _SHRUNK_SCALES, room_above(foot, height))
        if not blocks:
            raise DoesNotFitError
        return [page_with_foot(blocks, foot, width, height)]

    return sheet.lay_out_with_margins(pages_in)


def _lay_out_rules(
    game: Game, look: Look, may_spread: bool, width: float, height: float
) -> list[Block]:
    """Return the rules on one page of this size if they fit, or else on two, or else on more."""
    sections = RulesSections(game, look, width)
    # The footer grows on a wide page, though more slowly than the page does.
    footer_scale = max(width / HALF_SHEET_WIDTH, 1) ** 0.5
    foot = footer(look, game.printed_code, width, FOOTER_SIZE * footer_scale)
    room = room_above(foot, height)

    pages = _on_one_page(sections, room, may_spread)
    if pages is None:
        pages = _on_two_pages(sections, room)
    if pages is None:
        pages = _on_many_pages(sections, room)
    return [page_with_foot(blocks, foot, width, height) for blocks in pages]


def _on_one_page(
    sections: RulesSections, room: float, may_spread: bool
) -> list[list[Block]] | None:
    """Return the rules as one page, or None if they do not fit or would be better spread."""
    scales = rules_scales(sections.look, sections.width)
    whole = _all_of(sections)
    if may_spread:
        tightest_height = height_of(whole(min(scales), 0))
        if tightest_height > room * _CROWDED_SHARE:
            return None
    blocks = fit_to_page(whole, scales, room)
    return [blocks] if blocks else None


def _on_two_pages(sections: RulesSections, room: float) -> list[list[Block]] | None:
    """Return the rules as two pages, with the categories on the second, or None if they overflow.

    The house rules and the tips go on whichever page allows the largest type.
    """
    continued = partial(_continued_heading, sections)

    def split(lists_on_first: list[Composer], lists_on_second: list[Composer]) -> list[Composer]:
        first = _joined(sections.opening, *lists_on_first)
        second = _joined(continued, sections.categories, *lists_on_second, sections.closing)
        return [first, second]

    splits_by_preference = [
        split([sections.house_rules], [sections.tips]),
        split([sections.house_rules, sections.tips], []),
        split([], [sections.house_rules, sections.tips]),
    ]
    scales = rules_scales(sections.look, sections.width * _TWO_PAGE_ENLARGEMENT)
    for scale in scales:
        air_needed = 0 if scale == min(scales) else COMFORTABLE_AIR
        for pages in splits_by_preference:
            if all(height_of(page(scale, air_needed)) <= room for page in pages):
                return [fit_to_page(page, [scale], room) or [] for page in pages]
    return None


def _on_many_pages(sections: RulesSections, room: float) -> list[list[Block]]:
    """Return the rules in the smallest type, on as many pages as they need.

    The categories come last, and have a page to themselves if one page holds them.
    """
    scale = min(rules_scales(sections.look, sections.width))
    prose = _joined(sections.opening, sections.house_rules, sections.tips)
    continued = _continued_heading(sections, scale, air=0)
    categories = _joined(sections.categories, sections.closing)(scale, 0.5)

    categories_page = [*continued, *categories]
    if height_of(categories_page) <= room:
        return [*paginate_evenly(prose(scale, 1), room, top=continued), categories_page]
    return paginate_evenly([*prose(scale, 0.5), *categories], room, top=continued)


def _continued_heading(sections: RulesSections, scale: float, air: float) -> list[Block]:
    """Return the heading that starts each page of the rules after the first."""
    return [heading(sections.look, sections.game.say("continued"), sections.width, 14 * scale)]


def _all_of(sections: RulesSections) -> Composer:
    """Return a composer of every section, in the order that they have on a single page."""
    return _joined(
        sections.opening, sections.categories, sections.house_rules, sections.tips, sections.closing
    )


def _joined(*composers: Composer) -> Composer:
    """Return a composer that gives the blocks of each of these composers in turn."""

    def compose_all(scale: float, air: float) -> list[Block]:
        return [block for compose in composers for block in compose(scale, air)]

    return compose_all
