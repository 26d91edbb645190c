"""This module words the rules that only some games have."""

from collections.abc import Iterator

from generator.game.game import Game
from generator.wording.numbers_and_lists import capitalized


def special_rules(game: Game) -> Iterator[str]:
    rules, say = game.rules, game.say
    if rules.has_columns:
        yield " ".join(_column_rules(game))
    elif rules.target:
        yield say("so_far_rule")
    elif rules.columns[0].sequence and not game.ruleset.rounds:
        yield say(f"order_{rules.columns[0].order}_rule")
    if rules.table.first_roll_matters:
        yield say("first_roll_rule")
    if rules.saved_rolls:
        more = [say("saved_rolls_not_first")] if rules.table.first_roll_matters else []
        yield " ".join([say("saved_rolls_rule"), *more])
    if rules.spare_turns:
        yield say("spare_rule", spare_times=capitalized(say.times(rules.spare_turns)))
    if joker := rules.joker:
        phrases = ["joker_forced" if joker.forced else "joker_free"]
        if len(rules.columns) > 1:
            phrases += ["joker_columns", *(["joker_bonus_columns"] if joker.bonus else [])]
        yield " ".join(say(phrase, category=game.categories[joker.category]) for phrase in phrases)
    if rules.has_negatives:
        yield say("negative_rule")


def _column_rules(game: Game) -> Iterator[str]:
    rules, say = game.rules, game.say
    if len(rules.columns) > 1:
        yield say("columns_rule", count=len(rules.columns))
    for order in ("down", "up"):
        if names := [column.name for column in rules.columns if column.order == order]:
            yield say(f"columns_{order}", columns=say.listed(names))
    yield say("columns_adding_bonuses" if rules.bonuses else "columns_adding")
    if multiplied := [column for column in rules.columns if column.times > 1]:
        parts = (say("column_by", column=column.name, factor=column.times) for column in multiplied)
        yield say("columns_times", multipliers=say.listed(parts))
    yield say("columns_total")
