"""This module words each way to score, for the rules page."""

from dataclasses import dataclass

from generator.game.examples import ShownRoll, example_roll
from generator.game.game import Game
from generator.game.rows import Row, describe_bonus_members
from generator.wording.category_sentences import category_sentence
from generator.wording.fact_lookups import fill
from generator.wording.numbers_and_lists import with_minus_signs


@dataclass(frozen=True)
class WayToScore:
    """One way to score."""

    name: str
    section: str | None
    text: str
    best: str
    example: ShownRoll | None = None


def describe_way_to_score(game: Game, row: Row) -> WayToScore:
    say, example = game.say, None
    if row.bonus:
        (needed, points), *higher = row.bonus.tiers
        members = describe_bonus_members(game.ruleset, row.bonus, say)
        phrase = "bonus_rule" if len(row.sums) > 1 else "bonus_rule_one"
        text = say(
            phrase, points=say.points(points), members=members, at_least=with_minus_signs(needed)
        )
        if higher:
            tiers = (say("bonus_tier", points=p, at_least=with_minus_signs(n)) for n, p in higher)
            text += " " + say("bonus_higher", tiers=say.listed(tiers, "this_or_that"))
    elif joker := row.kind == "joker" and game.rules.joker:
        name = game.categories[joker.category]
        text = say("joker_bonus_rule", points=say.points(joker.bonus), category=name)
    else:
        assert row.category is not None
        category, table = game.ruleset.categories[row.category], game.rules.table
        given = category.text and fill(category.text, say.facts)
        if category.written:
            text = given or say("written_rule", values=say.values(row.values))
        else:
            text = given or category_sentence(category, game.rules.dice)
            example = example_roll(category, table.rolls, table.scores[row.category])
    return WayToScore(
        row.label,
        row.section,
        text,
        with_minus_signs(max(row.values, key=game.rules.merit)),
        example,
    )
