"""Gives each game that was played a title, such as "Round 2, Table 5", for the results."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from generator.checking.cards import PlayedGame
from generator.checking.report import Report
from generator.game.name_matching import name_key
from generator.wording.page_phrases import Phrases

_LONGEST_CODE = 3
"""A game's number may be a short code, such as "B" or "12a", which is no title by itself."""
_SHORTEST_TELLING_WORD = 4
"""A shorter word, such as "The", may be in a file's name and a venue's by chance."""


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
    """Return each game's title with its venue, and its file and worksheet if there are several.

    A file or a worksheet that is named for its one venue stands for that venue.
    """
    sources_and_venues = {(game.played.source, game.played.venue) for game in report.standings}
    venue_counts = Counter(source for source, _ in sources_and_venues)
    sources = venue_counts.keys()
    file_names = _shortest_distinct_names({source.file for source in sources})
    places = {}
    for source, venue in sources_and_venues:
        file_name = file_names[source.file] if len(file_names) > 1 else ""
        part_name = source.part if len(sources) > 1 else ""
        names = [Path(file_name).stem, part_name]
        is_venue_said = venue_counts[source] == 1 and _any_is_named_for(venue or "", names)
        places[source, venue] = [file_name, part_name, None if is_venue_said else venue]

    titles = {}
    for game in report.standings:
        played = game.played
        title = title_of_game(played, report.game.say)
        titles[played] = _join_filled([*places[played.source, played.venue], title])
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


def _any_is_named_for(venue: str, names: Iterable[str]) -> bool:
    """Tell whether any of the names is the venue's, or shares a telling word with it."""
    venue_words = _telling_words(venue)
    return any(venue_words & _telling_words(name) for name in names if name)


def _telling_words(name: str) -> set[str]:
    """Return the keys of a whole name and of its longer words."""
    words = [word for word in re.split(r"[\W_]+", name) if len(word) >= _SHORTEST_TELLING_WORD]
    return {name_key(word) for word in [name, *words]}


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
