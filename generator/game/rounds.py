"""A game of rounds is played as if it had one category for each round."""

from generator.game.sections import printed_order
from generator.rules.categories import Category
from generator.rules.columns import compile_columns
from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.rules.table import ScoreTable
from generator.wording.page_phrases import Phrases

# A spreadsheet may head a round in any of these ways. The round's number goes in the braces.
_ROUND_SPELLINGS = ("Round {}", "{}", "R{}", "Rd {}", "Rnd {}", "Turn {}", "Round {} points")


def expand_rounds(ruleset: Ruleset, say: Phrases) -> Ruleset:
    """Return the ruleset with a category for each round, to be filled from the top down.

    It is unchanged if it has no rounds, or if it wrongly has both rounds and several categories.
    """
    if not ruleset.rounds or len(ruleset.categories) > 1:
        return ruleset
    [category] = ruleset.categories
    rounds = tuple(
        _category_for_round(category, number, say) for number in range(1, ruleset.rounds + 1)
    )
    return ruleset.model_copy(update={"categories": rounds, "order": "down"})


def with_extra_rounds(ruleset: Ruleset, extra_rounds: int) -> Ruleset:
    """Return a ruleset of rounds with so many more of them."""
    if not extra_rounds:
        return ruleset
    return ruleset.model_copy(update={"rounds": (ruleset.rounds or 0) + extra_rounds})


def compile_rounds(ruleset: Ruleset) -> Rules:
    """Compile a game of rounds that is known to have no faults."""
    as_played = expand_rounds(ruleset, Phrases(labels={}, facts={}))
    each_round = ruleset.categories * len(as_played.categories)
    table = ScoreTable(each_round, ruleset.dice, ruleset.sides)
    columns = compile_columns(as_played, printed_order(as_played))
    return Rules(as_played, table, columns, bonuses=(), joker=None)


def _category_for_round(category: Category, number: int, say: Phrases) -> Category:
    """Return a copy of the category that has the name and the aliases of the round so numbered."""
    own_spellings = [name + " {}" for name in (category.name, *category.aliases)]
    # A designer's name may hold braces of its own, which str.format could not take.
    aliases = tuple(
        spelling.replace("{}", str(number)) for spelling in (*_ROUND_SPELLINGS, *own_spellings)
    )
    name = say("round_number", number=number)
    return category.model_copy(update={"name": name, "aliases": aliases, "section": None})
