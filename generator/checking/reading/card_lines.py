"""Reads a table's lines in turn. Each is a card's, or is set aside with the reason."""

from collections.abc import Sequence
from operator import contains, itemgetter
from typing import NamedTuple

from generator.checking.cards import Card, CardColumn, GapBeforeCard
from generator.checking.cell_text import is_figure, read_cell, read_name
from generator.checking.game_facts import Venues, is_written
from generator.checking.layout import TableLayout, TableLine
from generator.checking.proposal import SetAsideLine, WhySetAside
from generator.checking.reading.finding_summaries import SummarySign, find_summaries
from generator.checking.reading.game_titles import GameTracker, TableStart
from generator.checking.reading.headings import Headings
from generator.checking.reading.lines_set_aside import LineInQuestion
from generator.checking.reading.other_games import require_code
from generator.checking.reading.printed_codes import without_serial_number
from generator.checking.reading.refusals import shifted_line_error
from generator.checking.summary_lines import SUMMARY_WORD

_TEXT_ROLES = ("player", "surname", "winner", "code", "number", "column")
_NO_FIELD = -1
"""What a table lacks is read from an empty cell, which is added after each line's last."""


class SortedLines(NamedTuple):
    """Holds a table's lines, sorted into cards and the rest."""

    cards: list[Card]
    """In a game with columns, each of these is only one column of a card."""
    set_aside: list[SetAsideLine]


def read_lines(
    layout: TableLayout, start: TableStart, headings: Headings, venues: Venues
) -> SortedLines:
    """Read every line of a table. Raise ScorepadError for a wrong rules code or a shifted line."""
    reader = _LineReader(layout, GameTracker(layout, start, headings, venues), headings)
    reader.read_all()
    summaries: set[int] = set()
    if reader.suspects:
        summaries = find_summaries(reader.cards, reader.suspects, layout, headings)
    for index in reader.overlong_lines:
        if index not in summaries:
            raise shifted_line_error(layout.table, reader.cards[index].columns[0].record)
    lines = SortedLines(reader.cards, reader.set_aside)
    return _with_summaries_set_aside(lines, summaries) if summaries else lines


def _with_summaries_set_aside(lines: SortedLines, summaries: set[int]) -> SortedLines:
    """Move the cards with these indexes among the lines that are set aside."""
    cards = []
    set_aside = list(lines.set_aside)
    gap = GapBeforeCard.NOTHING
    for index, card in enumerate(lines.cards):
        if card.gap is not GapBeforeCard.NOTHING:
            gap = card.gap
        if index in summaries:
            set_aside.append(SetAsideLine(WhySetAside.SUMMARY, card))
        else:
            # A gap before a summary is also one before the next card.
            card.gap = gap
            gap = GapBeforeCard.NOTHING
            cards.append(card)
    set_aside.sort(key=lambda line: line.card.columns[0].record.position)
    return SortedLines(cards, set_aside)


class _LineReader:
    """Reads one table's lines from first to last, and notes which cards need a second look."""

    def __init__(self, layout: TableLayout, tracker: GameTracker, headings: Headings) -> None:
        self.layout = layout
        self.tracker = tracker
        self.headings = headings
        self.plan = headings.plan
        self.cards: list[Card] = []
        self.set_aside: list[SetAsideLine] = []
        self.suspects: dict[int, SummarySign] = {}
        """The cards with these indexes may be summaries."""
        self.overlong_lines: list[int] = []
        """The cards with these indexes are not legal, and have a figure past the last heading."""
        self._players: set[str] = set()
        self._cards_with_players_noted = 0
        self._codes_checked: set[str] = set()

    def read_all(self) -> None:
        """Read every line. This loop runs for each of 100,000 cards, so it does little."""
        layout = self.layout
        plan = self.plan
        tracker = self.tracker
        fields = layout.field_by_role
        header = layout.table.header
        pick_cells = itemgetter(*(fields.get(slot, _NO_FIELD) for slot in range(len(plan.rows))))
        pick_texts = itemgetter(*(fields.get(role, _NO_FIELD) for role in _TEXT_ROLES))
        # With one more slot, this gives a tuple even in a game of one category.
        pick_scores = itemgetter(*plan.category_slots, plan.total_slot)
        padding = ("",) * (max(layout.roles) + 2)
        no_names = {"", header.text(fields.get("player"))}

        last_position = header.position
        for record in layout.table.records:
            texts = (*record.texts, *(padding[len(record.texts) :] or ("",)))
            column = CardColumn(list(map(read_cell, pick_cells(texts))), layout, record)
            if plan.zero_words:
                self._read_zero_words(column)
            first_name, surname, winner, code, number, column_name = pick_texts(texts)
            name = read_name(f"{first_name} {surname}") if is_written(first_name) else ""
            follows_empty_line = record.position > last_position + 1 and not record.pieces
            if follows_empty_line and tracker.gap is GapBeforeCard.NOTHING:
                tracker.gap = GapBeforeCard.EMPTY_LINE
            last_position = max(last_position, record.position)

            # Nearly every line is a name and legal scores, and needs no closer look.
            has_own_number = number.isdecimal() and not record.pieces
            is_plain = (
                record.position > header.position
                and name not in no_names
                and not self.headings.mapped
                and all(map(contains, plan.legal_scores, pick_scores(column.cells)))
                and (has_own_number or not _has_summary_word(name, number, column_name))
            )
            if is_plain:
                tracker.read_facts(texts)
            else:
                card_name = self._look_closely(column, name, texts)
                if card_name is None:
                    continue
                name = card_name
            if code:
                self._check_code(code, record)
            winner = read_name(winner) if winner else ""
            self.cards.append(
                Card(tracker.played, name, [column], winner, tracker.titles, tracker.gap)
            )
            tracker.gap = GapBeforeCard.NOTHING

    def _read_zero_words(self, column: CardColumn) -> None:
        """Turn the game's words for a lost turn into 0, in a column's score boxes."""
        for slot in self.plan.score_slots:
            cell = column.cells[slot]
            if isinstance(cell, str):
                column.cells[slot] = self.plan.read_score(cell)

    def _look_closely(self, column: CardColumn, name: str, texts: Sequence[str]) -> str | None:
        """Set a line aside and return None, or else take its facts and return its card's name."""
        tracker = self.tracker
        record = column.record
        header = self.layout.table.header
        line = LineInQuestion(column, name, self.layout, self.headings)
        players = self._players_so_far()
        why = line.why_no_card(players, tracker.gap is GapBeforeCard.EMPTY_LINE)
        if why:
            if record.position > header.position:
                tracker.read_line_set_aside(record, why)
            self.set_aside.append(SetAsideLine(why, Card(tracker.played, name, [column])))
            return None

        index = len(self.cards)
        if sign := self._sign_of_a_summary(line):
            self.suspects[index] = sign
        is_overlong = not record.pieces and is_figure(record.text(len(header.texts)))
        if is_overlong and not line.is_legal and not line.label:
            self.overlong_lines.append(index)
        if line.label:
            tracker.read_facts_beside_label(record)
        else:
            tracker.read_facts(texts)
        return name or line.label

    def _sign_of_a_summary(self, line: LineInQuestion) -> SummarySign | None:
        if line.is_surely_a_card:
            return None
        if line.label:
            return SummarySign.LABEL
        if line.has_summary_word:
            return SummarySign.WORD
        # In a game with columns, a line with no name goes on with the line above.
        goes_on = not line.name and self.plan.rules.has_columns
        if goes_on and self.suspects.get(len(self.cards) - 1) is SummarySign.LABEL:
            return SummarySign.LABEL
        if not line.is_all_figures:
            return None
        if not line.is_legal:
            return SummarySign.ILLEGAL_FIGURES
        return None if line.name or goes_on else SummarySign.NO_NAME

    def _players_so_far(self) -> set[str]:
        """Return the names on the cards so far. They are collected only when a line needs them."""
        new_cards = self.cards[self._cards_with_players_noted :]
        self._players.update(card.player for card in new_cards)
        self._cards_with_players_noted = len(self.cards)
        return self._players

    def _check_code(self, text: str, record: TableLine) -> None:
        """Refuse a line whose rules code is another game's. A serial number is no such code."""
        if text in self._codes_checked:
            return
        code = read_name(text)
        if without_serial_number(code):
            table = self.layout.table
            require_code(code, self.plan.game, f"{table.grid.name}, {table.name_place([record])}")
        self._codes_checked.add(text)


def _has_summary_word(name: str, number: str, column_name: str) -> bool:
    """Tell whether a line's name, game or column may be the label of a summary."""
    if SUMMARY_WORD.search(f"{name} {number} {column_name}"):
        return True
    return name.lower().startswith("e.g.")
