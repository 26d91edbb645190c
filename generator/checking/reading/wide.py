"""A row per player. A column per player is the same, turned over."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

from generator.checking.cards import Card, Source, column_letters, read_cell, read_name
from generator.checking.reading.context import Context
from generator.checking.reading.headings import Meaning
from generator.files.errors import ScorepadError, quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import capitalized

_GAME_TITLE = re.compile(r"(?:game|pad|table) *(?:#|no\.?)? *(\d{1,9}):?", re.IGNORECASE)


def game_in_title(text: str) -> str | None:
    match = _GAME_TITLE.fullmatch(text.strip())
    return match[1] if match else None


def first_game_in(cells: Iterable[str]) -> str | None:
    return next(filter(None, map(game_in_title, cells)), None)


def first_score_in(columns: dict[Meaning, int]) -> int:
    return min(index for meaning, index in columns.items() if isinstance(meaning, int))


@dataclass(frozen=True)
class Wide:
    source: Source
    header: list[str]
    records: Sequence[tuple[int, list[str]]]
    """Each card's position and cells."""
    first_title: str | None
    """The number in a title such as "Game 1" that comes before the cards."""

    def line(self, index: int, of_cards: bool) -> str:
        is_row = (self.source.layout == "rows") == of_cards
        return f"row {index + 1}" if is_row else f"column {column_letters(index)}"

    def titles(self, columns: dict[Meaning, int]) -> dict[int, str]:
        """Where a title such as "Game 4" starts a game, and its number."""
        first_score = first_score_in(columns)
        # Beside scores, a team may be called Table 4: only a line with no heading holds titles.
        unheaded = {i for i in range(first_score) if not self.header[i].strip()} - {
            columns.get("player")
        }
        return {
            position: number
            for position, record in self.records
            for index, cell in enumerate(record[:first_score])
            if (number := game_in_title(cell))
            and (index in unheaded or not any(record[first_score:]))
        }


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
    columns = meanings_of(table, context)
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


def meanings_of(table: Wide, context: Context) -> dict[Meaning, int]:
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
