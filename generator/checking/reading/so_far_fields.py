"""Tables of rounds, where a So far is known by where it stands."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from generator.checking.card_plan import CardPlan
from generator.checking.cell_text import is_figure
from generator.checking.layout import CardTable, FieldMeaning, TableLine
from generator.checking.reading.headings import Headings

_SUMS = ("sofar", "sum", "subtotal", "score")
_AFTER_A_NAME = re.compile(r"\S+[\s,:(-]+")


def missing_from(meanings: Collection[FieldMeaning | None], plan: CardPlan) -> list[int]:
    """The categories' slots. A game with a target needs only the rounds that were played."""
    if not plan.so_far_slots:
        return [slot for slot in plan.category_slots if slot not in meanings]
    pairs = zip(plan.category_slots, plan.so_far_slots, strict=True)
    named = [points in meanings or so_far in meanings for points, so_far in pairs]
    last = max((index for index, is_named in enumerate(named) if is_named), default=0)
    return [plan.category_slots[index] for index in range(last + 1) if not named[index]]


def with_so_far_placed(
    roles: Mapping[int, FieldMeaning], plan: CardPlan
) -> dict[int, FieldMeaning]:
    """A sum right after a round is that round's, unless it is the card's one total."""
    placed = dict(roles)
    sums = [index for index, role in roles.items() if role in (*_SUMS, plan.total_slot)]
    last = max(
        (n for n in sums if roles[n] != "sofar"),
        key=lambda n: (roles[n] != "score", n),
        default=None,
    )
    last_score = max(n for n in roles if roles[n] in plan.score_slots)
    so_far = dict[FieldMeaning | None, int](
        zip(plan.category_slots, plan.so_far_slots, strict=True)
    )
    for index in sums:
        slot = so_far.get(roles.get(index - 1))
        is_free = slot is not None and slot not in roles.values()
        if index == last and (index > last_score or not (is_free and sums[1:])):
            placed[index] = plan.total_slot
        else:
            placed[index] = slot if slot is not None and is_free else "unknown"
    return placed


def with_so_far_lines_joined(table: CardTable, headings: Headings) -> CardTable:
    """As on the pad, a player's running totals may have a line of their own after the points."""
    plan, header = headings.plan, table.header
    meanings = [*map(headings.meaning, header.texts)]
    rounds = [index for index, meaning in enumerate(meanings) if meaning in plan.category_slots]
    width = max(len(record.texts) for record in [header, *table.records])
    moved = {index: width + n for n, index in enumerate(rounds)}
    labels = range(min(rounds, default=0))

    def is_so_far(text: str) -> bool:
        starts = [0, *(name.end() for name in _AFTER_A_NAME.finditer(text[:100]))]
        return any(headings.meaning(text[start:]) == "sofar" for start in starts)

    def joined(first: TableLine, second: TableLine, texts: list[str]) -> TableLine:
        pieces = [
            piece._replace(fields=[moved.get(index, index) for index in piece.fields])
            for piece in table.pieces(second)
        ]
        # A total may stand under either line.
        points = [
            first.text(n) or ("" if n in moved or n in labels else second.text(n))
            for n in range(width)
        ]
        return TableLine(first.position, [*points, *texts], [*table.pieces(first), *pieces])

    records: list[TableLine] = []
    for record in table.records:
        above = records[-1] if records else record
        follows = above.position == record.position - 1 > header.position
        has_figures = any(is_figure(record.text(index)) for index in rounds)
        if follows and has_figures and any(is_so_far(record.text(index)) for index in labels):
            records[-1] = joined(above, record, [*map(record.text, rounds)])
        else:
            records.append(record)
    if len(records) == len(table.records):
        return table
    slots = [
        plan.so_far_slots[plan.category_slots.index(m)]
        for n in rounds
        if isinstance(m := meanings[n], int)
    ]
    header = joined(header, header, [plan.rows[slot].label for slot in slots])
    return replace(table, header=header, records=records)
