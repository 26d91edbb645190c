"""This module words each way to score for the rules page: a category, a bonus or the joker."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from generator.game.bonus_text import bonus_sentence
from generator.game.example_rolls import ShownRoll, example_rolls
from generator.game.game import Game
from generator.game.rows import Row
from generator.rules.categories import Category
from generator.rules.joker import Joker
from generator.rules.scoring import paying_rule
from generator.wording.category_sentences import category_sentence, miss_sentence, tier_line
from generator.wording.fact_lookups import fill_lookups
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import with_minus_signs


def scoring_rows(game: Game) -> list[Row]:
    """Return the rows of the categories and bonuses. One row stands for all of a game's rounds."""
    if game.ruleset.rounds:
        category_name = game.translated_ruleset.categories[0].name
        return [replace(game.rows[0], label=category_name)]
    return [row for row in game.rows if row.legal_values and not row.is_tally]


class TierText(NamedTuple):
    """This is one line in the table of a category's tiers."""

    text: str
    example: ShownRoll


@dataclass(frozen=True)
class WayToScore:
    """This is the rules page's entry for a category, a bonus or the joker bonus."""

    name: str
    section: str | None
    """This is the heading that it stands under, if any."""
    text: str
    best: str
    """This is the best score that it can give, written out for printing."""
    example: ShownRoll | None = None
    tiers: tuple[TierText, ...] = ()
    """A category with tiers has these, each with its example, in place of one example."""


def describe_way_to_score(game: Game, row: Row) -> WayToScore:
    """Return the rules page's entry for the row of a category, a bonus or the joker bonus."""
    example = None
    tiers: tuple[TierText, ...] = ()
    if row.bonus:
        text = bonus_sentence(row.bonus, game.ruleset, game.say)
    elif row.kind == "joker":
        assert game.rules.joker
        text = _joker_bonus_text(game, game.rules.joker)
    else:
        assert row.category is not None
        text = _category_text(game, row.category)
        category = game.ruleset.categories[row.category]
        table = game.rules.table
        if category.has_tiers:
            examples = example_rolls(category, table.rolls, table.scores[row.category])
            tiers = _tier_texts(game, category, examples)
        elif not category.written:
            [example] = example_rolls(category, table.rolls, table.scores[row.category])
    best = max(row.legal_values, key=game.rules.merit)
    heading = _heading_over(game, row)
    return WayToScore(row.label, heading, text, with_minus_signs(best), example, tiers)


def _heading_over(game: Game, row: Row) -> str | None:
    """Return a row's section or, for a category that would seem to be in one, "Other"."""
    if row.section or row.kind != "category":
        return row.section
    rows_above = takewhile(lambda other: other.category != row.category, game.rows)
    if any(other.section for other in rows_above):
        return game.say("other_categories")
    return None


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
    sentence = category_sentence(category, game.rules.dice_set)
    if _must_say_that_a_miss_is_zero(game, category):
        return f"{sentence} {miss_sentence(category, game.rules.dice_set)}"
    return sentence


def _must_say_that_a_miss_is_zero(game: Game, category: Category) -> bool:
    """Tell whether a reader could not be sure that missing this category scores nothing."""
    # In a game that fills plainly, the steps of a turn say so.
    if category.otherwise or game.fills_plainly:
        return False
    other_misses_score = any(other.otherwise for other in game.ruleset.categories)
    if not (category.has_tiers or other_misses_score):
        return False
    return any(paying_rule(category, roll) is None for roll in game.rules.table.rolls)


def _tier_texts(game: Game, category: Category, examples: list[ShownRoll]) -> tuple[TierText, ...]:
    """Return a line for each of a category's tiers, given an example of each."""
    # Generated words are English. In another language, the dice and the category's text must do.
    has_words = game.say("language").casefold().startswith(ENGLISH)
    return tuple(
        TierText(tier_line(rule, game.rules.dice_set) if has_words else "", example)
        for rule, example in zip(category.scoring_rules, examples, strict=True)
    )
