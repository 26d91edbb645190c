"""Lays out the results as tables for a spreadsheet: standings, best scores, players and more."""

import csv
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from generator.checking.cell_text import as_csv_text
from generator.checking.player_records import PlayerRecord, Season
from generator.checking.ranking import Standings
from generator.checking.report import Report
from generator.checking.results.champion import champion_sentence, describe_champions_cards
from generator.checking.results.grounds import NAMES_ARE_NOT_PEOPLE, describe_champions_games
from generator.checking.results.proved_totals import proved_sums, total_in_standings
from generator.checking.results.titles import game_titles, title_of_game
from generator.checking.verdicts import Verdict
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import counted

TableRow = Sequence[str | float | None]

# These are the headings of the tables.
STANDINGS_HEADINGS = (
    "Venue",
    "Game",
    "Rank",
    "Player",
    "Total",
    "Day rank",
    "Findings",
    "Note",
    "Source",
)
BEST_SCORES_HEADINGS = ("Place", "Player", "Total", "Venue", "Game", "Source")
PLAYERS_HEADINGS = ("Player", "Venue", "Games", "Wins", "Best", "Mean")
SEASON_HEADINGS = ("Place", "Player", "Games", "Wins", "Total", "Best", "Mean")
FINDINGS_HEADINGS = ("Kind", "Source", "Game", "Player or place", "Message")
VERDICT_HEADINGS = ("Subject", "What the check found")
HEADINGS_AFTER_STANDINGS = (
    BEST_SCORES_HEADINGS,
    PLAYERS_HEADINGS,
    SEASON_HEADINGS,
    FINDINGS_HEADINGS,
    VERDICT_HEADINGS,
)
"""Every worksheet of our workbook but the first has one of these."""

_EMPTY_ROW: TableRow = ()


def are_our_headings(headings: Iterable[str], table: Sequence[str]) -> bool:
    """Tell whether a file's headings are those of one of our tables, in any order.

    Stored tables may lack a venue, or have a title beside the game.
    """
    found = set(headings) - {"", "Venue", "Title"}
    required = set(table) - {"Venue"}
    return found == required


def standings_table(report: Report) -> Iterator[TableRow]:
    """Yield the headings, then a row for each card, game by game in order of rank."""
    yield STANDINGS_HEADINGS
    rising_merits = sorted(verdict.merit for verdict in report.cards if _has_day_rank(verdict))
    for game in report.standings:
        played = game.played
        title = title_of_game(played, report.game.say)
        for verdict in game.cards:
            findings = " ".join(finding.message for finding in verdict.findings)
            yield (
                played.venue,
                title,
                verdict.rank,
                verdict.player,
                total_in_standings(report, verdict),
                _day_rank(verdict, rising_merits),
                findings,
                _note_beside_card(report, game, verdict),
                played.source.name,
            )


def best_scores_table(report: Report) -> Iterator[TableRow]:
    """Yield the headings, a row for each of the day's best scores, and the verdict if need be."""
    yield BEST_SCORES_HEADINGS
    for place, verdict in report.day.best:
        played = verdict.card.played
        title = title_of_game(played, report.game.say)
        total = total_in_standings(report, verdict)
        yield (place, verdict.player, total, played.venue, title, played.source.name)
    has_unranked_champion = any(not verdict.rank for verdict in report.day.champions)
    if report.day.open_because or has_unranked_champion:
        yield _EMPTY_ROW
        yield [champion_sentence(report)]


def players_table(report: Report) -> Iterator[TableRow]:
    """Yield the headings, a row for each player's record, and a sentence on the champion."""
    season = report.day.season
    yield from _season_rows(report, season) if season else _names_rows(report)
    yield _EMPTY_ROW
    yield [champion_sentence(report)]


def findings_table(report: Report) -> Iterator[TableRow]:
    """Yield the headings, a row for each doubt, and then a row for each finding."""
    yield FINDINGS_HEADINGS
    for doubt in report.doubts:
        yield ("doubt", doubt.source, None, doubt.place, doubt.message)
    titles = game_titles(report)
    for verdict in report.cards:
        played = verdict.card.played
        source = played.source.name
        for finding in verdict.findings:
            yield (finding.kind, source, titles[played], verdict.player, finding.message)


def verdict_table(report: Report) -> Iterator[TableRow]:
    """Yield the headings, the verdict, and a row for each thing that it rests on."""
    yield VERDICT_HEADINGS
    yield ("Verdict", champion_sentence(report))
    for _, sentence in describe_champions_cards(report):
        yield ("Card", sentence)
    for sentence in describe_champions_games(report):
        yield ("Game", sentence)
    for count in report.accounts.counted:
        yield ("Counted", f"{counted(count.cards, 'card')} from {count.source}")
    for sentence in report.accounts.by_hand:
        yield ("By hand", sentence)


def csv_text(rows: Iterable[TableRow]) -> str:
    """Return the rows as CSV, in which a spreadsheet will take no text for a formula."""
    file = StringIO()
    writer = csv.writer(file)
    for row in rows:
        writer.writerow([as_csv_text(cell) if isinstance(cell, str) else cell for cell in row])
    return file.getvalue()


def _names_rows(report: Report) -> Iterator[TableRow]:
    """Yield the headings, a row for each name at each venue, and a warning about names."""
    yield PLAYERS_HEADINGS
    for record in report.day.players:
        yield (record.player, record.venue, record.games, record.wins, record.best, _mean(record))
    yield _EMPTY_ROW
    yield [NAMES_ARE_NOT_PEOPLE]


def _season_rows(report: Report, season: Season) -> Iterator[TableRow]:
    """Yield the headings, and a row for each player in order of sums or wins."""
    yield SEASON_HEADINGS
    totals = proved_sums(report, season.players)
    for place, record, total in zip(season.places, season.players, totals, strict=True):
        figures = (record.games, record.wins, total.cell, record.best, _mean(record))
        yield (place, record.player, *figures)


def _mean(record: PlayerRecord) -> float | None:
    return None if record.mean is None else round(record.mean, 1)


def _has_day_rank(verdict: Verdict) -> bool:
    """Tell whether a card is ranked against the whole day's, and not only within its game."""
    return verdict.rank is not None and verdict.apart is None


def _day_rank(verdict: Verdict, rising_merits: list[int]) -> int | None:
    """Return a card's rank among the day's merits, or None if it does not count for the day."""
    if not _has_day_rank(verdict):
        return None
    better_cards = len(rising_merits) - bisect_right(rising_merits, verdict.merit)
    return better_cards + 1


def _note_beside_card(report: Report, game: Standings, verdict: Verdict) -> str:
    """Return a card's Note cell: its game's note if it leads, and whether the champion is open."""
    notes = []
    is_first_in_game = verdict is game.cards[0]
    leads_open_game = game.is_open and verdict.rank == 1
    if game.note and (is_first_in_game or leads_open_game):
        notes.append(game.note)
    if report.day.open_because and _is_a_leaders_card(report, verdict):
        notes.append(f"The champion is open{report.day.open_because}")
    return " ".join(notes)


def _is_a_leaders_card(report: Report, verdict: Verdict) -> bool:
    """Tell whether a card is the day's best so far or, in a league, one of its leader's."""
    day = report.day
    if not verdict.rank or verdict.apart:
        return False
    if day.season:
        return any(name_key(record.player) == verdict.name_key for record in day.season.leaders)
    # The day has no leader if none of the cards that count for it can be ranked.
    return bool(day.champions) and verdict.merit == day.champions[0].merit
