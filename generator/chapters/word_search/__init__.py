"""A word search hides words in a grid of letters, whose unused letters may spell a secret."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.letter_boxes import BoxedText, letters_of, secret_panel
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.chapters.word_search.board import WordSearchGrid
from generator.chapters.word_search.layout import lay_out_grid, lay_out_word_list, least_grid_height
from generator.chapters.word_search.making import MAX_SIDE, make_grid
from generator.drawing.blocks import Block, gap, height_of
from generator.drawing.pen import MM
from generator.files.document import Document, Place
from generator.files.fields import Flag, Keys
from generator.files.message_words import quoted
from generator.files.messages import Message

MAX_WORDS = 80
_ROW_HEIGHT_IN_ANSWER_KEY = 8 * MM
_WORDS_IN_A_ROW = re.compile(r"[,;](?!\d{3}\b)\W*\w")
"""This finds a comma or a semicolon before another word, but not the comma in 1,000."""


class WordSearch(Keys):
    """A word search has words to hide, and perhaps a secret."""

    words: Annotated[tuple[BoxedText, ...], Field(min_length=1, max_length=MAX_WORDS)]
    """Each word stands in the grid exactly once, without its spaces and punctuation."""
    secret: BoxedText | None = None
    """The first unused letters spell this secret."""
    hard: Flag = False
    """If true, words also run diagonally and backward."""


class WordSearchChapter(ChapterKeysWithIntro):
    """This chapter is a word search."""

    kind = "word_search"

    word_search: WordSearch
    """A word search is a grid of letters, sized to its words."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        """Hide the words in a grid, or record why they cannot be hidden and return None."""
        puzzle = self.word_search
        document = context.document
        words_place = (*place, "words")
        _check_words(puzzle, document, words_place)
        _ask_about_commas(puzzle, document, words_place)
        if not document.is_sound(*words_place):
            return None
        # The words are sorted so that the order of the list does not change the grid.
        words = tuple(sorted(map(letters_of, puzzle.words)))
        secret = letters_of(puzzle.secret or "")
        grid = make_grid(words, secret, puzzle.hard)
        if grid is None:
            document.add_error(
                words_place,
                f"These words do not go into a page's grid of {MAX_SIDE} by {MAX_SIDE}, each "
                "exactly once. Remove the longest words and those with only two letters, shorten "
                "the secret, or make two word searches.",
            )
            return None
        return _LoadedWordSearch(self, document.file_line(*place), grid)


def _check_words(puzzle: WordSearch, document: Document, place: Place) -> None:
    """Record an error for each word that is too long, is one letter, or is part of another."""
    words = [letters_of(typed) for typed in puzzle.words]
    for index, word in enumerate(words):
        holder_index = _index_of_word_that_holds(index, words, backward_too=puzzle.hard)
        if len(word) > MAX_SIDE:
            problem = f"has {len(word)} letters, and a page's grid holds {MAX_SIDE}. Shorten it."
        elif len(word) < 2:
            problem = "is one letter, which cannot be found just once. Remove it."
        elif holder_index is not None:
            holder = quoted(puzzle.words[holder_index])
            problem = f"can be read in {holder}, so it would be there twice. Remove one."
        else:
            continue
        document.add_error((*place, index), f"{quoted(puzzle.words[index])} {problem}")


def _ask_about_commas(puzzle: WordSearch, document: Document, place: Place) -> None:
    """Add a warning for each word that looks like a list of words."""
    for index, typed in enumerate(puzzle.words):
        if _WORDS_IN_A_ROW.search(typed):
            message = Message(
                f"{quoted(typed)} is hidden as the one word {letters_of(typed)}.",
                "Did you mean several? Give each a line of its own, or else remove the commas.",
            )
            document.add_warning((*place, index), message)


def _index_of_word_that_holds(
    index: int, words: Sequence[str], *, backward_too: bool
) -> int | None:
    """Return the index of the first other word in which `words[index]` can be read, or None.

    Of two equal words, only the earlier one counts as holding the other.
    """
    word = words[index]
    readings = {word, word[::-1]} if backward_too else {word}
    for other_index, other in enumerate(words):
        is_longer_or_earlier = len(other) > len(word) or other_index < index
        if is_longer_or_earlier and any(reading in other for reading in readings):
            return other_index
    return None


@dataclass(frozen=True, eq=False)
class _LoadedWordSearch(Chapter):
    is_flexible = True

    keys: WordSearchChapter
    grid: WordSearchGrid

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the grid above the list of words and any boxes for the secret."""
        puzzle = self.keys.word_search
        instructions = page.say("search_how_hard" if puzzle.hard else "search_how")
        above = self.title_and_intro(page, instructions)
        word_list = lay_out_word_list(page, puzzle.words)
        below = [gap(3 * MM), *word_list, *self._secret_boxes(page, filled=False)]
        grid_height = page.content_height - height_of([*above, *below])
        if grid_height < least_grid_height(self.grid):
            # The list runs on to another page anyway, so the grid may take the full width.
            grid_height = page.width
        grid = lay_out_grid(page, self.grid, grid_height, solved=False)
        return self.break_into_pages(page, [*above, grid, *below], with_notes=True)

    def solution(self, page: PageTemplate) -> list[Block]:
        """Lay out the grid with its words and secret marked, and the secret filled in."""
        grid_height = _ROW_HEIGHT_IN_ANSWER_KEY * len(self.grid.rows)
        grid = lay_out_grid(page, self.grid, grid_height, solved=True)
        return [gap(2 * MM), grid, *self._secret_boxes(page, filled=True)]

    def _secret_boxes(self, page: PageTemplate, *, filled: bool) -> list[Block]:
        """Lay out the panel in which the secret is written, or nothing if there is no secret."""
        secret = self.keys.word_search.secret
        if not secret:
            return []
        instructions = page.say("search_secret_how")
        return [gap(3 * MM), secret_panel(page, instructions, secret, numbers={}, filled=filled)]
