"""Any chapter but a dice game may end with numbered lines or letter boxes for its answers."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, Tag

from generator.chapters.letter_boxes import letter_box_lines, letters_of
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import (
    Block,
    gap,
    horizontal_line,
    keep_with_next,
    side_by_side,
    stack,
)
from generator.drawing.page_parts import heading, write_in_line
from generator.drawing.pen import MM
from generator.drawing.text import text_block
from generator.files.fields import BY_SHAPE, LIST_OR_KEYS, SINGLE_VALUE, Keys, Name, whole_number

MAX_ANSWERS = 100
_LINES_KEPT_TOGETHER = 8
"""Lines move to the next page this many at a time, so that none is stranded."""


class Answer(Keys):
    """Players get a place to write this answer."""

    label: Name
    """The label says what is asked."""
    answer: Name | None = None
    """Each letter gets a box, filled only in the answer key. With no answer, a line prints."""


Answers = Annotated[
    Annotated[int, whole_number(0, MAX_ANSWERS), Tag(SINGLE_VALUE)]
    | Annotated[tuple[Answer, ...], Field(max_length=MAX_ANSWERS), Tag(LIST_OR_KEYS)],
    BY_SHAPE,
]
"""An event file gives either a number of blank lines, or a list of labeled answers."""


def blank_answers(page: PageTemplate, answers: Answers) -> list[Block]:
    """Lay out a heading and the empty lines or boxes in which players write their answers."""
    if not answers:
        return []
    if isinstance(answers, int):
        places = _numbered_lines(page, answers)
    else:
        places = _labeled_answers(page, answers, filled=False)
    title = heading(page.look, page.say("answers"), page.width, 15)
    return [gap(3 * MM), title, *places]


def filled_answers(page: PageTemplate, answers: Answers) -> list[Block]:
    """Lay out the answers for the answer key, or return nothing if the event file gives none."""
    if isinstance(answers, int):
        return []
    if not any(entry.answer for entry in answers):
        return []
    return _labeled_answers(page, answers, filled=True)


def _numbered_lines(page: PageTemplate, count: int) -> list[Block]:
    """Lay out `count` numbered lines to write on."""
    style = page.look.style("bold", 11, "accent")
    space_to_write = gap(page.density.choose(4, 6, 8) * MM)
    blocks = []
    for number in range(1, count + 1):
        label = text_block(f"{number}.", style)
        line = stack([space_to_write, write_in_line(page.look, label, page.width)])
        lines_to_come = count - number
        may_end_a_page = lines_to_come % _LINES_KEPT_TOGETHER == 0
        blocks.append(line if may_end_a_page else keep_with_next(line))
    return blocks


def _labeled_answers(page: PageTemplate, answers: Sequence[Answer], *, filled: bool) -> list[Block]:
    """Lay out each answer's number and label above its boxes, which are empty unless `filled`."""
    look = page.look
    number_style = look.style("bold", 11, "accent")
    indent = number_style.width(f"{len(answers)}.") + 2 * MM
    width = page.width - indent
    space_above = gap(page.density.choose(1.5, 3.5, 5) * MM)
    blocks = []
    for number, entry in enumerate(answers, 1):
        place_to_write = _boxes_or_line(page, entry.answer or "", width, filled=filled)
        label = text_block(entry.label, look.style("semibold", 11), width)
        body = stack([label, *place_to_write])
        marker = text_block(f"{number}.", number_style)
        blocks += [space_above, side_by_side((0, marker), (indent, body), align=0)]
    return blocks


def _boxes_or_line(page: PageTemplate, answer: str, width: float, *, filled: bool) -> list[Block]:
    """Lay out a box for each letter of the answer, or a line if it has no letter or digit."""
    look = page.look
    if letters_of(answer):
        return letter_box_lines(page, answer, width, numbers={}, filled=filled)
    # Signs are printed between the boxes, which would give away an answer such as "+".
    if answer and filled:
        return [text_block(answer, look.style("bold", 15), width)]
    return [gap(8.2 * MM), horizontal_line(width, look.color("line"))]
