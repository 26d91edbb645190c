"""A column per player, as on the pad, turned over into a row per player."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, zip_longest

from generator.checking.cards import Source, read_cell
from generator.checking.reading.headings import Headings
from generator.checking.reading.wide import Wide, first_game_in, game_in_title

Rows = list[list[str]]


def turned_pads(source: Source, rows: Rows, line: int, headings: Headings) -> Iterator[Wide]:
    """`line` is the column of headings. Pads that stand one under another are separate games."""
    labels = [row[line] if line < len(row) else "" for row in rows]
    bounds = [0, *_pad_starts(labels, [row[line + 1 :] for row in rows], headings), len(rows)]
    for number, (start, end) in enumerate(pairwise(bounds), 1):
        part = ", ".join(filter(None, [source.part, f"pad {number}" * (len(bounds) > 2)]))
        # Empty lines in place of the pads above keep the rows' numbers.
        own: Rows = [[]] * start + [row[line:] for row in rows[start:end]]
        yield _turned(replace(source, part=part), own, line, headings)


def _pad_starts(labels: list[str], cells: Rows, headings: Headings) -> list[int]:
    """A pad ends on its last figure before the categories start over, all of them."""
    seen: set[object] = set()
    last_figure = 0
    starts = []
    for index, meaning in enumerate(map(headings.meaning, labels)):
        has_numbers = any(isinstance(read_cell(cell), int) for cell in cells[index])
        if headings.is_category(meaning) and (has_numbers or seen):
            if len(seen) == len(headings.form.categories):
                if not has_numbers:
                    continue  # the next pad's title
                starts.append(last_figure + 1)
                seen = set()
            seen.add(meaning)
            last_figure = index
        elif (isinstance(meaning, int) and has_numbers) or meaning == "winner":
            last_figure = index
    return starts if len(seen) == len(headings.form.categories) else starts[:-1]


def _turned(source: Source, rows: Rows, line: int, headings: Headings) -> Wide:
    header = [row[0] if row else "" for row in rows]
    meanings = [headings.meaning(label) for label in header]
    for index, row in enumerate(rows):
        # Above the scores, a line with only the game's name is the title, not that category.
        if row and not "".join(row[1:]).strip() and meanings[index] in meanings[index + 1 :]:
            header[index] = ""
    title = first_game_in(header)
    header = ["" if game_in_title(label) else label for label in header]
    if "player" not in meanings:
        _head_the_names(header, rows, headings)
    columns = islice(enumerate(zip_longest(*rows, fillvalue=""), line), 1, None)
    records = [(index, list(cells)) for index, cells in columns if any(cells)]
    return Wide(source, header, records, title)


def _head_the_names(header: list[str], rows: Rows, headings: Headings) -> None:
    """They are the last line of text above the scores that is nothing else."""
    names = None
    for index, row in enumerate(rows):
        cells = [cell for cell in map(read_cell, row[1:]) if cell is not None]
        meaning = headings.meaning(header[index])
        # The corner may hold the game's name, which may be a category's too.
        is_title = header.count(header[index]) > 1 and all(isinstance(c, str) for c in cells)
        if headings.is_category(meaning) and not is_title:
            break
        if cells and meaning not in ("game", "winner", "code"):
            names = index
    if names is not None:
        header[names] = "Player"
