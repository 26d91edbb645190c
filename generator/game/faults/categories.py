"""These checks find faults in a category: first in its keys, and then in what it scores."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.files.document import Document, Place
from generator.files.errors import Fault
from generator.files.message_words import quoted
from generator.files.validation import UNREAD
from generator.rules.compiled_rules import Rules
from generator.rules.dice import Roll
from generator.rules.faces import listed_faces
from generator.rules.format import Category, Ruleset
from generator.rules.scoring import meets_when
from generator.wording.numbers_and_lists import counted

_KEYS_ABOUT_ROLLS = ("score", "when", "first_roll", "otherwise", "examples")


class _NamedFaces(NamedTuple):
    """These are the faces that one key of a category names, with that key's place below it."""

    place: Place
    faces: Roll


def check_category_keys(ruleset: Ruleset, index: int, document: Document) -> None:
    """Record an error for each key of the category at `index` that is missing or cannot apply."""
    category = ruleset.categories[index]
    place = ("categories", index)
    if category.written:
        _check_written_category(ruleset, category, place, document)
    else:
        _check_score_is_given(category, place, document)
    if document.is_sound("sides"):
        _check_faces_exist(category, ruleset.sides, place, document)
    _check_sums_of_matched_dice(category, place, document)
    if category.first_roll is not None and ruleset.rolls == 1:
        document.add_error(
            (*place, "first_roll"),
            f"With rolls: 1 every roll is a first roll. Give {quoted(category.name)} just a score, "
            "or raise rolls.",
        )
    _check_otherwise_can_apply(category, place, document)


def _check_written_category(
    ruleset: Ruleset, category: Category, place: Place, document: Document
) -> None:
    """Record an error if a written category comes with keys about rolls, a joker, or no steps."""
    name = quoted(category.name)
    for key in _KEYS_ABOUT_ROLLS:
        if key in category.model_fields_set:
            document.add_error(
                (*place, key), f"No roll decides {name}, since it is written. Remove {key}."
            )
    if ruleset.joker:
        document.add_error(
            (*place, "written"), f"A joker cannot score in {name}. Remove written, or the joker."
        )
    if not ruleset.steps and document.is_sound("steps"):
        document.add_error(
            ("steps",),
            f"Nothing tells players how {name} is scored. Add steps, one for each part of a turn.",
            line=document.line_of((*place, "written")),
        )


def _check_score_is_given(category: Category, place: Place, document: Document) -> None:
    """Record an error if the category has no `score`, unless a faulty one was set aside."""
    if "score" in category.model_fields_set:
        return
    if document.is_sound(*place, "score") and document.is_sound(*place, "written"):
        whose = "" if category.name == UNREAD else f" from {quoted(category.name)}"
        document.add_error((*place, "score"), f'"score" is missing{whose}. Add it, with a value.')


def _check_faces_exist(category: Category, sides: int, place: Place, document: Document) -> None:
    """Record an error for each key of the category that names a face that the dice lack."""
    for named in _faces_named_in(category):
        impossible_faces = [face for face in named.faces if face > sides]
        if impossible_faces:
            document.add_error(
                (*place, *named.place),
                f"{quoted(category.name)} names the face {impossible_faces[0]}, which dice of "
                f"{sides} sides lack. Use 1 to {sides}, or raise sides.",
            )


def _faces_named_in(category: Category) -> Iterator[_NamedFaces]:
    """Yield the faces that each of the category's conditions, formulas and examples names."""
    if category.when:
        for place, condition in category.when.conditions_at_any_depth():
            yield _NamedFaces(("when", *place), condition.named_faces())
    for formula_key, formula in category.formulas.items():
        for key in ("sum", "count", "minus"):
            yield _NamedFaces((formula_key, key), listed_faces(getattr(formula, key)))
    for index, example in enumerate(category.examples):
        yield _NamedFaces(("examples", index), example.dice)


def _check_sums_of_matched_dice(category: Category, place: Place, document: Document) -> None:
    """Record an error for each formula that has `sum: matched` where no dice are matched."""
    has_of_a_kind = category.when and category.when.of_a_kind
    for key, formula in category.formulas.items():
        if formula.sum != "matched":
            continue
        if key == "otherwise":
            problem = "no dice match when the category is missed. Give otherwise another score."
        elif not has_of_a_kind and document.is_sound(*place, "when"):
            problem = "nothing says which match. Put of_a_kind directly under when."
        else:
            continue
        document.add_error(
            (*place, key), f"{quoted(category.name)} sums the matched dice, but {problem}"
        )


def _check_otherwise_can_apply(category: Category, place: Place, document: Document) -> None:
    """Record an error if the category has a score for a miss, but no `when` to miss."""
    if not category.otherwise or category.when or category.written:
        return
    # A `when` may have been set aside for an error of its own, or have a misspelled key.
    if document.is_sound(*place, "when") and document.is_sound(*place, UNREAD):
        document.add_error(
            (*place, "otherwise"),
            f"{quoted(category.name)} has no when, so it cannot be missed. "
            "Add a when, or remove otherwise.",
        )


def check_category_scores(ruleset: Ruleset, rules: Rules, index: int, document: Document) -> None:
    """Record an error if the category at `index` can never score, or has a wrong example."""
    category = ruleset.categories[index]
    table = rules.table
    if not any(meets_when(category, roll) for roll in table.rolls):
        key = "when"
        problem = "meets its when. Ask for less"
    elif not any(table.scores[index]) and not any(table.first_roll_scores[index]):
        key = "score"
        problem = "gives it a point. Change its score"
    else:
        _check_examples(category, rules, index, document)
        return
    document.add_error(
        ("categories", index, key),
        f"{quoted(category.name)} can never score: no roll of "
        f"{counted(rules.dice, 'die', 'dice')} with {rules.sides} sides {problem}.",
    )


def _check_examples(category: Category, rules: Rules, index: int, document: Document) -> None:
    """Record an error for each example with the wrong number of dice, or the wrong score."""
    for position, example in enumerate(category.examples):
        place = ("categories", index, "examples", position)
        if not document.is_sound(*place):
            continue
        dice = " ".join(map(str, example.dice))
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
            document.add_error(
                place,
                f"The example {dice} scores {true_score} in {quoted(category.name)}, "
                f"not {example.score}. Write score: {true_score}, or change the rule.",
            )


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
        line = document.line_of(("categories", index))
        document.faults.append(
            Fault(document.name, line, message, is_warning=True, is_lint_only=True)
        )
