"""Each category's sentence and hint, generated from its rule."""

from generator.rules.conditions import OfAKind
from generator.rules.faces import Faces
from generator.rules.format import Category, Formula, Score
from generator.wording.clause_joining import Clause, join_clauses
from generator.wording.condition_clauses import clause_of
from generator.wording.dice_names import alike_groups_name, plural_dice_name, single_die_name
from generator.wording.numbers_and_lists import capitalized, counted, spelled, with_minus_signs


def category_sentence(category: Category, dice: int) -> str:
    score, gate = _score(category.score, category, dice), _gate(category, dice)
    comma = "," if not isinstance(category.score, int) else ""
    if gate:
        text = f"{score.full}{comma} if {gate.full}{_about_other_dice(category, dice)}."
    else:
        text = f"{score.full}{'' if comma else ', whatever you roll'}."
    if category.first_roll is not None:
        text += f" On the first roll, score {_score(category.first_roll, category, dice).full}."
    if miss := category.otherwise:
        text += f" If you miss it, score {_score(miss, category, dice).full}."
    return capitalized(text)


def category_hint(category: Category, dice: int) -> str:
    score, gate = _score(category.score, category, dice), _gate(category, dice)
    if isinstance(category.score, int):
        text = gate.short if gate else "any roll"
    else:
        text = f"{gate.short}: {score.short}" if gate else score.short
    if category.first_roll is not None:
        text += f"; first roll: {_score(category.first_roll, category, dice).short}"
    if category.otherwise:
        text += f"; miss: {_score(category.otherwise, category, dice).short}"
    return capitalized(text)


def _about_other_dice(category: Category, dice: int) -> str:
    """Players who are asked for some dice wonder whether the rest can spoil it."""
    when = category.when
    if not (when and when.has and len(when.conditions) == 1 and isinstance(category.score, int)):
        return ""
    others = dice - len(when.has.root)
    return (
        f", whatever the other {'die shows' if others == 1 else 'dice show'}" if others > 0 else ""
    )


def _gate(category: Category, dice: int) -> Clause | None:
    """The conditions that the score's own words do not already state."""
    conditions = dict(category.when.conditions) if category.when else {}
    if isinstance(category.score, Formula) and category.score.sum == "matched":
        del conditions["of_a_kind"]
    clauses = [clause_of(condition, dice) for condition in conditions.values()]
    return join_clauses(clauses, "and") if clauses else None


def _score(formula: Score, category: Category, dice: int) -> Clause:
    if isinstance(formula, int):
        return Clause(with_minus_signs(counted(formula, "point")), with_minus_signs(formula))
    multiplier = formula.times
    if formula.count and not formula.minus:
        die = single_die_name(formula.count)
        full, short = (
            f"{counted(multiplier, 'point')} for each {die}",
            f"{multiplier} for each {die}",
        )
        multiplier = 1
    elif formula.count:
        full = f"the number of {plural_dice_name(formula.count)}"
        short = f"count {plural_dice_name(formula.count)}"
    elif formula.faces == "matched":
        assert category.when
        assert category.when.of_a_kind
        full, short = _matched(category.when.of_a_kind, dice)
    else:
        full, short = f"the sum of {_your(formula.faces)}", f"add {_your(formula.faces)}"
    if formula.minus:
        taken = (
            f"the number of {plural_dice_name(formula.minus)}"
            if formula.count
            else _your(formula.minus)
        )
        full += f" minus {taken} (never below 0)"
        short += f", less {plural_dice_name(formula.minus)}"
    if multiplier > 1:
        full += ", " + ({2: "doubled", 3: "tripled"}.get(multiplier) or f"times {multiplier}")
        short += f", ×{multiplier}"
    if formula.plus:
        full += f", {'plus' if formula.plus > 0 else 'minus'} {abs(formula.plus)}"
        short += with_minus_signs(f", {formula.plus:+}")
    return Clause(full, short)


def _your(faces: Faces) -> str:
    return "all dice" if faces == "all" else f"your {plural_dice_name(faces)}"


def _matched(kind: OfAKind, dice: int) -> tuple[str, str]:
    size, noun = kind.group_sizes[0], alike_groups_name(kind.group_sizes)
    has_choice = dice - sum(kind.group_sizes) >= kind.group_sizes[-1]
    if len(kind.group_sizes) > 1:
        short = f"add {clause_of(kind, dice).short}"
        return f"the sum of {noun}{' (the best you can make)' if has_choice else ''}", short
    if has_choice:
        best = f"your highest {noun.removeprefix('a ').removeprefix('one ')}"
        return f"the sum of {best}", f"add {best}"
    return f"the sum of {spelled(size)} matching dice", f"add {size} matching dice"
