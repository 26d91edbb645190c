"""Gather a game's figures under best solitaire play, as `analyze` reports them."""

from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from generator.files.progress import Progress, no_progress
from generator.game.game import Game
from generator.rules.compiled_rules import Rules
from generator.rules.extreme_totals import highest_total
from generator.solving.best_play import BestPlay
from generator.solving.chasing import ChasedFigures, chase_each_category
from generator.solving.estimating.estimate import Estimate, estimate_good_play
from generator.solving.position import Position
from generator.solving.simulation import SIMULATED_GAMES, percentiles_of
from generator.solving.solvability import UnsolvableError
from generator.solving.solver import Solution


@dataclass(frozen=True)
class CategoryFigures:
    """These say how one category scores.

    With columns, they are for one box before `times`, averaged over the columns. The two figures
    of a turn are None for a written category, and the two of a game if it was not solved.
    """

    name: str
    possible: list[int]
    turn_chance: float | None = None
    """This is the best chance of a score above 0, in one turn played for that alone."""
    turn_mean: float | None = None
    """This is the best mean score, in one turn played for that alone."""
    game_mean: float | None = None
    """This is the mean score in whole games of best play."""
    zero_chance: float | None = None
    """This is the chance that a whole game of best play leaves exactly 0 in the box."""


@dataclass(frozen=True)
class BonusFigures:
    """These say how often best play earns a bonus."""

    name: str
    chance: float | None
    """This is averaged over the columns. For the joker, it is of at least one bonus on the card."""


@dataclass(frozen=True)
class SimulatedFigures:
    """These figures come from seeded games of best play, and so are not exact."""

    games: int
    percentiles: dict[str, int]
    tie_chance: float
    """This is the chance that two players end with the same total."""
    totals: list[tuple[int, int]]
    """This pairs each total with the number of games in which it came up."""


@dataclass(frozen=True)
class Analysis:
    """This is all that `analyze` reports of a game. Its fields are those of the JSON."""

    game: str
    code: str
    mean: float | None
    sd: float | None
    max: int | None
    categories: list[CategoryFigures]
    bonuses: list[BonusFigures]
    simulated: SimulatedFigures | None
    skipped: str | None
    """This says why the game was not solved. The figures of whole games are then None."""
    estimate: Estimate | None
    """This stands in for best play in a game that can be played, but not solved."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def analyze(game: Game) -> Analysis:
    """Solve a game, follow best play through it, and return its figures.

    A game that cannot be solved is no error. It gets an estimate, if dice decide all its scores.
    """
    return analyze_with_progress(game, no_progress)


def analyze_with_progress(game: Game, progress: Progress) -> Analysis:
    """Return a game's figures, exact if it can be solved and else estimated, reporting progress.

    A game with a written category gets no estimate.
    """
    rules = game.rules
    chased = chase_each_category(rules)

    best_play = None
    why_skipped = game.why_unplayable
    if not why_skipped:
        try:
            best_play = BestPlay(Solution(Position(rules), progress), progress)
        except UnsolvableError as error:
            why_skipped = str(error)

    estimate = None
    if not best_play and not rules.written_values:
        estimate = estimate_good_play(game, [figures.mean for figures in chased], progress)

    return Analysis(
        game=game.name,
        code=game.code,
        mean=best_play.solution.mean if best_play else None,
        sd=best_play.variance**0.5 if best_play else None,
        max=highest_total(rules),
        categories=[
            _category_figures(game, category, chased[category], best_play)
            for category in range(len(game.categories))
        ],
        bonuses=_bonus_figures(rules, best_play),
        simulated=_summarize_simulation(best_play) if best_play else None,
        skipped=why_skipped,
        estimate=estimate,
    )


def _category_figures(
    game: Game, category: int, chased: ChasedFigures, best_play: BestPlay | None
) -> CategoryFigures:
    """Return a category's figures, leaving out those that this game does not have."""
    rules = game.rules
    figures = CategoryFigures(
        game.categories[category], possible=list(rules.legal_values[category])
    )
    if category not in rules.written_values:
        figures = replace(figures, turn_chance=chased.chance, turn_mean=chased.mean)
    if not best_play:
        return figures

    # Each of these arrays has an entry for each of the category's scores.
    slots = best_play.endings.in_category(category)
    scores = np.array(slots[0].scores)
    times_taken = np.sum([best_play.times_taken[endings.rows] for endings in slots], axis=0)
    chances = times_taken / len(rules.columns)
    return replace(
        figures, game_mean=float(chances @ scores), zero_chance=float(chances @ (scores == 0))
    )


def _bonus_figures(rules: Rules, best_play: BestPlay | None) -> list[BonusFigures]:
    """Return the chance of each bonus, with the joker's last. Without best play it is None."""
    figures = []
    for index, bonus in enumerate(rules.bonuses):
        chance = best_play.chance_of_bonus(index) if best_play else None
        figures.append(BonusFigures(bonus.name, chance))
    if rules.joker and rules.joker.bonus:
        chance = best_play.joker_bonus_chance if best_play else None
        figures.append(BonusFigures(rules.joker.name, chance))
    return figures


def _summarize_simulation(best_play: BestPlay) -> SimulatedFigures:
    """Return the spread of totals and the chance of a tie, in the games already simulated.

    This plays none. `best_play` played them when it was made.
    """
    totals = best_play.solution.final_total(best_play.simulation.merits).astype(int)
    distinct_totals, game_counts = np.unique(totals, return_counts=True)
    tied_pairs = float(game_counts @ (game_counts - 1.0))
    all_pairs = SIMULATED_GAMES * (SIMULATED_GAMES - 1)
    return SimulatedFigures(
        games=SIMULATED_GAMES,
        percentiles=percentiles_of(totals),
        tie_chance=tied_pairs / all_pairs,
        totals=list(zip(distinct_totals.tolist(), game_counts.tolist(), strict=True)),
    )
