"""Cuts a grid into rectangles with a table in each, so that every cell belongs to exactly one."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import GAME_FACTS, CardTable, CellGrid, CellRun, TableLine
from generator.checking.reading.category_rows import with_a_line_for_each_card
from generator.checking.reading.heading_lines import HeadingLine, heading_lines_in
from generator.checking.reading.headings import Headings
from generator.checking.reading.repeated_names import with_rounds_under_their_names
from generator.checking.reading.so_far_lines import with_so_far_lines_joined
from generator.files.errors import ScorepadError

MAX_TABLE_CELLS = 12_000_000
_NO_END = 2**31
_MEANINGS_BEFORE_SCORES = ("player", "player_number", "surname", "column", "category", *GAME_FACTS)
_SUMS_AFTER_SCORES = ("sofar", "sum", "score", "subtotal")
_WORDS_AFTER_SCORES = ("winner", "remark")


class _Rectangle(NamedTuple):
    """Holds a rectangle of cells. `bottom` and `right` are the first row and column outside it."""

    top: int
    bottom: int
    left: int
    right: int

    def turned(self, is_turned: bool = True) -> "_Rectangle":
        """Return the rectangle with rows and columns swapped, unless `is_turned` is false."""
        return _Rectangle(self.left, self.right, self.top, self.bottom) if is_turned else self


class _PlacedTable(NamedTuple):
    """Pairs a table's headings with a rectangle of the grid."""

    area: _Rectangle
    heading_line: HeadingLine


def cut_into_tables(grid: CellGrid, headings: Headings) -> Iterator[CardTable]:
    """Yield a table for each line of headings, with one line for each card or column of a card."""
    heading_lines = heading_lines_in(grid, headings)
    if not heading_lines:
        return
    heads = [_head_of(each, headings).turned(each.line.is_turned) for each in heading_lines]
    sorted_heads = {
        is_turned: sorted(head.turned(is_turned) for head in heads) for is_turned in (False, True)
    }
    cores = [
        _PlacedTable(_core_of(each, grid, headings, sorted_heads), each) for each in heading_lines
    ]
    for area, heading_line in _cut(_Rectangle(0, _NO_END, 0, _NO_END), cores):
        table = _table_in(grid, area, heading_line, headings)
        if heading_line.heads_category_rows:
            yield with_a_line_for_each_card(table, headings)
        else:
            table = with_rounds_under_their_names(table, headings)
            yield with_so_far_lines_joined(table, headings)


def _head_of(heading_line: HeadingLine, headings: Headings) -> _Rectangle:
    """Return the cells of a table's headings and its first line, as if its lines were rows."""
    start = min(heading_line.categories)
    while start > 0 and headings.meaning(heading_line.texts[start - 1]) in _MEANINGS_BEFORE_SCORES:
        start -= 1
    position = heading_line.line.position
    return _Rectangle(position, position + 2, start, max(heading_line.categories) + 1)


def _core_of(
    heading_line: HeadingLine,
    grid: CellGrid,
    headings: Headings,
    sorted_heads: dict[bool, list[_Rectangle]],
) -> _Rectangle:
    """Return the cells that no cut may cross: a table's fields and its lines of scores.

    `sorted_heads` has the heads of all tables, both as they stand (False) and turned (True).
    """
    is_turned = heading_line.line.is_turned
    texts = heading_line.texts
    head = _head_of(heading_line, headings)

    blanks_before = (index for index in reversed(range(head.left)) if not texts[index].strip())
    widened_head = head._replace(left=next(blanks_before, 0))
    next_table_below = _top_of_next_head(sorted_heads[is_turned], widened_head)
    last_line = _last_line_of_scores(heading_line, grid, before=next_table_below)

    last_category = head.turned()._replace(top=head.right - 1)
    next_table_beside = _top_of_next_head(sorted_heads[not is_turned], last_category)
    last_field = head.right - 1
    for index in reversed(range(head.right, min(next_table_beside, len(texts)))):
        if _is_field_after_scores(heading_line, index, grid, headings):
            last_field = index
            break
    return head._replace(bottom=last_line + 1, right=last_field + 1).turned(is_turned)


def _top_of_next_head(sorted_heads: Sequence[_Rectangle], area: _Rectangle) -> int:
    """Return the top of the first head that starts below an area's top and overlaps it sideways."""
    first_lower = bisect_right(sorted_heads, (area.top, _NO_END))
    for index in range(first_lower, len(sorted_heads)):
        head = sorted_heads[index]
        if head.left < area.right and area.left < head.right:
            return head.top
    return _NO_END


def _last_line_of_scores(heading_line: HeadingLine, grid: CellGrid, before: int) -> int:
    """Return the position of the last line with a figure under a category, or of the headings."""
    line = heading_line.line
    if line.is_turned:
        line_count = max(len(grid.rows[index]) for index in heading_line.categories)
    else:
        line_count = len(grid.rows)
    for position in reversed(range(line.position + 1, min(before, line_count))):
        distance = position - line.position
        scores = (line.text_under(grid, index, distance) for index in heading_line.categories)
        if any(map(is_figure, scores)):
            return position
    return line.position


def _is_field_after_scores(
    heading_line: HeadingLine, index: int, grid: CellGrid, headings: Headings
) -> bool:
    """Tell whether a heading after the categories is still the table's, as a Total is."""
    meaning = headings.meaning(heading_line.texts[index])
    if meaning in _WORDS_AFTER_SCORES:
        return True
    is_sum = meaning in _SUMS_AFTER_SCORES or isinstance(meaning, int)
    return is_sum and heading_line.line.has_figures_under(grid, index)


def _cut(area: _Rectangle, cores: list[_PlacedTable]) -> Iterator[_PlacedTable]:
    """Cut an area across or else down, again and again, until each part has one table.

    Each cut is right after a table, so that titles stay with what follows them.
    """
    for is_turned in (False, True):
        bands = _bands_of(cores, is_turned)
        if len(bands) == 1:
            continue
        whole = area.turned(is_turned)
        top = whole.top
        for band in bands:
            if band is bands[-1]:
                bottom = whole.bottom
            else:
                bottom = max(core.area.turned(is_turned).bottom for core in band)
            yield from _cut(whole._replace(top=top, bottom=bottom).turned(is_turned), band)
            top = bottom
        return
    # No cut can part these, so the longest line of headings takes the whole area.
    longest = max(cores, key=lambda core: len(core.heading_line.categories))
    yield _PlacedTable(area, longest.heading_line)


def _bands_of(cores: list[_PlacedTable], is_turned: bool) -> list[list[_PlacedTable]]:
    """Group the tables that share rows, or that share columns if `is_turned` is true."""
    bands: list[list[_PlacedTable]] = []
    bottom = 0
    for core in sorted(cores, key=lambda core: core.area.turned(is_turned)):
        area = core.area.turned(is_turned)
        if not bands or area.top >= bottom:
            bands.append([])
        bands[-1].append(core)
        bottom = max(bottom, area.bottom)
    return bands


def _table_in(
    grid: CellGrid, area: _Rectangle, heading_line: HeadingLine, headings: Headings
) -> CardTable:
    """Return the table that fills an area of the grid."""
    lines: Sequence[Sequence[str]]
    lines = [row[area.left : area.right] for row in grid.rows[area.top : area.bottom]]
    cell_count = len(lines) * max(map(len, lines))
    if cell_count > MAX_TABLE_CELLS and not heading_line.heads_category_rows:
        raise ScorepadError(
            f"{grid.name}: A table runs past the limit of {MAX_TABLE_CELLS:,} cells. Split it, or "
            "clear any stray cell far from the cards."
        )
    is_turned = heading_line.line.is_turned
    if is_turned:
        lines = list(zip_longest(*lines, fillvalue=""))
    # From here on, the area is as if the table's lines were rows.
    area = area.turned(is_turned)
    records = {
        position: TableLine(position, texts)
        for position, texts in enumerate(lines, area.top)
        if any(texts)
    }
    header = _with_stacked_headings(
        records.pop(heading_line.line.position),
        records,
        headings,
        may_reword=not heading_line.heads_category_rows,
    )
    for record in _facts_of_skipped_cards(grid, area, heading_line, header, headings):
        records.setdefault(record.position, record)
    if heading_line.line.is_last_column(grid):
        # Whatever comes before the headings is taken for titles, so they count as coming first.
        cells = CellRun(header.position, area.left, range(len(header.texts)))
        header = TableLine(area.top - 1, header.texts, [cells])
    end = None if area.right == _NO_END else area.right
    return CardTable(grid, is_turned, header, sorted(records.values()), area.left, end)


def _facts_of_skipped_cards(
    grid: CellGrid,
    area: _Rectangle,
    heading_line: HeadingLine,
    header: TableLine,
    headings: Headings,
) -> Iterator[TableLine]:
    """Yield a line with only the game's facts for each card that --skip took out.

    A skipped card may be the one beside which its game's number is written.
    """
    if not grid.skipped:
        return
    is_turned = heading_line.line.is_turned
    meanings = enumerate(map(headings.meaning, header.texts))
    fact_fields = {index for index, meaning in meanings if meaning in GAME_FACTS}
    positions = {column if is_turned else row for row, column in grid.skipped}
    for position in positions if fact_fields else ():
        if not area.top <= position < area.bottom or position == header.position:
            continue
        offsets = range(area.left, area.left + len(header.texts))
        spots = [(offset, position) if is_turned else (position, offset) for offset in offsets]
        texts = [grid.skipped.get(spot, "") for spot in spots]
        if any(is_figure(texts[offset - area.left]) for offset in heading_line.categories):
            facts = [text if index in fact_fields else "" for index, text in enumerate(texts)]
            yield TableLine(position, facts)


def _with_stacked_headings(
    header: TableLine, records: dict[int, TableLine], headings: Headings, may_reword: bool
) -> TableLine:
    """Add to the headings from the lines next to them: "Upper" over "Total", or a lone "Player".

    Unless `may_reword` is set, only blank headings are filled in.
    """
    texts = list(header.texts)
    meanings_taken = {*map(headings.meaning, header.texts), None}
    for position in (header.position - 1, header.position + 1):
        if position not in records:
            continue
        is_above = position < header.position
        neighbors = records[position].texts
        if not is_above and any(map(is_figure, neighbors)):
            break
        for index, neighbor in enumerate(islice(neighbors, len(texts))):
            if not is_words(neighbor):
                continue
            heading = texts[index]
            both = f"{neighbor} {heading}" if is_above else f"{heading} {neighbor}"
            if heading.strip():
                adds_meaning = may_reword and headings.meaning(both.strip()) not in (
                    None,
                    headings.meaning(neighbor),
                )
            else:
                adds_meaning = headings.meaning(neighbor) not in meanings_taken
            if adds_meaning:
                texts[index] = both.strip()
    return header._replace(texts=texts)
