"""The standings as a table for a spreadsheet."""

import csv
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from generator.checking.cards import as_csv_text
from generator.checking.report import Report
from generator.checking.results.titles import champion_sentence, title_of_game, titles_of

Value = str | float | None


def standings_table(report: Report) -> Iterator[Sequence[Value]]:
    yield (
        "Source",
        "Game",
        "Rank",
        "Player",
        "Total",
        "Day rank",
        "Findings",
        "Note",
        "Venue",
        "Title",
    )
    merits = sorted(-verdict.merit for verdict in report.cards if verdict.rank)
    for game in report.standings:
        played, title = game.played, title_of_game(game.played, report.game.say)
        for verdict in game.cards:
            yield (
                *(played.source.name, played.game_id, verdict.rank, verdict.player, verdict.total),
                bisect_left(merits, -verdict.merit) + 1 if verdict.rank else None,
                " ".join(finding.message for finding in verdict.findings),
                game.note if verdict is game.cards[0] else None,
                *(played.venue, title),
            )


def best_table(report: Report) -> Iterator[Sequence[Value]]:
    yield "Place", "Player", "Total", "Source", "Game", "Venue"
    for place, v in report.day.best:
        yield place, v.player, v.total, v.card.played.source.name, v.game_id, v.venue


def players_table(report: Report) -> Iterator[Sequence[Value]]:
    yield "Player", "Venue", "Games", "Wins", "Best", "Mean"
    for p in report.day.players:
        yield p.player, p.venue, p.games, p.wins, p.best, p.mean and round(p.mean, 1)
    yield from ([], [champion_sentence(report)])


def findings_table(report: Report) -> Iterator[Sequence[Value]]:
    yield "Kind", "Source", "Game", "Player or place", "Message"
    for doubt in report.doubts:
        yield "doubt", doubt.source, None, doubt.place, doubt.message
    titles = titles_of(report)
    for verdict in report.cards:
        played = verdict.card.played
        for finding in verdict.findings:
            yield finding.kind, played.source.name, titles[played], verdict.player, finding.message


def csv_text(rows: Iterable[Sequence[Value]]) -> str:
    file = StringIO()
    safe = ([as_csv_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(file).writerows(safe)
    return file.getvalue()
