"""The checking card stays behind the bar, and lists the values that each row may hold."""

from generator.drawing.blocks import Block, gap
from generator.drawing.fonts import TextRun
from generator.drawing.look import Look
from generator.drawing.page_parts import footer, heading, item_list, logo_or_dice, masthead
from generator.drawing.scale_to_fit import one_page_or_more, scales_between
from generator.drawing.tables import text_table_row
from generator.drawing.text import text_block
from generator.game.bonus_text import bonus_hint_with_members
from generator.game.game import Game
from generator.game.rows import Row
from generator.game.rules_text import rules_text_of
from generator.game.scoring_text import scoring_rows
from generator.wording.category_sentences import BETWEEN_TIERS
from generator.wording.numbers_and_lists import with_minus_signs

_BODY_SIZE = 11
_TITLE_SIZE = 36
_SCALES = scales_between(largest=1.8, smallest=0.75)
_COLUMN_SHARES = (0.38, 0.03, 0.59)
"""These shares of the page's width go to the rows' names, to a gutter and to the values."""
_MOST_VALUES_LISTED_IN_FULL = 32
_VALUE_SEPARATOR = "\u00a0\u00a0 "
"""The no-break spaces set the numbers apart, and a line may still break at the ordinary one."""


def checking_card(game: Game, look: Look, width: float, height: float) -> list[Block]:
    """Return the card's pages: the steps of checking, and a table of each row's legal values."""
    say = game.say
    steps = [("", step) for step in _checking_steps(game)]
    rows = scoring_rows(game)
    widths = [width * share for share in _COLUMN_SHARES]

    def compose(scale: float, air: float) -> list[Block]:
        size = _BODY_SIZE * scale
        title_size = _TITLE_SIZE * scale
        corner = logo_or_dice(look, rules_text_of(game).title_dice, game.rules.dice_set, title_size)
        values_heading = (say("legal_values"), look.style("semibold", size * 0.75, "muted"))
        blocks = [
            masthead(look, game.name, say("checking_card"), corner, width, title_size),
            gap(2 + air),
            *item_list(look, steps, width, size, space_above_item=scale + air / 3, numbered=True),
            gap(4 + 2 * air),
            text_table_row(look, [[], [], [values_heading]], widths, padding=2, head=True),
        ]
        for row in rows:
            cells = _name_and_values(game, look, row, size)
            blocks.append(text_table_row(look, cells, widths, padding=1.5 * scale + air * 1.2))
        caveat = text_block(say("check_caveat"), look.style("italic", size * 0.85, "muted"), width)
        return [*blocks, gap(5 + air), caveat]

    continued = heading(look, say("continued"), width, size=14)
    foot = footer(look, game.printed_code, width, size=9)
    return one_page_or_more(compose, _SCALES, continued, foot, width, height)


def _checking_steps(game: Game) -> list[str]:
    """Return the instructions for checking a card of this game by hand."""
    say = game.say
    steps = [say("check_code", code=game.code), say("check_values"), say("check_sums")]
    if game.rules.target:
        steps.append(say("check_so_far"))
    if any(column.times > 1 for column in game.rules.columns):
        steps.append(say("check_multipliers"))
    return steps


def _name_and_values(game: Game, look: Look, row: Row, size: float) -> list[list[TextRun]]:
    """Return a row's cells in the table: its name over its hint, a gutter and its legal values."""
    if len(row.legal_values) <= _MOST_VALUES_LISTED_IN_FULL:
        values = _VALUE_SEPARATOR.join(map(with_minus_signs, row.legal_values))
    else:
        values = game.say.values(row.legal_values)
    # The card has no subtotal rows to show what counts toward a section's bonus.
    hint = bonus_hint_with_members(row.bonus, game.ruleset, game.say) if row.bonus else row.hint
    one_tier_a_line = hint.replace(BETWEEN_TIERS, "\n")
    name_cell = [
        (f"{row.label}\n", look.style("bold", size * 1.1)),
        (one_tier_a_line, look.style("text", size * 0.78, "muted")),
    ]
    values_cell = [(values, look.style("semibold", size * 1.1))]
    return [name_cell, [], values_cell]
