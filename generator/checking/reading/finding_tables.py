"""Finds the tables of one grid, trying the likeliest way of reading it first."""

from dataclasses import replace
from typing import NamedTuple

from generator.checking.layout import CardTable, CellGrid
from generator.checking.reading.cutting_tables import cut_into_tables
from generator.checking.reading.described_headings import described_headings_in
from generator.checking.reading.headings import Headings
from generator.checking.reading.leaderboards import leaderboard_rows
from generator.checking.reading.refusals import missing_categories
from generator.checking.reading.section_tables import with_sections_joined
from generator.checking.reading.so_far_lines import with_so_far_lines_joined
from generator.checking.reading.unnumbered_rounds import (
    find_unnumbered_rounds,
    table_of_unnumbered_rounds,
)


class GridTables(NamedTuple):
    """Holds the tables of one grid, and what their headings mean there."""

    tables: list[CardTable]
    headings: Headings

    def has_all_categories(self, table: CardTable) -> bool:
        categories = self.headings.categories_by_field(table.header.texts)
        return not missing_categories(set(categories.values()), self.headings.plan)

    @property
    def has_a_whole_table(self) -> bool:
        return any(map(self.has_all_categories, self.tables))


def tables_in(grid: CellGrid, headings: Headings) -> GridTables:
    """Return a grid's tables, leaving any leaderboard out of them for the audit to look at."""
    left_out = leaderboard_rows(grid, headings)
    if not left_out:
        return _likeliest_tables(grid, headings)
    rows = [() if row in left_out else texts for row, texts in enumerate(grid.rows)]
    found = _likeliest_tables(replace(grid, rows=rows), headings)
    tables = [replace(table, grid=grid) for table in found.tables]
    if tables:
        tables[-1] = replace(tables[-1], rows_left_out=sorted(left_out))
    return GridTables(tables, found.headings)


def _likeliest_tables(grid: CellGrid, headings: Headings) -> GridTables:
    """Return a grid's tables. Only if some lack categories are looser readings of it tried."""
    found = _tables_under(headings, grid)
    if found.tables and all(map(found.has_all_categories, found.tables)):
        return found
    if described := described_headings_in(grid, headings):
        found = _tables_under(Headings(headings.plan, headings.mapping, described), grid)
    if found.has_a_whole_table:
        return found
    rounds = find_unnumbered_rounds(grid, headings)
    if rounds is None or len(rounds.round_fields) > headings.plan.round_count:
        return found
    table = table_of_unnumbered_rounds(rounds, headings.plan)
    return GridTables([with_so_far_lines_joined(table, headings)], headings)


def _tables_under(headings: Headings, grid: CellGrid) -> GridTables:
    return GridTables(with_sections_joined(cut_into_tables(grid, headings), headings), headings)
