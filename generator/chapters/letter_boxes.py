"""An answer gets a box for each letter or digit, with its spaces and punctuation printed."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import AfterValidator

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, group, side_by_side, stack
from generator.drawing.fonts import TextStyle
from generator.drawing.look import Look
from generator.drawing.page_parts import on_tinted_band
from generator.drawing.pen import MM, Pen
from generator.drawing.text import CENTER, text_block, words_with_their_marks, wrap_lines
from generator.files.fields import Name

_SMALLEST_BOX_SIDE = 7.5 * MM
"""Boxes shrink to keep a long word on one line, but a child must still be able to write in them."""
_NUMBER_TYPE_SIZE = 10
_SPACE_ABOVE_LINE = 1.2 * MM
_ROUNDING_SLACK = 0.01
"""A word that fills the line exactly must not wrap because of a rounding error."""


def letters_of(words: str) -> str:
    """Return what goes in the boxes: the letters and digits of the words, in capitals."""
    return "".join(_capital_of(character) for character in words if character.isalnum())


def _capital_of(letter: str) -> str:
    """Return the letter as a capital, unless that would take two boxes, as it would for ß."""
    capital = letter.upper()
    return capital if len(capital) == 1 else letter


def require_letters(words: str) -> str:
    """Return the words unchanged, or raise ValueError if they cannot be written in boxes."""
    if not letters_of(words):
        raise ValueError("has no letter or digit to put in a box. Write it in words.")
    for character in words:
        is_combining_mark = unicodedata.category(character).startswith("M")
        if is_combining_mark:
            raise ValueError(
                f"has an accent, U+{ord(character):04X}, that joins no letter. Remove it."
            )
    return words


BoxedText = Annotated[Name, AfterValidator(require_letters)]
"""Text of this type in an event file can be written in letter boxes."""


def letter_box_lines(
    page: PageTemplate, words: str, width: float, *, numbers: Mapping[int, int], filled: bool
) -> list[Block]:
    """Lay out a box for each letter of the words, and return one block for each line of boxes.

    The boxes are empty unless `filled`. `numbers` gives the number to print under a box, by its
    letter's position in `letters_of(words)`.
    """
    look = page.look
    side = _box_side_for(words, width, preferred_side=page.density.choose(8, 9, 9.5) * MM)
    style = look.style("bold", side * 0.62)
    position = 0
    boxed_words = []
    for word in words_with_their_marks(words):
        cells = []
        for character in word:
            if character.isalnum():
                letter = _capital_of(character) if filled else ""
                cells.append(_letter_box(look, letter, numbers.get(position), side, style))
                position += 1
            else:
                cells.append(_punctuation_mark(character, side, style))
        boxed_words.append(cells)
    return _wrap_into_lines(boxed_words, width, word_space=side * 0.6)


def _box_side_for(words: str, width: float, preferred_side: float) -> float:
    """Return the side of a box, made smaller if that keeps the longest word on one line."""
    longest_word = max(_length_in_boxes(word) for word in words_with_their_marks(words))
    side = min(preferred_side, width / longest_word)
    return max(side, _SMALLEST_BOX_SIDE)


def _length_in_boxes(word: str) -> float:
    """Return how many boxes wide a word is, counting a punctuation mark as half of one."""
    return sum(1 if character.isalnum() else 0.5 for character in word)


def _letter_box(
    look: Look, letter: str, number: int | None, side: float, style: TextStyle
) -> Block:
    """Lay out one box around a letter. A box with a number under it gets a heavier outline."""
    content = text_block(letter, style, side, CENTER, leading=side / style.size)
    caption = text_block(str(number or ""), look.style("bold", _NUMBER_TYPE_SIZE), side, CENTER)
    weight = 1.5 if number else 0.7

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, side, side, fill=look.color("paper"), stroke=look.color("ink"), weight=weight)
        content.draw(pen, x, y)
        caption.draw(pen, x, y + side + 0.5)

    return Block(side, side + caption.height, draw)


def _punctuation_mark(character: str, box_side: float, style: TextStyle) -> Block:
    """Lay out a mark that is printed between the boxes, at least half a box wide."""
    width = max(style.width(character) + MM, box_side / 2)
    return text_block(character, style, width, CENTER, leading=box_side / style.size)


def _wrap_into_lines(
    boxed_words: Sequence[Sequence[Block]], width: float, word_space: float
) -> list[Block]:
    """Set the words' boxes in lines, breaking a word only if it is longer than a whole line."""
    placed_lines: list[list[tuple[float, float, Block]]] = [[]]
    left = 0.0
    for cells in boxed_words:
        word_width = sum(cell.width for cell in cells)
        for index, cell in enumerate(cells):
            needed = word_width if index == 0 else cell.width
            overflows = left + needed > width + _ROUNDING_SLACK
            if overflows and left > 0:
                placed_lines.append([])
                left = 0
            placed_lines[-1].append((left, _SPACE_ABOVE_LINE, cell))
            left += cell.width
        left += word_space
    blocks = []
    for placed in placed_lines:
        tallest = max(cell.height for _, _, cell in placed)
        blocks.append(group(width, tallest + _SPACE_ABOVE_LINE, placed))
    return blocks


def secret_panel(
    page: PageTemplate, instructions: str, secret: str, *, numbers: Mapping[int, int], filled: bool
) -> Block:
    """Lay out a tinted band with the boxes for a puzzle's secret, and how to find it."""
    look = page.look
    inset = 3 * MM
    width = page.width - 2 * inset
    title = (f"{page.say('secret')}  ", look.style("title", 14, "accent"))
    explanation = (instructions, look.style("text", page.density.choose(10, 11, 12)))
    caption = wrap_lines([title, explanation], width)
    boxes = letter_box_lines(page, secret, width, numbers=numbers, filled=filled)
    content = stack([*caption, *boxes])
    padding = page.density.choose(1.8, 2.5, 3.5) * MM
    return on_tinted_band(look, side_by_side((inset, content)), page.width, padding)
