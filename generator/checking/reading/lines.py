"""Which of a table's lines are cards, and what the others are."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from operator import contains, itemgetter
from typing import NamedTuple

from generator.checking.cards import Card, Cell, Line, PlayedGame, read_cell, read_name
from generator.checking.judging import Tally
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, is_title, is_written
from generator.checking.reading.headings import PRINTED_CODE, Meaning
from generator.checking.reading.roles import column_named, refuse_overflow
from generator.checking.reading.tables import Record, Table
from generator.files.errors import ScorepadError, quoted, suggest

AN_EMPTY_LINE = "an empty line"
_SUMMARY_WORDS = (
    "totals?|grand|sum|averages?|avg|mean|median|all|max|maximum|maxima|min|minimum|possible|best|"
    "top|perfect|record|high|highest|low|lowest|scores?|points|pts|values?|overall|example|sample"
)
# Max and Min alone are names.
_SUMMARY = re.compile(rf"(?!(?:max|min)$)\W*(?:(?:{_SUMMARY_WORDS})\W*){{1,4}}", re.IGNORECASE)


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
        self.table, self.account, self.form, self.source = (
            table,
            account,
            account.form,
            table.source,
        )
        form = self.form
        self.fields = {role: index for index, role in roles.items()}
        self.width = max([len(table.header), *roles]) + 1
        """What the table lacks is read from an empty cell after its last."""
        self.slots = [self.fields.get(slot) for slot in range(len(form.rows))]
        self.places = [None if index is None else table.offset + index for index in self.slots]
        self.facts = [(i, str(role)) for i, role in roles.items() if role in (*GAME_FACTS, "title")]
        self.divider = ""
        rules = form.rules
        self.maxima = [
            (slot, (max(scores), values[-1], max(values, key=rules.merit)))
            for slot, scores, values in zip(
                form.categories, rules.table.scores, rules.values, strict=True
            )
        ]
        """What a list of each category's best might give: first rolls and jokers, or not."""

    def entries(self, played: PlayedGame) -> Iterator[Entry]:
        table, form, spellings = self.table, self.form, self.account.spellings
        pick_cells = itemgetter(*(-1 if index is None else index for index in self.slots))
        pick_texts = itemgetter(
            *(self.fields.get(r, -1) for r in ("player", "surname", "winner", "code"))
        )
        pick_scores = itemgetter(*form.categories, form.total)
        played = self._titled(
            played,
            [
                h
                for i, h in enumerate(table.header)
                if not isinstance(self.account.headings.meaning(h), int)
            ],
        )
        above: dict[int, str] = {}
        padding = [""] * (self.width + 1)
        before, skips_some = table.at, self.account.headings.maps_some
        for record in table.records:
            position, texts = record[0], record[1] + (padding[len(record[1]) :] or [""])
            cells = [*map(read_cell, pick_cells(texts))]
            player, surname, winner, code = pick_texts(texts)
            player = read_name(f"{player} {surname}") if is_written(player) else ""
            scores = pick_scores(cells)[:-1]
            is_plain = player and position > table.at and all(map(contains, form.legal, scores))
            is_sure = is_plain and not _SUMMARY.fullmatch(player) and record[1] != table.header
            if len(record[1]) > len(table.header) and any(scores):
                refuse_overflow(self.source, position, record[1][len(table.header) :])
            if position > before + 1 and table.places is None:
                self.divider = self.divider or AN_EMPTY_LINE
            before = position
            if skips_some and self.account.headings.mapped(player) == "ignored":
                self._set_aside(record, player, "skipped by --map")
                continue
            if not is_sure and not self._is_card(record, texts, player, cells, bool(code.strip())):
                played = (
                    self._titled(played, record[1])
                    if not self._has_scores(scores) or position < table.at
                    else played
                )
                continue
            for index, fact in self.facts:
                if (text := texts[index]) != above.get(index):
                    played = (
                        spellings.titled(played, text)
                        if fact == "title"
                        else spellings.written(played, fact, text)
                    )
                    above[index] = text
            if code:
                self.account.check_code(code, f"{self.source.name}, {self.source.line(position)}")
            line = (
                self._folded(position, cells)
                if table.places
                else Line(cells, self.places, position)
            )
            column = self._column(position, texts) if form.rules.has_columns else 0
            yield Entry(
                played,
                player,
                column,
                line,
                winner and read_name(winner),
                record,
                self.divider,
            )
            self.divider = ""

    def is_best(self, *lines: Line) -> bool:
        for line in lines:
            for slot, best in self.maxima:
                if line.cells[slot] not in best:
                    return False
        return len(self.maxima) > 2

    def _folded(self, position: int, cells: list[Cell]) -> Line:
        assert self.table.places
        column, rows = self.table.places[position]
        return Line(
            cells,
            [rows[i] if i is not None and i < len(rows) else None for i in self.slots],
            column,
        )

    def _column(self, position: int, texts: list[str]) -> int:
        text = texts[self.fields.get("column", -1)]
        if (column := column_named(text, self.form)) is None:
            names = [column.name for column in self.form.rules.columns]
            raise ScorepadError(
                f"{self.source.name}, {self.source.line(position)}: {self.form.game.name} has no "
                f"column {quoted(text)}. {suggest(text, names)}"
            )
        return column

    def _titled(self, played: PlayedGame, cells: list[str]) -> PlayedGame:
        texts = list(dict.fromkeys(cell.strip() for cell in cells if cell.strip()))[:100]
        for code in PRINTED_CODE.findall(" ".join(texts)):
            self.account.check_code(code, self.source.name)
        # "Game" and "4" may stand in two cells.
        pairs = [
            f"{a} {b}"
            for a, b in pairwise(texts)
            if self.account.headings.meaning(a) in GAME_FACTS
            and self.account.headings.meaning(b) is None
        ]
        for text in [*texts, *pairs]:
            played = self.account.spellings.titled(played, text)
        return played

    def _has_scores(self, scores: Sequence[Cell]) -> bool:
        return sum(isinstance(cell, int) for cell in scores) * 2 >= len(scores)

    def _is_card(
        self, record: Record, texts: list[str], player: str, cells: list[Cell], has_code: bool
    ) -> bool:
        """Weigh a line that is not plainly a card. One that is none is accounted for here."""
        form, table, position = self.form, self.table, record[0]
        scores = [cells[slot] for slot in form.categories]
        numbers = sum(isinstance(cell, int) for cell in scores)
        words = sum(
            isinstance(cell, str) and cell[0] not in "#=" and any(map(str.isalpha, cell))
            for cell in scores
        )
        legal = sum(map(contains, form.legal, scores))
        is_best = self.is_best(Line(cells, ()))
        is_numbered = has_code or is_written(texts[self.fields.get("number", -1)])
        has_total = any(
            isinstance(cells[slot], int) and cells[slot] for slot in (form.total, form.last)
        )
        is_remark = self.account.headings.meaning(player) in ("remark", "player") and not has_code
        is_summary = _SUMMARY.fullmatch(player) and not has_code
        whole = " ".join(dict.fromkeys(cell for cell in record[1] if cell.strip()))

        def aside(why: str, doubt: str = "") -> bool:
            self._set_aside(record, player, why, doubt, cells)
            return False

        if position < table.at:
            moved = "It stands before the headings. If it is a card, move it after them."
            return aside("a title", moved * (self._has_scores(scores) and legal * 2 > len(scores)))
        if all(
            texts[i] == table.header[i]
            for slot in form.categories
            if (i := self.slots[slot]) is not None
        ) and (numbers < len(scores) or record[1] == table.header):
            self.divider = "the headings again"
            return aside("the headings again")
        if numbers <= 1 and is_title(whole) and not (player and numbers == len(scores)):
            self.divider = quoted(whole, 30)
            return aside("a title")
        if words > numbers or not (numbers or (player and (has_total or any(scores)))):
            if not (is_remark or is_summary or (is_numbered and player) or has_total) and whole:
                self.divider = quoted(whole, 30)
            might_play = (
                player
                and words
                and not (is_remark or is_summary)
                and (numbers or has_total or is_numbered or position > table.at + 1)
            )
            why = "text where scores go" if words else "no scores"
            return aside(
                why,
                "It has text where scores go. If it is a card, write them in digits."
                * bool(might_play),
            )
        if is_numbered and legal == len(scores):
            return True
        if is_summary or is_remark:
            looks_real = numbers == len(scores) <= legal * 4 / 3 and not is_best
            return aside(
                "a summary",
                "It is labeled as a summary, but its scores look like a card's. If it is one, "
                "give it a game number or another name." * looks_real,
            )
        if not player and is_best:
            return aside(
                "the best scores",
                "It has no name and only the best scores. If it is a card, name its player.",
            )
        if not player and not any(scores) and not has_total and not form.rules.has_columns:
            return aside("an unused place")
        return True

    def _set_aside(
        self,
        record: Record,
        player: str,
        why: str,
        doubt: str = "",
        cells: list[Cell] | None = None,
    ) -> None:
        place = self.source.line(record[0])
        label = f" ({quoted(player, 30)})" * bool(player)
        self.account.explain(f"  {place}{label}: set aside, {why}")
        if doubt and cells:
            lines = [Line(cells, self.places)] * len(self.form.rules.columns)
            tally = Tally(self.form, Card(PlayedGame(self.source), player, lines))
            reach = self.form.rules.merit(tally.total) if tally.rankable else inf
            skip = (
                f' If not, delete it or skip it with --map "{player}=".'
                if player
                else " If not, delete it."
            )
            self.account.doubt(
                self.source, place, f"This line{label} was set aside. {doubt}{skip}", reach=reach
            )
        elif player and why not in ("a title", "the headings again", "skipped by --map"):
            self.account.note(f"{self.source.name}: Skipped {place}{label}, which is no card.")
