"""Find the best move with some dice, and what each other move gives up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple

import numpy as np

from generator.files.errors import ScorepadError
from generator.files.progress import Progress, no_progress
from generator.game.game import Game
from generator.rules.dice import Roll
from generator.solving.filled_option import read_position
from generator.solving.solvability import TooLargeToSolveError, require_independent_turns
from generator.solving.solver import Solution
from generator.wording.numbers_and_lists import counted

_DECIMALS_COMPARED = 9
"""Moves that agree to so many decimals are equally good. Any smaller gap is rounding error."""


@dataclass(frozen=True)
class Move:
    """A move is what a player may do with a roll: keep dice, fill a box or use a spare."""

    action: Literal["keep", "fill", "spare"]
    keep: list[int | str] | None = None
    category: str | None = None
    column: str | None = None
    score: int | None = None
    """This is the score as it is written, before `times`."""
    mean: float = 0
    """This is the final total to expect, with best play afterwards."""
    cost: float = 0
    """This is how many points of that mean the move gives up against the best move."""


@dataclass(frozen=True)
class Advice:
    """This is all that `advise` reports. Its fields are those of the JSON."""

    game: str
    code: str
    dice: list[int | str]
    rolls_left: int
    moves: list[Move]
    """These are all the legal moves, with the best first."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


class _Candidate(NamedTuple):
    """A candidate is a move whose mean and cost are yet to be filled in."""

    move: Move
    merit_to_come: float


def advise(
    game: Game,
    dice: Iterable[int | str],
    *,
    rolls_left: int,
    filled: Mapping[str, int] | None = None,
) -> Advice:
    """Return every legal move with these dice, best first, and what each gives up.

    `filled` holds the card so far by row or box name, spare turns and joker bonus included. Raise
    ScorepadError if the dice or the card are impossible, or the rest cannot be solved.
    """
    entries = filled.items() if filled else ()
    return advise_with_progress(game, dice, rolls_left, entries, no_progress)


def advise_with_progress(
    game: Game,
    dice: Iterable[int | str],
    rolls_left: int,
    filled: Iterable[tuple[str, int | str]],
    progress: Progress,
) -> Advice:
    """Return every legal move, best first, for a card given as pairs of a name and a score.

    Each call solves the rest of the game anew. It raises the same errors as `advise`.
    """
    game.require_playable()
    require_independent_turns(game.rules)
    roll = game.read_roll(dice)
    _require_possible_rolls_left(game, rolls_left)
    position = read_position(game, filled)
    try:
        solution = Solution(position, progress)
    except TooLargeToSolveError as error:
        raise ScorepadError(
            f"{game.path}: {error} It shrinks as the card fills: give that with --filled."
        ) from None

    start = solution.chunk_solver.chunk_of(np.array([solution.states.start]))
    solution.chunk_solver.score_last_roll(start, solution.merit_to_come)
    is_first_roll = rolls_left == game.rules.rolls - 1
    # Of equally good moves, one that ends the turn comes first.
    candidates = list(_moves_that_end_the_turn(game, solution, roll, is_first_roll))
    if rolls_left:
        candidates += _moves_that_reroll(solution, roll, rolls_left)
    moves = _rank_moves(candidates, solution)
    return Advice(game.name, game.code, game.rules.dice_set.as_data(roll), rolls_left, moves)


def _require_possible_rolls_left(game: Game, rolls_left: int) -> None:
    """Raise ScorepadError unless a turn can have so many rolls left after at least one."""
    rolls = game.rules.rolls
    if 0 <= rolls_left < rolls:
        return
    allowed = f"0 to {rolls - 1}" if rolls > 1 else "0"
    raise ScorepadError(
        f"A turn of {game.name} has {counted(rolls, 'roll')}, and these dice took one. "
        f"So --rolls-left is {allowed}, not {rolls_left}."
    )


def _moves_that_end_the_turn(
    game: Game, solution: Solution, roll: Roll, is_first_roll: bool
) -> Iterator[_Candidate]:
    """Yield a move for each box that the roll may fill, and for the spare turn if one is left.

    The solution's chunk solver must have just scored the last roll of the starting state.
    """
    rules = game.rules
    worth_by_ending = solution.chunk_solver.ending_worth[:, 0].tolist()
    endings_by_box = {box: plain for plain in solution.endings.plain for box in plain.slot.boxes}
    score_by_box, joker_bonus = rules.legal_moves(
        solution.states.position.filled, roll, is_first_roll
    )
    for box, score in score_by_box.items():
        column = rules.columns[box.column].name if rules.has_columns else None
        move = Move("fill", category=game.categories[box.category], column=column, score=score)
        endings = endings_by_box[box]
        bonus_merit = joker_bonus * endings.slot.merit_per_point
        yield _Candidate(move, worth_by_ending[endings.row_of(score)] + bonus_merit)
    for spare_turn in solution.endings.in_category(None):
        yield _Candidate(Move("spare"), worth_by_ending[spare_turn.row_of(0)])


def _moves_that_reroll(solution: Solution, roll: Roll, rolls_left: int) -> Iterator[_Candidate]:
    """Yield a move for each way of keeping some of the roll's dice, but not all.

    The solution's chunk solver must have just scored the last roll of the starting state. Its keep
    table is overwritten.
    """
    keep_table = solution.chunk_solver.keep_table
    # This is called for what it leaves in the table: the worth of each roll that may come next.
    keep_table.mean_of_turn(rolls_left)
    keep_table.average_over_rerolls()
    worth_by_keep = keep_table.values[:, 0].tolist()
    rolled_faces = Counter(roll)
    dice_set = solution.states.position.rules.dice_set
    for keep, worth in zip(keep_table.keeps, worth_by_keep, strict=True):
        if keep != roll and Counter(keep) <= rolled_faces:
            yield _Candidate(Move("keep", keep=dice_set.as_data(keep)), worth)


def _rank_moves(candidates: list[_Candidate], solution: Solution) -> list[Move]:
    """Return the moves with their means and costs, best first. Equal moves stay in their order."""
    ranked = sorted(candidates, key=lambda each: -round(each.merit_to_come, _DECIMALS_COMPARED))
    best_merit = ranked[0].merit_to_come
    moves = []
    for move, merit_to_come in ranked:
        cost = abs(round(best_merit - merit_to_come, _DECIMALS_COMPARED))
        moves.append(replace(move, mean=solution.final_total(merit_to_come), cost=cost))
    return moves
