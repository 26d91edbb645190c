"""Says what a verdict rests on: the cards counted from each file, and all that was done by hand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.checking.cell_names import CellPosition, cell_name, cell_ranges_name
from generator.checking.cell_text import read_name
from generator.checking.doubt import GivenOption
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.files.message_words import quoted

_LONGEST_ROW = 200


class CardCount(NamedTuple):
    """Says how many of the cards that count came from one file or worksheet."""

    source: str
    cards: int


class Accounts(NamedTuple):
    """Holds what stands under every verdict, so that a person can see what it rests on."""

    counted: Sequence[CardCount] = ()
    by_hand: Sequence[str] = ()
    """Each of these sentences says what was left out, set, mapped or accepted."""
    unused: Sequence[GivenOption] = ()
    """These were given to --map or --accept, and matched nothing."""


def accounts_of(
    grids: Sequence[CellGrid],
    verdicts: Sequence[Verdict],
    maps: Mapping[str, str],
    accepted: Sequence[str],
    unused: Sequence[GivenOption],
) -> Accounts:
    """Count the cards of each file or worksheet, and list what the flags have changed."""
    by_layout = Counter(verdict.card.columns[0].layout for verdict in verdicts)
    by_grid = Counter[CellGrid]()
    for layout, count in by_layout.items():
        if layout:
            by_grid[layout.table.grid] += count

    by_hand: list[str] = []
    for grid in grids:
        by_hand += _describe_skipped(grid)
        by_hand += _describe_replaced(grid)
    for heading, row in maps.items():
        by_hand.append(
            f"Read {quoted(heading)} as {row}." if row else f"Left out {quoted(heading)}."
        )
    by_hand += [f"Settled the doubt at {place}, with no change." for place in accepted]
    counts = [CardCount(grid.name, by_grid[grid]) for grid in grids]
    return Accounts(counts, by_hand, unused)


def _describe_skipped(grid: CellGrid) -> Iterator[str]:
    """Yield a sentence for each row or column of cells that --skip took out, with its texts."""
    if grid.skipped and not any(grid.texts):
        yield f"Left out all of {grid.name}."
        return
    spots = sorted(grid.skipped)
    rows = grouped(spots, lambda spot: spot[0])
    columns = grouped(spots, lambda spot: spot[1])
    lines: dict[int, list[CellPosition]] = rows if len(rows) <= len(columns) else columns
    for line in lines.values():
        place = cell_ranges_name([(line[0], line[-1])])
        texts = ", ".join(read_name(grid.skipped[spot]) for spot in line)
        yield f"Left out {grid.name}, {place}: {quoted(texts)}."


def _describe_replaced(grid: CellGrid) -> Iterator[str]:
    """Yield a sentence for each cell that --set changed, or for each row that it filled in."""
    for row in grouped(sorted(grid.replaced), lambda spot: spot[0]).values():
        new_texts = [grid.skipped.get(spot, grid.text(*spot)) for spot in row]
        if len(row) > 1 and not any(grid.replaced[spot].strip() for spot in row):
            place = cell_ranges_name([(row[0], row[-1])])
            yield f"Filled in {grid.name}, {place}: {quoted(', '.join(new_texts), _LONGEST_ROW)}."
            continue
        for spot, new_text in zip(row, new_texts, strict=True):
            old_text = grid.replaced[spot]
            before = f"it says {quoted(old_text)}" if old_text.strip() else "it is blank"
            yield f"Set {grid.name}, {cell_name(spot)} to {quoted(new_text)}. In the file {before}."
