"""A clue hunt asks for answers in boxes, whose numbered letters spell a secret."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from generator.chapters.chapter import (
    SMALLEST_SIGN_TYPE,
    Chapter,
    ChapterKeysWithIntro,
    SignContent,
)
from generator.chapters.hunt.secret_boxes import AnswerBox, choose_secret_boxes
from generator.chapters.letter_boxes import BoxedText, letter_box_lines, letters_of, secret_panel
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.chapters.puzzle_chance import PuzzleChance
from generator.chapters.stop_marks import stop_label
from generator.chapters.stops import Stop
from generator.drawing.blocks import Block, DoesNotFitError, gap, horizontal_line, stack
from generator.drawing.fonts import TextStyle
from generator.drawing.pagination import space_out_parts
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, LEADING, text_block, widest_word_width
from generator.drawing.typed_text import lay_out_typed_text
from generator.files.document import Document, Place
from generator.files.errors import FileLine
from generator.files.fields import Keys, Name
from generator.files.message_words import quoted
from generator.files.typed_text import typed_text_up_to
from generator.wording.numbers_and_lists import listed

MAX_CLUES = 200
MAX_QUESTION = 500
MAX_SIGN = 300
_SIGN_LEADING = 1.15


class Clue(Keys):
    """A clue is a question, with boxes for its answer."""

    stop: Name | None = None
    """The clue is answered at this stop."""
    ask: Annotated[str, typed_text_up_to(MAX_QUESTION)]
    """This question prints in the playbook."""
    sign: Annotated[str, typed_text_up_to(MAX_SIGN)] | None = None
    """This text, such as a riddle, prints on the sign at the clue's stop."""
    answer: BoxedText
    """Each letter or digit gets a box. The answer prints only in the answer key."""

    @model_validator(mode="after")
    def _require_stop_for_sign(self) -> Self:
        if self.sign and not self.stop:
            raise ValueError(
                "has a sign, but no stop to hang it at. Name its stop, or remove the sign."
            )
        return self


class Hunt(Keys):
    """A hunt has clues, and perhaps a secret."""

    secret: BoxedText | None = None
    """Numbered boxes in the answers spell this secret."""
    clues: Annotated[tuple[Clue, ...], Field(min_length=1, max_length=MAX_CLUES)]
    """List the questions in order."""


class HuntChapter(ChapterKeysWithIntro):
    """This chapter is a clue hunt."""

    kind = "hunt"

    hunt: Hunt
    """A hunt has clues whose numbered letters spell a secret."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        """Find each clue's stop, and choose the boxes that spell the secret."""
        document = context.document
        clues = [
            _locate_clue(clue, context, (*place, "clues", index))
            for index, clue in enumerate(self.hunt.clues)
        ]
        answers = [letters_of(clue.answer) for clue in self.hunt.clues]
        secret = letters_of(self.hunt.secret or "")
        chance = PuzzleChance("hunt", secret, *answers)
        missing_letters = sorted(set(secret) - set("".join(answers)))
        secret_boxes = []
        if missing_letters:
            document.add_error(
                (*place, "secret"),
                f"The answers cannot spell this secret: none has {listed(missing_letters, 'or')}. "
                "Change the secret, or add a clue.",
            )
        elif secret:
            secret_boxes = choose_secret_boxes(secret, answers, chance)
            _warn_of_skippable_clues(clues, secret_boxes, document)
        return _LoadedHunt(self, document.file_line(*place), clues, secret_boxes, code=chance.code)


class _LocatedClue(NamedTuple):
    """This holds a clue together with its stop and its line in the event file."""

    keys: Clue
    stop: Stop | None
    file_line: FileLine


def _locate_clue(clue: Clue, context: LoadingContext, place: Place) -> _LocatedClue:
    """Look up the stop that a clue names, and the clue's line in the event file."""
    stop = None
    if clue.stop:
        stop = context.stops.find(clue.stop, (*place, "stop"))
    return _LocatedClue(clue, stop, context.document.file_line(*place))


def _warn_of_skippable_clues(
    clues: Sequence[_LocatedClue], secret_boxes: Sequence[AnswerBox], document: Document
) -> None:
    """Add a warning for each clue that gives no letter to the secret."""
    needed_clues = {box.clue_index for box in secret_boxes}
    for index, clue in enumerate(clues):
        if index in needed_clues:
            continue
        message = (
            f"{quoted(clue.keys.answer)} gives no letter to the secret, so players can "
            "skip this clue. If they should not, lengthen or change the secret."
        )
        document.add_warning(clue.file_line.place, message)


@dataclass(frozen=True, eq=False)
class _LoadedHunt(Chapter):
    is_flexible = True

    keys: HuntChapter
    clues: list[_LocatedClue]
    secret_boxes: list[AnswerBox]
    """Each letter of the secret is copied from one of these boxes, in order."""

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the clues and the secret with their boxes empty."""
        opening = self.title_and_intro(page)
        parts = self._clues_and_secret(page, filled=False)
        most_air = page.density.choose(4, 4, 8) * MM
        blocks = space_out_parts(opening, parts, page.content_height, most_air)
        return self.break_into_pages(page, blocks, with_notes=True)

    def solution(self, page: PageTemplate) -> list[Block]:
        """Lay out the clues and the secret with their boxes filled in."""
        return self._clues_and_secret(page, filled=True)

    def sign_contents(self) -> Iterator[SignContent]:
        """Yield the content for each stop whose clues have text for its sign."""
        clues_by_stop: dict[Stop, list[_LocatedClue]] = defaultdict(list)
        for clue in self.clues:
            if clue.stop and clue.keys.sign:
                clues_by_stop[clue.stop].append(clue)
        for stop, clues in clues_by_stop.items():
            yield SignContent(stop, partial(_lay_out_clues_on_sign, clues), clues[-1].file_line)

    def _clues_and_secret(self, page: PageTemplate, *, filled: bool) -> list[Block]:
        """Lay out one block for each clue, and then one for the secret if there is one."""
        # A box that gives the secret two letters still has only one number.
        distinct_boxes = dict.fromkeys(self.secret_boxes)
        number_of_box = {box: number for number, box in enumerate(distinct_boxes, 1)}
        numbers_by_clue: dict[int, dict[int, int]] = defaultdict(dict)
        for box, number in number_of_box.items():
            numbers_by_clue[box.clue_index][box.letter_index] = number
        blocks = [
            _lay_out_clue(page, clue, numbers_by_clue[index], filled=filled)
            for index, clue in enumerate(self.clues)
        ]
        secret = self.keys.hunt.secret
        if secret and self.secret_boxes:
            numbers = {index: number_of_box[box] for index, box in enumerate(self.secret_boxes)}
            instructions = page.say("hunt_secret_how")
            blocks.append(secret_panel(page, instructions, secret, numbers=numbers, filled=filled))
        return blocks


def _lay_out_clue(
    page: PageTemplate, clue: _LocatedClue, numbers: Mapping[int, int], *, filled: bool
) -> Block:
    """Lay out a clue's stop, question and answer boxes as one block, so that no page splits them.

    `numbers` gives the number under each box that the secret uses, by the letter's position.
    """
    look = page.look
    type_size = page.density.choose(10.5, 11.5, 13)
    padding = page.density.choose(1.2, 2, 3) * MM
    blocks = [horizontal_line(page.width, look.color("faint")), gap(padding)]
    if clue.stop:
        blocks += [stop_label(look, clue.stop, page.width, type_size), gap(0.6 * MM)]
    question_style = look.style("text", type_size)
    blocks += lay_out_typed_text(clue.keys.ask, look, question_style, page.width, LEADING)
    if filled and clue.keys.sign:
        sign_on_one_line = " ".join(clue.keys.sign.split())
        reminder = page.say("sign_says", text=sign_on_one_line)
        blocks.append(text_block(reminder, look.style("italic", 11), page.width))
    blocks += letter_box_lines(page, clue.keys.answer, page.width, numbers=numbers, filled=filled)
    # Numbers under the boxes already set them off from the next clue.
    space_below = padding / 2 if numbers else padding * 1.5
    return stack([*blocks, gap(space_below)])


def _lay_out_clues_on_sign(
    clues: Sequence[_LocatedClue], page: PageTemplate, type_size: float
) -> list[Block]:
    """Lay out the sign texts of one stop's clues.

    Raise DoesNotFitError if smaller type can still be tried, and would keep whole a word or a line
    of verse that this size breaks.
    """
    look = page.look
    sign_style = look.style("bold", type_size)
    question_style = look.style("italic", type_size * 0.55)
    can_shrink = type_size > SMALLEST_SIGN_TYPE
    blocks = []
    for clue in clues:
        # Where several clues share a sign, their questions tell them apart.
        if len(clues) > 1:
            blocks.append(gap(type_size * 0.4))
            blocks += lay_out_typed_text(
                clue.keys.ask, look, question_style, page.width, LEADING, CENTER
            )
        text = clue.keys.sign or ""
        if can_shrink and _width_to_keep_whole(text, sign_style, page.width) > page.width:
            raise DoesNotFitError
        blocks += lay_out_typed_text(text, look, sign_style, page.width, _SIGN_LEADING, CENTER)
    return blocks


def _width_to_keep_whole(text: str, style: TextStyle, sign_width: float) -> float:
    """Return the width of the widest typed line, if any type can keep it whole, or else word."""
    lines = text.splitlines()
    widest_line = max(map(style.width, lines))
    fits_in_smallest_type = widest_line * SMALLEST_SIGN_TYPE / style.size <= sign_width
    if len(lines) > 1 and fits_in_smallest_type:
        return widest_line
    return widest_word_width(text, style)
