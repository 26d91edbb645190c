"""These functions choose the dice that are drawn to show how a category scores."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from generator.files.document import Place
from generator.rules.categories import Category, Formula, ScoringRule
from generator.rules.dice import Roll
from generator.rules.faces import dice_showing, listed_faces
from generator.rules.scoring import dice_that_count, paying_rule, score_in

# A large table has thousands of rolls. Comparing an even sample of them keeps the choice quick.
_MOST_ROLLS_COMPARED = 300


@dataclass(frozen=True)
class ShownRoll:
    """This is a roll as the rules page draws it, beside what it scores."""

    dice: Roll
    die_counts: tuple[bool, ...]
    """This tells, for each die, whether it brings the score about."""
    score: int


class _ScoredRoll(NamedTuple):
    roll: Roll
    score: int


class _Drawbacks(NamedTuple):
    """These make a roll a worse example. They are compared in order, and less is better."""

    hides_the_subtraction: bool
    """The formula takes some faces away, but the roll has none of them."""
    distance_from_bare_majority: int
    """An example is clearest if just over half of its dice count."""
    repeated_dice: int
    distance_from_usual_score: float


def example_rolls(
    category: Category, rolls: Sequence[Roll], scores: Sequence[int]
) -> list[ShownRoll]:
    """Return a roll for each tier of a category, or just one if it has no tiers.

    Each is the designer's first example of that tier, or else the clearest of these rolls.
    """
    candidates_by_place: dict[Place, list[_ScoredRoll]] = defaultdict(list)
    for roll, score in zip(rolls, scores, strict=True):
        if rule := paying_rule(category, roll):
            candidates_by_place[rule.place].append(_ScoredRoll(roll, score))

    shown = []
    for rule in category.scoring_rules:
        dice = _own_example(category, rule) or _clearest_roll(
            rule, category, candidates_by_place[rule.place]
        )
        # The designer's dice are drawn in the order given, but only a sorted roll can be scored.
        roll = tuple(sorted(dice))
        counts = _mark_dice(dice, dice_that_count(category, roll))
        shown.append(ShownRoll(dice, counts, score_in(category, roll)))
    return shown


def _own_example(category: Category, rule: ScoringRule) -> Roll | None:
    """Return the dice of the designer's first example for a rule, or None if there is none."""
    for example in category.examples:
        roll = tuple(sorted(example.dice))
        if not category.has_tiers or paying_rule(category, roll) is rule:
            return example.dice
    return None


def _mark_dice(dice: Roll, chosen: Roll) -> tuple[bool, ...]:
    """Tell for each die whether it is among the chosen, using each chosen die only once."""
    unused = list(chosen)
    marks = []
    for die in dice:
        is_chosen = die in unused
        if is_chosen:
            unused.remove(die)
        marks.append(is_chosen)
    return tuple(marks)


def _clearest_roll(rule: ScoringRule, category: Category, meeting_rule: list[_ScoredRoll]) -> Roll:
    """Return a roll in which most dice count and some do not, and whose score is a usual one."""
    scoring = [candidate for candidate in meeting_rule if candidate.score]
    candidates = scoring or meeting_rule
    usual_score = median(candidate.score for candidate in candidates)
    stride = len(candidates) // _MOST_ROLLS_COMPARED + 1
    sample = candidates[::stride]
    clearest = min(
        sample, key=lambda each: _drawbacks_as_example(each, rule, category, usual_score)
    )
    return clearest.roll


def _drawbacks_as_example(
    candidate: _ScoredRoll, rule: ScoringRule, category: Category, usual_score: float
) -> _Drawbacks:
    """Measure the ways in which a roll falls short of the ideal example for a category."""
    roll = candidate.roll
    hides_the_subtraction = False
    if isinstance(rule.score, Formula) and rule.score.minus:
        hides_the_subtraction = not dice_showing(roll, rule.score.minus)
    bare_majority = len(roll) // 2 + 1
    counting_dice = len(dice_that_count(category, roll))
    return _Drawbacks(
        hides_the_subtraction=hides_the_subtraction,
        distance_from_bare_majority=abs(counting_dice - bare_majority),
        repeated_dice=len(roll) - len(set(roll)),
        distance_from_usual_score=abs(candidate.score - usual_score),
    )


def faces_of_category(category: Category) -> Roll:
    """Return the particular faces that a category is about, such as (5,) for Fives, or none."""
    when = category.when
    if when:
        if when.has and len(when.conditions) == 1:
            return tuple(sorted(when.has.root))
        return ()
    if isinstance(category.score, Formula):
        return listed_faces(category.score.faces)
    return ()
