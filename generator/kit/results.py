"""Checking files of cards, and saving the results."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.checking.card_plan import CardPlan
from generator.checking.files import Occasion, report_on
from generator.checking.reading.opening import CardData, data_at
from generator.checking.reading.other_games import require_code
from generator.checking.report import Report
from generator.checking.results import tables
from generator.files.errors import ScorepadError
from generator.files.shipped import is_litter, stem_of
from generator.game.game import Game
from generator.kit.outputs import PAGE, PDF, Kind, approve, save
from generator.kit.ownership import holds_only_standings

if TYPE_CHECKING:
    from generator.event.loading import Event


def check(
    game: Game,
    *files: str | Path | tuple[str, bytes],
    code: str | None = None,
    headings: Mapping[str, str] | None = None,
    skip: str | Iterable[str] = (),
    event: "str | Path | Event | None" = None,
    explain: bool = False,
) -> Report:
    """Judge and rank the cards in CSV, TSV, xlsx, xls or ods files: paths, or names with bytes.

    The options are those of `scorepad check`; `headings` is --map. The explanation joins `notes`.
    """
    if isinstance(event, str | Path):
        from generator.event.loading import load_event  # slow to import

        event = load_event(event)
    if code is not None:
        require_code(code, game, "--code")
    venues = [venue.name for venue in event.keys.venues] if event else []
    occasion = Occasion(venues, event.keys.date or "") if event else None
    plan = CardPlan(
        replace(game, event=stem_of(event.path), event_labels=event.keys.labels) if event else game
    )
    skips = [skip] if isinstance(skip, str) else skip
    report = report_on(plan, _data_of(files), headings or {}, skips, occasion, explain)
    if event and all(other.code != game.code for other in event.games):
        note = f"{event.path}: Its playbook has no game with {game.stem}'s rules, {game.code}."
        report.notes = [note, *report.notes]
    return report


def _data_of(files: Sequence[str | Path | tuple[str, bytes]]) -> Iterable[CardData]:
    once = {file if isinstance(file, tuple) else os.path.realpath(file): file for file in files}
    # *.xlsx also matches what lies beside the files.
    real = [f for f in once.values() if not is_litter(Path(f[0] if isinstance(f, tuple) else f))]
    return (
        CardData(*f) if isinstance(f, tuple) else data_at(Path(f)) for f in real or once.values()
    )


_CSV: Kind = (".csv",)
WORKBOOK: Kind = (".xlsx",)


def approve_results(target: Path, inputs: Sequence[Path]) -> Kind:
    """Return the kind of results that a name asks for, or raise an error if it cannot have them."""
    kind = approve(target, inputs, _CSV, WORKBOOK, PDF, PAGE)
    has_contents = target.is_file() and target.stat().st_size > 0
    if kind is WORKBOOK and has_contents and not holds_only_standings(target):
        raise ScorepadError(
            f"{target}: It is a kit's entry sheet, so it is not replaced. Name another file."
        )
    return kind


def save_results(
    report: Report, event: "Event | None", target: Path, inputs: Sequence[Path]
) -> None:
    kind = approve_results(target, inputs)
    save(results_as(kind, report, event), target, inputs, kind)


def results_as(kind: Kind, report: Report, event: "Event | None") -> bytes:
    # Each kind's library is slow to import.
    if kind is PDF:
        from generator.kit.documents import poster_pdf

        return poster_pdf(report, event)
    if kind is PAGE:
        from generator.web.marked_copy import marked_copy

        return marked_copy(report).encode(errors="replace")
    if kind is WORKBOOK:
        from generator.checking.results.workbook import standings_workbook

        return standings_workbook(report)
    return tables.csv_text(tables.standings_table(report)).encode("utf-8-sig", errors="replace")
