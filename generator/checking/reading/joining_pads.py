"""Rewrites a grid's tables so that a game on several pads is one line for each of its players."""

from collections.abc import Sequence
from dataclasses import replace

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.layout import CellRun, FieldMeaning, TableLayout, TableLine
from generator.checking.proposal import TableReading
from generator.checking.reading.second_pads import GameOnSeveralPads, points_on, rounds_on

_ROLES_OF_REMARKS = ("unknown", "remark")


def with_pads_joined(
    readings: Sequence[TableReading], games: Sequence[GameOnSeveralPads], plan: CardPlan
) -> list[TableLayout]:
    """Return the layouts with each later pad's cells moved to the lines of its game's first pad.

    The plan must have rounds enough. A table that has no card left joins the one that took them.
    """
    tables = {reading.layout: _GrowingTable(reading.layout, plan) for reading in readings}
    moved_cards: dict[Card, _GrowingTable] = {}
    for game in games:
        first_pad, *later_pads = game.pads
        home = tables[_layout_of(first_pad[0])]
        rounds_before = rounds_on(first_pad, plan)
        for count, pad in enumerate(later_pads, 1):
            counts_from_zero = _counts_from_zero(game.pads[count - 1], pad, plan)
            for first_card, card in zip(first_pad, pad, strict=True):
                home.continue_line(first_card, card, rounds_before, counts_from_zero)
                tables[_layout_of(card)].remove_line(card)
                moved_cards[card] = home
            rounds_before += rounds_on(pad, plan)

    for reading in readings:
        if reading.cards and all(card in moved_cards for card in reading.cards):
            moved_cards[reading.cards[0]].take_leftovers(tables.pop(reading.layout))
    return [table.finished_layout() for table in tables.values()]


def _layout_of(card: Card) -> TableLayout:
    assert card.layout
    return card.layout


def _counts_from_zero(earlier_pad: Sequence[Card], pad: Sequence[Card], plan: CardPlan) -> bool:
    """Tell whether a pad's sums are of its own rounds alone, and carry nothing over."""
    for earlier_card, card in zip(earlier_pad, pad, strict=True):
        cells = card.columns[0].cells
        if points_on(earlier_card, plan) == 0:
            continue
        first_points = cells[plan.category_slots[0]]
        if first_points and cells[plan.so_far_slots[0]] == first_points:
            return True
        if points_on(card, plan) and cells[plan.total_slot] == points_on(card, plan):
            return True
    return False


class _GrowingTable:
    """Holds a table while lines of other pads are moved into it or out of it."""

    def __init__(self, layout: TableLayout, plan: CardPlan) -> None:
        table = layout.table
        self.layout = layout
        self.plan = plan
        self.records = {record.position: record for record in table.records}
        self.roles = dict(layout.roles)
        width = max(len(record.texts) for record in [table.header, *table.records])
        self.header_texts = [table.header.text(index) for index in range(width)]
        self.header_pieces = list(table.pieces(table.header))
        self.field_by_role: dict[FieldMeaning, int] = {
            role: index for role, index in layout.field_by_role.items() if isinstance(role, int)
        }
        """This has the table's own slots, and then each role for which a field has been added."""
        if "winner" in layout.field_by_role:
            self.field_by_role["winner"] = layout.field_by_role["winner"]

    def remove_line(self, card: Card) -> None:
        del self.records[card.columns[0].record.position]

    def continue_line(
        self, first_card: Card, card: Card, rounds_before: int, counts_from_zero: bool
    ) -> None:
        """Add the cells of a later pad's card to the line of the same player's first card."""
        position = first_card.columns[0].record.position
        line = self._with_total_as_so_far(self.records[position], rounds_before)
        source = _layout_of(card)
        record = card.columns[0].record
        new_fields = {
            index: self._field_for(role, source, index)
            for index in range(len(record.texts))
            if (role := self._new_role(source, record, index, rounds_before, counts_from_zero))
            is not None
        }
        texts = [line.text(index) for index in range(len(self.header_texts))]
        for index, new_field in new_fields.items():
            texts[new_field] = record.text(index) or texts[new_field]
        pieces = [*line.pieces, *self._moved_pieces(source, record, new_fields)]
        self.records[position] = TableLine(position, texts, pieces)

    def _new_role(
        self,
        source: TableLayout,
        record: TableLine,
        index: int,
        rounds_before: int,
        counts_from_zero: bool,
    ) -> FieldMeaning | None:
        """Return the role that a cell of a later pad takes, or None if it only repeats a label."""
        plan = self.plan
        role = source.roles.get(index, "unknown")
        if role in _ROLES_OF_REMARKS:
            return "remark" if record.text(index) else None
        if not isinstance(role, int):
            return role if role == "winner" else None
        if counts_from_zero and role not in plan.category_slots:
            return "remark" if record.text(index) else None
        for slots in (plan.category_slots, plan.so_far_slots):
            if role in slots:
                round_index = slots.index(role) + rounds_before
                # The plan ends with the last round that was played, so any later one is empty.
                return slots[round_index] if round_index < len(slots) else None
        return role

    def _with_total_as_so_far(self, line: TableLine, round_number: int) -> TableLine:
        """Return a line whose total, being only that of a full pad, is the So far of its end."""
        table = self.layout.table
        total_field = self.field_by_role.get(self.plan.total_slot)
        if total_field is None:
            return line._replace(pieces=table.pieces(line))
        so_far_slot = self.plan.so_far_slots[round_number - 1]
        has_so_far = line.text(self.field_by_role.get(so_far_slot))
        is_needed = line.text(total_field) and not has_so_far
        new_field = self._field_for(so_far_slot if is_needed else "copy", self.layout, total_field)
        texts = [line.text(index) for index in range(len(self.header_texts))]
        texts[new_field] = texts[total_field]
        texts[total_field] = ""
        pieces = [
            piece._replace(
                fields=[new_field if each == total_field else each for each in piece.fields]
            )
            for piece in table.pieces(line)
        ]
        return TableLine(line.position, texts, pieces)

    def take_leftovers(self, other: "_GrowingTable") -> None:
        """Keep another table's remaining lines, such as its title, after this table's own."""
        for record in other.records.values():
            remark_field = self._field_for("remark", other.layout, None)
            texts = [""] * len(self.header_texts)
            texts[remark_field] = " ".join(text for text in record.texts if text)
            new_fields = dict.fromkeys(range(len(record.texts)), remark_field)
            position = max(self.records) + 1
            pieces = self._moved_pieces(other.layout, record, new_fields)
            self.records[position] = TableLine(position, texts, pieces)

    def _moved_pieces(
        self, source: TableLayout, record: TableLine, new_fields: dict[int, int]
    ) -> list[CellRun]:
        """Return a line's runs of cells, each cell in its new field or else in that of copies."""
        copy_field = self._field_for("copy", source, None)
        return [
            piece._replace(fields=[new_fields.get(index, copy_field) for index in piece.fields])
            for piece in source.table.pieces(record)
        ]

    def _field_for(self, role: FieldMeaning, source: TableLayout, index: int | None) -> int:
        """Return the field with a role. A new one gets the heading of `source`'s field `index`."""
        if role in self.field_by_role:
            return self.field_by_role[role]
        new_field = len(self.header_texts)
        self.field_by_role[role] = new_field
        self.roles[new_field] = role
        spot = None if index is None else source.table.heading_spot(index)
        self.header_texts.append(source.table.header.text(index))
        if spot:
            row, column = spot
            if source.table.is_turned:
                self.header_pieces.append(CellRun(column, row, [new_field]))
            else:
                self.header_pieces.append(CellRun(row, column, [new_field]))
        return new_field

    def finished_layout(self) -> TableLayout:
        table = self.layout.table
        header = table.header
        if self.roles != self.layout.roles:
            header = TableLine(header.position, self.header_texts, self.header_pieces)
        records = list(self.records.values())
        return TableLayout(replace(table, header=header, records=records), self.roles)
