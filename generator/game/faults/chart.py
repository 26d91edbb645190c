"""This check holds the printed chart of what scores to the game's rules."""

from generator.files.document import Document
from generator.files.message_words import quoted
from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.wording.numbers_and_lists import abbreviate_values, counted


def check_chart(ruleset: Ruleset, rules: Rules, document: Document) -> None:
    """Record an error for each line of the chart whose points or dice the game cannot have."""
    # The rounds of a game all have the same values, so the first stands for the rest.
    values_by_category = rules.legal_values[: len(ruleset.categories)]
    legal_scores = {value for values in values_by_category for value in values}
    for index, line in enumerate(ruleset.chart):
        if line.points not in legal_scores:
            choices = abbreviate_values(sorted(legal_scores))
            document.add_error(
                ("chart", index, "points"),
                f"The chart's {line.points} is no legal score. Use one of {choices}.",
            )
        has_too_many_dice = len(line.dice) > rules.dice
        has_too_high_a_face = any(face > rules.sides for face in line.dice)
        if has_too_many_dice or has_too_high_a_face:
            document.add_error(
                ("chart", index, "dice"),
                f"The game's {counted(rules.dice, 'die', 'dice')} of {rules.sides} sides cannot "
                f"show {quoted(line.text)} in the chart. Mend its dice.",
            )
