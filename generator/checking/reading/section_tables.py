"""Joins the tables in which a card's sections stand apart, so that each card is one line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CardTable, TableLine
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key


def with_sections_joined(tables: Iterable[CardTable], headings: Headings) -> list[CardTable]:
    """Join each table to the one before it, if the two have no category in common."""
    joined: list[CardTable] = []
    for table in tables:
        if joined and _are_sections(joined[-1], table, headings):
            joined[-1] = _joined_by_name(joined[-1], table, headings)
        else:
            joined.append(table)
    return joined


def _are_sections(first: CardTable, second: CardTable, headings: Headings) -> bool:
    earlier = set(headings.categories_by_field(first.header.texts).values())
    later = set(headings.categories_by_field(second.header.texts).values())
    if not earlier or not later:
        return False
    return first.is_turned == second.is_turned and earlier.isdisjoint(later)


def _joined_by_name(first: CardTable, second: CardTable, headings: Headings) -> CardTable:
    """Return one table with the fields of both, in which each player's two lines are one."""
    width = max(len(record.texts) for record in [first.header, *first.records])

    def joined_line(left: TableLine | None, right: TableLine) -> TableLine:
        """Return a line of the second table after its partner in the first, if it has one."""
        right_pieces = [
            piece._replace(fields=[index + width for index in piece.fields])
            for piece in second.pieces(right)
        ]
        if left is None:
            return TableLine(right.position, [*[""] * width, *right.texts], right_pieces)
        texts = [*(left.text(index) for index in range(width)), *right.texts]
        return TableLine(left.position, texts, [*first.pieces(left), *right_pieces])

    unmatched = dict(_lines_with_keys(second, headings))
    records = []
    for key, record in _lines_with_keys(first, headings):
        partner = unmatched.pop(key, None)
        records.append(record if partner is None else joined_line(record, partner))
    records += [joined_line(None, record) for record in unmatched.values()]
    return replace(first, header=joined_line(first.header, second.header), records=records)


def _lines_with_keys(table: CardTable, headings: Headings) -> Iterator[tuple[object, TableLine]]:
    """Yield each line with a key that only its partner in another table has.

    A line of scores is known by the last words before them, and by how often those have come.
    """
    score_fields = headings.categories_by_field(table.header.texts)
    first_score = min(score_fields)
    name_counts: Counter[str] = Counter()
    for record in table.records:
        if any(is_figure(record.text(index)) for index in score_fields):
            words = [text for text in record.texts[:first_score] if is_words(text)]
            name = name_key(words[-1]) if words else ""
            name_counts[name] += 1
            yield (name, name_counts[name]), record
        else:
            yield (table, record.position), record
