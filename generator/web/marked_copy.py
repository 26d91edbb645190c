"""This module makes the marked copy: each file as it was typed, with what became of every cell."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition, column_letters
from generator.checking.findings import Finding
from generator.checking.layout import CellGrid
from generator.checking.report import Report
from generator.checking.results.champion import champion_sentence, describe_champions_cards
from generator.checking.results.grounds import describe_grounds
from generator.checking.results.titles import game_titles
from generator.game.provenance import unstamped_record_of
from generator.web.marked_grids import CellMark, mark_grid, shown_cells
from generator.web.rendering import render_page

_MOST_FINDINGS_LISTED = 200
_MOST_GROUNDS_OF_A_KIND = 20
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""These are the control codes but tabs and line ends, and the marks that turn text around."""


class _PlacedFinding(NamedTuple):
    """This is a finding, with the cell that it is about and words for whose card that is."""

    grid: CellGrid
    spot: CellPosition
    player_and_game: str
    message: str


def marked_copy(report: Report) -> str:
    """Return the marked copy as one HTML page that makes no request."""
    values = {
        "title": f"{report.game.name} · marked copy",
        "provenance": unstamped_record_of(report.game),
        **marked_copy_values(report),
    }
    page = render_page("marked/page.html", values, styles="marked.css")
    return without_control_characters(page)


def without_control_characters(html: str) -> str:
    """Drop the invisible characters that a file's cells may have brought into a page."""
    return _CONTROL_CHARACTERS.sub("", html)


def marked_copy_values(report: Report) -> dict[str, object]:
    """Return the values that the template marked/copy.html is filled in with."""
    grid_numbers = {grid: number for number, grid in enumerate(report.grids, 1)}
    findings = list(_placed_findings(report))
    fault_marks = _fault_marks_by_grid(report, findings)

    def link_to(grid: CellGrid, spot: CellPosition | None) -> str:
        """Return the link to a cell or, given none, to its grid's title."""
        if spot is None:
            return f"#s{grid_numbers[grid]}"
        row, column = spot
        return f"#c{grid_numbers[grid]}-{row}-{column}"

    champions = []
    for verdict, sentence in describe_champions_cards(report):
        grid, spot = _first_cell_of(verdict.card)
        champions.append((link_to(grid, spot), sentence))
    doubts = []
    for doubt in report.doubts:
        # A doubt about a venue that has sent nothing has no cell to point at.
        link = link_to(*doubt.spots[0]) if doubt.spots else None
        doubts.append((link, doubt))
    return {
        "report": report,
        "verdict": champion_sentence(report),
        "champions": champions,
        "grounds": describe_grounds(report, _MOST_GROUNDS_OF_A_KIND),
        "findings": [
            (link_to(finding.grid, finding.spot), finding)
            for finding in findings[:_MOST_FINDINGS_LISTED]
        ],
        "finding_count": len(findings),
        "doubts": doubts,
        "marked_grids": [
            mark_grid(report, grid, grid_numbers[grid], fault_marks[grid]) for grid in report.grids
        ],
        "shown_cells": shown_cells,
        "column_letters": column_letters,
    }


def _placed_findings(report: Report) -> Iterator[_PlacedFinding]:
    """Yield the findings of every card that was read from a file."""
    title_by_game = game_titles(report)
    for verdict in report.cards:
        card = verdict.card
        if not verdict.findings or card.layout is None:
            continue
        player_and_game = ", ".join(filter(None, [verdict.player, title_by_game[card.played]]))
        for finding in verdict.findings:
            grid, spot = _cell_of_finding(card, finding)
            yield _PlacedFinding(grid, spot, player_and_game, finding.message)


def _first_cell_of(card: Card) -> tuple[CellGrid, CellPosition]:
    """Return the first cell that is part of a card, and so is marked, unlike a remark beside it."""
    return next((grid, spot) for grid, spot, is_used in card.cells() if is_used)


def _cell_of_finding(card: Card, finding: Finding) -> tuple[CellGrid, CellPosition]:
    """Return the cell that a finding is about or, if the file has none for it, the card's first."""
    grid, first_spot = _first_cell_of(card)
    column = card.columns[finding.column_index]
    assert column.layout
    meaning = "winner" if finding.kind == "winner" else finding.slot
    own_spot = column.layout.table.spot(column.record, column.layout.field_by_role.get(meaning))
    return grid, own_spot or first_spot


def _fault_marks_by_grid(
    report: Report, findings: list[_PlacedFinding]
) -> Mapping[CellGrid, Mapping[CellPosition, CellMark]]:
    """Return the marks for doubts and findings. Where a cell has both, the finding shows."""
    marks: dict[CellGrid, dict[CellPosition, CellMark]] = {grid: {} for grid in report.grids}
    for number, doubt in enumerate(report.doubts, 1):
        for grid, spot in doubt.spots:
            marks[grid][spot] = CellMark("doubt", f"Doubt {number}")
    for finding in findings:
        marks[finding.grid][finding.spot] = CellMark("finding", finding.message)
    return marks
