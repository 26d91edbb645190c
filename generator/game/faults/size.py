"""These checks refuse a game that is too large."""

from math import comb
from typing import NamedTuple

from generator.files.document import Document
from generator.rules import limits
from generator.rules.format import Ruleset


class _TableMeasure(NamedTuple):
    """This is one way to measure the size of the score table, with its limit."""

    unit: str
    size: int
    limit: int
    key_to_blame: str
    what_to_reduce: str


def require_table_within_limits(ruleset: Ruleset, document: Document) -> None:
    """Raise the faults found so far, with one more, if the score table is too large to build."""
    for measure in _measure_table(ruleset):
        if measure.size > measure.limit:
            document.add_error(
                (measure.key_to_blame,),
                f"With {ruleset.dice} dice of {ruleset.sides} sides the table has "
                f"{measure.size:,} {measure.unit}, past the limit of {measure.limit:,}. "
                f"Use fewer {measure.what_to_reduce}.",
            )
            raise document.faults_as_error()


def _measure_table(ruleset: Ruleset) -> list[_TableMeasure]:
    """Count the rolls, scores and condition checks of the table, without building it."""
    distinct_rolls = comb(ruleset.dice + ruleset.sides - 1, ruleset.dice)
    conditions = sum(
        len(list(category.conditions_at_any_depth())) for category in ruleset.categories
    )
    everything = "dice, sides, categories or conditions"
    return [
        _TableMeasure(
            unit="distinct rolls",
            size=distinct_rolls,
            limit=limits.DISTINCT_ROLLS,
            key_to_blame="dice",
            what_to_reduce="dice or sides",
        ),
        _TableMeasure(
            unit="scores",
            size=distinct_rolls * len(ruleset.categories),
            limit=limits.TABLE_CELLS,
            key_to_blame="categories",
            what_to_reduce=everything,
        ),
        _TableMeasure(
            unit="conditions to check",
            size=distinct_rolls * conditions,
            limit=limits.CONDITION_CHECKS,
            key_to_blame="categories",
            what_to_reduce=everything,
        ),
    ]


def check_box_count(ruleset: Ruleset, document: Document) -> None:
    """Record an error if the columns times the categories make too many boxes."""
    columns = len(ruleset.column_keys)
    categories = len(ruleset.categories)
    boxes = columns * categories
    if boxes > limits.BOXES:
        document.add_error(
            ("columns",),
            f"{columns} columns of {categories} categories make {boxes} boxes, "
            f"past the limit of {limits.BOXES}. Use fewer of either.",
        )
