"""Reads a game of rounds that was written as names and scores alone, with no round's number."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cell_text import is_words
from generator.checking.game_facts import is_title
from generator.checking.layout import CardTable, CellGrid, CellRun, TableLine
from generator.checking.reading.headings import Headings

_MOST_CELLS = 100_000
"""Such a sheet holds one game, so a larger grid is something else."""
_MOST_LINES_OF_TITLES = 10
_FEWEST_ROUNDS = 2
"""One figure beside each name is a list of totals."""


class UnnumberedRounds(NamedTuple):
    """Locates a sheet's names and rounds, as if each player's scores ran along a row."""

    grid: CellGrid
    is_turned: bool
    lines: Sequence[Sequence[str]]
    name_field: int
    player_lines: Sequence[int]
    round_fields: Sequence[int]
    total_fields: dict[int, int]
    """This gives the field in which each player's line has its total, if it has one."""


def find_unnumbered_rounds(grid: CellGrid, headings: Headings) -> UnnumberedRounds | None:
    """Find rounds that run down from a row of names, or across from a column of names."""
    width = max(map(len, grid.rows), default=0)
    if not headings.plan.game.ruleset.rounds or len(grid.rows) * width > _MOST_CELLS:
        return None
    columns = list(zip_longest(*grid.rows, fillvalue=""))
    rows = list(zip(*columns, strict=True))
    for is_turned, lines in ((True, columns), (False, rows)):
        field_count = len(lines[0]) if lines else 0
        for name_field in range(min(field_count, _MOST_LINES_OF_TITLES)):
            if found := _rounds_after_names(grid, is_turned, lines, name_field, headings):
                return found
    return None


def _rounds_after_names(
    grid: CellGrid,
    is_turned: bool,
    lines: Sequence[Sequence[str]],
    name_field: int,
    headings: Headings,
) -> UnnumberedRounds | None:
    """Return the rounds that follow a field of names, if nothing else could explain the sheet."""
    plan = headings.plan
    words_for_a_sum = {"sum", "sofar", *plan.total_slots}
    later_fields = range(name_field + 1, len(lines[0]))
    player_lines = []
    labeled_total = None
    for position, line in enumerate(lines):
        filled = [index for index in later_fields if line[index].strip()]
        if any(_figure(line[index], plan) is not None for index in filled):
            player_lines.append(position)
        elif len(filled) == 1 and headings.meaning(line[filled[0]]) in words_for_a_sum:
            labeled_total = filled[0]
        elif len(filled) >= _FEWEST_ROUNDS:
            # These may be headings that are not known, and they must not be guessed at.
            return None

    names = [lines[position][name_field] for position in player_lines]
    players = [name for name in names if headings.meaning(name) not in words_for_a_sum]
    if not players or not all(_may_be_a_name(name, headings) for name in players):
        return None
    round_fields = []
    for index in later_fields:
        texts = [lines[position][index] for position in player_lines]
        has_figures = any(_figure(text, plan) is not None for text in texts)
        if has_figures and index != labeled_total:
            round_fields.append(index)
        elif any(name.strip() and name in texts for name in players):
            # The names come again, over another game.
            return None
        elif labeled_total is None and any(headings.meaning(t) in words_for_a_sum for t in texts):
            labeled_total = index + 1 if index + 1 in later_fields else None

    found = UnnumberedRounds(grid, is_turned, lines, name_field, player_lines, round_fields, {})
    if labeled_total is None:
        found = _with_unlabeled_totals(found, plan)
    else:
        found = found._replace(total_fields=dict.fromkeys(player_lines, labeled_total))
    return found if _could_be_a_game(found, headings) else None


def _figure(text: str, plan: CardPlan) -> int | None:
    cell = plan.read_score(text)
    return cell if isinstance(cell, int) else None


def _may_be_a_name(text: str, headings: Headings) -> bool:
    return is_words(text) and headings.meaning(text) is None and not is_title(text)


def _figures_of(found: UnnumberedRounds, position: int, plan: CardPlan) -> dict[int, int]:
    """Return the figures that one line has in the rounds' fields, by each field's index."""
    line = found.lines[position]
    figures = {index: _figure(line[index], plan) for index in found.round_fields}
    return {index: figure for index, figure in figures.items() if figure is not None}


def _with_unlabeled_totals(found: UnnumberedRounds, plan: CardPlan) -> UnnumberedRounds:
    """Take each line's last figure for its total, if the game's length or arithmetic says so."""
    if not plan.rules.target:
        if len(found.round_fields) != plan.round_count + 1:
            return found
        *round_fields, last = found.round_fields
        total_fields = dict.fromkeys(found.player_lines, last)
        return found._replace(round_fields=round_fields, total_fields=total_fields)

    last_fields = {}
    are_sums = []
    is_over_before_last = False
    for position in found.player_lines:
        figures = _figures_of(found, position, plan)
        last_fields[position] = max(figures)
        *earlier, last_figure = figures.values()
        are_sums.append(len(earlier) >= _FEWEST_ROUNDS and sum(earlier) == last_figure != 0)
        # A winning total is as high as the target, and so are the rounds that it adds up.
        if min(sum(earlier), last_figure) >= plan.rules.target:
            is_over_before_last = True
    # One player's last round may equal all the earlier ones by chance.
    if not all(are_sums) and not (any(are_sums) and is_over_before_last):
        return found
    round_fields = [
        index
        for index in found.round_fields
        if any(index < last for last in last_fields.values())
        and not all(
            last_fields[position] == index or not found.lines[position][index].strip()
            for position in found.player_lines
        )
    ]
    return found._replace(round_fields=round_fields, total_fields=last_fields)


def _could_be_a_game(found: UnnumberedRounds, headings: Headings) -> bool:
    """Tell whether there are enough rounds, and most of their figures are legal scores."""
    plan = headings.plan
    target = plan.rules.target
    round_count = len(found.round_fields)
    if round_count < _FEWEST_ROUNDS or (not target and round_count != plan.round_count):
        return False
    figures: list[int] = []
    for position in found.player_lines:
        own_figures = _figures_of(found, position, plan)
        # Figures that start at the target are the totals of whole games.
        if target and own_figures.get(found.round_fields[0], 0) >= target:
            return False
        figures += own_figures.values()
    return sum(figure in plan.all_legal_scores for figure in figures) * 2 > len(figures)


def table_of_unnumbered_rounds(found: UnnumberedRounds, plan: CardPlan) -> CardTable:
    """Return the sheet as a table, under headings that stand in no cell.

    The plan must have as many rounds as were found.
    """
    width = len(found.lines[0])
    total_field = width
    headings = [""] * (width + 1)
    headings[found.name_field] = plan.game.say("player")
    for index, slot in zip(found.round_fields, plan.category_slots, strict=False):
        headings[index] = plan.rows[slot].label
    headings[total_field] = plan.rows[plan.total_slot].label

    records = []
    for position, line in enumerate(found.lines):
        if not any(line):
            continue
        texts = [*line, ""]
        fields = list(range(width))
        if position in found.total_fields:
            index = found.total_fields[position]
            texts[total_field] = line[index]
            texts[index] = ""
            fields[index] = total_field
        records.append(TableLine(position, texts, [CellRun(position, 0, fields)]))
    # The headings count as standing just before the first player, so that titles come before them.
    position = found.player_lines[0] - 1
    header = TableLine(position, headings, [CellRun(max(position, 0), 0, [])])
    return CardTable(found.grid, found.is_turned, header, records)
