"""A number of points or a formula is put into English words here."""

from generator.rules.categories import Formula, Score
from generator.rules.conditions import OfAKind, When
from generator.rules.dice import DiceSet
from generator.rules.faces import ExtremeDice, SubtractedDice, dice_showing
from generator.wording.clause_joining import Clause
from generator.wording.condition_clauses import clause_of
from generator.wording.dice_names import (
    alike_groups_name,
    extreme_dice_name,
    plural_dice_name,
    single_die_name,
)
from generator.wording.numbers_and_lists import counted, spelled, with_minus_signs

_MULTIPLIER_WORDS = {2: "doubled", 3: "tripled"}


def score_clause(score: Score, when: When | None, dice: DiceSet) -> Clause:
    """Word a number of points or a formula, such as "the sum of your 5s, doubled".

    `when` says which dice are matched, if the formula adds those up.
    """
    if isinstance(score, int):
        return Clause(with_minus_signs(counted(score, "point")), with_minus_signs(score))

    if score.count and not score.minus:
        die = single_die_name(score.count, dice)
        points = counted(score.times, "point")
        clause = Clause(f"{points} for each {die}", f"{score.times} for each {die}")
    else:
        clause = _sum_or_count_clause(score, when, dice)
        if score.minus:
            clause += _minus_clause(score.minus, dice, is_count=bool(score.count))
            if _may_take_away_too_much(score, score.minus, dice):
                clause += Clause(" (stopping at 0)", " (down to 0)")
        if score.times > 1:
            clause += _times_clause(score.times)
    if score.plus:
        clause += _plus_clause(score.plus)
    return clause


def _sum_or_count_clause(formula: Formula, when: When | None, dice: DiceSet) -> Clause:
    """Word the start of a formula, which says what dice are added up or counted."""
    if formula.count:
        counted_dice = plural_dice_name(formula.count, dice)
        return Clause(f"the number of {counted_dice}", f"count {counted_dice}")
    faces = formula.faces
    if faces == "matched":
        if when and when.of_a_kind:
            return _sum_of_matched_clause(when.of_a_kind, dice)
        return Clause("the sum of the matching dice", "add the matching dice")
    summed_dice = _your_dice(faces, dice)
    if isinstance(faces, ExtremeDice) and faces.count == 1:
        return Clause(summed_dice, summed_dice)
    return Clause(f"the sum of {summed_dice}", f"add {summed_dice}")


def _sum_of_matched_clause(of_a_kind: OfAKind, dice: DiceSet) -> Clause:
    """Word the sum of the dice that `of_a_kind` matches. With a choice, say that the best count."""
    sizes = of_a_kind.group_sizes
    groups_name = alike_groups_name(sizes, dice)
    unmatched_dice = dice.number - sum(sizes)
    # With dice to spare for another group, a roll may match in more than one way.
    has_choice = unmatched_dice >= min(sizes)
    if len(sizes) > 1:
        remark = " (the best you can make)" if has_choice else ""
        return Clause(
            f"the sum of {groups_name}{remark}", f"add {clause_of(of_a_kind, dice).short}"
        )
    if has_choice:
        without_article = groups_name.removeprefix("a ").removeprefix("one ")
        best_group = f"your highest {without_article}"
        return Clause(f"the sum of {best_group}", f"add {best_group}")
    [size] = sizes
    return Clause(f"the sum of {spelled(size)} matching dice", f"add {size} matching dice")


def _minus_clause(faces: SubtractedDice, dice: DiceSet, is_count: bool) -> Clause:
    """Word the part of a formula that takes away the sum, or the count, of some dice."""
    dice_name = _dice_name(faces, dice)
    taken_away = f"the number of {dice_name}" if is_count else _your_dice(faces, dice)
    return Clause(f" minus {taken_away}", f", less {dice_name}")


def _may_take_away_too_much(formula: Formula, minus: SubtractedDice, dice: DiceSet) -> bool:
    """Tell whether a formula's `minus` could be more than what it is taken from."""
    added = formula.faces
    if added == "all":
        return False
    if isinstance(added, ExtremeDice) and isinstance(minus, ExtremeDice):
        takes_high_from_low = added.end == "lowest" and minus.end == "highest"
        return takes_high_from_low or minus.count > added.count
    if added == "matched" or isinstance(added, ExtremeDice) or isinstance(minus, ExtremeDice):
        return True
    every_face = tuple(range(1, dice.sides + 1))
    return not set(dice_showing(every_face, minus)) <= set(dice_showing(every_face, added))


def _times_clause(multiplier: int) -> Clause:
    """Word the part of a formula that multiplies, such as ", doubled"."""
    multiplied = _MULTIPLIER_WORDS.get(multiplier, f"times {multiplier}")
    return Clause(f", {multiplied}", f", ×{multiplier}")


def _plus_clause(points: int) -> Clause:
    """Word the part of a formula that adds or takes away fixed points, such as ", plus 10"."""
    operation = "plus" if points > 0 else "minus"
    return Clause(f", {operation} {abs(points)}", with_minus_signs(f", {points:+}"))


def _dice_name(faces: SubtractedDice, dice: DiceSet) -> str:
    """Name the dice that a formula picks out: "5s and 6s", "odd dice" or "lowest die"."""
    if isinstance(faces, ExtremeDice):
        return extreme_dice_name(faces)
    return plural_dice_name(faces, dice)


def _your_dice(faces: SubtractedDice, dice: DiceSet) -> str:
    """Name the player's dice that a formula picks out: "your 5s and 6s", or "all dice"."""
    return "all dice" if faces == "all" else f"your {_dice_name(faces, dice)}"
