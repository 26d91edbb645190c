"""The standings as a table for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from generator.checking.cards import as_csv_text
from generator.checking.report import Report

Value = str | int | None


def standings_table(report: Report) -> Iterator[Sequence[Value]]:
    yield "Source", "Game", "Rank", "Player", "Total", "Day rank", "Findings", "Note"
    day_rank: dict[int, int] = {}
    for place, total in enumerate(
        sorted((v.total for v in report.cards if v.rank), reverse=True), 1
    ):
        day_rank.setdefault(total, place)
    for game in report.standings:
        for verdict in game.cards:
            yield (
                *(game.source.name, game.game_id, verdict.rank, verdict.player, verdict.total),
                day_rank[verdict.total] if verdict.rank else None,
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
