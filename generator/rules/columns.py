"""A player's columns, and the boxes in them."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.rules.format import Order, Ruleset


class Box(NamedTuple):
    column: int
    category: int


Moves = dict[Box, int]
"""Where a roll may go, and what it scores there."""


class Column(NamedTuple):
    name: str
    times: int
    order: Order
    sequence: tuple[int, ...]
    """The categories in the order that they must be filled. Empty if any order will do."""


def compile_columns(ruleset: Ruleset, printed: Sequence[int]) -> tuple[Column, ...]:
    """`printed` is the categories from the top of the pad down."""
    columns = []
    for keys in ruleset.column_keys:
        order = (keys.order or ruleset.order) if len(printed) > 1 else "free"
        sequence = {"free": (), "down": printed, "up": printed[::-1]}[order]
        columns.append(Column(keys.name, keys.times, order, tuple(sequence)))
    return tuple(columns)
