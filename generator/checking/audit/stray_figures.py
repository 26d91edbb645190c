"""Finds figures on no card that could beat the champion: a total, or a run that would be a card."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.checking.audit.explained_figures import ExplainedFigures
from generator.checking.audit.leftover_cells import LeftoverCell, numbers_in
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardSource, PlayedGame
from generator.checking.cell_text import is_words
from generator.checking.judging import CardArithmetic
from generator.checking.layout import GAME_FACTS
from generator.checking.proposal import WhySetAside
from generator.files.grouping import grouped

_YEARS = range(2000, 2050)
"""In a title these are dates, though some games' totals reach them."""
_MOST_TEXTS_ON_A_LINE = 50
"""A name that explains a figure stands near it, so no more of a long line is searched."""
_LEAST_SHARE_OF_A_CARD = 0.75
"""A quarter of a card may be blank or wrong, and the rest still looks like one."""
_FEWEST_SCORES = 3
_OTHER_NUMBERS_AMONG_SCORES = 2
"""Besides its bonuses, a card's total and its game's number may stand among its scores."""


class StrayFigure(NamedTuple):
    """Describes something that may be the total of a card which was not read."""

    total: int
    cells: Sequence[LeftoverCell]
    is_run: bool = False
    """This is true if the total is that of a run of numbers, and is not itself written."""
    scores: Sequence[int] | None = None
    """These are the run's scores in the order of the categories, if it has one for each."""


class FigureSearch:
    """Searches leftover cells for figures that are good enough to matter and are not explained."""

    def __init__(self, cells: Sequence[LeftoverCell], explained: ExplainedFigures) -> None:
        self.cells = cells
        self.explained = explained
        self.plan = explained.plan
        worded_cells = (cell for cell in cells if is_words(cell.text))
        self._words_by_line = grouped(worded_cells, lambda cell: cell.line)

    def totals(self, best_merit: float, merit_apart: float) -> Iterator[StrayFigure]:
        """Yield each number that may be a total with at least `best_merit`.

        Away from the lines of cards, `merit_apart` is enough.
        """
        for cell in self.cells:
            least_merit = self._merit_that_matters(cell, best_merit, merit_apart)
            is_in_a_title = is_words(cell.text) and cell.why is WhySetAside.TITLE
            for number in numbers_in(cell.text):
                if self.plan.rules.merit(number) < least_merit:
                    continue
                if number not in self.plan.possible_totals or (is_in_a_title and number in _YEARS):
                    continue
                if not self._is_explained(number, cell):
                    yield StrayFigure(number, [cell])

    def runs(self, best_merit: float) -> Iterator[StrayFigure]:
        """Yield each run of numbers that is plainly a card, or that could make a better one."""
        in_order = sorted(self.cells, key=lambda cell: cell.spot)
        rows = grouped(in_order, lambda cell: (cell.grid, cell.spot[0]))
        columns = grouped(in_order, lambda cell: (cell.grid, cell.spot[1]))
        for line in [*rows.values(), *columns.values()]:
            for run in _runs_along(line, self.plan, best_merit):
                if not self._is_explained(run.total, run.cells[0]):
                    yield run

    def _merit_that_matters(self, cell: LeftoverCell, best: float, apart: float) -> float:
        if cell.is_beside_a_card:
            return best
        # A name and a total among a game's cards may be that game's winner.
        if cell.card and cell.why is WhySetAside.EMPTY and is_words(cell.card.player):
            return min(apart, self.explained.best_merit_by_group.get(cell.card.played, apart))
        return apart

    def _is_explained(self, figure: int, cell: LeftoverCell) -> bool:
        """Tell whether the words around a figure show it to be something that the cards say."""
        layout = cell.card.layout if cell.card else None
        is_under_a_game_fact = layout is not None and layout.roles.get(cell.field) in GAME_FACTS
        if is_under_a_game_fact and str(figure) in self.explained.game_facts:
            return True
        on_its_line = self._words_by_line.get(cell.line, [])[:_MOST_TEXTS_ON_A_LINE]
        words = [other.text for other in on_its_line]
        if not is_words(cell.text):
            # A name may stand to the left of its figure, or above it.
            row, column = cell.spot
            words += [cell.grid.text(row, column - 1), cell.grid.text(row - 1, column)]
        if layout and cell.field not in layout.used_fields:
            words.append(layout.table.header.text(cell.field))
        player = cell.card.player if cell.card and cell.is_beside_a_card else ""
        return self.explained.explains(figure, words, player)


def _runs_along(
    line: Sequence[LeftoverCell], plan: CardPlan, best_merit: float
) -> Iterator[StrayFigure]:
    """Yield what each stretch of a line's numbers would be as a card."""
    numbers = []
    cells = []
    for cell in line:
        for number in numbers_in(cell.text):
            if number in plan.all_legal_scores:
                numbers.append(number)
                cells.append(cell)
    category_count = len(plan.category_slots)
    fewest = max(ceil(category_count * _LEAST_SHARE_OF_A_CARD), _FEWEST_SCORES)
    longest = category_count + len(plan.bonus_slots) + _OTHER_NUMBERS_AMONG_SCORES
    seen: set[tuple[int, ...]] = set()
    for start in range(len(numbers) - fewest + 1):
        stretch = tuple(numbers[start : start + longest])
        if stretch not in seen:  # A long line repeats itself, and one sample says all.
            seen.add(stretch)
            its_cells = cells[start : start + longest]
            yield from _cards_in_order(stretch, its_cells, fewest, plan)
            yield from _better_card_in_any_order(stretch, its_cells, fewest, plan, best_merit)


def _cards_in_order(
    numbers: Sequence[int], cells: Sequence[LeftoverCell], fewest: int, plan: CardPlan
) -> Iterator[StrayFigure]:
    """Yield the card that some numbers are if they fit the categories, forward or backward."""
    category_count = len(plan.category_slots)
    is_a_line_of_a_table = cells[0].card is not None and cells[0].why is not None
    needed = fewest if is_a_line_of_a_table and cells[0].card is cells[-1].card else category_count
    for order in (numbers, numbers[:category_count][::-1]):
        pairs = zip(order, plan.legal_scores, strict=False)
        scores = [number if number in legal else None for number, legal in pairs]
        legal_scores = [score for score in scores if score is not None]
        if any(legal_scores) and len(legal_scores) >= needed:
            is_whole = len(legal_scores) == category_count
            total = _total_with(scores, plan)
            yield StrayFigure(
                total, cells[:category_count], True, legal_scores if is_whole else None
            )


def _better_card_in_any_order(
    numbers: Sequence[int],
    cells: Sequence[LeftoverCell],
    fewest: int,
    plan: CardPlan,
    best_merit: float,
) -> Iterator[StrayFigure]:
    """Yield the best card that some numbers make in any order, if it has at least `best_merit`."""
    rules = plan.rules
    multiplier = sum(column.times for column in rules.columns)
    bonus_slots = [slot for slot in plan.bonus_slots if slot != plan.joker_slot]
    bonuses = sum(max(plan.rows[slot].legal_values, key=rules.merit) for slot in bonus_slots)
    if not rules.lowest_wins and (sum(numbers) + bonuses) * multiplier < best_merit:
        return
    # One field of several cards is no card, and nor is a list of the values that a box may hold.
    spans_cards = len({cell.card for cell in cells if cell.is_beside_a_card}) > 1
    if spans_cards or list(numbers) == sorted(numbers):
        return
    scores = [score for score in _best_fit(numbers, plan) if score is not None]
    total = (sum(scores) + bonuses) * multiplier
    if len(scores) >= fewest and rules.merit(total) >= best_merit:
        yield StrayFigure(total, cells, is_run=True)


def _best_fit(numbers: Sequence[int], plan: CardPlan) -> list[int | None]:
    """Return the best scores that these numbers give, each put into a category that allows it.

    Placing the best first, and moving earlier ones aside where they can go elsewhere, finds them.
    """
    scores: list[int | None] = [None] * len(plan.legal_scores)

    def place(number: int, tried: set[int]) -> bool:
        for category, legal in enumerate(plan.legal_scores):
            if number in legal and category not in tried:
                tried.add(category)
                held = scores[category]
                if held is None or place(held, tried):
                    scores[category] = number
                    return True
        return False

    for number in sorted(numbers, key=plan.rules.merit, reverse=True):
        place(number, set())
    return scores


def _total_with(scores: Sequence[int | None], plan: CardPlan) -> int:
    """Return the total of a card that has these scores in every column."""
    column = plan.blank_column()
    for slot, score in zip(plan.category_slots, scores, strict=False):
        column.cells[slot] = score
    card = Card(PlayedGame(CardSource("")), "", [column] * len(plan.rules.columns))
    return CardArithmetic(plan, card).total
