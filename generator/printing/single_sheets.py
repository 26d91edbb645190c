"""One-page jobs: rules beside the pad, a venue's table sign and the checking card."""

from functools import partial
from itertools import zip_longest

from generator.printing.blocks import (
    DoesNotFitError,
    beside,
    centered,
    fit_to_page,
    gap,
    with_foot,
)
from generator.printing.dice import tumbling
from generator.printing.furniture import (
    banded,
    corner_of,
    footer,
    grid_row,
    heading,
    item_list,
    masthead,
    one_page_or_more,
    qr_with_caption,
)
from generator.printing.look import Look
from generator.printing.pad import lay_out_pad
from generator.printing.paper import Sheet
from generator.printing.pen import MM, Block
from generator.printing.rules_page import RulesText, lay_out_rules, scales_for
from generator.printing.text import CENTER, shrunk, text
from generator.rules.english import value_list
from generator.rules.game import Game
from generator.rules.wording import wording_of

_LISTED_IN_FULL = 32


def rules_pages(game: Game, look: Look, sheet: Sheet) -> list[Block]:
    return sheet.pages(partial(lay_out_rules, game, look))


def pad_pages(game: Game, look: Look, sheet: Sheet, players: int) -> list[Block]:
    return sheet.pages(lambda w, h: [page.block for page in lay_out_pad(game, look, players, w, h)])


def rules_beside_pad(game: Game, look: Look, paper: str, players: int) -> list[Block]:
    sheet = Sheet(paper, 2)
    pairs = zip_longest(
        rules_pages(game, look, sheet), pad_pages(game, look, sheet, players), fillvalue=gap(0)
    )
    return [sheet.holding(pair) for pair in pairs]


def table_sign(game: Game, look: Look, venue: str, width: float, height: float) -> list[Block]:
    """Says that dice are here, and how to play. The categories join it where there is room."""
    say, rules = game.say, RulesText(game, look, width)
    foot = footer(look, game, width, 9)

    def compose(with_categories: bool, scale: float, air: float) -> list[Block]:
        emblem = tumbling(look, wording_of(game).emblem, game.rules.sides, 30 * scale**2)
        if look.logo:
            logo = look.logo.fitted(width * 0.3, emblem.height)
            emblem = beside((0, logo), (logo.width + 8 * MM, emblem))
        title = shrunk(
            say("sign_title"),
            lambda at: look.style("title", at, "accent"),
            42 * scale,
            width,
            1,
            CENTER,
        )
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


def checking_card(game: Game, look: Look, width: float, height: float) -> list[Block]:
    say, foot = game.say, footer(look, game, width, 9)
    rows = [row for row in game.rows if row.values and row.kind != "spare"]
    steps = [say("check_code", code=game.code), say("check_values"), say("check_sums")]

    def compose(scale: float, air: float) -> list[Block]:
        size, widths = 11 * scale, (width * 0.34, width * 0.66)
        corner = corner_of(look, game, wording_of(game).emblem, 36 * scale)
        small = look.style("semibold", size * 0.75, "muted")
        blocks = [
            masthead(look, game.name, say("checking_card"), corner, width, 36 * scale),
            gap(2 + air),
            *item_list(look, [("", step) for step in steps], width, size, scale + air / 3, True),
            gap(4 + 2 * air),
            grid_row(look, [[], [(say("legal_values"), small)]], widths, 2, head=True),
        ]
        for row in rows:
            # No-break spaces set the numbers apart, and a line may still break between them.
            spaced = "\u00a0\u00a0 ".join(map(str, row.values))
            values = spaced if len(row.values) <= _LISTED_IN_FULL else value_list(row.values)
            name = [(f"{row.label}\n", look.style("bold", size * 1.1))]
            name.append((row.hint, look.style("text", size * 0.78, "muted")))
            cells = [name, [(values, look.style("semibold", size * 1.1))]]
            blocks.append(grid_row(look, cells, widths, 1.5 * scale + air * 1.2))
        caveat = text(say("check_caveat"), look.style("italic", size * 0.85, "muted"), width)
        return [*blocks, gap(5 + air), caveat]

    scales = [step / 20 for step in range(36, 14, -1)]
    continued = heading(look, say("continued"), width, 14)
    return one_page_or_more(compose, scales, continued, foot, width, height)
