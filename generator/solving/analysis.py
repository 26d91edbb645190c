"""A game's figures under best solitaire play."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import numpy as np

from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.rules.compiled import Rules
from generator.rules.extremes import extreme_total
from generator.solving.arrays import UnsolvableError
from generator.solving.estimating.figures import Estimate, estimate_of
from generator.solving.best_play import BestPlay
from generator.solving.keeps import Keeps
from generator.solving.position import Position
from generator.solving.simulation import GAMES, percentiles_of
from generator.solving.solver import Solution


@dataclass(frozen=True)
class CategoryFigures:
    """With columns, for one box before `times`, averaged over the columns."""

    name: str
    possible: list[int]
    turn_chance: float | None
    turn_mean: float | None
    """Both are None for a written category."""
    game_mean: float | None
    zero_chance: float | None


@dataclass(frozen=True)
class BonusFigures:
    name: str
    chance: float | None
    """Averaged over the columns. For the joker, of at least one bonus on the card."""


@dataclass(frozen=True)
class Simulated:
    """The figures that are not exact."""

    games: int
    percentiles: dict[str, int]
    tie_chance: float
    """Between two players."""
    totals: list[tuple[int, int]]
    """Each total, and in how many of the games it came up."""


@dataclass(frozen=True)
class Analysis:
    """The whole-game figures are None if `skipped` says why."""

    game: str
    code: str
    mean: float | None
    sd: float | None
    max: int | None
    categories: list[CategoryFigures]
    bonuses: list[BonusFigures]
    simulated: Simulated | None
    skipped: str | None
    estimate: Estimate | None
    """For a game that can be played, but not solved."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def analyze(game: Game) -> Analysis:
    """Solve a game, and follow best play through it."""
    return analysis_of(game, silent)


def analysis_of(game: Game, progress: Progress) -> Analysis:
    rules, play, estimate, skipped = game.rules, None, None, game.why_unplayable
    chased = _chased(rules)
    try:
        play = None if skipped else BestPlay(Solution(Position(rules), progress), progress)
    except UnsolvableError as error:
        skipped = str(error)
    if not (play or rules.written):
        estimate = estimate_of(game, [mean for _, mean in chased], progress)
    one_turn: list[tuple[float | None, float | None]] = [
        (None, None) if index in rules.written else pair for index, pair in enumerate(chased)
    ]
    bonuses = [
        BonusFigures(bonus.name, play.bonuses_reached[index] / len(rules.columns) if play else None)
        for index, bonus in enumerate(rules.bonuses)
    ]
    if rules.joker and rules.joker.bonus:
        bonuses.append(BonusFigures(rules.joker.name, play.joker_chance if play else None))
    return Analysis(
        game=game.name,
        code=game.code,
        mean=play.solution.mean if play else None,
        sd=play.variance**0.5 if play else None,
        max=extreme_total(rules, 1),
        categories=[
            CategoryFigures(name, [*rules.values[n]], *one_turn[n], *_in_a_game(play, n))
            for n, name in enumerate(game.categories)
        ],
        bonuses=bonuses,
        simulated=_simulated(play) if play else None,
        skipped=skipped,
        estimate=estimate,
    )


def _chased(rules: Rules) -> list[tuple[float, float]]:
    """Each category's best chance and best mean in one turn. Each has its own best play."""
    sign = rules.merit(1)
    keeps = Keeps(rules.dice, rules.sides, 2 * len(rules.values))

    def write(by_category: list[tuple[int, ...]]) -> None:
        scores = np.array(by_category).T
        keeps.rolls[:] = np.hstack([scores > 0, sign * scores])

    write(rules.table.scores)
    first = partial(write, rules.table.first_scores)
    chances, merits = np.split(keeps.turn_value(rules.rolls, first), 2)
    means = sign * merits + 0.0  # never -0.0
    return list(zip(chances.clip(max=1).tolist(), means.tolist(), strict=True))


def _in_a_game(play: BestPlay | None, category: int) -> tuple[float | None, float | None]:
    if play is None:
        return None, None
    groups = play.endings.of(category)
    taken = np.sum([play.endings_taken[group.rows] for group in groups], axis=0)
    chances, scores = taken / len(play.solution.rules.columns), np.array(groups[0].scores)
    return float(chances @ scores), float(chances @ (scores == 0))


def _simulated(play: BestPlay) -> Simulated:
    totals = play.solution.final_total(play.simulation.merits).astype(int)
    values, counts = np.unique(totals, return_counts=True)
    return Simulated(
        games=GAMES,
        percentiles=percentiles_of(totals),
        tie_chance=float(counts @ (counts - 1.0)) / (GAMES * (GAMES - 1)),
        totals=list(zip(values.tolist(), counts.tolist(), strict=True)),
    )
