"""Defines what a worksheet holds besides its values, which calamine does not tell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from generator.checking.cell_names import CellPosition
from generator.files.errors import ScorepadError

MAX_CELLS = 5_000_000
"""These are counted from A1 to the last used row and column, all of which calamine holds."""
MOST_COLUMNS = 2**14
"""A spreadsheet has no more columns than this."""
WHITE = "#FFFFFF"
BLACK = "#000000"


def colors_name(fill: str, type_color: str) -> str:
    """Name a cell's colors. A white fill and black type have no names."""
    return f"{fill} {type_color} type".strip() if type_color else fill


class TextsByCell(Mapping[CellPosition, str]):
    """Maps cells to texts. Rows that are alike share their memory, as in an all-blue sheet."""

    def __init__(self) -> None:
        self._rows: dict[int, dict[int, str]] = {}
        self._distinct_rows: dict[tuple[tuple[int, str], ...], dict[int, str]] = {}

    def set_row(self, row: int, text_by_column: dict[int, str]) -> None:
        """Replace all that is known of a row. The dictionary must not be changed afterward."""
        if text_by_column:
            contents = tuple(text_by_column.items())
            self._rows[row] = self._distinct_rows.setdefault(contents, text_by_column)

    def __getitem__(self, spot: CellPosition) -> str:
        row, column = spot
        return self._rows[row][column]

    def __iter__(self) -> Iterator[CellPosition]:
        return ((row, column) for row, columns in self._rows.items() for column in columns)

    def __len__(self) -> int:
        return sum(map(len, self._rows.values()))

    def __bool__(self) -> bool:
        return bool(self._rows)


@dataclass
class WorksheetMarks:
    """Holds the formatting, formulas and comments of one worksheet."""

    lost_texts: dict[CellPosition, str] = field(default_factory=dict)
    """These are the errors, and the formulas with no saved result. calamine gives them as blank."""
    merged_ranges: list[tuple[CellPosition, CellPosition]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck_cells: set[CellPosition] = field(default_factory=set)
    formula_cells: TextsByCell = field(default_factory=TextsByCell)
    """Only the keys count. Each text is empty."""
    comments: dict[CellPosition, str] = field(default_factory=dict)
    colors: TextsByCell = field(default_factory=TextsByCell)


class UsedArea:
    """Counts a workbook's cells while it is scanned, to refuse one that would fill the memory."""

    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._cells_of_earlier_sheets = 0
        self._rows = 0
        self._columns = 0

    def start_worksheet(self) -> None:
        self._cells_of_earlier_sheets += self._rows * self._columns
        self._rows = 0
        self._columns = 0

    def include(self, row: int, column: int) -> None:
        """Stretch the current worksheet's area to a cell. Raise ScorepadError if it is too far."""
        self._rows = max(self._rows, row + 1)
        self._columns = max(self._columns, column + 1)
        if self._cells_of_earlier_sheets + self._rows * self._columns > MAX_CELLS:
            raise ScorepadError(
                f"{self._file_name}: The used area runs past the limit of {MAX_CELLS:,} cells. "
                "Clear any stray cell far from the cards, or split the workbook."
            )
