"""No better figure is left over: no total, and no run of numbers that would be a card."""

from collections.abc import Iterator, Sequence
from math import gcd
from typing import NamedTuple

from generator.checking.audit.harmless import Harmless
from generator.checking.audit.leftovers import Leftover, numbers_in
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardSource, PlayedGame
from generator.checking.cell_text import is_words
from generator.checking.judging import CardArithmetic
from generator.checking.layout import GAME_FACTS, TableLayout
from generator.checking.proposal import WhySetAside
from generator.files.grouping import grouped
from generator.rules.extreme_totals import highest_total, lowest_total

_YEARS = range(2000, 2050)
"""In a title, these are dates, though some games' totals reach them."""
_MOST_WORDS = 50


class Figure(NamedTuple):
    """What may be a card's total."""

    total: int
    cells: Sequence[Leftover]
    is_run: bool = False


def stray_figures(cells: Sequence[Leftover], best: float, harmless: Harmless) -> Iterator[Figure]:
    """Those with at least the `best` merit, and any run that is plainly a card."""
    plan, possible = harmless.plan, _possible_totals(harmless.plan) if cells else range(0)
    lines = grouped((cell for cell in cells if is_words(cell.text)), lambda cell: cell.line)

    def is_explained(total: int, cell: Leftover) -> bool:
        words = [other.text for other in lines.get(cell.line, [])[:_MOST_WORDS]]
        (row, column), layout = cell.spot, cell.card and cell.card.layout
        is_fact = isinstance(layout, TableLayout) and layout.roles.get(cell.field) in GAME_FACTS
        if is_fact and str(total) in harmless.game_numbers:
            return True
        if not is_words(cell.text):  # a name may stand to the left of its figure, or above it
            words += cell.grid.text(row, column - 1), cell.grid.text(row - 1, column)
        if isinstance(layout, TableLayout) and cell.field not in layout.used_fields:
            words.append(layout.table.header.text(cell.field))
        player = cell.card.player if cell.card and cell.is_beside_a_card else ""
        return harmless.explains(total, words, player)

    for cell in cells:
        is_title = is_words(cell.text) and cell.why is WhySetAside.TITLE
        # A name and a total among a game's cards may be that game's winner.
        is_in_a_game = cell.why is WhySetAside.EMPTY and cell.card and is_words(cell.card.player)
        least = harmless.best_of.get(cell.card.played, best) if cell.card and is_in_a_game else best
        for number in numbers_in(cell.text):
            is_better = number in possible and plan.rules.merit(number) >= least
            if is_better and not (is_title and number in _YEARS) and not is_explained(number, cell):
                yield Figure(number, [cell])
    ordered = sorted(cells, key=lambda cell: cell.spot)
    rows = grouped(ordered, lambda cell: (cell.grid, cell.spot[0]))
    columns = grouped(ordered, lambda cell: (cell.grid, cell.spot[1]))
    for line in [*rows.values(), *columns.values()]:
        runs = _runs(line, plan, best)
        yield from (run for run in runs if not is_explained(run.total, run.cells[0]))


def _possible_totals(plan: CardPlan) -> range:
    low = lowest_total(plan.rules)
    high = highest_total(plan.rules)
    if low is None or high is None:
        return range(-(10**9), 10**9)
    return range(
        low, high + 1, gcd(*(value for row in plan.rows for value in row.legal_values)) or 1
    )


def _runs(cells: Sequence[Leftover], plan: CardPlan, best: float) -> Iterator[Figure]:
    """A quarter of a card may be blank or wrong. Its sums and its number may stand among it."""
    count, rules = len(plan.category_slots), plan.rules
    numbers = [
        (n, cell) for cell in cells for n in numbers_in(cell.text) if n in plan.all_legal_scores
    ]
    least, times = max(-(-count * 3 // 4), 3), sum(column.times for column in rules.columns)
    bonuses = sum(
        plan.rows[slot].legal_values[-1] for slot in plan.bonus_slots if slot != plan.joker_slot
    )
    for start in range(len(numbers) - least + 1):
        values, where = zip(
            *numbers[start : start + count + len(plan.bonus_slots) + 2], strict=True
        )
        is_in_a_table = where[0].why and where[0].card is where[-1].card
        for order in values, values[:count][::-1]:
            scores = [
                n if n in legal else None
                for n, legal in zip(order, plan.legal_scores, strict=False)
            ]
            if any(scores) and len(scores) - scores.count(None) >= (
                least if is_in_a_table else count
            ):
                yield Figure(_total(scores, plan), where[:count], is_run=True)
        # One field of several cards is not a card, and neither is a list of what a box may hold.
        is_field = len({cell.card for cell in where if cell.is_beside_a_card}) > 1
        may_reach = rules.lowest_wins or (sum(values) + bonuses) * times >= best
        if may_reach and not is_field and [*values] != sorted(values):
            fitted = [n for n in _best_fit(values, plan) if n is not None]
            total = (sum(fitted) + bonuses) * times
            if len(fitted) >= least and rules.merit(total) >= best:
                yield Figure(total, where, is_run=True)


def _best_fit(values: Sequence[int], plan: CardPlan) -> list[int | None]:
    """The best scores that these numbers give in any order. Taking the best first finds them."""
    scores: list[int | None] = [None] * len(plan.legal_scores)

    def place(value: int, tried: set[int]) -> bool:
        for category, legal in enumerate(plan.legal_scores):
            if value in legal and category not in tried:
                tried.add(category)
                if (held := scores[category]) is None or place(held, tried):
                    scores[category] = value
                    return True
        return False

    for value in sorted(values, key=plan.rules.merit, reverse=True):
        place(value, set())
    return scores


def _total(scores: Sequence[int | None], plan: CardPlan) -> int:
    """As if every column held these."""
    line = plan.blank_column()
    for slot, score in zip(plan.category_slots, scores, strict=False):
        line.cells[slot] = score
    return CardArithmetic(
        plan, Card(PlayedGame(CardSource("")), "", [line] * len(plan.rules.columns))
    ).total
