"""A ruleset's bonuses are checked and compiled here, with the categories that they name."""

from generator.files.document import Document, Place
from generator.files.message_words import quoted, suggestion_for
from generator.game.category_names import find_category
from generator.game.name_matching import name_key
from generator.rules.bonuses import Bonus, Tier
from generator.rules.compiled_rules import Rules
from generator.rules.format import BonusKeys, Ruleset


def compile_bonuses(ruleset: Ruleset, document: Document) -> dict[int, Bonus]:
    """Return the sound bonuses by their position in the file, and record the others' errors."""
    bonuses = {}
    for index, keys in enumerate(ruleset.bonuses):
        place = ("bonuses", index)
        if not document.is_sound(*place):
            continue
        categories = _counted_categories(keys, ruleset, document, place)
        tiers = _read_tiers(keys, document, place)
        if categories and document.is_sound(*place):
            bonuses[index] = Bonus(keys.name, keys.aliases, categories, tiers)
    return bonuses


def _read_tiers(keys: BonusKeys, document: Document, place: Place) -> tuple[Tier, ...]:
    """Return a bonus's tiers by rising sum. Record an error if they are missing or given twice."""
    if keys.at_least is not None and keys.points and not keys.tiers:
        return (Tier(keys.at_least, keys.points),)
    if keys.tiers and keys.at_least is None and not keys.points:
        return tuple(Tier(at_least, points) for at_least, points in sorted(keys.tiers.items()))
    document.add_error(
        place,
        f"{quoted(keys.name)} needs either at_least and points, or tiers alone, "
        "as in tiers: {40: 10, 50: 25}.",
    )
    return ()


def _counted_categories(
    keys: BonusKeys, ruleset: Ruleset, document: Document, place: Place
) -> tuple[int, ...]:
    """Return the indexes of the categories that count toward a bonus, and record any errors."""
    if keys.section and not keys.categories:
        return _categories_in_section(keys.section, keys.name, ruleset, document, place)
    if keys.categories and not keys.section:
        return _listed_categories(keys, ruleset, document, place)
    problem = "has both a section and categories" if keys.section else "names no category"
    document.add_error(
        place, f"{quoted(keys.name)} {problem}. Give it either a section or a list of categories."
    )
    return ()


def _categories_in_section(
    section: str, bonus_name: str, ruleset: Ruleset, document: Document, place: Place
) -> tuple[int, ...]:
    """Return the indexes of the categories in a bonus's section. Record an error if it has none."""
    indexes = tuple(
        index
        for index, category in enumerate(ruleset.categories)
        if category.section and name_key(category.section) == name_key(section)
    )
    if indexes:
        return indexes
    known_sections = dict.fromkeys(
        category.section for category in ruleset.categories if category.section
    )
    if known_sections:
        remedy = suggestion_for(section, known_sections)
    else:
        remedy = "Give some categories that section."
    document.add_error(
        (*place, "section"),
        f"{quoted(bonus_name)} counts the section {quoted(section)}, which has no category. "
        f"{remedy}",
    )
    return ()


def _listed_categories(
    keys: BonusKeys, ruleset: Ruleset, document: Document, place: Place
) -> tuple[int, ...]:
    """Return the indexes of the categories that a bonus lists. Record unknown or repeated names."""
    indexes: set[int] = set()
    for position, typed_name in enumerate(keys.categories):
        index = find_category(typed_name, ruleset, document, (*place, "categories", position))
        if index is None:
            continue
        if index in indexes:
            document.add_error(
                (*place, "categories"),
                f"{quoted(keys.name)} names {quoted(typed_name)} twice. Keep one.",
            )
        indexes.add(index)
    return tuple(sorted(indexes))


def check_bonus_is_reachable(bonus: Bonus, index: int, rules: Rules, document: Document) -> None:
    """Record an error if the bonus at `index` needs more than its categories can add up to."""
    highest_sum = sum(rules.legal_values[category][-1] for category in bonus.categories)
    needed = bonus.tiers[-1].at_least
    if needed > highest_sum:
        key = "tiers" if len(bonus.tiers) > 1 else "at_least"
        document.add_error(
            ("bonuses", index, key),
            f"{quoted(bonus.name)} cannot be reached: it needs {needed}, and its categories add "
            f"up to {highest_sum} at most. Ask for {highest_sum} or less.",
        )
