"""A ruleset's bonuses are checked and compiled here, with the categories that they name."""

from functools import partial

from generator.files.document import Document, Place
from generator.files.message_words import quoted, suggestion_for
from generator.files.messages import Message, in_file_or_form, key_name
from generator.game.category_names import find_category
from generator.game.name_matching import name_key
from generator.rules.bonuses import Bonus, Tier
from generator.rules.compiled_rules import Rules
from generator.rules.format import BonusKeys, Ruleset
from generator.wording.numbers_and_lists import listed


def compile_bonuses(ruleset: Ruleset, document: Document) -> dict[int, Bonus]:
    """Return the sound bonuses by their position in the file, and record the others' errors."""
    bonuses = {}
    for index, keys in enumerate(ruleset.bonuses):
        place = ("bonuses", index)
        if not document.is_sound(*place):
            continue
        categories = _counted_categories(keys, ruleset, document, place)
        _check_terms(keys, document, place)
        if categories and document.is_sound(*place):
            bonuses[index] = _bonus_of(keys, categories)
    return bonuses


def _check_terms(keys: BonusKeys, document: Document, place: Place) -> None:
    """Record an error unless a bonus says in just one way what it needs, and what it pays."""
    name = quoted(keys.name)
    is_given_by_key = {
        "at_least": keys.at_least is not None,
        "at_most": keys.at_most is not None,
        "no_zeros": keys.no_zeros,
        "tiers": bool(keys.tiers),
    }
    given = [key_name(key) for key, is_given in is_given_by_key.items() if is_given]
    if len(given) > 1:
        mend = "Keep one. For both, make a second bonus."
        document.add_error(place, Message(f"{name} has {listed(given)}.", mend))
    elif not given:
        mend = in_file_or_form(
            "Give it at_least, at_most or no_zeros with points, or tiers alone, "
            "as in tiers: {40: 10, 50: 25}.",
            "Choose what it needs.",
        )
        document.add_error(place, Message(f"{name} does not say what earns it.", mend))
    elif keys.tiers and keys.points is not None:
        cause = f"{name} has {key_name('tiers')}, which say what it pays."
        document.add_error((*place, "points"), Message(cause, f"Remove {key_name('points')}."))
    elif not keys.tiers and not keys.points:
        mend = "Give it points above 0, or below 0 for a penalty."
        document.add_error((*place, "points"), Message(f"{name} pays nothing.", mend))
    elif 0 in keys.tiers.values():
        mend = "Give each tier points above 0, or below 0 for a penalty."
        document.add_error((*place, "tiers"), Message(f"A tier of {name} pays nothing.", mend))


def _bonus_of(keys: BonusKeys, categories: tuple[int, ...]) -> Bonus:
    """Compile a bonus whose keys are sound."""
    bonus = partial(Bonus, keys.name, keys.aliases, categories)
    points = keys.points or 0
    if keys.no_zeros:
        return bonus("no_zeros", (Tier(len(categories), points),))
    if keys.at_most is not None:
        return bonus("at_most", (Tier(keys.at_most + 1, 0),), base_points=points)
    points_by_sum = keys.tiers if keys.at_least is None else {keys.at_least: points}
    return bonus("at_least", tuple(Tier(*tier) for tier in sorted(points_by_sum.items())))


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
    """Record an error if the bonus at `index` asks for a sum that its categories cannot have."""
    tallies = bonus.tally_range([rules.legal_values[category] for category in bonus.categories])
    lowest_sum = tallies[0]
    highest_sum = tallies[-1]
    needed = bonus.tiers[-1].at_least
    if bonus.kind == "at_most" and bonus.at_most < lowest_sum:
        cause = (
            f"{quoted(bonus.name)} can never apply: it needs {bonus.at_most} or less, and its "
            f"categories add up to {lowest_sum} at least."
        )
        mend = f"Ask for {lowest_sum} or more."
        document.add_error(("bonuses", index, "at_most"), Message(cause, mend))
    elif bonus.kind == "at_least" and needed > highest_sum:
        key = "tiers" if len(bonus.tiers) > 1 else "at_least"
        cause = (
            f"{quoted(bonus.name)} cannot be reached: it needs {needed}, and its categories add "
            f"up to {highest_sum} at most."
        )
        mend = f"Ask for {highest_sum} or less."
        document.add_error(("bonuses", index, key), Message(cause, mend))
