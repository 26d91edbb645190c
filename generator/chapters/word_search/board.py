"""A board is one attempt to place a word search's words, and to fill the cells around them.

The same words must give the same grid in every release. So neither the numbers here, nor the order
in which chance is drawn, may change. `cell_masks.py` explains cells, masks and steps.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from generator.chapters.puzzle_chance import PuzzleChance
from generator.chapters.word_search.cell_masks import (
    cells_before,
    cells_in,
    cells_of_word,
    find_words,
    mask_of,
    masks_by_letter,
)
from generator.chapters.word_search.unwanted_words import unwanted_words, without_accent

_MOST_PLACEMENTS_TRIED = 12
"""A board is given up if a word can stand in none of this many places."""
_MOST_RUN_BREAKERS_TRIED = 3
_STARTS_PER_DIRECTION = 3
_MOST_FILLER_ROUNDS = 60
"""A board is given up if its fillers still spell something after being drawn this many times."""
_LONGEST_HARMLESS_RUN = 3
"""More of the secret's letters in a row could be read without finding a word."""
_ALPHABETS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЮЯ",
    "0123456789",
)


class GridCell(NamedTuple):
    """A cell of a finished grid has a row and a column, which count from 0."""

    row: int
    column: int


class WordEnds(NamedTuple):
    """A hidden word runs in a straight line between these two cells."""

    first: GridCell
    last: GridCell


class WordSearchGrid(NamedTuple):
    """A finished grid holds the letters, and tells where the words and the secret are."""

    rows: list[str]
    words: list[WordEnds]
    secret_cells: list[GridCell]


class _WordPlacement(NamedTuple):
    """A word may begin in the cell `start`, and run in the direction of `step`."""

    start: int
    step: int


class _StartMasks(NamedTuple):
    """Each mask holds cells in which one word could begin, running in one direction."""

    fitting: int
    """From these the word stays on the board, and agrees with every letter that it meets."""
    crossing: int
    """From these it fits, and shares a letter with a word that is already there."""
    run_breaking: int
    """From these it fits, and cuts through a run of the secret's letters that is too long."""


class WordSearchBoard:
    """A square board takes its words one at a time, and then the secret and the filler letters."""

    def __init__(
        self,
        side: int,
        words: Sequence[str],
        secret: str,
        chance: PuzzleChance,
        *,
        is_hard: bool,
        is_packed: bool,
    ) -> None:
        """Start an empty board. A packed one sets each word as near to the top left as it fits."""
        self._side = side
        self._words = words
        self._secret = secret
        self._chance = chance
        self._is_packed = is_packed
        self._row_stride = side + 1
        self._all_cells = mask_of(cell for row in range(side) for cell in self._cells_of_row(row))
        right = 1
        down = self._row_stride
        forward_steps = [right, down, down + right, down - right]
        self._all_steps = forward_steps + [-step for step in forward_steps]
        self._allowed_steps = self._all_steps if is_hard else [right, down]
        self._letters: dict[int, str] = {}
        self._placed_words: list[range] = []

    def try_to_place(self, word: str) -> bool:
        """Put the word where it spells nothing by accident, and tell whether a place was found."""
        for placement in self._placements_to_try(word):
            cells = cells_of_word(word, placement.start, placement.step)
            letters = self._letters | dict(zip(cells, word, strict=True))
            placed_words = [*self._placed_words, cells]
            if not any(self._accidental_words(letters, placed_words)):
                self._letters = letters
                self._placed_words = placed_words
                return True
        return False

    def try_to_finish(self) -> WordSearchGrid | None:
        """Write the secret into the first unused cells, and random letters into the rest.

        Return None if the secret does not fit or is too easy to read, or if the letters cannot be
        kept from spelling a word by accident.
        """
        unused_cells = self._unused_cells()
        secret_length = len(self._secret)
        if len(unused_cells) < secret_length:
            return None
        # Not every run can be broken up, but none may give away over two thirds of the secret.
        longest_allowed_run = max(secret_length * 2 // 3, _LONGEST_HARMLESS_RUN)
        if len(self._longest_secret_run()) > longest_allowed_run:
            return None
        secret_cells = unused_cells[:secret_length]
        filler_cells = unused_cells[secret_length:]
        self._letters.update(zip(secret_cells, self._secret, strict=True))
        if not self._try_to_fill(filler_cells):
            return None
        return self._finished_grid(secret_cells)

    def _placements_to_try(self, word: str) -> list[_WordPlacement]:
        """Draw a few places where the word fits, starting with those that break up the secret."""
        letter_masks = masks_by_letter(self._letters)
        free_cells = self._all_cells & ~mask_of(self._letters)
        run_interior = self._interior_of_overlong_run()
        run_breakers = []
        others = []
        for step in self._steps_to_try():
            starts = self._start_masks(word, step, letter_masks, free_cells, run_interior)
            run_breaking_starts = self._chance.shuffled(cells_in(starts.run_breaking))
            if run_breaking_starts:
                run_breakers.append(_WordPlacement(run_breaking_starts[0], step))
            others += [_WordPlacement(start, step) for start in self._starts_to_try(starts)]
        placements = run_breakers[:_MOST_RUN_BREAKERS_TRIED] + others
        return placements[:_MOST_PLACEMENTS_TRIED]

    def _steps_to_try(self) -> list[int]:
        """Draw the order of the directions for a word. A packed board mostly tries only across."""
        if self._is_packed and not self._chance.is_one_in(8):
            return self._allowed_steps[:1]
        return self._chance.shuffled(self._allowed_steps)

    def _start_masks(
        self,
        word: str,
        step: int,
        letter_masks: Mapping[str, int],
        free_cells: int,
        run_interior: int,
    ) -> _StartMasks:
        """Work out the cells in which the word could begin, if it runs in this direction."""
        fitting = self._all_cells
        crossing = 0
        run_breaking = 0
        for index, letter in enumerate(word):
            distance = index * step
            fitting &= cells_before(free_cells | letter_masks[letter], distance)
            crossing |= cells_before(letter_masks[letter], distance)
            run_breaking |= cells_before(run_interior, distance)
        return _StartMasks(fitting, fitting & crossing, fitting & run_breaking)

    def _starts_to_try(self, starts: _StartMasks) -> list[int]:
        """Draw a few cells for a word to begin in, two times in three so that it crosses another.

        A packed board draws nothing, and takes every cell that fits, in reading order.
        """
        if self._is_packed:
            return list(cells_in(starts.fitting))
        prefers_crossing = not self._chance.is_one_in(3)
        if prefers_crossing and starts.crossing:
            candidates = list(cells_in(starts.crossing))
        else:
            candidates = list(cells_in(starts.fitting))
        if not candidates:
            return []
        return [self._chance.choice(candidates) for _ in range(_STARTS_PER_DIRECTION)]

    def _cells_of_row(self, row: int) -> range:
        first_cell = row * self._row_stride
        return range(first_cell, first_cell + self._side)

    def _unused_cells(self) -> list[int]:
        """Return the cells that have no letter yet, in reading order."""
        return [cell for cell in cells_in(self._all_cells) if cell not in self._letters]

    def _longest_secret_run(self) -> list[int]:
        """Return the longest unbroken run of cells that the secret would take if written in now.

        A run goes on from the end of one row to the start of the next, as a reader does.
        """

        def used_cells_before(numbered_cell: tuple[int, int]) -> int:
            """Count the words' letters before a secret cell, which is the same all along a run."""
            secret_cells_before, cell = numbered_cell
            row, column = self._grid_cell(cell)
            return row * self._side + column - secret_cells_before

        secret_cells = self._unused_cells()[: len(self._secret)]
        groups = groupby(enumerate(secret_cells), used_cells_before)
        runs = [[cell for _, cell in run] for _, run in groups]
        return max(runs, key=len, default=[])

    def _interior_of_overlong_run(self) -> int:
        """Return the mask of the secret's longest run without its ends, or 0 if that is short."""
        run = self._longest_secret_run()
        if len(run) <= _LONGEST_HARMLESS_RUN:
            return 0
        return mask_of(run[1:-1])

    def _try_to_fill(self, filler_cells: Sequence[int]) -> bool:
        """Put random letters in the cells, and tell whether the board is free of accidental words.

        One filler of each accidental word is drawn again, until no such word is left.
        """
        pool = self._filler_pool()
        fillers = set(filler_cells)
        cells_to_draw = filler_cells
        for _ in range(_MOST_FILLER_ROUNDS):
            for cell in cells_to_draw:
                self._letters[cell] = self._chance.choice(pool)
            accidents = self._accidental_words(self._letters, self._placed_words)
            fillers_by_accident = [sorted(cells & fillers) for cells in accidents]
            if not fillers_by_accident:
                return True
            # An accidental word that has no filler in it cannot be mended.
            if [] in fillers_by_accident:
                return False
            cells_to_draw = [self._chance.choice(cells) for cells in fillers_by_accident]
        return False

    def _filler_pool(self) -> str:
        """Return the letters to draw fillers from: the puzzle's own, and their whole alphabets."""
        own_letters = "".join(self._words) + self._secret
        alphabets = [alphabet for alphabet in _ALPHABETS if set(alphabet) & set(own_letters)]
        return own_letters + "".join(alphabets)

    def _accidental_words(
        self, letters: Mapping[int, str], placed_words: Sequence[range]
    ) -> Iterator[set[int]]:
        """Yield the cells of each listed word that stands a second time, and of each unwanted one.

        Every direction is searched. What can be read within one placed word is the author's own.
        """
        plain_letters = {cell: without_accent(letter) for cell, letter in letters.items()}
        listed = find_words(self._words, letters, self._all_steps)
        unwanted = find_words(unwanted_words(), plain_letters, self._all_steps)
        meant_words = [set(cells) for cells in placed_words]
        for cells in chain(listed, unwanted):
            if not any(cells <= meant for meant in meant_words):
                yield cells

    def _grid_cell(self, cell: int) -> GridCell:
        """Return the row and column of a cell that is named by its bit."""
        return GridCell(*divmod(cell, self._row_stride))

    def _finished_grid(self, secret_cells: Sequence[int]) -> WordSearchGrid:
        """Turn the full board into rows of letters, with the places of the words and the secret."""
        rows = [
            "".join(self._letters[cell] for cell in self._cells_of_row(row))
            for row in range(self._side)
        ]
        words = [
            WordEnds(self._grid_cell(cells[0]), self._grid_cell(cells[-1]))
            for cells in self._placed_words
        ]
        return WordSearchGrid(rows, words, [self._grid_cell(cell) for cell in secret_cells])
