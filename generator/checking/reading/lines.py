"""A table's lines in turn: each is lifted out as a card, or set aside and accounted for."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import pairwise
from math import inf
from operator import contains, itemgetter
from typing import NamedTuple

from generator.checking.cards import Card, Cell, Line, PlayedGame, read_cell, read_name
from generator.checking.judging import Tally
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, is_written
from generator.checking.reading.headings import PRINTED_CODE, Meaning, column_named
from generator.checking.reading.no_cards import (
    HEADINGS_AGAIN,
    SUMMARY,
    TITLE,
    Aside,
    Evidence,
    why_no_card,
)
from generator.checking.reading.refusals import refuse_overflow
from generator.checking.reading.tables import Record, Table, text_at
from generator.files.errors import ScorepadError, quoted, suggest

AN_EMPTY_LINE = "an empty line"
_OWN_TEXTS = ("player", "surname", "winner", "code")


class Entry(NamedTuple):
    """A line that is a card, or one column of it."""

    played: PlayedGame
    player: str
    column: int
    line: Line
    winner: str
    record: Record
    divider: str
    """What stands between it and the entry before, if anything does."""


class Lines:
    def __init__(self, table: Table, roles: Mapping[int, Meaning], account: Account) -> None:
        self.table, self.source, self.account = table, table.source, account
        self.form = form = account.form
        self.fields = {role: index for index, role in roles.items()}
        self.slots = [self.fields.get(slot) for slot in range(len(form.rows))]
        self.places = [None if index is None else table.offset + index for index in self.slots]
        self.facts = [(i, str(role)) for i, role in roles.items() if role in (*GAME_FACTS, "title")]
        self.maxima = [
            (slot, (max(scores), values[-1], max(values, key=form.rules.merit)))
            for slot, scores, values in zip(
                form.categories, form.rules.table.scores, form.rules.values, strict=True
            )
        ]
        """What a list of each category's best might give: first rolls and jokers, or not."""

    def entries(self, played: PlayedGame) -> Iterator[Entry]:
        table, form, headings = self.table, self.form, self.account.headings
        # What the table lacks is read from an empty cell, added after the last.
        padding = [""] * (max([len(table.header), *self.fields.values()]) + 2)
        pick_cells = itemgetter(*(-1 if index is None else index for index in self.slots))
        pick_scores = itemgetter(*form.categories, form.total)
        pick_texts = itemgetter(*(self.fields.get(role, -1) for role in _OWN_TEXTS))
        corner = [text for text in table.header if not isinstance(headings.meaning(text), int)]
        played, divider, before = self._titled(played, corner), "", table.at
        for record in table.records:
            position, texts = record[0], record[1] + (padding[len(record[1]) :] or [""])
            cells = [*map(read_cell, pick_cells(texts))]
            name, surname, winner, code = pick_texts(texts)
            name = read_name(f"{name} {surname}") if is_written(name) else ""
            scores = pick_scores(cells)[:-1]
            if len(record[1]) > len(table.header) and any(scores):
                refuse_overflow(self.source, position, record[1][len(table.header) :])
            if position > before + 1 and not table.places:
                divider = divider or AN_EMPTY_LINE
            before = position
            is_legal = position > table.at and all(map(contains, form.legal, scores))
            is_plain = (
                is_legal and name and not SUMMARY.fullmatch(name) and record[1] != table.header
            )
            if not is_plain or headings.maps_some:
                seen = self._evidence(record, name, cells)
                skipped = headings.mapped(name) == "ignored" and Aside("skipped by --map")
                if aside := skipped or why_no_card(seen, self.account):
                    self._set_aside(position, name, cells, aside)
                    played = self._after(played, texts, aside)
                    if aside.divides:
                        divider = aside.why if seen.repeats_headings else quoted(seen.text, 30)
                    continue
            played = self._with_facts(played, texts)
            if code:
                self.account.check_code(code, f"{self.source.name}, {self.source.line(position)}")
            column = self._column(record) if form.rules.has_columns else 0
            line = self._line(position, cells)
            yield Entry(played, name, column, line, winner and read_name(winner), record, divider)
            divider = ""

    def is_best(self, *lines: Line) -> bool:
        for line in lines:
            for slot, best in self.maxima:
                if line.cells[slot] not in best:
                    return False
        return len(self.maxima) > 2

    def _evidence(self, record: Record, name: str, cells: list[Cell]) -> Evidence:
        form, header, (position, texts) = self.form, self.table.header, record
        scores = [cells[slot] for slot in form.categories]
        fields = [self.slots[slot] for slot in form.categories]
        # Under headings that are all numbers, the same numbers may be someone's scores.
        is_same = all(text_at(texts, index) == text_at(header, index) for index in fields)
        has_code = bool(text_at(texts, self.fields.get("code")))
        return Evidence(
            name=name,
            text=" ".join(dict.fromkeys(filter(str.strip, texts))),
            scores=scores,
            step=position - self.table.at,
            repeats_headings=texts == header or (is_same and str in map(type, scores)),
            has_number=has_code or is_written(text_at(texts, self.fields.get("number"))),
            has_code=has_code,
            has_total=any(isinstance(n, int) and n for n in (cells[form.total], cells[form.last])),
            is_best=self.is_best(Line(cells, ())),
        )

    def _with_facts(self, played: PlayedGame, texts: list[str]) -> PlayedGame:
        for index, fact in self.facts:
            if fact == "title":
                played = self.account.spellings.titled(played, texts[index])
            elif texts[index] != getattr(played, fact):
                played = self.account.spellings.written(played, fact, texts[index])
        return played

    def _after(self, played: PlayedGame, texts: list[str], aside: Aside) -> PlayedGame:
        """A line that is no card may still say which game comes next."""
        titled = self._titled(played, texts) if aside.divides or aside.why == TITLE else played
        if titled != played or aside.why in (TITLE, HEADINGS_AGAIN):
            return titled
        return self._with_facts(played, [text * (len(text.split()) <= 4) for text in texts])

    def _titled(self, played: PlayedGame, cells: list[str]) -> PlayedGame:
        texts = list(dict.fromkeys(cell.strip() for cell in cells if cell.strip()))[:100]
        for code in PRINTED_CODE.findall(" ".join(texts)):
            self.account.check_code(code, self.source.name)
        # "Game" and "4" may stand in two cells.
        meaning = self.account.headings.meaning
        pairs = [
            f"{a} {b}"
            for a, b in pairwise(texts)
            if meaning(a) in GAME_FACTS and meaning(b) is None
        ]
        return reduce(self.account.spellings.titled, [*texts, *pairs], played)

    def _line(self, position: int, cells: list[Cell]) -> Line:
        if not self.table.places:
            return Line(cells, self.places, position)
        column, rows = self.table.places[position]
        return Line(cells, [None if i is None else rows.get(i) for i in self.slots], column)

    def _column(self, record: Record) -> int:
        text = text_at(record[1], self.fields.get("column"))
        if (column := column_named(text, self.form)) is None:
            names = [column.name for column in self.form.rules.columns]
            raise ScorepadError(
                f"{self.source.name}, {self.source.line(record[0])}: {self.form.game.name} has no "
                f"column {quoted(text)}. {suggest(text, names)}"
            )
        return column

    def _set_aside(self, position: int, name: str, cells: list[Cell], aside: Aside) -> None:
        form, place, label = (
            self.form,
            self.source.line(position),
            f" ({quoted(name, 30)})" * bool(name),
        )
        self.account.explain(f"  {place}{label}: set aside, {aside.why}")
        if aside.doubt:
            lines = [Line(cells, self.places)] * len(form.rules.columns)
            tally = Tally(form, Card(PlayedGame(self.source), name, lines))
            skip = f' or skip it with --map "{name}="' * bool(name)
            message = f"This line{label} was set aside. {aside.doubt} If not, delete it{skip}."
            reach = form.rules.merit(tally.total) if tally.rankable else inf
            self.account.doubt(self.source, place, message, reach=reach)
        elif name and aside.why not in (TITLE, HEADINGS_AGAIN, "skipped by --map"):
            self.account.note(f"{self.source.name}: Skipped {place}{label}, which is no card.")
