"""Games of rounds, and points that are written rather than rolled."""

from generator.rules.format import Ruleset
from generator.wording.page_phrases import Phrases

_SPELLINGS = ("Round {}", "{}", "R{}", "Rd {}", "Rnd {}", "Turn {}", "Round {} points")


def expand_rounds(ruleset: Ruleset, say: Phrases) -> Ruleset:
    """As it is played: with a category for each round, filled from the top down."""
    if not ruleset.rounds or len(ruleset.categories) > 1:
        return ruleset
    [category] = ruleset.categories
    spellings = [*_SPELLINGS, *(f"{name} {{}}" for name in (category.name, *category.aliases))]
    rounds = [
        category.model_copy(
            update={
                "name": say("round_number", number=number),
                "aliases": tuple(spelling.replace("{}", str(number)) for spelling in spellings),
                "section": None,
            }
        )
        for number in range(1, ruleset.rounds + 1)
    ]
    return ruleset.model_copy(update={"categories": tuple(rounds), "order": "down"})
