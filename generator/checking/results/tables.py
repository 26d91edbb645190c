"""The standings as a table for a spreadsheet."""

import csv
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from generator.checking.cards import as_csv_text
from generator.checking.report import Report

Value = str | int | None


def standings_table(report: Report) -> Iterator[Sequence[Value]]:
    yield "Source", "Game", "Rank", "Player", "Total", "Day rank", "Findings", "Note"
    merits = sorted(-verdict.merit for verdict in report.cards if verdict.rank)
    for game in report.standings:
        for verdict in game.cards:
            yield (
                *(game.source.name, game.game_id, verdict.rank, verdict.player, verdict.total),
                bisect_left(merits, -verdict.merit) + 1 if verdict.rank else None,
                " ".join(finding.message for finding in verdict.findings),
                game.note if verdict is game.cards[0] else None,
            )


def best_table(report: Report) -> Iterator[Sequence[Value]]:
    yield "Place", "Player", "Total", "Source", "Game"
    for place, verdict in report.best:
        yield place, verdict.player, verdict.total, verdict.card.source.name, verdict.game_id


def csv_text(rows: Iterable[Sequence[Value]]) -> str:
    file = StringIO()
    safe = ([as_csv_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(file).writerows(safe)
    return file.getvalue()
