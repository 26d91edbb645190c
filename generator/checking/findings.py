"""Defines a finding: one thing that is wrong on a card."""

from dataclasses import dataclass
from typing import Literal

from generator.checking.cell_text import Cell

FindingKind = Literal["impossible", "blank", "unreadable", "subtotal", "bonus", "total", "winner"]


@dataclass(slots=True)
class Finding:
    """Describes one thing that is wrong on a card."""

    kind: FindingKind
    field: str
    """This is the label of the row that it is in."""
    written: Cell
    slot: int = -1
    """This is the row's slot in the card plan. The Winner box has none, and keeps -1."""
    expected: int | None = None
    """For a sum or a bonus, this is the right figure."""
    message: str = ""
    column: str | None = None
    """This is the name of the column that it is in, in a game with columns."""
    column_index: int = 0
    """This is the position of that column on the card."""
