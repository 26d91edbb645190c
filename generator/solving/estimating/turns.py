"""Roll one turn of many games at once, keeping the dice that are best for what each roll is worth.

A keep is given as its row in the keep table. A partial keep leaves at least one die to roll, and
the whole rolls follow the partial keeps in that table.
"""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from generator.rules.compiled_rules import Rules
from generator.rules.turn_odds import keep_lattice
from generator.solving.arrays import Flags, Floats, Ints
from generator.solving.keeps import KeepTable

SAVED_ROLLS_PLANNED = 3
"""In a game with saved rolls, a turn plans for so many more rerolls than the usual."""


class FinalRolls(NamedTuple):
    """This says how the rolling ended in one turn. Each array has an entry for each game."""

    roll: Ints
    """This gives the last roll, as its index among the distinct rolls."""
    is_first: Flags
    """This tells whether the last roll was also the turn's first."""
    rerolls_unused: Ints
    """This gives how many rerolls were left."""


def rerolls_planned(rules: Rules) -> int:
    """Return the most rerolls that a turn's plan looks ahead."""
    usual_rerolls = rules.rolls - 1
    return usual_rerolls + SAVED_ROLLS_PLANNED if rules.saved_rolls else usual_rerolls


class TurnRoller:
    """This plans the keeps of one turn in each game of a batch, and then rolls the dice."""

    def __init__(self, rules: Rules, game_count: int, random: np.random.Generator) -> None:
        self._rules = rules
        self._random = random
        self._every_game = np.arange(game_count)
        self._keep_table = KeepTable(rules.dice, rules.sides, game_count)
        self.roll_chances = self._keep_table.roll_chances
        self._larger_keeps = _keeps_one_die_larger(rules.dice, rules.sides)
        self._smaller_keeps = _keeps_one_die_smaller(rules.dice, rules.sides)
        self._partial_count = len(self._larger_keeps)
        self._plans = np.empty((rerolls_planned(rules), self._partial_count, game_count))
        """This gives the worth of the best keep among each partial keep's dice. Its axes are
        (rerolls left less 1, partial keep, game)."""

    def plan(self, roll_worth: Floats, reroll_price: Floats) -> list[float]:
        """Plan each game's keeps, and return a turn's mean worth with 0 rerolls, with 1, and so on.

        The axes of `roll_worth` are (roll, game). `reroll_price` has an entry for each game.
        """
        table = self._keep_table
        partial_keeps = table.values[: self._partial_count]
        table.rolls[:] = roll_worth
        means = [float(self.roll_chances @ roll_worth.mean(axis=1))]
        for plan in self._plans:
            table.average_over_rerolls()
            partial_keeps -= reroll_price
            table.rolls[:] = roll_worth
            table.choose_best_keeps()
            plan[:] = partial_keeps
            means.append(float(self.roll_chances @ table.rolls.mean(axis=1)))
        return means

    def roll_turn(self, first_roll_worth: Floats, roll_worth: Floats, rerolls: Ints) -> FinalRolls:
        """Roll in each game, and reroll by the latest plan until stopping is at least as good.

        Both worths are of stopping, with the axes (roll, game). `rerolls` is each game's allowance.
        """
        no_dice_kept = np.zeros_like(self._every_game)
        rolls = self._roll_the_rest(no_dice_kept)
        rerolls_left = rerolls.copy()
        stopping_worth = first_roll_worth
        games = self._every_game[rerolls_left > 0]
        while len(games):
            plans = np.minimum(rerolls_left[games], len(self._plans)) - 1
            keeps, reroll_worth = self._drop_best_die(rolls[games], plans, games)
            goes_on = reroll_worth > stopping_worth[rolls[games] - self._partial_count, games]
            games = games[goes_on]
            keeps = self._drop_unwanted_dice(
                keeps[goes_on], reroll_worth[goes_on], plans[goes_on], games
            )
            rolls[games] = self._roll_the_rest(keeps)
            rerolls_left[games] -= 1
            stopping_worth = roll_worth
            games = games[rerolls_left[games] > 0]
        return FinalRolls(
            roll=rolls - self._partial_count,
            is_first=rerolls_left == rerolls,
            rerolls_unused=rerolls_left,
        )

    def _drop_best_die(self, keeps: Ints, plans: Ints, games: Ints) -> tuple[Ints, Floats]:
        """Return each keep less the die that it best does without, and the worth then in reach.

        The arrays give, for each of some games, its keep, the plan that it follows and its number.
        """
        # The axes of both are (game, die dropped).
        smaller = self._smaller_keeps[keeps]
        worth = self._plans[plans[:, None], smaller, games[:, None]]
        best = worth.argmax(axis=1)
        each_game = np.arange(len(keeps))
        return smaller[each_game, best], worth[each_game, best]

    def _drop_unwanted_dice(
        self, keeps: Ints, best_worth: Floats, plans: Ints, games: Ints
    ) -> Ints:
        """Drop dice from each keep for as long as its best worth stays in reach, and return them.

        Each array has an entry for each of some games.
        """
        for _ in range(self._rules.dice - 1):
            smaller, worth = self._drop_best_die(keeps, plans, games)
            keeps = np.where(worth >= best_worth, smaller, keeps)
        return keeps

    def _roll_the_rest(self, keeps: Ints) -> Ints:
        """Add random dice to each keep until it is a whole roll, and return those rolls' rows."""
        for _ in range(self._rules.dice):
            faces = self._random.integers(self._rules.sides, size=len(keeps))
            # A whole roll has no larger keep. The remainder only keeps its unused lookup in range.
            larger = self._larger_keeps[keeps % self._partial_count, faces]
            keeps = np.where(keeps < self._partial_count, larger, keeps)
        return keeps


@lru_cache(maxsize=2)
def _keeps_one_die_larger(dice: int, sides: int) -> Ints:
    """Return the keep that adding a die makes, with the axes (partial keep, face added)."""
    first_rows = _first_row_by_size(dice, sides)
    levels = keep_lattice(dice, sides).larger
    return np.concatenate(
        [np.array(level) + first_rows[size + 1] for size, level in enumerate(levels)]
    )


@lru_cache(maxsize=2)
def _keeps_one_die_smaller(dice: int, sides: int) -> Ints:
    """Return the keeps that dropping a die makes, with the axes (keep, die dropped).

    A keep with few different faces repeats its choices, so that all rows are equally long.
    """
    first_rows = _first_row_by_size(dice, sides)
    most_choices = min(dice, sides)
    rows = [[0] * most_choices]  # The keep of no dice leads to itself.
    for smaller_size, level in enumerate(keep_lattice(dice, sides).smaller[1:]):
        for choices in level:
            repeated = [choices[index % len(choices)] for index in range(most_choices)]
            rows.append([first_rows[smaller_size] + choice for choice in repeated])
    return np.array(rows)


def _first_row_by_size(dice: int, sides: int) -> list[int]:
    """Return the row of the keep table at which the keeps of each number of dice begin."""
    return [0, *accumulate(len(level) for level in keep_lattice(dice, sides).keeps)]
