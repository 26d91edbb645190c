"""A row per player. A column per player is the same, turned over."""

import unicodedata
from collections.abc import Iterator
from operator import itemgetter

from generator.checking.cards import Card, read_cell, read_name
from generator.checking.reading.context import Context
from generator.checking.reading.wide_headings import columns_of
from generator.checking.reading.wide_table import Wide
from generator.files.errors import ScorepadError, quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import capitalized

_SUMMARIES = {
    *("total", "totals", "grandtotal", "sum", "average", "averages", "mean", "median"),
    *("maximum", "maxpossible", "maxscore", "best", "bestpossible", "bestscore", "highscore"),
    *("highest", "lowest", "minimum"),
}
_REMARKS = {
    *("hint", "hints", "howtoscore", "description", "scoring", "rule", "rules", "values"),
    *("legalvalues", "note", "notes", "remark", "remarks", "comment", "comments"),
}


def read_wide(table: Wide, context: Context) -> Iterator[Card]:
    form, width = context.form, len(table.header)
    columns = columns_of(table, context)
    places = [columns.get(slot) for slot in range(len(form.rows))]
    # What the file lacks is read from an empty cell, added after the last.
    pick_cells = itemgetter(*(width if place is None else place for place in places))
    pick_facts = itemgetter(*(columns.get(f, width) for f in ("player", "game", "winner", "code")))
    pick_scores = itemgetter(*form.categories, form.categories[0])
    pick_categories = itemgetter(*(columns[slot] for slot in form.categories))
    own_headings = pick_categories(table.header)
    # Under headings that are all numbers, the same numbers may be someone's scores.
    has_words = any(isinstance(read_cell(table.header[columns[s]]), str) for s in form.categories)
    titles = {} if "game" in columns else table.titles(columns)
    game_id = table.first_title if titles or table.source.part else None
    for position, record in table.records:
        if len(record) > width and _overflows(record, width):
            raise ScorepadError(
                f"{table.source.name}: {capitalized(table.line(position, True))} has more cells "
                "than there are headings. Quote a name that has a comma, or add the heading."
            )
        padded = record[:width] + [""] * (width + 1 - min(len(record), width))
        player, game, winner, code = pick_facts(padded)
        cells, player = list(map(read_cell, pick_cells(padded))), read_name(player)
        game_id = titles.get(position, game_id)
        if pick_categories(padded) == own_headings and (record == table.header or has_words):
            if not titles:
                context.repeats_headings[table.source.name] = None
            continue
        game_id = read_game_id(game) or game_id  # often written on a game's first card only
        if context.headings.skips_some and context.headings.meaning(player) == "ignored":
            continue
        has_numbers = int in map(type, pick_scores(cells))
        if not has_numbers or (not code and player.casefold().replace(" ", "") in _SUMMARIES):
            # A line with a rules code is a card, whatever its player is called.
            is_named = player and (code or key_of(player) not in _REMARKS | _SUMMARIES)
            if not (is_named and any([*pick_scores(cells), _has_total(cells[form.total])])):
                if (player or any(pick_scores(cells))) and position not in titles:
                    what = (
                        f"{table.line(position, True)}{f' ({quoted(player, 30)})' * bool(player)}"
                    )
                    context.notes.append(f"{table.source.name}: Skipped {what}, which is no card.")
                continue
        context.check_code(
            code, f"{table.source.name}, {table.line(position, True)}" if code else ""
        )
        player = player or capitalized(table.line(position, True))
        yield context.counted(
            Card(table.source, player, game_id, cells, places, position, read_name(winner))
        )


def read_game_id(text: str) -> str | None:
    name = read_name(text if text.isascii() else unicodedata.normalize("NFKC", text))
    return (name[:-2] if name.endswith((".0", ",0")) and name[:-2].isdigit() else name) or None


def _has_total(cell: object) -> bool:
    return isinstance(cell, int) and cell > 0


def _overflows(record: list[str], width: int) -> bool:
    """Whether a score has been pushed past the headings. A remark out there does no harm."""
    return any(isinstance(read_cell(cell), int) for cell in record[width:])
