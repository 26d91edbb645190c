"""A table's lines in turn: each is lifted out as a card, or set aside and accounted for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from itertools import pairwise
from math import inf
from operator import contains, itemgetter
from typing import NamedTuple

from generator.checking.cards import Card, Cell, Line, PlayedGame, read_cell, read_name
from generator.checking.judging import Tally
from generator.checking.reading import no_cards
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, is_written
from generator.checking.reading.headings import PRINTED_CODE, Meaning, column_named
from generator.checking.reading.no_cards import HEADINGS_AGAIN, SKIPPED, SUMMARY, TITLE, Aside
from generator.checking.reading.refusals import refuse_overflow
from generator.checking.reading.tables import Table, text_at
from generator.files.errors import ScorepadError, quoted, suggest

AN_EMPTY_LINE = "an empty line"
_OWN_TEXTS = ("player", "surname", "winner", "code")
_OWN_FIGURES = ("category", "joker")


class Entry(NamedTuple):
    """A line that is a card, or one column of it."""

    played: PlayedGame
    player: str
    column: int
    line: Line
    winner: str
    position: int
    texts: list[str]
    divider: str
    """What stands between it and the entry before, if anything does."""


class Lines:
    def __init__(self, table: Table, roles: Mapping[int, Meaning], account: Account) -> None:
        self.table, self.source, self.account = table, table.source, account
        self.form = form = account.form
        self.fields = {role: index for index, role in roles.items()}
        self.slots = [self.fields.get(slot) for slot in range(len(form.rows))]
        self.places = [None if index is None else table.offset + index for index in self.slots]
        self.unknown = [index for index, role in roles.items() if role == "unknown"]
        self.facts = [(i, str(role)) for i, role in roles.items() if role in (*GAME_FACTS, "title")]
        self.sums = [slot for slot, row in enumerate(form.rows) if row.kind not in _OWN_FIGURES]
        self.maxima = [
            (slot, (max(scores), values[-1], max(values, key=form.rules.merit)))
            for slot, scores, values in zip(
                form.categories, form.rules.table.scores, form.rules.values, strict=True
            )
        ]
        """What a list of each category's best might give: first rolls and jokers, or not."""

    def entries(self, played: PlayedGame, divider: str) -> Iterator[Entry]:
        table, form, headings = self.table, self.form, self.account.headings
        width, before = len(table.header), table.at
        # What the table lacks is read from an empty cell, added after the last.
        padding = [""] * (max([width, *self.fields.values()]) + 2)
        pick_cells = itemgetter(*(-1 if index is None else index for index in self.slots))
        pick_scores = itemgetter(*form.categories, form.total)
        pick_texts = itemgetter(*(self.fields.get(role, -1) for role in _OWN_TEXTS))
        corner = [text for text in table.header if not isinstance(headings.meaning(text), int)]
        played = self._titled(played, corner)
        for position, written in table.records:
            texts = written + (padding[len(written) :] or [""])
            cells = [*map(read_cell, pick_cells(texts))]
            scores = pick_scores(cells)[:-1]
            name, surname, winner, code = pick_texts(texts)
            name = read_name(f"{name} {surname}") if is_written(name) else ""
            if len(written) > width and any(scores):
                refuse_overflow(self.source, position, written[width:])
            if position > before + 1 and not table.places:
                divider = divider or AN_EMPTY_LINE
            before = position
            # Nearly every line is a name and legal scores, and needs no closer look.
            is_legal = position > table.at and all(map(contains, form.legal, scores))
            is_plain = is_legal and name and not SUMMARY.fullmatch(name) and written != table.header
            if not is_plain or headings.maps_some:
                seen = self._evidence(position, written, name, cells)
                if aside := no_cards.why_no_card(seen, self.account):
                    self._set_aside(position, name, cells, aside)
                    played = self._after(played, texts, aside)
                    if aside.divides and not seen.repeats_headings:
                        divider = quoted(" ".join(seen.words), 30)
                    elif aside.divides and divider in ("", AN_EMPTY_LINE):
                        divider = HEADINGS_AGAIN
                    continue
            played = self._with_facts(played, texts)
            if code:
                self.account.check_code(code, f"{self.source.name}, {self.source.line(position)}")
            if "=" in "".join(written):
                self._skip_unsaved_formulas(cells)
            column = self._column(position, texts) if form.rules.has_columns else 0
            line, winner = self._line(position, cells), winner and read_name(winner)
            yield Entry(played, name, column, line, winner, position, written, divider)
            divider = ""

    def is_best(self, lines: Iterable[Line]) -> bool:
        for line in lines:
            for slot, best in self.maxima:
                if line.cells[slot] not in best:
                    return False
        return len(self.maxima) > 2

    def _evidence(
        self, position: int, texts: list[str], name: str, cells: list[Cell]
    ) -> no_cards.Evidence:
        form, header = self.form, self.table.header
        scores = [cells[slot] for slot in form.categories]
        fields = [self.slots[slot] for slot in form.categories]
        # Under headings that are all numbers, the same numbers may be someone's scores.
        is_same = all(text_at(texts, index) == text_at(header, index) for index in fields)
        has_code = bool(text_at(texts, self.fields.get("code")))
        at_best = [cells[slot] in best for slot, best in self.maxima if cells[slot] is not None]
        return no_cards.Evidence(
            name=name,
            words=[*dict.fromkeys(filter(str.strip, texts))],
            scores=scores,
            step=position - self.table.at,
            repeats_headings=texts == header or (is_same and str in map(type, scores)),
            has_number=has_code or is_written(text_at(texts, self.fields.get("number"))),
            has_code=has_code,
            has_total=any(isinstance(n, int) and n for n in (cells[form.total], cells[form.last])),
            is_best=len(at_best) > 2 and all(at_best),
        )

    def _skip_unsaved_formulas(self, cells: list[Cell]) -> None:
        """Nobody added these up by hand, so there is nothing to judge."""
        for slot in self.sums:
            if str(cells[slot]).startswith("="):
                cells[slot] = None
                self.account.note(
                    "Not judged: sums written as a formula with no saved result. "
                    "Open the file in a spreadsheet and save it."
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
        # A sentence or a summary's label names no game, and a merged cell names at most one fact.
        own = ["" if len(text.split()) > 4 or SUMMARY.fullmatch(text) else text for text in texts]
        if len({*texts} - {""}) == 1:
            own = [text if text != left else "" for left, text in pairwise(["", *own])]
        return self._with_facts(played, own)

    def _titled(self, played: PlayedGame, cells: list[str]) -> PlayedGame:
        texts = list(dict.fromkeys(cell.strip() for cell in cells if cell.strip()))[:100]
        for code in PRINTED_CODE.findall(" ".join(texts)):
            self.account.check_code(code, self.source.name)
        # "Game" and "4" may stand in two cells.
        meaning, knows = self.account.headings.meaning, self.account.headings.knows
        pairs = [
            f"{a} {b}" for a, b in pairwise(texts) if meaning(a) in GAME_FACTS and not knows(b)
        ]
        return reduce(self.account.spellings.titled, [*texts, *pairs], played)

    def _line(self, position: int, cells: list[Cell]) -> Line:
        if not self.table.places:
            return Line(cells, self.places, position)
        column, rows = self.table.places[position]
        return Line(cells, [None if i is None else rows.get(i) for i in self.slots], column)

    def _column(self, position: int, texts: list[str]) -> int:
        text = text_at(texts, self.fields.get("column"))
        if (column := column_named(text, self.form)) is None:
            names = [column.name for column in self.form.rules.columns]
            raise ScorepadError(
                f"{self.source.name}, {self.source.line(position)}: {self.form.game.name} has no "
                f"column {quoted(text)}. {suggest(text, names)}"
            )
        return column

    def _set_aside(self, position: int, name: str, cells: list[Cell], aside: Aside) -> None:
        form, place = self.form, self.source.line(position)
        label = f" ({quoted(name, 30)})" if name else ""
        self.account.explain(f"  {place}{label}: set aside, {aside.why}")
        if aside.doubt:
            lines = [Line(cells, self.places)] * len(form.rules.columns)
            tally = Tally(form, Card(PlayedGame(self.source), name, lines))
            mend = no_cards.advice_to_remove(name)
            message = f"This line{label} was set aside. {aside.doubt} If not, {mend}."
            reach = form.rules.merit(tally.total) if tally.rankable else inf
            self.account.doubt(self.source, place, message, reach=reach)
        elif name and aside.why not in (TITLE, HEADINGS_AGAIN, SKIPPED):
            self.account.note(f"{self.source.name}: Skipped {place}{label}, which is no card.")
