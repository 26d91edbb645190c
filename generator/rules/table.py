"""What a roll scores in a category, and the table of every distinct roll by every category."""

from collections.abc import Sequence

from generator.rules.dice import Roll, all_rolls
from generator.rules.format import Category
from generator.rules.scoring import score_in


class ScoreTable:
    def __init__(self, categories: Sequence[Category], dice: int, sides: int) -> None:
        self.rolls = rolls = all_rolls(dice, sides)
        self.position = {roll: index for index, roll in enumerate(rolls)}
        alike = {id(each): each for each in categories}  # a game's rounds are one category
        scores = {key: tuple([score_in(c, roll) for roll in rolls]) for key, c in alike.items()}
        self.scores = [scores[id(each)] for each in categories]
        """For each category, the score of each roll."""
        self.first_scores = [
            later if each.first_roll is None else tuple([score_in(each, r, True) for r in rolls])
            for each, later in zip(categories, self.scores, strict=True)
        ]
        """The same, when the turn ends on its first roll."""
        self.first_roll_matters = self.first_scores != self.scores

    def scores_of(self, roll: Roll, first_roll: bool = False) -> tuple[int, ...]:
        index = self.position[roll]
        return tuple(scores[index] for scores in (self.first_scores if first_roll else self.scores))
