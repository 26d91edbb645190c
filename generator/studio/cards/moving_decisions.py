"""Takes a desk's decisions along when a newer version of a file has moved their rows."""

import re
from collections.abc import Mapping

from generator.checking.layout import CellGrid
from generator.studio.cards.decision_bases import DeskGrids, marks_in_row, rows_of
from generator.studio.cards.desk import Basis, Decision
from generator.studio.cards.desk_storage import OpenDesk
from generator.studio.cards.moved_rows import MovedRows

_PLACE = re.compile(r"\b(?:rows?|cells?) [A-Z]*\d+(?:(?:[-:]|, )[A-Z]*\d+)*")


def replace_file(opened: OpenDesk, name: str, data: bytes) -> None:
    """Put a newer version in a file's place, and point its decisions at where their rows now are.

    A decision whose rows cannot be found unchanged is left as it was, and so no longer applies.
    """
    old_grids = DeskGrids(opened)
    old_grids.of_file(name)
    applied = [each for each in opened.desk.decisions if not old_grids.why_lapsed(each)]
    opened.put_file(name, data)
    new_grids = DeskGrids(opened)
    moved = {
        decision: _moved_decision(decision, name, old_grids, new_grids)
        for decision in applied
        if new_grids.why_lapsed(decision)
    }
    opened.desk.decisions = [moved.get(each) or each for each in opened.desk.decisions]


def _moved_decision(
    decision: Decision, name: str, old_grids: DeskGrids, new_grids: DeskGrids
) -> Decision | None:
    """Return a decision as it would be made in the newer file, or None if that is not certain."""
    for basis in decision.bases:
        if basis.file != name or not basis.contents:
            continue
        old_grid = old_grids.grid_at(name, basis.worksheet)
        new_grid = new_grids.grid_at(name, basis.worksheet)
        if not basis.rows or old_grid is None or new_grid is None:
            return None
        positions = MovedRows(old_grid, new_grid).new_positions_of(basis.rows)
        if positions is None or not _are_marked_alike(old_grid, new_grid, positions):
            return None
        spans = [range(row, row + 1) for row in positions.values()]
        new_basis = new_grids.basis_in(name, basis.worksheet, spans)
        moved = _with_rows_renumbered(decision, basis, new_basis, new_grid, positions)
        if moved is None:
            return None
        decision = moved
    return decision


def _are_marked_alike(old_grid: CellGrid, new_grid: CellGrid, positions: Mapping[int, int]) -> bool:
    return all(
        marks_in_row(old_grid, row) == marks_in_row(new_grid, new_row)
        for row, new_row in positions.items()
    )


def _with_rows_renumbered(
    decision: Decision, basis: Basis, new_basis: Basis, grid: CellGrid, positions: Mapping[int, int]
) -> Decision | None:
    """Renumber one worksheet's rows in a decision. Return None if a range would change its rows."""

    def new_number(number: re.Match[str]) -> str:
        row = int(number[0]) - 1
        return str(positions.get(row, row) + 1)

    def renumbered(text: str) -> str:
        return _PLACE.sub(lambda place: re.sub(r"\d+", new_number, place[0]), text)

    steps = []
    for step in decision.steps:
        if (step.file, step.worksheet) != (basis.file, basis.worksheet):
            steps.append(step)
            continue
        new_step = step.model_copy(update={"place": renumbered(step.place)})
        meant_rows = {positions.get(row) for span in rows_of(step, grid) for row in span}
        if {row for span in rows_of(new_step, grid) for row in span} != meant_rows:
            return None
        steps.append(new_step)

    about = decision.about
    if about.startswith(f"{grid.name}, "):
        about = grid.name + renumbered(about.removeprefix(grid.name))
    # With several worksheets, a row in the words may be another's.
    words = renumbered(decision.words) if len(decision.bases) == 1 else decision.words
    bases = tuple(new_basis if each == basis else each for each in decision.bases)
    return Decision(words=words, about=about, steps=tuple(steps), bases=bases)
