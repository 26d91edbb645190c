"""These functions choose the dice that are drawn to show how a category scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from generator.rules.dice import Roll
from generator.rules.faces import dice_showing, listed_faces
from generator.rules.format import Category, Formula
from generator.rules.scoring import dice_that_count, meets_when, score_in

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


def example_roll(category: Category, rolls: Sequence[Roll], scores: Sequence[int]) -> ShownRoll:
    """Return the designer's first example for a category, or else the clearest of these rolls."""
    if category.examples:
        dice = category.examples[0].dice
    else:
        dice = _clearest_roll(category, rolls, scores)
    # The designer's dice are drawn in the order given, but only a sorted roll can be scored.
    roll = tuple(sorted(dice))
    counts = _mark_dice(dice, dice_that_count(category, roll))
    return ShownRoll(dice, counts, score_in(category, roll))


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


def _clearest_roll(category: Category, rolls: Sequence[Roll], scores: Sequence[int]) -> Roll:
    """Return a roll in which most dice count and some do not, and whose score is a usual one."""
    meeting_when = [
        _ScoredRoll(roll, score)
        for roll, score in zip(rolls, scores, strict=True)
        if meets_when(category, roll)
    ]
    scoring = [candidate for candidate in meeting_when if candidate.score]
    candidates = scoring or meeting_when
    usual_score = median(candidate.score for candidate in candidates)
    stride = len(candidates) // _MOST_ROLLS_COMPARED + 1
    sample = candidates[::stride]
    clearest = min(sample, key=lambda each: _drawbacks_as_example(each, category, usual_score))
    return clearest.roll


def _drawbacks_as_example(
    candidate: _ScoredRoll, category: Category, usual_score: float
) -> _Drawbacks:
    """Measure the ways in which a roll falls short of the ideal example for a category."""
    roll = candidate.roll
    hides_the_subtraction = False
    if isinstance(category.score, Formula) and category.score.minus:
        hides_the_subtraction = not dice_showing(roll, category.score.minus)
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
