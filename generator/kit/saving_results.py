"""Saves the results of a check as a poster, a marked copy, a workbook or a CSV table."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.checking.report import Report
from generator.checking.results import tables
from generator.files.errors import ScorepadError
from generator.kit.output_files import HTML_PAGE, PDF, FileKind, approve_target, save_output
from generator.kit.ownership import holds_only_standings

if TYPE_CHECKING:
    from generator.event.event import Event

WORKBOOK: FileKind = (".xlsx",)
_CSV: FileKind = (".csv",)


def approve_results(target: Path, inputs: Sequence[Path]) -> FileKind:
    """Return the kind of results that a name asks for, or raise an error if it cannot have them.

    A kit's entry sheet is never replaced, even a blank one.
    """
    kind = approve_target(target, inputs, _CSV, WORKBOOK, PDF, HTML_PAGE)
    has_contents = target.is_file() and target.stat().st_size > 0
    if kind is WORKBOOK and has_contents and not holds_only_standings(target):
        raise ScorepadError(
            f"{target}: It is a kit's entry sheet, so it is not replaced. Name another file."
        )
    return kind


def save_results(
    report: Report, event: "Event | None", target: Path, inputs: Sequence[Path]
) -> None:
    """Write a report to `target`, as the kind of file that its ending asks for."""
    kind = approve_results(target, inputs)
    save_output(results_file(kind, report, event), target, inputs, kind)


def results_file(kind: FileKind, report: Report, event: "Event | None") -> bytes:
    """Return a report as one kind of file: a poster, a marked copy, a workbook or a CSV table."""
    # Each kind's library is slow to import.
    if kind is PDF:
        from generator.kit.single_pdfs import poster_pdf

        return poster_pdf(report, event)
    if kind is HTML_PAGE:
        from generator.web.marked_copy import marked_copy

        return marked_copy(report).encode(errors="replace")
    if kind is WORKBOOK:
        from generator.checking.results.workbook import standings_workbook

        return standings_workbook(report)
    csv_text = tables.csv_text(tables.standings_table(report))
    return csv_text.encode("utf-8-sig", errors="replace")
