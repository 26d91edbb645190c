"""Moves a grand total that has a line of its own, under a player's columns, onto the last one."""

from dataclasses import replace

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CellRun, TableLayout, TableLine
from generator.checking.reading.headings import Headings


def with_grand_total_lines_joined(layout: TableLayout, headings: Headings) -> TableLayout:
    """Return the layout with each such line's figure in the line above, as its grand total."""
    table = layout.table
    slot = headings.plan.card_total_slot
    total_field = layout.field_by_role.get(slot, max(layout.roles) + 1)
    records: list[TableLine] = []
    for record in table.records:
        has_room_above = bool(records) and not records[-1].text(total_field)
        figure_field = _field_of_lone_total(record, layout, headings) if has_room_above else None
        if figure_field is None:
            records.append(record)
            continue
        above = records[-1]
        width = max(total_field + 1, len(above.texts))
        texts = [above.text(index) for index in range(width)]
        texts[total_field] = record.text(figure_field)
        figure_cell = CellRun(record.position, table.start + figure_field, [total_field])
        records[-1] = TableLine(above.position, texts, [*table.pieces(above), figure_cell])
    if len(records) == len(table.records):
        return layout
    return TableLayout(replace(table, records=records), {**layout.roles, total_field: slot})


def _field_of_lone_total(record: TableLine, layout: TableLayout, headings: Headings) -> int | None:
    """Return the field of a line's last figure, if it has only a label such as "Total" besides."""
    plan = headings.plan
    filled = [index for index, text in enumerate(record.texts) if text.strip()]
    if not filled:
        return None
    *label_fields, last = filled
    sum_slots = {*plan.total_slots, plan.multiplied_slot} - {None}
    if layout.roles.get(last) not in sum_slots or not is_figure(record.text(last)):
        return None
    if any(layout.roles.get(index) in plan.category_slots for index in label_fields):
        return None
    labels = [record.text(index) for index in label_fields if is_words(record.text(index))]
    is_called_total = any(headings.meaning(text) in (*plan.total_slots, "sum") for text in labels)
    return last if is_called_total else None
