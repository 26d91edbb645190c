"""Changes the grids as --set and --skip ask, before any card is read. No file is changed."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain, product

from generator.checking.cell_names import CellPosition, cell_name
from generator.checking.doubt import GivenOption
from generator.checking.layout import CellGrid
from generator.checking.reading.opening import MAX_ROW_CELLS
from generator.checking.reading.typed_places import WHOLE_GRID, CellBlock, find_place
from generator.checking.refusal_errors import UnusableOptionError
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form

_MOST_CELLS_SET_AT_ONCE = 200
"""This is enough for every box of a card, and too few for a whole row or column."""
_FARTHEST_FROM_USED_AREA = 1000
"""A cell that is more rows or columns away than this is surely a slip in typing its name."""


def with_cells_set(grids: Sequence[CellGrid], place: str, text: str) -> list[CellGrid]:
    """Return the grids with `text` in the cell, or the few cells, that `place` names."""
    found = find_place(place, grids, "--set")
    cell_count = sum(len(block.rows) * len(block.columns) for block in found.blocks)
    if cell_count > _MOST_CELLS_SET_AT_ONCE:
        raise ScorepadError(
            f"--set: {quoted(place)} is not one cell or a few. "
            f'Name a cell, as in --set "{found.grids[0].name}, cell B2=15".'
        )
    [named_grid] = found.grids
    spots = [spot for block in found.blocks for spot in product(block.rows, block.columns)]
    _require_near_used_area(named_grid, spots, place)
    return [_with_text(grid, spots, text) if grid is named_grid else grid for grid in grids]


def _require_near_used_area(grid: CellGrid, spots: Sequence[CellPosition], place: str) -> None:
    row_limit = len(grid.rows) + _FARTHEST_FROM_USED_AREA
    width = max(map(len, grid.rows), default=0)
    column_limit = min(width + _FARTHEST_FROM_USED_AREA, MAX_ROW_CELLS)
    for row, column in spots:
        if row < 0:
            raise ScorepadError(f"--set: {quoted(place)} is no cell. Rows count from 1.")
        if row >= row_limit or column >= column_limit:
            raise ScorepadError(
                f"--set: In {grid.name}, {cell_name((row, column))} is far from all that is "
                "written. Look at the cell's name again."
            )


def _with_text(grid: CellGrid, spots: Sequence[CellPosition], text: str) -> CellGrid:
    """Return a grid with `text` in these cells, which then have no formula and no strike."""
    rows = list(grid.rows)
    replaced = dict(grid.replaced)
    for row, column in spots:
        replaced.setdefault((row, column), grid.text(row, column))
        rows += [()] * (row + 1 - len(rows))
        cells = list(rows[row])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
        rows[row] = tuple(cells)
    return replace(
        grid,
        rows=rows,
        replaced=replaced,
        formula_cells=_without_spots(grid.formula_cells, spots),
        struck_cells=_without_spots(grid.struck_cells, spots),
    )


def _without_spots(
    marked: Collection[CellPosition], spots: Sequence[CellPosition]
) -> Collection[CellPosition]:
    if any(spot in marked for spot in spots):
        return set(marked).difference(spots)
    return marked


def with_place_skipped(grids: Sequence[CellGrid], place: str) -> list[CellGrid]:
    """Return the grids with all that `place` names taken out."""
    found = find_place(place, grids, "--skip")
    emptied = {grid: _with_blocks_emptied(grid, found.blocks) for grid in found.grids}
    # A whole file or worksheet may be left out even if it is empty.
    is_whole = found.blocks == [WHOLE_GRID]
    if not is_whole and not any(_was_changed_in(grid, found.blocks) for grid in emptied.values()):
        cause = f"{in_file_or_form('--skip: ')}There is nothing at {quoted(place)}."
        message = Message(cause, in_file_or_form("Look at the file again."))
        raise UnusableOptionError(message, GivenOption("--skip", place))
    return [emptied.get(grid, grid) for grid in grids]


def _was_changed_in(grid: CellGrid, blocks: Sequence[CellBlock]) -> bool:
    """Tell whether any --skip or --set so far has changed one of these cells."""
    changed_spots = chain(grid.skipped, grid.replaced)
    return any(block.holds(spot) for spot in changed_spots for block in blocks)


def _with_blocks_emptied(grid: CellGrid, blocks: Sequence[CellBlock]) -> CellGrid:
    """Return a grid in which these cells have no text, comment or color."""
    rows = list(grid.rows)
    skipped = dict(grid.skipped)
    for block in blocks:
        for row in range(max(block.rows.start, 0), min(block.rows.stop, len(rows))):
            cells = list(rows[row])
            for column in range(block.columns.start, min(block.columns.stop, len(cells))):
                if cells[column]:
                    skipped[row, column] = cells[column]
                    cells[column] = ""
            rows[row] = tuple(cells)
    comments = {}
    for spot, comment in grid.comments.items():
        if any(block.holds(spot) for block in blocks):
            # An empty cell is noted too, so that it may be skipped again without an error.
            skipped.setdefault(spot, "")
        else:
            comments[spot] = comment
    colors = grid.colors
    if any(spot in colors for spot in skipped):
        colors = {spot: color for spot, color in colors.items() if spot not in skipped}
    return replace(grid, rows=rows, skipped=skipped, comments=comments, colors=colors)
