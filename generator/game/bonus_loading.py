"""Bonuses and the joker, with the categories that they name looked up."""

from generator.files.document import Document
from generator.files.errors import quoted, suggest
from generator.game.category_names import find_category
from generator.game.headings import key_of
from generator.rules.compiled import Bonus, Rules, Tier
from generator.rules.format import BonusKeys, Ruleset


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
            bonuses[index] = Bonus(
                keys.name, keys.aliases, members, tuple(map(Tier._make, sorted(tiers.items())))
            )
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
        found = find_category(typed, ruleset, document, (*place, "categories", position))
        if found in members:
            document.error((*place, "categories"), f"{name} names {quoted(typed)} twice. Keep one.")
        elif found is not None:
            members.append(found)
    return tuple(sorted(members))


def check_bonus_is_reachable(bonus: Bonus, index: int, rules: Rules, document: Document) -> None:
    most = sum(rules.values[category][-1] for category in bonus.categories)
    if (needed := bonus.tiers[-1][0]) > most:
        document.error(
            ("bonuses", index, "tiers" if len(bonus.tiers) > 1 else "at_least"),
            f"{quoted(bonus.name)} cannot be reached: it needs {needed}, and its categories add "
            f"up to {most} at most. Ask for {most} or less.",
        )
