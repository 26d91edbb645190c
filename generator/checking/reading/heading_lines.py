"""Finds where a grid names the game's categories: one line of headings for each table in it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_figure
from generator.checking.layout import CellGrid, FieldMeaning
from generator.checking.reading.headings import Headings

LINES_SEARCHED = 100
"""This many lines are looked through for a heading's figures, or for headings that are numbers."""


class GridLine(NamedTuple):
    """Names a row or a column of a grid."""

    is_turned: bool
    """This is true for a column."""
    position: int

    def texts_in(self, grid: CellGrid) -> Sequence[str]:
        if self.is_turned:
            return [grid.text(row, self.position) for row in range(len(grid.rows))]
        return grid.rows[self.position] if self.position < len(grid.rows) else ()

    def text_under(self, grid: CellGrid, index: int, distance: int) -> str:
        """Return the text that is `distance` lines past this line's cell at `index`."""
        if self.is_turned:
            return grid.text(index, self.position + distance)
        return grid.text(self.position + distance, index)

    def texts_under(self, grid: CellGrid, index: int) -> Iterator[str]:
        """Yield the first texts that this line's cell at `index` would be the heading of."""
        step = -1 if self.is_last_column(grid) else 1
        distances = range(step, step * LINES_SEARCHED, step)
        return (self.text_under(grid, index, distance) for distance in distances)

    def has_figures_under(self, grid: CellGrid, index: int) -> bool:
        return any(map(is_figure, self.texts_under(grid, index)))

    def is_last_column(self, grid: CellGrid) -> bool:
        """Tell whether this is a column with nothing to its right, so its cards are on its left."""
        return self.is_turned and self.position == grid.used_width - 1


class HeadingLine(NamedTuple):
    """Holds the stretch of a row or column that names the categories of one table."""

    line: GridLine
    texts: Sequence[str]
    """These are the texts of the whole row or column."""
    categories: Mapping[int, FieldMeaning]
    """This gives the table's categories, by their index in `texts`."""
    heads_category_rows: bool = False
    """This is true if the table has a row for each category. `categories` then has its scores."""

    @property
    def category_count(self) -> int:
        return len(set(self.categories.values()))


def heading_lines_in(grid: CellGrid, headings: Headings) -> list[HeadingLine]:
    """Return the headings of each table. If none is good, return the best that there is."""
    plan = headings.plan
    over_category_rows, worded_cells = _find_worded_headings(grid, headings)
    indexes_by_line = _group_into_lines(grid, worded_cells, headings)
    if indexes_by_line or over_category_rows:
        lines = [
            _read_line(grid, line, headings, indexes_by_line[line])
            for line in sorted(indexes_by_line)
        ]
    else:
        lines = _lines_of_bare_numbers(grid, headings)
    stretches = [stretch for line in lines for stretch in _split_at_restarts(line, grid, plan)]

    partial = []
    if indexes_by_line:
        partial = [each for each in stretches if 1 < each.category_count < len(plan.score_slots)]
    if plan.so_far_slots:
        good = _those_that_start_a_game(stretches, grid, plan)
    else:
        good = _those_with_enough_categories(stretches, partial, plan)
    found = list(_without_repeats([*over_category_rows, *good], plan))
    if found or not partial:
        return found
    return [max(reversed(partial), key=lambda each: each.category_count)]


def _those_with_enough_categories(
    stretches: list[HeadingLine], partial: list[HeadingLine], plan: CardPlan
) -> list[HeadingLine]:
    """Return the stretches that name most categories, or that name them all as sections do."""
    category_count = len(plan.score_slots)
    in_partial = {category for stretch in partial for category in stretch.categories.values()}
    if len(in_partial) == category_count:
        fewest = min(2, category_count)
    else:
        fewest = category_count // 2 + 1
    return [stretch for stretch in stretches if stretch.category_count >= fewest]


def _those_that_start_a_game(
    stretches: list[HeadingLine], grid: CellGrid, plan: CardPlan
) -> list[HeadingLine]:
    """Return the stretches with a first round. With a target, only played rounds are needed."""
    first_round = {plan.category_slots[0], plan.so_far_slots[0]}
    last_round_on_pad = plan.category_slots[plan.rounds_on_pad - 1]
    good: list[HeadingLine] = []
    for stretch in stretches:
        if first_round.isdisjoint(stretch.categories.values()):
            continue
        # One round alone is a table only on a second pad: after a full one, or headed like it.
        follows_full_pad = bool(good) and last_round_on_pad in good[-1].categories.values()
        is_second_pad = follows_full_pad or (bool(good) and _opens_like(stretch, good[-1]))
        has_figures = stretch.line.has_figures_under(grid, min(stretch.categories))
        if stretch.category_count > 1 or (is_second_pad and has_figures):
            good.append(stretch)
    return good


def _opens_like(stretch: HeadingLine, earlier: HeadingLine) -> bool:
    """Tell whether two stretches have the same text before their first rounds, such as "Round"."""
    first = min(stretch.categories)
    earlier_first = min(earlier.categories)
    if not first or not earlier_first or stretch.line.is_turned != earlier.line.is_turned:
        return False
    return stretch.texts[first - 1].strip() == earlier.texts[earlier_first - 1].strip()


def _find_worded_headings(
    grid: CellGrid, headings: Headings
) -> tuple[list[HeadingLine], dict[CellPosition, FieldMeaning]]:
    """Return the headings over rows of categories, and each other cell that names a category."""
    meaning_by_text = headings.worded_categories_among(grid.texts)
    over_category_rows: dict[int, HeadingLine] = {}
    worded_cells: dict[CellPosition, FieldMeaning] = {}
    for row, cells in enumerate(grid.rows):
        if meaning_by_text.keys().isdisjoint(cells):
            continue
        for column, text in enumerate(cells):
            if text not in meaning_by_text or column in over_category_rows:
                continue
            if meaning_by_text[text] != "category":
                worded_cells[row, column] = meaning_by_text[text]
            elif heading_line := _headings_over_category_rows(grid, row, column, headings):
                over_category_rows[column] = heading_line
    return list(over_category_rows.values()), worded_cells


def _headings_over_category_rows(
    grid: CellGrid, row: int, column: int, headings: Headings
) -> HeadingLine | None:
    """Return the row with a cell such as "Category", if a row for each category follows it.

    A pad may have the same cell, before its players' names. Then None is returned.
    """
    if column >= LINES_SEARCHED:
        return None
    texts = [text.strip() for text in grid.rows[row][:LINES_SEARCHED]]
    meanings = list(map(headings.meaning, texts))
    score_fields = [index for index, each in enumerate(meanings) if each in ("score", "sofar")]
    if not score_fields or any(map(headings.is_category, meanings)):
        return None
    # A pad of rounds has "Points" and "So far" again for each player.
    has_repeats = len(score_fields) > len({meanings[index] for index in score_fields})
    if has_repeats and headings.plan.game.ruleset.rounds:
        return None

    line = GridLine(is_turned=False, position=row)
    if "player" not in meanings and not any(texts[:column]):
        has_names = any(
            not meanings[index] and line.has_figures_under(grid, index)
            for index in range(column, len(texts))
        )
        is_one_card = sum(map(bool, texts)) == 2
        if has_names or is_one_card:
            return None
    scores: dict[int, FieldMeaning] = dict.fromkeys(score_fields, "score")
    return HeadingLine(line, grid.rows[row], scores, heads_category_rows=True)


def _group_into_lines(
    grid: CellGrid, worded_cells: Mapping[CellPosition, FieldMeaning], headings: Headings
) -> dict[GridLine, set[int]]:
    """Give each cell that names a category to its row or its column, by its index there.

    A cell goes with those next to it, or else with the line that names more categories. A line
    with only one is dropped, because one category's name alone may be a title or a team.
    """
    categories_in_row: dict[int, set[FieldMeaning]] = defaultdict(set)
    categories_in_column: dict[int, set[FieldMeaning]] = defaultdict(set)
    for (row, column), category in worded_cells.items():
        categories_in_row[row].add(category)
        categories_in_column[column].add(category)

    def has_neighbor(row: int, column: int, down: int, across: int) -> bool:
        """Tell whether a worded heading is next to a cell, or only a numbered one is between."""
        for way in (-1, 1):
            near = (row + way * down, column + way * across)
            far = (row + 2 * way * down, column + 2 * way * across)
            if near in worded_cells:
                return True
            if far in worded_cells and headings.is_category(headings.meaning(grid.text(*near))):
                return True
        return False

    indexes_by_line: dict[GridLine, set[int]] = defaultdict(set)
    for row, column in worded_cells:
        claim_of_row = (has_neighbor(row, column, 0, 1), len(categories_in_row[row]))
        claim_of_column = (has_neighbor(row, column, 1, 0), len(categories_in_column[column]))
        if claim_of_column > claim_of_row:
            indexes_by_line[GridLine(is_turned=True, position=column)].add(row)
        else:
            indexes_by_line[GridLine(is_turned=False, position=row)].add(column)
    return {line: indexes for line, indexes in indexes_by_line.items() if len(indexes) > 1}


def _lines_of_bare_numbers(grid: CellGrid, headings: Headings) -> list[HeadingLine]:
    """Return the line that looks most like headings, in a grid that names no category in words.

    With it come the lines of any further pads of rounds, which open as it does: "Round", "1".
    """
    first_lines = [GridLine(*each) for each in product((False, True), range(LINES_SEARCHED))]
    candidates = [_read_line(grid, line, headings) for line in first_lines]
    best = max(candidates, key=lambda candidate: _likeness_to_headings(candidate, headings))
    if not headings.plan.so_far_slots or not best.categories:
        return [best]
    first = min(best.categories)
    opening = list(best.texts[max(first - 1, 0) : first + 1])
    if headings.meaning(opening[0]) not in ("category", "player"):
        return [best]
    return [
        candidate
        for candidate in candidates
        if candidate.line.is_turned == best.line.is_turned
        and list(candidate.texts[first - 1 : first + 1]) == opening
    ]


def _likeness_to_headings(candidate: HeadingLine, headings: Headings) -> tuple[int, int]:
    """Return a sort key: how many meanings a line has, and how many rounds after "Round"."""
    meanings = set(map(headings.meaning, candidate.texts[:LINES_SEARCHED]))
    labeled_categories = candidate.category_count if "category" in meanings else 0
    return len(meanings), labeled_categories


def _read_line(
    grid: CellGrid, line: GridLine, headings: Headings, own_indexes: Collection[int] = ()
) -> HeadingLine:
    """Return a whole row or column, with every category that it names.

    If `own_indexes` are given, worded headings elsewhere in the line belong to other lines. A bare
    number counts only if the line does not name its category in words.
    """
    texts = line.texts_in(grid)
    named = headings.categories_by_field(texts)
    worded = {index for index in named if headings.is_worded(texts[index])}
    own_worded = worded.intersection(own_indexes) if own_indexes else worded
    named_in_words = {named[index] for index in own_worded}
    categories = {
        index: category
        for index, category in named.items()
        if index in own_worded or (index not in worded and category not in named_in_words)
    }
    return HeadingLine(line, texts, categories)


def _split_at_restarts(whole: HeadingLine, grid: CellGrid, plan: CardPlan) -> Iterator[HeadingLine]:
    """Yield a stretch for each table along a line. Another begins where the categories restart."""
    if not whole.categories:
        return
    uses = Counter(whole.categories.values())
    fewest_uses = min(uses.values())
    stretch: dict[int, FieldMeaning] = {}
    seen: set[FieldMeaning] = set()
    for index, category in whole.categories.items():
        # A game is often named after a category, and its name stands over each pad.
        follows_no_other = whole.categories.get(index - 1, category) == category
        may_be_title = uses[category] > fewest_uses and follows_no_other
        if may_be_title and not whole.line.has_figures_under(grid, index):
            continue
        is_first_again = len(seen) > 1 and category == next(iter(stretch.values()))
        if is_first_again or len(seen) == len(plan.score_slots):
            yield whole._replace(categories=stretch)
            stretch = {}
            seen = set()
        stretch[index] = category
        seen.add(category)
    yield whole._replace(categories=stretch)


def _without_repeats(stretches: list[HeadingLine], plan: CardPlan) -> Iterator[HeadingLine]:
    """Drop the headings that only repeat those above them, in full or with a slip."""
    are_parallel = len({stretch.line.is_turned for stretch in stretches}) == 1
    latest_at_index: dict[int, HeadingLine] = {}
    for stretch in stretches:
        above = latest_at_index.get(min(stretch.categories))
        if are_parallel and above and _repeats(stretch, above, plan):
            continue
        latest_at_index.update(dict.fromkeys(stretch.categories, stretch))
        yield stretch


def _repeats(stretch: HeadingLine, above: HeadingLine, plan: CardPlan) -> bool:
    """Tell whether a stretch has the same headings as one above it, or some of a full set."""
    if not stretch.categories.items() <= above.categories.items():
        return False
    is_part_of_all = stretch.category_count < above.category_count == len(plan.score_slots)
    return stretch.texts == above.texts or is_part_of_all
