"""Each category's sentence and hint are generated here, in English, from its rule."""

from generator.rules.conditions import OfAKind
from generator.rules.faces import Faces
from generator.rules.format import Category, Formula, Score
from generator.wording.clause_joining import Clause, join_clauses
from generator.wording.condition_clauses import clause_of
from generator.wording.dice_names import alike_groups_name, plural_dice_name, single_die_name
from generator.wording.numbers_and_lists import capitalized, counted, spelled, with_minus_signs

_MULTIPLIER_WORDS = {2: "doubled", 3: "tripled"}


def category_sentence(category: Category, dice: int) -> str:
    """Return the rules page's text on how a category scores, in a game with this many dice."""
    score = _score_clause(category.score, category, dice)
    requirement = _requirement_clause(category, dice)
    has_fixed_score = isinstance(category.score, int)
    if requirement and has_fixed_score:
        text = f"{score.full} if {requirement.full}{_remark_on_other_dice(category, dice)}."
    elif requirement:
        text = f"{score.full}, if {requirement.full}."
    elif has_fixed_score:
        text = f"{score.full}, whatever you roll."
    else:
        text = f"{score.full}."

    if category.first_roll is not None:
        first_roll_score = _score_clause(category.first_roll, category, dice)
        text += f" On the first roll, score {first_roll_score.full}."
    if category.otherwise:
        miss_score = _score_clause(category.otherwise, category, dice)
        text += f" If you miss it, score {miss_score.full}."
    return capitalized(text)


def category_hint(category: Category, dice: int) -> str:
    """Return the pad's short line on how a category scores, in a game with this many dice."""
    score = _score_clause(category.score, category, dice)
    requirement = _requirement_clause(category, dice)
    if isinstance(category.score, int):
        # The pad already prints a fixed score among the row's legal values.
        text = requirement.short if requirement else "any roll"
    elif requirement:
        text = f"{requirement.short}: {score.short}"
    else:
        text = score.short

    if category.first_roll is not None:
        first_roll_score = _score_clause(category.first_roll, category, dice)
        text += f"; first roll: {first_roll_score.short}"
    if category.otherwise:
        miss_score = _score_clause(category.otherwise, category, dice)
        text += f"; miss: {miss_score.short}"
    return capitalized(text)


def _remark_on_other_dice(category: Category, dice: int) -> str:
    """Return ", whatever the other dice show" if the category only asks for some dice, or else "".

    Players who are asked for some dice wonder whether the rest can spoil the score.
    """
    when = category.when
    if not when or not when.has or len(when.conditions) > 1:
        return ""
    other_dice = dice - len(when.has.root)
    if other_dice <= 0:
        return ""
    if other_dice == 1:
        return ", whatever the other die shows"
    return ", whatever the other dice show"


def _requirement_clause(category: Category, dice: int) -> Clause | None:
    """Word the conditions that the score's own words do not state. Return None if none is left."""
    conditions = dict(category.when.conditions) if category.when else {}
    if isinstance(category.score, Formula) and category.score.sum == "matched":
        # "The sum of your highest pair" already asks for a pair.
        del conditions["of_a_kind"]
    if not conditions:
        return None
    clauses = [clause_of(condition, dice) for condition in conditions.values()]
    return join_clauses(clauses, "and")


def _score_clause(score: Score, category: Category, dice: int) -> Clause:
    """Word a number of points or a formula, such as "the sum of your 5s, doubled"."""
    if isinstance(score, int):
        return Clause(with_minus_signs(counted(score, "point")), with_minus_signs(score))

    if score.count and not score.minus:
        die = single_die_name(score.count)
        points = counted(score.times, "point")
        clause = Clause(f"{points} for each {die}", f"{score.times} for each {die}")
    else:
        clause = _sum_or_count_clause(score, category, dice)
        if score.minus:
            clause += _minus_clause(score.minus, is_count=bool(score.count))
        if score.times > 1:
            clause += _times_clause(score.times)
    if score.plus:
        clause += _plus_clause(score.plus)
    return clause


def _sum_or_count_clause(formula: Formula, category: Category, dice: int) -> Clause:
    """Word the start of a formula, which says what dice are added up or counted."""
    if formula.count:
        counted_dice = plural_dice_name(formula.count)
        return Clause(f"the number of {counted_dice}", f"count {counted_dice}")
    if formula.faces == "matched":
        assert category.when
        assert category.when.of_a_kind
        return _sum_of_matched_clause(category.when.of_a_kind, dice)
    summed_dice = _your_dice(formula.faces)
    return Clause(f"the sum of {summed_dice}", f"add {summed_dice}")


def _sum_of_matched_clause(of_a_kind: OfAKind, dice: int) -> Clause:
    """Word the sum of the dice that `of_a_kind` matches. With a choice, say that the best count."""
    sizes = of_a_kind.group_sizes
    groups_name = alike_groups_name(sizes)
    unmatched_dice = dice - sum(sizes)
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


def _minus_clause(faces: Faces, is_count: bool) -> Clause:
    """Word the part of a formula that takes away the sum, or the count, of some dice."""
    dice_name = plural_dice_name(faces)
    taken_away = f"the number of {dice_name}" if is_count else _your_dice(faces)
    return Clause(f" minus {taken_away} (never below 0)", f", less {dice_name}")


def _times_clause(multiplier: int) -> Clause:
    """Word the part of a formula that multiplies, such as ", doubled"."""
    multiplied = _MULTIPLIER_WORDS.get(multiplier, f"times {multiplier}")
    return Clause(f", {multiplied}", f", ×{multiplier}")


def _plus_clause(points: int) -> Clause:
    """Word the part of a formula that adds or takes away fixed points, such as ", plus 10"."""
    operation = "plus" if points > 0 else "minus"
    return Clause(f", {operation} {abs(points)}", with_minus_signs(f", {points:+}"))


def _your_dice(faces: Faces) -> str:
    """Name the player's dice that show these faces: "your 5s and 6s", or "all dice"."""
    if faces == "all":
        return "all dice"
    return f"your {plural_dice_name(faces)}"
