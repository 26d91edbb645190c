"""A word search, whose unused letters may spell a secret."""

from dataclasses import dataclass
from math import atan2, degrees, dist
from typing import Annotated

from pydantic import Field

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.letter_boxes import BoxedText, letters_of, secret_panel
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.chapters.word_search.grid import MAX_SIDE, WordSearchGrid, grid_for
from generator.drawing.blocks import beside, centered, gap, height_of
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.text import text, widest_word
from generator.files.document import Document, Place
from generator.files.errors import quoted
from generator.files.fields import Flag, Keys

MAX_WORDS = 80
_SMALLEST_CELL, _LARGEST_CELL = 5.4 * MM, 12 * MM
_BORDER = 1.5 * MM


class WordSearch(Keys):
    """Words to hide, and perhaps a secret."""

    words: Annotated[tuple[BoxedText, ...], Field(min_length=1, max_length=MAX_WORDS)]
    """Each stands in the grid exactly once, without its spaces and punctuation."""
    secret: BoxedText | None = None
    """Spelled by the first unused letters."""
    hard: Flag = False
    """Whether words also run diagonally and backward."""


class WordSearchChapter(ChapterKeysWithIntro):
    """A word search."""

    kind = "word_search"

    word_search: WordSearch
    """A grid of letters, sized to its words."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        puzzle, document = self.word_search, context.document
        _check_words(puzzle, document, (*place, "words"))
        if not document.sound(*place, "words"):
            return None
        words = tuple(sorted(map(letters_of, puzzle.words)))
        if grid := grid_for(words, letters_of(puzzle.secret or ""), puzzle.hard):
            return _LoadedWordSearch(self, document.spot(*place), grid)
        document.error(
            (*place, "words"),
            f"These words do not go into a page's grid of {MAX_SIDE} by {MAX_SIDE}, each exactly "
            "once. Remove some of the longest and any of two letters, shorten any secret, or share "
            "them between two chapters.",
        )
        return None


def _check_words(puzzle: WordSearch, document: Document, place: Place) -> None:
    words = [letters_of(word) for word in puzzle.words]
    for index, (typed, word) in enumerate(zip(puzzle.words, words, strict=True)):
        readings = {word, word[::-1]} if puzzle.hard else {word}
        holders = [
            puzzle.words[n]
            for n, other in enumerate(words)
            if any(reading in other for reading in readings)
            and (len(other) > len(word) or n < index)
        ]
        if len(word) > MAX_SIDE:
            cause = f"has {len(word)} letters, and a page's grid holds {MAX_SIDE}. Shorten it"
        elif len(word) < 2:
            cause = "is one letter, which cannot be found just once. Remove it"
        elif holders:
            cause = f"can be read in {quoted(holders[0])}, so it would be there twice. Remove one"
        else:
            continue
        document.error((*place, index), f"{quoted(typed)} {cause}.")


@dataclass(frozen=True, eq=False)
class _LoadedWordSearch(Chapter):
    keys: WordSearchChapter
    grid: WordSearchGrid

    def pages(self, page: Page) -> list[Block]:
        how = "search_how_hard" if self.keys.word_search.hard else "search_how"
        opening = self.opening(page, page.say(how))
        below = [gap(3 * MM), *self._word_list(page), *self._secret(page, filled=False)]
        room = page.room - height_of([*opening, *below])
        if room < _SMALLEST_CELL * len(self.grid.rows) + 2 * _BORDER:  # the list runs on anyway
            room = page.width
        return self.flowed(page, [*opening, self._letters(page, room, solved=False), *below])

    def solution(self, page: Page) -> list[Block]:
        letters = self._letters(page, 8 * MM * len(self.grid.rows), solved=True)
        return [gap(2 * MM), letters, *self._secret(page, filled=True)]

    def _secret(self, page: Page, filled: bool) -> list[Block]:
        if not (secret := self.keys.word_search.secret):
            return []
        return [gap(3 * MM), secret_panel(page, "search_secret_how", secret, {}, filled)]

    def _word_list(self, page: Page) -> list[Block]:
        words = self.keys.word_search.words
        style = page.look.style("semibold", 12 if len(words) <= 16 else 10)
        widest = max(widest_word(word.replace(" ", "\u00a0"), style) for word in words) + 3 * MM
        across = min(max(int(page.width / widest), 1), 5, -(-len(words) // 2))
        down, pitch = -(-len(words) // across), page.width / across
        cells = [text(word, style, pitch - 2 * MM, leading=1.28) for word in words]
        inset = max(pitch - widest, 0) / 2
        return [
            beside(*((inset + n * pitch, cell) for n, cell in enumerate(cells[row::down])))
            for row in range(down)
        ]

    def _letters(self, page: Page, height: float, solved: bool) -> Block:
        look, grid = page.look, self.grid
        cell = min((min(page.width, height) - 2 * _BORDER) / len(grid.rows), _LARGEST_CELL)
        side = cell * len(grid.rows) + 2 * _BORDER
        style = look.style("semibold", cell * 0.66)

        def draw(pen: Pen, x: float, y: float) -> None:
            def middle(row: int, column: int) -> tuple[float, float]:
                return x + _BORDER + (column + 0.5) * cell, y + _BORDER + (row + 0.5) * cell

            pen.box(x, y, side, side, stroke=look.color("accent"), weight=1.2, radius=3 * MM)
            for first, last in grid.words if solved else ():
                _ring(pen, page, middle(*first), middle(*last), cell * 0.8)
            for place in grid.secret if solved else ():
                pen.circle(*middle(*place), cell * 0.4, look.color("accent"))
            for row, letters in enumerate(grid.rows):
                for column, letter in enumerate(letters):
                    across, down = middle(row, column)
                    is_lit = solved and (row, column) in grid.secret
                    ink = look.style("bold", style.size, "paper") if is_lit else style
                    pen.text(letter, across - ink.width(letter) / 2, down + ink.size * 0.33, ink)

        return centered(Block(side, side, draw), page.width)


def _ring(
    pen: Pen, page: Page, first: tuple[float, float], last: tuple[float, float], width: float
) -> None:
    with pen.moved(*first, degrees(atan2(first[1] - last[1], last[0] - first[0]))):
        length, color = dist(first, last) + width, page.look.color("accent")
        pen.box(-width / 2, -width / 2, length, width, stroke=color, weight=1, radius=width / 2)
