"""A row's label is what the pad prints left of its cells: its name, dice, hint and legal values."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.blocks import Block, gap, left_and_right, stack
from generator.drawing.dice import SMALLEST_DIE, dice_row
from generator.drawing.fonts import TextStyle
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.text import LEADING, text_block, widest_word_width
from generator.game.example_rolls import faces_of_category
from generator.game.game import Game
from generator.game.legal_values_text import legal_values_text
from generator.game.rows import Row
from generator.printing.pad.sizes import hint_size
from generator.wording.category_sentences import BETWEEN_TIERS

_LARGE_NAME_SIZE = 12
"""From this size up, categories are named in the title font and lines have the usual leading."""
_NO_BREAK_SPACE = "\u00a0"
_TIGHT_LEADING = 1.13
_UNDER_TWO_LINES = 1.5
"""Text that is less than this many lines high is on one line."""
_MOST_VALUES_ALWAYS_LISTED = 2
_LEAST_SPACE_ON_A_LINE = 2 * MM
_SPACE_UNDER_DICE = 2
_DIE_SIZE_SHARES = (0.9, 0.75, 0.6)
"""The dice take the first of these shares of the type size at which they fit beside the name."""
_MEASURING_SIZE = 20
_JUST_UNDER_MEASURING_SIZE = 19.8
"""Text is measured at the one size and scaled by the other, so that it fits with a little over."""


@dataclass(frozen=True)
class RowLabel:
    """A row label is laid out to one width, and knows how well it fitted."""

    block: Block
    name_is_on_one_line: bool
    breaks_a_word: bool


class _SmallPrint(NamedTuple):
    """The small print is the words that follow a row's name. Either part may be empty."""

    hint: str
    values: str


@lru_cache(maxsize=4096)
def row_label(look: Look, game: Game, row: Row, width: float, size: float) -> RowLabel:
    """Lay out a row's name, dice, hint and legal values in as few lines as this width allows."""
    name_style = _name_style(look, game, row, width, size)
    small_style = look.style("text", hint_size(size), "muted")
    leading = LEADING if size >= _LARGE_NAME_SIZE else _TIGHT_LEADING
    small_print = _small_print(game, row)
    name = text_block(row.label, name_style, width, leading=leading)
    hint = text_block(small_print.hint, small_style, width, leading=leading)
    values = text_block(small_print.values, small_style, leading=leading)

    name_is_on_one_line = name.height < name_style.size * leading * _UNDER_TWO_LINES
    hint_is_on_one_line = hint.height < small_style.size * _UNDER_TWO_LINES
    widest = max(
        widest_word_width(row.label, name_style), widest_word_width(small_print.hint, small_style)
    )
    breaks_a_word = widest > width

    # Large print would need a second sheet for two lines a row, so it tries one line first.
    if look.large_print and name_is_on_one_line:
        hint_and_values = left_and_right(hint, values, hint.width + values.width + 4 * MM)
        if _fit_on_one_line(name, hint_and_values, width):
            block = left_and_right(name, hint_and_values, width)
            return RowLabel(block, name_is_on_one_line, breaks_a_word)

    dice = _dice_beside_name(look, game, row, name, width, size)
    if dice:
        name = stack([left_and_right(name, dice, width), gap(_SPACE_UNDER_DICE)])

    if small_print.hint and hint_is_on_one_line and _fit_on_one_line(hint, values, width):
        stacked = [name, left_and_right(hint, values, width)]
    elif not dice and _fit_on_one_line(name, values, width):
        stacked = [left_and_right(name, values, width), hint]
    else:
        wrapped_values = text_block(small_print.values, small_style, width, leading=leading)
        stacked = [name, hint, wrapped_values]
    return RowLabel(stack(stacked), name_is_on_one_line, breaks_a_word)


def tiers_of_every_round(game: Game) -> str:
    """Return the tiers of a game of rounds for the foot of its pad, or "" for any other game.

    In the first round's label, they would make that row far taller than the rest.
    """
    if not game.ruleset.rounds or not game.ruleset.categories[0].has_tiers:
        return ""
    tiers = game.rows[0].hint.split(BETWEEN_TIERS)
    if len(tiers) == 1:
        return tiers[0]
    return BETWEEN_TIERS.join(tier.replace(" ", _NO_BREAK_SPACE) for tier in tiers)


def _small_print(game: Game, row: Row) -> _SmallPrint:
    """Return the hint and the legal values that the pad prints for a row."""
    if game.ruleset.rounds and row.kind == "category":
        # Every round scores alike, so only the first says how. With a target, none does.
        is_first_round = row.category == 0
        if game.rules.target or tiers_of_every_round(game) or not is_first_round:
            return _SmallPrint(hint="", values="")
    if row.category is not None and game.ruleset.categories[row.category].has_tiers:
        return _SmallPrint(row.hint.replace(BETWEEN_TIERS, "\n"), values="")

    # A hint gives a formula in words. Its list of values is for the checking card.
    has_few_values = len(row.legal_values) <= _MOST_VALUES_ALWAYS_LISTED
    is_written_with_no_hint = row.category in game.rules.written_values and not row.hint
    if row.kind != "bonus" and (has_few_values or is_written_with_no_hint):
        return _SmallPrint(row.hint, legal_values_text(game, row))
    return _SmallPrint(row.hint, values="")


def _name_style(look: Look, game: Game, row: Row, width: float, size: float) -> TextStyle:
    """Return the style of a row's name: bold for a category, in the accent for the last total."""
    if row.kind == "category":
        font = "title" if size >= _LARGE_NAME_SIZE else "bold"
        return look.style(font, size)
    if row is game.rows[-1]:
        measured_width = look.style("title", _MEASURING_SIZE).width(row.label)
        size_on_one_line = width / measured_width * _JUST_UNDER_MEASURING_SIZE
        total_size = min(size * 1.1, max(size_on_one_line, size * 0.75))
        return look.style("title", total_size, "accent")
    smaller_size = max(size * 0.78, 9)
    return look.style("semibold", min(size, smaller_size))


def _dice_beside_name(
    look: Look, game: Game, row: Row, name: Block, width: float, size: float
) -> Block | None:
    """Return the dice that picture a row's category, or None if it has none or they do not fit."""
    if row.category is None or look.large_print or size <= SMALLEST_DIE:
        return None
    faces = faces_of_category(game.ruleset.categories[row.category])
    if not faces:
        return None
    for share in _DIE_SIZE_SHARES:
        dice = dice_row(look, faces, game.rules.dice_set, size * share)
        if _fit_on_one_line(name, dice, width):
            return dice
    return None


def _fit_on_one_line(left: Block, right: Block, width: float) -> bool:
    """Tell whether two blocks fit side by side with space between. An empty `right` always does."""
    return right.width == 0 or left.width + right.width + _LEAST_SPACE_ON_A_LINE <= width
