"""A ruleset's joker is checked and compiled here."""

from generator.files.document import Document
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form, key_name
from generator.game.category_names import find_category
from generator.rules.dice import Roll, is_all_alike
from generator.rules.format import Ruleset
from generator.rules.joker import Joker, categories_by_face
from generator.rules.table import ScoreTable
from generator.wording.numbers_and_lists import listed


def compile_joker(
    ruleset: Ruleset, table: ScoreTable, document: Document, table_is_sound: bool
) -> Joker | None:
    """Return the ruleset's joker and record its errors. Return None if it has no sound joker.

    `table_is_sound` says that no category was left out of the table for an error of its own.
    """
    keys = ruleset.joker
    if keys is None or not document.is_sound("joker"):
        return None
    if ruleset.faces:
        cause = "A joker needs a category that adds up each face, and named faces have no points."
        mend = f"Remove the joker, or {key_name('faces')}."
        document.add_error(("joker",), Message(cause, mend))
        return None
    category = find_category(keys.category, ruleset, document, ("joker", "category"))
    _check_no_other_rule_conflicts(ruleset, document)
    if category is not None and ruleset.categories[category].otherwise:
        cause = (
            f"{quoted(keys.category)} is the joker's category, which must score 0 when it is "
            "missed."
        )
        mend = in_file_or_form(
            "Remove otherwise, or the joker.",
            f"Set {key_name('otherwise')} to score 0, or remove the joker.",
        )
        document.add_error(("categories", category, "otherwise"), Message(cause, mend))
        return None
    if not table_is_sound:
        return None
    _check_each_face_has_one_category(ruleset, document)
    if category is None:
        return None

    mixed_roll = _mixed_roll_that_scores(table, category)
    if mixed_roll:
        cause = (
            "The joker's category must score only when all dice are alike, but "
            f"{quoted(keys.category)} scores for {' '.join(map(str, mixed_roll))}."
        )
        mend = in_file_or_form(
            f"Give it when: {{of_a_kind: {ruleset.dice}}}.", f"Make it need {ruleset.dice} alike."
        )
        document.add_error(("joker", "category"), Message(cause, mend))
    if not document.is_sound("joker"):
        return None
    return Joker(ruleset, keys, category)


def _check_no_other_rule_conflicts(ruleset: Ruleset, document: Document) -> None:
    """Record an error if a game with a joker also has spare turns, or an order of filling."""
    if ruleset.spare_turns:
        document.add_error(("joker",), "A game cannot have a joker and spare turns. Remove one.")
    orders = [column.order or ruleset.order for column in ruleset.column_keys]
    if any(order != "free" for order in orders):
        document.add_error(
            ("joker",),
            "A game cannot have a joker and an order: each says where a roll must go. Remove one.",
        )


def _check_each_face_has_one_category(ruleset: Ruleset, document: Document) -> None:
    """Record an error unless each face has exactly one category that only adds it up."""
    faulty_faces = [
        face
        for face, categories in enumerate(categories_by_face(ruleset), start=1)
        if len(categories) != 1
    ]
    if faulty_faces:
        face_names = listed(f"{face}s" for face in faulty_faces)
        scoring = in_file_or_form(
            f"with no when and a score such as {{sum: [{faulty_faces[0]}]}}",
            "which takes any roll and adds up just that number",
        )
        cause = f"A joker needs exactly one category for each face, {scoring}."
        document.add_error(("joker",), Message(cause, f"Mend that for {face_names}."))


def _mixed_roll_that_scores(table: ScoreTable, category: int) -> Roll | None:
    """Return a roll that scores in the category though its dice are not all alike, if one does."""
    for scores in (table.scores[category], table.first_roll_scores[category]):
        for roll, score in zip(table.rolls, scores, strict=True):
            if score and not is_all_alike(roll):
                return roll
    return None
