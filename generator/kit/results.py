"""Checking files of cards, and saving the results."""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.checking.form import Form
from generator.checking.reading.account import Account
from generator.checking.reading.files import holds_cards, read_cards
from generator.checking.reading.other_games import require_code
from generator.checking.report import Report
from generator.checking.results.tables import csv_text, standings_table
from generator.event.loading import Event, load_event
from generator.files.errors import ScorepadError
from generator.files.shipped import stem_of
from generator.files.writing import refuse_inputs, writing_in
from generator.game.game import Game


def check(
    game: Game,
    *files: str | Path,
    code: str | None = None,
    headings: Mapping[str, str] | None = None,
    event: str | Path | None = None,
    explain: bool = False,
) -> Report:
    """Judge and rank the cards in CSV, TSV, xlsx, xls or ods files.

    The options are those of `scorepad check`; `headings` is --map. The explanation joins `notes`.
    """
    return check_at(
        load_event(event) if event else None,
        game,
        [*map(Path, files)],
        code,
        headings or {},
        explain,
    )


def check_at(
    event: Event | None,
    game: Game,
    files: Sequence[Path],
    code: str | None,
    headings: Mapping[str, str],
    explain: bool,
) -> Report:
    if code is not None:
        require_code(code, game, "--code")
    venues = [venue.name for venue in event.keys.venues] if event else []
    form = Form(
        replace(game, event=stem_of(event.path), event_labels=event.keys.labels) if event else game
    )
    account = Account(form, headings, venues, explain)
    if event and all(own.code != game.code for own in event.games):
        account.note(
            f"{event.path}: Its playbook has no game with {game.stem}'s rules, {game.code}."
        )
    # Cards hold no cycles, and the collector would rescan the growing pile again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        cards = read_cards(account, files, may_be_empty=not files)
        return Report(form, cards, [*account.explanation, *account.notes], account.doubts)
    finally:
        if collecting:
            gc.enable()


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
    report: Report,
    event: Event | None,
    target: Path,
    inputs: Sequence[Path],
    headings: Mapping[str, str],
) -> None:
    # Each kind's library is slow to import.
    if target.suffix.lower() == ".pdf":
        from generator.kit.documents import poster_pdf

        data = poster_pdf(report, event)
    elif target.suffix.lower() == ".xlsx":
        from generator.checking.results.workbook import standings_workbook

        data = standings_workbook(report)
    else:
        data = csv_text(standings_table(report)).encode("utf-8-sig", errors="replace")
    with writing_in(target.parent) as replace_files:
        approve_standings_target(
            target, report.game, [*inputs, *(event.inputs if event else ())], headings
        )
        replace_files({target.name: data})
