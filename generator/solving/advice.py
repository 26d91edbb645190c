"""The best move with some dice, and what each other one gives up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

import numpy as np

from generator.files.errors import ScorepadError
from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.rules.dice import Roll
from generator.solving.arrays import TooLargeToSolveError
from generator.solving.position import read_position
from generator.solving.solver import Solution
from generator.wording.numbers_and_lists import counted

_EQUAL_DIGITS = 9


@dataclass(frozen=True)
class Move:
    action: Literal["keep", "fill", "spare"]
    keep: list[int] | None = None
    category: str | None = None
    score: int | None = None
    mean: float = 0
    """The final total to expect, with best play afterwards."""
    cost: float = 0


@dataclass(frozen=True)
class Advice:
    game: str
    code: str
    dice: list[int]
    rolls_left: int
    moves: list[Move]
    """The best first."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def advise(
    game: Game,
    dice: Iterable[int | str],
    *,
    rolls_left: int,
    filled: Mapping[str, int] | None = None,
) -> Advice:
    """`filled` holds the card so far by row name, spare turns and joker bonus included."""
    return advice_on(game, dice, rolls_left, (filled or {}).items(), silent)


def advice_on(
    game: Game,
    dice: Iterable[int | str],
    rolls_left: int,
    filled: Iterable[tuple[str, int | str]],
    progress: Progress,
) -> Advice:
    roll, rolls = game.roll(dice), game.rules.rolls
    if not 0 <= rolls_left < rolls:
        raise ScorepadError(
            f"A turn of {game.name} has {counted(rolls, 'roll')}, and these dice took one. "
            f"So --rolls-left is 0{f' to {rolls - 1}' * (rolls > 1)}, not {rolls_left}."
        )
    position = read_position(game, filled)
    try:
        solution = Solution(position, progress)
    except TooLargeToSolveError as error:
        raise ScorepadError(f"{game.path}: {error} So does --filled.") from None
    solution.score_last_roll(solution.states.chunk(np.full(solution.width, solution.states.start)))
    moves = [*_endings(game, solution, roll), *_keeps(solution, roll, rolls_left)]
    # Of equally good moves, one that ends the turn comes first.
    moves.sort(key=lambda move: -round(move.mean, _EQUAL_DIGITS))
    costs = [abs(round(moves[0].mean - move.mean, _EQUAL_DIGITS)) for move in moves]
    moves = [replace(m, mean=position.points + m.mean, cost=costs[i]) for i, m in enumerate(moves)]
    return Advice(game.name, game.code, list(roll), rolls_left, moves)


def _endings(game: Game, solution: Solution, roll: Roll) -> Iterator[Move]:
    endings, worth = solution.endings, solution.last_roll.worth[:, 0].tolist()
    scores, bonus = game.rules.moves(solution.states.position.filled, roll)
    for category, score in scores.items():
        mean = worth[endings.plain[category].row(score)] + bonus
        yield Move("fill", category=game.categories[category], score=score, mean=mean)
    if endings.spare:
        yield Move("spare", mean=worth[endings.spare.row(0)])


def _keeps(solution: Solution, roll: Roll, rolls_left: int) -> Iterator[Move]:
    if not rolls_left:
        return
    keeps, rolled = solution.keeps, Counter(roll)
    keeps.turn_value(rolls_left)
    keeps.average()
    for keep, mean in zip(keeps.keeps, keeps.table[:, 0].tolist(), strict=True):
        if keep != roll and Counter(keep) <= rolled:
            yield Move("keep", keep=list(keep), mean=mean)
