"""Words hidden among letters. The same words must give the same grid in every release.

A set of cells is a number with a bit for each, row by row. Each row ends in a bit that is no cell,
so that nothing runs on into the next.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import isqrt
from typing import NamedTuple

from generator.chapters.puzzle_chance import Lots
from generator.files.shipped import TEMPLATES
from generator.game.headings import key_of

MAX_SIDE = 20
_SMALLEST_SIDE = 7
_TRIES, _PACKED_TRIES, _PLACES_TRIED, _REDRAWS = 5, 12, 12, 60
_LONGEST_RUN = 3
"""More of the secret's letters in a row could be read without finding a word."""
_ALPHABETS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЮЯ",
    "0123456789",
)

Cell = tuple[int, int]
"""A row and a column."""


class WordSearchGrid(NamedTuple):
    rows: list[str]
    words: list[tuple[Cell, Cell]]
    """Where each starts and ends."""
    secret: list[Cell]


@lru_cache(maxsize=8)
def grid_for(words: tuple[str, ...], secret: str, hard: bool) -> WordSearchGrid | None:
    """The smallest that takes them with room to hide in. None if the largest does not."""
    lots, needed = Lots("word search", secret, hard, *words), sum(map(len, words)) + len(secret)
    if needed > MAX_SIDE**2 * 1.1:
        return None
    smallest = max(*map(len, words), isqrt(needed * 3 // 2) + 1, _SMALLEST_SIDE)
    sides = range(min(smallest, MAX_SIDE), MAX_SIDE + 1)
    tries = [(side, False) for side in sides for _ in range(_TRIES)]
    for side, is_packed in [*tries, *[(MAX_SIDE, True)] * _PACKED_TRIES]:
        board = WordSearchBoard(side, words, secret, lots)
        longest_first = sorted(lots.shuffled(words), key=lambda word: -len(word))
        is_placed = all(board.place(word, hard, is_packed) for word in longest_first)
        if is_placed and (grid := board.filled()):
            return grid
    return None


@cache
def _unwanted() -> list[str]:
    lines = (TEMPLATES / "unwanted-words.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


@cache
def _bare(letter: str) -> str:
    """An accent does not make a word less rude."""
    return key_of(letter).upper()


def _cells_in(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def _stepped_back(cells: int, by: int) -> int:
    return cells >> by if by >= 0 else cells << -by


class WordSearchBoard:
    def __init__(self, side: int, words: Sequence[str], secret: str, lots: Lots) -> None:
        self.side, self.words, self.secret, self.lots = side, words, secret, lots
        self.stride = stride = side + 1
        self.every_cell = sum(1 << row * stride + n for row in range(side) for n in range(side))
        forward = [1, stride, stride + 1, stride - 1]
        self.steps = [*forward, *(-step for step in forward)]
        self.letters: dict[int, str] = {}
        self.placed: list[range] = []
        self.meant: list[set[int]] = []
        """The cells of each word. Whatever can be read within one is the author's own."""

    def _options(self, word: str, hard: bool, is_packed: bool) -> list[tuple[int, int]]:
        """Starts and steps. Those that break up the secret come first, and crossings are likely."""
        holding, used = self._holding(self.letters), sum(1 << cell for cell in self.letters)
        run = self._longest_run()
        in_the_run = sum(1 << cell for cell in run[1:-1]) if len(run) > _LONGEST_RUN else 0
        steps = self.steps if hard else self.steps[:2]
        first, others = [], []
        for step in steps[:1] if is_packed and self.lots.below(8) else self.lots.shuffled(steps):
            fits, crosses, breaks = self.every_cell, 0, 0
            for n, letter in enumerate(word):
                fits &= _stepped_back(self.every_cell & ~used | holding[letter], n * step)
                crosses |= _stepped_back(holding[letter], n * step)
                breaks |= _stepped_back(in_the_run, n * step)
            first += [(start, step) for start in self.lots.shuffled(_cells_in(fits & breaks))[:1]]
            if is_packed:
                others += [(start, step) for start in _cells_in(fits)]
            elif starts := [*_cells_in((fits & crosses if self.lots.below(3) else 0) or fits)]:
                others += [(starts[self.lots.below(len(starts))], step) for _ in range(3)]
        return [*first[:3], *others][:_PLACES_TRIED]

    def _unused(self) -> list[int]:
        return [cell for cell in _cells_in(self.every_cell) if cell not in self.letters]

    def _longest_run(self) -> list[int]:
        """Of the cells that the secret would take now, as they are read."""
        hidden = enumerate(self._unused()[: len(self.secret)])
        runs = groupby(hidden, lambda pair: pair[1] - pair[1] // self.stride - pair[0])
        return max(([cell for _, cell in run] for _, run in runs), key=len, default=[])

    def place(self, word: str, hard: bool, is_packed: bool) -> bool:
        for start, step in self._options(word, hard, is_packed):
            cells = range(start, start + step * len(word), step)
            letters = self.letters | dict(zip(cells, word, strict=True))
            self.meant.append({*cells})
            if not next(self._slips(letters), None):
                self.letters = letters
                self.placed.append(cells)
                return True
            self.meant.pop()
        return False

    def filled(self) -> WordSearchGrid | None:
        unused, length = self._unused(), len(self.secret)
        hidden, fillers = unused[:length], unused[length:]
        if len(hidden) < length or len(self._longest_run()) > max(length * 2 // 3, _LONGEST_RUN):
            return None
        letters = self.letters | dict(zip(hidden, self.secret, strict=True))
        typed = "".join([*self.words, self.secret])
        pool = typed + "".join(signs for signs in _ALPHABETS if {*signs} & {*typed})
        to_draw = fillers
        for _ in range(_REDRAWS):
            letters |= {cell: pool[self.lots.below(len(pool))] for cell in to_draw}
            slips = [sorted(cells & {*fillers}) for cells in self._slips(letters)]
            if not all(slips):
                return None
            if not slips:
                return self._grid(letters, hidden)
            to_draw = [cells[self.lots.below(len(cells))] for cells in slips]
        return None

    def _slips(self, letters: dict[int, str]) -> Iterator[set[int]]:
        """Where a listed word stands again, or an unwanted one does, in any direction."""
        bare = {cell: _bare(letter) for cell, letter in letters.items()}
        for words, among in ((self.words, letters), (_unwanted(), bare)):
            for cells in self._readings(words, self._holding(among)):
                if not any(cells <= meant for meant in self.meant):
                    yield cells

    def _readings(self, words: Sequence[str], holding: dict[str, int]) -> Iterator[set[int]]:
        for step in self.steps:
            for word in words:
                starts = holding[word[0]]
                for n in range(1, len(word)):
                    if not (starts := starts & _stepped_back(holding[word[n]], n * step)):
                        break
                else:
                    for start in _cells_in(starts):
                        yield {*range(start, start + step * len(word), step)}

    @staticmethod
    def _holding(letters: dict[int, str]) -> dict[str, int]:
        """The cells of each letter."""
        cells: dict[str, int] = defaultdict(int)
        for cell, letter in letters.items():
            cells[letter] |= 1 << cell
        return cells

    def _grid(self, letters: dict[int, str], hidden: Sequence[int]) -> WordSearchGrid:
        side, stride = self.side, self.stride
        return WordSearchGrid(
            ["".join(letters[row * stride + n] for n in range(side)) for row in range(side)],
            [(divmod(cells[0], stride), divmod(cells[-1], stride)) for cells in self.placed],
            [divmod(cell, stride) for cell in hidden],
        )
