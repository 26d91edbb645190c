"""A player's card has one or more columns, and each column has a box for each category."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.rules.format import Order, Ruleset


class Box(NamedTuple):
    """A box is the place for one score, given by the indexes of its column and its category."""

    column: int
    category: int


Moves = dict[Box, int]
"""This maps each box where a roll may go to what the roll scores there."""


class Column(NamedTuple):
    """A column of a player's card has its own multiplier and its own order of filling."""

    name: str
    times: int
    """The column's total is multiplied by this."""
    order: Order
    fill_order: tuple[int, ...]
    """The categories must be filled in this order. It is empty if any order will do."""


def compile_columns(ruleset: Ruleset, printed_order: Sequence[int]) -> tuple[Column, ...]:
    """Return the ruleset's columns, each with the order in which its boxes must be filled.

    `printed_order` holds the indexes of the categories, from the top of the pad down.
    """
    top_down = tuple(printed_order)
    fill_orders = {"free": (), "down": top_down, "up": top_down[::-1]}
    columns = []
    for keys in ruleset.column_keys:
        order = keys.order or ruleset.order
        if len(top_down) <= 1:
            # A single box has no order to keep.
            order = "free"
        columns.append(Column(keys.name, keys.times, order, fill_orders[order]))
    return tuple(columns)
