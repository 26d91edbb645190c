"""These are the pad's least measurements, and those that follow from its game or its type size.

Throughout this package, `size` is the type size of the categories' names, in points.
"""

from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.game.game import Game

SMALLEST_CELL_WIDTH = 12.05 * MM
SMALLEST_CELL_HEIGHT = 7.05 * MM
"""This is the smallest cell that a pen can write in."""
_LARGEST_TIGHT_SIZE = 11
"""A pad whose names must be this small has no height to spare."""


def boxes_across(game: Game) -> int:
    """Return how many boxes one player has in a row."""
    if game.rules.target:
        # A round's "So far" stands beside its points.
        return 2
    return len(game.rules.columns)


def narrowest_label(game: Game) -> float:
    """Return the least width for the rows' labels. The rounds of a game to a target need less."""
    return 17 * MM if game.rules.target else 24 * MM


def most_seats(game: Game, width: float) -> int:
    """Return how many players, or games, fit side by side on a pad of this width."""
    narrowest_seat = SMALLEST_CELL_WIDTH * boxes_across(game)
    return int((width - narrowest_label(game)) / narrowest_seat)


def hint_size(size: float) -> float:
    """Return the type size of the hints that go with names of this size."""
    return min(size * 0.56 + 1.9, 13)


def label_inset(size: float) -> float:
    """Return the space that is left on each side of a row's label."""
    return max(size * 0.4, 3.2)


def has_room_for_extras(look: Look, size: float) -> bool:
    """Tell whether the pad can afford a subtitle, and a heading for each section."""
    return size > _LARGEST_TIGHT_SIZE and not look.large_print
