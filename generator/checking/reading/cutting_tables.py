"""A grid cut into rectangles, a table in each, so that every cell belongs to exactly one."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import GAME_FACTS, CardTable, CellGrid, TableLine
from generator.checking.reading.category_rows import folded
from generator.checking.reading.heading_lines import Run, runs_in
from generator.checking.reading.headings import Headings
from generator.checking.reading.so_far_fields import with_so_far_lines_joined
from generator.files.errors import ScorepadError

MAX_TABLE_CELLS = 12_000_000
_FAR = 2**31
_LEADING = ("player", "surname", "column", "category", *GAME_FACTS)
_TRAILING = ("sofar", "sum", "score", "subtotal", "winner", "remark")


class Area(NamedTuple):
    """The ends are not in it."""

    top: int
    bottom: int
    left: int
    right: int

    def turned(self, is_turned: bool = True) -> "Area":
        return Area(self.left, self.right, self.top, self.bottom) if is_turned else self


def tables_in(grid: CellGrid, headings: Headings) -> Iterator[CardTable]:
    runs = runs_in(grid, headings)
    heads = [_head(run, headings).turned(run.is_turned) for run in runs]
    in_order = {turn: sorted(head.turned(turn) for head in heads) for turn in (False, True)}
    cores = [(_core(run, grid, headings, in_order).turned(run.is_turned), run) for run in runs]
    for area, run in _cut(Area(0, _FAR, 0, _FAR), cores) if runs else ():
        table = _table(grid, area.turned(run.is_turned), run, headings)
        if run.is_list:
            yield folded(table, headings)
        else:
            yield with_so_far_lines_joined(table, headings) if headings.plan.so_far_slots else table


def _head(run: Run, headings: Headings) -> Area:
    """Its headings and its first line, as if it lay across."""
    start = min(run.labels)
    while start and headings.meaning(run.line[start - 1]) in _LEADING:
        start -= 1
    return Area(run.position, run.position + 2, start, max(run.labels) + 1)


def _core(run: Run, grid: CellGrid, headings: Headings, heads: dict[bool, list[Area]]) -> Area:
    """What no cut may cross: its fields and its lines of scores, up to the next table's."""
    head, line = _head(run, headings), run.line
    reach = next((n for n in range(head.left - 1, -1, -1) if not line[n].strip()), 0)
    rows = [grid.rows[place] for place in run.labels] if run.is_turned else []
    size = max(map(len, rows)) if rows else len(grid.rows)
    below = min(_next(heads[run.is_turned], head._replace(left=reach)), size)
    lines = range(below - 1, run.position, -1)
    scored = (n for n in lines if any(is_figure(run.text(grid, n, place)) for place in run.labels))
    beside = min(
        _next(heads[not run.is_turned], head.turned()._replace(top=head.right - 1)), len(line)
    )
    trailing = (
        n
        for n in range(beside - 1, head.right - 1, -1)
        if (meaning := headings.meaning(line[n])) in _TRAILING or isinstance(meaning, int)
        if meaning in ("winner", "remark") or run.has_figures(grid, n)
    )
    last_line, last_field = next(scored, run.position), next(trailing, head.right - 1)
    return head._replace(bottom=last_line + 1, right=last_field + 1)


def _next(heads: Sequence[Area], area: Area) -> int:
    """The top of the first head that starts below an area's, and overlaps it sideways."""
    lower = (heads[n] for n in range(bisect_right(heads, (area.top, _FAR)), len(heads)))
    return next((h.top for h in lower if h.left < area.right and area.left < h.right), _FAR)


def _cut(area: Area, cores: list[tuple[Area, Run]]) -> Iterator[tuple[Area, Run]]:
    """Each cut is right after a table, so that titles stay with what follows them."""
    for turn in (False, True):
        groups: list[list[tuple[Area, Run]]] = []
        edges = [area.turned(turn).top]
        for core, run in sorted(cores, key=lambda pair: pair[0].turned(turn)):
            if not groups or core.turned(turn).top >= edges[-1]:
                groups.append([])
                edges.append(0)
            groups[-1].append((core, run))
            edges[-1] = max(edges[-1], core.turned(turn).bottom)
        if len(groups) > 1:
            edges[-1] = area.turned(turn).bottom
            for group, top, bottom in zip(groups, edges, edges[1:], strict=False):
                yield from _cut(
                    area.turned(turn)._replace(top=top, bottom=bottom).turned(turn), group
                )
            return
    yield area, max((run for _, run in cores), key=lambda run: len(run.labels))


def _table(grid: CellGrid, area: Area, run: Run, headings: Headings) -> CardTable:
    """`area` is as if the table lay across."""
    top, bottom, left, right = area.turned(run.is_turned)
    lines: Sequence[Sequence[str]] = [row[left:right] for row in grid.rows[top:bottom]]
    if len(lines) * max(map(len, lines)) > MAX_TABLE_CELLS and not run.is_list:
        raise ScorepadError(
            f"{grid.name}: A table runs past the limit of {MAX_TABLE_CELLS:,} cells. Split it, or "
            "clear any stray cell far from the cards."
        )
    lines = [*zip_longest(*lines, fillvalue="")] if run.is_turned else lines
    records = {n: TableLine(n, texts) for n, texts in enumerate(lines, area.top) if any(texts)}
    header = _stacked(records.pop(run.position), records, headings)
    end = None if area.right == _FAR else area.right
    # A skipped card may be the one beside which its game's number is written.
    facts = [n for n, text in enumerate(header.texts) if headings.meaning(text) in GAME_FACTS]
    for position in {spot[run.is_turned] for spot in grid.skipped} - {*records} if facts else ():
        spots = [
            (n, position) if run.is_turned else (position, n)
            for n in range(area.left, area.left + len(header.texts))
        ]
        typed = [grid.skipped.get(spot, "") for spot in spots]
        if area.top <= position < area.bottom and any(
            is_figure(typed[n - area.left]) for n in run.labels
        ):
            records[position] = TableLine(
                position, [t if n in facts else "" for n, t in enumerate(typed)]
            )
    return CardTable(grid, run.is_turned, header, sorted(records.values()), area.left, end)


def _stacked(header: TableLine, records: dict[int, TableLine], headings: Headings) -> TableLine:
    """Headings may be stacked: "Upper" over "Total", or "Player" over an empty cell."""
    texts, taken = list(header.texts), {*map(headings.meaning, header.texts), None}
    for step in (-1, 1):
        other = records.get(header.position + step, TableLine(0, ())).texts
        if step > 0 and any(map(is_figure, other)):
            break
        for index, cell in enumerate(other[: len(texts)]):
            both = " ".join([cell, texts[index]][::-step]).strip()
            is_sharper = headings.meaning(both) not in (None, headings.meaning(cell))
            is_new = headings.meaning(cell) not in taken
            if is_words(cell) and (is_sharper if texts[index].strip() else is_new):
                texts[index] = both
    return header._replace(texts=texts)
