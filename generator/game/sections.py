"""Sections group the categories, and so decide their order on the pad."""

from typing import NamedTuple

from generator.game.name_matching import name_key
from generator.rules.format import Ruleset


class CategoryGroup(NamedTuple):
    """These categories are printed together: those of one section, or a run that has none."""

    section: str | None
    categories: list[int]


def category_groups(ruleset: Ruleset) -> list[CategoryGroup]:
    """Return the categories in groups, as printed. A section gathers where it first appears."""
    groups: list[CategoryGroup] = []
    groups_by_section_key: dict[str, CategoryGroup] = {}
    for index, category in enumerate(ruleset.categories):
        if category.section:
            key = name_key(category.section)
            if key not in groups_by_section_key:
                groups_by_section_key[key] = CategoryGroup(category.section, [])
                groups.append(groups_by_section_key[key])
            groups_by_section_key[key].categories.append(index)
        elif groups and groups[-1].section is None:
            groups[-1].categories.append(index)
        else:
            groups.append(CategoryGroup(None, [index]))
    return groups


def printed_order(ruleset: Ruleset) -> list[int]:
    """Return the indexes of the categories, from the top of the pad down."""
    return [index for group in category_groups(ruleset) for index in group.categories]


def section_holding(ruleset: Ruleset, categories: tuple[int, ...]) -> str | None:
    """Return the section that has all these categories, or None if no one section does."""
    for group in category_groups(ruleset):
        if set(categories) <= set(group.categories):
            return group.section
    return None


def section_made_of(ruleset: Ruleset, categories: tuple[int, ...]) -> str | None:
    """Return the section that has exactly these categories, or None if no section does."""
    for group in category_groups(ruleset):
        if tuple(group.categories) == categories:
            return group.section
    return None
