"""Cards that stand in two places made one line: a table for each section, or a foot line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CardTable, CellRun, FieldMeaning, TableLayout, TableLine
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key


def categories_of(table: CardTable, headings: Headings) -> dict[int, FieldMeaning | None]:
    meanings = enumerate(map(headings.meaning, table.header.texts))
    return {index: meaning for index, meaning in meanings if headings.is_category(meaning)}


def with_sections_joined(tables: Iterable[CardTable], headings: Headings) -> list[CardTable]:
    """Neighbors that have no category in common are parts of the same cards."""
    whole: list[CardTable] = []
    for table in tables:
        earlier = [*categories_of(whole[-1], headings).values()] if whole else []
        later = {*categories_of(table, headings).values()}
        if (
            earlier
            and later
            and later.isdisjoint(earlier)
            and whole[-1].is_turned == table.is_turned
        ):
            table = _joined(whole.pop(), table, headings)
        whole.append(table)
    return whole


def _joined(first: CardTable, second: CardTable, headings: Headings) -> CardTable:
    width = max(len(record.texts) for record in [first.header, *first.records])

    def both(one: TableLine | None, other: TableLine) -> TableLine:
        pieces = [p._replace(fields=[n + width for n in p.fields]) for p in second.pieces(other)]
        texts = [*(one.text(n) if one else "" for n in range(width)), *other.texts]
        return TableLine(
            (one or other).position, texts, [*(first.pieces(one) if one else ()), *pieces]
        )

    rest = dict(_by_name(second, headings))
    records = [both(r, rest.pop(key)) if key in rest else r for key, r in _by_name(first, headings)]
    records += [both(None, record) for record in rest.values()]
    return replace(first, header=both(first.header, second.header), records=records)


def _by_name(table: CardTable, headings: Headings) -> Iterator[tuple[object, TableLine]]:
    """A line of scores is known by the last words before them, and by how often those came."""
    scores, seen = categories_of(table, headings), Counter[str]()
    for record in table.records:
        name = name_key("".join([*filter(is_words, record.texts[: min(scores)])][-1:]))
        if any(is_figure(record.text(index)) for index in scores):
            seen[name] += 1
            yield (name, seen[name]), record
        else:
            yield (table, record.position), record


def with_grand_totals(layout: TableLayout, headings: Headings) -> TableLayout:
    """Under a player's columns, a line of its own may hold nothing but the grand total."""
    table, plan, records = layout.table, headings.plan, list[TableLine]()
    field = layout.field_by_role.get(plan.card_total_slot, max(layout.roles) + 1)
    sums = [
        layout.field_by_role.get(slot)
        for slot in (plan.total_slot, plan.multiplied_slot or plan.total_slot, plan.card_total_slot)
    ]
    for record in table.records:
        filled = [n for n, text in enumerate(record.texts) if text.strip()]
        *labels, last = filled or [-1]
        is_foot = (
            last in sums
            and is_figure(record.text(last))
            and records
            and not records[-1].text(field)
        )
        meanings = {headings.meaning(record.text(n)) for n in labels if is_words(record.text(n))}
        if (
            is_foot
            and meanings & {plan.card_total_slot, plan.total_slot, "sum"}
            and not any(layout.roles.get(n) in plan.category_slots for n in labels)
        ):
            above = records.pop()
            texts = [
                record.text(last) if n == field else above.text(n)
                for n in range(max(field + 1, len(above.texts)))
            ]
            foot = CellRun(record.position, table.start + last, [field])
            record = TableLine(above.position, texts, [*table.pieces(above), foot])
        records.append(record)
    if len(records) == len(table.records):
        return layout
    return TableLayout(
        replace(table, records=records), {**layout.roles, field: plan.card_total_slot}
    )
