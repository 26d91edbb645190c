"""Refuse a partly filled card that no game could have led to, and say why."""

from collections.abc import Iterator
from itertools import pairwise

from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.rules.columns import Box
from generator.rules.compiled_rules import scores_of_all_alike_rolls
from generator.rules.joker import Joker
from generator.solving.position import Position
from generator.wording.numbers_and_lists import counted


def require_possible_card(game: Game, position: Position) -> None:
    """Raise ScorepadError if the position breaks a column's order or the joker rule.

    The message names only the first problem.
    """
    problems = list(_boxes_filled_out_of_order(game, position))
    if joker := game.rules.joker:
        problems += _joker_scores_without_a_joker(game, joker, position)
        problems += _unearned_joker_bonuses(game, joker, position)
    if problems:
        raise ScorepadError(f"This card cannot arise: {problems[0]}.")


def _boxes_filled_out_of_order(game: Game, position: Position) -> Iterator[str]:
    """Describe each filled box that follows an open one in a column with a fixed order."""
    for index, column in enumerate(game.rules.columns):
        direction = "top down" if column.order == "down" else "bottom up"
        boxes = [Box(index, category) for category in column.fill_order]
        for earlier, later in pairwise(boxes):
            if later in position.filled and earlier not in position.filled:
                open_name = _name_of(game, earlier)
                filled_name = _name_of(game, later)
                yield (
                    f"{filled_name} is filled, but the order is from the {direction}, so "
                    f"{open_name} comes before it. Give {open_name} too, or leave {filled_name} out"
                )


def _joker_scores_without_a_joker(game: Game, joker: Joker, position: Position) -> Iterator[str]:
    """Describe each score that only a joker can make, on a card where no roll is a joker yet."""
    if _is_filled_in_every_column(position, joker.category):
        return
    table = game.rules.table
    for box, score in position.filled.items():
        plain_scores = table.scores[box.category] + table.first_roll_scores[box.category]
        if score not in plain_scores:
            yield (
                f"{score} in {_name_of(game, box)} needs a joker, and "
                f"{game.categories[joker.category]} is not filled{_in_every_column(game)}"
            )


def _unearned_joker_bonuses(game: Game, joker: Joker, position: Position) -> Iterator[str]:
    """Describe each column's joker bonus that the rest of the card does not account for."""
    rules = game.rules
    jokers_are_in_play = _is_filled_in_every_column(position, joker.category)
    jokers_pay = jokers_are_in_play and joker.earns_bonus(position.scores_in(joker.category))
    for column, bonus in position.joker_points.items():
        claim = f"{game.box_name(joker.name, column)} is {bonus}"
        if bonus and not jokers_pay:
            yield (
                f"{claim}, but it needs a score above 0 in "
                f"{game.categories[joker.category]}{_in_every_column(game)}"
            )
        possible_jokers = [
            box
            for box, score in position.filled.items()
            if box.column == column
            and score in scores_of_all_alike_rolls(rules, joker, box.category)
        ]
        if bonus > joker.bonus * len(possible_jokers):
            column_or_card = "column" if rules.has_columns else "card"
            such_scores = counted(len(possible_jokers), "such score")
            yield (
                f"{claim}, but each {joker.bonus} of it fills another category with a joker's "
                f"score, and this {column_or_card} has {such_scores}"
            )


def _is_filled_in_every_column(position: Position, category: int) -> bool:
    return len(position.scores_in(category)) == len(position.rules.columns)


def _in_every_column(game: Game) -> str:
    """Return the words " in every column" if the game has several, and otherwise nothing."""
    return " in every column" if len(game.rules.columns) > 1 else ""


def _name_of(game: Game, box: Box) -> str:
    """Return the name by which a message calls the box."""
    return game.box_name(game.categories[box.category], box.column)
