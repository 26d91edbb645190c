"""This module words how a turn goes, and how many turns a game has."""

from generator.game.game import Game
from generator.wording.fact_lookups import fill_lookups


def is_solo(game: Game) -> bool:
    """Tell whether the game is for one player only."""
    return game.ruleset.players.most == 1


def turn_steps(game: Game) -> list[str]:
    """Return the steps of a turn: the designer's own, or else those to roll, keep and fill."""
    rules = game.rules
    say = game.say
    if game.ruleset.steps:
        return [fill_lookups(step, say.facts) for step in game.ruleset.steps]

    steps = [say("step_roll" if rules.dice > 1 else "step_roll_one_die")]
    rerolls = rules.rolls - 1
    if rerolls:
        keep_phrase = "step_keep" if rules.dice > 1 else "step_keep_one_die"
        steps.append(say(keep_phrase, reroll_times=say.times(rerolls)))
    fill_phrase = "step_fill" if game.fills_plainly else "step_fill_what"
    if is_solo(game):
        fill_phrase += "_solo"
    steps.append(say(fill_phrase, what=_what_a_turn_fills(game)))
    return steps


def pad_reminder(game: Game) -> str:
    """Return the line for the foot of the pad, which sums up a turn and says which total wins."""
    say = game.say
    if game.ruleset.steps:
        # The designer's own steps cannot be summed up, so the line gives only the game's length.
        reminder = say("reminder_length", length=game_length(game))
    else:
        phrase = "reminder_one_roll" if game.rules.rolls == 1 else "reminder"
        reminder = say(phrase, what=_what_a_turn_fills(game))
    sentences = [reminder]
    if not is_solo(game):
        how_to_win = "reminder_to_win_lowest" if game.rules.lowest_wins else "reminder_to_win"
        sentences.append(say(how_to_win))
    if game.rules.target:
        sentences.append(say("reminder_second_pad"))
    return " ".join(sentences)


def game_length(game: Game) -> str:
    """Say how long the game lasts: to a target, or for so many rounds or turns."""
    if game.rules.target:
        return game.say("fact_target")
    rounds = game.ruleset.rounds
    if rounds:
        return game.say("fact_rounds" if rounds > 1 else "fact_one_round")
    return game.say("fact_turns" if game.rules.turns > 1 else "fact_one_turn")


def _what_a_turn_fills(game: Game) -> str:
    """Name the place where a turn's score goes, such as "one empty category"."""
    columns = game.rules.columns
    if len(columns) > 1:
        return game.say("one_empty_box")
    if game.ruleset.rounds:
        return game.say("the_next_round")
    if columns[0].fill_order:
        return game.say("the_next_category")
    return game.say("one_empty_category")
