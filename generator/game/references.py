"""Bonuses and the joker, with the categories that they name looked up."""

from generator.files.document import Document, Place
from generator.files.errors import quoted, suggest
from generator.game.headings import key_of
from generator.rules.compiled import Bonus
from generator.rules.format import BonusKeys, Ruleset
from generator.rules.joker import Joker, categories_by_face
from generator.rules.table import ScoreTable
from generator.wording.numbers_and_lists import listed


def compile_bonuses(ruleset: Ruleset, document: Document) -> dict[int, Bonus]:
    """The sound bonuses by their position in the file; the faults of the others are recorded."""
    bonuses = {}
    for index, keys in enumerate(ruleset.bonuses):
        if not document.sound("bonuses", index):
            continue
        members = _members(keys, ruleset, document, index)
        tiers = keys.tiers
        if keys.at_least is not None and keys.points and not tiers:
            tiers = {keys.at_least: keys.points}
        elif keys.at_least is not None or keys.points or not tiers:
            document.error(
                ("bonuses", index),
                f"{quoted(keys.name)} needs either at_least and points, or tiers alone, "
                "as in tiers: {40: 10, 50: 25}.",
            )
        if members and document.sound("bonuses", index):
            bonuses[index] = Bonus(keys.name, keys.aliases, members, tuple(sorted(tiers.items())))
    return bonuses


def _members(keys: BonusKeys, ruleset: Ruleset, document: Document, index: int) -> tuple[int, ...]:
    place, name = ("bonuses", index), quoted(keys.name)
    if bool(keys.section) == bool(keys.categories):
        problem = "has both a section and categories" if keys.section else "names no category"
        document.error(
            place, f"{name} {problem}. Give it either a section or a list of categories."
        )
        return ()
    if keys.section:
        sections = [category.section or "" for category in ruleset.categories]
        members = [
            i for i, section in enumerate(sections) if key_of(section) == key_of(keys.section)
        ]
        if not members:
            known = [section for section in dict.fromkeys(sections) if section]
            mend = suggest(keys.section, known) if known else "Give some categories that section."
            document.error(
                (*place, "section"),
                f"{name} counts the section {quoted(keys.section)}, which has no category. {mend}",
            )
        return tuple(members)
    members = []
    for position, typed in enumerate(keys.categories):
        found = _find_category(typed, ruleset, document, (*place, "categories", position))
        if found in members:
            document.error((*place, "categories"), f"{name} names {quoted(typed)} twice. Keep one.")
        elif found is not None:
            members.append(found)
    return tuple(sorted(members))


def _find_category(typed: str, ruleset: Ruleset, document: Document, place: Place) -> int | None:
    names = [category.name for category in ruleset.categories]
    keys = [key_of(name) for name in names]
    if key_of(typed) in keys:
        return keys.index(key_of(typed))
    document.error(place, f"There is no category {quoted(typed)}. {suggest(typed, names)}")
    return None


def compile_joker(
    ruleset: Ruleset, table: ScoreTable, document: Document, table_is_sound: bool
) -> Joker | None:
    keys = ruleset.joker
    if keys is None or not document.sound("joker"):
        return None
    trigger = _find_category(keys.category, ruleset, document, ("joker", "category"))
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
