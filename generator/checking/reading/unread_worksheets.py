"""Describes a worksheet whose tables lack some categories, so that the audit can ask about it."""

from collections.abc import Sequence

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CardTable, TableLine
from generator.checking.proposal import UnreadWorksheet
from generator.checking.reading.headings import Headings
from generator.checking.reading.other_games import games_that_fit
from generator.checking.reading.refusals import MOST_HEADINGS_COMPARED, missing_categories
from generator.files.message_words import closest_name


def describe_unread_worksheet(tables: Sequence[CardTable], headings: Headings) -> UnreadWorksheet:
    """Describe a worksheet by its first table, and count the lines of scores in all of them."""
    plan = headings.plan
    table = tables[0]
    header = table.header
    categories = headings.categories_by_field(header.texts)
    missing = missing_categories(set(categories.values()), plan)
    lines = _lines_of_scores(table, headings)

    fields = range(min(len(header.texts), MOST_HEADINGS_COMPARED))
    headed = [index for index in fields if header.text(index)]
    unknown = [index for index in headed if headings.meaning(header.text(index)) is None]
    texts_by_field = {
        index: [line.text(index) for line in lines if line.text(index)] for index in unknown
    }
    with_scores = {
        index: texts for index, texts in texts_by_field.items() if any(map(is_figure, texts))
    }
    field_by_slot = _guess_fields(missing, with_scores, table, headings)
    likeliest_cause = min(field_by_slot.values() or with_scores or unknown or headed)
    return UnreadWorksheet(
        grid=table.grid,
        spot=table.heading_spot(likeliest_cause) or (0, 0),
        missing_categories=[plan.rows[slot].label for slot in missing],
        guessed_maps={
            header.text(index): plan.rows[slot].label for slot, index in field_by_slot.items()
        },
        line_count=sum(len(_lines_of_scores(each, headings)) for each in tables),
        other_games=games_that_fit([header.text(index) for index in headed], plan.game),
    )


def names_a_category_in_words(table: CardTable, headings: Headings) -> bool:
    """Tell whether a table is surely one of cards. Headings that are all numbers may be chance."""
    fields = headings.categories_by_field(table.header.texts)
    return any(is_words(table.header.text(index)) for index in fields)


def _lines_of_scores(table: CardTable, headings: Headings) -> list[TableLine]:
    fields = headings.categories_by_field(table.header.texts)
    return [
        record
        for record in table.records
        if record.position > table.header.position
        and any(is_figure(record.text(index)) for index in fields)
    ]


def _guess_fields(
    missing: Sequence[int],
    texts_by_field: dict[int, list[str]],
    table: CardTable,
    headings: Headings,
) -> dict[int, int]:
    """Return the likeliest field for each missing category's slot, using no field twice.

    A heading that is nearly the category's name counts most, then legal scores, and then standing
    near the other categories. What is still tied goes in order.
    """
    plan = headings.plan
    known_fields = headings.categories_by_field(table.header.texts)
    unknown_headings = [table.header.text(index) for index in texts_by_field]
    guesses = []
    for slot in missing:
        row = plan.rows[slot]
        nearest_heading = closest_name(row.label, unknown_headings)
        for index, texts in texts_by_field.items():
            is_misspelling = table.header.text(index) == nearest_heading
            legal_count = sum(plan.read_score(text) in row.legal_values for text in texts)
            is_mostly_legal = legal_count * 2 > len(texts)
            distance = max(min(known_fields) - index, index - max(known_fields), 0)
            is_near = distance <= len(missing)
            is_before_all = index < min(known_fields)
            comes_first = slot < min(map(int, known_fields.values()))
            likeness = (is_misspelling, is_mostly_legal, is_near, is_before_all == comes_first)
            guesses.append((likeness, slot, index))

    field_by_slot: dict[int, int] = {}
    for _, slot, index in sorted(guesses, key=lambda guess: guess[0], reverse=True):
        if slot not in field_by_slot and index not in field_by_slot.values():
            field_by_slot[slot] = index
    return dict(sorted(field_by_slot.items()))
