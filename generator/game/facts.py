"""The facts of a game are what its texts may look up."""

from functools import cache, partial

from generator.rules.compiled import Rules
from generator.rules.format import Ruleset
from generator.wording.fact_lookups import Facts
from generator.wording.page_phrases import Phrases


def facts_of(ruleset: Ruleset, rules: Rules, say: Phrases, *originals: Ruleset) -> Facts:
    """What text may look up. In a translation, a category goes by its original name too."""

    @cache
    def chance(index: int) -> str:
        return say.chance(rules.turn_chance(index))

    return {
        "name": ruleset.name,
        "dice": rules.dice,
        "sides": rules.sides,
        "rolls": rules.rolls,
        "turns": rules.turns,
        "spare_turns": rules.spare_turns,
        **({"rounds": ruleset.rounds} if ruleset.rounds else {}),
        **({"target": say.number(ruleset.target)} if ruleset.target else {}),
        "categories": {
            category.name: {"max": rules.values[index][-1]}
            | ({} if category.written else {"chance": partial(chance, index)})
            for each in (ruleset, *originals)
            for index, category in enumerate(each.categories)
        },
    }
