"""A message in numbers, whose key is spread over the stops."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import AfterValidator

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro, Notice
from generator.chapters.letter_boxes import letter_boxes, letters_of, with_letters
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.chapters.puzzle_chance import Lots
from generator.chapters.stop_marks import named
from generator.chapters.stops import Stop, StopSelection
from generator.drawing.blocks import beside, centered, gap, group, spread
from generator.drawing.page_parts import heading
from generator.drawing.pen import MM, Block
from generator.drawing.text import text
from generator.files.document import Place
from generator.files.fields import Keys, text_up_to
from generator.wording.numbers_and_lists import counted

MAX_MESSAGE = 500
_NUMBERS = 26


class Cipher(Keys):
    """A message, and where its key is."""

    message: Annotated[str, text_up_to(MAX_MESSAGE), AfterValidator(with_letters)]
    """Prints as numbers under empty boxes."""
    stops: StopSelection = "all"
    """The stops whose signs share the key: all, or a list."""


class CipherChapter(ChapterKeysWithIntro):
    """A message in numbers."""

    kind = "cipher"

    cipher: Cipher
    """A message in numbers, whose key is spread over the stops."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        stops = sorted(context.stops.chosen(self.cipher.stops, (*place, "stops")))
        letters = letters_of(self.cipher.message)
        counts = Counter(letters)
        if len(stops) > len(counts):
            context.document.error(
                (*place, "stops"),
                f"The message has {counted(len(counts), 'different letter')}, too few to give each "
                f"of {len(stops)} stops a part of the key. List fewer stops, or lengthen it.",
            )
        lots = Lots("cipher", letters, len(stops))
        numbers = lots.shuffled(range(1, max(len(counts), _NUMBERS) + 1))
        key = dict(zip(counts, numbers, strict=False))
        # Dealt from the commonest down, so that no one stop gives most of the message away.
        deck = sorted(lots.shuffled(counts), key=lambda letter: -counts[letter])
        shares = {
            stop: sorted((key[letter], letter) for letter in deck[index :: len(stops)])
            for index, stop in enumerate(stops)
        }
        return _LoadedCipher(self, context.document.spot(*place), key, shares, lots.code)


@dataclass(frozen=True, eq=False)
class _LoadedCipher(Chapter):
    keys: CipherChapter
    key: Mapping[str, int]
    shares: Mapping[Stop, list[tuple[int, str]]]
    puzzle_code: str

    @property
    def code(self) -> str:
        return self.puzzle_code

    def pages(self, page: Page) -> list[Block]:
        opening = self.opening(page, page.say("cipher_how"))
        names = [named(page.look, stop, page.width / 2 - 2 * MM, 11) for stop in self.shares]
        pairs = [
            beside(*zip((0, page.width / 2), names[start : start + 2], strict=False), padding=1)
            for start in range(0, len(names), 2)
        ]
        where = heading(page.look, page.say("cipher_stops"), page.width, 15)
        parts = [*self._message(page, filled=False), gap(0), where, *pairs]
        return self.flowed(page, spread(opening, parts, page.room, 3 * MM), with_notes=True)

    def solution(self, page: Page) -> list[Block]:
        blocks, half = [*self._message(page, filled=True), gap(2 * MM)], page.width / 2
        for stop, share in self.shares.items():
            pairs = ",  ".join(f"{number}\u00a0=\u00a0{letter}" for number, letter in share)
            key = text(pairs, page.look.style("text", 11.5), half)
            blocks.append(beside((0, named(page.look, stop, half - MM)), (half, key), padding=1.5))
        return blocks

    def notices(self) -> Iterator[Notice]:
        for stop, share in self.shares.items():
            yield Notice(stop, partial(_sign, share), self.spot)

    def _message(self, page: Page, filled: bool) -> list[Block]:
        message = self.keys.cipher.message
        numbers = {place: self.key[letter] for place, letter in enumerate(letters_of(message))}
        return letter_boxes(page.look, message, page.width, numbers, filled)


def _sign(share: Sequence[tuple[int, str]], page: Page, size: float) -> list[Block]:
    style = page.look.style("bold", size)
    pitch = style.width("00 = W") + size * 0.6
    down = -(-len(share) // max(int(page.width / pitch), 1))
    across = -(-len(share) // (down or 1))
    rows = []
    for start in range(0, len(share), across or 1):
        pairs = [text(f"{n} = {letter}", style) for n, letter in share[start : start + across]]
        placed = [(n * pitch + (pitch - pair.width) / 2, 0.0, pair) for n, pair in enumerate(pairs)]
        rows.append(centered(group(pitch * len(pairs), pairs[0].height, placed), page.width))
    return rows
