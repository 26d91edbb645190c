"""This module words each way to score for the rules page: a category, a bonus or the joker."""

from dataclasses import dataclass, replace

from generator.game.example_rolls import ShownRoll, example_roll
from generator.game.game import Game
from generator.game.rows import Row, describe_bonus_members
from generator.rules.bonuses import Bonus
from generator.rules.joker import Joker
from generator.wording.category_sentences import category_sentence
from generator.wording.fact_lookups import fill_lookups
from generator.wording.numbers_and_lists import with_minus_signs


def scoring_rows(game: Game) -> list[Row]:
    """Return the rows of the categories and bonuses. One row stands for all of a game's rounds."""
    if game.ruleset.rounds:
        category_name = game.translated_ruleset.categories[0].name
        return [replace(game.rows[0], label=category_name)]
    return [row for row in game.rows if row.legal_values and not row.is_tally]


@dataclass(frozen=True)
class WayToScore:
    """This is the rules page's entry for a category, a bonus or the joker bonus."""

    name: str
    section: str | None
    text: str
    best: str
    """This is the best score that it can give, written out for printing."""
    example: ShownRoll | None = None


def describe_way_to_score(game: Game, row: Row) -> WayToScore:
    """Return the rules page's entry for the row of a category, a bonus or the joker bonus."""
    example = None
    if row.bonus:
        text = _bonus_text(game, row.bonus)
    elif row.kind == "joker":
        assert game.rules.joker
        text = _joker_bonus_text(game, game.rules.joker)
    else:
        assert row.category is not None
        text = _category_text(game, row.category)
        example = _category_example(game, row.category)
    best = max(row.legal_values, key=game.rules.merit)
    return WayToScore(row.label, row.section, text, with_minus_signs(best), example)


def _bonus_text(game: Game, bonus: Bonus) -> str:
    """Say what a bonus needs and pays: its lowest tier first, and then any higher ones."""
    say = game.say
    lowest_tier, *higher_tiers = bonus.tiers
    text = say(
        "bonus_rule" if len(bonus.categories) > 1 else "bonus_rule_one",
        points=say.points(lowest_tier.points),
        members=describe_bonus_members(game.ruleset, bonus, say),
        at_least=with_minus_signs(lowest_tier.at_least),
    )
    if higher_tiers:
        tier_texts = [
            say("bonus_tier", points=tier.points, at_least=with_minus_signs(tier.at_least))
            for tier in higher_tiers
        ]
        text += " " + say("bonus_higher", tiers=say.listed(tier_texts, "this_or_that"))
    return text


def _joker_bonus_text(game: Game, joker: Joker) -> str:
    """Say when the joker bonus is earned, and what it pays."""
    points = game.say.points(joker.bonus)
    return game.say("joker_bonus_rule", points=points, category=game.categories[joker.category])


def _category_text(game: Game, index: int) -> str:
    """Say how the category at `index` scores, in the designer's words or else in generated ones."""
    category = game.ruleset.categories[index]
    own_text = fill_lookups(category.text or "", game.say.facts)
    if own_text:
        return own_text
    if category.written:
        return game.say("written_rule", values=game.say.values(game.rules.legal_values[index]))
    return category_sentence(category, game.rules.dice)


def _category_example(game: Game, index: int) -> ShownRoll | None:
    """Return the roll to draw for the category at `index`, or None if no roll decides it."""
    category = game.ruleset.categories[index]
    if category.written:
        return None
    table = game.rules.table
    return example_roll(category, table.rolls, table.scores[index])
