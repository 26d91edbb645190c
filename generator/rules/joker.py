"""The joker rule. No other Python module knows it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from generator.files.document import Document
from generator.files.errors import quoted
from generator.rules.bonuses import find_category
from generator.rules.dice import listed_faces
from generator.rules.format import Category, Formula, Ruleset
from generator.rules.table import Table, points_in, score_in
from generator.wording.numbers_and_lists import counted, listed


@dataclass(frozen=True)
class Joker:
    name: str
    aliases: tuple[str, ...]
    category: int
    bonus: int
    forced: bool
    face_categories: tuple[int, ...]
    """The category of each face, from 1 up."""
    scores: tuple[tuple[int, ...], ...]
    """For each face, what a joker of it scores in each category."""
    plain_scores: tuple[tuple[int, ...], ...]
    """The same roll's ordinary scores."""

    def choices(self, face: int, open_categories: Collection[int]) -> dict[int, int]:
        """Where an all-alike roll may go once `category` is filled, and what it scores there."""
        own = self.face_categories[face - 1]
        allowed = list(open_categories)
        if self.forced:
            lower = [index for index in allowed if index not in self.face_categories]
            allowed = [own] if own in allowed else lower or allowed
        scores = self.plain_scores if own in open_categories else self.scores
        return {index: scores[face - 1][index] for index in allowed}

    @property
    def legal_bonuses(self) -> tuple[int, ...]:
        """One turn fills `category`; each other turn can bring the bonus."""
        return tuple(self.bonus * count for count in range(len(self.scores[0])))

    def earns_bonus(self, category_score: int) -> bool:
        return category_score > 0

    def bonus_problem(self, written: int, category_score: int, category_name: str) -> str | None:
        """Why a card cannot hold this joker bonus, if it cannot."""
        if written % self.bonus or written < 0:
            return f"it comes in steps of {self.bonus}"
        if written > self.legal_bonuses[-1]:
            most = counted(len(self.legal_bonuses) - 1, "bonus", "bonuses")
            return f"the turns allow {most} at most"
        if written and not self.earns_bonus(category_score):
            return f"it needs a score above 0 in {category_name}"
        return None

    def position_problem(
        self, filled: Mapping[int, int], bonus: int, table: Table, names: Sequence[str]
    ) -> str | None:
        """Why a card cannot come to hold these scores and this joker bonus, if it cannot."""
        name, own = names[self.category], filled.get(self.category)
        jokers = {c: score for c, score in filled.items() if score not in table.columns[c]}
        if jokers and own is None:
            category, score = jokers.popitem()
            return f"{score} in {names[category]} needs a joker, and {name} is not filled"
        if problem := self.bonus_problem(bonus, own or 0, name):
            return f"{self.name} is {bonus}, but {problem}"
        rolls = (*self.scores, *self.plain_scores)
        fitting = [
            c for c in filled if c != self.category and any(r[c] == filled[c] for r in rolls)
        ]
        if bonus > self.bonus * len(fitting):
            return (
                f"{self.name} is {bonus}, but each {self.bonus} of it fills another category with "
                f"a joker's score, and this card has {counted(len(fitting), 'such score')}"
            )
        return None


def compile_joker(
    ruleset: Ruleset, table: Table, document: Document, table_is_sound: bool
) -> Joker | None:
    keys = ruleset.joker
    if keys is None or not document.sound("joker"):
        return None
    categories, faces = ruleset.categories, range(1, ruleset.sides + 1)
    trigger = find_category(keys.category, ruleset, document, ("joker", "category"))
    if ruleset.spare_turns:
        document.error(("joker",), "A game cannot have a joker and spare turns. Remove one.")
    if not table_is_sound:
        return None
    owners = [[i for i, c in enumerate(categories) if _face_of(c) == face] for face in faces]
    if lacking := [face for face in faces if len(owners[face - 1]) != 1]:
        document.error(
            ("joker",),
            "A joker needs exactly one category for each face, with no when and a score such as "
            f"{{sum: [{lacking[0]}]}}. Mend that for {listed(f'{face}s' for face in lacking)}.",
        )
    if trigger is not None:
        scored = zip(table.rolls, table.columns[trigger], strict=True)
        if mixed := next((roll for roll, score in scored if score and roll[0] != roll[-1]), None):
            document.error(
                ("joker", "category"),
                f"The joker's category must score only when all dice are alike, but "
                f"{quoted(keys.category)} scores for {' '.join(map(str, mixed))}. "
                f"Give it when: {{of_a_kind: {ruleset.dice}}}.",
            )
    if trigger is None or not document.sound("joker"):
        return None
    alike = [(face,) * ruleset.dice for face in faces]
    scores = tuple(
        tuple(
            (score_in if index == trigger else points_in)(category, roll)
            for index, category in enumerate(categories)
        )
        for roll in alike
    )
    own = tuple(owner[0] for owner in owners)
    plain = tuple(table.scores(roll) for roll in alike)
    return Joker(keys.name, keys.aliases, trigger, keys.bonus, keys.forced, own, scores, plain)


def _face_of(category: Category) -> int | None:
    formula = category.score
    if category.when or not isinstance(formula, Formula):
        return None
    faces = listed_faces(formula.sum)
    plain = not formula.minus and formula.times == 1 and not formula.plus
    return faces[0] if plain and len(faces) == 1 else None
