"""Bonuses: extra points when some categories add up to enough."""

from dataclasses import dataclass

from generator.files.document import Document
from generator.files.errors import quoted, suggest
from generator.game.headings import key_of
from generator.rules.format import BonusKeys, Ruleset


@dataclass(frozen=True)
class Bonus:
    name: str
    aliases: tuple[str, ...]
    categories: tuple[int, ...]
    tiers: tuple[tuple[int, int], ...]
    """The sum needed and what it pays, by rising sum."""

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The tiers that change what is paid."""
        return [(needed, paid) for needed, paid in self.tiers if paid != self.pays(needed - 1)]

    def pays(self, total: int) -> int:
        paid = 0
        for needed, points in self.tiers:
            if total >= needed:
                paid = points
        return paid


def compile_bonuses(ruleset: Ruleset, document: Document) -> dict[int, Bonus]:
    """The sound bonuses by their position in the file; the faults of the others are recorded."""
    bonuses = {}
    for index, keys in enumerate(ruleset.bonuses):
        if not document.sound("bonuses", index):
            continue
        members = _members(keys, ruleset, document, index)
        tiers = keys.tiers
        if keys.at_least and keys.points and not tiers:
            tiers = {keys.at_least: keys.points}
        elif keys.at_least or keys.points or not tiers:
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
        members = [i for i, own in enumerate(sections) if key_of(own) == key_of(keys.section)]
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


def find_category(
    typed: str, ruleset: Ruleset, document: Document, place: tuple[str | int, ...]
) -> int | None:
    names = [category.name for category in ruleset.categories]
    keys = [key_of(name) for name in names]
    if key_of(typed) in keys:
        return keys.index(key_of(typed))
    document.error(place, f"There is no category {quoted(typed)}. {suggest(typed, names)}")
    return None
