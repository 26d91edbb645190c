"""This module says, in a few words for the pad, what may be written in each row."""

from generator.game.game import Game
from generator.game.rows import Row
from generator.rules.extreme_totals import best_total
from generator.wording.numbers_and_lists import with_minus_signs

# A pad has room for about this many characters of legal values in a row.
_LONGEST_VALUES_ON_A_PAD = 44


def legal_values_text(game: Game, row: Row) -> str:
    """Say what may be written in a row, in the few words that a pad has room for.

    The last row gives the best possible total instead. Other sums, and tallies, give nothing.
    """
    if row is game.rows[-1]:
        return _best_total_text(game)
    if row.is_tally or not row.legal_values:
        return ""
    every_value = game.say.values(row.legal_values)
    if len(every_value) <= _LONGEST_VALUES_ON_A_PAD:
        return every_value
    # The pad gives only the ends of a long, irregular list. The checking card has room for it all.
    lowest = row.legal_values[0]
    highest = row.legal_values[-1]
    phrase = "up_to" if lowest >= 0 else "from_to"
    return game.say(phrase, least=with_minus_signs(lowest), points=with_minus_signs(highest))


def _best_total_text(game: Game) -> str:
    """Give the best possible total in words, unless it is unknown or the game has a target."""
    if game.rules.target:
        return ""
    best = best_total(game.rules)
    if best is None:
        return ""
    return game.say("best_total", points=with_minus_signs(best))
