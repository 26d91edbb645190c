"""Builds the answers that make a card of some stray figures."""

import re
from collections.abc import Sequence

from generator.checking.audit.answers import adding_card, skipping_cells
from generator.checking.audit.concerns import Option, label
from generator.checking.audit.leftover_cells import LeftoverCell
from generator.checking.audit.stray_figures import StrayFigure
from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_words, read_name
from generator.checking.doubt import VALUE_TO_COME

_CAPITALIZED_WORD = re.compile(r"\b[^\W\d_a-z][^\W\d_]*")


def ways_to_add_card(
    figure: StrayFigure, others: Sequence[StrayFigure], plan: CardPlan
) -> list[Option]:
    """Return answers that add a figure's card: with the scores found near it, and with any."""
    if plan.rules.target:  # Such a card means nothing without the rest of its game.
        return []
    on_its_line = [other for other in others if _share_a_line(other, figure)]
    spots = [cell.spot for other in on_its_line for cell in other.cells]
    whole_runs = [other for other in on_its_line if other.scores]
    options = [_adding(run, spots, plan) for run in whole_runs[:1]]
    return [*options, _adding(figure._replace(scores=None), spots, plan)]


def _share_a_line(one: StrayFigure, other: StrayFigure) -> bool:
    """Tell whether two figures may be of one card: they share a cell, or a line of a table."""
    spots = {cell.spot for cell in one.cells}
    shares_a_cell = any(cell.spot in spots for cell in other.cells)
    return shares_a_cell or one.cells[0].line == other.cells[0].line


def _adding(figure: StrayFigure, spots: Sequence[CellPosition], plan: CardPlan) -> Option:
    """Return the answer that makes a card of a figure, in place of the cells at `spots`."""
    cell = figure.cells[0]
    player = _likely_player(cell) if figure.scores else ""
    flags = adding_card(cell.grid, plan, player or VALUE_TO_COME, figure.scores)
    if not cell.is_comment:
        flags += skipping_cells(cell.grid, spots)
    if not figure.scores:
        return Option("Add the missing card, with its player and scores", flags)
    scores = ", ".join(map(str, figure.scores))
    whose = f" for {label(player)}" if player else ""
    return Option(f"Add a card{whose} with {scores}", flags)


def _likely_player(cell: LeftoverCell) -> str:
    """Return the name before a run of scores: in its first cell, to the left of it or above it."""
    before_digits = re.split(r"\d", cell.text, maxsplit=1)[0]
    if names := _CAPITALIZED_WORD.findall(before_digits):
        return str(names[-1])
    row, column = cell.spot
    for text in (cell.grid.text(row, column - 1), cell.grid.text(row - 1, column)):
        if is_words(text):
            return read_name(text)
    return ""
