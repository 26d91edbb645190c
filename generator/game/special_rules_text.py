"""This module words the rules that only some games have, such as columns or a joker."""

from collections.abc import Iterator

from generator.game.game import Game
from generator.rules.joker import Joker
from generator.wording.numbers_and_lists import capitalized


def special_rules(game: Game) -> Iterator[str]:
    """Yield a paragraph for each rule that this game has and a plain game does not."""
    rules = game.rules
    say = game.say
    first_column = rules.columns[0]
    if rules.dice_set.face_names:
        yield say("faces_rule", faces=say.listed(rules.dice_set.face_names))
    if rules.has_columns:
        yield " ".join(_sentences_on_columns(game))
    elif rules.target:
        yield say("so_far_rule")
    elif first_column.fill_order and not game.ruleset.rounds:
        yield say(f"order_{first_column.order}_rule")
    if rules.table.first_roll_matters:
        yield say("first_roll_rule")
    if rules.saved_rolls:
        yield " ".join(_sentences_on_saved_rolls(game))
    if rules.spare_turns:
        yield say("spare_rule", spare_times=capitalized(say.times(rules.spare_turns)))
    if rules.joker:
        yield " ".join(_sentences_on_joker(game, rules.joker))
    if rules.has_negatives:
        yield say("negative_rule")


def _sentences_on_columns(game: Game) -> Iterator[str]:
    """Yield the sentences that say how the columns are filled, multiplied and added up."""
    columns = game.rules.columns
    say = game.say
    if len(columns) > 1:
        yield say("columns_rule", count=len(columns))
    for order in ("down", "up"):
        names = [column.name for column in columns if column.order == order]
        if names:
            yield say(f"columns_{order}", columns=say.listed(names))
    yield say("columns_adding_bonuses" if game.rules.bonuses else "columns_adding")
    multipliers = [
        say("column_by", column=column.name, factor=column.times)
        for column in columns
        if column.times > 1
    ]
    if multipliers:
        yield say("columns_times", multipliers=say.listed(multipliers))
    yield say("columns_total")


def _sentences_on_saved_rolls(game: Game) -> Iterator[str]:
    """Yield the sentences that say how unused rolls are kept for later turns."""
    yield game.say("saved_rolls_rule")
    if game.rules.table.first_roll_matters:
        yield game.say("saved_rolls_not_first")


def _sentences_on_joker(game: Game, joker: Joker) -> Iterator[str]:
    """Yield the sentences that say when a roll is a joker, and where it may go."""
    category_name = game.categories[joker.category]
    yield game.say("joker_forced" if joker.forced else "joker_free", category=category_name)
    if game.rules.table.first_roll_matters:
        yield game.say("joker_not_first")
    if len(game.rules.columns) > 1:
        yield game.say("joker_columns", category=category_name)
        if joker.bonus:
            yield game.say("joker_bonus_columns", category=category_name)
