"""Holds the one test of whether a line of a table sums up some cards, and is no card itself."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean, median

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_text import Cell

Statistic = Callable[[Sequence[int]], float]
STATISTICS: tuple[Statistic, ...] = (sum, max, min, fmean, median)

_LABEL_WORDS = (
    "totals?|grand|sum|averages?|avg|mean|median|all|max|maximum|maxima|min|minimum|possible|best|"
    "top|perfect|record|high|highest|low|lowest|scores?|points|pts|values?|overall|example|sample"
)
SUMMARY_WORD = re.compile(rf"\b(?:{_LABEL_WORDS}|count|cards|games|players)\b", re.IGNORECASE)
"""This finds a word that labels of summaries have. It only says where to try the arithmetic."""
SUMMARY_LABEL = re.compile(
    rf"(?!(?:max|min)$)\W*(?:(?:(?:{_LABEL_WORDS})\W*){{1,4}}|(?:e\.g\.|example\b).*)",
    re.IGNORECASE,
)
"""This matches a whole label, such as "Grand total" or "e.g. Jo". Max and Min alone are names."""

_DECIMAL = re.compile(r"[+-]?\d*[.,]\d+")
# One box equals some statistic of the others far too often.
_FEWEST_BOXES = 2
_FEWEST_CARDS = 2


def sums_up(
    line: Card, cards: Sequence[Card], plan: CardPlan, statistics: Sequence[Statistic] = STATISTICS
) -> bool:
    """Tell whether a line's boxes are all the sums, extremes, means or medians of some cards'.

    A mean may be rounded. Boxes that hold no figure are passed over, but two must be left.
    """
    if len(cards) < _FEWEST_CARDS:
        return False
    boxes = [
        (index, slot, figure)
        for index, column in enumerate(line.columns)
        for slot in plan.score_slots
        if (figure := figure_in(column.cells[slot])) is not None
    ]
    if sum(1 for _, _, figure in boxes if figure) < _FEWEST_BOXES:
        return False
    # Most lines fail at their first box, so the boxes are tried one at a time.
    fitting = list(statistics)
    for index, slot, figure in boxes:
        cells = [card.columns[index].cells[slot] for card in cards]
        scores = [cell if isinstance(cell, int) else 0 for cell in cells]
        fitting = [statistic for statistic in fitting if abs(figure - statistic(scores)) < 1]
        if not fitting:
            return False
    return True


def figure_in(cell: Cell) -> float | None:
    """Return the number in a cell, which may have a fraction, or None if there is none."""
    if isinstance(cell, str):
        return float(cell.replace(",", ".")) if _DECIMAL.fullmatch(cell) else None
    return cell
