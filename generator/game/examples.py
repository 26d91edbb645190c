"""The roll that shows a category at work."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from generator.rules.dice import Roll
from generator.rules.faces import dice_showing, listed_faces
from generator.rules.format import Category, Formula
from generator.rules.scoring import dice_that_count, meets_when, score_in

_CANDIDATES = 300


@dataclass(frozen=True)
class ShownRoll:
    dice: Roll
    counts: tuple[bool, ...]
    """For each die, whether it brings the score about."""
    score: int


def example_roll(category: Category, rolls: Sequence[Roll], scores: Sequence[int]) -> ShownRoll:
    """The author's first example, or else a telling one from the table."""
    dice = category.examples[0].dice if category.examples else _telling(category, rolls, scores)
    roll = tuple(sorted(dice))
    counting = list(dice_that_count(category, roll))
    counts = []
    for die in dice:
        counts.append(die in counting)
        if die in counting:
            counting.remove(die)
    return ShownRoll(dice, tuple(counts), score_in(category, roll))


def _telling(category: Category, rolls: Sequence[Roll], scores: Sequence[int]) -> Roll:
    """Most dice count and some do not, the others differ, and the score is a usual one."""
    fitting = [pair for pair in zip(rolls, scores, strict=True) if meets_when(category, pair[0])]
    scored = [(roll, score) for roll, score in fitting if score] or fitting
    usual = median(score for _, score in scored)
    minus = category.score.minus if isinstance(category.score, Formula) else None

    def dullness(candidate: tuple[Roll, int]) -> tuple[float, ...]:
        roll, score = candidate
        counting = len(dice_that_count(category, roll))
        return (
            bool(minus) and not dice_showing(roll, minus or "all"),
            abs(counting - (len(roll) // 2 + 1)),
            -len(set(roll)),
            abs(score - usual),
        )

    return min(scored[:: len(scored) // _CANDIDATES + 1], key=dullness)[0]


def emblem_of(category: Category) -> Roll:
    """The faces that a category is about, if it is about particular ones."""
    if category.when:
        only_has = category.when.has if len(category.when.conditions) == 1 else None
        return tuple(sorted(only_has.root)) if only_has else ()
    return listed_faces(category.score.faces) if isinstance(category.score, Formula) else ()
