"""The compiled rules: all that decides play, and nothing of how it is worded."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace

from generator.rules.columns import Box, Column, Moves
from generator.rules.dice import Roll
from generator.rules.format import Ruleset
from generator.rules.joker import Joker
from generator.rules.odds import mean_worth_of_turn
from generator.rules.table import ScoreTable


@dataclass(frozen=True)
class Bonus:
    name: str
    aliases: tuple[str, ...]
    categories: tuple[int, ...]
    tiers: tuple[tuple[int, int], ...]
    """The sum needed and what it pays, by rising sum."""

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The tiers that change what is paid."""
        return [(needed, paid) for needed, paid in self.tiers if paid != self.pays(needed - 1)]

    def pays(self, total: int) -> int:
        paid = 0
        for needed, points in self.tiers:
            if total >= needed:
                paid = points
        return paid


class Rules:
    def __init__(
        self,
        ruleset: Ruleset,
        table: ScoreTable,
        columns: tuple[Column, ...],
        bonuses: Iterable[Bonus],
        joker: Joker | None,
    ) -> None:
        self.dice, self.sides, self.rolls = ruleset.dice, ruleset.sides, ruleset.rolls
        self.table, self.columns, self.bonuses, self.joker = table, columns, tuple(bonuses), joker
        self.spare_turns, self.saved_rolls = ruleset.spare_turns, ruleset.saved_rolls
        self.lowest_wins = ruleset.wins == "lowest"
        self.boxes = [Box(i, c) for i in range(len(columns)) for c in range(len(table.scores))]
        self.turns = len(self.boxes) + self.spare_turns
        self.has_columns = len(columns) > 1 or columns[0].times > 1
        """Whether a card has a grand total besides a column's."""
        jokers = joker.scores if joker else ()
        self.target = ruleset.target
        self.written = {n: c.written.values for n, c in enumerate(ruleset.categories) if c.written}
        """The legal values of each category whose points no roll decides."""
        self.values = tuple(
            self.written.get(index)
            or tuple(sorted({*later, *first, *(scores[index] for scores in jokers)}))
            for index, (later, first) in enumerate(
                zip(table.scores, table.first_scores, strict=True)
            )
        )
        """Each category's legal values, in rising order."""
        self.has_negatives = any(values[0] < 0 for values in self.values)

    def renamed(self, name_of: Callable[[str], str]) -> "Rules":
        rules = copy(self)
        rules.columns = tuple(c._replace(name=name_of(c.name)) for c in self.columns)
        rules.bonuses = tuple(replace(bonus, name=name_of(bonus.name)) for bonus in self.bonuses)
        if self.joker:
            rules.joker = copy(self.joker)
            rules.joker.name = name_of(self.joker.name)
        return rules

    def merit(self, total: int) -> int:
        """Of two totals, the one with more merit is the better."""
        return -total if self.lowest_wins else total

    def open_boxes(self, filled: Collection[Box]) -> Iterator[Box]:
        """Those that their column's order lets a player fill next."""
        for index, column in enumerate(self.columns):
            boxes = (Box(index, c) for c in column.sequence or range(len(self.values)))
            yield from [box for box in boxes if box not in filled][: 1 if column.sequence else None]

    def moves(self, filled: Mapping[Box, int], roll: Roll, first_roll: bool) -> tuple[Moves, int]:
        """Where a roll may go, and the joker bonus that comes with it, both before `times`."""
        scores = self.table.scores_of(roll, first_roll)
        plain = {box: scores[box.category] for box in self.open_boxes(filled)}
        return self.joker.moves(plain, filled, roll) if self.joker else (plain, 0)

    def turn_chance(self, category: int) -> float:
        """The best chance of scoring above 0 in one turn."""
        first, later = (
            [float(score > 0) for score in scores[category]]
            for scores in (self.table.first_scores, self.table.scores)
        )
        return mean_worth_of_turn(first, later, self.dice, self.sides, self.rolls)


def joker_scores(rules: Rules, joker: Joker, category: int) -> list[int]:
    """What an all-alike roll can score in a category once the joker's category is filled."""
    if category == joker.category:
        return []
    rolls = [] if joker.forced else [(face + 1,) * rules.dice for face in range(rules.sides)]
    plain = (rules.table.scores_of(roll, first) for roll in rolls for first in (False, True))
    return sorted({scores[category] for scores in (*joker.scores, *plain)})
