"""These checks find faults in a category."""

from collections.abc import Iterator

from generator.files.document import Document, Place
from generator.files.errors import Fault, quoted
from generator.files.validation import UNREAD
from generator.rules.compiled import Rules
from generator.rules.dice import Roll
from generator.rules.faces import listed_faces
from generator.rules.format import Category, Ruleset
from generator.rules.scoring import meets_when
from generator.wording.numbers_and_lists import counted


def check_written(ruleset: Ruleset, index: int, document: Document) -> None:
    category, place = ruleset.categories[index], ("categories", index)
    name, given = quoted(category.name), category.model_fields_set
    if not category.written:
        if "score" not in given and all(document.sound(*place, k) for k in ("score", "written")):
            whose = f" from {name}" if category.name != UNREAD else ""
            document.error((*place, "score"), f'"score" is missing{whose}. Add it, with a value.')
        return
    for key in ("score", "when", "first_roll", "otherwise", "examples"):
        if key in given:
            document.error(
                (*place, key), f"No roll decides {name}, since it is written. Remove {key}."
            )
    if ruleset.joker:
        document.error(
            (*place, "written"), f"A joker cannot score in {name}. Remove written, or the joker."
        )
    if not ruleset.steps and document.sound("steps"):
        document.error(
            ("steps",),
            f"Nothing tells players how {name} is scored. Add steps, one for each part of a turn.",
            document.line((*place, "written")),
        )


def check_category(ruleset: Ruleset, index: int, document: Document) -> None:
    """The faults that keep a category out of the table."""
    category, place = ruleset.categories[index], ("categories", index)
    if document.sound("sides"):
        for below, faces in _named_faces(category):
            if lacking := [face for face in faces if face > ruleset.sides]:
                document.error(
                    (*place, *below),
                    f"{quoted(category.name)} names the face {lacking[0]}, which dice of "
                    f"{ruleset.sides} sides lack. Use 1 to {ruleset.sides}, or raise sides.",
                )
    name, when_is_read = quoted(category.name), document.sound(*place, "when")
    has_kind = category.when and category.when.of_a_kind
    for key in (key for key, formula in category.formulas.items() if formula.sum == "matched"):
        if key == "otherwise":
            mend = "no dice match when the category is missed. Give otherwise another score."
        elif when_is_read and not has_kind:
            mend = "nothing says which match. Put of_a_kind directly under when."
        else:
            continue
        document.error((*place, key), f"{name} sums the matched dice, but {mend}")
    if category.first_roll is not None and ruleset.rolls == 1:
        document.error(
            (*place, "first_roll"),
            f"With rolls: 1 every roll is a first roll. Give {name} just a score, or raise rolls.",
        )
    lacks_when = when_is_read and not (category.when or category.written)
    if category.otherwise and lacks_when and document.sound(*place, UNREAD):
        document.error(
            (*place, "otherwise"),
            f"{name} has no when, so it cannot be missed. Add a when, or remove otherwise.",
        )


def _named_faces(category: Category) -> Iterator[tuple[Place, Roll]]:
    if category.when:
        for place, condition in category.when.conditions_at_any_depth():
            yield ("when", *place), condition.named_faces()
    for name, formula in category.formulas.items():
        for key in ("sum", "count", "minus"):
            yield (name, key), listed_faces(getattr(formula, key))
    for index, example in enumerate(category.examples):
        yield ("examples", index), example.dice


def check_scores(ruleset: Ruleset, rules: Rules, index: int, document: Document) -> None:
    category, place = ruleset.categories[index], ("categories", index)
    scores, name = rules.table.scores[index], quoted(category.name)
    unmet = not any(meets_when(category, roll) for roll in rules.table.rolls)
    if unmet or not any(scores + rules.table.first_scores[index]):
        why = "meets its when. Ask for less" if unmet else "gives it a point. Change its score"
        document.error(
            (*place, "when" if unmet else "score"),
            f"{name} can never score: no roll of {counted(rules.dice, 'die', 'dice')} with "
            f"{rules.sides} sides {why}.",
        )
        return
    for number, example in enumerate(category.examples):
        here, dice = (*place, "examples", number), " ".join(map(str, example.dice))
        if not document.sound(*here):
            continue
        if len(example.dice) != rules.dice:
            document.error(
                here,
                f"The example {dice} has {counted(len(example.dice), 'die', 'dice')}, but the game "
                f"has {rules.dice}. Give it {rules.dice}.",
            )
        elif (real := scores[rules.table.position[tuple(sorted(example.dice))]]) != example.score:
            document.error(
                here,
                f"The example {dice} scores {real} in {name}, not {example.score}. "
                f"Write score: {real}, or change the rule.",
            )


def warn_of_identical_categories(
    ruleset: Ruleset, rules: Rules, sound: list[int], document: Document
) -> None:
    first_with: dict[tuple[int, ...], int] = {}
    for index in sound:
        scores = rules.table.scores[index] + rules.table.first_scores[index]
        if (twin := first_with.setdefault(scores, index)) != index and any(scores):
            message = (
                f"{quoted(ruleset.categories[index].name)} always scores the same as "
                f"{quoted(ruleset.categories[twin].name)}. Change one, unless you want two alike."
            )
            line = document.line(("categories", index))
            document.faults.append(Fault(document.name, line, message, True, lint_only=True))
