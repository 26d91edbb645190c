"""Finds headings that name a category and go on to describe it: "Small straight run of 4"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from generator.checking.cell_text import is_words
from generator.checking.game_facts import LONGEST_LABEL
from generator.checking.layout import CellGrid, FieldMeaning
from generator.checking.reading.heading_lines import GridLine
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key

_END_OF_WORD = re.compile(r"(?<=[\w⚀-⚅])(?=\W)")
_FEWEST_CATEGORIES_IN_A_LINE = 2


def described_headings_in(grid: CellGrid, headings: Headings) -> dict[str, FieldMeaning]:
    """Return the category of each text that describes one which nothing else in its table names.

    The text must stand among other headings and over legal scores, as a title never does.
    """
    category_slots: set[FieldMeaning | None] = set(headings.plan.category_slots)
    exact: dict[str, FieldMeaning] = {}
    described: dict[str, FieldMeaning] = {}
    for text in headings.texts_that_start_like(category_slots, grid.texts):
        meaning = headings.meaning(text)
        if meaning is None:
            if (category := _category_that_opens(text, headings)) is not None:
                described[text] = category
        elif meaning in category_slots:
            exact[text] = meaning
    if not described:
        return {}

    found = {}
    for line, texts in _texts_by_line(grid, exact | described).items():
        if len(texts) < _FEWEST_CATEGORIES_IN_A_LINE or described.keys().isdisjoint(texts.values()):
            continue
        categories = {
            index: exact[text] if text in exact else described[text]
            for index, text in texts.items()
            if text in exact or _heads_scores(grid, line, index, texts, described[text], headings)
        }
        for indexes_by_category in _tables_along(categories):
            for category, indexes in indexes_by_category.items():
                spellings = {texts[index] for index in indexes}
                if len(spellings) == 1 and spellings.isdisjoint(exact):
                    found[spellings.pop().strip()] = category
    return found


def _category_that_opens(text: str, headings: Headings) -> FieldMeaning | None:
    """Return the category whose name or alias is the longest that a text begins with."""
    if len(text) > LONGEST_LABEL:
        return None
    for end in reversed(list(_END_OF_WORD.finditer(text))):
        beginning = text[: end.start()]
        meaning = headings.spellings.meanings.get(name_key(beginning))
        # "1 point" and "2nd place" describe no round.
        if headings.plan.game.ruleset.rounds and not headings.is_worded(beginning):
            return None
        if meaning in headings.plan.category_slots:
            return meaning
        # A text that describes a bonus or a sum is no category, even if it begins as one does.
        if meaning is not None:
            return None
    return None


def _texts_by_line(
    grid: CellGrid, wanted: Mapping[str, FieldMeaning]
) -> dict[GridLine, dict[int, str]]:
    """Return the wanted texts in each row and each column, by their index along it."""
    texts_by_line: dict[GridLine, dict[int, str]] = defaultdict(dict)
    for row, cells in enumerate(grid.rows):
        if wanted.keys().isdisjoint(cells):
            continue
        for column, text in enumerate(cells):
            if text in wanted:
                texts_by_line[GridLine(is_turned=False, position=row)][column] = text
                texts_by_line[GridLine(is_turned=True, position=column)][row] = text
    return texts_by_line


def _heads_scores(
    grid: CellGrid,
    line: GridLine,
    index: int,
    texts: Mapping[int, str],
    category: FieldMeaning,
    headings: Headings,
) -> bool:
    """Tell whether a cell stands beside another category's heading, and over its own scores."""
    plan = headings.plan
    # In a game with a target, a So far may stand between two rounds.
    steps_to_neighbors = (-2, -1, 1, 2) if plan.so_far_slots else (-1, 1)
    if not any(index + step in texts for step in steps_to_neighbors):
        return False
    legal_scores = plan.legal_scores[plan.category_slots.index(int(category))]
    filled = [text for text in line.texts_under(grid, index) if text.strip()]
    if any(plan.read_score(text) in legal_scores for text in filled):
        return True
    # Without a legal score, only a cell that follows another heading is surely no title.
    return index - 1 in texts and not any(map(is_words, filled))


def _tables_along(
    categories: Mapping[int, FieldMeaning],
) -> Iterator[dict[FieldMeaning, list[int]]]:
    """Yield the indexes of each category in each table, which ends where its first comes again."""
    table: dict[FieldMeaning, list[int]] = {}
    for index, category in categories.items():
        if len(table) > 1 and category == next(iter(table)):
            yield table
            table = {}
        table.setdefault(category, []).append(index)
    if len(table) >= _FEWEST_CATEGORIES_IN_A_LINE:
        yield table
