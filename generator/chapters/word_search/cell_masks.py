"""A set of a board's cells is kept as a mask, so that a word is tried in all places at once.

A mask is a number with a bit for each cell, row by row. Each row ends in a bit that is no cell, so
that nothing runs on into the next. A cell is named by the index of its bit, and a direction by its
step, which is the difference between one cell's index and the next one's.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence


def mask_of(cells: Iterable[int]) -> int:
    """Return the mask that holds these cells, which must all differ."""
    return sum(1 << cell for cell in cells)


def cells_in(mask: int) -> Iterator[int]:
    """Yield the cells that a mask holds, in reading order."""
    while mask:
        lowest_bit = mask & -mask
        yield lowest_bit.bit_length() - 1
        mask ^= lowest_bit


def cells_before(mask: int, distance: int) -> int:
    """Return the mask of the cells from which a move by `distance` lands in `mask`."""
    return mask >> distance if distance >= 0 else mask << -distance


def masks_by_letter(letters: Mapping[int, str]) -> defaultdict[str, int]:
    """Return the mask of the cells that hold each letter, given the letter in each cell."""
    masks: defaultdict[str, int] = defaultdict(int)
    for cell, letter in letters.items():
        masks[letter] |= 1 << cell
    return masks


def cells_of_word(word: str, start: int, step: int) -> range:
    """Return the cells that a word takes if it begins at `start` and moves by `step`."""
    return range(start, start + step * len(word), step)


def find_words(
    words: Sequence[str], letters: Mapping[int, str], steps: Sequence[int]
) -> Iterator[set[int]]:
    """Yield the cells of each place where one of the words can be read in one of the directions."""
    letter_masks = masks_by_letter(letters)
    for step in steps:
        for word in words:
            starts = letter_masks[word[0]]
            for index in range(1, len(word)):
                starts &= cells_before(letter_masks[word[index]], index * step)
                if not starts:
                    break
            if starts:
                for start in cells_in(starts):
                    yield set(cells_of_word(word, start, step))
