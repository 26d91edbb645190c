"""A box for each letter or digit of an answer. Its spaces and punctuation are printed."""

import unicodedata
from collections.abc import Mapping
from itertools import count
from typing import Annotated

from pydantic import AfterValidator

from generator.chapters.page import Page
from generator.drawing.blocks import beside, column, group
from generator.drawing.look import Look
from generator.drawing.page_parts import banded
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.text import CENTER, lines, text
from generator.files.fields import Name

_ROOMY, _SMALLEST = 9 * MM, 7.5 * MM
"""A child can write in either."""
_NUMBER = 9


def letters_of(words: str) -> str:
    """What goes in the boxes: capitals, one to a box, so that ß stays one letter."""
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in words if c.isalnum())


def with_letters(words: str) -> str:
    if not letters_of(words):
        raise ValueError("has no letter or digit to put in a box. Write it in words.")
    if mark := next((c for c in words if unicodedata.category(c)[0] == "M"), None):
        raise ValueError(f"has an accent, U+{ord(mark):04X}, that joins no letter. Remove it.")
    return words


BoxedText = Annotated[Name, AfterValidator(with_letters)]


def letter_boxes(
    look: Look, words: str, width: float, numbers: Mapping[int, int], filled: bool
) -> list[Block]:
    """A block for each line. `numbers` stand under boxes, by the letter's place from 0."""
    longest = max(sum(1 if c.isalnum() else 0.5 for c in word) for word in words.split())
    side = max(min(_ROOMY, width / longest), _SMALLEST)
    style, small = look.style("bold", side * 0.62), look.style("bold", _NUMBER)
    places = count()

    def cell(character: str) -> Block:
        if not character.isalnum():
            room = max(style.width(character) + MM, side / 2)
            return text(character, style, room, CENTER, side / style.size)
        number = numbers.get(next(places))
        letter = text(
            letters_of(character) if filled else "", style, side, CENTER, side / style.size
        )
        under = text(str(number or ""), small, side, CENTER)

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(
                x, y, side, side, look.color("paper"), look.color("ink"), 1.5 if number else 0.7
            )
            letter.draw(pen, x, y)
            under.draw(pen, x, y + side + 0.5)

        return Block(side, side + under.height, draw)

    rows: list[list[tuple[float, float, Block]]] = [[]]
    left = 0.0
    for word in words.split():
        cells = [cell(character) for character in word]
        whole = sum(block.width for block in cells)
        for index, block in enumerate(cells):
            # A word stays on one line if it can.
            if left and left + (block.width if index else whole) > width + 0.01:
                rows.append([])
                left = 0
            rows[-1].append((left, 1.2 * MM, block))
            left += block.width
        left += side * 0.6
    return [group(width, max(block.height for _, _, block in row) + 1.2 * MM, row) for row in rows]


def secret_panel(
    page: Page, how: str, secret: str, numbers: Mapping[int, int], filled: bool
) -> Block:
    """`how` is the phrase that tells how it is found."""
    look, inner = page.look, page.width - 6 * MM
    words = [
        (f"{page.say('secret')}  ", look.style("title", 14, "accent")),
        (page.say(how), look.style("text", 11)),
    ]
    content = column([*lines(words, inner), *letter_boxes(look, secret, inner, numbers, filled)])
    return banded(look, beside((3 * MM, content)), page.width, 2.5 * MM)
