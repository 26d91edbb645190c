"""Read the names and scores that --filled gives, and turn them into a position."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.game.rows import Row
from generator.rules.columns import Box
from generator.solving.impossible_cards import require_possible_card
from generator.solving.position import Position
from generator.wording.languages import ENGLISH, language_of
from generator.wording.numbers_and_lists import abbreviate_values

_FILLABLE_KINDS = ("category", "spare", "joker")


class _NamedCell(NamedTuple):
    """This is a cell of the card that --filled names. A row that spans the columns has column 0."""

    row: Row
    column: int


def read_position(game: Game, entries: Iterable[tuple[str, int | str]]) -> Position:
    """Return the position that pairs of a name and a score describe.

    Raise ScorepadError if an entry is wrong, the game is over, or the card cannot arise.
    """
    score_by_cell: dict[_NamedCell, int] = {}
    for name, value in entries:
        cell = _find_cell(game, name)
        if cell in score_by_cell:
            raise ScorepadError(f"{_label_of(game, cell)} is given twice. Give it once.")
        score_by_cell[cell] = _read_score(game, cell, value)

    position = _position_with(game, score_by_cell)
    if len(position.filled) == len(game.rules.boxes):
        raise ScorepadError(
            f"Every {_word_for_a_box(game)} is filled, so the game is over. Leave one open."
        )
    require_possible_card(game, position)
    return position


def _read_score(game: Game, cell: _NamedCell, value: int | str) -> int:
    """Return the value as a number, or raise ScorepadError if the cell cannot hold it."""
    text = str(value).replace("−", "-")
    legal_values = cell.row.legal_values
    if text not in map(str, legal_values):
        raise ScorepadError(
            f"{_label_of(game, cell)} cannot be {quoted(value)}: "
            f"it can only be {abbreviate_values(legal_values)}."
        )
    return int(text)


def _position_with(game: Game, score_by_cell: Mapping[_NamedCell, int]) -> Position:
    """Sort the cells into filled boxes, spare turns and joker bonuses, and return the position."""
    filled = {}
    spares_used = 0
    joker_points = {}
    for (row, column), score in score_by_cell.items():
        if row.category is not None:
            filled[Box(column, row.category)] = score
        elif row.kind == "spare":
            spares_used += score
        elif row.kind == "joker":
            joker_points[column] = score
    return Position(game.rules, filled, spares_used, joker_points)


def _find_cell(game: Game, name: str) -> _NamedCell:
    """Return the cell that a name such as "Fours" or "Fours (Double)" means.

    Raise ScorepadError, with the likely slip, if it means none.
    """
    rows = [row for row in game.rows if row.kind in _FILLABLE_KINDS]
    row_by_key = _rows_by_name_key(rows)
    column_count = len(game.rules.columns)

    row_named_alone = row_by_key.get(name_key(name))
    if row_named_alone and (row_named_alone.spans_columns or column_count == 1):
        return _NamedCell(row_named_alone, 0)

    column_names = [column.name for column in game.rules.columns]
    column_keys = [name_key(column_name) for column_name in column_names]
    unknown_column = None
    if game.rules.has_columns:
        for row_name, column_name in _splits_into_row_and_column(name):
            row = row_by_key.get(name_key(row_name))
            if not row or row.spans_columns:
                continue
            if name_key(column_name) in column_keys:
                return _NamedCell(row, column_keys.index(name_key(column_name)))
            unknown_column = column_name

    if row_named_alone:
        example = quoted(_label_of(game, _NamedCell(row_named_alone, 0)))
        raise ScorepadError(
            f"{row_named_alone.label} is in every column. Name one, as in {example}."
        )
    if unknown_column is not None:
        suggestion = suggestion_for(unknown_column, column_names)
        raise ScorepadError(f"{game.name} has no column {quoted(unknown_column)}. {suggestion}")
    cells = [_NamedCell(row, column) for column in range(column_count) for row in rows]
    labels = dict.fromkeys(_label_of(game, cell) for cell in cells)
    raise ScorepadError(
        f"{game.name} has no {_word_for_a_box(game)} {quoted(name)} to fill. "
        f"{suggestion_for(name, labels)}"
    )


def _rows_by_name_key(rows: list[Row]) -> dict[str, Row]:
    """Return the rows by the key of each name that they go by.

    The spare turn also goes by its usual English headings, unless another row has taken one.
    """
    row_by_key = {}
    for row in rows:
        if row.kind == "spare":
            for heading in language_of(ENGLISH).headings["spare"]:
                row_by_key[name_key(heading)] = row
    for row in rows:
        for name in (row.label, *row.aliases):
            row_by_key[name_key(name)] = row
    return row_by_key


def _splits_into_row_and_column(name: str) -> Iterator[tuple[str, str]]:
    """Yield each way to read a name as "row (column)". Either may have parentheses of its own."""
    text = name.strip().removesuffix(")")
    for index, letter in enumerate(text):
        if letter == "(":
            yield text[:index], text[index + 1 :]


def _label_of(game: Game, cell: _NamedCell) -> str:
    """Return the name by which a message calls the cell."""
    if cell.row.spans_columns:
        return cell.row.label
    return game.box_name(cell.row.label, cell.column)


def _word_for_a_box(game: Game) -> str:
    """Return "box" for a game with columns, and "category" for any other."""
    return "box" if game.rules.has_columns else "category"
