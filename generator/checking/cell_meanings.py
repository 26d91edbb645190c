"""Settles the cells that can be read in two ways, such as "3.000" or an x for a box that was made.

Meanings that are not legal drop out. If the written total, or else the subtotals, fit exactly one
of the rest, the cell is read that way. Otherwise the card keeps them all, and they widen its range
of totals.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardColumn
from generator.checking.cell_text import TICKS
from generator.checking.judging import CardArithmetic
from generator.checking.layout import CellGrid

_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_ONE_MARK = re.compile(r"[xX×✗✘✕✓✔√☑✅]\ufe0f?")
_BETWEEN_TICKS = re.compile(r"[ ,\ufe0f]")
_MOST_READINGS = 256
"""A card with more ways to read it than this keeps them all, since trying each would be slow."""


class _UnclearCell(NamedTuple):
    column_index: int
    slot: int
    values: tuple[int, ...]
    """These are its legal meanings, with the plainest first."""


class _TriedReading(NamedTuple):
    values: tuple[int, ...]
    total: int
    wrong_subtotals: int


def with_meanings_settled(
    cards: Sequence[Card], grids: Sequence[CellGrid], plan: CardPlan
) -> Sequence[Card]:
    """Return the cards with each unclear cell read as far as the rules and the totals allow."""
    unclear_texts = {text for grid in grids for text in grid.texts if _may_be_unclear(text)}
    if not unclear_texts:
        return cards
    settled = []
    for card in cards:
        is_clear = all(unclear_texts.isdisjoint(column.record.texts) for column in card.columns)
        settled.append(card if is_clear else _settle_card(card, plan))
    return settled


def _may_be_unclear(text: str) -> bool:
    if text[:2].isalpha() and text[0] not in "xX":  # Most texts are names, and need no search.
        return False
    text = text.strip()
    return bool(_THOUSANDS.fullmatch(text) or _ONE_MARK.fullmatch(text) or TICKS.fullmatch(text))


def _settle_card(card: Card, plan: CardPlan) -> Card:
    """Return a copy of a card with its unclear cells settled, or marked with their meanings."""
    card = replace(card, columns=[column.copy() for column in card.columns])
    scores: list[_UnclearCell] = []
    sums: list[_UnclearCell] = []
    for cell in _unclear_cells(card, plan):
        card.columns[cell.column_index].cells[cell.slot] = cell.values[0]
        if len(cell.values) > 1:
            is_score = cell.slot in plan.category_slots or cell.slot == plan.joker_slot
            (scores if is_score else sums).append(cell)

    if len(card.columns) > 1:
        # Each column's own total settles what it can, which leaves far fewer readings to try.
        for index in range(len(card.columns)):
            in_column = [cell for cell in scores if cell.column_index == index]
            if _settle_by_total(in_column, card, plan, column_index=index):
                scores = [cell for cell in scores if cell not in in_column]
    if not _settle_by_total(scores, card, plan, column_index=None):
        for cell in scores:
            card.columns[cell.column_index].meanings += ((cell.slot, cell.values),)

    for cell in sums:
        _read_with_fewest_findings(cell, card, plan)
    return card


def _unclear_cells(card: Card, plan: CardPlan) -> Iterator[_UnclearCell]:
    """Yield each cell of a card that has a legal meaning besides its digits."""
    for index, column in enumerate(card.columns):
        fields = column.layout.field_by_role if column.layout else {}
        for slot, field_index in fields.items():
            if isinstance(slot, int):
                meanings = _meanings_of(column.record.text(field_index), slot, plan)
                legal = tuple(value for value in meanings if _is_legal(value, slot, plan))
                if legal:
                    yield _UnclearCell(index, slot, legal)


def _meanings_of(text: str, slot: int, plan: CardPlan) -> tuple[int, ...]:
    """Return what a text may mean in a slot, legal or not. Plain digits and words give nothing."""
    if _THOUSANDS.fullmatch(text):
        in_thousands = int(re.sub("[.,]", "", text))
        whole, fraction = divmod(in_thousands, 1000)
        return (in_thousands,) if fraction else (whole, in_thousands)
    if slot == plan.joker_slot and plan.rules.joker and TICKS.fullmatch(text):
        tick_count = len(_BETWEEN_TICKS.sub("", text))
        return (0, tick_count * plan.rules.joker.bonus)
    if _ONE_MARK.fullmatch(text) and plan.rows[slot].kind in ("category", "bonus"):
        other_values = [value for value in plan.rows[slot].legal_values if value]
        return (0, *other_values) if len(other_values) == 1 else (0,)
    return ()


def _is_legal(value: int, slot: int, plan: CardPlan) -> bool:
    """Tell whether a box may hold a value. A sum may hold whatever a part of a card adds up to."""
    row = plan.rows[slot]
    if row.kind in ("category", "bonus", "joker"):
        return value in row.legal_values
    totals = plan.possible_totals
    largest = max(abs(totals[0]), abs(totals[-1]))
    return abs(value) <= largest and value % totals.step == 0


def _settle_by_total(
    cells: list[_UnclearCell], card: Card, plan: CardPlan, column_index: int | None
) -> bool:
    """Read some cells in the way that the written total fits, and tell whether that settles them.

    The total is that of one column or, without a `column_index`, that of the card. If it fits no
    reading, those that agree with the most subtotals are left.
    """
    if not cells:
        return True
    if prod(len(cell.values) for cell in cells) > _MOST_READINGS:
        return False
    if column_index is None:
        written = {_added_by_hand(column, plan.card_total_slot) for column in card.columns}
    else:
        written = {_added_by_hand(card.columns[column_index], plan.total_slot)}

    tried = []
    for reading in product(*(cell.values for cell in cells)):
        _write(reading, cells, card)
        arithmetic = CardArithmetic(plan, card)
        summed = arithmetic if column_index is None else arithmetic.columns[column_index]
        if summed.total in written:
            return True
        tried.append(_TriedReading(reading, summed.total, _count_wrong_subtotals(arithmetic)))
    fewest_wrong = min(each.wrong_subtotals for each in tried)
    likeliest = [each for each in tried if each.wrong_subtotals == fewest_wrong]
    _write(likeliest[0].values, cells, card)
    return len({each.total for each in likeliest}) == 1


def _count_wrong_subtotals(arithmetic: CardArithmetic) -> int:
    """Count the subtotals that were added by hand, and do not follow from the scores."""
    columns = arithmetic.card.columns
    return sum(
        finding.kind == "subtotal" and not columns[finding.column_index].is_formula(finding.slot)
        for finding in arithmetic.findings
    )


def _added_by_hand(column: CardColumn, slot: int) -> int | None:
    """Return the figure in a sum's box, or None for a formula, which proves nothing."""
    written = column.cells[slot]
    return written if isinstance(written, int) and not column.is_formula(slot) else None


def _write(reading: tuple[int, ...], cells: list[_UnclearCell], card: Card) -> None:
    for cell, value in zip(cells, reading, strict=True):
        card.columns[cell.column_index].cells[cell.slot] = value


def _read_with_fewest_findings(cell: _UnclearCell, card: Card, plan: CardPlan) -> None:
    """Give an unclear sum or bonus the meaning that agrees best with the rest of the card."""

    def finding_count(value: int) -> int:
        _write((value,), [cell], card)
        return len(CardArithmetic(plan, card).findings)

    _write((min(cell.values, key=finding_count),), [cell], card)
