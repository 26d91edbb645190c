"""Saving a single file without harming another."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.checking.form import Form
from generator.checking.reading.files import holds_cards
from generator.checking.report import Report
from generator.checking.result_tables import csv_text, standings_table
from generator.files.errors import ScorepadError
from generator.files.writing import refuse_inputs, slug, write_file, writing_in
from generator.game.game import Game
from generator.game.provenance import provenance_in

OUTPUT = Path("output")


def save(data: bytes, game: Game, target: Path | None, ending: str) -> Path:
    """Write to `target`, or under output/, where only our own earlier file is replaced."""
    if target is None:
        target = OUTPUT / f"{slug(game.stem)}-{ending}"
        if target.is_file() and provenance_in(target) is None:
            raise ScorepadError(
                f"{target}: Scorepad did not write it. Move it, or name a file with -o."
            )
    write_file(target, data, [game.path])
    return target


def approve_standings_target(
    target: Path, game: Game, inputs: Sequence[Path], headings: Mapping[str, str]
) -> None:
    """Done before any card is typed, so that a bad name wastes no work, and again to save."""
    refuse_inputs(target, [game.path, *inputs])
    if target.is_file() and holds_cards(target, Form(game), headings):
        raise ScorepadError(
            f"{target}: It holds cards, so it is not replaced. Name another with -o."
        )
    if target.suffix.lower() not in (".csv", ".xlsx", ".pdf"):
        raise ScorepadError(
            f"{target}: The standings need a name that ends in .csv, .xlsx or .pdf."
        )


def save_standings(
    report: Report, target: Path, inputs: Sequence[Path], headings: Mapping[str, str]
) -> None:
    # Each kind's library is slow to import.
    if target.suffix.lower() == ".pdf":
        from generator.kit.documents import standings_pdf

        data = standings_pdf(report)
    elif target.suffix.lower() == ".xlsx":
        from generator.checking.entry_sheet import standings_workbook

        data = standings_workbook(report)
    else:
        data = csv_text(standings_table(report)).encode("utf-8-sig", errors="replace")
    with writing_in(target.parent) as replace_files:
        approve_standings_target(target, report.game, inputs, headings)
        replace_files({target.name: data})
