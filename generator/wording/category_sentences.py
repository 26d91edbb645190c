"""Each category's sentence and hint are generated here, in English, from its rule."""

from generator.rules.categories import Category, Formula, ScoringRule
from generator.rules.conditions import When
from generator.rules.dice import DiceSet
from generator.wording.clause_joining import Clause, join_clauses
from generator.wording.condition_clauses import clause_of
from generator.wording.numbers_and_lists import capitalized
from generator.wording.score_clauses import score_clause

BETWEEN_TIERS = " · "
"""This sets the tiers apart in a hint. A semicolon may stand inside one tier's own words."""


def category_sentence(category: Category, dice: DiceSet) -> str:
    """Return the rules page's text on how a category scores. Any tiers are listed after it."""
    if not category.has_tiers:
        [rule] = category.scoring_rules
        text = _rule_sentence(rule, dice)
    elif category.when:
        text = f"If {clause_of(category.when, dice).full}, score the first of these that fits."
    else:
        text = "Score the first of these that fits."

    if category.first_roll is not None:
        first_roll_score = _first_roll_clause(category, dice)
        text += f" {_when_first_roll_pays(category)}, score {first_roll_score.full}."
    if category.otherwise:
        text += f" {miss_sentence(category, dice)}"
    return capitalized(text)


def miss_sentence(category: Category, dice: DiceSet) -> str:
    """Say what a category scores when the dice do not fit it."""
    if not category.has_tiers:
        miss = "If you miss it"
    elif category.when:
        # A roll may fit one of the tiers, and still miss the category's own condition.
        miss = "In any other case"
    else:
        miss = "If you miss them all"
    return f"{miss}, score {score_clause(category.otherwise, None, dice).full}."


def _when_first_roll_pays(category: Category) -> str:
    """Return the opening words of the sentence that gives a category's first-roll score."""
    if category.has_tiers:
        return "If you make one on the first roll"
    return "If you make it on the first roll" if category.when else "On the first roll"


def tier_line(rule: ScoringRule, dice: DiceSet) -> str:
    """Return the words for one tier in the rules page's table, where a fixed score is beside it."""
    if isinstance(rule.score, int):
        assert rule.when
        return capitalized(clause_of(rule.when, dice).full.removeprefix("you have "))
    return capitalized(_rule_sentence(rule, dice).removesuffix("."))


def category_hint(category: Category, dice: DiceSet) -> str:
    """Return the pad's short line on how a category scores."""
    has_other_scores = category.otherwise or category.first_roll is not None
    if category.has_tiers:
        parts = [_hint_with_score(rule, dice) for rule in category.scoring_rules]
        if category.when:
            parts.insert(0, f"needs {clause_of(category.when, dice).short}")
    elif isinstance(category.score, int) and not has_other_scores:
        # The pad already prints a fixed score as the row's one legal value besides 0.
        parts = [clause_of(category.when, dice).short if category.when else "any roll"]
    else:
        [rule] = category.scoring_rules
        parts = [_hint_with_score(rule, dice)]

    if category.first_roll is not None:
        parts.append(f"first roll: {_first_roll_clause(category, dice).short}")
    if category.otherwise:
        parts.append(f"miss: {score_clause(category.otherwise, None, dice).short}")
    if category.has_tiers:
        return BETWEEN_TIERS.join(map(capitalized, parts))
    return capitalized("; ".join(parts))


def _rule_sentence(rule: ScoringRule, dice: DiceSet) -> str:
    """Return a sentence that gives a rule's score, and then what the dice must show."""
    score = score_clause(rule.score, rule.when, dice)
    requirement = _requirement_clause(rule, dice)
    has_fixed_score = isinstance(rule.score, int)
    if requirement and has_fixed_score:
        return f"{score.full} if {requirement.full}{_remark_on_other_dice(rule.when, dice)}."
    if requirement:
        return f"{score.full}, if {requirement.full}."
    if has_fixed_score:
        return f"{score.full}, whatever you roll."
    return f"{score.full}."


def _hint_with_score(rule: ScoringRule, dice: DiceSet) -> str:
    """Return a few words that give what the dice must show for a rule, and then its score."""
    score = score_clause(rule.score, rule.when, dice)
    requirement = _requirement_clause(rule, dice)
    return f"{requirement.short}: {score.short}" if requirement else score.short


def _first_roll_clause(category: Category, dice: DiceSet) -> Clause:
    """Word a category's score on the first roll."""
    assert category.first_roll is not None
    # With tiers, no one `when` says which dice are matched.
    when = None if category.has_tiers else category.when
    return score_clause(category.first_roll, when, dice)


def _remark_on_other_dice(when: When | None, dice: DiceSet) -> str:
    """Return ", whatever the other dice show" if `when` only asks for some dice, or else "".

    Players who are asked for some dice wonder whether the rest can spoil the score.
    """
    if not when or not when.has or len(when.conditions) > 1:
        return ""
    other_dice = dice.number - len(when.has.root)
    if other_dice <= 0:
        return ""
    if other_dice == 1:
        return ", whatever the other die shows"
    return ", whatever the other dice show"


def _requirement_clause(rule: ScoringRule, dice: DiceSet) -> Clause | None:
    """Word the conditions that the score's own words do not state. Return None if none is left."""
    conditions = dict(rule.when.conditions) if rule.when else {}
    if isinstance(rule.score, Formula) and rule.score.sum == "matched":
        # "The sum of your highest pair" already asks for a pair.
        del conditions["of_a_kind"]
    if not conditions:
        return None
    clauses = [clause_of(condition, dice) for condition in conditions.values()]
    return join_clauses(clauses, "and")
