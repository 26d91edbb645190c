"""Which of a table's headings stands for which row of the pad."""

from collections.abc import Iterable

from generator.checking.reading.context import Context
from generator.checking.reading.headings import Meaning
from generator.checking.reading.wide_table import Wide, first_score_in
from generator.files.errors import ScorepadError, quoted
from generator.game.headings import key_of


def columns_of(table: Wide, context: Context) -> dict[Meaning, int]:
    headings, form = context.headings, context.form
    second_totals = {section.subtotal: section.second_total for section in form.sections}
    columns: dict[Meaning, int] = {}
    unheaded = []
    meanings = [headings.meaning(heading) for heading in table.header]
    # After the categories, and with no other total, "Score" is the total.
    if form.total not in meanings and "score" in meanings:
        last = len(meanings) - 1 - meanings[::-1].index("score")
        if not any(map(headings.is_category, meanings[last:])):
            meanings[last] = form.total
    for index, (heading, meaning) in enumerate(zip(table.header, meanings, strict=True)):
        if meaning is None and key_of(heading) == "subtotal":
            meaning = _section_before(columns, context)
        # An empty line may be a section's title or a spacer; an empty category is still one.
        if meaning == "ignored" or not (headings.is_category(meaning) or any(_cells(table, index))):
            continue
        if not heading.strip():
            unheaded.append(index)
        elif meaning in (None, "category", "score"):
            context.ignore(heading)
        else:
            assert meaning is not None
            if isinstance(meaning, int) and meaning in columns:
                meaning = second_totals.get(meaning, meaning)
            if meaning in columns:
                raise _two_headings(table, columns[meaning], index, meaning, context)
            columns[meaning] = index
    context.require_categories(table.source.name, columns, table.header)
    first_score = first_score_in(columns)
    if "player" not in columns and (before := [index for index in unheaded if index < first_score]):
        columns["player"] = before[-1]
        unheaded.remove(before[-1])
    if table.source.layout == "rows":
        context.ignored |= {f"{table.line(index, False)} (no heading)": None for index in unheaded}
    return columns


def _cells(table: Wide, index: int) -> Iterable[str]:
    return (record[index].strip() for _, record in table.records if index < len(record))


def _section_before(columns: dict[Meaning, int], context: Context) -> int | None:
    """A bare "Subtotal" belongs to the section whose rows it follows."""
    last = next(reversed(columns), None)
    rows = context.form.rows
    for section in context.form.sections:
        if isinstance(last, int) and rows[last].section == rows[section.subtotal].section:
            return section.subtotal
    return None


def _two_headings(
    table: Wide, first: int, second: int, meaning: Meaning, context: Context
) -> ScorepadError:
    row = context.form.rows[meaning].label if isinstance(meaning, int) else f"the {meaning}"
    one, other = (f"{quoted(table.header[i])} ({table.line(i, False)})" for i in (first, second))
    mend = "Rename or remove one."
    if key_of(table.header[first]) != key_of(table.header[second]):
        heading = table.header[first].strip()
        mend = f'Say what one is with --map "{heading}=ROW", or skip it with --map "{heading}=".'
    return ScorepadError(
        f"{table.source.name}: Two headings stand for {row}: {one} and {other}. {mend}"
    )
