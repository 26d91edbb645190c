"""These checks refuse a game that is too large."""

from math import comb

from generator.files.document import Document
from generator.rules import limits
from generator.rules.format import Ruleset


def check_table_size(ruleset: Ruleset, document: Document) -> None:
    rolls = comb(ruleset.dice + ruleset.sides - 1, ruleset.dice)
    conditions = sum(
        len(list(c.when.conditions_at_any_depth())) for c in ruleset.categories if c.when
    )
    for key, size, limit, what in (
        ("dice", rolls, limits.DISTINCT_ROLLS, "distinct rolls"),
        ("categories", rolls * len(ruleset.categories), limits.TABLE_CELLS, "scores"),
        ("categories", rolls * conditions, limits.CONDITION_CHECKS, "conditions to check"),
    ):
        if size > limit:
            fewer = "dice or sides" if key == "dice" else "dice, sides, categories or conditions"
            document.error(
                (key,),
                f"With {ruleset.dice} dice of {ruleset.sides} sides the table has {size:,} {what}, "
                f"past the limit of {limit:,}. Use fewer {fewer}.",
            )
            raise document.failure()
