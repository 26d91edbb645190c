"""Sections group the categories, and decide their order on the pad."""

from generator.game.headings import key_of
from generator.rules.format import Ruleset


def sections_of(ruleset: Ruleset) -> list[tuple[str | None, list[int]]]:
    """The categories in printed order: a section gathers where it first appears."""
    groups: list[tuple[str | None, list[int]]] = []
    by_key: dict[str, list[int]] = {}
    for index, category in enumerate(ruleset.categories):
        if category.section and key_of(category.section) in by_key:
            by_key[key_of(category.section)].append(index)
        elif category.section:
            groups.append((category.section, by_key.setdefault(key_of(category.section), [index])))
        elif groups and groups[-1][0] is None:
            groups[-1][1].append(index)
        else:
            groups.append((None, [index]))
    return groups
