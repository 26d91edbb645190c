"""Words a title for each game, and the sentences about the champion that open the results."""

from collections.abc import Iterable
from pathlib import Path

from generator.checking.cards import PlayedGame
from generator.checking.layout import CellGrid
from generator.checking.report import Report
from generator.checking.standings import Verdict
from generator.files.errors import quoted
from generator.wording.numbers_and_lists import counted, listed
from generator.wording.page_phrases import Phrases

_LONGEST_CODE = 3
"""A game's number may be a short code, such as "B" or "12a", which is no title by itself."""

# These limits keep the opening of the results short, however many cards tie.
_MOST_CHAMPIONS_NAMED = 100
_MOST_CARDS_LOCATED = 10
_MOST_REMARKS = 40
_LONGEST_REMARK = 200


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


def champion_sentence(report: Report) -> str:
    """Say who is champion and with what total, or else why that is open and who leads so far."""
    day = report.day
    names = list(dict.fromkeys(map(_name_with_venue, day.champions)))
    leaders = ""
    if names:
        are_too_many = len(names) > _MOST_CHAMPIONS_NAMED
        players = counted(len(names), "player") if are_too_many else listed(names)
        leaders = f"{players}, with {day.champions[0].total}"

    if day.open_because:
        best_so_far = f" Best so far: {leaders}." if leaders else ""
        return f"The champion is open{day.open_because}{best_so_far}"
    heading = "Champions" if len(names) > 1 else "Champion"
    return f"{heading}: {leaders}, the day's best single total."


def describe_champions_cards(report: Report) -> list[str]:
    """Say where each champion's card stands in its file, and quote what is written around it.

    Only a person can judge those remarks, which may say that the card does not count.
    """
    descriptions = []
    for verdict in report.day.champions[:_MOST_CARDS_LOCATED]:
        if layout := verdict.card.layout:
            location = _locate_card(verdict, layout.table.grid, report.game.say)
            descriptions.append(location + _quote_remarks(verdict))
    return descriptions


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


def _name_with_venue(verdict: Verdict) -> str:
    return f"{verdict.player} ({verdict.venue})" if verdict.venue else verdict.player


def _locate_card(verdict: Verdict, grid: CellGrid, say: Phrases) -> str:
    """Return a sentence that gives a card's game, file, worksheet and row or column."""
    # The date is quoted among the remarks.
    title = title_of_game(verdict.card.played._replace(date=None), say)
    card = f"{verdict.player}'s card ({title})" if title else f"{verdict.player}'s card"
    worksheet = f"{grid.file} [{grid.title}]" if grid.title else grid.file
    return f"{card} is at {worksheet}, {verdict.place}."


def _quote_remarks(verdict: Verdict) -> str:
    """Return " With it: ..." and the remarks around a card, or "" if there are none."""
    remarks = [quoted(remark, _LONGEST_REMARK) for remark in verdict.remarks[:_MOST_REMARKS]]
    return f" With it: {', '.join(remarks)}." if remarks else ""
