"""Joins a line of running totals to the line of points before it, as the pad pairs them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from generator.checking.cell_text import is_figure
from generator.checking.game_facts import LONGEST_LABEL
from generator.checking.layout import CardTable, FieldMeaning, TableLine
from generator.checking.reading.headings import Headings

_BETWEEN_WORDS = re.compile(r"[\s,:(-]+")


def with_so_far_lines_joined(table: CardTable, headings: Headings) -> CardTable:
    """Return the table with each player's running totals in new fields of that player's line."""
    if not headings.plan.so_far_slots:
        return table
    joiner = _SoFarJoiner(table, headings)
    records: list[TableLine] = []
    # These are the lines of points since the last gap or running total, the latest last.
    points_lines: list[TableLine] = []
    for record in table.records:
        if points_lines and record.position != points_lines[-1].position + 1:
            points_lines = []
        if points_lines and joiner.holds_running_totals(record, points_lines):
            records[-1] = joiner.joined(points_lines[-1], record)
            points_lines = []
            continue
        records.append(record)
        if record.position > table.header.position:
            points_lines.append(record)
    if len(records) == len(table.records):
        return table
    return replace(table, header=joiner.header(), records=records)


class _SoFarJoiner:
    """Recognizes the lines of running totals in one table, and joins each to its player's line."""

    def __init__(self, table: CardTable, headings: Headings) -> None:
        plan = headings.plan
        self.table = table
        self.headings = headings
        self.slot_by_round_field = {
            index: int(meaning)
            for index, meaning in headings.categories_by_field(table.header.texts).items()
            if meaning in plan.category_slots
        }
        self.label_fields = range(min(self.slot_by_round_field, default=0))
        self.width = max(len(record.texts) for record in [table.header, *table.records])
        self.so_far_fields = {
            index: self.width + count for count, index in enumerate(self.slot_by_round_field)
        }
        """This gives the new field for the So far of each round's field."""
        self.words_for_a_sum: set[FieldMeaning | None] = {"sum", plan.total_slot}

    def holds_running_totals(self, record: TableLine, points_lines: Sequence[TableLine]) -> bool:
        """Tell whether a line has the running totals of the last of the lines before it."""
        meanings = {
            meaning
            for index in self.label_fields
            for meaning in self._meanings_in_label(record.text(index))
        }
        if "sofar" not in meanings and meanings.isdisjoint(self.words_for_a_sum):
            return False
        if not any(is_figure(record.text(index)) for index in self.slot_by_round_field):
            return False
        return "sofar" in meanings or self._follows_one_player(record, points_lines)

    def _meanings_in_label(self, label: str) -> list[FieldMeaning | None]:
        """Return what a label means as a whole, after a name ("Ana total") and before one."""
        label = label[:LONGEST_LABEL]
        parts = [label]
        for space in _BETWEEN_WORDS.finditer(label):
            parts += [label[space.end() :], label[: space.start()]]
        return [self.headings.meaning(part) for part in parts if part]

    def _follows_one_player(self, record: TableLine, points_lines: Sequence[TableLine]) -> bool:
        """Tell whether a line called Total runs down one player's rounds, not across players."""
        totals = self._figures_of(record)
        points = [figure or 0 for figure in self._figures_of(points_lines[-1])]
        written = [(index, total) for index, total in enumerate(totals) if total is not None]

        true_totals = list(accumulate(points))
        running_count = 0
        before = 0
        for index, total in written:
            if total in (true_totals[index], before + points[index]):
                running_count += 1
            before = total

        if len(points_lines) == 1:
            copied_count = sum(total == points[index] for index, total in written)
            return running_count >= copied_count
        if running_count * 2 <= len(written):
            return False
        everyones_points = [self._figures_of(line) for line in points_lines]
        across_count = sum(
            total == sum(figures[index] or 0 for figures in everyones_points)
            for index, total in written
        )
        return running_count > across_count

    def _figures_of(self, record: TableLine) -> list[int | None]:
        """Return the figure that a line has in each round, or None where it has none."""
        read_score = self.headings.plan.read_score
        cells = [read_score(record.text(index)) for index in self.slot_by_round_field]
        return [cell if isinstance(cell, int) else None for cell in cells]

    def joined(self, points: TableLine, running_totals: TableLine) -> TableLine:
        """Return a player's two lines as one."""
        texts = [points.text(index) for index in range(self.width)]
        for index in range(self.width):
            if index in self.label_fields:
                texts[index] = self._without_word_for_points(texts[index])
            elif index not in self.so_far_fields:
                # A total may stand under either line.
                texts[index] = texts[index] or running_totals.text(index)
        texts += [running_totals.text(index) for index in self.so_far_fields]
        return self._line_of(points, running_totals, texts)

    def header(self) -> TableLine:
        """Return the table's headings, with a So far for each round after them."""
        plan = self.headings.plan
        header = self.table.header
        texts = [header.text(index) for index in range(self.width)]
        for slot in self.slot_by_round_field.values():
            so_far_slot = plan.so_far_slots[plan.category_slots.index(slot)]
            texts.append(plan.rows[so_far_slot].label)
        return self._line_of(header, header, texts)

    def _without_word_for_points(self, label: str) -> str:
        """Return "Ana" for a label such as "Ana score", and any other label as it is."""
        name, _, last_word = label.rpartition(" ")
        is_name = name and self.headings.meaning(label) is None
        return name if is_name and self.headings.meaning(last_word) == "score" else label

    def _line_of(self, first: TableLine, second: TableLine, texts: list[str]) -> TableLine:
        """Return a line with the cells of both, in which the second's rounds are So fars."""
        moved_pieces = [
            piece._replace(fields=[self.so_far_fields.get(index, index) for index in piece.fields])
            for piece in self.table.pieces(second)
        ]
        return TableLine(first.position, texts, [*self.table.pieces(first), *moved_pieces])
