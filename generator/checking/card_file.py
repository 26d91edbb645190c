"""The file that cards typed at the keyboard are added to."""

import os
from pathlib import Path

from generator.checking.cards import Card
from generator.checking.form import Form
from generator.checking.reading.files import read_cards
from generator.checking.reading.grids import MAX_BYTES, read_grids
from generator.checking.result_tables import csv_text
from generator.files.errors import ScorepadError, reason
from generator.files.reading import encoding_of, read_bytes
from generator.files.writing import write_file
from generator.game.headings import key_of


class CardFile:
    """A plain CSV file with a row per player, which `check` reads back."""

    def __init__(self, path: Path, form: Form) -> None:
        self.path, self.game = path, form.game
        self.slots = [slot for slot, row in enumerate(self.game.rows) if row.kind != "spare"]
        header = ["Game", "Player", *(form.rows[slot].label for slot in self.slots), "Rules code"]
        if path.suffix.lower() != ".csv":
            raise ScorepadError(f"{path}: --save writes CSV. Give it a name that ends in .csv.")
        if not path.exists() or not path.stat().st_size:
            write_file(path, csv_text([header]).encode("utf-8-sig"))
        data = read_bytes(path, MAX_BYTES)
        found = next(read_grids(path)[0].rows, [])
        plain = encoding_of(data).startswith("utf-8") and b"," in data.partition(b"\n")[0]
        if not plain or [*map(key_of, found)] != [*map(key_of, header)]:
            raise ScorepadError(
                f"{path}: Cannot add to this file: it is not as --save writes it for "
                f"{self.game.name}. Save to a new file; check reads several at once."
            )
        self.earlier, _ = read_cards(form, [path], {}, may_be_empty=True)
        self._line_end = b"" if data.endswith(b"\n") else b"\r\n"
        self._last_line = b""

    def add(self, card: Card) -> None:
        line = self._line(card)
        try:
            with self.path.open("ab") as file:
                file.write(self._line_end + line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise ScorepadError(
                f"{self.path}: Cannot add {card.player}'s card: {reason(error)}. Close the file if "
                "it is open, and enter that card again. Earlier cards are safe."
            ) from None
        self._line_end, self._last_line = b"", line

    def replace_last(self, card: Card) -> None:
        """Correct the card that this run added last."""
        data, line = read_bytes(self.path, MAX_BYTES), self._line(card)
        if not data.endswith(self._last_line):
            raise ScorepadError(
                f"{self.path}: It has changed since {card.player}'s card was added. "
                "Correct the card in the file."
            )
        write_file(self.path, data.removesuffix(self._last_line) + line)
        self._last_line = line

    def _line(self, card: Card) -> bytes:
        cells = (card.cells[slot] for slot in self.slots)
        row = [card.game_id, card.player, *cells, self.game.code]
        return csv_text([row]).encode(errors="replace")
