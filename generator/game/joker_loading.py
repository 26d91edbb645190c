"""The ruleset's joker is checked and compiled here."""

from generator.files.document import Document
from generator.files.errors import quoted
from generator.game.category_names import find_category
from generator.rules.format import Ruleset
from generator.rules.joker import Joker, categories_by_face
from generator.rules.table import ScoreTable
from generator.wording.numbers_and_lists import listed


def compile_joker(
    ruleset: Ruleset, table: ScoreTable, document: Document, table_is_sound: bool
) -> Joker | None:
    keys = ruleset.joker
    if keys is None or not document.sound("joker"):
        return None
    trigger = find_category(keys.category, ruleset, document, ("joker", "category"))
    if ruleset.spare_turns:
        document.error(("joker",), "A game cannot have a joker and spare turns. Remove one.")
    if any((column.order or ruleset.order) != "free" for column in ruleset.column_keys):
        document.error(
            ("joker",),
            "A game cannot have a joker and an order: each says where a roll must go. Remove one.",
        )
    if trigger is not None and ruleset.categories[trigger].otherwise:
        document.error(
            ("categories", trigger, "otherwise"),
            f"{quoted(keys.category)} is the joker's category, which must score 0 when it is "
            "missed. Remove otherwise, or the joker.",
        )
        return None
    if not table_is_sound:
        return None
    if lacking := [
        face for face, found in enumerate(categories_by_face(ruleset), 1) if len(found) != 1
    ]:
        document.error(
            ("joker",),
            "A joker needs exactly one category for each face, with no when and a score such as "
            f"{{sum: [{lacking[0]}]}}. Mend that for {listed(f'{face}s' for face in lacking)}.",
        )
    if trigger is None:
        return None
    scored = zip(table.rolls * 2, table.scores[trigger] + table.first_scores[trigger], strict=True)
    if mixed := next((roll for roll, score in scored if score and roll[0] != roll[-1]), None):
        document.error(
            ("joker", "category"),
            f"The joker's category must score only when all dice are alike, but "
            f"{quoted(keys.category)} scores for {' '.join(map(str, mixed))}. "
            f"Give it when: {{of_a_kind: {ruleset.dice}}}.",
        )
    return Joker(ruleset, keys, trigger) if document.sound("joker") else None
