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
from generator.solving.filled_option import read_position
from generator.solving.solver import Solution, require_independent_turns
from generator.wording.numbers_and_lists import counted

_EQUAL_DIGITS = 9


@dataclass(frozen=True)
class Move:
    action: Literal["keep", "fill", "spare"]
    keep: list[int] | None = None
    category: str | None = None
    column: str | None = None
    score: int | None = None
    """As it is written, before `times`."""
    mean: float = 0
    """The final total to expect, with best play afterwards."""
    cost: float = 0


_Option = tuple[Move, float]
"""A move, and the merit still to come with it."""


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
    """`filled` holds the card so far by row or box name, spare turns and joker bonus included."""
    return advice_on(game, dice, rolls_left, (filled or {}).items(), silent)


def advice_on(
    game: Game,
    dice: Iterable[int | str],
    rolls_left: int,
    filled: Iterable[tuple[str, int | str]],
    progress: Progress,
) -> Advice:
    game.require_playable()
    require_independent_turns(game.rules)
    roll, rolls = game.roll(dice), game.rules.rolls
    if not 0 <= rolls_left < rolls:
        raise ScorepadError(
            f"A turn of {game.name} has {counted(rolls, 'roll')}, and these dice took one. "
            f"So --rolls-left is 0{f' to {rolls - 1}' if rolls > 1 else ''}, not {rolls_left}."
        )
    position = read_position(game, filled)
    try:
        solution = Solution(position, progress)
    except TooLargeToSolveError as error:
        raise ScorepadError(
            f"{game.path}: {error} It shrinks as the card fills: give that with --filled."
        ) from None
    start = solution.bench.chunk_of(np.array([solution.states.start]))
    solution.bench.score_last_roll(start, solution.future)
    is_first = rolls_left == rolls - 1
    options = [*_endings(game, solution, roll, is_first), *_keeps(solution, roll, rolls_left)]
    # Of equally good moves, one that ends the turn comes first.
    options.sort(key=lambda option: -round(option[1], _EQUAL_DIGITS))
    best = options[0][1]
    moves = [
        replace(
            move, mean=solution.final_total(merit), cost=abs(round(best - merit, _EQUAL_DIGITS))
        )
        for move, merit in options
    ]
    return Advice(game.name, game.code, list(roll), rolls_left, moves)


def _endings(game: Game, solution: Solution, roll: Roll, is_first: bool) -> Iterator[_Option]:
    rules, endings, worth = game.rules, solution.endings, solution.bench.worth[:, 0].tolist()
    groups = {box: group for group in endings.groups for box in group.slot.boxes}
    scores, bonus = rules.moves(solution.states.position.filled, roll, is_first)
    for box, score in scores.items():
        column = rules.columns[box.column].name if rules.has_columns else None
        move = Move("fill", category=game.categories[box.category], column=column, score=score)
        yield move, worth[groups[box].row(score)] + bonus * groups[box].slot.weight
    for spare in endings.of(None):
        yield Move("spare"), worth[spare.row(0)]


def _keeps(solution: Solution, roll: Roll, rolls_left: int) -> Iterator[_Option]:
    if not rolls_left:
        return
    keeps, rolled = solution.bench.keeps, Counter(roll)
    keeps.turn_value(rolls_left)
    keeps.average()
    for keep, merit in zip(keeps.keeps, keeps.table[:, 0].tolist(), strict=True):
        if keep != roll and Counter(keep) <= rolled:
            yield Move("keep", keep=list(keep)), merit
