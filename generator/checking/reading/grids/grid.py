"""A worksheet or a CSV file, as text."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    file: str
    sheet: str
    """Empty unless the file has several."""
    rows: Iterator[list[str]]
    """Numbered as a spreadsheet shows them. They may differ in length."""
    note: str = ""
    title: str = ""
    """The worksheet's name."""
    is_hidden: bool = False
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
