"""Checking files of cards."""

import gc
from collections.abc import Mapping
from pathlib import Path

from generator.checking.form import Form
from generator.checking.reading.context import require_code
from generator.checking.reading.files import read_cards
from generator.checking.report import Report, report_on
from generator.game.game import Game


def check(
    game: Game,
    *files: str | Path,
    code: str | None = None,
    headings: Mapping[str, str] | None = None,
) -> Report:
    """Judge and rank the cards in CSV, TSV, xlsx, xls or ods files.

    `code` is the rules code on the paper. `headings` maps a file's heading to a row's name.
    """
    if code is not None:
        require_code(code, game, "--code")
    form = Form(game)
    # Cards hold no cycles, and the collector would rescan the growing pile again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return report_on(form, *read_cards(form, map(Path, files), headings or {}, not files))
    finally:
        if collecting:
            gc.enable()
