"""The printed rules have two tables: the categories with their examples, and a points chart."""

from dataclasses import replace
from itertools import chain
from math import ceil
from typing import NamedTuple

from generator.drawing.blocks import MIDDLES, Block, gap, keep_with_next, side_by_side, stack
from generator.drawing.dice import DIE_SPACING, dice_row
from generator.drawing.fonts import TextStyle
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.tables import table_row
from generator.drawing.text import RIGHT, text_block
from generator.game.example_rolls import ShownRoll
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.rules_style import BODY_SIZE, gap_above_section, section_heading
from generator.wording.numbers_and_lists import with_minus_signs

# None of these columns may take more than its share of the table's width.
_NAMES_SHARE = 0.24
_EXAMPLE_DICE_SHARE = 0.26
_BEST_SCORES_SHARE = 0.16
_CHART_DICE_SHARE = 0.4

_NARROWEST_SENTENCE_IN_EMS = 11
"""Where the table would leave less width than this, each sentence gets a line of its own."""
_MOST_DICE_ON_ONE_LINE = 6
_ROW_LEADING = 1.1
_HEAD_LEADING = 1.5
_SPACE_ABOVE_SECOND_LINE = 1.5

_Cells = list[tuple[float, Block]]
"""Each cell of a line is a distance from the left and a block."""


class _CategoryColumns(NamedTuple):
    """These place the columns of the categories table: name, sentence, example and best score."""

    space_between: float
    name_width: float
    sentence_left: float
    example_left: float
    example_width: float
    best_left: float
    best_width: float
    has_sentences_below: bool
    """If this is set, each sentence runs across the table, under the rest of its row."""


def categories_table(game: Game, look: Look, width: float, scale: float, air: float) -> list[Block]:
    """Return the table that gives each category's name, rule, example roll and best score."""
    ways = rules_text_of(game).ways_to_score
    size = BODY_SIZE * scale
    name_style = look.style("bold", size * 1.05)
    sentence_style = look.style("text", size)
    muted_style = look.style("text", size, "muted")
    section_style = look.style("bold", size, "accent")

    examples = [_example_roll(way.example, game, look, width, scale) for way in ways]
    tier_examples = [
        [_example_roll(tier.example, game, look, width, scale) for tier in way.tiers]
        for way in ways
    ]
    best_texts = [game.say("best"), *(way.best for way in ways)]
    columns = _place_columns(
        width,
        scale,
        widest_name=max(name_style.width(way.name) for way in ways),
        widest_example=max(example.width for example in chain(examples, *tier_examples)),
        widest_best=max(muted_style.width(best) for best in best_texts),
    )
    head = _categories_head(game, look, columns, muted_style, width, scale)

    blocks = [gap_above_section(scale, air), head]
    previous_section = None
    for way, example, dice_of_tiers in zip(ways, examples, tier_examples, strict=True):
        if way.section and way.section != previous_section:
            section_name = text_block(way.section, section_style, width, leading=_ROW_LEADING)
            blocks += [gap(1.5 + air), replace(keep_with_next(section_name), table_head=head)]
        previous_section = way.section

        name = text_block(way.name, name_style, columns.name_width, leading=_ROW_LEADING)
        best = text_block(way.best, muted_style, columns.best_width, RIGHT)
        example_and_best = [(columns.example_left, example), (columns.best_left, best)]
        if columns.has_sentences_below:
            sentence = text_block(way.text, sentence_style, width, leading=_ROW_LEADING)
            first_line = side_by_side((0, name), *example_and_best)
            cells: _Cells = [(0.0, stack([first_line, gap(_SPACE_ABOVE_SECOND_LINE), sentence]))]
        else:
            next_left = columns.example_left if way.example else columns.best_left
            sentence_width = next_left - columns.space_between - columns.sentence_left
            sentence = text_block(way.text, sentence_style, sentence_width, leading=_ROW_LEADING)
            cells = [(0, name), (columns.sentence_left, sentence), *example_and_best]
        tiers = [
            _tier_cells(tier.text, dice, columns, sentence_style)
            for tier, dice in zip(way.tiers, dice_of_tiers, strict=True)
        ]
        padding = 2 * scale + air
        own_line, *tier_lines = _lines_of_one_entry([cells, *tiers], look, width, padding)
        blocks.append(replace(own_line, table_head=head))
        if tier_lines:
            # Tiers that run on to another page must still say whose they are.
            continued = text_block(game.say("continued", name=way.name), name_style, width)
            head_over_tiers = stack([head, gap(padding), continued])
            blocks += [replace(line, table_head=head_over_tiers) for line in tier_lines]
    return blocks


def _tier_cells(text: str, dice: Block, columns: _CategoryColumns, style: TextStyle) -> _Cells:
    """Return the cells of one tier's line: its words, set in a little, and its example."""
    left = columns.space_between + (0 if columns.has_sentences_below else columns.sentence_left)
    words_width = columns.example_left - columns.space_between - left
    words = text_block(text, style, words_width, leading=_ROW_LEADING)
    return [(left, words), (columns.example_left, dice)]


def _lines_of_one_entry(
    lines: list[_Cells], look: Look, width: float, padding: float
) -> list[Block]:
    """Return a category's own line and any lines for its tiers, with a rule under the last."""
    *upper_lines, last_line = lines
    blocks = [side_by_side(*cells, padding=padding, align=MIDDLES) for cells in upper_lines]
    if blocks:
        blocks[0] = keep_with_next(blocks[0])
    return [*blocks, table_row(look, last_line, width, padding)]


def _place_columns(
    width: float, scale: float, widest_name: float, widest_example: float, widest_best: float
) -> _CategoryColumns:
    """Give the names, examples and best scores the width they need, and the sentences the rest."""
    space_between = 2 * MM * scale
    name_width = min(widest_name, width * _NAMES_SHARE)
    best_width = min(widest_best, width * _BEST_SCORES_SHARE)
    best_left = width - best_width
    example_left = best_left - 1.5 * space_between - widest_example
    sentence_left = name_width + space_between

    type_size = BODY_SIZE * scale
    has_sentences_below = example_left - sentence_left < _NARROWEST_SENTENCE_IN_EMS * type_size
    if has_sentences_below:
        name_width = example_left - space_between
    return _CategoryColumns(
        space_between=space_between,
        name_width=name_width,
        sentence_left=sentence_left,
        example_left=example_left,
        example_width=widest_example,
        best_left=best_left,
        best_width=best_width,
        has_sentences_below=has_sentences_below,
    )


def _categories_head(
    game: Game, look: Look, columns: _CategoryColumns, style: TextStyle, width: float, scale: float
) -> Block:
    """Return the categories table's first row, with its title and the names of two columns."""
    title_width = columns.example_left - columns.space_between
    title = section_heading(look, rules_text_of(game).ways_title, title_width, scale)
    example = text_block(game.say("example"), style, columns.example_width, leading=_HEAD_LEADING)
    best = text_block(game.say("best"), style, columns.best_width, RIGHT, leading=_HEAD_LEADING)
    cells = [(0, title), (columns.example_left, example), (columns.best_left, best)]
    return table_row(look, cells, width, padding=0, head=True)


def _example_roll(
    roll: ShownRoll | None, game: Game, look: Look, table_width: float, scale: float
) -> Block:
    """Return a roll's dice, on one line or two, beside its score. With no roll, it is empty."""
    if roll is None:
        return gap(0)
    dice_count = len(roll.dice)
    across = dice_count if dice_count <= _MOST_DICE_ON_ONE_LINE else ceil(dice_count / 2)
    size_that_fills_column = table_width * _EXAMPLE_DICE_SHARE / (across * DIE_SPACING)
    die_size = min(14 * scale, size_that_fills_column)

    dice_lines: list[Block] = []
    for start in range(0, dice_count, across):
        if dice_lines:
            dice_lines.append(gap(_SPACE_ABOVE_SECOND_LINE))
        faces = roll.dice[start : start + across]
        counts = roll.die_counts[start : start + across]
        dice_lines.append(dice_row(look, faces, game.rules.dice_set, die_size, counts))
    dice = stack(dice_lines)
    score = text_block(f"= {with_minus_signs(roll.score)}", look.style("bold", BODY_SIZE * scale))
    return side_by_side((0, dice), (dice.width + 3.5 * scale, score))


def points_chart(game: Game, look: Look, width: float, scale: float, air: float) -> list[Block]:
    """Return the ruleset's chart of dice and their points, or nothing if it has none."""
    chart = rules_text_of(game).chart
    if not chart:
        return []
    words_style = look.style("text", BODY_SIZE * scale)
    points_style = look.style("bold", BODY_SIZE * scale)
    space_between = 3 * MM * scale

    most_dice = max(len(line.dice) for line in chart)
    die_size = 15 * scale
    if most_dice:
        die_size = min(die_size, width * _CHART_DICE_SHARE / (DIE_SPACING * most_dice))
    rolls = [
        dice_row(look, line.dice, game.rules.dice_set, die_size, counts=[True] * len(line.dice))
        for line in chart
    ]
    points_width = max(points_style.width(line.points) for line in chart) + 0.1
    points_left = width - points_width
    dice_left = points_left - space_between - max(roll.width for roll in rolls)

    title = section_heading(look, game.say("chart"), width, scale)
    head = table_row(look, [(0, title)], width, padding=0, head=True)
    blocks = [gap_above_section(scale, air), head]
    for line, roll in zip(chart, rolls, strict=True):
        cells = [
            (0, text_block(line.text, words_style, dice_left - space_between)),
            (dice_left, roll),
            (points_left, text_block(line.points, points_style, points_width, RIGHT)),
        ]
        row = table_row(look, cells, width, padding=1.5 * scale + air)
        blocks.append(replace(row, table_head=head))
    return blocks
