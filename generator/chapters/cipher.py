"""A cipher chapter prints a message in numbers, and spreads its key over the stops' signs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro, SignContent
from generator.chapters.letter_boxes import letter_box_lines, letters_of, require_letters
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.chapters.puzzle_chance import PuzzleChance
from generator.chapters.stop_marks import stop_label
from generator.chapters.stops import Stop, StopSelection
from generator.drawing.blocks import Block, centered, gap, group, side_by_side
from generator.drawing.page_parts import heading
from generator.drawing.pagination import space_out_parts
from generator.drawing.pen import MM
from generator.drawing.text import text_block
from generator.files.document import Place
from generator.files.fields import Keys, text_up_to
from generator.wording.numbers_and_lists import counted

MAX_MESSAGE = 500
_ALPHABET_LENGTH = 26
"""The key's numbers are drawn from 1 to this, unless the message needs more of them."""


class Cipher(Keys):
    """A cipher has a message, and stops where its key is found."""

    message: Annotated[str, text_up_to(MAX_MESSAGE), AfterValidator(require_letters)]
    """The message prints as numbers under empty boxes."""
    stops: StopSelection = "all"
    """These stops' signs share the key. Write all, or a list."""


class CipherChapter(ChapterKeysWithIntro):
    """This chapter is a message in numbers."""

    kind = "cipher"

    cipher: Cipher
    """A cipher is a message in numbers, whose key is spread over the stops."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        """Draw the cipher's key, and deal it out among the stops."""
        stops_place = (*place, "stops")
        stops = sorted(context.stops.select(self.cipher.stops, stops_place))
        letters = letters_of(self.cipher.message)
        letter_counts = Counter(letters)
        if len(stops) > len(letter_counts):
            different_letters = counted(len(letter_counts), "different letter")
            context.document.add_error(
                stops_place,
                f"The message has {different_letters}, too few to give each "
                f"of {len(stops)} stops a part of the key. List fewer stops, or lengthen it.",
            )
        chance = PuzzleChance("cipher", letters, len(stops))
        number_of = _number_the_letters(list(letter_counts), chance)
        key_parts = _deal_key_to_stops(number_of, letter_counts, stops, chance)
        file_line = context.document.file_line(*place)
        return _LoadedCipher(self, file_line, number_of, key_parts, code=chance.code)


class _KeyEntry(NamedTuple):
    """One entry of a cipher's key tells which letter a number stands for."""

    number: int
    letter: str


def _number_the_letters(letters: Sequence[str], chance: PuzzleChance) -> dict[str, int]:
    """Give each letter a different random number."""
    highest = max(len(letters), _ALPHABET_LENGTH)
    numbers = chance.shuffled(range(1, highest + 1))
    return dict(zip(letters, numbers, strict=False))


def _deal_key_to_stops(
    number_of: Mapping[str, int],
    letter_counts: Counter[str],
    stops: Sequence[Stop],
    chance: PuzzleChance,
) -> dict[Stop, list[_KeyEntry]]:
    """Return the part of the key that each stop's sign shows, in the order of its numbers.

    Letters are dealt from the commonest down, so that no one stop gives most of the message away.
    """
    deck = chance.shuffled(letter_counts)
    deck.sort(key=lambda letter: -letter_counts[letter])
    key_parts = {}
    for index, stop in enumerate(stops):
        dealt = deck[index :: len(stops)]
        key_parts[stop] = sorted(_KeyEntry(number_of[letter], letter) for letter in dealt)
    return key_parts


@dataclass(frozen=True, eq=False)
class _LoadedCipher(Chapter):
    is_flexible = True

    keys: CipherChapter
    number_of: Mapping[str, int]
    """This is the whole key: the number that stands for each letter."""
    key_parts: Mapping[Stop, list[_KeyEntry]]
    """Each stop's sign shows its own part of the key."""

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the message as numbered empty boxes, and list the stops that hold its key."""
        opening = self.title_and_intro(page, page.say("cipher_how"))
        stop_rows = self._stops_in_two_columns(page)
        stops_heading = heading(page.look, page.say("cipher_stops"), page.width, 15)
        message = self._message_boxes(page, filled=False)
        parts = [*message, gap(0), stops_heading, *stop_rows]
        most_air = page.density.choose(3, 3, 5) * MM
        blocks = space_out_parts(opening, parts, page.content_height, most_air)
        return self.break_into_pages(page, blocks, with_notes=True)

    def solution(self, page: PageTemplate) -> list[Block]:
        """Lay out the solved message, and each stop's part of the key."""
        half_width = page.width / 2
        blocks = [*self._message_boxes(page, filled=True), gap(2 * MM)]
        for stop, entries in self.key_parts.items():
            equations = [f"{entry.number}\u00a0=\u00a0{entry.letter}" for entry in entries]
            key_part = text_block(",  ".join(equations), page.look.style("text", 11.5), half_width)
            label = stop_label(page.look, stop, half_width - MM)
            blocks.append(side_by_side((0, label), (half_width, key_part), padding=1.5))
        return blocks

    def sign_contents(self) -> Iterator[SignContent]:
        """Yield each stop's part of the key, for its sign."""
        for stop, entries in self.key_parts.items():
            yield SignContent(stop, partial(_lay_out_key_on_sign, entries), self.file_line)

    def _stops_in_two_columns(self, page: PageTemplate) -> list[Block]:
        """Lay out the names of the stops that hold the key, two to a row."""
        half_width = page.width / 2
        labels = [stop_label(page.look, stop, half_width - 2 * MM, 11) for stop in self.key_parts]
        rows = []
        for start in range(0, len(labels), 2):
            cells = zip((0, half_width), labels[start : start + 2], strict=False)
            rows.append(side_by_side(*cells, padding=1))
        return rows

    def _message_boxes(self, page: PageTemplate, *, filled: bool) -> list[Block]:
        """Lay out a box for each letter of the message, with the letter's number under it."""
        message = self.keys.cipher.message
        letters = letters_of(message)
        numbers = {position: self.number_of[letter] for position, letter in enumerate(letters)}
        return letter_box_lines(page, message, page.width, numbers=numbers, filled=filled)


def _lay_out_key_on_sign(
    entries: Sequence[_KeyEntry], page: PageTemplate, type_size: float
) -> list[Block]:
    """Lay out entries such as "7 = E" in centered rows of about equal length."""
    if not entries:
        return []
    style = page.look.style("bold", type_size)
    column_width = style.width("00 = W") + type_size * 0.6
    most_per_row = max(int(page.width / column_width), 1)
    row_count = ceil(len(entries) / most_per_row)
    per_row = ceil(len(entries) / row_count)
    equations = [text_block(f"{entry.number} = {entry.letter}", style) for entry in entries]
    rows = []
    for start in range(0, len(equations), per_row):
        placed = []
        for index, equation in enumerate(equations[start : start + per_row]):
            left = index * column_width + (column_width - equation.width) / 2
            placed.append((left, 0.0, equation))
        row = group(column_width * len(placed), equations[start].height, placed)
        rows.append(centered(row, page.width))
    return rows
