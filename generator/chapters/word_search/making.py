"""This module makes a word search's grid, by trying ever larger boards until the words fit.

The same words must give the same grid in every release. So neither the numbers here and in
`board.py`, nor the order in which chance is drawn, may change.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import isqrt

from generator.chapters.puzzle_chance import PuzzleChance
from generator.chapters.word_search.board import WordSearchBoard, WordSearchGrid

MAX_SIDE = 20
_SMALLEST_SIDE = 7
_TRIES_PER_SIDE = 5
_PACKED_TRIES = 12
_MOST_LETTERS = MAX_SIDE**2 * 1.1
"""Words that cross share cells, so a few more letters than the largest grid has cells are tried."""


@lru_cache(maxsize=8)
def make_grid(words: tuple[str, ...], secret: str, hard: bool) -> WordSearchGrid | None:
    """Hide the words and the secret in the smallest grid that has room to hide them in.

    Return None if even the largest grid does not take them. In a `hard` grid, words also run
    diagonally and backward.
    """
    letter_count = sum(map(len, words)) + len(secret)
    if letter_count > _MOST_LETTERS:
        return None
    chance = PuzzleChance("word search", secret, hard, *words)
    for side, is_packed in _boards_to_try(words, letter_count):
        board = WordSearchBoard(side, words, secret, chance, is_hard=hard, is_packed=is_packed)
        longest_first = sorted(chance.shuffled(words), key=lambda word: -len(word))
        if not all(board.try_to_place(word) for word in longest_first):
            continue
        if grid := board.try_to_finish():
            return grid
    return None


def _boards_to_try(words: Sequence[str], letter_count: int) -> Iterator[tuple[int, bool]]:
    """Yield the side of each board to try, and whether to pack its words tightly.

    The smallest comes first, and packing is the last resort.
    """
    longest_word = max(map(len, words))
    # Half as many cells again as there are letters leave the words room to hide in.
    roomy_side = isqrt(letter_count * 3 // 2) + 1
    first_side = min(max(longest_word, roomy_side, _SMALLEST_SIDE), MAX_SIDE)
    for side in range(first_side, MAX_SIDE + 1):
        for _ in range(_TRIES_PER_SIDE):
            yield side, False
    for _ in range(_PACKED_TRIES):
        yield MAX_SIDE, True
