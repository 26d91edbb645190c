"""The facts of a game are what its texts may look up, such as {{ turns }}."""

from functools import cache, partial

from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.wording.fact_lookups import Facts
from generator.wording.page_phrases import Phrases


def facts_of(
    ruleset: Ruleset, rules: Rules, say: Phrases, untranslated: Ruleset | None = None
) -> Facts:
    """Return the facts that a game's texts may look up.

    Give the `untranslated` ruleset to let each category go by its original name too.
    """
    facts: dict[str, object] = {
        "name": ruleset.name,
        "dice": rules.dice,
        "sides": rules.sides,
        "rolls": rules.rolls,
        "turns": rules.turns,
        "spare_turns": rules.spare_turns,
    }
    if ruleset.rounds:
        facts["rounds"] = ruleset.rounds
    if ruleset.target:
        facts["target"] = say.number(ruleset.target)

    named_categories = list(enumerate(ruleset.categories))
    if untranslated:
        named_categories += enumerate(untranslated.categories)

    @cache
    def chance_in_words(index: int) -> str:
        return say.chance(rules.turn_chance(index))

    facts_by_category: dict[str, Facts] = {}
    for index, category in named_categories:
        category_facts: dict[str, object] = {"max": rules.legal_values[index][-1]}
        if not category.written:
            # The odds are slow to work out, so that waits until a text asks for them.
            category_facts["chance"] = partial(chance_in_words, index)
        facts_by_category[category.name] = category_facts
    facts["categories"] = facts_by_category
    return facts
