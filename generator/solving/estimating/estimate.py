"""Play the estimate's batches of games, and report their figures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from generator.files.progress import Progress
from generator.game.game import Game
from generator.rules.compiled_rules import Rules
from generator.solving.estimating.cards import CardBatch
from generator.solving.estimating.pars import learn_pars
from generator.solving.estimating.strategy import Strategy
from generator.solving.simulation import percentiles_of

_LEARNING_BATCHES = 2
"""These first batches only settle the pars."""
_COUNTED_BATCHES = 3
"""These later batches give the figures."""


@dataclass(frozen=True)
class EstimatedCategory:
    """This says how one box of a category scores in whole games of good play."""

    name: str
    game_mean: float
    zero_chance: float


@dataclass(frozen=True)
class EstimatedBonus:
    """This says how often good play earns a bonus: in a column or, for the joker, on the card."""

    name: str
    chance: float


@dataclass(frozen=True)
class Estimate:
    """These are the figures of good play, which is a little worse than best play."""

    games: int
    mean: float
    sd: float
    percentiles: dict[str, int]
    categories: list[EstimatedCategory]
    bonuses: list[EstimatedBonus]


def estimate_good_play(game: Game, chased_means: Sequence[float], progress: Progress) -> Estimate:
    """Play many seeded games with one general strategy, and return their figures.

    `chased_means` is each category's mean in a turn that is played for it alone. The first batches
    only teach the strategy, and are not counted.
    """
    batches = _learn_and_play(game.rules, chased_means, progress)
    totals = np.concatenate([cards.totals() for cards in batches])
    return Estimate(
        games=len(totals),
        mean=float(totals.mean()),
        sd=float(totals.std(ddof=1)),
        percentiles=percentiles_of(totals),
        categories=_category_figures(game, batches),
        bonuses=_bonus_figures(game.rules, batches),
    )


def _learn_and_play(
    rules: Rules, chased_means: Sequence[float], progress: Progress
) -> list[CardBatch]:
    """Learn the pars from the first batches of games, and return the finished cards of the rest."""
    strategy = Strategy(rules, chased_means)
    batch_count = _LEARNING_BATCHES + _COUNTED_BATCHES
    counted_batches = []
    for batch in range(batch_count):
        cards = CardBatch(rules, strategy.game_count)
        for turn, _ in enumerate(strategy.play(cards)):
            progress("Estimating", (batch + turn / rules.turns) / batch_count)
        if batch < _LEARNING_BATCHES:
            strategy.pars = learn_pars(cards, strategy.pars)
        else:
            counted_batches.append(cards)
    return counted_batches


def _category_figures(game: Game, batches: list[CardBatch]) -> list[EstimatedCategory]:
    """Return each category's mean score and share of zeros, over all columns of all the cards."""
    # The axes are (column, category, game).
    all_scores = np.concatenate([cards.scores for cards in batches], axis=2)
    figures = []
    for category, name in enumerate(game.categories):
        scores = all_scores[:, category]
        zero_chance = float(np.mean(scores == 0))
        figures.append(EstimatedCategory(name, float(scores.mean()), zero_chance))
    return figures


def _bonus_figures(rules: Rules, batches: list[CardBatch]) -> list[EstimatedBonus]:
    """Return the share of columns that earned each bonus, and of cards with a joker bonus."""
    figures = []
    for bonus in rules.bonuses:
        is_earned = [cards.bonus_points(bonus) != 0 for cards in batches]
        figures.append(EstimatedBonus(bonus.name, float(np.mean(is_earned))))
    if rules.joker and rules.joker.bonus:
        has_joker_bonus = [cards.joker_points.any(axis=0) for cards in batches]
        figures.append(EstimatedBonus(rules.joker.name, float(np.mean(has_joker_bonus))))
    return figures
