"""This check holds the printed chart to the rules."""

from generator.files.document import Document
from generator.files.errors import quoted
from generator.rules.compiled import Rules
from generator.rules.format import Ruleset
from generator.wording.numbers_and_lists import counted, value_list


def check_chart(ruleset: Ruleset, rules: Rules, document: Document) -> None:
    legal = sorted(set[int]().union(*rules.values[: len(ruleset.categories)]))
    for index, line in enumerate(ruleset.chart):
        if line.points not in legal:
            document.error(
                ("chart", index, "points"),
                f"The chart's {line.points} is no legal score. Use one of {value_list(legal)}.",
            )
        if len(line.dice) > rules.dice or max(line.dice, default=1) > rules.sides:
            document.error(
                ("chart", index, "dice"),
                f"The game's {counted(rules.dice, 'die', 'dice')} of {rules.sides} sides cannot "
                f"show {quoted(line.text)} in the chart. Mend its dice.",
            )
    if rules.target and rules.target > (most := sum(values[-1] for values in rules.values)):
        document.error(
            ("target",), f"No card can reach the target: the rounds add up to {most:,} at most."
        )
