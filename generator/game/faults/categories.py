"""These checks find faults in a category: first in its keys, and then in what it scores."""

from generator.files.document import Document, Place
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form, key_name, missing_key_message
from generator.files.validation import UNREAD
from generator.game.faults.dice import check_category_fits_dice
from generator.rules.categories import Category, Formula, Score
from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.rules.scoring import paying_rule
from generator.wording.numbers_and_lists import counted

_KEYS_ABOUT_ROLLS = ("score", "when", "first_roll", "otherwise", "examples")


def check_category_keys(ruleset: Ruleset, index: int, document: Document) -> None:
    """Record an error for each key of the category at `index` that is missing or cannot apply."""
    category = ruleset.categories[index]
    place = ("categories", index)
    if category.written:
        _check_written_category(ruleset, category, place, document)
    else:
        _check_score_is_given(category, place, document)
    if document.is_sound("sides") and document.is_sound("faces"):
        check_category_fits_dice(category, ruleset.dice_set, place, document)
    _check_sums_of_matched_dice(category, place, document)
    if category.first_roll is not None and ruleset.rolls == 1:
        one_roll = in_file_or_form("rolls: 1", "one roll in a turn,")
        cause = f"With {one_roll} every roll is a first roll."
        mend = f"Give {quoted(category.name)} just a score, or raise {key_name('rolls')}."
        document.add_error((*place, "first_roll"), Message(cause, mend))
    _check_otherwise_can_apply(category, place, document)


def _check_written_category(
    ruleset: Ruleset, category: Category, place: Place, document: Document
) -> None:
    """Record an error if a written category comes with keys about rolls, a joker, or no steps."""
    name = quoted(category.name)
    for key in _KEYS_ABOUT_ROLLS:
        if key in category.model_fields_set:
            cause = f"No roll decides {name}, since it is written."
            document.add_error((*place, key), Message(cause, f"Remove {key_name(key)}."))
    if ruleset.joker:
        mend = in_file_or_form(
            "Remove written, or the joker.", "Score it by the dice, or remove the joker."
        )
        document.add_error((*place, "written"), Message(f"A joker cannot score in {name}.", mend))
    if not ruleset.steps and document.is_sound("steps"):
        document.add_error(
            ("steps",),
            Message(
                f"Nothing tells players how {name} is scored.",
                f"Add {key_name('steps')}, one for each part of a turn.",
            ),
            line=document.line_of((*place, "written")),
        )


def _check_score_is_given(category: Category, place: Place, document: Document) -> None:
    """Record an error if the category has no `score`, unless a faulty one was set aside."""
    if "score" in category.model_fields_set:
        return
    if document.is_sound(*place, "score") and document.is_sound(*place, "written"):
        owner = None if category.name == UNREAD else category.name
        document.add_error((*place, "score"), missing_key_message("score", owner))


def _check_sums_of_matched_dice(category: Category, place: Place, document: Document) -> None:
    """Record an error for each formula that has `sum: matched` where no dice are matched."""
    subject = f"{quoted(category.name)} sums the matched dice, but"
    if _sums_matched(category.otherwise):
        cause = f"{subject} no dice match when the category is missed."
        mend = f"Give {key_name('otherwise')} another score."
        document.add_error((*place, "otherwise"), Message(cause, mend))

    whose = "that tier's " if category.has_tiers else ""
    message = Message(
        f"{subject} nothing says which match.",
        in_file_or_form(
            f"Put of_a_kind directly under {whose}when.",
            "Make it need some dice alike, or score it in another way.",
        ),
    )
    for rule in category.scoring_rules:
        has_of_a_kind = rule.when and rule.when.of_a_kind
        if has_of_a_kind or not document.is_sound(*place, *rule.place, "when"):
            continue
        if _sums_matched(rule.score):
            document.add_error((*place, *rule.place, "score"), message)
        if _sums_matched(category.first_roll):
            document.add_error((*place, "first_roll"), message)


def _sums_matched(score: Score | None) -> bool:
    return isinstance(score, Formula) and score.sum == "matched"


def _check_otherwise_can_apply(category: Category, place: Place, document: Document) -> None:
    """Record an error if the category has a score for a miss, but no `when` to miss."""
    if not category.otherwise or category.can_be_missed or category.written:
        return
    # A `when` or some tiers may have been set aside for an error, or have a misspelled key.
    if all(document.is_sound(*place, key) for key in ("when", "score", UNREAD)):
        needs_nothing = in_file_or_form("has no when", "takes any roll")
        cause = f"{quoted(category.name)} {needs_nothing}, so it cannot be missed."
        mend = in_file_or_form(
            "Add a when, or remove otherwise.",
            f"Choose what it needs, or set {key_name('otherwise')} to score 0.",
        )
        document.add_error((*place, "otherwise"), Message(cause, mend))


def check_category_scores(ruleset: Ruleset, rules: Rules, index: int, document: Document) -> None:
    """Record an error if the category at `index` can never score, or has a wrong example."""
    category = ruleset.categories[index]
    table = rules.table
    if category.has_tiers and not _check_each_tier_can_pay(category, rules, index, document):
        return
    if not any(paying_rule(category, roll) for roll in table.rolls):
        key = "when"
        problem = in_file_or_form("meets its when", "has what it needs")
        mend = "Ask for less."
    elif not any(table.scores[index]) and not any(table.first_roll_scores[index]):
        key = "score"
        problem = "gives it a point"
        mend = "Change its score."
    else:
        _check_examples(category, rules, index, document)
        return
    cause = (
        f"{quoted(category.name)} can never score: no roll of "
        f"{counted(rules.dice, 'die', 'dice')} with {rules.sides} sides {problem}."
    )
    document.add_error(("categories", index, key), Message(cause, mend))


def _check_each_tier_can_pay(
    category: Category, rules: Rules, index: int, document: Document
) -> bool:
    """Record an error for each tier that no roll is paid by, and tell whether there is none."""
    rolls = rules.table.rolls
    paying_rules = (paying_rule(category, roll) for roll in rolls)
    paying_places = {rule.place for rule in paying_rules if rule}
    for number, rule in enumerate(category.scoring_rules, start=1):
        if rule.place in paying_places:
            continue
        assert rule.when
        subject = f"Tier {number} of {quoted(category.name)} can never pay:"
        meeting_rolls = (roll for roll in rolls if rule.when.met_by(roll) is not None)
        if any(paying_rule(category, roll) for roll in meeting_rolls):
            cause = f"{subject} every roll that meets it also meets an earlier tier."
            mend = "The first that holds pays, so put the hardest first."
        else:
            cause = f"{subject} no roll of {counted(rules.dice, 'die', 'dice')} meets it."
            mend = "Ask for less."
        document.add_error(("categories", index, *rule.place), Message(cause, mend))
    return len(paying_places) == len(category.scoring_rules)


def _check_examples(category: Category, rules: Rules, index: int, document: Document) -> None:
    """Record an error for each example with the wrong number of dice, or the wrong score."""
    for position, example in enumerate(category.examples):
        place = ("categories", index, "examples", position)
        if not document.is_sound(*place):
            continue
        dice = rules.dice_set.spelled_out(example.dice)
        if len(example.dice) != rules.dice:
            document.add_error(
                place,
                f"The example {dice} has {counted(len(example.dice), 'die', 'dice')}, but the game "
                f"has {rules.dice}. Give it {rules.dice}.",
            )
            continue
        roll = tuple(sorted(example.dice))
        true_score = rules.table.scores_of(roll)[index]
        if true_score != example.score:
            cause = (
                f"The example {dice} scores {true_score} in {quoted(category.name)}, "
                f"not {example.score}."
            )
            correction = in_file_or_form(f"Write score: {true_score}", f"Make it {true_score}")
            document.add_error(place, Message(cause, f"{correction}, or change the rule."))


def warn_of_identical_categories(
    ruleset: Ruleset, rules: Rules, sound_categories: list[int], document: Document
) -> None:
    """Warn of each category that always scores the same as an earlier one. Only `lint` shows it."""
    first_index_by_scores: dict[tuple[int, ...], int] = {}
    for index in sound_categories:
        scores = rules.table.scores[index] + rules.table.first_roll_scores[index]
        first_index = first_index_by_scores.setdefault(scores, index)
        # Written categories are all zeros in the table, and are not alike for that.
        if first_index == index or not any(scores):
            continue
        message = (
            f"{quoted(ruleset.categories[index].name)} always scores the same as "
            f"{quoted(ruleset.categories[first_index].name)}. "
            "Change one, unless you want two alike."
        )
        document.add_warning(("categories", index), message, is_lint_only=True)
