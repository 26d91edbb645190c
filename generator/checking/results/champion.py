"""Words the sentences about the champion that open the results."""

from collections import Counter

from generator.checking.layout import CellGrid
from generator.checking.player_records import Season
from generator.checking.report import Report
from generator.checking.results.proved_totals import cards_of_players, proved_by_each, proved_sums
from generator.checking.results.titles import short_game_titles, title_of_game
from generator.checking.verdicts import Verdict
from generator.files.message_words import quoted
from generator.wording.numbers_and_lists import counted, listed
from generator.wording.page_phrases import Phrases

# These limits keep the opening of the results short, however many cards tie.
_MOST_CHAMPIONS_NAMED = 100
_MOST_CARDS_LOCATED = 10
_MOST_REMARKS = 40
_LONGEST_REMARK = 200

_WHAT_THE_TITLE_IS_FOR = {
    "best": "the day's best single total",
    "total": "the best sum of totals",
    "wins": "the most games won",
}


def champion_sentence(report: Report) -> str:
    """Say who is champion and with what, or else why that is open and who leads so far."""
    day = report.day
    if day.season:
        leader_count = len(day.season.leaders)
        leaders = _describe_leading_players(report, day.season)
    else:
        leader_count = len(day.champions)
        leaders = _describe_leading_cards(report)

    if day.open_because:
        best_so_far = f" Best so far: {leaders}." if leaders else ""
        return f"The champion is open{day.open_because}{best_so_far}"
    if not leaders:
        return "There is no champion: no card counts for the day."
    heading = "Champions" if leader_count > 1 else "Champion"
    return f"{heading}: {leaders}, {_WHAT_THE_TITLE_IS_FOR[day.ranked_by]}."


def title_cards(report: Report) -> list[Verdict]:
    """Return the cards that the title rests on: the best single ones, or all of the leaders'."""
    season = report.day.season
    if season is None:
        return report.day.champions
    return [verdict for cards in cards_of_players(report, season.leaders) for verdict in cards]


def describe_champions_cards(report: Report) -> list[tuple[Verdict, str]]:
    """Say where each of the champion's cards stands in its file, and quote what is around it.

    Only a person can judge those remarks, which may say that the card does not count.
    """
    descriptions = []
    for verdict in title_cards(report)[:_MOST_CARDS_LOCATED]:
        if layout := verdict.card.layout:
            location = _locate_card(verdict, layout.table.grid, report.game.say)
            descriptions.append((verdict, location + _quote_remarks(verdict)))
    return descriptions


def _describe_leading_cards(report: Report) -> str:
    """Return words such as "Ana and Ben, with 59", or "" if no card leads."""
    cards = report.day.champions
    if not cards:
        return ""
    if len(cards) > _MOST_CHAMPIONS_NAMED:
        names = counted(len(cards), "card")
    else:
        names = listed(_names_that_tell_apart(report, cards))
    return f"{names}, with {proved_by_each(report, cards).words}"


def _describe_leading_players(report: Report, season: Season) -> str:
    """Return words such as "Ana, with 177" or "Ana, with 3 wins and a sum of 177", or else ""."""
    leaders = season.leaders
    if not leaders:
        return ""
    if len(leaders) > _MOST_CHAMPIONS_NAMED:
        names = counted(len(leaders), "player")
    else:
        names = listed(record.player for record in leaders)
    [total] = proved_sums(report, leaders[:1])
    if report.day.ranked_by == "wins":
        return f"{names}, with {counted(leaders[0].wins, 'win')} and a sum of {total.words}"
    return f"{names}, with {total.words}"


def _names_that_tell_apart(report: Report, cards: list[Verdict]) -> list[str]:
    """Name each card by its player and venue, and by its game too where two have one name."""
    cards_by_name = Counter(verdict.name_key for verdict in cards)
    titles = short_game_titles(report) if len(cards_by_name) < len(cards) else {}
    names = []
    for verdict in cards:
        detail = verdict.venue
        if cards_by_name[verdict.name_key] > 1:
            detail = titles[verdict.card.played] or verdict.place
        names.append(f"{verdict.player} ({detail})" if detail else verdict.player)
    return names


def _locate_card(verdict: Verdict, grid: CellGrid, say: Phrases) -> str:
    """Return a sentence that gives a card's game, file, worksheet and row or column."""
    # The date is quoted among the remarks.
    title = title_of_game(verdict.card.played._replace(date=None), say)
    card = f"{verdict.player}'s card ({title})" if title else f"{verdict.player}'s card"
    worksheet = f"{grid.file} [{grid.title}]" if grid.title else grid.file
    return f"{card} is at {worksheet}, {verdict.place}."


def _quote_remarks(verdict: Verdict) -> str:
    """Return a sentence that quotes the remarks around a card, or "" if there are none."""
    remarks = [quoted(remark, _LONGEST_REMARK) for remark in verdict.remarks[:_MOST_REMARKS]]
    return f" Also written there: {', '.join(remarks)}." if remarks else ""
