"""The results as a workbook."""

from io import BytesIO

from generator.checking.entry_sheet import HEADING_FORMAT, new_workbook
from generator.checking.report import Report
from generator.checking.results.tables import (
    best_table,
    findings_table,
    players_table,
    standings_table,
)

_TABLES = {
    "Standings": standings_table,
    "Best scores": best_table,
    "Players": players_table,
    "Findings and doubts": findings_table,
}


def standings_workbook(report: Report) -> bytes:
    file = BytesIO()
    with new_workbook(file, f"{report.game.name} standings", report.game) as book:
        bold = book.add_format(HEADING_FORMAT | {"align": "left"})
        plain = book.add_format({"align": "left"})
        for title, table in _TABLES.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(table(report)):
                for column, cell in enumerate(row):
                    if cell is not None and cell != "":
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        write(number, column, cell, plain if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit(600)
    return file.getvalue()
