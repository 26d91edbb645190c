"""The joker rule.

The solver repeats it for many states at once, in solving/last_roll.py, and the page in
templates/web/play/moves.js. docs/architecture.md names the tests that hold the three together.
"""

from collections.abc import Mapping

from generator.rules.dice import Roll, listed_faces
from generator.rules.format import Category, Formula, JokerKeys, Ruleset
from generator.rules.table import points_in, score_in


class Joker:
    def __init__(self, ruleset: Ruleset, keys: JokerKeys, category: int) -> None:
        self.name, self.aliases, self.category = keys.name, keys.aliases, category
        self.bonus, self.forced = keys.bonus, keys.forced
        self.face_categories = [own for (own,) in face_categories(ruleset)]
        """The category of each face, from 1 up."""
        alike = [(face,) * ruleset.dice for face in range(1, ruleset.sides + 1)]
        every = list(enumerate(ruleset.categories))
        self.scores = [
            [(score_in if index == category else points_in)(each, roll) for index, each in every]
            for roll in alike
        ]
        """For each face, what a joker of it scores in each category."""
        self.plain_scores = [[score_in(each, roll) for _, each in every] for roll in alike]
        self.legal_bonuses = tuple(self.bonus * count for count in range(len(every)))
        """One turn fills `category`; each other turn can bring the bonus."""

    def moves(self, filled: Mapping[int, int], roll: Roll) -> tuple[dict[int, int], int] | None:
        """Where a joker may go and for how much, and its bonus. None if the roll is no joker."""
        if self.category not in filled or roll[0] != roll[-1]:
            return None
        own = self.face_categories[roll[0] - 1]
        scores = (self.scores if own in filled else self.plain_scores)[roll[0] - 1]
        allowed = [index for index in range(len(scores)) if index not in filled]
        if self.forced:
            lower = [index for index in allowed if index not in self.face_categories]
            allowed = [own] if own in allowed else lower or allowed
        bonus = self.bonus * self.earns_bonus(filled[self.category])
        return {index: scores[index] for index in allowed}, bonus

    def earns_bonus(self, category_score: int) -> bool:
        return category_score > 0

    def allows(self, bonus: int, category_score: int) -> bool:
        """Whether a card may hold this joker bonus."""
        return not bonus or (bonus in self.legal_bonuses and self.earns_bonus(category_score))

    def could_have_filled(self, category: int, score: int) -> bool:
        rolls = (*self.scores, *self.plain_scores)
        return category != self.category and any(roll[category] == score for roll in rolls)


def face_categories(ruleset: Ruleset) -> list[list[int]]:
    """For each face, the categories that only add it up."""
    faces = [_face_of(category) for category in ruleset.categories]
    return [[i for i, own in enumerate(faces) if own == face + 1] for face in range(ruleset.sides)]


def _face_of(category: Category) -> int | None:
    formula = category.score
    if category.when or not isinstance(formula, Formula):
        return None
    faces = listed_faces(formula.sum)
    plain = not formula.minus and formula.times == 1 and not formula.plus
    return faces[0] if plain and len(faces) == 1 else None
