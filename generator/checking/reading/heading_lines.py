"""Where a grid names the game's categories: a run of headings for each table in it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CellGrid, FieldMeaning
from generator.checking.reading.headings import Headings

NEAR = 100
"""How many lines are looked through for a heading's figures, or for headings that are numbers."""
Line = tuple[bool, int]
"""Whether it is a column, and its position."""


class Run(NamedTuple):
    is_turned: bool
    position: int
    line: Sequence[str]
    labels: Mapping[int, FieldMeaning | None]
    """The categories, by their place in the line."""
    is_list: bool = False
    """Whether it heads a row for each category. Its one label is then that of the scores."""

    @property
    def size(self) -> int:
        return len({*self.labels.values()})

    def text(self, grid: CellGrid, position: int, place: int) -> str:
        return grid.text(place, position) if self.is_turned else grid.text(position, place)

    def has_figures(self, grid: CellGrid, place: int) -> bool:
        return any(is_figure(self.text(grid, self.position + n, place)) for n in range(1, NEAR))


def runs_in(grid: CellGrid, headings: Headings) -> list[Run]:
    """Those that name most categories, or all of them together. Failing that, the best there is."""
    count = len(headings.plan.score_slots)
    lists, worded = _worded_lines(grid, headings)
    lines = [_line(grid, *key, headings, worded[key]) for key in sorted(worded)]
    if not lines and not lists:
        first = (_line(grid, *key, headings) for key in product((False, True), range(NEAR)))
        lines = [max(first, key=lambda run: _as_headings(run, headings))]
    runs = [run for line in lines if line.labels for run in _runs_along(line, grid, count)]
    parts = [run for run in runs if 1 < run.size < count and worded]
    are_sections = len({category for run in parts for category in run.labels.values()}) == count
    good = [run for run in runs if run.size * 2 > count or (are_sections and run.size > 1)]
    if so_far := headings.plan.so_far_slots:  # a table has only the rounds that were played
        firsts = {headings.plan.category_slots[0], so_far[0]}
        good = [run for run in runs if run.size > 1 and firsts & {*run.labels.values()}]
    best = sorted(parts, key=lambda run: run.size)[-1:]
    return [*_without_repeats([*lists, *good], count)] or best


def _as_headings(run: Run, headings: Headings) -> tuple[int, int]:
    """How much a line looks like them."""
    meanings = {*map(headings.meaning, run.line[:NEAR])}
    return len(meanings), run.size if "category" in meanings else 0


def _worded_lines(grid: CellGrid, headings: Headings) -> tuple[list[Run], dict[Line, set[int]]]:
    """A bare number may be a score, and one category's name alone may be a title or a team."""
    words, lists, found = (
        headings.categories_in(grid.texts),
        dict[int, Run](),
        dict[CellPosition, FieldMeaning](),
    )
    for row, cells in enumerate(grid.rows):
        for column, text in () if words.keys().isdisjoint(cells) else enumerate(cells):
            if text not in words or column in lists:
                continue
            if words[text] != "category":
                found[row, column] = words[text]
            elif run := _list_at(grid, row, column, headings):
                lists[column] = run
    named: dict[Line, set[FieldMeaning]] = defaultdict(set)
    for spot, is_turned in product(found, (False, True)):
        named[is_turned, spot[is_turned]].add(found[spot])

    def has_neighbor(row: int, column: int, down: int, across: int) -> bool:
        """A category that is named by a number may stand between."""
        for way in -1, 1:
            near, far = ((row + n * way * down, column + n * way * across) for n in (1, 2))
            between = "".join(grid.rows[near[0]][near[1] : near[1] + 1]) if far in found else ""
            if near in found or headings.is_category(headings.meaning(between)):
                return True
        return False

    # A heading goes with those next to it, or else with the line that names more.
    lines: dict[Line, set[int]] = defaultdict(set)
    for row, column in found:
        across = has_neighbor(row, column, 0, 1), len(named[False, row])
        if (has_neighbor(row, column, 1, 0), len(named[True, column])) > across:
            lines[True, column].add(row)
        else:
            lines[False, row].add(column)
    return [*lists.values()], {line: places for line, places in lines.items() if len(places) > 1}


def _list_at(grid: CellGrid, row: int, column: int, headings: Headings) -> Run | None:
    """A row for each category has these headings, but so may a pad, before its players' names."""
    texts = [text.strip() for text in grid.rows[row][:NEAR]]
    meanings = [*map(headings.meaning, texts)]
    figures = [n for n, meaning in enumerate(meanings) if meaning in ("score", "sofar")]
    # A pad of rounds has these again for each player.
    kinds = {meanings[index] for index in figures}
    is_repeated = headings.plan.game.ruleset.rounds and len(figures) > len(kinds)
    if not figures or is_repeated or any(map(headings.is_category, meanings)):
        return None
    run = Run(False, row, grid.rows[row], dict.fromkeys(figures, "score"), is_list=True)
    names = [n for n in range(column, len(texts)) if not meanings[n] and run.has_figures(grid, n)]
    is_pad = not any(texts[:column]) and (names or sum(map(bool, texts)) == 2)
    return run if "player" in meanings or not is_pad else None


def _line(
    grid: CellGrid, is_turned: bool, position: int, headings: Headings, places: Collection[int] = ()
) -> Run:
    """`places` are those of its headings in words, where some words are another line's."""
    run = Run(is_turned, position, (), {})
    length = len(grid.rows) if is_turned else sum(map(len, grid.rows[position : position + 1]))
    texts = [run.text(grid, position, place) for place in range(length)]
    found = {n: m for n, m in enumerate(map(headings.meaning, texts)) if headings.is_category(m)}
    found = {n: m for n, m in found.items() if not places or n in places or not is_words(texts[n])}
    worded = {category for place, category in found.items() if is_words(texts[place])}
    labels = {n: m for n, m in found.items() if m not in worded or is_words(texts[n])}
    return run._replace(line=texts, labels=labels)


def _runs_along(line: Run, grid: CellGrid, count: int) -> Iterator[Run]:
    """Where the categories start over, another table begins."""
    uses, run = Counter(line.labels.values()), dict[int, FieldMeaning | None]()
    fewest = min(uses.values())
    for place, category in line.labels.items():
        # A game is often named after a category, and its name stands over each pad.
        is_spare = uses[category] > fewest and line.labels.get(place - 1, category) == category
        if is_spare and not line.has_figures(grid, place):
            continue
        seen = [*dict.fromkeys(run.values())]
        if len(seen) == count or (len(seen) > 1 and category == seen[0]):
            yield line._replace(labels=run)
            run = {}
        run[place] = category
    yield line._replace(labels=run)


def _without_repeats(runs: list[Run], count: int) -> Iterator[Run]:
    """The same headings again, or some of them with a slip, are only a line of their table."""
    are_parallel = len({run.is_turned for run in runs}) == 1
    latest: dict[int, Run] = {}
    for run in runs:
        above = latest.get(min(run.labels), run)
        is_aligned = (
            are_parallel and above is not run and run.labels.items() <= above.labels.items()
        )
        if not (is_aligned and (run.line == above.line or run.size < above.size == count)):
            latest |= dict.fromkeys(run.labels, run)
            yield run
