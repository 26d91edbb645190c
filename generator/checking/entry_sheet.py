"""Makes the blank workbook that cards are typed into."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from xlsxwriter import Workbook

from generator.checking.new_workbook import HEADING_FORMAT, new_workbook
from generator.game.game import Game
from generator.wording.page_phrases import Phrases

_ENTRY_ROWS = 5000
"""This many rows under the headings question a value that is not legal."""
_LONGEST_NAME = 31
"""Excel allows a worksheet's name this many characters, and a message's title about as many."""
_LONGEST_MESSAGE = 255
"""Excel allows this many characters in a validation's list, and in each of its messages."""

# Widths are in characters.
_COLUMN_PADDING = 3
_NARROWEST_COLUMN = 9
_WIDEST_COLUMN = 28
_PLAYER_COLUMN_WIDTH = 22

_PLAYER_COLUMN = 1
_TEXT_FORMAT = {"num_format": "@"}
"""A cell in this format keeps a name as it is typed, and makes no number or date of it."""

Choices = Sequence[int] | Sequence[str]


class _EntryColumn(NamedTuple):
    """Describes one column of the entry sheet."""

    heading: str
    choices: Choices = ()
    """The column offers these values. If there are none, anything may be typed."""


def entry_sheet_xlsx(game: Game, venues: Sequence[str] = ()) -> bytes:
    """Return an xlsx file with a row to fill in for each card, or for each column of a card.

    An impossible value is questioned but not refused, so that a card can be typed as it is written.
    """
    file = BytesIO()
    # Excel refuses several marks of punctuation in a worksheet's name.
    sheet_name = re.sub(r"[^\w ]", "", game.say("entry_cards"))[:_LONGEST_NAME]
    with new_workbook(file, game.say("entry_sheet"), game) as workbook:
        sheet = workbook.add_worksheet(sheet_name)
        heading_format = workbook.add_format(HEADING_FORMAT)
        for index, column in enumerate(_entry_columns(game, venues)):
            sheet.write_string(0, index, column.heading, heading_format)
            sheet.set_column(index, index, _width_of(column))
            if column.choices:
                validation = _allowed_values(workbook, column.choices)
                validation |= _warning_about_other_values(column.choices, game.say)
                sheet.data_validation(1, index, _ENTRY_ROWS, index, validation)
        text_format = workbook.add_format(_TEXT_FORMAT)
        sheet.set_column(_PLAYER_COLUMN, _PLAYER_COLUMN, _PLAYER_COLUMN_WIDTH, text_format)
        # The headings stay in view, and so do the game, the player and the card's column.
        frozen_columns = 3 if game.rules.has_columns else 2
        sheet.freeze_panes(1, frozen_columns)
    return file.getvalue()


def _entry_columns(game: Game, venues: Sequence[str]) -> list[_EntryColumn]:
    """Return the entry sheet's columns, from left to right."""
    spellings = game.say.language.headings
    columns = [_EntryColumn(spellings["number"][0]), _EntryColumn(game.say("player"))]
    if game.rules.has_columns:
        column_names = [column.name for column in game.rules.columns]
        columns.append(_EntryColumn(game.say("column"), column_names))
    columns += [_EntryColumn(row.label, row.legal_values) for row in game.rows if not row.is_tally]
    columns.append(_EntryColumn(game.say("winner")))
    columns.append(_EntryColumn(f"{spellings['code'][0]} {game.code}"))
    if venues:
        columns.append(_EntryColumn(spellings["venue"][0], venues))
    return columns


def _width_of(column: _EntryColumn) -> int:
    """Return a width that fits a column's heading and choices, within the limits."""
    longest_text = max(len(str(text)) for text in (column.heading, *column.choices))
    width = max(longest_text + _COLUMN_PADDING, _NARROWEST_COLUMN)
    return min(width, _WIDEST_COLUMN)


def _allowed_values(workbook: Workbook, choices: Choices) -> dict[str, object]:
    """Return the validation settings that offer the choices, adding a hidden list if need be."""
    numbers = _numbers_among(choices)
    texts = [str(choice) for choice in choices]
    is_too_long = len(",".join(texts)) > _LONGEST_MESSAGE
    if numbers and is_too_long:
        return {
            "validate": "integer",
            "criteria": "between",
            "minimum": numbers[0],
            "maximum": numbers[-1],
        }
    if is_too_long or any("," in text or '"' in text for text in texts):
        # Excel takes such a list only from cells.
        list_sheet = workbook.add_worksheet(f"List{len(workbook.worksheets())}")
        list_sheet.write_column(0, 0, choices)
        list_sheet.hide()
        return {"validate": "list", "source": f"={list_sheet.name}!$A$1:$A${len(choices)}"}
    return {"validate": "list", "source": list(choices)}


def _warning_about_other_values(choices: Choices, say: Phrases) -> dict[str, object]:
    """Return the validation settings that question any value that is not among the choices."""
    numbers = _numbers_among(choices)
    choices_in_words = say.values(numbers) if numbers else ", ".join(map(str, choices))
    return {
        "error_type": "warning",
        "error_title": say("entry_unlisted")[:_LONGEST_NAME],
        "error_message": say("entry_expected", values=choices_in_words)[:_LONGEST_MESSAGE],
    }


def _numbers_among(choices: Choices) -> list[int]:
    return [choice for choice in choices if isinstance(choice, int)]
