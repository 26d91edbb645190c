"""Keeps the CSV file of `check --save`, to which cards typed at the keyboard are added."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_text import Cell, read_cell
from generator.checking.reading.opening import MAX_BYTES, data_at
from generator.checking.reading.read_files import ReadingOptions, propose
from generator.checking.results.tables import csv_text
from generator.files.errors import ScorepadError
from generator.files.text_encodings import read_text
from generator.files.writing import writing_in
from generator.game.name_matching import name_key
from generator.rules.limits import ROUNDS_PLAYED


class CardFile:
    """Saves cards in a plain CSV file that `check` reads back. Several runs may share the file.

    Rounds past the pad's last row come at the end of a line, so that no earlier line must change.
    """

    def __init__(self, path: Path, plan: CardPlan) -> None:
        """Create the file with its headings, or make sure that cards can be added to it."""
        self.path = path
        self.plan = plan.with_rounds(ROUNDS_PLAYED)
        """Cards come and go by this plan, which has room for the longest game with a target."""
        rounds = list(zip(self.plan.category_slots, self.plan.so_far_slots, strict=False))
        self.slots_past_pad = [slot for slots in rounds[plan.rounds_on_pad :] for slot in slots]
        self.slots_on_pad = [
            slot for slot in self.plan.typed_slots if slot not in self.slots_past_pad
        ]
        self.headings = ["Game", "Player"]
        if plan.rules.has_columns:
            self.headings.append("Column")
        self.headings += [self.plan.rows[slot].label for slot in self.slots_on_pad]
        self.headings.append("Rules code")
        self.usual_width = len(self.headings)
        """A file has at least this many of the headings, and the rest as its cards need them."""
        self.headings += [self.plan.rows[slot].label for slot in self.slots_past_pad]

        if path.suffix.lower() != ".csv":
            raise ScorepadError(f"{path}: --save writes CSV. Give it a name that ends in .csv.")
        # An empty edit refuses a file that cannot be added to, before any card is typed.
        with self._editing_lines():
            pass

    def read_cards(self) -> Sequence[Card]:
        """Return the cards that the file holds now, those of other runs among them."""
        proposal = propose([data_at(self.path)], self.plan.with_rounds(0), ReadingOptions())
        return [self.plan.card_from(proposal.plan, card) for card in proposal.cards]

    def add(self, card: Card, starts_a_game: bool) -> None:
        """Add a card to the end of the file.

        A card that starts a game is given the next free game number, because another run may have
        taken the one that it has.
        """
        with self._editing_lines() as lines:
            if starts_a_game:
                number = next_game_number(self.read_cards())
                card.played = card.played._replace(number=number)
            lines += self._csv_lines_of(card)
            self._add_headings_for(card, lines)

    def correct(self, card: Card, corrected: Card) -> None:
        """Replace the last copy of a card in the file with its corrected version."""
        with self._editing_lines() as lines:
            old_lines = self._csv_lines_of(card)
            for start in reversed(range(len(lines))):
                end = start + len(old_lines)
                if lines[start:end] == old_lines:
                    lines[start:end] = self._csv_lines_of(corrected)
                    self._add_headings_for(corrected, lines)
                    return
            raise ScorepadError(
                f"{self.path}: It has changed since {card.player}'s card was added. "
                "Correct the card in the file."
            )

    @contextmanager
    def _editing_lines(self) -> Iterator[list[str]]:
        """Lock the file's folder, give its lines to be changed in place, and save any change."""
        real_path = self.path.resolve()
        with writing_in(real_path.parent) as replace_files:
            saved_text = ""
            is_encoding_a_guess = False
            if self.path.exists():
                decoded = read_text(self.path, MAX_BYTES)
                saved_text = decoded.text.rstrip("\n")
                is_encoding_a_guess = bool(decoded.note)
            text = saved_text or _csv_line(self.headings[: self.usual_width])
            lines = text.split("\n")
            if is_encoding_a_guess or not self._are_our_headings(lines[0]):
                raise ScorepadError(
                    f"{self.path}: Cannot add to this file: it is not as --save writes it for "
                    f"{self.plan.game.name}. Save to a new file; check reads several at once."
                )

            yield lines

            if "\n".join(lines) != saved_text:
                new_text = "\r\n".join(lines) + "\r\n"
                replace_files({real_path.name: new_text.encode("utf-8-sig", errors="replace")})

    def _are_our_headings(self, line: str) -> bool:
        """Tell whether a line of CSV has the headings that are written for this game."""
        found = next(csv.reader([line]))
        expected = self.headings[: max(len(found), self.usual_width)]
        return list(map(name_key, found)) == list(map(name_key, expected))

    def _add_headings_for(self, card: Card, lines: list[str]) -> None:
        """Lengthen the first of the lines, if a card has rounds for which it has no headings."""
        width = self.usual_width + len(self._cells_past_pad(card))
        if width > len(next(csv.reader(lines[:1]))):
            lines[0] = _csv_line(self.headings[:width])

    def _cells_past_pad(self, card: Card) -> list[Cell]:
        """Return a card's rounds and So fars after the pad's last row, up to the last written."""
        cells = [card.columns[0].cells[slot] for slot in self.slots_past_pad]
        while cells and cells[-1] is None:
            cells.pop()
        return cells

    def _csv_lines_of(self, card: Card) -> list[str]:
        """Return a line of CSV for each column of a card."""
        plan = self.plan
        csv_lines = []
        for column, card_column in zip(plan.rules.columns, card.columns, strict=True):
            cells: list[Cell] = [card.played.number, card.player]
            if plan.rules.has_columns:
                cells.append(column.name)
            cells += [card_column.cells[slot] for slot in self.slots_on_pad]
            cells.append(plan.game.code)
            cells += self._cells_past_pad(card)
            csv_lines.append(_csv_line(cells))
        return csv_lines


def next_game_number(cards: Iterable[Card]) -> str:
    """Return the number after the highest game number on the cards, or "1" if they have none."""
    written = [read_cell(card.played.number or "") for card in cards]
    numbers = [number for number in written if isinstance(number, int)]
    return str(max(numbers, default=0) + 1)


def _csv_line(cells: Sequence[Cell]) -> str:
    """Return the cells as one line of CSV, without a line end."""
    return csv_text([cells]).rstrip()
