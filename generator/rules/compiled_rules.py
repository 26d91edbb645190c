"""The compiled rules hold all that decides play, and nothing of how it is worded."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace

from generator.rules.bonuses import Bonus
from generator.rules.columns import Box, Column
from generator.rules.dice import Roll, all_alike_rolls
from generator.rules.format import Ruleset
from generator.rules.joker import Joker, LegalMoves
from generator.rules.table import ScoreTable
from generator.rules.turn_odds import mean_worth_of_turn


class Rules:
    """These are a game's rules as play needs them. A category is known by its index."""

    def __init__(
        self,
        ruleset: Ruleset,
        table: ScoreTable,
        columns: tuple[Column, ...],
        bonuses: Iterable[Bonus],
        joker: Joker | None,
    ) -> None:
        self.table = table
        self.columns = columns
        self.bonuses = tuple(bonuses)
        self.joker = joker

        self.dice = ruleset.dice
        self.sides = ruleset.sides
        self.dice_set = ruleset.dice_set
        self.rolls = ruleset.rolls
        self.spare_turns = ruleset.spare_turns
        self.saved_rolls = ruleset.saved_rolls
        self.target = ruleset.target
        self.lowest_wins = ruleset.wins == "lowest"

        categories = range(len(table.scores))
        self.boxes = [
            Box(column, category) for column in range(len(columns)) for category in categories
        ]
        self.turns = len(self.boxes) + self.spare_turns
        self.has_columns = len(columns) > 1 or columns[0].times > 1
        """This is true if a card has a grand total besides the total of a column."""
        self.written_values = {
            index: category.written.values
            for index, category in enumerate(ruleset.categories)
            if category.written
        }
        """This maps each category whose points no roll decides to its legal values."""
        self.legal_values = tuple(self._legal_values(category) for category in categories)
        """This holds the legal values of each category, in rising order."""
        has_negative_bonuses = any(bonus.payouts[0] < 0 for bonus in self.bonuses)
        has_negative_scores = any(values[0] < 0 for values in self.legal_values)
        self.has_negatives = has_negative_scores or has_negative_bonuses

    def _legal_values(self, category: int) -> tuple[int, ...]:
        """Return every score that a box of this category can hold, in rising order."""
        if category in self.written_values:
            return self.written_values[category]
        values = {*self.table.scores[category], *self.table.first_roll_scores[category]}
        if self.joker:
            values.update(scores[category] for scores in self.joker.scores)
        return tuple(sorted(values))

    def renamed(self, new_name_of: Callable[[str], str]) -> "Rules":
        """Return a copy in which the columns, the bonuses and the joker have new names.

        All else, the score table included, is shared with these rules and not copied.
        """
        rules = copy(self)
        rules.columns = tuple(
            column._replace(name=new_name_of(column.name)) for column in self.columns
        )
        rules.bonuses = tuple(
            replace(bonus, name=new_name_of(bonus.name)) for bonus in self.bonuses
        )
        if self.joker:
            rules.joker = copy(self.joker)
            rules.joker.name = new_name_of(self.joker.name)
        return rules

    def merit(self, total: int) -> int:
        """Return the total, negated if the lowest total wins, so that more is always better."""
        return -total if self.lowest_wins else total

    def open_boxes(self, filled: Collection[Box]) -> Iterator[Box]:
        """Yield the empty boxes that their column's order lets a player fill next."""
        every_category = range(len(self.legal_values))
        for index, column in enumerate(self.columns):
            for category in column.fill_order or every_category:
                box = Box(index, category)
                if box in filled:
                    continue
                yield box
                if column.fill_order:
                    # Only the first empty box of an ordered column is open.
                    break

    def legal_moves(self, filled: Mapping[Box, int], roll: Roll, first_roll: bool) -> LegalMoves:
        """Return where a roll may go, what it scores there, and the joker bonus that it earns.

        The points are not yet multiplied by their column's `times`. The roll must be sorted. Using
        a spare turn is not among the moves.
        """
        scores = self.table.scores_of(roll, first_roll)
        plain_moves = {box: scores[box.category] for box in self.open_boxes(filled)}
        if self.joker:
            return self.joker.moves(plain_moves, filled, roll)
        return LegalMoves(plain_moves, joker_bonus=0)

    def turn_chance(self, category: int) -> float:
        """Return the chance of scoring above 0 in this category, in a turn played only for it."""
        first_roll_hits = [float(score > 0) for score in self.table.first_roll_scores[category]]
        later_roll_hits = [float(score > 0) for score in self.table.scores[category]]
        return mean_worth_of_turn(
            first_roll_hits, later_roll_hits, self.dice, self.sides, self.rolls
        )


def scores_of_all_alike_rolls(rules: Rules, joker: Joker, category: int) -> list[int]:
    """Return what an all-alike roll can score in a category once the joker's category is filled.

    The scores come in rising order. For the joker's own category there are none.
    """
    if category == joker.category:
        return []
    possible = {scores[category] for scores in joker.scores}
    if not joker.forced:
        # While its face's own category is open, such a roll scores as any other does.
        for roll in all_alike_rolls(rules.dice, rules.sides):
            possible.add(rules.table.scores_of(roll)[category])
            possible.add(rules.table.scores_of(roll, first_roll=True)[category])
    return sorted(possible)
