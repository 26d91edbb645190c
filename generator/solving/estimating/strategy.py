"""Play a batch of whole games with one general strategy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.rules.columns import Box
from generator.rules.compiled_rules import Rules
from generator.rules.dice import Roll
from generator.solving.arrays import FORBIDDEN, Floats, Ints
from generator.solving.estimating.cards import CardBatch
from generator.solving.estimating.pars import first_guess_at_pars
from generator.solving.estimating.score_worth import worth_of_scores
from generator.solving.estimating.turns import (
    SAVED_ROLLS_PLANNED,
    FinalRolls,
    TurnRoller,
    rerolls_planned,
)
from generator.solving.keeps import count_keeps, steps_in_a_turn

_GAMES_IN_A_BATCH = 1000
_FEWEST_GAMES_IN_A_BATCH = 25
_MOST_STEPS_IN_A_BATCH = 1_200_000_000
"""This bounds a batch's time. A larger game gets fewer games."""
_MOST_CELLS_IN_A_BATCH = 8_000_000
"""This bounds a batch's memory. A larger game gets fewer games."""

_SEED = 1
_SAVED_ROLL_PRICE = 0.8
"""A saved roll costs at most this share of what one more reroll adds to a turn."""
_SPARE_TURN_SCALE = 0.55
"""This is the scale of a logistic curve with a standard deviation of 1, or about sqrt(3) / pi."""
_TINY = 1e-9
"""This is added to a divisor that may be 0."""

NO_CATEGORY = -1
"""A move has this category if it is a spare turn, or if its game is over."""


class BatchMove(NamedTuple):
    """This is one turn of a batch of games. Each array has an entry for each game."""

    final_rolls: FinalRolls
    column: Ints
    category: Ints
    score: Ints
    joker_bonus: Ints


class Strategy:
    """This plays each turn exactly for what its endings seem worth, judged by the boxes' pars."""

    def __init__(self, rules: Rules, chased_means: Sequence[float]) -> None:
        """Start from `chased_means`: each category's mean in a turn that is played for it alone."""
        self._rules = rules
        self.game_count = _affordable_batch_size(rules)
        """This is how many games a batch has."""
        self.pars = first_guess_at_pars(rules, chased_means)
        self._roller = TurnRoller(rules, self.game_count, np.random.default_rng(_SEED))
        self._later_value_indexes = _value_indexes(rules, rules.table.scores)
        self._first_value_indexes = _value_indexes(rules, rules.table.first_roll_scores)

    def play(self, cards: CardBatch) -> Iterator[BatchMove]:
        """Fill the blank cards a turn at a time, and yield each turn's moves once written."""
        rules = self._rules
        saved_rolls = np.zeros(self.game_count, int)
        spares_left = np.full(self.game_count, rules.spare_turns)
        reroll_gain = 0.0
        for turns_after_this in reversed(range(rules.turns)):
            score_worth = worth_of_scores(cards, self.pars)
            roll_worth = self._worth_of_rolls(cards, score_worth, self._later_value_indexes)
            if rules.table.first_roll_matters:
                first_worth = self._worth_of_rolls(cards, score_worth, self._first_value_indexes)
            else:
                first_worth = roll_worth

            spare_worth = self._spare_turn_threshold(roll_worth, spares_left, cards.boxes_left)
            roll_worth = np.maximum(roll_worth, spare_worth)
            first_worth = np.maximum(first_worth, spare_worth)

            if rules.saved_rolls and not reroll_gain:
                reroll_gain = self._gain_from_one_more_reroll(roll_worth)
            reroll_price = _price_of_a_reroll(reroll_gain, turns_after_this, saved_rolls)
            self._roller.plan(roll_worth, reroll_price)
            rerolls = rules.rolls - 1 + saved_rolls
            rolled = self._roller.roll_turn(first_worth, roll_worth, rerolls)

            move = self._best_move(cards, score_worth, rolled, spare_worth)
            if rules.joker:
                self._replace_moves_of_jokers(move, cards, score_worth)
            if rules.saved_rolls:
                saved_rolls = rolled.rerolls_unused
            spares_left[move.category == NO_CATEGORY] -= 1
            _write_move(move, cards)
            yield move

    def _worth_of_rolls(
        self, cards: CardBatch, score_worth: list[Floats], value_indexes: Ints
    ) -> Floats:
        """Return the worth of each roll in its best box, with the axes (roll, game).

        `score_worth` has the axes (column, legal value, game) for each category, and
        `value_indexes` has (category, roll). Of the joker rule, only the bonus is planned for.
        """
        rules = self._rules
        worth = np.full((len(rules.table.rolls), self.game_count), FORBIDDEN)
        for in_category, index_by_roll in zip(score_worth, value_indexes, strict=True):
            np.maximum(worth, in_category.max(axis=0)[index_by_roll], out=worth)
        if joker := rules.joker:
            joker_pays = (cards.scores[:, joker.category] > 0).all(axis=0)
            faces = range(1, rules.sides + 1)
            all_alike_rolls = [rules.table.index_of_roll[(face,) * rules.dice] for face in faces]
            worth[all_alike_rolls] += np.where(joker_pays, rules.merit(joker.bonus), 0)
        worth[:, cards.boxes_left == 0] = 0
        return worth

    def _spare_turn_threshold(
        self, roll_worth: Floats, spares_left: Ints, boxes_left: Ints
    ) -> Floats:
        """Return, for each game, the worth below which a roll is better given up as a spare turn.

        The spares should go to the worst of the turns to come, so this is about what those are
        worth. The axes of `roll_worth` are (roll, game). A game with no spare left gets FORBIDDEN.
        """
        has_spare = spares_left > 0
        if not has_spare.any():
            return np.full(self.game_count, FORBIDDEN)
        chances = self._roller.roll_chances
        mean = chances @ roll_worth
        standard_deviation = np.sqrt(chances @ (roll_worth - mean) ** 2)
        odds_of_a_spare = np.maximum(spares_left, 1) / np.maximum(boxes_left, 1)
        worth = _SPARE_TURN_SCALE * standard_deviation * np.log(odds_of_a_spare)
        return np.where(has_spare, worth, FORBIDDEN)

    def _gain_from_one_more_reroll(self, roll_worth: Floats) -> float:
        """Return how much one reroll beyond the usual adds to a turn's mean worth.

        This overwrites the roller's plan, so plan again before rolling.
        """
        mean_by_rerolls = self._roller.plan(roll_worth, reroll_price=np.zeros(self.game_count))
        usual_rerolls = self._rules.rolls - 1
        return mean_by_rerolls[usual_rerolls + 1] - mean_by_rerolls[usual_rerolls]

    def _best_move(
        self, cards: CardBatch, score_worth: list[Floats], rolled: FinalRolls, spare_worth: Floats
    ) -> BatchMove:
        """Return each game's best box for its final roll, or its spare turn, ignoring the joker.

        `score_worth` has the axes (column, legal value, game) for each category.
        """
        rules = self._rules
        every_game = np.arange(self.game_count)
        # The axes of the indexes and of the scores are (category, game).
        value_indexes = np.where(
            rolled.is_first,
            self._first_value_indexes[:, rolled.roll],
            self._later_value_indexes[:, rolled.roll],
        )
        scores = np.array(
            [
                np.take(values, value_indexes[index])
                for index, values in enumerate(rules.legal_values)
            ]
        )
        # The axes are (box, game), with the boxes in order of category and then of column.
        box_worth = np.concatenate(
            [worth[:, value_indexes[index], every_game] for index, worth in enumerate(score_worth)]
        )

        category, column = np.divmod(box_worth.argmax(axis=0), len(rules.columns))
        score = scores[category, every_game]
        spare_is_better = box_worth.max(axis=0) < spare_worth
        game_is_over = cards.boxes_left == 0
        category[spare_is_better | game_is_over] = NO_CATEGORY
        return BatchMove(
            rolled, column, category, score, joker_bonus=np.zeros(self.game_count, int)
        )

    def _replace_moves_of_jokers(
        self, move: BatchMove, cards: CardBatch, score_worth: list[Floats]
    ) -> None:
        """Choose the move again in each unfinished game whose final roll is all alike."""
        for game in np.flatnonzero(cards.boxes_left > 0).tolist():
            roll = self._rules.table.rolls[move.final_rolls.roll[game]]
            if roll[0] == roll[-1]:  # A roll's dice are sorted.
                self._replace_move_of_joker(move, game, roll, cards, score_worth)

    def _replace_move_of_joker(
        self, move: BatchMove, game: int, roll: Roll, cards: CardBatch, score_worth: list[Floats]
    ) -> None:
        """Give one game the best move that the rules themselves allow for its all-alike roll."""
        rules = self._rules
        filled = {
            box: int(cards.scores[box.column, box.category, game])
            for box in rules.boxes
            if cards.boxes_left_when_filled[box.column, box.category, game]
        }
        score_by_box, joker_bonus = rules.legal_moves(
            filled, roll, bool(move.final_rolls.is_first[game])
        )

        def worth_of(box: Box) -> float:
            value_index = rules.legal_values[box.category].index(score_by_box[box])
            bonus_merit = rules.merit(rules.columns[box.column].times) * joker_bonus
            return float(score_worth[box.category][box.column, value_index, game]) + bonus_merit

        # Of equally good boxes, the last is taken.
        best_box = max(reversed(score_by_box), key=worth_of)
        move.column[game] = best_box.column
        move.category[game] = best_box.category
        move.score[game] = score_by_box[best_box]
        move.joker_bonus[game] = joker_bonus


def _affordable_batch_size(rules: Rules) -> int:
    """Return how many games a batch can have within the bounds on its time and memory.

    It is never under `_FEWEST_GAMES_IN_A_BATCH`, even if that breaks a bound.
    """
    value_count = sum(len(values) for values in rules.legal_values) * len(rules.columns)

    # The small factors are rough counts of the passes over each table, and of its copies.
    rolling_steps = steps_in_a_turn(rules.dice, rules.sides, rerolls_planned(rules) + 1)
    scoring_steps = 2 * len(rules.table.rolls) * len(rules.legal_values) + 4 * value_count
    steps_per_game = (rolling_steps + scoring_steps) * rules.turns
    keep_cells = count_keeps(rules.dice, rules.sides) * (rules.rolls + SAVED_ROLLS_PLANNED)
    cells_per_game = keep_cells + 2 * value_count

    within_time = _MOST_STEPS_IN_A_BATCH // steps_per_game
    within_memory = _MOST_CELLS_IN_A_BATCH // cells_per_game
    affordable = min(within_time, within_memory, _GAMES_IN_A_BATCH)
    return max(affordable, _FEWEST_GAMES_IN_A_BATCH)


def _value_indexes(rules: Rules, scores_by_category: list[tuple[int, ...]]) -> Ints:
    """Return each score's index among the legal values, with the axes (category, roll)."""
    return np.array(
        [
            np.searchsorted(values, scores)
            for values, scores in zip(rules.legal_values, scores_by_category, strict=True)
        ]
    )


def _price_of_a_reroll(reroll_gain: float, turns_after_this: int, saved_rolls: Ints) -> Floats:
    """Return, for each game, the worth that is given up by using a roll instead of saving it.

    A roll is worth less the more there are to spend, and nothing after the last turn.
    """
    full_price = _SAVED_ROLL_PRICE * reroll_gain
    return full_price * turns_after_this / (turns_after_this + saved_rolls / 2 + _TINY)


def _write_move(move: BatchMove, cards: CardBatch) -> None:
    """Write the score and any joker bonus on the card of each game whose move fills a box."""
    games = np.flatnonzero(move.category != NO_CATEGORY)
    columns = move.column[games]
    boxes = (columns, move.category[games], games)
    cards.scores[boxes] = move.score[games]
    cards.boxes_left_when_filled[boxes] = cards.boxes_left[games]
    cards.joker_points[columns, games] += move.joker_bonus[games]
    cards.boxes_left[games] -= 1
