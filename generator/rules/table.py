"""The score table holds the score of every distinct roll in every category."""

from collections.abc import Sequence

from generator.rules.categories import Category
from generator.rules.dice import Roll, all_rolls
from generator.rules.scoring import score_in


class ScoreTable:
    """The table is worked out once, so that all who read it agree about every score."""

    def __init__(self, categories: Sequence[Category], dice: int, sides: int) -> None:
        self.rolls = all_rolls(dice, sides)
        self.index_of_roll = {roll: index for index, roll in enumerate(self.rolls)}
        """This maps each roll to its index in `rolls`, and so in each category's scores."""
        self.scores: list[tuple[int, ...]] = []
        """This holds, for each category, the score of each roll."""
        self.first_roll_scores: list[tuple[int, ...]] = []
        """This holds the same scores for a turn that ends on its first roll."""

        # A game of rounds lists one category many times, and it is scored only once.
        scores_by_id: dict[int, tuple[int, ...]] = {}
        for category in categories:
            if id(category) not in scores_by_id:
                scores_by_id[id(category)] = self._score_every_roll(category, first_roll=False)
            scores = scores_by_id[id(category)]
            self.scores.append(scores)
            if category.first_roll is None:
                self.first_roll_scores.append(scores)
            else:
                self.first_roll_scores.append(self._score_every_roll(category, first_roll=True))
        self.first_roll_matters = self.first_roll_scores != self.scores

    def _score_every_roll(self, category: Category, first_roll: bool) -> tuple[int, ...]:
        return tuple([score_in(category, roll, first_roll) for roll in self.rolls])

    def scores_of(self, roll: Roll, first_roll: bool = False) -> tuple[int, ...]:
        """Return what a sorted roll scores in each category."""
        index = self.index_of_roll[roll]
        scores_by_category = self.first_roll_scores if first_roll else self.scores
        return tuple(scores[index] for scores in scores_by_category)
