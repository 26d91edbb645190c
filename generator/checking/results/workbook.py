"""Writes the results as an xlsx workbook, with a worksheet for each table."""

from collections.abc import Iterable
from io import BytesIO

from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from generator.checking.new_workbook import HEADING_FORMAT, new_workbook
from generator.checking.report import Report
from generator.checking.results.tables import (
    TableRow,
    best_scores_table,
    findings_table,
    players_table,
    standings_table,
    verdict_table,
)

_TABLES_BY_TITLE = {
    "Standings": standings_table,
    "Best scores": best_scores_table,
    "Players": players_table,
    "Findings and doubts": findings_table,
    "Verdict": verdict_table,
}
_WIDEST_COLUMN_PIXELS = 600
"""Without a limit, a column of long messages would push the others off the screen."""


def standings_workbook(report: Report) -> bytes:
    """Return an xlsx file of the standings, best scores, players, findings and verdict."""
    file = BytesIO()
    with new_workbook(file, f"{report.game.name} standings", report.game) as workbook:
        heading_format = workbook.add_format(HEADING_FORMAT | {"align": "left"})
        body_format = workbook.add_format({"align": "left"})
        for title, rows_of in _TABLES_BY_TITLE.items():
            sheet = workbook.add_worksheet(title)
            _write_table(sheet, rows_of(report), heading_format, body_format)
            sheet.freeze_panes(1, 0)
            sheet.autofit(_WIDEST_COLUMN_PIXELS)
    return file.getvalue()


def _write_table(
    sheet: Worksheet, rows: Iterable[TableRow], heading_format: Format, body_format: Format
) -> None:
    """Write the rows into a worksheet, the first as headings. Empty cells are left untouched."""
    for row_index, row in enumerate(rows):
        cell_format = heading_format if row_index == 0 else body_format
        for column_index, cell in enumerate(row):
            if cell is None or cell == "":
                continue
            if isinstance(cell, str):
                sheet.write_string(row_index, column_index, cell, cell_format)
            else:
                sheet.write_number(row_index, column_index, cell, cell_format)
