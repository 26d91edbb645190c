"""The workbooks that Scorepad writes: the blank entry sheet and the standings."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO
from typing import Any

from xlsxwriter import Workbook

from generator.checking.report import Report
from generator.checking.result_tables import best_table, standings_table
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.wording.numbers_and_lists import value_list

_ENTRY_ROWS = 5000
_LONGEST_MESSAGE = 255
"""Excel's limit on a validation's list and on its messages."""
_HEADING = {"bold": True, "bottom": 1, "bg_color": "#E8E8E8", "text_wrap": True, "valign": "top"}


@contextmanager
def _workbook(file: BytesIO, title: str, game: Game) -> Iterator[Any]:
    as_text = {"strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(file, {"in_memory": True, **as_text}) as book:
        # A fixed date keeps the bytes the same from build to build.
        book.set_properties(
            {"title": title, "keywords": provenance_of(game), "created": datetime(2000, 1, 1)}
        )
        yield book


def entry_sheet(game: Game) -> bytes:
    """A row per card. An impossible value is questioned, but may be kept as written."""
    rows = [row for row in game.rows if row.kind != "spare"]
    headings = ["Game", game.say("player"), *(row.label for row in rows), game.say("winner")]
    file = BytesIO()
    with _workbook(file, f"{game.name} entry sheet", game) as book:
        sheet, bold = book.add_worksheet("Cards"), book.add_format(_HEADING)
        for column, heading in enumerate([*headings, f"Rules code {game.code}"]):
            sheet.write_string(0, column, heading, bold)
            sheet.set_column(column, column, min(max(len(heading) + 3, 9), 24))
        sheet.set_column(1, 1, 22, book.add_format({"num_format": "@"}))
        sheet.freeze_panes(1, 2)
        for column, row in enumerate(rows, 2):
            if not row.values:
                continue
            rule: dict[str, object] = {"validate": "list", "source": list(row.values)}
            if len(",".join(map(str, row.values))) > _LONGEST_MESSAGE:
                rule = {"validate": "integer", "criteria": "between"}
                rule |= {"minimum": row.values[0], "maximum": row.values[-1]}
            message = f"Keep it only if the card says so. Legal: {value_list(row.values)}"
            rule |= {"error_type": "warning", "error_title": "Not a legal value"}
            rule |= {"error_message": message[:_LONGEST_MESSAGE]}
            sheet.data_validation(1, column, _ENTRY_ROWS, column, rule)
    return file.getvalue()


def standings_workbook(report: Report) -> bytes:
    file = BytesIO()
    with _workbook(file, f"{report.game.name} standings", report.game) as book:
        bold = book.add_format(_HEADING | {"align": "left"})
        plain = book.add_format({"align": "left"})
        for title, table in (("Standings", standings_table), ("Best scores", best_table)):
            sheet = book.add_worksheet(title)
            for number, row in enumerate(table(report)):
                for column, cell in enumerate(row):
                    if cell is not None and cell != "":
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        write(number, column, cell, plain if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit(600)
    return file.getvalue()
