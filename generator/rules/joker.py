"""The joker rule.

The solver repeats it for many states at once, and the page in web/shared/moves.js.
docs/architecture.md names the tests that hold the three together.
"""

from collections.abc import Mapping

from generator.rules.columns import Box, Moves
from generator.rules.dice import Roll
from generator.rules.faces import listed_faces
from generator.rules.format import Category, Formula, JokerKeys, Ruleset
from generator.rules.scoring import points_for, score_in


class Joker:
    def __init__(self, ruleset: Ruleset, keys: JokerKeys, category: int) -> None:
        self.name, self.aliases, self.category = keys.name, keys.aliases, category
        self.bonus, self.forced = keys.bonus, keys.forced
        self.face_categories = [only for (only,) in categories_by_face(ruleset)]
        """The category of each face, from 1 up."""
        every = list(enumerate(ruleset.categories))
        self.scores = [
            [score_in(c, roll) if i == category else points_for(c.score, c, roll) for i, c in every]
            for roll in ((face,) * ruleset.dice for face in range(1, ruleset.sides + 1))
        ]
        """For each face, what a joker of it scores in each category."""
        self.legal_bonuses = tuple(self.bonus * count for count in range(len(every)))
        """In one column. One turn fills `category`; each other turn can bring the bonus."""

    def moves(self, plain: Moves, filled: Mapping[Box, int], roll: Roll) -> tuple[Moves, int]:
        """What becomes of a roll's `plain` moves, one for each open box, and the bonus it earns."""
        open_categories = {box.category for box in plain}
        if self.category in open_categories or roll[0] != roll[-1]:
            return plain, 0
        held = (score for box, score in filled.items() if box.category == self.category)
        bonus, of_its_face = self.bonus * self.earns_bonus(*held), self.face_categories[roll[0] - 1]
        if of_its_face in open_categories and not self.forced:
            return plain, bonus
        allowed = open_categories
        if self.forced:
            allowed = allowed & {of_its_face} or allowed - {*self.face_categories} or allowed
        scores = self.scores[roll[0] - 1]
        return {box: scores[box.category] for box in plain if box.category in allowed}, bonus

    def earns_bonus(self, *held: int) -> bool:
        """Given what `category` holds in each column."""
        return all(score > 0 for score in held)

    def allows(self, bonus: int, *held: int) -> bool:
        """Whether a column may hold this joker bonus."""
        return not bonus or (bonus in self.legal_bonuses and self.earns_bonus(*held))


def categories_by_face(ruleset: Ruleset) -> list[list[int]]:
    """For each face, the categories that only add it up."""
    faces = [_face_of(category) for category in ruleset.categories]
    return [
        [i for i, its_face in enumerate(faces) if its_face == face + 1]
        for face in range(ruleset.sides)
    ]


def _face_of(category: Category) -> int | None:
    formula = category.score
    if category.when or not isinstance(formula, Formula):
        return None
    faces = listed_faces(formula.sum)
    plain = not formula.minus and formula.times == 1 and not formula.plus
    return faces[0] if plain and len(faces) == 1 else None
