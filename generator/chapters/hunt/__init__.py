"""A clue hunt: answers in boxes, whose numbered letters spell a secret."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.chapters.chapter import SMALLEST_SIGN_TYPE, Chapter, ChapterKeysWithIntro, Notice
from generator.chapters.letter_boxes import BoxedText, letter_boxes, letters_of, secret_panel
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.chapters.puzzle_chance import Lots
from generator.chapters.stop_marks import named
from generator.chapters.stops import Stop
from generator.drawing.blocks import DoesNotFitError, column, gap, rule, spread
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, text, widest_word
from generator.files.document import Place
from generator.files.errors import Fault, Spot, quoted
from generator.files.fields import Keys, Name, text_up_to
from generator.wording.numbers_and_lists import listed

MAX_CLUES = 200
MAX_QUESTION = 500
MAX_SIGN = 300

_Box = tuple[int, int]
"""A clue and a letter of its answer, each counted from 0."""


class Clue(Keys):
    """A question, and boxes for its answer."""

    stop: Name | None = None
    """The stop where it is answered."""
    ask: Annotated[str, text_up_to(MAX_QUESTION)]
    """The question, for the playbook."""
    sign: Annotated[str, text_up_to(MAX_SIGN, paragraphs=True)] | None = None
    """Text for the sign at its stop, such as a riddle."""
    answer: BoxedText
    """Gives a box for each letter or digit. It prints only in the answer key."""

    @model_validator(mode="after")
    def _sign_has_a_stop(self) -> Self:
        if self.sign and not self.stop:
            raise ValueError(
                "has a sign, but no stop to hang it at. Name its stop, or remove the sign."
            )
        return self


class Hunt(Keys):
    """Clues, and perhaps a secret."""

    secret: BoxedText | None = None
    """Spelled by numbered boxes in the answers."""
    clues: Annotated[tuple[Clue, ...], Field(min_length=1, max_length=MAX_CLUES)]
    """The questions, in order."""


class HuntChapter(ChapterKeysWithIntro):
    """A clue hunt."""

    kind = "hunt"

    hunt: Hunt
    """Clues whose numbered letters spell a secret."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        document, clues = context.document, self.hunt.clues
        spots = [document.spot(*place, "clues", index) for index in range(len(clues))]
        stops = [
            context.stops.named(clue.stop, (*place, "clues", index, "stop")) if clue.stop else None
            for index, clue in enumerate(clues)
        ]
        answers = [letters_of(clue.answer) for clue in clues]
        secret = letters_of(self.hunt.secret or "")
        lots, boxes = Lots("hunt", secret, *answers), []
        if missing := sorted({*secret} - {*"".join(answers)}):
            document.error(
                (*place, "secret"),
                f"The answers cannot spell this secret: none has {listed(missing, 'or')}. "
                "Change the secret, or add a clue.",
            )
        elif secret:
            boxes = _spelling(secret, answers, lots)
            for index in sorted({*range(len(clues))} - {clue for clue, _ in boxes}):
                message = (
                    f"{quoted(clues[index].answer)} gives no letter to the secret, so players can "
                    "skip this clue. If they should not, lengthen or change the secret."
                )
                file, line = spots[index]
                document.faults.append(Fault(file, line, message, True, lint_only=True))
        return _LoadedHunt(self, document.spot(*place), stops, spots, boxes, lots.code)


def _spelling(secret: str, answers: Sequence[str], lots: Lots) -> list[_Box]:
    """A box for each of the secret's letters, from as many clues as can give one."""
    places = lots.shuffled(range(len(secret)))
    order = lots.shuffled(range(len(answers)))
    givers = {letter: [n for n in order if letter in answers[n]] for letter in {*secret}}
    served: dict[int, int] = {}

    def match(place: int, tried: set[int]) -> bool:
        for clue in sorted(givers[secret[place]], key=lambda clue: clue in served):
            if clue not in tried:
                tried.add(clue)
                if clue not in served or match(served[clue], tried):
                    served[clue] = place
                    return True
        return False

    for place in places:
        match(place, set())
    first = {place: clue for clue, place in served.items()}
    boxes: dict[int, _Box] = {}
    taken: dict[int, list[int]] = defaultdict(list)
    for place in sorted(places, key=lambda place: place not in first):
        clues = [first[place]] if place in first else givers[secret[place]]
        fitting = [(c, n) for c in clues for n, x in enumerate(answers[c]) if x == secret[place]]
        # A box serves twice only when every other with its letter is taken.
        clue, letter = boxes[place] = min(
            lots.shuffled(fitting),
            key=lambda box: (taken[box[0]].count(box[1]), len(taken[box[0]])),
        )
        taken[clue].append(letter)
    return [boxes[place] for place in range(len(secret))]


@dataclass(frozen=True, eq=False)
class _LoadedHunt(Chapter):
    keys: HuntChapter
    stops: list[Stop | None]
    clue_spots: list[Spot]
    spelling: list[_Box]
    puzzle_code: str

    @property
    def code(self) -> str:
        return self.puzzle_code

    def pages(self, page: Page) -> list[Block]:
        opening = self.opening(page)
        parts = self._parts(page, filled=False)
        return self.flowed(page, spread(opening, parts, page.room, 4 * MM), with_notes=True)

    def solution(self, page: Page) -> list[Block]:
        return self._parts(page, filled=True)

    def notices(self) -> Iterator[Notice]:
        signs: dict[Stop, list[int]] = defaultdict(list)
        for index, stop in enumerate(self.stops):
            if stop and self.keys.hunt.clues[index].sign:
                signs[stop].append(index)
        for stop, indexes in signs.items():
            clues = [self.keys.hunt.clues[index] for index in indexes]
            yield Notice(stop, partial(_sign, clues), self.clue_spots[indexes[-1]])

    def _parts(self, page: Page, filled: bool) -> list[Block]:
        """Each clue is one block, so that no page splits it."""
        look, width, hunt = page.look, page.width, self.keys.hunt
        numbers = {box: number for number, box in enumerate(dict.fromkeys(self.spelling), 1)}
        by_clue: dict[int, dict[int, int]] = defaultdict(dict)
        for (index, letter), number in numbers.items():
            by_clue[index][letter] = number
        parts = []
        for index, (clue, stop) in enumerate(zip(hunt.clues, self.stops, strict=True)):
            blocks = [rule(width, look.color("faint")), gap(2 * MM)]
            if stop:
                blocks += [named(look, stop, width), gap(0.6 * MM)]
            blocks.append(text(clue.ask, look.style("text", 11.5), width))
            if filled and clue.sign:
                sign = page.say("sign_says", text=" ".join(clue.sign.splitlines()))
                blocks.append(text(sign, look.style("italic", 11), width))
            boxes = letter_boxes(look, clue.answer, width, by_clue[index], filled)
            parts.append(column([*blocks, *boxes, gap((1 if by_clue[index] else 3) * MM)]))
        if hunt.secret and self.spelling:
            under = {place: numbers[box] for place, box in enumerate(self.spelling)}
            parts.append(secret_panel(page, "hunt_secret_how", hunt.secret, under, filled))
        return parts


def _sign(clues: Sequence[Clue], page: Page, size: float) -> list[Block]:
    blocks = []
    for clue in clues:
        if len(clues) > 1:  # the question tells them apart
            style = page.look.style("italic", size * 0.55)
            blocks += [gap(size * 0.4), text(clue.ask, style, page.width, CENTER)]
        style = page.look.style("bold", size)
        if size > SMALLEST_SIGN_TYPE and widest_word(clue.sign or "", style) > page.width:
            raise DoesNotFitError
        blocks.append(text(clue.sign or "", style, page.width, CENTER, 1.15))
    return blocks
