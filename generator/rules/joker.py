"""The joker rule says where an all-alike roll may go once the category for it is filled.

The solver repeats the rule for many states at once, and the page repeats it in
web/shared/moves.js. docs/architecture.md names the tests that hold the three together.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.rules.categories import Category, Formula
from generator.rules.columns import Box, Moves
from generator.rules.dice import Roll, all_alike_rolls, is_all_alike
from generator.rules.faces import listed_faces
from generator.rules.format import JokerKeys, Ruleset
from generator.rules.scoring import points_for, score_in


class LegalMoves(NamedTuple):
    """These are the boxes where a roll may go, and the joker bonus that comes with any of them."""

    scores: Moves
    joker_bonus: int


class Joker:
    """This is the joker rule of one game."""

    def __init__(self, ruleset: Ruleset, keys: JokerKeys, category: int) -> None:
        self.name = keys.name
        self.aliases = keys.aliases
        self.bonus = keys.bonus
        self.forced = keys.forced
        self.category = category
        """This is the index of the joker's category, which scores only when all dice are alike."""
        self.face_categories = [only_category for (only_category,) in categories_by_face(ruleset)]
        """This holds the index of the category that adds up each face, from the 1s up."""
        self.scores = [
            _scores_as_joker(ruleset, category, roll)
            for roll in all_alike_rolls(ruleset.dice, ruleset.sides)
        ]
        """This holds, for each face, what a joker of that face scores in each category."""
        # One turn fills the joker's category, and each other turn can bring the bonus.
        most_bonuses = len(ruleset.categories) - 1
        self.legal_bonuses = tuple(self.bonus * count for count in range(most_bonuses + 1))
        """These are the amounts that the joker bonuses of one column can add up to."""

    def moves(self, plain_moves: Moves, filled: Mapping[Box, int], roll: Roll) -> LegalMoves:
        """Apply the joker rule to the moves that a roll would have without it.

        `plain_moves` has a score for each open box. It is unchanged if the roll is no joker.
        """
        open_categories = {box.category for box in plain_moves}
        if self.category in open_categories or not is_all_alike(roll):
            return LegalMoves(plain_moves, joker_bonus=0)

        held = [score for box, score in filled.items() if box.category == self.category]
        bonus = self.bonus if self.earns_bonus(held) else 0
        face_index = roll[0] - 1
        face_category = self.face_categories[face_index]
        if self.forced:
            allowed = self._forced_categories(open_categories, face_category)
        elif face_category in open_categories:
            # While its face's own category is open, the roll scores as any other does.
            return LegalMoves(plain_moves, bonus)
        else:
            allowed = open_categories

        scores = self.scores[face_index]
        joker_moves = {box: scores[box.category] for box in plain_moves if box.category in allowed}
        return LegalMoves(joker_moves, bonus)

    def _forced_categories(self, open_categories: set[int], face_category: int) -> set[int]:
        """Return the open categories where a forced joker may go.

        It must take its own face's category if that is open. It may take the category of another
        face only when nothing else is left.
        """
        if face_category in open_categories:
            return {face_category}
        other_than_faces = open_categories - set(self.face_categories)
        return other_than_faces or open_categories

    def earns_bonus(self, held: Iterable[int]) -> bool:
        """Tell whether a joker earns the bonus, given the scores held in the joker's category.

        It does unless one of them is 0 or less, so this is also true if none is held yet.
        """
        return all(score > 0 for score in held)

    def allows_bonus(self, bonus: int, held: Iterable[int]) -> bool:
        """Tell whether a column may have this joker bonus, given the joker category's scores.

        A bonus of 0 is always allowed.
        """
        if not bonus:
            return True
        return bonus in self.legal_bonuses and self.earns_bonus(held)


def _scores_as_joker(ruleset: Ruleset, joker_category: int, roll: Roll) -> list[int]:
    """Return what a joker scores in each category.

    It meets every `when` but that of the joker's own category, so it takes the first of any tiers.
    """
    scores = []
    for index, category in enumerate(ruleset.categories):
        if index == joker_category:
            scores.append(score_in(category, roll))
        else:
            first_rule = category.scoring_rules[0]
            scores.append(points_for(first_rule.score, first_rule.when, roll))
    return scores


def categories_by_face(ruleset: Ruleset) -> list[list[int]]:
    """Return, for each face from 1 up, the indexes of the categories that only add up that face."""
    summed_faces = [_only_summed_face(category) for category in ruleset.categories]
    return [
        [index for index, summed_face in enumerate(summed_faces) if summed_face == face]
        for face in range(1, ruleset.sides + 1)
    ]


def _only_summed_face(category: Category) -> int | None:
    """Return the face that a category adds up, or None if its rule is anything but that."""
    formula = category.score
    if category.when or not isinstance(formula, Formula):
        return None
    if formula.minus or formula.times != 1 or formula.plus:
        return None
    faces = listed_faces(formula.sum)
    return faces[0] if len(faces) == 1 else None
