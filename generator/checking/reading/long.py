"""A row per category (`game,player,category,score`), folded into a line for each card."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product

from generator.checking.cards import PlayedGame, column_letters, read_cell, read_name
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, is_written, spelling_key
from generator.checking.reading.refusals import refuse_overflow, refuse_twins
from generator.checking.reading.tables import Layout, Record, Table
from generator.files.errors import ScorepadError, quoted
from generator.game.headings import key_of

_KEYS = (*GAME_FACTS, "player", "surname", "column")
"""What tells one card's rows from another's."""
_ONCE = ("code", "sum")
"""Like a total, these may be repeated on each row of a card."""
_MOST_TWINS = 8
"""No table has more players of one name; looking further back would only cost time."""


class Folder:
    """Each label becomes one more heading. A category that comes twice starts a namesake's card."""

    def __init__(self, layout: Layout, account: Account) -> None:
        self.layout, self.account, self.source = layout, account, layout.source
        self.header = list(layout.head[layout.at])
        self.width = len(self.header)
        self.names = [f"cell {column_letters(i)}{layout.at + 1}" for i in range(self.width)]
        meanings = [*map(account.headings.meaning_at, self.header, self.names)]
        self.label, self.score = meanings.index("category"), meanings.index("score")
        refuse_twins(self.source, self.header, self.names, meanings, account)
        self.keys = {i: str(m) for i, m in enumerate(meanings) if m in _KEYS}
        self.sums = [i for i, m in enumerate(meanings) if isinstance(m, int) or m in _ONCE]
        for index in [i for i in self.keys if self._counts_turns(i)]:
            del self.keys[index]
            self.header[index] = "Notes"
        self.fields: dict[tuple[object, int], int] = {}
        self.records: list[Record] = []
        self.places: dict[int, tuple[int, dict[int, int]]] = {}
        self.cards: dict[tuple[object, ...], list[Record]] = {}
        self.hidden: set[int] = set()

    def tables(self) -> Iterator[Table]:
        above, titles, untitled = [""] * self.width, 0, PlayedGame(self.source)
        for row, cells in self.layout.records():
            own = (cells + [""] * self.width)[: self.width]
            label, score = own[self.label], own[self.score]
            if row == self.layout.at or own == self.layout.head[self.layout.at]:
                continue
            refuse_overflow(self.source, row, cells[self.width :])
            meaning = self.account.headings.meaning(label)
            is_score = isinstance(meaning, int) or (score.strip() and meaning not in GAME_FACTS)
            if row < self.layout.at or not is_score:
                self.records.append((row, own))
                titles += self.account.spellings.titled(untitled, " ".join(own)) != untitled
                continue
            own[self.label] = own[self.score] = ""
            for index in self.keys:  # they are often written on their first row only
                own[index] = above[index] = own[index] if is_written(own[index]) else above[index]
            key = titles, *(spelling_key(fact, read_name(own[i])) for i, fact in self.keys.items())
            self._write(self.cards.setdefault(key, []), own, label, score, row)
        self._refuse_stray_twins()
        header = ["" if i in (self.label, self.score) else h for i, h in enumerate(self.header)]
        table = Table(self.source, header, self.layout.at, self.records, hidden=self.hidden)
        if self.places:
            yield replace(table, places=self.places, names=self.names)

    def _counts_turns(self, index: int) -> bool:
        """A "Round" that is new on each row of a card is the turn, not the game."""
        others, titles = [i for i in self.keys if i != index], 0
        by_round, by_label, count = set(), set(), 0
        for row in self.layout.head[self.layout.at + 1 :]:
            if len(row) < self.width or not row[self.score].strip():
                titles += any(row)
                continue
            card = titles, *(key_of(row[i]) for i in others)
            by_round.add((card, row[index]))
            by_label.add((card, row[self.label]))
            count += 1
        return self.keys[index] == "round" and min(len(by_round), len(by_label)) > count * 0.6

    def _write(self, twins: list[Record], own: list[str], label: str, score: str, row: int) -> None:
        meaning = self.account.headings.meaning(label)
        is_category = self.account.headings.is_category(meaning)
        name = meaning if is_category else key_of(label)
        # A sum may come several times on one card.
        repeats = product(twins[-1:], [] if is_category else [1, 2, 3])
        for record, nth in chain(product(twins[-_MOST_TWINS:], [0]), repeats):
            if self._is_vacant(record[0], name, nth):
                break
        else:
            record, nth = (row, own), 0
            twins.append(record)
            self.records.append(record)
            self.places[row] = self.score, {}
        field = self.fields.setdefault((name, nth), len(self.header))
        if field == len(self.header):
            self.header.append(label)
            self.names.append(f"cell {column_letters(self.label)}{row + 1}")
        (first, cells), rows = record, self.places[record[0]][1]
        cells += [""] * (field + 1 - len(cells))
        cells[field], rows[field] = score, row
        if row in self.layout.grid.hidden_rows:
            self.hidden.add(first)
        for index, text in enumerate(own[: self.width]):
            if index in self.sums and len({read_cell(text), read_cell(cells[index])} - {None}) > 1:
                raise ScorepadError(
                    f"{self.source.name}:{row + 1}: {self.header[index]} is {text} here, but "
                    f"{cells[index]} on another row of the same card. Make them agree."
                )
            if text.strip() and not read_cell(cells[index]):  # a first 0 must not hide a figure
                cells[index] = text

    def _is_vacant(self, first_row: int, name: object, nth: int) -> bool:
        return self.fields.get((name, nth)) not in self.places[first_row][1]

    def _refuse_stray_twins(self) -> None:
        for row, _ in (twin for twins in self.cards.values() for twin in twins[1:]):
            known = (slot for slot in self.account.form.categories if (slot, 0) in self.fields)
            if any(self._is_vacant(row, slot, 0) for slot in known):
                label = self.header[min(self.places[row][1], key=self.places[row][1].__getitem__)]
                raise ScorepadError(
                    f"{self.source.name}:{row + 1}: This player has {quoted(label)} twice in one "
                    "game. Remove one row, or give it its own game or player."
                )
