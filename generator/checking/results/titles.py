"""Gives each game that was played a title, such as "Round 2, Table 5", for the results."""

from collections.abc import Iterable
from pathlib import Path

from generator.checking.cards import PlayedGame
from generator.checking.report import Report
from generator.wording.page_phrases import Phrases

_LONGEST_CODE = 3
"""A game's number may be a short code, such as "B" or "12a", which is no title by itself."""


def title_of_game(played: PlayedGame, say: Phrases) -> str:
    """Return a title such as "Round 2, Table 5" from a game's date, round, table and number."""
    numbers_by_phrase = {
        "round_number": played.round,
        "table_number": played.table,
        "game_number": played.number,
    }
    parts = [played.date] if played.date else []
    for phrase, number in numbers_by_phrase.items():
        if number:
            parts.append(number if _is_title_already(number) else say(phrase, number=number))
    return ", ".join(parts)


def game_titles(report: Report) -> dict[PlayedGame, str]:
    """Return each game's title with its venue, and its file and worksheet if there are several."""
    sources = {game.played.source for game in report.standings}
    file_names = _shortest_distinct_names({source.file for source in sources})
    titles = {}
    for game in report.standings:
        played = game.played
        file_name = file_names[played.source.file] if len(file_names) > 1 else ""
        part_name = played.source.part if len(sources) > 1 else ""
        title = title_of_game(played, report.game.say)
        titles[played] = _join_filled([file_name, part_name, played.venue, title])
    return titles


def short_game_titles(report: Report) -> dict[PlayedGame, str]:
    """Return each game's title with its venue, adding files only if venues do not tell apart."""
    titles = {}
    for game in report.standings:
        title = title_of_game(game.played, report.game.say)
        titles[game.played] = _join_filled([game.played.venue, title])
    all_have_venues = all(played.venue for played in titles)
    are_distinct = len(set(titles.values())) == len(titles)
    return titles if all_have_venues and are_distinct else game_titles(report)


def _is_title_already(number: str) -> bool:
    """Tell whether a game's number starts with a word, as "Final" and "Game 4" do."""
    return len(number) > _LONGEST_CODE and number[:_LONGEST_CODE].isalpha()


def _shortest_distinct_names(files: set[str]) -> dict[str, str]:
    """Map each file to its name without folders, or to its whole path if two names are alike."""
    names = {file: Path(file).name for file in files}
    are_distinct = len(set(names.values())) == len(files)
    return names if are_distinct else {file: file for file in files}


def _join_filled(parts: Iterable[str | None]) -> str:
    """Join the parts that are not empty with commas."""
    return ", ".join(filter(None, parts))
