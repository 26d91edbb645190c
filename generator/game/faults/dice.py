"""These checks hold a game's dice, and what its categories ask of them, to each other."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.files.document import Document, Place
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form, key_name
from generator.rules import limits
from generator.rules.categories import Category
from generator.rules.dice import DiceSet, Roll
from generator.rules.faces import ExtremeDice, listed_faces
from generator.rules.format import Ruleset
from generator.wording.numbers_and_lists import counted

_FEWEST_FACES = 2


class _NamedFaces(NamedTuple):
    """These are the faces that one key of a category names, with that key's place below it."""

    place: Place
    faces: Roll


def check_face_names(ruleset: Ruleset, document: Document) -> None:
    """Record an error for each name that no face can have, and for a wrong number of names."""
    names = ruleset.faces
    if not names:
        return
    if len(names) < _FEWEST_FACES:
        mend = in_file_or_form("Put a comma between their names.", "Name another.")
        document.add_error(("faces",), Message("A die needs two faces or more.", mend))
        return
    if "stated_sides" in ruleset.model_fields_set and ruleset.stated_sides != len(names):
        cause = f"The dice have {ruleset.stated_sides} sides, but {len(names)} faces are named."
        document.add_error(("sides",), Message(cause, f"Remove {key_name('sides')}."))

    seen = set()
    for index, name in enumerate(names):
        if len(name) > limits.FACE_NAME or " " in name:
            cause = f"The face {quoted(name)} does not fit on a die."
            mend = f"Name it in up to {limits.FACE_NAME} characters, with no space."
            document.add_error(("faces", index), Message(cause, mend))
        elif name.casefold() in seen:
            cause = f"Two faces are named {quoted(name)}."
            mend = "Give each its own name. A rule can list several faces to treat them alike."
            document.add_error(("faces", index), Message(cause, mend))
        seen.add(name.casefold())


def check_category_fits_dice(
    category: Category, dice: DiceSet, place: Place, document: Document
) -> None:
    """Record an error for each key of a category that asks for what the game's dice lack."""
    _check_faces_exist(category, dice.sides, place, document)
    if dice.face_names:
        _check_no_numbers_are_needed(category, dice, place, document)
    else:
        _check_enough_dice(category, dice.number, place, document)


def _check_faces_exist(category: Category, sides: int, place: Place, document: Document) -> None:
    """Record an error for each key of the category that names a face that the dice lack."""
    for named in _faces_named_in(category):
        impossible_faces = [face for face in named.faces if face > sides]
        if impossible_faces:
            cause = (
                f"{quoted(category.name)} names the face {impossible_faces[0]}, which dice of "
                f"{sides} sides lack."
            )
            mend = f"Use 1 to {sides}, or raise {key_name('sides')}."
            document.add_error((*place, *named.place), Message(cause, mend))


def _faces_named_in(category: Category) -> Iterator[_NamedFaces]:
    """Yield the faces that each of the category's conditions, formulas and examples names."""
    for place, condition in category.conditions_at_any_depth():
        yield _NamedFaces(place, condition.named_faces())
    for place, formula in category.formulas.items():
        for key in ("sum", "count", "minus"):
            yield _NamedFaces((*place, key), listed_faces(getattr(formula, key)))
    for index, example in enumerate(category.examples):
        yield _NamedFaces(("examples", index), example.dice)


def _check_no_numbers_are_needed(
    category: Category, dice: DiceSet, place: Place, document: Document
) -> None:
    """Record an error wherever a category adds up named faces, or takes them as odd or even."""
    cause = (
        f"{quoted(category.name)} takes the dice as numbers, but named faces have no points, "
        "and are neither odd nor even."
    )
    top_face = dice.face_names[-1]
    for inner_place, condition in category.conditions_at_any_depth():
        if condition.needs_numbers():
            example = in_file_or_form(f", as in count: {{of: [{top_face}], at_least: 2}}")
            mend = f"Ask for faces by name{example}."
            document.add_error((*place, *inner_place), Message(cause, mend))
    for inner_place, formula in category.formulas.items():
        if formula.sum or {formula.count, formula.minus} & {"odd", "even"}:
            example = in_file_or_form(f", as in {{count: [{top_face}], times: 5}}")
            mend = f"Give a number of points, or count faces by name{example}."
            document.add_error((*place, *inner_place), Message(cause, mend))


def _check_enough_dice(category: Category, number: int, place: Place, document: Document) -> None:
    """Record an error for each formula that takes more highest or lowest dice than there are."""
    for inner_place, formula in category.formulas.items():
        for picked in (formula.sum, formula.minus):
            if isinstance(picked, ExtremeDice) and picked.count > number:
                cause = (
                    f"{quoted(category.name)} takes the {picked.count} {picked.end} dice, but the "
                    f"game has {counted(number, 'die', 'dice')}."
                )
                mend = f"Take {number} or fewer."
                document.add_error((*place, *inner_place), Message(cause, mend))
