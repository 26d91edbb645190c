"""Print the best move with some dice, and a table of all the moves."""

from generator.cli.console import print_result
from generator.cli.number_formats import format_points
from generator.cli.tables import print_table
from generator.solving.advice import Advice, Move


def print_advice(advice: Advice) -> None:
    """Print the best move, and then each move's mean final total and what it gives up."""
    print_result(f"Best: {_describe_move(advice.moves[0])}.")
    print_result()
    rows = []
    for move in advice.moves:
        gives_up = format_points(move.cost) if move.cost else "best"
        rows.append([_describe_move(move), format_points(move.mean), gives_up])
    print_table(["Move", "Mean final total", "Gives up"], rows, right_aligned=[1, 2])


def _describe_move(move: Move) -> str:
    """Return a move in words, such as "keep 5 5" or "score 12 in Fours (Double)"."""
    if move.action == "spare":
        return "use a spare turn"
    if move.action == "fill":
        box = f"{move.category} ({move.column})" if move.column else move.category
        return f"score {move.score} in {box}"
    if not move.keep:
        return "reroll all"
    return "keep " + " ".join(str(face) for face in move.keep)
